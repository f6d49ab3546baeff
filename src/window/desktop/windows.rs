//! What the window needs on Windows beyond what miniquad does, and in place of what it does badly.

#![allow(unsafe_code, reason = "every call of Win32 is unsafe")]
#![allow(clippy::missing_const_for_thread_local, reason = "Clippy 1.96 misses the const here")]

use std::cell::{Cell, RefCell};
use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::os::windows::ffi::OsStringExt;
use std::os::windows::io::AsRawHandle;
use std::path::PathBuf;
use std::ptr::{null, null_mut};
use std::sync::atomic::{AtomicBool, Ordering};

use macroquad::miniquad::window::{dpi_scale, set_ime_enabled};
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, RECT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::{
    GetMonitorInfoW, MONITOR_DEFAULTTONEAREST, MONITORINFO, MonitorFromWindow,
};
use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{ReleaseCapture, SetCapture};
use windows_sys::Win32::UI::Shell::{
    DefSubclassProc, DragFinish, DragQueryFileW, HDROP, SetWindowSubclass,
};
use windows_sys::Win32::UI::WindowsAndMessaging::*;
use windows_sys::w;

thread_local! {
    static WINDOW: Cell<HWND> = const { Cell::new(null_mut()) };
    static DROPPED_FILES: RefCell<Vec<PathBuf>> = const { RefCell::new(Vec::new()) };
    static BEFORE_FULL_SCREEN: Cell<Option<WindowedState>> = const { Cell::new(None) };
}

static HAS_LEFT_CONSOLE: AtomicBool = AtomicBool::new(false);

/// The style and the place that the window goes back to after full screen.
#[derive(Clone, Copy)]
struct WindowedState {
    style: i32,
    placement: WINDOWPLACEMENT,
}

/// Returns the distance that the system reports for one notch of the wheel.
pub(super) fn wheel_notch() -> f32 {
    WHEEL_DELTA as f32
}

pub(super) fn take_dropped_files() -> Vec<PathBuf> {
    DROPPED_FILES.take()
}

pub(super) fn set_up_window(size: [u32; 2]) {
    // An input method would swallow the letters that are shortcuts here.
    set_ime_enabled(false);
    if is_alone_in_console() {
        // SAFETY: The call takes no arguments. Standard streams that are pipes or files stay open.
        let has_left = unsafe { FreeConsole() } != 0;
        HAS_LEFT_CONSOLE.store(has_left, Ordering::Relaxed);
    }
    let Some(window) = find_own_window() else { return };
    WINDOW.set(window);
    // SAFETY: The window is this thread's, and `on_message` lives as long as the program.
    unsafe { SetWindowSubclass(window, Some(on_message), 0, 0) };
    fit_to_screen(window, size);
}

/// A double-click makes a console for the program alone. In a terminal, the shell shares it.
fn is_alone_in_console() -> bool {
    let mut processes = [0; 2];
    // SAFETY: The list has the room that is claimed for it.
    unsafe { GetConsoleProcessList(processes.as_mut_ptr(), 2) == 1 }
}

/// Shows `text` in a dialog after a double-click, when the console would vanish with the message.
pub(crate) fn show_dialog_if_no_terminal(text: &str) {
    // With the manifest's policy, newer versions of Windows make no console in the first place.
    let never_had_console = io::stderr().as_raw_handle().is_null();
    let has_left_console = HAS_LEFT_CONSOLE.load(Ordering::Relaxed);
    let console_will_close = is_alone_in_console() && io::stderr().is_terminal();
    if never_had_console || has_left_console || console_will_close {
        rfd::MessageDialog::new().set_title("Checkboard").set_description(text).show();
    }
}

/// Searches for the window's handle, which miniquad does not give out.
fn find_own_window() -> Option<HWND> {
    let mut window = null_mut();
    loop {
        // SAFETY: The class name ends in a zero, and the search may start after any handle.
        window = unsafe { FindWindowExW(null_mut(), window, w!("MINIQUADAPP"), null()) };
        if window.is_null() {
            return None;
        }
        let mut process = 0;
        // SAFETY: Any handle may be asked about, and the answer goes to a local variable.
        unsafe { GetWindowThreadProcessId(window, &mut process) };
        if process == std::process::id() {
            return Some(window);
        }
    }
}

fn monitor_of(window: HWND) -> MONITORINFO {
    let mut monitor = MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
    // SAFETY: `monitor` states its own size.
    unsafe { GetMonitorInfoW(MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST), &mut monitor) };
    monitor
}

fn width_of(rect: RECT) -> i32 {
    rect.right - rect.left
}

fn height_of(rect: RECT) -> i32 {
    rect.bottom - rect.top
}

/// Scales the window to the screen's density, keeps it within the screen, and centres it. miniquad
/// takes the size in physical pixels, whatever the screen's density or size.
fn fit_to_screen(window: HWND, [inner_width, inner_height]: [u32; 2]) {
    let mut outer = RECT::default();
    let mut inner = RECT::default();
    // SAFETY: Both calls write to a local rectangle.
    unsafe {
        GetWindowRect(window, &mut outer);
        GetClientRect(window, &mut inner);
    }
    let border_width = width_of(outer) - width_of(inner);
    let border_height = height_of(outer) - height_of(inner);

    let scaled = |length: u32| (length as f32 * dpi_scale()) as i32;
    let work_area = monitor_of(window).rcWork;
    let width = (scaled(inner_width) + border_width).min(width_of(work_area));
    let height = (scaled(inner_height) + border_height).min(height_of(work_area));
    let left = (work_area.left + work_area.right - width) / 2;
    let top = (work_area.top + work_area.bottom - height) / 2;
    move_window(window, RECT { left, top, right: left + width, bottom: top + height });
}

fn move_window(window: HWND, rect: RECT) {
    let width = width_of(rect);
    let height = height_of(rect);
    // SAFETY: The call takes only a handle and numbers.
    unsafe { SetWindowPos(window, HWND_TOP, rect.left, rect.top, width, height, SWP_FRAMECHANGED) };
}

/// Replaces miniquad's function, which always takes the primary monitor and forgets the old size.
pub(super) fn set_full_screen(is_full_screen: bool) {
    let window = WINDOW.get();
    if is_full_screen {
        let before = enter_full_screen(window);
        BEFORE_FULL_SCREEN.set(Some(before));
    } else if let Some(before) = BEFORE_FULL_SCREEN.take() {
        leave_full_screen(window, before);
    }
}

fn enter_full_screen(window: HWND) -> WindowedState {
    let length = size_of::<WINDOWPLACEMENT>() as u32;
    let mut placement = WINDOWPLACEMENT { length, ..Default::default() };
    // SAFETY: The call takes only a handle and a number.
    let style = unsafe { GetWindowLongW(window, GWL_STYLE) };
    // SAFETY: `placement` states its own size, and the other arguments are a handle and numbers.
    unsafe {
        GetWindowPlacement(window, &mut placement);
        SetWindowLongW(window, GWL_STYLE, style & !(WS_OVERLAPPEDWINDOW as i32));
    }
    move_window(window, monitor_of(window).rcMonitor);
    WindowedState { style, placement }
}

fn leave_full_screen(window: HWND, before: WindowedState) {
    let redraw_border_only = SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER | SWP_FRAMECHANGED;
    // SAFETY: The placement states its own size, and the other arguments are handles and numbers.
    unsafe {
        SetWindowLongW(window, GWL_STYLE, before.style);
        SetWindowPlacement(window, &before.placement);
        SetWindowPos(window, null_mut(), 0, 0, 0, 0, redraw_border_only);
    }
}

/// Handles each of the window's messages before miniquad does.
unsafe extern "system" fn on_message(
    window: HWND,
    message: u32,
    wparam: WPARAM,
    lparam: LPARAM,
    _: usize,
    _: usize,
) -> LRESULT {
    // SAFETY: Windows passes a live window, and with WM_DROPFILES a drop that is ours to finish.
    unsafe {
        match message {
            // Without the capture, a release outside the window is lost and a drag never ends.
            WM_LBUTTONDOWN | WM_RBUTTONDOWN => _ = SetCapture(window),
            WM_LBUTTONUP | WM_RBUTTONUP => _ = ReleaseCapture(),
            // miniquad would tell nobody, and would panic on a folder.
            WM_DROPFILES => {
                DROPPED_FILES.set(dropped_paths(wparam as HDROP));
                DragFinish(wparam as HDROP);
                return 0;
            }
            _ => {}
        }
        DefSubclassProc(window, message, wparam, lparam)
    }
}

/// Returns the paths of the files in `drop`.
///
/// # Safety
///
/// `drop` must be live.
unsafe fn dropped_paths(drop: HDROP) -> Vec<PathBuf> {
    // SAFETY: The index `u32::MAX` asks for the number of files, and nothing is written.
    let count = unsafe { DragQueryFileW(drop, u32::MAX, null_mut(), 0) };
    let mut paths = Vec::new();
    for index in 0..count {
        // SAFETY: A null buffer asks for the length of the name, and nothing is written.
        let length = unsafe { DragQueryFileW(drop, index, null_mut(), 0) };
        let mut name = vec![0; length as usize + 1];
        // SAFETY: The buffer has the room that is claimed for it.
        let copied = unsafe { DragQueryFileW(drop, index, name.as_mut_ptr(), name.len() as u32) };
        paths.push(OsString::from_wide(&name[..copied as usize]).into());
    }
    paths
}

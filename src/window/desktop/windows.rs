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
    static DROPPED: RefCell<Vec<PathBuf>> = const { RefCell::new(Vec::new()) };
    /// The style and the place to go back to after full screen.
    static WINDOWED: Cell<Option<(i32, WINDOWPLACEMENT)>> = const { Cell::new(None) };
}

static HAS_LEFT_CONSOLE: AtomicBool = AtomicBool::new(false);

pub(super) fn wheel_notch() -> f32 {
    WHEEL_DELTA as f32
}

pub(super) fn dropped_files() -> Vec<PathBuf> {
    DROPPED.take()
}

pub(super) fn set_up(size: [u32; 2]) {
    // It would swallow the letters that are keys here.
    set_ime_enabled(false);
    if is_alone_in_console() {
        // SAFETY: this takes nothing. Standard streams that are pipes or files stay open.
        HAS_LEFT_CONSOLE.store(unsafe { FreeConsole() } != 0, Ordering::Relaxed);
    }
    let Some(window) = own_window() else { return };
    WINDOW.set(window);
    // SAFETY: the window is this thread's, and `on_message` lives as long as the program.
    unsafe { SetWindowSubclass(window, Some(on_message), 0, 0) };
    fit_to_screen(window, size);
}

/// A double-click makes a console for the program alone. In a terminal the shell shares it.
fn is_alone_in_console() -> bool {
    let mut processes = [0; 2];
    // SAFETY: the list has the room that is claimed for it.
    unsafe { GetConsoleProcessList(processes.as_mut_ptr(), 2) == 1 }
}

/// After a double-click, a message on the console would vanish with it.
pub(crate) fn show_if_there_is_no_terminal(text: &str) {
    // With the manifest's policy, newer versions of Windows make no console in the first place.
    let never_had_one = io::stderr().as_raw_handle().is_null();
    if never_had_one
        || HAS_LEFT_CONSOLE.load(Ordering::Relaxed)
        || (is_alone_in_console() && io::stderr().is_terminal())
    {
        rfd::MessageDialog::new().set_title("Checkboard").set_description(text).show();
    }
}

/// miniquad does not give it out.
fn own_window() -> Option<HWND> {
    let mut window = null_mut();
    loop {
        let mut process = 0;
        // SAFETY: the class name ends in a zero, and any handle may be asked about.
        unsafe {
            window = FindWindowExW(null_mut(), window, w!("MINIQUADAPP"), null());
            GetWindowThreadProcessId(window, &mut process);
        }
        if window.is_null() || process == std::process::id() {
            return (!window.is_null()).then_some(window);
        }
    }
}

fn monitor_of(window: HWND) -> MONITORINFO {
    let mut monitor = MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
    // SAFETY: `monitor` states its own size.
    unsafe { GetMonitorInfoW(MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST), &mut monitor) };
    monitor
}

fn extent(rect: RECT) -> [i32; 2] {
    [rect.right - rect.left, rect.bottom - rect.top]
}

/// miniquad takes the size in physical pixels, whatever the screen's density or size.
fn fit_to_screen(window: HWND, size: [u32; 2]) {
    let (mut outer, mut inner) = (RECT::default(), RECT::default());
    // SAFETY: both are written to rectangles of this function.
    unsafe {
        GetWindowRect(window, &mut outer);
        GetClientRect(window, &mut inner);
    }
    let room = monitor_of(window).rcWork;
    let [w, h] = [0, 1].map(|axis| {
        let frame = extent(outer)[axis] - extent(inner)[axis];
        ((size[axis] as f32 * dpi_scale()) as i32 + frame).min(extent(room)[axis])
    });
    let (left, top) = ((room.left + room.right - w) / 2, (room.top + room.bottom - h) / 2);
    place(window, RECT { left, top, right: left + w, bottom: top + h });
}

fn place(window: HWND, rect: RECT) {
    let [w, h] = extent(rect);
    // SAFETY: this takes only a handle and numbers.
    unsafe { SetWindowPos(window, HWND_TOP, rect.left, rect.top, w, h, SWP_FRAMECHANGED) };
}

/// miniquad's own always takes the primary monitor, and forgets the size to go back to.
pub(in crate::window) fn set_full_screen(is_on: bool) {
    let window = WINDOW.get();
    if is_on {
        let length = size_of::<WINDOWPLACEMENT>() as u32;
        let mut placement = WINDOWPLACEMENT { length, ..Default::default() };
        // SAFETY: `placement` states its own size, and the rest takes only a handle and numbers.
        unsafe {
            let style = GetWindowLongW(window, GWL_STYLE);
            GetWindowPlacement(window, &mut placement);
            WINDOWED.set(Some((style, placement)));
            SetWindowLongW(window, GWL_STYLE, style & !(WS_OVERLAPPEDWINDOW as i32));
        }
        place(window, monitor_of(window).rcMonitor);
    } else if let Some((style, placement)) = WINDOWED.take() {
        let in_place = SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER | SWP_FRAMECHANGED;
        // SAFETY: as above.
        unsafe {
            SetWindowLongW(window, GWL_STYLE, style);
            SetWindowPlacement(window, &placement);
            SetWindowPos(window, null_mut(), 0, 0, 0, 0, in_place);
        }
    }
}

/// Sees each message before miniquad does.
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
                DROPPED.set(paths_of(wparam as HDROP));
                DragFinish(wparam as HDROP);
                return 0;
            }
            _ => {}
        }
        DefSubclassProc(window, message, wparam, lparam)
    }
}

/// # Safety
///
/// `drop` must be live.
unsafe fn paths_of(drop: HDROP) -> Vec<PathBuf> {
    let path = |index| {
        // SAFETY: the buffer has the room that is claimed for it.
        unsafe {
            let mut name = vec![0; DragQueryFileW(drop, index, null_mut(), 0) as usize + 1];
            let length = DragQueryFileW(drop, index, name.as_mut_ptr(), name.len() as u32);
            OsString::from_wide(&name[..length as usize]).into()
        }
    };
    // SAFETY: this index asks for the number of files, and nothing is written.
    (0..unsafe { DragQueryFileW(drop, u32::MAX, null_mut(), 0) }).map(path).collect()
}

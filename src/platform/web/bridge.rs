//! Calls JavaScript. `packaging/web/bridge.js` is the other side.

#![expect(unsafe_code, reason = "every import from JavaScript is unsafe to declare")]

use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

#[link(wasm_import_module = "checkboard")]
unsafe extern "C" {
    /// Returns the length of the reply or, after an error, −1 minus the length of the error's text.
    fn request(json: *const u8, json_len: usize, bytes: *const u8, bytes_len: usize) -> isize;
    /// Copies the reply to the last request.
    fn take_reply(into: *mut u8);
    safe fn milliseconds() -> f64;
}

/// A function in one of the `requests` objects of `packaging/web/`.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum JsFunction {
    // The page has these functions.
    Begin,
    Cancel,
    ChooseFiles,
    ClearLink,
    Copy,
    CopyLink,
    Download,
    Focus,
    Gestures,
    GetItem,
    LoadPython,
    Log,
    Messages,
    Paste,
    Patch,
    RememberLesson,
    RemoveItem,
    ReopenFiles,
    Rest,
    ScrollToTop,
    SetEditorText,
    SetItem,
    ShowPage,
    Speak,
    Start,
    Take,
    // A worker has these functions.
    CurrentRequest,
    Post,
    Python,
    WriteFile,
}

/// Calls a JavaScript function with a JSON argument and some bytes, and returns its reply.
pub(super) fn call(function: JsFunction, argument: Value, bytes: &[u8]) -> Result<Vec<u8>, String> {
    let json = json!([function, argument]).to_string();
    // SAFETY: Both ranges are live slices, which JavaScript only reads during the call.
    let status = unsafe { request(json.as_ptr(), json.len(), bytes.as_ptr(), bytes.len()) };
    let has_failed = status < 0;
    let length = if has_failed { -1 - status } else { status };
    let mut reply = vec![0; length as usize];
    // SAFETY: JavaScript writes exactly as many bytes as it has just announced.
    unsafe { take_reply(reply.as_mut_ptr()) };
    if has_failed { Err(String::from_utf8_lossy(&reply).into()) } else { Ok(reply) }
}

/// Calls a function that answers with JSON, and parses the answer.
pub(crate) fn ask<T: DeserializeOwned>(function: JsFunction, argument: Value) -> Result<T, String> {
    let reply = call(function, argument, &[])?;
    serde_json::from_slice(&reply).map_err(|error| error.to_string())
}

/// Calls a function that has no answer. It reports any failure later, as a message.
pub(crate) fn tell(function: JsFunction, argument: Value) {
    _ = call(function, argument, &[]);
}

/// The number under which JavaScript keeps the bytes that belong to a message.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct BufferId(u32);

impl BufferId {
    /// Returns the bytes, which JavaScript then forgets.
    pub fn take(self) -> Vec<u8> {
        call(JsFunction::Take, json!(self), &[]).unwrap_or_default()
    }
}

/// Returns the time since the page or the worker started.
pub(crate) fn now() -> Duration {
    Duration::from_secs_f64(milliseconds() / 1000.0)
}

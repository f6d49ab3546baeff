//! The one way to JavaScript. `packaging/web/` has the other side, with a function for each request.

#![allow(unsafe_code, reason = "every import from JavaScript is unsafe to declare")]

use std::time::Duration;

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

#[link(wasm_import_module = "checkboard")]
unsafe extern "C" {
    /// Returns the length of the reply. A negative one is −1 less the length of an error's text.
    fn request(json: *const u8, json_len: usize, bytes: *const u8, bytes_len: usize) -> isize;
    fn take_reply(into: *mut u8);
    safe fn milliseconds() -> f64;
}

/// Calls the function `name` with its arguments and with some bytes.
pub(super) fn call(name: &str, arguments: Value, bytes: &[u8]) -> Result<Vec<u8>, String> {
    let json = json!([name, arguments]).to_string();
    // SAFETY: both ranges are live slices, which JavaScript only reads during the call.
    let length = unsafe { request(json.as_ptr(), json.len(), bytes.as_ptr(), bytes.len()) };
    let mut reply = vec![0; if length < 0 { -1 - length } else { length } as usize];
    // SAFETY: JavaScript writes exactly as many bytes as it has just announced.
    unsafe { take_reply(reply.as_mut_ptr()) };
    if length < 0 { Err(String::from_utf8_lossy(&reply).into()) } else { Ok(reply) }
}

/// For a function that answers with JSON.
pub(crate) fn ask<T: DeserializeOwned>(name: &str, arguments: Value) -> Result<T, String> {
    serde_json::from_slice(&call(name, arguments, &[])?).map_err(|error| error.to_string())
}

/// For a function that reports any failure later, as a message.
pub(crate) fn tell(name: &str, arguments: Value) {
    _ = call(name, arguments, &[]);
}

/// Bytes that a message has left with JavaScript, under this number.
pub(super) fn take(parcel: u32) -> Vec<u8> {
    call("take", json!(parcel), &[]).unwrap_or_default()
}

/// The time since the page or the worker started.
pub(crate) fn now() -> Duration {
    Duration::from_secs_f64(milliseconds() / 1000.0)
}

/// A worker calls this for each chore.
#[unsafe(no_mangle)]
extern "C" fn checkboard_work() {
    super::worker::work();
}

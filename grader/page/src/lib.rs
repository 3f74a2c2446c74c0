//! The grader in a page. `book/bundled/worker.mjs` writes a request into the buffer, calls `serve`, and reads the
//! reply from the buffer, both as JSON.

mod choosing;
mod course;
mod host;
mod playground;
mod pyodide;
mod reply;
mod requests;
mod runner;

use std::sync::Mutex;

static BUFFER: Mutex<Vec<u8>> = Mutex::new(Vec::new());

/// Makes the buffer this long, and returns where it is.
#[unsafe(no_mangle)]
pub extern "C" fn buffer(length: usize) -> *mut u8 {
    let mut buffer = BUFFER.lock().unwrap();
    buffer.resize(length, 0);
    buffer.as_mut_ptr()
}

/// Answers the request in the buffer, and returns the reply's length.
#[unsafe(no_mangle)]
pub extern "C" fn serve() -> usize {
    let mut buffer = BUFFER.lock().unwrap();
    let reply = requests::answer(&buffer).map_err(|error| format!("{error:#}"));
    *buffer = serde_json::to_vec(&reply).unwrap();
    buffer.len()
}

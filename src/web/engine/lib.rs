//! The core as a WebAssembly module. `page/worker.ts` is the other side of it.
//!
//! The worker writes a request as JSON into a buffer from [`reserve`], and each file that goes with it into a further
//! one. Then it calls [`answer`], which sends JSON back: any number of reports on progress, and then the result.

mod host;
mod requests;

use std::cell::RefCell;

use serde_json::json;

use self::host::send;
use self::requests::Session;

thread_local! {
    static BUFFERS: RefCell<Vec<Vec<u8>>> = const { RefCell::new(Vec::new()) };
    static SESSION: RefCell<Session> = RefCell::new(Session::new());
}

/// Makes room for the next part of a request.
#[unsafe(no_mangle)]
pub extern "C" fn reserve(length: usize) -> *mut u8 {
    BUFFERS.with_borrow_mut(|buffers| buffers.push_mut(vec![0; length]).as_mut_ptr())
}

/// Answers the request in the buffers. After a trap, the instance must not be used again.
#[unsafe(no_mangle)]
pub extern "C" fn answer() {
    std::panic::set_hook(Box::new(|panic| send(&json!({ "panic": panic.to_string() }))));
    let buffers = BUFFERS.take();
    let parts: Vec<&[u8]> = buffers.iter().map(Vec::as_slice).collect();
    let request = serde_json::from_slice(parts[0]).expect("the page writes a request");
    send(&match SESSION.with_borrow_mut(|session| session.answer(request, &parts[1..])) {
        Ok(value) => json!({ "value": value }),
        Err(error) => json!({ "failure": error.summary() }),
    });
}

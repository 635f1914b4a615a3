//! Calls from the program to the scripts in `web/`, whose other end is `web/bridge.js`.
#![expect(unsafe_code, reason = "a wasm module can reach its page only through imports")]

use serde::Serialize;
use serde::de::DeserializeOwned;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Runs a function of the script, keeps its reply, and gives the reply's length.
    fn gridplay_call(call: *const u8, call_len: usize, data: *const u8, data_len: usize) -> usize;
    /// Copies that reply out.
    fn gridplay_reply(into: *mut u8);
}

/// Runs the script's function `name` on an argument and some bytes, and gives its reply as bytes.
pub fn exchange(name: &str, argument: impl Serialize, data: &[u8]) -> Vec<u8> {
    let call = serde_json::to_vec(&(name, argument)).expect("arguments are plain data");
    // SAFETY: the script reads only within the two slices, and writes as many bytes as it said.
    unsafe {
        let mut reply =
            vec![0; gridplay_call(call.as_ptr(), call.len(), data.as_ptr(), data.len())];
        gridplay_reply(reply.as_mut_ptr());
        reply
    }
}

/// The same without bytes, for a reply in JSON.
pub fn ask<T: DeserializeOwned>(name: &str, argument: impl Serialize) -> T {
    serde_json::from_slice(&exchange(name, argument, &[])).expect("the script matches this build")
}

/// The same for a function with no reply.
pub fn tell(name: &str, argument: impl Serialize) {
    exchange(name, argument, &[]);
}

/// What a Web Worker calls in place of `main`, in an instance of its own, once for each task.
#[unsafe(no_mangle)]
extern "C" fn gridplay_work() {
    super::worker::work();
}

/// What the page calls before `main`, for as long as it gives true, if release 1 has left files.
#[unsafe(no_mangle)]
extern "C" fn gridplay_bring_over() -> bool {
    super::format_1::step()
}

//! The browser's WebSocket, which `web/link.js` holds.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = keshikLink)]
extern "C" {
    fn open(url: &str) -> u32;
    fn send(link: u32, bytes: &[u8]);
    fn poll(link: u32) -> Option<Vec<u8>>;
    fn closed(link: u32) -> bool;
    fn close(link: u32);
}

pub(crate) struct Link(u32);

impl Link {
    pub(crate) fn open(url: String) -> Self {
        Self(open(&url))
    }

    pub(crate) fn send(&self, bytes: Vec<u8>) {
        send(self.0, &bytes);
    }

    /// The next message, if one has come, or else why none will. A browser does not say.
    pub(crate) fn poll(&mut self) -> Result<Option<Vec<u8>>, String> {
        match poll(self.0) {
            None if closed(self.0) => Err(String::new()),
            message => Ok(message),
        }
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        close(self.0);
    }
}

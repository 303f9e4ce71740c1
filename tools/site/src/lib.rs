//! The small program that the page fetches beside the game, to unpack it. Zstandard makes the game a third smaller
//! than gzip does, but a page cannot count on a static host or a browser to undo it.

use std::io::Read;

use wasm_bindgen::prelude::*;

/// What these Zstandard bytes hold.
#[wasm_bindgen]
pub fn unpack(packed: &[u8]) -> Result<Vec<u8>, JsError> {
    let mut bytes = Vec::new();
    ruzstd::decoding::StreamingDecoder::new(packed)?.read_to_end(&mut bytes)?;
    Ok(bytes)
}

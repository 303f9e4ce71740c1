//! The browser's speech. `browser.js` is the other half.

use keshik_text::tr;
use wasm_bindgen::prelude::*;

use super::Say;

#[wasm_bindgen(module = "/src/speech/browser.js")]
extern "C" {
    fn speak(words: &str, voice: &str);
    /// The latest tag for which there was no voice, once.
    fn unspoken() -> Option<String>;
}

#[derive(Default)]
pub(super) struct Speaker;

impl Speaker {
    pub(super) fn say(&mut self, say: &Say) {
        speak(&say.words, &say.voice);
    }

    pub(super) fn trouble(&mut self) -> Option<String> {
        unspoken().map(|voice| tr!("cards-speech-no-voice", voice = voice))
    }
}

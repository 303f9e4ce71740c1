//! The speech of Windows and macOS. It runs as a task, since Windows renders a whole word
//! before it returns.

use std::sync::{Arc, Mutex};

use bevy::tasks::IoTaskPool;
use keshik_text::tr;
use tts::Tts;

use super::Say;

#[derive(Default)]
struct Engine {
    tts: Option<Tts>,
    trouble: Option<String>,
}

#[derive(Default)]
pub(super) struct Speaker(Arc<Mutex<Engine>>);

impl Speaker {
    pub(super) fn say(&mut self, say: &Say) {
        let (engine, say) = (self.0.clone(), say.clone());
        let speak = async move {
            if let Ok(mut engine) = engine.lock()
                && engine.say(&say).is_none()
            {
                engine.trouble = Some(tr!("cards-speech-no-voice", voice = say.voice.as_str()));
            }
        };
        IoTaskPool::get().spawn(speak).detach();
    }

    pub(super) fn trouble(&mut self) -> Option<String> {
        self.0.try_lock().ok()?.trouble.take()
    }
}

impl Engine {
    fn say(&mut self, Say { words, voice }: &Say) -> Option<()> {
        // On macOS it can panic on the system's version, as some languages write that.
        let tts = match &mut self.tts {
            Some(tts) => tts,
            none => none.insert(std::panic::catch_unwind(|| Tts::default().ok()).ok()??),
        };
        let (mut voices, language) = (tts.voices().ok()?, voice.split('-').next()?);
        // These are macOS's novelty voices, which sing and bubble.
        voices.sort_by_key(|known| {
            ["com.apple.speech.synthesis.voice", "com.apple.eloquence"]
                .iter()
                .any(|family| known.id().starts_with(family))
        });
        let exact = voices.iter().find(|known| known.language().as_str().eq_ignore_ascii_case(voice));
        let near =
            || voices.iter().find(|known| known.language().primary_language().eq_ignore_ascii_case(language));
        tts.set_voice(exact.or_else(near)?).ok()?;
        tts.speak(words, true).ok().map(drop)
    }
}

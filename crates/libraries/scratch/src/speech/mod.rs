//! Says words aloud with the system's voice, without ever making a frame wait.

#[cfg_attr(target_family = "wasm", path = "browser.rs")]
#[cfg_attr(any(windows, target_os = "macos"), path = "platform.rs")]
#[cfg_attr(not(any(windows, target_os = "macos", target_family = "wasm")), path = "programs.rs")]
mod speaker;

use bevy::prelude::*;
use keshik_save::Notice;

/// While this resource exists, no word is spoken.
#[derive(Resource, Debug, Default)]
pub struct Silent;

#[derive(Message, Clone, Debug)]
pub(crate) struct Say {
    pub(crate) words: String,
    /// A BCP 47 tag.
    pub(crate) voice: String,
}

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Say>()
        .init_non_send::<speaker::Speaker>()
        .add_systems(Last, speak.run_if(not(resource_exists::<Silent>)));
}

fn speak(
    mut said: MessageReader<Say>,
    mut speaker: NonSendMut<speaker::Speaker>,
    mut told: Local<Vec<String>>,
    mut notices: MessageWriter<Notice>,
) {
    if let Some(say) = said.read().last() {
        speaker.say(say);
    }
    if let Some(advice) = speaker.trouble().filter(|advice| !told.contains(advice)) {
        told.push(advice.clone());
        notices.write(Notice(advice));
    }
}

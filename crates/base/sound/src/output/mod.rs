//! Carries the cues and the music to the mixer, which each platform plays in its own way.
//!
//! Bevy's own output is not used. It opens one device once, and in a browser it never recovers from a slow frame.

#[cfg_attr(target_family = "wasm", path = "browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "desktop.rs")]
mod speaker;

use bevy::{platform::collections::HashMap, prelude::*};
use keshik_shared::HashRng;

use self::speaker::Speaker;
use crate::{Cue, Music, Songbook, Volumes};

/// A sound is not cued again within this many seconds.
const SPACING: f64 = 0.05;

/// Plays what a [`SoundPlugin`](crate::SoundPlugin) is told to. That adds it by itself in an app that has Bevy's audio.
pub struct SpeakerPlugin;

impl Plugin for SpeakerPlugin {
    fn build(&self, app: &mut App) {
        app.add_systems(Last, send.run_if(resource_exists::<Songbook>.and_then(resource_exists::<Music>)));
    }
}

fn send(
    mut speaker: Local<Speaker>,
    songbook: Res<Songbook>,
    music: Res<Music>,
    volumes: Res<Volumes>,
    time: Res<Time<Real>>,
    mut cues: MessageReader<Cue>,
    mut last_cued: Local<HashMap<std::borrow::Cow<'static, str>, f64>>,
    mut dice: Local<HashRng>,
) {
    speaker.obey(songbook.order(*music, *volumes));
    for cue in cues.read() {
        let last = last_cued.entry(cue.name.clone()).or_insert(f64::MIN);
        if time.elapsed_secs_f64() - *last >= SPACING
            && let Some(order) = songbook.cue(cue, dice.within(0.95..1.05))
        {
            *last = time.elapsed_secs_f64();
            speaker.obey(order);
        }
    }
    speaker.play(time.delta_secs());
}

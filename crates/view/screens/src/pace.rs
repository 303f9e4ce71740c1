//! How fast the game's time runs, how often a frame is drawn, and in how much detail.

use std::time::Duration;

use bevy::{
    prelude::*,
    winit::{UpdateMode, WinitSettings},
};
use keshik_run::{Party, RunConfig};
use keshik_save::Notice;
use keshik_stage::{HitStop, Quality};
use keshik_text::tr;

use crate::{
    Screen,
    settings::{Detail, Settings},
};

/// The speed of time while a heavy blow holds the picture.
const HELD: f32 = 0.08;
/// Its speed while a lone player holds an order.
const AIMING: f32 = 0.15;

/// A ride that is slower than this many frames a second, over this many seconds, loses its detail.
const SLOW: f32 = 40.0;
const TRIAL: f32 = 6.0;

pub(crate) fn plugin(app: &mut App) {
    let automatic = |settings: Res<Settings>, config: Res<RunConfig>| {
        settings.detail == Detail::Auto && !config.mode.rules().massed
    };
    let judging = in_state(Screen::Ride).and_then(resource_exists::<WinitSettings>).and_then(automatic);
    app.add_systems(Update, ((keep_time, rest).chain(), lower_detail.run_if(judging)));
}

fn keep_time(
    (screen, settings, config): (Res<State<Screen>>, Res<Settings>, Res<RunConfig>),
    (party, aiming, driven): (Res<Party>, Res<keshik_input::Aiming>, Option<Res<keshik_run::Driven>>),
    (mut holds, mut held): (MessageReader<HitStop>, Local<f32>),
    (real, mut time): (Res<Time<Real>>, ResMut<Time<Virtual>>),
) {
    *held = holds
        .read()
        .filter(|_| settings.shake)
        .fold(*held - real.delta_secs(), |longest, hold| longest.max(hold.0));
    // A room keeps the relay's time, and a replay its own.
    if driven.is_some() {
        time.set_relative_speed(1.0);
        time.unpause();
    } else if **screen != Screen::Replay {
        time.set_relative_speed(match **screen {
            Screen::Ride if *held > 0.0 => HELD,
            Screen::Ride if party.len() == 1 && aiming.gesture(party.first_seated()).is_some() => AIMING,
            Screen::Ride => f32::from(settings.speed.clamp(50, 150)) / 100.0,
            _ => 1.0,
        });
        if matches!(**screen, Screen::Pause | Screen::Settings) && !party.is_empty() {
            time.pause()
        } else {
            time.unpause()
        }
    }
    // A horde that is too much for the machine slows down, instead of taking ever more ticks for each frame.
    time.set_max_delta(Duration::from_millis(if config.mode.rules().massed { 50 } else { 250 }));
}

/// While time stands, a frame is drawn only for input, or often enough to hear a gamepad. A browser's pad tells only
/// how it is now, so it is asked in each frame.
fn rest(
    time: Res<Time<Virtual>>,
    screen: Res<State<Screen>>,
    pads: Query<(), With<Gamepad>>,
    winit: Option<ResMut<WinitSettings>>,
) {
    if let Some(mut winit) = winit {
        let still = time.is_paused() && **screen != Screen::Replay;
        let wait = Duration::from_millis(if pads.is_empty() { 80 } else { 16 });
        winit.focused_mode =
            if still { UpdateMode::reactive_low_power(wait) } else { UpdateMode::Continuous };
        winit.unfocused_mode = if still { winit.focused_mode } else { WinitSettings::game().unfocused_mode };
    }
}

/// The frames of the last few seconds.
#[derive(Default)]
struct Trial {
    seconds: f32,
    frames: f32,
    /// Those that took a thirtieth of a second, as all do under a phone's Low Power Mode.
    capped: f32,
}

impl Trial {
    /// Counts a frame, and tells whether it ends a trial that was too slow. One long frame is only a hitch.
    fn fails(&mut self, frame: f32) -> bool {
        (self.seconds, self.frames) = (self.seconds + frame.min(0.25), self.frames + 1.0);
        self.capped += f32::from((frame - 1.0 / 30.0).abs() < 0.003);
        let slow = |trial: Self| trial.frames < TRIAL * SLOW && trial.capped < trial.frames * 0.95;
        self.seconds >= TRIAL && slow(std::mem::take(self))
    }
}

fn lower_detail(
    time: Res<Time<Real>>,
    mut trial: Local<Trial>,
    mut quality: ResMut<Quality>,
    mut notices: MessageWriter<Notice>,
) {
    if trial.fails(time.delta_secs()) && quality.set_if_neq(Quality::Low) {
        notices.write(Notice(tr!("quality-lowered")));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slow_machine_fails_its_trial_and_a_hitch_does_not() {
        let fails = |frame: fn(u32) -> f32| {
            let mut trial = Trial::default();
            (0..1000).any(|index| trial.fails(frame(index)))
        };
        assert!(fails(|index| if index % 3 == 0 { 0.05 } else { 1.0 / 30.0 }) && !fails(|_| 1.0 / 30.0));
        assert!(!fails(|index| if index % 400 == 0 { 5.0 } else { 1.0 / 60.0 }));
    }
}

//! The player's settings, and what each of them changes.

use bevy::{
    prelude::*,
    window::{MonitorSelection, PrimaryWindow, WindowMode},
    winit::{UpdateMode, WinitSettings},
};
use keshik_core::{Bindings, CameraShift, Hero, RunConfig};
use keshik_save::Stored;
use keshik_sound::Volumes;
use keshik_stage::Accessibility;
use keshik_theme::TextScale;
use serde::{Deserialize, Serialize};

use crate::Screen;

/// Volumes, the text's size and the game's speed are in hundredths.
#[derive(Resource, Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub(crate) music: u8,
    pub(crate) effects: u8,
    pub(crate) text_size: u8,
    pub(crate) speed: u8,
    pub(crate) full_screen: bool,
    pub(crate) shake: bool,
    pub(crate) flashes: bool,
    pub(crate) numbers: bool,
    /// Whether a camp's scratch card asks for the word.
    pub(crate) quiz: bool,
    pub(crate) bindings: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            music: 70,
            effects: 80,
            text_size: 100,
            speed: 100,
            full_screen: false,
            shake: true,
            flashes: true,
            numbers: true,
            quiz: true,
            bindings: default(),
        }
    }
}

impl Stored for Settings {
    const NAME: &'static str = "settings";
    const VERSION: u32 = 2;
}

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(keshik_save::keep::<Settings>)
        .add_systems(Update, (apply.run_if(resource_changed::<Settings>), keep_time, rest.after(keep_time)));
}

fn apply(
    settings: Res<Settings>,
    mut windows: Query<&mut Window, With<PrimaryWindow>>,
    (mut volumes, mut accessibility, mut view): (ResMut<Volumes>, ResMut<Accessibility>, ResMut<CameraShift>),
    (mut bindings, mut text): (ResMut<Bindings>, ResMut<TextScale>),
) {
    [volumes.music, volumes.effects] =
        [settings.music, settings.effects].map(|volume| f32::from(volume.min(100)) / 100.0);
    (accessibility.flashes, accessibility.numbers, view.shakes) =
        (settings.flashes, settings.numbers, settings.shake);
    bindings.clone_from(&settings.bindings);
    text.set_if_neq(TextScale(f32::from(settings.text_size.clamp(100, 130)) / 100.0));
    for mut window in &mut windows {
        window.mode = if settings.full_screen {
            WindowMode::BorderlessFullscreen(MonitorSelection::Current)
        } else {
            WindowMode::Windowed
        };
    }
}

fn keep_time(
    screen: Res<State<Screen>>,
    settings: Res<Settings>,
    config: Res<RunConfig>,
    heroes: Query<(), With<Hero>>,
    mut time: ResMut<Time<Virtual>>,
) {
    // A replay keeps its own time.
    if **screen != Screen::Replay {
        time.set_relative_speed(if **screen == Screen::Ride {
            f32::from(settings.speed.clamp(50, 150)) / 100.0
        } else {
            1.0
        });
        if matches!(**screen, Screen::Pause | Screen::Settings) && !heroes.is_empty() {
            time.pause()
        } else {
            time.unpause()
        }
    }
    // A horde that is too much for the machine slows down, instead of taking ever more ticks for each frame.
    time.set_max_delta(std::time::Duration::from_millis(if config.mode.rules().free_zoom {
        50
    } else {
        250
    }));
}

/// While time stands, a frame is drawn only for input, or often enough to hear a gamepad.
fn rest(time: Res<Time<Virtual>>, screen: Res<State<Screen>>, winit: Option<ResMut<WinitSettings>>) {
    if let Some(mut winit) = winit {
        let still = time.is_paused() && **screen != Screen::Replay;
        winit.focused_mode = if still {
            UpdateMode::reactive_low_power(std::time::Duration::from_millis(80))
        } else {
            UpdateMode::Continuous
        };
        winit.unfocused_mode = if still { winit.focused_mode } else { WinitSettings::game().unfocused_mode };
    }
}

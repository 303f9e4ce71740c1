//! The player's settings, and what each of them changes.

use bevy::{
    prelude::*,
    window::{MonitorSelection, PrimaryWindow, WindowMode},
};
use keshik_controls::Bindings;
use keshik_save::Stored;
use keshik_sound::Volumes;
use keshik_stage::RideCamera;
use keshik_stage::{Accessibility, Quality};
use keshik_theme::TextScale;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Detail {
    /// High, until the machine turns out to be slow.
    #[default]
    Auto,
    High,
    Low,
}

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
    pub(crate) colour_blind: bool,
    pub(crate) detail: Detail,
    /// A code, or none for the system's.
    pub(crate) language: Option<String>,
    /// Those in the mods folder that are switched on.
    pub(crate) mods: Vec<String>,
    /// What the player is called online.
    pub(crate) name: String,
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
            colour_blind: false,
            detail: Detail::Auto,
            language: None,
            mods: Vec::new(),
            name: String::new(),
        }
    }
}

impl Stored for Settings {
    const NAME: &'static str = "settings";
    const VERSION: u32 = 2;
}

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(keshik_save::keep::<Settings>)
        .add_systems(Update, apply.run_if(resource_changed::<Settings>));
}

fn apply(
    settings: Res<Settings>,
    mut windows: Query<&mut Window, With<PrimaryWindow>>,
    (mut volumes, mut accessibility, mut view): (ResMut<Volumes>, ResMut<Accessibility>, ResMut<RideCamera>),
    (mut bindings, mut text, mut quality): (ResMut<Bindings>, ResMut<TextScale>, ResMut<Quality>),
    mut detail: Local<Detail>,
) {
    [volumes.music, volumes.effects] =
        [settings.music, settings.effects].map(|volume| f32::from(volume.min(100)) / 100.0);
    (accessibility.flashes, accessibility.numbers, view.shakes) =
        (settings.flashes, settings.numbers, settings.shake);
    accessibility.colour_blind = settings.colour_blind;
    if std::mem::replace(&mut *detail, settings.detail) != settings.detail {
        *quality = if settings.detail == Detail::Low { Quality::Low } else { Quality::High };
    }
    bindings.clone_from(&settings.bindings);
    text.set_if_neq(TextScale(f32::from(settings.text_size.clamp(100, 130)) / 100.0));
    // In a browser the page has the button for it, since only a gesture may ask.
    for mut window in windows.iter_mut().filter(|_| cfg!(not(target_family = "wasm"))) {
        window.mode = if settings.full_screen {
            WindowMode::BorderlessFullscreen(MonitorSelection::Current)
        } else {
            WindowMode::Windowed
        };
    }
}

//! The screens around the ride: the title, the HUD, the pause and the results.

mod credits;
mod dusk;
mod flow;
mod hud;
mod pause;
mod records;
mod results;
mod title;

use bevy::prelude::*;
pub use credits::Credits;
pub use flow::{Screen, Seeds};

/// Runs the game from the title on. It needs the simulation, its views, the theme, [`Seeds`] and a
/// `keshik_save::Home`.
pub struct ScreensPlugin;

impl Plugin for ScreensPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((
            flow::plugin,
            records::plugin,
            dusk::plugin,
            title::plugin,
            credits::plugin,
            hud::plugin,
            pause::plugin,
            results::plugin,
        ));
    }
}

/// A count with its thousands set apart: 12,345.
fn grouped(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

/// A time as minutes and seconds: 3:07.
fn minutes(seconds: f32) -> String {
    format!("{}:{:02}", seconds as u32 / 60, seconds as u32 % 60)
}

/// Changes a text only if it differs, so that it is not laid out again.
fn reword(text: &mut Mut<Text>, words: String) {
    if text.0 != words {
        text.0 = words;
    }
}

/// Darkens the world, but not a scroller or a menu over it.
fn dimmer() -> impl Bundle {
    (
        Sprite::from_color(keshik_theme::colours::INK.with_alpha(0.85), Vec2::splat(1e6)),
        Transform::from_xyz(0.0, 0.0, 60.0),
    )
}

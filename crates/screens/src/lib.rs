//! The screens around the ride: the title, the HUD, level-ups, camps, results, records and settings.

mod achievements;
mod camp;
mod music;
mod credits;
mod backdrop;
mod flow;
mod horde;
mod hud;
mod level_up;
mod muster;
mod pause;
mod records;
mod records_page;
mod results;
mod rides;
mod settings;
mod settings_page;
mod title;
mod viewer;

pub use achievements::Achievements;
use bevy::prelude::*;
pub use credits::Credits;
pub use flow::Screen;
pub use rides::{Seeds, Today, ride_out};
pub use viewer::watch;

/// Runs the game from the title on. It needs the simulation, its views, the theme, [`Seeds`], [`Today`] and a
/// `keshik_save::SaveDir`.
pub struct ScreensPlugin;

impl Plugin for ScreensPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((flow::plugin, records::plugin, rides::plugin, settings::plugin, music::plugin))
            .add_plugins((backdrop::plugin, title::plugin, muster::plugin, credits::plugin))
            .add_plugins((records_page::plugin, settings_page::plugin, viewer::plugin))
            .add_plugins((
                hud::plugin,
                horde::plugin,
                level_up::plugin,
                camp::plugin,
                pause::plugin,
                results::plugin,
            ));
    }
}

/// A count with its thousands set apart: 12,345.
fn grouped(number: impl Into<u64>) -> String {
    let number = number.into();
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

/// A time as minutes and seconds: 3:07.
fn minutes(seconds: f32) -> String {
    format!("{}:{:02}", seconds as u32 / 60, seconds as u32 % 60)
}

/// A window that darkens all behind it.
fn dimmed() -> impl Bundle {
    (keshik_theme::screen(), BackgroundColor(keshik_theme::colours::INK.with_alpha(0.82)), GlobalZIndex(2))
}

/// The element `by` places after `now` in a list, going round.
fn neighbour<T: PartialEq + Copy>(list: &[T], now: T, by: i32) -> T {
    let index = list.iter().position(|item| *item == now).unwrap_or(0);
    list[(index as i32 + by).rem_euclid(list.len() as i32) as usize]
}

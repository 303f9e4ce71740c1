//! The screens around the ride: the title, the HUD, level-ups, camps, results, records and settings.

mod achievements;
mod backdrop;
mod camp;
mod choose_ride;
mod credits;
mod flow;
mod horde;
mod hud;
mod level_up;
mod map;
mod music;
mod pause;
mod records;
mod records_page;
mod results;
mod rides;
mod screen;
mod settings;
mod settings_page;
mod title;
mod viewer;
mod widgets;

pub use achievements::Achievements;
use bevy::prelude::*;
pub use credits::Credits;
pub use rides::{RulesWanted, Seeds, Today, ride_out, saved_ride};
pub use screen::Screen;
pub use viewer::watch;

/// Runs the game from the title on. It needs the simulation, its views, the theme, [`Seeds`], [`Today`] and a
/// `keshik_save::SaveDir`.
pub struct ScreensPlugin;

impl Plugin for ScreensPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((flow::plugin, records::plugin, rides::plugin, settings::plugin, music::plugin))
            .add_plugins((backdrop::plugin, title::plugin, choose_ride::plugin, credits::plugin))
            .add_plugins((records_page::plugin, settings_page::plugin, viewer::plugin))
            .add_plugins((
                hud::plugin,
                (horde::plugin, map::plugin),
                level_up::plugin,
                camp::plugin,
                pause::plugin,
                results::plugin,
            ));
    }
}

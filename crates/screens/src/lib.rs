//! The screens around the ride: the title, the HUD, level-ups, camps, results, records and settings.

mod achievements;
mod backdrop;
mod camp;
mod chest;
mod choose_ride;
mod codex;
mod content_page;
mod credits;
mod flow;
mod horde;
mod hud;
mod level_up;
mod map;
mod music;
mod pace;
mod pause;
mod records;
mod records_page;
mod results;
mod results_cards;
mod rides;
mod screen;
mod settings;
mod settings_page;
mod shelf;
mod shop;
mod title;
mod unlocks;
mod viewer;
mod widgets;

pub use achievements::Achievements;
use bevy::prelude::*;
pub use content_page::{ContentOffered, ContentWanted, ImportWanted};
pub use credits::Credits;
pub use rides::{RulesWanted, Seeds, Today, ride_out, saved_ride};
pub use screen::Screen;
pub use unlocks::{Career, town_share};
pub use viewer::watch;

/// Runs the game from the title on. It needs the simulation, its views, the theme, [`Seeds`], [`Today`] and a
/// `keshik_save::SaveDir`.
pub struct ScreensPlugin;

impl Plugin for ScreensPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((
            flow::plugin,
            records::plugin,
            rides::plugin,
            settings::plugin,
            pace::plugin,
            music::plugin,
        ))
        .add_plugins((backdrop::plugin, title::plugin, choose_ride::plugin, credits::plugin))
        .add_plugins((codex::plugin, records_page::plugin, settings_page::plugin, viewer::plugin))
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

//! The screens around the ride: the title, the HUD, level-ups, camps, results, records and settings.

mod backdrop;
mod camp;
mod campaign;
mod chest;
mod codex;
mod content_page;
mod credits;
mod flow;
mod horde;
mod hud;
mod level_up;
mod lobby;
mod map;
mod music;
mod pace;
mod pause;
mod picture_grid;
mod pings;
mod records_page;
mod report;
mod results;
mod results_cards;
mod ride_setup;
mod saves_page;
mod screen;
mod settings;
mod settings_page;
mod shop;
mod title;
mod unlocks;
mod viewer;
mod widgets;

use bevy::prelude::*;
pub use campaign::CampaignPage;
pub use content_page::{ContentOffered, ContentWanted};
pub use credits::Credits;
pub use flow::ride_out;
pub use lobby::HomeRelay;
pub use saves_page::{ExportWanted, ImportWanted, offer_import};
pub use screen::Screen;

pub use viewer::watch;

/// The format of the settings.
pub const SAVES: keshik_save::Format = keshik_save::Format::of::<settings::Settings>();

/// Runs the game from the title on. It needs the simulation, its views, the theme, and `keshik_career::CareerPlugin`.
pub struct ScreensPlugin;

impl Plugin for ScreensPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((flow::plugin, saves_page::plugin, settings::plugin, pace::plugin, music::plugin))
            .add_plugins((backdrop::plugin, title::plugin, ride_setup::plugin, credits::plugin))
            .add_plugins((codex::plugin, records_page::plugin, settings_page::plugin, viewer::plugin))
            .add_plugins((
                hud::plugin,
                (horde::plugin, map::plugin),
                level_up::plugin,
                camp::plugin,
                pause::plugin,
                results::plugin,
                report::plugin,
                campaign::plugin,
                (lobby::plugin, pings::plugin),
            ));
    }
}

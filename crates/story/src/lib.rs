//! The story of a run: a road that forks, an objective at the end of each leg, finds on the way, traders, and the warlord.
//!
//! Insert the [`StoryRules`] that [`StoryRules::load`] reads, and add [`StoryPlugin`] and [`StoryViewPlugin`].

mod finds;
mod herd;
mod migration;
mod mission;
mod quest;
mod released;
mod route;
mod rules;
mod siege;
mod trader;
mod view;
mod waymarks;

use bevy::prelude::*;
pub use finds::Finds;
use keshik_core::{Choose, Outcome, Phase, Rewarding, RunStart, SavedState, Tick};
pub use quest::{Quest, Task};
pub use released::*;
pub use rules::{Chapter, Goal, StoryRules};
pub use trader::{Stall, Trader};
pub use view::StoryViewPlugin;
pub use waymarks::{Waymark, WaymarkKind};

/// Leads the players from objective to objective.
pub struct StoryPlugin;

impl Plugin for StoryPlugin {
    fn build(&self, app: &mut App) {
        let advance = (mission::pursue, quest::advance, finds::scatter, finds::take)
            .chain()
            .run_if(resource_equals(Outcome::Running));
        app.add_plugins(keshik_terrain::TerrainPlugin)
            .saved_resource::<Quest>("quest")
            .saved_resource::<Finds>("finds")
            .saved_resource::<trader::Stock>("stock")
            .saved_resource::<trader::Terms>("terms")
            .migration(1, migration::from_version_1)
            .add_message::<finds::Taken>()
            .add_systems(RunStart, (quest::begin, trader::set_terms).chain().in_set(Phase::Story))
            .add_systems(
                Tick,
                mission::light_engines.after(Phase::Follow).before(Phase::Wound).ambiguous_with_all(),
            )
            .add_systems(
                Tick,
                (advance.before(Rewarding), (trader::set_terms, trader::lay_table).chain().after(Rewarding))
                    .in_set(Phase::Story),
            )
            .add_systems(
                Choose,
                (
                    trader::deal.before(Rewarding),
                    (trader::set_terms, trader::lay_table).chain().after(Rewarding),
                )
                    .in_set(Phase::Story),
            );
    }
}

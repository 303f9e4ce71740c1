//! The story of a run: camps to free, a trader in each, and the warlord.
//!
//! Insert the [`StoryRules`] that [`StoryRules::load`] reads, and add [`StoryPlugin`] and [`StoryViewPlugin`].

mod migration;
mod quest;
mod released;
mod rules;
mod trader;
mod view;

use bevy::prelude::*;
use keshik_core::{Choose, Outcome, Phase, Rewarding, RunStart, SavedState, Tick};
pub use quest::{Quest, Task};
pub use released::*;
pub use rules::{Chapter, StoryRules};
pub use trader::{Stall, Trader};
pub use view::StoryViewPlugin;

/// Leads the hero from camp to camp.
pub struct StoryPlugin;

impl Plugin for StoryPlugin {
    fn build(&self, app: &mut App) {
        app.saved_resource::<Quest>("quest")
            .saved_resource::<trader::Stock>("stock")
            .saved_resource::<trader::Terms>("terms")
            .migration(1, migration::from_version_1)
            .add_systems(RunStart, (quest::begin, trader::set_terms).chain().in_set(Phase::Story))
            .add_systems(
                Tick,
                (
                    quest::advance.run_if(resource_equals(Outcome::Running)).before(Rewarding),
                    trader::set_terms.after(Rewarding),
                )
                    .in_set(Phase::Story),
            )
            .add_systems(
                Choose,
                (trader::deal.before(Rewarding), trader::set_terms.after(Rewarding)).in_set(Phase::Story),
            );
    }
}

//! The story of a run: camps to free, a trader in each, and the warlord.
//!
//! Insert the [`StoryRules`] that [`StoryRules::load`] reads, and add [`StoryPlugin`] and [`StoryViewPlugin`].

mod quest;
mod story_rules;
mod trader;
mod view;

use bevy::prelude::*;
use keshik_core::{Choose, Outcome, Phase, RunStart, StateApp, Tick};
pub use quest::{Quest, Task};
pub use story_rules::{Chapter, StoryRules};
pub use trader::{Stall, Trader};
pub use view::StoryViewPlugin;

/// Leads the hero from camp to camp.
pub struct StoryPlugin;

impl Plugin for StoryPlugin {
    fn build(&self, app: &mut App) {
        app.state_resource::<Quest>("quest")
            .state_resource::<trader::Stock>("stock")
            .add_systems(RunStart, quest::begin.in_set(Phase::Story))
            .add_systems(Tick, quest::advance.run_if(resource_equals(Outcome::Running)).in_set(Phase::Story))
            .add_systems(Choose, trader::deal.in_set(Phase::Story));
    }
}

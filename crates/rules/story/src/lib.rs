//! The story of a run: a road that forks, an objective at the end of each leg, finds on the way, traders, and the warlord.
//!
//! Insert the [`StoryRules`] that [`StoryRules::load`] reads, and add [`StoryPlugin`] .

mod finds;
mod herd;
mod migration;
mod mission;
mod quest;
mod route;
mod rules;
mod siege;
mod trader;

mod waymarks;

use bevy::{ecs::schedule::ScheduleLabel, prelude::*};
use keshik_run::{Choose, Granting, Hero, Outcome, Phase, Rewarding, RunStart, SavedState, Tick};

pub use finds::{Finds, Taken};
pub use herd::{Herd, PEN};
pub use mission::{Mission, TENTS, TORCH};
pub use quest::{Quest, Task};
pub use rules::{Chapter, Goal, StoryRules};
pub use trader::{Stall, Table, Trader};
pub use waymarks::{Waymark, WaymarkKind};

/// Leads the players from objective to objective.
pub struct StoryPlugin;

impl Plugin for StoryPlugin {
    fn build(&self, app: &mut App) {
        let advance = (mission::pursue, quest::advance, finds::scatter, finds::take)
            .chain()
            .run_if(resource_equals(Outcome::Running));
        app.saved_resource::<Quest>("quest")
            .saved_resource::<Finds>("finds")
            .register_required_components::<Hero, trader::Stock>()
            .saved_component::<trader::Stock>("stock")
            .migration(1, migration::from_version_1)
            .migration(2, migration::from_version_2)
            .add_message::<finds::Taken>()
            .add_systems(RunStart, quest::begin.in_set(Phase::Story))
            .add_systems(
                Tick,
                mission::light_engines.after(Phase::Follow).before(Phase::Wound).ambiguous_with_all(),
            )
            .add_systems(Tick, advance.before(Rewarding).in_set(Phase::Story))
            .add_systems(Choose, trader::deal.before(Rewarding).in_set(Phase::Story));
        for label in [Tick.intern(), Choose.intern()] {
            app.add_systems(label, trader::lay_tables.after(Granting).ambiguous_with_all());
        }
    }
}

//! The horde. Each enemy rides for a goal behind the hero, by the hero's own rules of momentum, and keeps
//! its distance from its neighbours.
//!
//! Insert the [`Bestiary`] that [`Bestiary::load`] reads, and add [`EnemiesPlugin`]. To see them, add
//! [`EnemiesViewPlugin`] too. See the example `enemies`.

mod attacks;
mod bestiary;
mod host;
mod migration;
mod pursuit;
mod released;
mod spacing;
mod spawning;
mod statuses;
mod telegraphs_view;
mod view;
mod waves;
mod wounds;
mod wounds_view;

use std::num::NonZeroU32;

pub use attacks::Boss;
pub use bestiary::Bestiary;
use bevy::{math::DVec2, prelude::*};
use keshik_core::{Phase, SavedState, StatusSet, Tick};
pub use released::*;
use serde::{Deserialize, Serialize};
pub use spacing::overlap;
pub use spawning::{SpawnPattern, Summons};
pub use view::EnemiesViewPlugin;

/// One of the horde. Its entity also has an `Id`, a `Body`, a `Gait` and `Health`, and nothing for drawing.
#[derive(Component, Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Enemy {
    /// Its index in the bestiary.
    kind: u16,
    goal: DVec2,
    /// The tick at which it came into the world.
    arrived: u32,
    /// Its number in a horde's columns, counted from 1 so that the whole struct is 32 bytes.
    post: Option<NonZeroU32>,
    /// Ticks for which it stands, winding up an attack.
    wait: u16,
    /// Ticks for which it holds to its goal, at a rush.
    rush: u16,
    /// Ticks left of the flash from a hit.
    smarting: u8,
    #[serde(default)]
    statuses: StatusSet,
}

impl Enemy {
    /// The place that it is riding for.
    pub fn goal(&self) -> DVec2 {
        self.goal
    }

    #[inline]
    fn post(&self) -> Option<u32> {
        self.post.map(|post| post.get() - 1)
    }
}

/// Something that the player should be told of in large letters.
#[derive(Message, Clone, Debug)]
#[non_exhaustive]
pub struct Announcement {
    /// What to say.
    pub words: String,
    /// Whether it concerns a boss, and not a set piece.
    pub boss: bool,
}

/// Musters the horde, moves it, and lets it attack and take hits.
pub struct EnemiesPlugin;

impl Plugin for EnemiesPlugin {
    fn build(&self, app: &mut App) {
        let pursue = (
            bestiary::renumber,
            attacks::name_bosses,
            host::manoeuvre,
            pursuit::pursue,
            pursuit::find_front_line,
            attacks::harry,
            attacks::command,
        );
        let wound = (
            wounds::suffer_telegraphs,
            statuses::linger,
            statuses::inflict,
            wounds::take_hits,
            waves::stage_events,
            spawning::answer_summons,
            spawning::send_troops,
            spawning::fill_posts,
        );
        app.saved_component::<Enemy>("enemies")
            .saved_component::<Boss>("bosses")
            .saved_component::<statuses::Statuses>("statuses")
            .migration(1, migration::from_version_1)
            .saved_resource::<bestiary::Roster>("roster")
            .saved_resource::<spawning::Allowance>("allowance")
            .saved_resource::<Summons>("summons")
            .saved_resource::<pursuit::FrontLine>("front line")
            .saved_resource::<host::Host>("host")
            .init_resource::<host::Columns>()
            .add_message::<Announcement>()
            .add_message::<wounds::Slain>()
            .add_message::<wounds::Wounded>()
            .add_message::<attacks::Mended>()
            .add_message::<wounds::Struck>()
            .add_systems(Tick, pursue.chain().in_set(Phase::Pursue))
            .add_systems(Tick, wound.chain().in_set(Phase::Wound));
    }
}

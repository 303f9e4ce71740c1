//! The horde. Each enemy rides for a goal behind the hero, by the hero's own rules of momentum, and keeps
//! its distance from its neighbours.
//!
//! Insert the [`Bestiary`] that [`Bestiary::load`] reads, and add [`EnemiesPlugin`]. To see them, add
//! [`EnemiesViewPlugin`] too. See the example `enemies`.

mod attacks;
mod bestiary;
mod host;
mod muster;
mod telegraphs_view;
mod pursuit;
mod spacing;
mod view;
mod waves;
mod wounds;
mod wounds_view;

use std::num::NonZeroU32;

pub use attacks::Boss;
pub use bestiary::Bestiary;
use bevy::{math::DVec2, prelude::*};
use keshik_core::{Phase, StateApp, Tick};
pub use muster::{SpawnPattern, Summons};
use serde::{Deserialize, Serialize};
pub use spacing::overlap;
pub use view::EnemiesViewPlugin;

/// One of the horde. Its entity also has an `Id`, a `Body`, a `Gait` and `Health`, and nothing for drawing.
#[derive(Component, Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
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
            host::manoeuvre,
            pursuit::pursue,
            spacing::keep_apart,
            pursuit::find_front_line,
            attacks::harry,
            attacks::command,
        );
        let wound = (
            wounds::suffer_telegraphs,
            wounds::take_hits,
            waves::stage_events,
            muster::answer_summons,
            muster::send_troops,
            muster::fill_posts,
        );
        app.state_component::<Enemy>("enemies")
            .state_component::<Boss>("bosses")
            .state_resource::<bestiary::Roster>("roster")
            .state_resource::<muster::Allowance>("allowance")
            .state_resource::<Summons>("summons")
            .state_resource::<pursuit::FrontLine>("front line")
            .state_resource::<host::Host>("host")
            .init_resource::<host::Columns>()
            .add_message::<Announcement>()
            .add_message::<wounds::Slain>()
            .add_message::<wounds::Wounded>()
            .add_message::<attacks::Mended>()
            .add_systems(Tick, pursue.chain().in_set(Phase::Pursue))
            .add_systems(Tick, wound.chain().in_set(Phase::Wound));
    }
}

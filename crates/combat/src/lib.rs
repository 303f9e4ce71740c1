//! The fight: a bow that fires by itself, arrows that arc, blows that speed turns aside, and the score.
//!
//! Insert the [`Rules`] that [`Rules::load`] reads, and add [`CombatPlugin`] and [`CombatViewPlugin`].

mod arrows;
mod blows;
mod bow;
mod view;

use bevy::prelude::*;
use keshik_core::{
    Falls, Outcome, Phase, StateApp, Tick,
    content::{self, Content, Fault},
};
use serde::{Deserialize, Serialize};
pub use view::CombatViewPlugin;

/// The contents of `combat.toml`.
#[derive(Resource, Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    #[serde(deserialize_with = "content::share")]
    armour: f32,
    #[serde(deserialize_with = "content::positive")]
    respite: f32,
    #[serde(deserialize_with = "content::not_negative")]
    trample: f32,
    bow: bow::BowRules,
}

impl Rules {
    /// Reads the file.
    ///
    /// # Errors
    /// When it is wrong.
    pub fn load(content: &Content) -> Result<Self, Fault> {
        content.source("combat.toml")?.toml()
    }
}

/// What the run has earned.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Tally {
    /// Points.
    pub score: u64,
    /// Enemies felled.
    pub kills: u32,
}

/// Shoots, wounds the hero, and keeps the [`Tally`].
pub struct CombatPlugin;

impl Plugin for CombatPlugin {
    fn build(&self, app: &mut App) {
        app.state_resource::<Tally>("tally")
            .state_resource::<bow::Bow>("bow")
            .state_resource::<arrows::Arrows>("arrows")
            .state_resource::<blows::Guard>("guard")
            .add_message::<arrows::Landed>()
            .add_systems(Tick, (bow::shoot, arrows::fly, blows::trample).chain().in_set(Phase::Attack))
            .add_systems(
                Tick,
                (count, blows::take_blows)
                    .chain()
                    .run_if(resource_equals(Outcome::Running))
                    .in_set(Phase::Tally),
            );
    }
}

fn count(falls: Res<Falls>, mut tally: ResMut<Tally>) {
    for fall in falls.iter() {
        tally.kills += 1;
        tally.score += u64::from(fall.score);
    }
}

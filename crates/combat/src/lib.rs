//! The fight: weapons that reward different riding, the levels that bring them, blows that speed turns
//! aside, loot and the score.
//!
//! Insert the [`Armoury`] that [`Armoury::load`] reads, and add [`CombatPlugin`] and [`CombatViewPlugin`].

mod armoury;
mod blows;
mod feedback;
mod build;
mod loot;
mod missiles;
mod offers;
mod patches;
mod prospectus;
mod tally;
mod view;
mod weapons;

pub use armoury::{Armoury, Rider, Style};
use bevy::prelude::*;
pub use blows::Guard;
use keshik_core::{Choose, RunState, Outcome, Phase, RunStart, StateApp, Tick};
pub use build::{Carried, Build};
pub use loot::Loot;
pub use missiles::Missiles;
pub use offers::{Experience, Offer};
pub use prospectus::OfferText;
pub use tally::Tally;
pub use view::CombatViewPlugin;

/// Wields the [`Build`], wounds the hero, offers levels, and keeps the [`Tally`].
pub struct CombatPlugin;

impl Plugin for CombatPlugin {
    fn build(&self, app: &mut App) {
        let attack = (weapons::wield, missiles::fly, patches::bite, blows::trample).chain();
        let tally =
            (tally::count, loot::scatter, loot::gather, blows::recover, blows::take_blows, offers::level_up)
                .chain();
        app.state_resource::<Tally>("tally")
            .state_resource::<Build>("kit")
            .state_resource::<Experience>("experience")
            .state_resource::<Loot>("loot")
            .state_resource::<Missiles>("missiles")
            .state_resource::<Guard>("guard")
            .state_resource::<patches::Patches>("patches")
            .state_resource::<weapons::Readiness>("readiness")
            .add_message::<feedback::Feedback>()
            .add_systems(RunStart, (build::equip, offers::grant_first_levels).chain().in_set(Phase::Attack))
            .add_systems(Tick, attack.in_set(Phase::Attack))
            .add_systems(Tick, tally.run_if(resource_equals(Outcome::Running)).in_set(Phase::Tally))
            .add_systems(Choose, offers::choose.run_if(resource_equals(RunState::LevelUp)).in_set(Phase::Tally));
    }
}

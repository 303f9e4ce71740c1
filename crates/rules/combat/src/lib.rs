//! The fight: weapons that reward different riding, the levels that bring them, blows that speed turns
//! aside, loot and the score.
//!
//! Insert the [`Armoury`] that [`Armoury::load`] reads, and add [`CombatPlugin`] .
//! A weapon is a [`recipe`] over small parts, and another crate can add a part.

mod armoury;
mod blows;
mod build;
mod chests;
mod combos;
mod drawn_shot;
mod feedback;
mod loot;
mod migration;
mod offer_text;
mod offers;
pub mod recipe;
mod rewards;
mod spoils;
mod tally;
mod wielding;

pub use armoury::{Armoury, Rarity, RiderRules};
use bevy::prelude::*;
pub use blows::{Cause, Guard, PICK_UP, downhill};
pub use build::{Build, Carried};
pub use chests::Chests;
pub use drawn_shot::DrawnShot;
pub use feedback::Feedback;
use keshik_run::{Choose, Hero, Outcome, PerPlayer, Phase, Rewarding, RunStart, SavedState, Tick};
pub use loot::{Loot, Pickup, Prize};
pub use offer_text::OfferText;
pub use offers::{Experience, Offer};
pub use recipe::Missiles;
pub use tally::Tally;

/// Wields each player's [`Build`], wounds the players, offers levels, and keeps the [`Tally`].
pub struct CombatPlugin;

impl Plugin for CombatPlugin {
    fn build(&self, app: &mut App) {
        let attack =
            (build::equip, wielding::wield, drawn_shot::draw_and_loose, wielding::fly, blows::trample)
                .chain();
        let tally = (
            (tally::count, wielding::count_kills, spoils::take_spoils, loot::scatter, loot::gather),
            (blows::recover, blows::take_blows, blows::pick_up, chests::lift_lid, offers::level_up),
        );
        let tally = (tally.0.chain(), tally.1.chain()).chain();
        app.register_required_components::<Hero, PerPlayer<Build>>()
            .register_required_components::<Hero, PerPlayer<Experience>>()
            .register_required_components::<Hero, PerPlayer<Guard>>()
            .register_required_components::<Hero, wielding::Charges>()
            .saved_component::<PerPlayer<Build>>("kit")
            .saved_component::<PerPlayer<Experience>>("experience")
            .saved_component::<PerPlayer<Guard>>("guard")
            .saved_component::<wielding::Charges>("charges")
            .register_required_components::<Hero, DrawnShot>()
            .saved_component::<DrawnShot>("drawn shots")
            .saved_resource::<Tally>("tally")
            .saved_resource::<Loot>("loot")
            .saved_resource::<Chests>("chests")
            .saved_resource::<Missiles>("missiles")
            .migration(1, migration::from_version_1)
            .migration(2, migration::from_version_2)
            .add_message::<feedback::Feedback>()
            .add_systems(RunStart, build::equip.in_set(Phase::Attack))
            .add_systems(Tick, attack.in_set(Phase::Attack))
            .add_systems(Tick, tally.run_if(resource_equals(Outcome::Running)).in_set(Phase::Tally))
            .add_systems(Tick, rewards::hand_out.in_set(Rewarding))
            .add_systems(
                Choose,
                (
                    (offers::choose, chests::claim).chain().in_set(Phase::Tally),
                    rewards::hand_out.in_set(Rewarding),
                ),
            );
    }
}

//! A player's troops: three wings that ride with them, take orders, shoot, charge and fall.
//!
//! Insert the [`WarbandRules`] that [`WarbandRules::load`] reads, and add [`WarbandPlugin`] .

mod band;
mod engagement;
mod fighting;
mod formation;
mod manoeuvre;
mod obeying;
mod planning;
mod recruiting;
mod riding;
mod rival;
mod rules;
mod wing;

pub use band::{Trooper, Warband};
use bevy::prelude::*;
pub use engagement::share_standing;
pub use fighting::Unhorsed;

use keshik_run::{Choose, Escort, Hero, PerPlayer, Phase, Rewarding, RunStart, SavedState, Tick};
pub use manoeuvre::CIRCLING;
pub use planning::{Plan, Planner, SELF, Warning};
pub use recruiting::Strays;
pub use rules::{Troop, WarbandRules};
pub use wing::Wing;

/// Rides and fights each player's [`Warband`].
pub struct WarbandPlugin;

impl Plugin for WarbandPlugin {
    fn build(&self, app: &mut App) {
        let follow = (
            recruiting::muster,
            engagement::encircle,
            rival::look_about,
            obeying::obey,
            manoeuvre::manoeuvre,
            riding::ride,
            fighting::shoot,
            fighting::clash,
            engagement::credit,
            engagement::judge,
            recruiting::hand_over,
        );
        app.register_required_components::<Hero, PerPlayer<Warband>>()
            .register_required_components::<Hero, Escort>()
            .saved_component::<PerPlayer<Warband>>("warband")
            .saved_resource::<Strays>("strays")
            .migration(1, |snapshot| {
                snapshot.write("strays", &Strays::default());
                keshik_run::give_to_first_player::<Warband>(snapshot, "warband")
            })
            .add_message::<fighting::Unhorsed>()
            .add_systems(RunStart, (recruiting::muster, rival::take_command).chain().in_set(Phase::Follow))
            .add_systems(Tick, follow.chain().in_set(Phase::Follow))
            .add_systems(Tick, recruiting::round_up.after(Phase::Tally).before(Phase::Story))
            .add_systems(Tick, recruiting::hand_out.in_set(Rewarding))
            .add_systems(Choose, recruiting::hand_out.in_set(Rewarding));
    }
}

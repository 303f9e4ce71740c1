//! What one side is not shown of the other, in a battle between players.

use bevy::prelude::*;
use keshik_enemies::{Regiment, Regiments};
use keshik_run::{Order, Party, Player};
use keshik_terrain::{Terrain, Wildfire};
use keshik_warband::Wing;

/// What this screen may show. Those who only watch see everything.
#[derive(Resource, Debug, Default)]
pub struct Concealment {
    /// Whether it is on the riders' side, if it is on either.
    allied: Option<bool>,
    unseen: bool,
    riders: [bool; Player::ALL.len()],
}

impl Concealment {
    /// Whether it must not show a regiment.
    pub fn hides(&self, regiments: &Regiments, regiment: &Regiment) -> bool {
        self.allied.is_some_and(|allied| !regiments.shows(regiment, allied))
    }

    /// Whether it must not show a player.
    pub fn hides_rider(&self, player: Player) -> bool {
        self.riders[player.index()]
    }

    /// Whether it must not show one of their wings.
    pub fn hides_wing(&self, player: Player, wing: &Wing) -> bool {
        self.allied == Some(false) && (self.unseen || wing.is_lying_low())
            || wing.order == Order::Follow && self.hides_rider(player)
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Concealment>()
        .add_systems(RunFixedMainLoop, conceal.in_set(RunFixedMainLoopSystems::AfterFixedMainLoop));
}

fn conceal(
    (party, regiments, terrain, fire): (Res<Party>, Res<Regiments>, Res<Terrain>, Res<Wildfire>),
    mut concealment: ResMut<Concealment>,
) {
    let sided = !party.rivals.is_empty() && party.viewers.is_some() && party.local().next().is_some();
    let (allied, unseen) = (sided.then(|| !party.is_rivals_screen()), regiments.are_unseen());

    *concealment = Concealment { allied, unseen, riders: default() };
    for member in party.iter().filter(|_| allied == Some(false)) {
        concealment.riders[member.player.index()] = unseen || regiments.overlook(member, &terrain, &fire);
    }
}

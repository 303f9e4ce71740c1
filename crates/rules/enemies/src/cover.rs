//! Who can be seen.

use bevy::math::DVec2;
use keshik_run::Member;
use keshik_terrain::{Terrain, Wildfire};

use crate::Regiments;

/// A rider in tall grass is seen anyway from this near, or when going faster than this many units a second.
const NEAR: f32 = 300.0;
const GALLOP: f32 = 400.0;

/// Whether tall grass hides a rider from someone of this radius at a place.
pub(crate) fn is_hidden(
    rider: &Member,
    from: DVec2,
    radius: f32,
    terrain: &Terrain,
    fire: &Wildfire,
) -> bool {
    rider.body.offset_to(from).length() > NEAR + radius && is_lying_low(rider, terrain, fire)
}

impl Regiments {
    /// Whether tall grass hides a rider from every enemy regiment.
    pub fn overlook(&self, rider: &Member, terrain: &Terrain, fire: &Wildfire) -> bool {
        let mut enemy = self.iter().filter(|own| !own.allied);
        is_lying_low(rider, terrain, fire)
            && enemy.all(|own| is_hidden(rider, own.place, own.radius(), terrain, fire))
    }
}

/// Whether tall grass hides a rider from those who are not close by.
pub(crate) fn is_lying_low(rider: &Member, terrain: &Terrain, fire: &Wildfire) -> bool {
    (rider.stealthy || rider.body.ground_speed() < GALLOP) && fire.hides(terrain, rider.body.place)
}

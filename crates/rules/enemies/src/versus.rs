//! A battle in which players command both armies.

use bevy::{math::DVec2, prelude::*};
use keshik_run::{Corps, Order};
use keshik_terrain::{Terrain, Wildfire};
use serde::{Deserialize, Serialize};

use crate::{Kind, Part, Regiments, Stance};

/// While they deploy, each side keeps this far from the middle of the field.
const APART: f64 = 700.0;

/// What such a battle has that another has not.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Versus {
    /// How far east the middle of the field is, and 1 if the rival is east of it or else −1.
    pub(crate) middle: f64,
    pub(crate) east: f64,
    /// Whether the rival's side, and the riders', has finished deploying.
    pub ready: [bool; 2],
}

impl Regiments {
    /// The nearest place to this one where the riders' side, or else a rival's, may be. While two players deploy, each
    /// keeps to their own ground.
    pub fn allowed(&self, allied: bool, place: DVec2) -> DVec2 {
        let Some(Versus { middle, east, .. }) = self.versus.filter(|_| self.deploying) else { return place };
        let way = if allied { -east } else { east };
        place.with_x(middle + way * ((place.x - middle) * way).max(APART))
    }
}

/// The division of a rival's regiment, which would otherwise be in this part of the front.
pub(crate) fn division_of(kind: &Kind, in_the_rear: bool, front: Corps) -> Corps {
    match () {
        () if kind.standoff > 0.0 => Corps::Bows,
        () if in_the_rear && kind.rider.is_some() => Corps::Lances,
        () if in_the_rear => Corps::Guards,
        () => front,
    }
}

/// A rival's regiment that was told to wait in tall grass hides once it is there, as a general's ambush does.
pub(crate) fn lie_in_wait((terrain, fire): (Res<Terrain>, Res<Wildfire>), mut regiments: ResMut<Regiments>) {
    if regiments.versus.is_none() {
        return;
    }
    for own in regiments.all.iter_mut().filter(|own| own.stands() && !own.allied && own.part == Part::Line) {
        if let Order::Wait(place) = own.orders
            && matches!(own.stance, Stance::Hold | Stance::Shoot)
            && own.place.distance(place) < 200.0
            && own.calm > 120
            && own.threat.is_none_or(|threat| own.gap(threat) > 700.0)
            && fire.hides(&terrain, own.place)
        {
            (own.part, own.post) = (Part::Ambush, place);
        }
    }
}

//! Things that circle the rider at the recipe's reach, and strike whoever they pass.

use std::f32::consts::TAU;

use bevy::prelude::*;
use keshik_content as content;
use keshik_run::{TICKS_PER_SECOND, Telegraph, ticks};
use serde::Deserialize;

use crate::recipe::{Cast, Delivery, Field, Missile, Origin, Sort};

#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Orbit {
    #[serde(deserialize_with = "content::seconds")]
    seconds: f32,
    /// The seconds that one turn takes.
    #[serde(deserialize_with = "content::seconds")]
    turn: f32,
}

impl Default for Orbit {
    fn default() -> Self {
        Self { seconds: 3.0, turn: 1.0 }
    }
}

fn on_circle(missile: &Missile) -> Vec2 {
    Vec2::from_angle(missile.phase) * Vec2::new(1.0, Telegraph::TILT) * missile.cast.reach
}

impl Delivery for Orbit {
    fn deliver(&self, cast: &Cast, origin: &Origin, field: &mut Field) -> bool {
        for index in 0..cast.count {
            let cast = Cast { pierces: u32::MAX, ..field.prepare(cast, origin.ahead, origin) };
            let mut missile = Missile::at(cast, field.owner(&cast).place, ticks(self.seconds));
            (missile.phase, missile.width) = (f32::from(index) / f32::from(cast.count) * TAU, 30.0);
            missile.body.place += on_circle(&missile).as_dvec2();
            field.launch(missile);
        }
        true
    }

    fn fly(&self, missile: &mut Missile, field: &mut Field) -> bool {
        missile.phase = (missile.phase + TAU / (self.turn * TICKS_PER_SECOND)) % TAU;
        missile.body.velocity = missile.body.offset_to(field.owner(&missile.cast).place) + on_circle(missile);
        missile.body.coast();
        missile.strike_passed(field);
        missile.lasts()
    }

    fn sort(&self) -> Sort {
        Sort::Placed
    }
}

//! The weapons that reach no further than the horse's own track.

use bevy::prelude::*;
use keshik_core::Telegraph;

use super::Swing;
use crate::{Style, feedback::Feedback, patches::Patch};

/// The lance is couched only above this share of a gallop.
const COUCHED: f32 = 0.45;
/// Half the width that it sweeps, over its length.
const SWEEP: f32 = 0.24;

impl Swing<'_, '_> {
    /// Hits those straight ahead, the harder the faster the horse, and throws them aside.
    pub(super) fn lance(&mut self) -> bool {
        let (reach, mut left) = (self.numbers.reach, self.numbers.count);
        if self.gallop < COUCHED {
            return false;
        }
        self.crowd.touching(self.body.place, reach, |offset, foe| {
            let aside = self.ahead.perp_dot(offset);
            if left > 0 && offset.dot(self.ahead) > 0.0 && aside.abs() < reach * SWEEP + foe.radius {
                left -= 1;
                let shove = self.ahead * 6.0 + self.ahead.perp() * 12f32.copysign(aside);
                self.hits.strike(foe, self.by, self.numbers.damage * self.gallop * self.gallop, shove).keen =
                    self.gallop > 0.95;
            }
        });
        if left < self.numbers.count {
            self.feedback_out.write(Feedback::Thrust { way: self.ahead * reach });
        }
        left < self.numbers.count
    }

    /// Cuts half a circle on the flank where an enemy is, and with a second cut on the other flank too.
    pub(super) fn sabre(&mut self) -> bool {
        let reach = self.numbers.reach;
        let Some((nearest, _)) = self.crowd.nearest(self.body.place, reach, |_, _| true) else {
            return false;
        };
        let mut flank = self.ahead.perp() * 1f32.copysign(self.ahead.perp_dot(nearest));
        for _ in 0..self.numbers.count {
            self.crowd.touching(self.body.place, reach, |offset, foe| {
                if offset.dot(flank) >= 0.0 {
                    let damage = self.numbers.damage * (0.5 + self.gallop / 2.0);
                    self.hits.strike(foe, self.by, damage, flank * 7.0);
                }
            });
            self.feedback_out.write(Feedback::Slash { way: flank * reach });
            flank = -flank;
        }
        true
    }

    /// Drops a loop on the inside of the wheel, and drags those in it together.
    pub(super) fn lasso(&mut self) -> bool {
        let (reach, before) = (self.numbers.reach, self.hits.len());
        let inside = self.ahead.perp() * 1f32.copysign(self.wheel);
        for index in 0..self.numbers.count {
            let way = Vec2::from_angle(f32::from(index) * 2.1).rotate(inside) * Vec2::new(1.0, Telegraph::TILT);
            let (place, before) = (self.body.place + (way * (reach + 30.0)).as_dvec2(), self.hits.len());
            self.crowd.touching(place, reach, |offset, foe| {
                if offset.y.abs() < reach * Telegraph::TILT + foe.radius {
                    self.hits.strike(foe, self.by, self.numbers.damage, offset * (-9.0 / reach)).keen =
                        self.gallop > 0.8;
                }
            });
            if self.hits.len() > before {
                self.feedback_out.write(Feedback::Loop { place, radius: reach });
            }
        }
        self.hits.len() > before
    }

    /// Strews the track behind the horse.
    pub(super) fn caltrops(&mut self) -> bool {
        for index in 0..self.numbers.count {
            let aside =
                (f32::from(index) - f32::from(self.numbers.count - 1) / 2.0) * self.numbers.reach * 1.5;
            let offset = self.ahead.perp() * aside - self.ahead * 50.0 + self.dice.square() * 30.0;
            let place = self.body.place + offset.as_dvec2();
            self.patches.add(Patch::new(
                Style::Caltrops,
                self.by,
                self.numbers.damage,
                place,
                self.numbers.reach,
            ));
        }
        true
    }
}

//! The weapons that fly.

use bevy::prelude::*;
use keshik_core::{Foe, Stat};

use super::Swing;
use crate::{
    Style,
    missiles::{ARROW_SPEED, Missile, lead},
};

/// Radians between the arrows of a volley.
const FAN: f32 = 0.085;
/// How far fire arrows, falcons and whistling arrows go, and how fast in units a tick.
const FIRE: (f32, f32) = (520.0, 13.0);
const FALCON: (f32, f32) = (760.0, 22.0);
const WHISTLE: (f32, f32) = (1050.0, 27.0);

/// How much of the bonus a shot earns: all of it within 45° of the tail at a gallop, none to the side.
fn over_the_tail(shot: Vec2, ahead: Vec2, gallop: f32) -> f32 {
    (-shot.dot(ahead) * std::f32::consts::SQRT_2).clamp(0.0, 1.0) * (gallop / 0.8).min(1.0)
}

/// 0, 1, −1, 2, −2 and so on.
fn outward(index: u8) -> f32 {
    f32::from(index.div_ceil(2)) * if index.is_multiple_of(2) { -1.0 } else { 1.0 }
}

impl Swing<'_, '_> {
    /// Where the player points, or else the way to a boss, or else to the nearest enemy.
    pub(super) fn mark(&self) -> Option<Vec2> {
        let nearest =
            |reach: f32, boss: bool| self.crowd.nearest(self.body.place, reach, |_, foe| foe.boss || !boss);
        self.aim.map(|way| way * self.numbers.reach).or_else(|| {
            let (offset, foe) =
                nearest(self.numbers.reach, true).or_else(|| nearest(self.numbers.reach, false))?;
            Some(lead(offset, foe.velocity, ARROW_SPEED))
        })
    }

    fn launch(&mut self, style: Style, way: Vec2, speed: f32) -> &mut Missile {
        self.missiles.0.push_mut(Missile::new(
            style,
            self.by,
            self.numbers.damage,
            self.body.place,
            way,
            speed,
        ))
    }

    /// The enemy within `range` that `worth` puts highest.
    fn best(&mut self, range: f32, worth: impl Fn(Vec2, &Foe, f32) -> f32) -> Option<(Vec2, Foe)> {
        let mut best = (f32::MIN, None);
        self.crowd.visit(self.body.place, range, |offset, _, foe| {
            let worth = worth(offset, foe, self.dice.unit());
            if worth > best.0 {
                best = (worth, Some((offset, *foe)));
            }
        });
        best.1
    }

    pub(super) fn bow(&mut self) -> bool {
        let Some(mark) = self.mark() else { return false };
        let (pierces, bounces) = (self.boosts.count(Stat::Piercing), self.boosts.count(Stat::Ricochet));
        for index in 0..self.numbers.count {
            let way = Vec2::from_angle(outward(index) * FAN).rotate(mark.normalize_or(self.ahead));
            let bonus = over_the_tail(way, self.ahead, self.gallop);
            let (factor, distance) =
                (1f32.lerp(self.over_the_tail, bonus), mark.length() + 160.0 + pierces as f32 * 90.0);
            let arrow = self.launch(Style::Bow, way * distance, ARROW_SPEED);
            (arrow.damage, arrow.keen) = (arrow.damage * factor, bonus > 0.6);
            (arrow.pierces, arrow.bounces) = (pierces, bounces);
        }
        true
    }

    /// Lands between the hero and an enemy, so that those who follow run through it.
    pub(super) fn fire(&mut self) -> bool {
        (0..self.numbers.count).fold(false, |struck, _| {
            let Some((offset, foe)) = self.best(FIRE.0, |_, foe, luck| luck + f32::from(foe.boss) * 0.02)
            else {
                return struck;
            };
            let way =
                self.aim.map_or(lead(offset, foe.velocity, FIRE.1) * 0.9, |aim| aim * 330.0 + offset * 0.25);
            self.launch(Style::Fire, way, FIRE.1).width = self.numbers.reach;
            true
        })
    }

    /// Stoops on the largest enemies, and the further it flies the harder it strikes.
    pub(super) fn falcon(&mut self) -> bool {
        (0..self.numbers.count).fold(false, |struck, _| {
            let worth =
                |offset: Vec2, foe: &Foe, luck: f32| foe.radius * 14.0 + offset.length() * 0.4 + luck * 900.0;
            let Some((offset, foe)) = self.best(FALCON.0, worth) else { return struck };
            let (far, width) = (offset.length() / FALCON.0, self.numbers.reach);
            let falcon = self.launch(Style::Falcon, lead(offset, foe.velocity, FALCON.1), FALCON.1);
            (falcon.damage, falcon.keen, falcon.width) = (falcon.damage * (1.0 + far), far > 0.8, width);
            true
        })
    }

    /// Goes where the horse points, through everything.
    pub(super) fn whistle(&mut self) -> bool {
        let ahead = self.ahead;
        if self
            .crowd
            .nearest(self.body.place, WHISTLE.0 * 0.7, |offset, _| offset.dot(ahead) > offset.length() * 0.9)
            .is_none()
        {
            return false;
        }
        for index in 0..self.numbers.count {
            let (way, width) =
                (Vec2::from_angle(outward(index) * FAN * 2.0).rotate(ahead), self.numbers.reach);
            let arrow = self.launch(Style::Whistle, way * WHISTLE.0, WHISTLE.1);
            (arrow.width, arrow.pierces) = (width, u32::MAX);
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_shot_behind_from_a_moving_horse_earns_the_bonus() {
        let bonus = |shot, gallop| over_the_tail(shot, Vec2::X, gallop);
        assert_eq!(
            [bonus(Vec2::NEG_X, 1.0), bonus(Vec2::NEG_X, 0.4), bonus(Vec2::NEG_X, 0.0)],
            [1.0, 0.5, 0.0]
        );
        assert_eq!([bonus(Vec2::X, 1.0), bonus(Vec2::Y, 1.0)], [0.0, 0.0]);
    }
}

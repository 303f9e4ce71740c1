//! What a recipe goes for.

use bevy::prelude::*;
use keshik_content as content;
use keshik_run::{Foe, Telegraph};
use serde::Deserialize;

use super::{Cast, Field, Mark, Origin, Parts, Targeting};

pub(super) fn add(parts: Parts) -> Parts {
    parts
        .with_aim::<Here>("here")
        .with_aim::<Nearest>("nearest")
        .with_aim::<Random>("random")
        .with_aim::<Largest>("largest")
        .with_aim::<Banner>("banner")
        .with_aim::<Pursuer>("pursuer")
        .with_aim::<Ahead>("ahead")
        .with_aim::<Flank>("flank")
        .with_aim::<Inside>("inside")
        .with_aim::<Behind>("behind")
}

/// How far to look, where that is not the recipe's reach.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Search {
    #[serde(default, deserialize_with = "content::distance_or_none")]
    range: f32,
}

impl Search {
    fn range(&self, cast: &Cast) -> f32 {
        if self.range > 0.0 { self.range } else { cast.reach }
    }

    /// The enemy that `worth` puts highest. It is given a throw of the dice.
    fn best(
        &self,
        cast: &Cast,
        origin: &Origin,
        field: &mut Field,
        worth: impl Fn(Vec2, &Foe, f32) -> f32,
    ) -> Option<Mark> {
        let mut best = (f32::MIN, None);
        field.crowd.visit(origin.body.place, self.range(cast), |offset, _, foe| {
            let worth = worth(offset, foe, field.dice.unit());
            if worth > best.0 && foe.id != origin.spared && !foe.fleeing {
                best = (worth, Some(Mark { offset, velocity: foe.velocity }));
            }
        });
        best.1
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Here {}

impl Targeting for Here {
    fn mark(&self, _: &Cast, _: &Origin, _: u8, _: &mut Field) -> Option<Mark> {
        Some(Mark::still(Vec2::ZERO))
    }
}

/// Where the player points, or else a boss or a quarry, or else the nearest enemy who is not running away.
#[derive(Debug, Deserialize)]
struct Nearest(Search);

impl Targeting for Nearest {
    fn mark(&self, cast: &Cast, origin: &Origin, _: u8, field: &mut Field) -> Option<Mark> {
        let range = self.0.range(cast);
        let nearest = |wanted: fn(&Foe) -> bool| {
            field.crowd.nearest(origin.body.place, range, |_, foe| wanted(foe) && foe.id != origin.spared)
        };
        origin.pointed.map(|way| Mark::still(way * range)).or_else(|| {
            let (offset, foe) =
                nearest(|foe| foe.boss || foe.quarry).or_else(|| nearest(|foe| !foe.fleeing))?;
            Some(Mark { offset, velocity: foe.velocity })
        })
    }
}

/// Any enemy, and another for each shot. Pointing draws the shots that way.
#[derive(Debug, Deserialize)]
struct Random(Search);

impl Targeting for Random {
    fn mark(&self, cast: &Cast, origin: &Origin, _: u8, field: &mut Field) -> Option<Mark> {
        let mark = self.0.best(cast, origin, field, |_, foe, luck| luck + f32::from(foe.boss) * 0.02)?;
        let pointed = |way: Vec2| Mark::still(way * self.0.range(cast) * 0.7 + mark.offset * 0.28);
        Some(origin.pointed.map_or(mark, pointed))
    }
}

/// Mostly the large and the far.
#[derive(Debug, Deserialize)]
struct Largest(Search);

impl Targeting for Largest {
    fn mark(&self, cast: &Cast, origin: &Origin, _: u8, field: &mut Field) -> Option<Mark> {
        self.0.best(cast, origin, field, |offset, foe, luck| {
            foe.radius * 14.0 + offset.length() * 0.4 + luck * 900.0
        })
    }
}

/// A captain or a boss, or else anyone.
#[derive(Debug, Deserialize)]
struct Banner(Search);

impl Targeting for Banner {
    fn mark(&self, cast: &Cast, origin: &Origin, _: u8, field: &mut Field) -> Option<Mark> {
        self.0
            .best(cast, origin, field, |_, foe, luck| luck + f32::from(foe.captain || foe.boss || foe.quarry))
    }
}

/// The nearest who is behind the horse.
#[derive(Debug, Deserialize)]
struct Pursuer(Search);

impl Targeting for Pursuer {
    fn mark(&self, cast: &Cast, origin: &Origin, _: u8, field: &mut Field) -> Option<Mark> {
        let behind = |offset: Vec2, foe: &Foe| {
            offset.dot(origin.ahead) < 0.0 && foe.id != origin.spared && !foe.fleeing
        };
        let (offset, foe) = field.crowd.nearest(origin.body.place, self.0.range(cast), behind)?;
        Some(Mark { offset, velocity: foe.velocity })
    }
}

/// The way that the horse points. With a `range`, only while an enemy is that near and in line.
#[derive(Debug, Deserialize)]
struct Ahead(Search);

impl Targeting for Ahead {
    fn mark(&self, cast: &Cast, origin: &Origin, _: u8, field: &mut Field) -> Option<Mark> {
        let in_line = |offset: Vec2, _: &Foe| offset.dot(origin.ahead) > offset.length() * 0.9;
        (self.0.range == 0.0 || field.crowd.nearest(origin.body.place, self.0.range, in_line).is_some())
            .then(|| Mark::still(origin.ahead * self.0.range(cast)))
    }
}

/// The side that the nearest enemy is on, and then each side in turn.
#[derive(Debug, Deserialize)]
struct Flank(Search);

impl Targeting for Flank {
    fn mark(&self, cast: &Cast, origin: &Origin, index: u8, field: &mut Field) -> Option<Mark> {
        let (nearest, _) = field.crowd.nearest(origin.body.place, self.0.range(cast), |_, _| true)?;
        let side = origin.ahead.perp_dot(nearest) * if index.is_multiple_of(2) { 1.0 } else { -1.0 };
        Some(Mark::still(origin.ahead.perp() * self.0.range(cast).copysign(side)))
    }
}

/// The inside of the horse's turn, and then round the horse.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Inside {}

impl Targeting for Inside {
    fn mark(&self, cast: &Cast, origin: &Origin, index: u8, _: &mut Field) -> Option<Mark> {
        let inside = origin.ahead.perp() * 1f32.copysign(origin.wheel);
        let way = Vec2::from_angle(f32::from(index) * 2.1).rotate(inside) * Vec2::new(1.0, Telegraph::TILT);
        Some(Mark::still(way * (cast.reach + 30.0)))
    }
}

/// Side by side across the track behind the horse.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Behind {}

impl Targeting for Behind {
    fn mark(&self, cast: &Cast, origin: &Origin, index: u8, field: &mut Field) -> Option<Mark> {
        let aside = (f32::from(index) - (f32::from(cast.count) - 1.0) / 2.0) * cast.reach * 1.5;
        Some(Mark::still(origin.ahead.perp() * aside - origin.ahead * 50.0 + field.dice.square() * 30.0))
    }
}

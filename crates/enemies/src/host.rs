//! How a horde of many thousands is drawn up: in columns, each wheeling on a circle of its own.
//!
//! Every enemy has a numbered post, and where a post is follows from the seed and the time alone. An enemy
//! rides for its post unless it is near enough to press the hero. So the columns cross, part and close up
//! again, and nothing but a number is stored.

use std::f32::consts::TAU;

use bevy::{math::DVec2, prelude::*};
use keshik_core::{Circumstances, Party, RunConfig, SeededRng, TICKS_PER_SECOND};
use serde::{Deserialize, Serialize};

use crate::{Bestiary, waves::Pressure};

/// The share of its top speed that a column marches at, which leaves stragglers enough to catch up.
const PACE: f32 = 0.5;
/// The distance between neighbours in a column, in radii.
const SPACING: f32 = 3.3;
/// Units a tick at which the whole host moves after a hero who has left its middle.
const FOLLOWING: f32 = 1.0;

/// The middle of the field, and the posts that have no one in them.
#[derive(Resource, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Host {
    middle: DVec2,
    pub(crate) vacant: Vec<u32>,
    pub(crate) mustered: u32,
}

#[derive(Clone, Copy, Debug)]
struct Column {
    kind: u16,
    centre: Vec2,
    radius: f32,
    spacing: f32,
    /// Where its head was at the start, in radians.
    start: f32,
    /// Units a tick; negative is anticlockwise.
    pace: f32,
}

/// The columns. They follow from the config, so they are never saved.
#[derive(Resource, Debug, Default)]
pub(crate) struct Columns {
    columns: Vec<Column>,
    files: u32,
    strength: u32,
    tilt: Vec2,
}

impl Columns {
    fn draw_up(config: &RunConfig, rng: &SeededRng, bestiary: &Bestiary, now: &Circumstances) -> Self {
        let (count, field) = (config.mode.horde().unwrap_or(0), config.mode.field());
        let files = ((count as f32).sqrt().sqrt() / 1.6).max(2.0) as u32;
        let strength = files * files * 7;
        let weights = bestiary.kinds.iter().map(|kind| kind.share.value(now) * f32::from(kind.troop.get()));
        let column = |number: u32| {
            let mut dice = rng.fixed("columns").keyed(number.into());
            let kind = dice.weighted(weights.clone()).unwrap_or(0) as u16;
            let (spacing, radius) = (bestiary.kind(kind).radius * SPACING, field.x * dice.within(0.22..0.6));
            let speed = bestiary.kind(kind).top_speed.value(now) / TICKS_PER_SECOND;
            Column {
                kind,
                centre: dice.direction() * dice.unit().sqrt() * (field.x - radius * 0.8),
                radius: radius.max(spacing * files as f32 * 2.0),
                spacing,
                start: dice.unit() * TAU,
                pace: speed * PACE * if dice.unit() < 0.5 { 1.0 } else { -1.0 },
            }
        };
        Self {
            columns: (0..count.div_ceil(strength)).map(column).collect(),
            files,
            strength,
            tilt: field / field.x,
        }
    }

    /// The kind that fills a post, and where the post is at this tick.
    pub(crate) fn post(&self, host: &Host, post: u32, tick: u32) -> Option<(u16, DVec2)> {
        let column = self.columns.get(post.checked_div(self.strength)? as usize)?;
        let (rank, file) = (post % self.strength / self.files, post % self.files);
        let marched = f64::from(tick) * f64::from(column.pace)
            - f64::from((rank as f32 * column.spacing).copysign(column.pace));
        let angle = column.start + (marched / f64::from(column.radius) % std::f64::consts::TAU) as f32;
        let radius = column.radius + (file as f32 - self.files as f32 / 2.0) * column.spacing;
        Some((
            column.kind,
            host.middle + ((column.centre + Vec2::from_angle(angle) * radius) * self.tilt).as_dvec2(),
        ))
    }
}

pub(crate) fn manoeuvre(
    party: Res<Party>,
    pressure: Pressure,
    rng: Res<SeededRng>,
    mut host: ResMut<Host>,
    mut columns: ResMut<Columns>,
) {
    if pressure.config.is_changed() || pressure.bestiary.is_changed() {
        *columns = Columns::draw_up(&pressure.config, &rng, &pressure.bestiary, &pressure.now());
    }
    let field = pressure.config.mode.field();
    let to_hero = (party.centre().place - host.middle).as_vec2();
    if field.x > 0.0 && (to_hero / field).length() > 0.4 {
        // A hero who rides right off the field takes it along.
        let step = FOLLOWING.max(to_hero.length() - field.x.max(1500.0) * 1.2);
        host.middle += (to_hero.normalize_or_zero() * step).as_dvec2();
    }
}

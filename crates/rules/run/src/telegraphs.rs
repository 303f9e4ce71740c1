//! Whatever hurts from afar. Each is announced on the ground before it strikes.

use bevy::{math::DVec2, prelude::*};
use serde::{Deserialize, Serialize};

/// A telegraph that lasts strikes again once in this many ticks.
const PULSE: u32 = 24;

/// What a [`Telegraph`] is, for the eye and the ear.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "each is its name")]
pub enum HazardKind {
    #[default]
    Stomp,
    Arrow,
    Axe,
    Fire,
    Lightning,
    Whirlwind,
    /// It does no harm, but a horse on it cannot turn or stop.
    Ice,
    /// It holds a horse back, unless it is spurred.
    Net,
    /// A stone from an engine.
    Stone,
}

/// A patch of ground that is about to be struck. It is an ellipse, since the ground is seen at a tilt.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Telegraph {
    /// What it is.
    #[serde(rename = "menace")]
    pub kind: HazardKind,
    /// Its middle.
    pub place: DVec2,
    /// The way from there back to whoever sent it.
    pub from: Vec2,
    /// Half its width.
    pub radius: f32,
    /// The damage of each strike.
    pub harm: f32,
    /// The age, in ticks, at which it strikes.
    pub fuse: u32,
    /// The ticks for which it then goes on striking.
    pub lasts: u32,
    /// Units a tick that it moves while it does.
    pub drift: Vec2,
    /// Whether it hurts enemies too.
    pub blind: bool,
    /// Ticks since it was announced.
    pub age: u32,
}

impl Telegraph {
    /// Its height over its width.
    pub const TILT: f32 = 0.6;

    /// Whether it strikes on this tick.
    pub fn strikes(&self) -> bool {
        self.age.checked_sub(self.fuse).is_some_and(|since| since.is_multiple_of(PULSE))
    }

    /// Whether a place lies in it.
    pub fn covers(&self, place: DVec2) -> bool {
        ((place - self.place).as_vec2() / Vec2::new(1.0, Self::TILT)).length_squared()
            < self.radius * self.radius
    }
}

/// Every [`Telegraph`]. Any crate may add one.
#[derive(Resource, Clone, Debug, Default, Deref, DerefMut, Serialize, Deserialize)]
pub struct Telegraphs(Vec<Telegraph>);

impl Telegraphs {
    /// The worst harm that strikes a place on this tick.
    pub fn harm_at(&self, place: DVec2) -> f32 {
        let striking = self.iter().filter(|telegraph| telegraph.strikes() && telegraph.covers(place));
        striking.fold(0.0, |worst, telegraph| telegraph.harm.max(worst))
    }

    pub(crate) fn age(&mut self) {
        self.retain_mut(|telegraph| {
            if telegraph.age >= telegraph.fuse {
                telegraph.place += telegraph.drift.as_dvec2();
            }
            telegraph.age += 1;
            telegraph.age <= telegraph.fuse.saturating_add(telegraph.lasts)
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_peril_is_harmless_until_its_fuse_ends_and_then_pulses_while_it_lasts() {
        let mut telegraphs =
            Telegraphs(vec![Telegraph { radius: 100.0, harm: 9.0, fuse: 30, lasts: 50, ..default() }]);
        let mut struck = Vec::new();
        for tick in 0..200 {
            assert_eq!(telegraphs.harm_at(DVec2::new(0.0, 61.0)), 0.0);
            struck.extend((telegraphs.harm_at(DVec2::new(99.0, 0.0)) == 9.0).then_some(tick));
            telegraphs.age();
        }
        assert_eq!((struck, telegraphs.len()), (vec![30, 54, 78], 0));
    }
}

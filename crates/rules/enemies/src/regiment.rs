//! A body of men under one banner, with the order and the morale that hold them together.

use bevy::{math::DVec2, prelude::*};
use keshik_run::{Corps, HashRng, Id, Order, Tactic};
use serde::{Deserialize, Serialize};

use crate::{Formation, Part, Shape};

/// Below this much order, shields and pikes fail.
const FIRM: f32 = 0.45;
/// The morale that it costs to lose every man, from the front and in good order.
const LOSS: f32 = 1.8;

/// What a regiment is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stance {
    /// Standing at its post, or in reserve.
    #[default]
    Hold,
    /// Going to its post.
    March,
    /// Closing, front first.
    Advance,
    /// Standing to take a charge.
    Brace,
    /// Going round, while another pins.
    Flank,
    /// Running after one who flees, and losing its order.
    Chase,
    /// Standing to get its order back.
    Reform,
    /// Keeping its distance, behind friends if it has any.
    Shoot,
    /// Running away.
    Rout,
    /// Running away in good order, with its flag up.
    Feign,
}

/// Why a regiment is on the field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Duty {
    /// It hunts the players, and is gone once they have left it far behind.
    #[default]
    Patrol,
    /// It is part of the objective. It goes to its post, and can be lured only so far from there.
    Garrison,
    /// It keeps a find, in the same way.
    Guard,
    /// It is part of the objective, and hunts the players.
    Assault,
    /// It is one of a horde: it marches about the field, is kept at full strength, and rallies.
    Host,
    /// It is part of a battle line.
    Battle,
}

/// One regiment. Its men are entities, and know it by its number.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Regiment {
    pub(crate) kind: u16,
    /// Whether it is on the players' side.
    pub allied: bool,
    /// Why it is there.
    pub duty: Duty,
    /// What it is doing.
    pub stance: Stance,
    /// How it stands now.
    pub shape: Shape,
    /// The formation that it fights in.
    pub(crate) formation: Formation,
    /// Its middle.
    pub place: DVec2,
    /// Units a tick.
    pub velocity: Vec2,
    /// Of length 1.
    pub facing: Vec2,
    pub(crate) post: DVec2,
    /// Where its commander has told it to go.
    pub(crate) goal: DVec2,
    /// Where it last saw whoever it is fighting, and their regiment's number if they are one.
    pub(crate) threat: Option<DVec2>,
    pub(crate) opponent: u16,
    /// Where it last waded, for its stragglers to make for.
    pub(crate) ford: DVec2,
    /// A push away from the friends that it is walking into.
    pub(crate) elbow: Vec2,
    /// The men that it began with.
    pub strength: u16,
    /// The men that it has.
    pub men: u16,
    pub(crate) slots: u16,
    pub(crate) drummers: u16,
    /// Whether its banner stands.
    pub banner: bool,
    /// Whether it can raise a fallen banner again, and whether it can rally from a rout.
    pub(crate) ensign: bool,
    pub(crate) rallies: bool,
    /// Whether an opposing regiment is near enough for their men to touch.
    pub(crate) engaged: bool,
    /// From 1, in ranks, to 0, a mob.
    pub order: f32,
    /// From 1 to 0, at which it routs.
    pub morale: f32,
    pub(crate) resolve: f32,
    /// Ticks since it was last struck.
    pub(crate) calm: u16,
    /// Ticks since it last changed its stance.
    pub since: u16,
    /// What its general or its player has told it.
    #[serde(default)]
    pub orders: Order,
    /// What it is for, in an enemy army.
    #[serde(default)]
    pub part: Part,
    /// Its division, if players command it.
    #[serde(default)]
    pub division: Option<Corps>,
    /// The latest tactic that struck it, and at which tick.
    #[serde(default)]
    pub blow: Option<(Tactic, u32)>,
    /// Whether the threat that it faces is a wing.
    #[serde(default)]
    pub(crate) after_wing: bool,
    /// Whether its army has lost, so that it breaks within seconds.
    #[serde(default)]
    pub(crate) doomed: bool,
    /// Whether it has been seen to waver in a melee, and has not steadied since.
    #[serde(default)]
    pub(crate) wavered: bool,
    /// Whether its men are veterans.
    #[serde(default)]
    pub veteran: bool,
}

impl Regiment {
    /// Its middle.
    pub fn place(&self) -> DVec2 {
        self.place
    }

    /// The way that its front faces, of length 1.
    pub fn facing(&self) -> Vec2 {
        self.facing
    }

    /// The distance from its middle to its corners.
    pub fn radius(&self) -> f32 {
        self.shape.half().length()
    }

    /// What it is doing.
    pub fn stance(&self) -> Stance {
        self.stance
    }

    /// The shape that it is in now.
    pub fn formation(&self) -> Formation {
        self.shape.formation
    }

    /// Why it is there.
    pub fn duty(&self) -> Duty {
        self.duty
    }

    /// Whether it is on the players' side.
    pub fn is_allied(&self) -> bool {
        self.allied
    }

    /// How many of it are left.
    pub fn men(&self) -> u32 {
        self.men.into()
    }

    /// From 1, in ranks, to 0, a mob.
    pub fn order(&self) -> f32 {
        self.order
    }

    /// From 1 to 0, at which it routs.
    pub fn morale(&self) -> f32 {
        self.morale
    }

    /// Whether it is on the field and has not broken.
    pub fn stands(&self) -> bool {
        self.men > 0 && self.stance != Stance::Rout
    }

    /// Whether it can come back from a rout.
    pub fn may_rally(&self) -> bool {
        self.duty == Duty::Host || self.rallies && !self.doomed
    }

    /// The index of its men's kind.
    pub fn kind(&self) -> u16 {
        self.kind
    }

    /// The tactic that has struck it within the ten seconds before this tick.
    pub fn cause(&self, now: u32) -> Option<Tactic> {
        self.blow.filter(|(_, tick)| now.saturating_sub(*tick) <= 600).map(|(tactic, _)| tactic)
    }

    /// Whether it stands against the players, and they can see it.
    pub fn is_target(&self) -> bool {
        self.opposes(true)
    }

    /// Whether it stands against the players' side or else against a rival's, and is not hidden.
    pub fn opposes(&self, allied: bool) -> bool {
        self.stands() && self.allied != allied && self.part != Part::Ambush
    }

    /// Whether it is one of a general's.
    pub fn is_in_army(&self) -> bool {
        !self.allied && matches!(self.duty, Duty::Garrison | Duty::Assault | Duty::Battle)
    }

    /// The distance from a place to its nearest edge, or 0 within it.
    pub fn gap(&self, place: DVec2) -> f32 {
        let from = (place - self.place).as_vec2();
        (Vec2::new(from.dot(self.facing), from.perp_dot(self.facing)).abs() - self.shape.half())
            .max(Vec2::ZERO)
            .length()
    }

    /// The distance from a place to its foremost men, who in a chase run ahead of their ranks.
    pub fn gap_to_men(&self, place: DVec2) -> f32 {
        (self.gap(place) - self.straying().x / 2.0).max(0.0)
    }

    /// The depth and the width over which its men stray from their slots.
    #[inline(always)]
    fn straying(&self) -> Vec2 {
        Vec2::new(if self.stance == Stance::Chase { 800.0 } else { 210.0 }, 190.0)
            * (0.95 - self.order).max(0.0)
    }

    /// What a charge that travels this way has in its favour.
    pub fn opening(&self, way: Vec2) -> Tactic {
        match self.exposure(way) {
            2.0.. => Tactic::Rear,
            1.5.. => Tactic::Flank,
            _ if !self.is_firm() => Tactic::Disorder,
            _ => Tactic::Charge,
        }
    }

    /// Whether its shields and pikes hold.
    #[inline]
    pub fn is_firm(&self) -> bool {
        self.order > FIRM && self.stance != Stance::Rout
    }

    /// Whether it is trading blows with another regiment.
    pub(crate) fn is_in_melee(&self) -> bool {
        self.engaged && self.calm < 40 && self.opponent != 0 && self.stance != Stance::Feign
    }

    /// Whether its slots are in ranks, and clear of every other regiment's.
    #[inline]
    pub(crate) fn has_room(&self) -> bool {
        self.order >= 0.9 && self.elbow == Vec2::ZERO && !self.engaged
    }

    /// Where a man should be. The less its order, the further he strays, and in a chase the further he lags.
    #[inline(always)]
    pub fn place_of(&self, slot: u16, id: Id) -> DVec2 {
        let mut offset = self.shape.offset(slot);
        if self.order < 0.95 {
            offset += HashRng::default().keyed(id.0.into()).square() * self.straying();
        }
        self.place + self.facing.rotate(offset).as_dvec2()
    }

    /// What a blow that travels this way multiplies its cost in morale by: 1 in front, more on the flank and rear.
    pub(crate) fn exposure(&self, direction: Vec2) -> f32 {
        match direction.normalize_or_zero().dot(self.facing) {
            _ if self.shape.formation == Formation::Square || direction == Vec2::ZERO => 1.0,
            ..-0.45 => 1.0,
            ..0.45 => 1.8,
            _ => 2.6,
        }
    }

    /// Whether a blow that travels this way strikes its rear.
    pub(crate) fn is_rear(&self, direction: Vec2) -> bool {
        self.exposure(direction) > 2.0
    }

    /// Takes a blow that is worth this many men, in fear and in disorder.
    pub(crate) fn suffer(&mut self, direction: Vec2, fear: f32, disorder: f32) {
        let share = self.exposure(direction) / f32::from(self.strength.max(1));
        self.morale -= fear * share * LOSS * (1.7 - 0.7 * self.order) / self.resolve;
        (self.order, self.calm) = ((self.order - disorder * share).max(0.0), 0);
    }

    pub(crate) fn take(&mut self, stance: Stance) {
        if self.stance != stance {
            (self.stance, self.since) = (stance, 0);
        }
    }
}

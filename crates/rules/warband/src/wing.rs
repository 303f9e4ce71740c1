//! A wing: the troops of one kind, under one banner.

use bevy::math::DVec2;
use keshik_run::{Body, Order};
use serde::{Deserialize, Serialize};

/// The ticks for which a wing rests after an attack.
pub(crate) const REST: u16 = 240;
/// Below this much morale a wing comes back, and it will not attack again until it has this much.
pub(crate) const SHAKEN: [f32; 2] = [0.3, 0.55];

/// What a wing is doing, and how it is holding up.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Wing {
    /// What it has been told.
    pub order: Order,
    /// Its banner, on which it forms.
    pub standard: Body,
    /// Whether it waits in cover, or is charging out of it.
    pub hidden: bool,
    /// The way that it faces over the ground, in radians.
    pub(crate) heading: f32,
    /// Ticks since the order, and since it came within reach of its target.
    pub(crate) since: u16,
    pub(crate) engaged: u16,
    /// Where a charge that has landed carries through to, a volley falls, or a feigned flight leads.
    pub(crate) spot: Option<DVec2>,
    /// Whether it was sent over water knowingly.
    pub(crate) swims: bool,
    pub(crate) rest: u16,
    /// The morale that it has lost.
    pub(crate) shock: f32,
    /// The attack that it will make once it has rested.
    #[serde(default)]
    pub(crate) pending: Option<Order>,
    /// The regiment that it last attacked.
    #[serde(default)]
    pub(crate) struck: Option<keshik_run::Target>,
}

impl Wing {
    /// From 1 to 0.
    pub fn morale(&self) -> f32 {
        1.0 - self.shock
    }

    /// From 0 to 1, at which it can attack.
    pub fn readiness(&self) -> f32 {
        (1.0 - f32::from(self.rest) / f32::from(REST)).min(self.morale() / SHAKEN[1]).clamp(0.0, 1.0)
    }

    /// Whether it is at the gallop of a charge.
    pub fn is_charging(&self) -> bool {
        matches!(self.order, Order::Charge(_)) && self.since > crate::manoeuvre::GATHER
    }

    /// Whether it waits in cover.
    pub fn is_lying_low(&self) -> bool {
        self.hidden && matches!(self.order, Order::Wait(_))
    }

    /// Where its arrows are to fall, and the tick of the volley, while it is loosing one.
    pub fn volley(&self) -> Option<(DVec2, u16)> {
        let (every, lasts) = crate::manoeuvre::VOLLEYS;
        self.spot
            .filter(|_| matches!(self.order, Order::Harass(_)) && self.engaged % every < lasts)
            .map(|spot| (spot, self.engaged % every))
    }

    pub(crate) fn take(&mut self, order: Order) {
        let rest = if self.order.target().is_some() && self.engaged > 0 { REST } else { self.rest };
        *self = Self {
            order,
            hidden: self.is_lying_low() && matches!(order, Order::Charge(_)),
            since: 0,
            engaged: 0,
            spot: None,
            swims: false,
            pending: None,
            struck: order.target().or(self.struck),
            rest,
            ..*self
        };
    }
}

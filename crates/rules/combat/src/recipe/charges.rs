//! What readies a recipe.

use std::num::NonZeroU16;

use keshik_run::TICKS_PER_SECOND;
use serde::Deserialize;

use super::{Charge, Origin, Parts};

pub(super) fn add(parts: Parts) -> Parts {
    parts
        .with_charge::<Time>("time")
        .with_charge::<Gallop>("gallop")
        .with_charge::<Wheeling>("wheeling")
        .with_charge::<Straight>("straight")
        .with_charge::<Still>("still")
        .with_charge::<Skid>("skid")
        .with_charge::<Height>("height")
        .with_charge::<Downhill>("downhill")
        .with_charge::<Spur>("spur")
        .with_charge::<Kills>("kills")
        .with_charge::<Hurt>("hurt")
}

/// Declares a charge that has no settings, from the effort that it makes: 1 fills it in the recipe's seconds.
macro_rules! by_effort {
    ($($(#[$doc:meta])* $name:ident |$origin:ident| $effort:expr;)*) => {$(
        $(#[$doc])*
        #[derive(Debug, Deserialize)]
        #[serde(deny_unknown_fields)]
        struct $name {}

        impl Charge for $name {
            fn gain(&self, $origin: &Origin, seconds: f32) -> f32 {
                $effort / (seconds * TICKS_PER_SECOND)
            }
        }
    )*};
}

by_effort! {
    Time |_origin| 1.0;
    Gallop |origin| origin.gallop;
    Wheeling |origin| origin.wheel.abs() * (origin.gallop * 3.0).min(1.0);
    Straight |origin| origin.gallop * (1.0 - origin.wheel.abs() * 0.75);
    Still |origin| 1.0 - origin.gallop * 0.7;
    Skid |origin| 0.4 + origin.skid * 5.0;
    Height |origin| (0.6 + origin.height * 1.5).max(0.4);
    Downhill |origin| (0.6 + origin.descent * 3.0).max(0.4);
    /// Only during the spur's burst.
    Spur |origin| f32::from(origin.spurred);
}

/// Full after this many of the player's kills.
#[derive(Debug, Deserialize)]
struct Kills(NonZeroU16);

impl Charge for Kills {
    fn gain(&self, origin: &Origin, _: f32) -> f32 {
        origin.kills as f32 / f32::from(self.0.get())
    }
}

/// Full after each blow that the player takes.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Hurt {}

impl Charge for Hurt {
    fn gain(&self, origin: &Origin, _: f32) -> f32 {
        origin.hurt.into()
    }
}

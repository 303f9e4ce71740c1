//! Names from earlier releases, which programs may still use.

#[doc(hidden)]
pub use crate::HorseRules as Steed;

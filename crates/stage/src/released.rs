//! Names from earlier releases, which programs may still use.

#[doc(hidden)]
pub use crate::{Accessibility as Comfort, Particle as Mote, Particles as Motes, StageLayer as Layer};

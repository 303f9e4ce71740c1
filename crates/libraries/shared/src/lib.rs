//! The two resources that Keshik's effects share: one seed for all chance, and one place for the view.

#[cfg(feature = "camera")]
mod camera;
mod rng;

#[cfg(feature = "camera")]
pub use camera::{CameraShift, CameraShiftPlugin, CameraShiftSystems, ShiftCamera};
pub use rng::{CosmeticRng, HashRng, SeededRng, fnv};

#![doc = include_str!("../README.md")]

#[cfg(feature = "camera")]
mod camera;
mod rng;

#[cfg(feature = "camera")]
pub use camera::{CameraShift, CameraShiftPlugin, CameraShiftSystems, ShiftCamera};
pub use rng::{CosmeticRng, HashRng, SeededRng, fnv};

#![doc = include_str!("../README.md")]

mod art;
mod files;
mod live;
mod morph;
mod packed;
mod raster;
mod svg;

pub use art::{Art, Outline};
pub use files::{Format, files};
pub use live::{LiveArt, LiveArtPlugin, LiveArtSystems, Playhead};
pub use morph::Morph;
pub use raster::Raster;

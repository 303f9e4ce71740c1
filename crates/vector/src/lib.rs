//! Art as closed outlines, grouped into frames and tagged so that one file serves several sprites.
//!
//! [`Art`] is the file. It is drawn either live, as `bevy_prototype_lyon` shapes ([`LiveArt`]), or once
//! into pixels for an atlas ([`Art::rasterise`]). Both fill the same lyon triangles.
//! It is read and written in each [`Format`].

mod art;
mod files;
mod live;
mod packed;
mod raster;
mod svg;

pub use art::{Art, Outline};
pub use files::Format;
pub use live::{LiveArt, LiveArtPlugin, LiveArtSystems};
pub use raster::Raster;

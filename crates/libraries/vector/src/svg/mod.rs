//! SVG in and out. A frame is a group named `frame-1`, `frame-2` and so on, and a tag is a named group in it.

mod colours;
mod export;
mod geometry;
mod import;
mod survey;

pub(crate) use export::export;
pub(crate) use import::import;

#[cfg(test)]
mod tests;

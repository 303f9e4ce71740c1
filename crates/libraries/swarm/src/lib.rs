//! The swarm: the workload by which bob counts are compared, drawn by each engine.
//!
//! On a 1280 × 720 view, bob `i` in frame `f` is an 8 × 8 ball of colour `i % 3`, with its top left at
//!
//! ```text
//! x = (i * 37) % 1272
//! y = 40 + (i * 91) % 631 + 30 * sin((i % 512 + f) / 8)
//! ```
//!
//! to the nearest pixel. In the other [`Workload`] they bounce, turn and fade.
//! `keshik bench bobs`, the example `bobmark` and `cargo bench` all run this code.

mod bob_mark;
mod bounce;
mod engines;
mod motion;

use bevy::prelude::*;
pub use bob_mark::BobMarkPlugin;
pub use motion::Motion;

/// What draws the swarm.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Engine {
    /// The program writes every position into a `Bobs` layer each frame.
    #[default]
    Blitter,
    /// The vertex shader moves a `SwayingBobs` layer.
    BlitterGpu,
    /// The program writes the `Transform` of one Bevy `Sprite` for each bob.
    Sprites,
    /// The program writes the pose of each picture in a `Quads` layer, which is what the game draws with.
    Quads,
}

/// How the bobs move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Workload {
    /// They sway by whole pixels.
    #[default]
    Swarm,
    /// Each has its own velocity, angle and opacity, and lies between pixels.
    Bounce,
}

impl Workload {
    /// Every workload.
    pub const ALL: &[Self] = &[Self::Swarm, Self::Bounce];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        if self == Self::Swarm { "swarm" } else { "bounce" }
    }

    /// The engines that can draw it, the fastest that a program moves first.
    pub fn engines(self) -> &'static [Engine] {
        if self == Self::Swarm {
            &[Engine::Blitter, Engine::BlitterGpu, Engine::Quads, Engine::Sprites]
        } else {
            &[Engine::Quads, Engine::Sprites]
        }
    }
}

impl Engine {
    /// Every engine.
    pub const ALL: &[Self] = &[Self::Blitter, Self::BlitterGpu, Self::Sprites, Self::Quads];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Blitter => "blitter",
            Self::BlitterGpu => "blitter-gpu",
            Self::Sprites => "sprites",
            Self::Quads => "quads",
        }
    }
}

/// What is drawn. Change it at any time.
#[derive(Resource, Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Swarm {
    /// What draws it.
    pub engine: Engine,
    /// How they move. An engine that cannot draw it draws the swarm.
    pub workload: Workload,
    /// How many bobs.
    pub count: u32,
    /// The frame that was last drawn. It goes up by one in each update.
    pub frame: u32,
}

/// What each bob looks like. Insert it before the app starts.
#[derive(Resource, Clone, Debug)]
pub struct BobPicture {
    /// Its side, in pixels.
    pub size: u32,
    /// A picture that is scaled to that, in place of the balls.
    pub image: Option<image::RgbaImage>,
}

impl Default for BobPicture {
    fn default() -> Self {
        Self { size: 8, image: None }
    }
}

/// Draws the [`Swarm`] around the origin, one unit to the pixel. It adds the blitter, and sets the 2D
/// camera to blend in sRGB.
pub struct SwarmPlugin;

impl Plugin for SwarmPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins(keshik_blitter::BlitterPlugin);
        app.init_resource::<Swarm>().init_resource::<BobPicture>().add_plugins(engines::plugin);
    }
}

//! The four layers, and how a pose is placed on one.

use std::f32::consts::FRAC_PI_4;

use bevy::{
    math::{DVec2, ops},
    prelude::*,
};
use keshik_blitter::{Quad, Quads};
use keshik_core::CameraShift;

use crate::{
    ART_SCALE, Pose, PoseCache,
    poses::{RESOLUTION, SHRINK},
};

/// Lays an upright figure on the ground, away from the sun.
const FLATTEN: Mat2 = Mat2::from_cols(Vec2::X, Vec2::new(-0.42, -0.26));
const SHADOW: Srgba = Srgba::new(0.12, 0.13, 0.1, 0.36);
/// The depth of the live hero: above the crowd, and below the air.
const LIVE_DEPTH: f32 = 35.0;
/// A view taller than this many units is from afar: it has small poses and no shadows.
const AFAR: f32 = 4400.0;

/// The layers, from the bottom up. Within each, whatever stands lower on screen is in front.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StageLayer {
    /// Grass, marks and spent arrows.
    Ground,
    /// Shadows.
    Shadow,
    /// Everything that stands.
    Crowd,
    /// Whatever flies, and whatever must cover the hero.
    Air,
}

/// Where and how to draw a pose.
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    /// The point on the ground, which also decides what is in front.
    pub place: DVec2,
    /// Moves the picture from there; a negative y is up in the air.
    pub lift: Vec2,
    /// A negative x mirrors it.
    pub scale: Vec2,
    /// Radians clockwise, applied after the scale.
    pub angle: f32,
    /// Multiplies its colours.
    pub tint: Srgba,
    /// Fades it towards white, from 0 to 1.
    pub flash: f32,
}

impl Placement {
    /// Upright at this place, in its own size and colours.
    pub fn at(place: DVec2) -> Self {
        Self { place, lift: Vec2::ZERO, scale: Vec2::ONE, angle: 0.0, tint: Srgba::WHITE, flash: 0.0 }
    }

    /// The same, moved to a point of its own picture, such as a [`Pose::seat`].
    #[must_use]
    pub fn pinned(self, point: Vec2) -> Self {
        Self { lift: self.lift + self.shape() * point, ..self }
    }

    #[inline]
    fn shape(&self) -> Mat2 {
        if self.angle == 0.0 {
            Mat2::from_diagonal(self.scale)
        } else {
            Mat2::from_scale_angle(self.scale, self.angle)
        }
    }
}

/// This frame's picture of the world. It starts each frame empty.
#[derive(Resource, Debug)]
pub struct Stage {
    /// The light of the time of day, which colours everything but the [`StageLayer::Air`].
    pub light: Color,
    layers: [Quads; 4],
    centre: DVec2,
    half_size: Vec2,
    blend: f32,
}

impl Stage {
    /// How far this frame lies between the last two ticks, for [`Body::between_ticks`](keshik_core::Body).
    pub fn blend(&self) -> f32 {
        self.blend
    }

    /// Whether the view is so wide that a figure is only a few pixels.
    pub fn is_afar(&self) -> bool {
        self.half_size.y * 2.0 > AFAR
    }

    /// How much larger to draw a figure, so that it is never lost between pixels.
    pub fn magnification(&self) -> f32 {
        (self.half_size.y / AFAR).max(1.0).sqrt()
    }

    /// Whether something within `reach` of `place` could be in view.
    #[inline]
    pub fn sees(&self, place: DVec2, reach: f32) -> bool {
        (place - self.centre).as_vec2().abs().cmplt(self.half_size + reach).all()
    }

    /// Draws a pose.
    #[inline]
    pub fn draw(&mut self, layer: StageLayer, pose: Pose, at: &Placement) {
        let foot = (at.place - self.centre).as_vec2();
        let (tile, pixel) = if self.is_afar() { (pose.small, SHRINK as f32) } else { (pose.tile, 1.0) };
        let quad = Quad::new(tile, foot + at.lift, at.shape() * (pixel / RESOLUTION));
        self.layers[layer as usize].push(quad.tinted(at.tint).flashed(at.flash), foot.y);
    }

    /// Draws only its shadow: a flattened copy that touches its feet.
    #[inline]
    pub fn shadow(&mut self, pose: Pose, at: &Placement) {
        let foot = (at.place - self.centre).as_vec2();
        let quad = Quad::new(pose.tile, foot + FLATTEN * at.lift, FLATTEN * at.shape() * (1.0 / RESOLUTION));
        self.layers[StageLayer::Shadow as usize]
            .push(quad.tinted(SHADOW.with_alpha(SHADOW.alpha * at.tint.alpha)), 0.0);
    }

    /// Draws it in the [`StageLayer::Crowd`], with its shadow.
    #[inline]
    pub fn stand(&mut self, pose: Pose, at: &Placement) {
        if !self.is_afar() {
            self.shadow(pose, at);
        }
        self.draw(StageLayer::Crowd, pose, at);
    }

    /// Draws its shape in ink and then in white, a little too large and in front of the whole crowd. Under
    /// live art that is an outline. `width` is the white's, in 720ths of the view's height.
    pub fn outline(&mut self, pose: Pose, at: &Placement, width: f32) {
        let foot = (at.place - self.centre).as_vec2() + at.lift;
        for (reach, flash) in [(1.7, 0.0), (1.0, 1.0)] {
            for eighth in 0..8u8 {
                let aside =
                    Vec2::from_angle(f32::from(eighth) * FRAC_PI_4) * reach * width * self.half_size.y
                        / 360.0;
                let quad = Quad::new(pose.tile, foot + aside, at.shape() * (1.0 / RESOLUTION));
                let front = self.half_size.y * (1.5 + flash * 0.1);
                self.layers[StageLayer::Crowd as usize].push(quad.tinted(Srgba::BLACK).flashed(flash), front);
            }
        }
    }

    /// Fills a patch of ground of this radius with flickering copies of it. `age` is in ticks.
    pub fn blaze(&mut self, flame: Pose, at: &Placement, radius: f32, age: f32) {
        for tongue in 0..(radius / 9.0).min(24.0) as u8 {
            let (turn, out) =
                (f32::from(tongue) * 2.4, (f32::from(tongue) * 9.0 / radius).sqrt() * radius * 0.9);
            let place = at.place
                + (Vec2::from_angle(turn) * Vec2::new(1.0, keshik_core::Telegraph::TILT) * out).as_dvec2();
            let flicker = ops::sin(age * 0.3 + turn * 3.0);
            let scale = Vec2::new(1f32.copysign(flicker), 1.0 + flicker * 0.25) * at.tint.alpha.sqrt();
            self.draw(StageLayer::Crowd, flame, &Placement { place, scale, ..*at });
        }
    }

    /// The transform that puts [`LiveArt`](keshik_vector::LiveArt) there, above the crowd. Parts of a
    /// higher `order` cover those of a lower.
    pub fn transform(&self, at: &Placement, order: u8) -> Transform {
        let point = (at.place - self.centre).as_vec2() + at.lift;
        Transform::from_xyz(point.x, -point.y, LIVE_DEPTH + f32::from(order) * 0.2)
            .with_rotation(Quat::from_rotation_z(-at.angle))
            .with_scale((at.scale * ART_SCALE).extend(1.0))
    }
}

pub(crate) fn plugin(app: &mut App) {
    for (layer, depth) in [
        (StageLayer::Ground, 10.0),
        (StageLayer::Shadow, 20.0),
        (StageLayer::Crowd, 30.0),
        (StageLayer::Air, 40.0),
    ] {
        app.world_mut().spawn((layer, Quads::new(default()), Transform::from_xyz(0.0, 0.0, depth)));
    }
    let layers = std::array::from_fn(|_| Quads::new(default()));
    app.insert_resource(Stage {
        light: Color::WHITE,
        layers,
        centre: DVec2::ZERO,
        half_size: Vec2::ZERO,
        blend: 1.0,
    })
    .add_systems(RunFixedMainLoop, begin.after(RunFixedMainLoopSystems::AfterFixedMainLoop))
    .add_systems(PostUpdate, present);
}

fn begin(view: Res<CameraShift>, mut stage: ResMut<Stage>) {
    (stage.centre, stage.half_size, stage.blend) = (view.centre(), view.size() / 2.0, view.blend());
}

fn present(mut stage: ResMut<Stage>, cache: Res<PoseCache>, mut layers: Query<(&StageLayer, &mut Quads)>) {
    for (&layer, mut quads) in &mut layers {
        std::mem::swap(&mut *quads, &mut stage.layers[layer as usize]);
        stage.layers[layer as usize].clear();
        quads.image = cache.atlas.clone();
        quads.tint = if layer == StageLayer::Air { Color::WHITE } else { stage.light };
    }
}

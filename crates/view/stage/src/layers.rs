//! The layers, and how a pose is placed on one.

use std::f32::consts::FRAC_PI_4;

use bevy::{
    math::{DVec2, ops},
    prelude::*,
};
use keshik_blitter::{Blend, Quad, Quads};
use keshik_shared::CameraShift;

use crate::{
    ART_SCALE, CachedPose, PoseCache, Quality,
    lighting::{Glare, Light},
    poses::{RESOLUTION, SHRINK},
};

/// The most lights that a frame has.
const MOST_LIGHTS: usize = 160;
const SHADOW: Srgba = Srgba::new(0.12, 0.13, 0.1, 0.36);
/// The depth of the live hero: above the crowd, and below the air.
const LIVE_DEPTH: f32 = 35.0;
/// A view taller than this many units is from afar: it has small poses and no shadows.
const AFAR: f32 = 4400.0;

/// The layers, from the bottom up. Within each, whatever stands lower on screen is in front.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub enum StageLayer {
    /// Grass, marks and spent arrows.
    Ground,
    /// Shadows.
    Shadow,
    /// Everything that stands.
    Crowd,
    /// Whatever flies, and whatever must cover the hero.
    Air,
    /// Light, which is added to all the rest, and at night falls on the ground.
    Glow,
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

    /// The same, moved to a point of its own picture, such as a [`CachedPose::seat`].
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
    /// What the night multiplies the ground and the crowd by, away from the lights. It starts each frame white.
    pub night: Srgba,
    /// Where the shadow of a point one unit high falls.
    pub sun: Vec2,
    pub(crate) lights: Vec<Light>,
    pub(crate) glare: Glare,
    low: bool,
    layers: [Quads; 5],
    centre: DVec2,
    pub(crate) half_size: Vec2,
    blend: f32,
}

impl Stage {
    /// How far this frame lies between the last two ticks, for [`Body::between_ticks`](keshik_run::Body).
    pub fn blend(&self) -> f32 {
        self.blend
    }

    /// The units in a 720th of the view's height.
    pub fn pixel(&self) -> f32 {
        self.half_size.y / 360.0
    }

    /// Where a place is heard, from −1 at the left of the view to 1 at its right.
    pub fn pan(&self, place: DVec2) -> f32 {
        ((place.x - self.centre.x) as f32 / self.half_size.x.max(1.0)).clamp(-1.0, 1.0)
    }

    /// Lights the ground and the crowd around a place, if it is night.
    pub fn shine(&mut self, place: DVec2, radius: f32, colour: Srgba) {
        if self.lights.len() < MOST_LIGHTS && self.sees(place, radius) {
            let colour = (colour.to_vec3() * colour.to_vec3() * colour.alpha).clamp(Vec3::ZERO, Vec3::ONE);
            self.lights.push(Light { offset: (place - self.centre).as_vec2(), radius, colour });
        }
    }

    /// The tint that undoes [`light`](Self::light), for what must keep its own colours at every hour.
    pub fn daylight(&self) -> Srgba {
        Srgba::from_vec3(self.light.to_srgba().to_vec3().max(Vec3::splat(0.7)).recip())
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
    pub fn draw(&mut self, layer: StageLayer, pose: CachedPose, at: &Placement) {
        let (foot, mut tint) = ((at.place - self.centre).as_vec2(), at.tint);
        if layer == StageLayer::Glow {
            if self.low {
                return;
            }
            self.shine(
                at.place,
                at.scale.x.abs() * 260.0,
                at.tint.with_alpha((at.tint.alpha * 2.0).min(1.0)),
            );
            tint.alpha = self.glare.allow(foot + at.lift, tint.alpha);
        }
        let (tile, pixel) = if self.is_afar() { (pose.small, SHRINK as f32) } else { (pose.tile, 1.0) };
        let quad = Quad::new(tile, foot + at.lift, at.shape() * (pixel / RESOLUTION));
        self.layers[layer as usize].push(quad.tinted(tint).flashed(at.flash), foot.y);
    }

    /// Draws a mark in front of all that flies, `rise` above where it is placed. The scale and `rise` are in 720ths of
    /// the view's shorter side, so a mark keeps its size at any zoom and on a phone held either way.
    pub fn mark(&mut self, pose: CachedPose, at: &Placement, rise: f32) {
        let unit = self.half_size.min_element() / 360.0;
        let point = (at.place - self.centre).as_vec2() + at.lift + Vec2::NEG_Y * rise * unit;
        let quad = Quad::new(pose.tile, point, at.shape() * (unit / RESOLUTION));
        self.layers[StageLayer::Air as usize].push(quad.tinted(at.tint), self.half_size.y * 2.0);
    }

    /// Draws only its shadow: a flattened copy that touches its feet.
    #[inline]
    pub fn shadow(&mut self, pose: CachedPose, at: &Placement) {
        let foot = (at.place - self.centre).as_vec2();
        let flatten = Mat2::from_cols(Vec2::X, -self.sun);
        let quad = Quad::new(pose.tile, foot + flatten * at.lift, flatten * at.shape() * (1.0 / RESOLUTION));
        self.layers[StageLayer::Shadow as usize]
            .push(quad.tinted(SHADOW.with_alpha(SHADOW.alpha * at.tint.alpha)), 0.0);
    }

    /// Draws it in the [`StageLayer::Crowd`], with its shadow.
    #[inline]
    pub fn stand(&mut self, pose: CachedPose, at: &Placement) {
        if !self.is_afar() && !self.low {
            self.shadow(pose, at);
        }
        self.draw(StageLayer::Crowd, pose, at);
    }

    /// Draws its shape in ink and then in white, a little too large and in front of the whole crowd. Under
    /// live art that is an outline. `width` is the white's, in 720ths of the view's height.
    pub fn outline(&mut self, pose: CachedPose, at: &Placement, width: f32) {
        self.surround(pose, at, [(width * 1.7, Srgba::BLACK, 0.0), (width, Srgba::BLACK, 1.0)]);
    }

    /// Draws it in front of the whole crowd, with its shadow and a bright rim of about this colour.
    pub fn stand_out(&mut self, pose: CachedPose, at: &Placement, rim: Srgba) {
        // So strong a tint saturates whatever colours the picture has.
        let glaring = Srgba::from_vec3(rim.to_vec3().map(|part| if part > 0.9 { 40.0 } else { part * 3.0 }))
            .with_alpha(at.tint.alpha);
        self.shadow(pose, at);
        self.surround(pose, at, [(4.0, Srgba::BLACK.with_alpha(at.tint.alpha), 0.0), (2.4, glaring, 0.0)]);
        let quad = Quad::new(
            pose.tile,
            (at.place - self.centre).as_vec2() + at.lift,
            at.shape() * (1.0 / RESOLUTION),
        );
        self.layers[StageLayer::Crowd as usize]
            .push(quad.tinted(at.tint).flashed(at.flash), self.half_size.y * 1.7);
    }

    /// Two rims, the outer first, each with its width, tint and flash.
    fn surround(&mut self, pose: CachedPose, at: &Placement, rims: [(f32, Srgba, f32); 2]) {
        let foot = (at.place - self.centre).as_vec2() + at.lift;
        for ((width, tint, flash), front) in rims.into_iter().zip([1.5, 1.6]) {
            for eighth in 0..8u8 {
                let aside = Vec2::from_angle(f32::from(eighth) * FRAC_PI_4) * width * self.pixel();
                let quad = Quad::new(pose.tile, foot + aside, at.shape() * (1.0 / RESOLUTION));
                self.layers[StageLayer::Crowd as usize]
                    .push(quad.tinted(tint).flashed(flash), self.half_size.y * front);
            }
        }
    }

    /// Fills a patch of ground of this radius with flickering copies of it. `age` is in ticks.
    pub fn blaze(&mut self, flame: CachedPose, at: &Placement, radius: f32, age: f32) {
        self.shine(at.place, radius * 3.5, Srgba::new(1.0, 0.72, 0.38, at.tint.alpha));
        for tongue in 0..(radius / 9.0).min(24.0) as u8 {
            let (turn, out) =
                (f32::from(tongue) * 2.4, (f32::from(tongue) * 9.0 / radius).sqrt() * radius * 0.9);
            let place = at.place
                + (Vec2::from_angle(turn) * Vec2::new(1.0, keshik_run::Telegraph::TILT) * out).as_dvec2();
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
        (StageLayer::Glow, 45.0),
    ] {
        let blend = if layer == StageLayer::Glow { Blend::Add } else { Blend::Alpha };
        app.world_mut().spawn((layer, blend, Quads::new(default()), Transform::from_xyz(0.0, 0.0, depth)));
    }
    let layers = std::array::from_fn(|_| Quads::new(default()));
    app.insert_resource(Stage {
        light: Color::WHITE,
        night: Srgba::WHITE,
        sun: Vec2::new(0.42, 0.26),
        lights: Vec::new(),
        glare: default(),
        low: false,
        layers,
        centre: DVec2::ZERO,
        half_size: Vec2::ZERO,
        blend: 1.0,
    })
    .add_systems(RunFixedMainLoop, begin.after(RunFixedMainLoopSystems::AfterFixedMainLoop))
    .add_systems(
        PostUpdate,
        (present, multisample.run_if(resource_changed::<Quality>.and_then(not(resource_added::<Quality>)))),
    );
}

fn multisample(quality: Res<Quality>, mut cameras: Query<&mut Msaa, With<Camera2d>>) {
    cameras
        .iter_mut()
        .for_each(|mut msaa| *msaa = if *quality == Quality::Low { Msaa::Off } else { Msaa::Sample4 });
}

fn begin(
    view: Res<CameraShift>,
    camera: Res<crate::RideCamera>,
    quality: Res<Quality>,
    mut stage: ResMut<Stage>,
) {
    stage.low = *quality == Quality::Low;
    (stage.centre, stage.half_size, stage.blend) = (view.centre(), view.size() / 2.0, camera.blend());
}

fn present(mut stage: ResMut<Stage>, cache: Res<PoseCache>, mut layers: Query<(&StageLayer, &mut Quads)>) {
    for (&layer, mut quads) in &mut layers {
        std::mem::swap(&mut *quads, &mut stage.layers[layer as usize]);
        stage.layers[layer as usize].clear();
        quads.image = cache.atlas.clone();
        quads.tint =
            if matches!(layer, StageLayer::Air | StageLayer::Glow) { Color::WHITE } else { stage.light };
    }
}

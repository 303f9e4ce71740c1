//! Fits a script to its part of the window, and hands its bobs to the blitter.

use bevy::{
    camera::{CameraUpdateSystems, visibility::RenderLayers},
    math::Affine3A,
    prelude::*,
    transform::TransformSystems,
};
use keshik_blitter::{Quad, Quads, Tile};
use keshik_shared::{CameraShift, HashRng, SeededRng};

use crate::{
    BobArt, Ribbon, Script, ScriptLayer,
    art::{PLAIN, SIDE},
    ribbon::{COLUMN_WIDTH, Column},
};

const STAGE: Vec2 = Vec2::new(821.0, 552.0);
const BOB: f32 = COLUMN_WIDTH as f32;
const FRAME_RATE: f64 = 60.0;
/// A held line's columns stand closer than a scrolling line's, which gives its letters their true shape.
const HELD_WIDTH: f32 = 22.0;
/// A held line shows no more columns than this, and takes this many frames to come and to go.
const MOST_HELD: usize = 2000;
const WIPE: f32 = 26.0;
/// However thin the window, no more columns than this are drawn each side of the middle.
const MOST_COLUMNS: f32 = 1500.0;

/// A [`Scroller`]'s front layer has shown its last line, and begins again.
#[derive(EntityEvent, Clone, Copy, Debug)]
pub struct ScriptFinished {
    /// The scroller.
    pub entity: Entity,
}

/// Shows a script, in one draw call. Its `Transform`'s z says what it covers, and its camera says where it is.
#[derive(Component, Clone, Debug, Reflect)]
#[reflect(Component, from_reflect = false)]
#[require(Quads::new(default()), Transform::from_xyz(0.0, 0.0, 100.0))]
pub struct Scroller {
    /// The part of the view that it fills, where (0, 0) is the top left and (1, 1) the bottom right.
    pub area: Rect,
    /// A colour behind it.
    pub backing: Srgba,
    /// How far it has run, in sixtieths of a second.
    pub frame: f64,
    /// 1 is sixty frames a second, whatever the display's rate.
    pub speed: f64,
    /// The share of the camera shift that scrolls the text too: at 1, it passes as the ground does.
    pub parallax: f32,
    /// The camera whose view it fills. By default that is the first 2D camera to draw its `RenderLayers`.
    pub camera: Option<Entity>,
    /// Whether the backing fades away to the left and right.
    pub(crate) feathered: bool,
    #[reflect(ignore)]
    script: Script,
    #[reflect(ignore)]
    ribbons: Vec<Ribbon>,
}

impl Scroller {
    /// Fills the view, and runs from the start.
    pub fn new(script: Script) -> Self {
        let area = Rect::new(0.0, 0.0, 1.0, 1.0);
        Self {
            area,
            backing: Srgba::NONE,
            feathered: false,
            frame: 0.0,
            speed: 1.0,
            parallax: 0.0,
            camera: None,
            script,
            ribbons: Vec::new(),
        }
    }

    /// The same, across a band of the view: 0 is its top and 1 its bottom.
    #[must_use]
    pub fn between(self, top: f32, bottom: f32) -> Self {
        Self { area: Rect::new(0.0, top, 1.0, bottom), ..self }
    }

    /// How many times the front layer has been shown whole.
    fn rounds(&self) -> Option<u64> {
        let (layer, ribbon) = (self.script.layers.first()?, self.ribbons.first()?);
        let frames = layer.hold.map_or(ribbon.frames() as f64, |seconds| {
            f64::from(seconds) * FRAME_RATE * layer.lines.len() as f64
        });
        Some((self.frame / frames) as u64)
    }

    /// The script, to change it as it runs.
    pub fn script_mut(&mut self) -> &mut Script {
        self.ribbons.clear();
        &mut self.script
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, draw.after(CameraUpdateSystems).after(TransformSystems::Propagate));
}

fn draw(
    mut scrollers: Query<(
        Entity,
        &mut Scroller,
        &mut Quads,
        &Transform,
        &mut GlobalTransform,
        Option<&RenderLayers>,
    )>,
    cameras: Query<
        (Entity, &Camera, &Projection, &GlobalTransform, Option<&RenderLayers>),
        (With<Camera2d>, Without<Scroller>),
    >,
    mut commands: Commands,
    (art, shift, rng): (Res<BobArt>, Res<CameraShift>, Res<SeededRng>),
    mut last_x: Local<Option<f64>>,
    time: Res<Time<Real>>,
    mut images: ResMut<Assets<Image>>,
    mut image: Local<Handle<Image>>,
) {
    let travelled = shift.centre().x - last_x.replace(shift.centre().x).unwrap_or(shift.centre().x);
    if art.is_changed() {
        *image = images.add(art.atlas.image.clone());
    }
    for (entity, mut scroller, mut quads, transform, mut placed, layers) in &mut scrollers {
        if art.is_changed() || scroller.ribbons.is_empty() {
            scroller.ribbons = scroller
                .script
                .layers
                .iter()
                .map(|layer| Ribbon::with_typefaces(&layer.lines, &art.font, &art.typefaces))
                .collect();
            Ribbon::warning(&scroller.ribbons).inspect(|warning| warn!("{warning}"));
            for line in
                scroller.script.layers.iter().flat_map(|layer| &layer.lines).filter(|line| line.tile >= PLAIN)
            {
                warn!("there is no tile {}, so the line is plain white; `TILES` has {PLAIN}", line.tile);
            }
        }
        let rounds = scroller.rounds();
        scroller.frame = (scroller.frame + time.delta_secs_f64() * FRAME_RATE * scroller.speed).max(0.0);
        if scroller.rounds() > rounds {
            commands.trigger(ScriptFinished { entity });
        }
        quads.clear();
        let candidates = cameras.iter().filter(|(own, camera, _, _, seen)| match scroller.camera {
            Some(chosen) => chosen == *own,
            None => camera.is_active && seen.unwrap_or_default().intersects(layers.unwrap_or_default()),
        });
        let Some((_, _, Projection::Orthographic(projection), eye, _)) =
            candidates.min_by_key(|(_, camera, ..)| camera.order)
        else {
            continue;
        };

        let size = projection.area.size() * scroller.area.size();
        let fit = (size / STAGE).min_element();
        let middle = projection.area.center()
            + (scroller.area.center() - 0.5) * projection.area.size() * Vec2::new(1.0, -1.0);
        if fit > 0.0 {
            let mut affine = eye.affine()
                * Affine3A::from_translation(middle.extend(0.0))
                * Affine3A::from_scale(Vec3::new(fit, fit, 1.0));
            affine.translation.z = transform.translation.z;
            *placed = affine.into();
            quads.image = image.clone();
            // Text moves a quarter of a column in a frame.
            let shifted = travelled * f64::from(scroller.parallax / fit / (BOB / 4.0));
            scroller.frame = (scroller.frame + shifted).max(0.0);
            paint(&scroller, size / fit, &art.atlas.tiles, rng.fixed("wipes"), &mut quads);
        }
    }
}

/// Fills `room`, which is in the stage's pixels and has its middle at the origin.
fn paint(scroller: &Scroller, room: Vec2, tiles: &[Tile], dice: HashRng, quads: &mut Quads) {
    let depth_of = |index: usize| index as f32 * -3.0;
    if scroller.backing.alpha > 0.0 {
        // Only the tile's middle, since its edge would blur.
        let solid =
            Tile { corner: tiles[PLAIN].corner + 24, size: (16, 16).into(), anchor: Vec2::splat(8.0) };
        let coats = if scroller.feathered { 24u8 } else { 1 };
        let tint = scroller.backing.with_alpha(
            1.0 - bevy::math::ops::powf(1.0 - scroller.backing.alpha.min(1.0), 1.0 / f32::from(coats)),
        );
        for coat in 0..coats {
            let size = room * Vec2::new(1.0 - 0.55 * f32::from(coat) / f32::from(coats), 1.0);
            let backing = Quad::new(solid, Vec2::ZERO, Mat2::from_diagonal(size / 16.0));
            quads.push(backing.tinted(tint), depth_of(scroller.ribbons.len()));
        }
    }
    for (index, (layer, ribbon)) in scroller.script.layers.iter().zip(&scroller.ribbons).enumerate() {
        let mut brush = Brush {
            dice,
            layer,
            frame: scroller.frame,
            tiles,
            quads,
            depth: depth_of(index),
            scale: layer.scale,
        };
        match layer.hold {
            Some(seconds) => brush.hold(ribbon, room.x, f64::from(seconds) * FRAME_RATE),
            None => brush.scroll(ribbon, room.x),
        }
    }
}

/// Draws one layer.
struct Brush<'a> {
    dice: HashRng,
    layer: &'a ScriptLayer,
    frame: f64,
    tiles: &'a [Tile],
    quads: &'a mut Quads,
    depth: f32,
    scale: f32,
}

impl Brush<'_> {
    fn scroll(&mut self, ribbon: &Ribbon, width: f32) {
        let reach = (width / 2.0 / self.scale / BOB).min(MOST_COLUMNS) as i64 + 5;
        for now in ribbon.columns(self.frame as i64, 13 - reach..13 + reach) {
            let next = Column { i: now.i + 1, x: now.x - i64::from((now.i + 1) % 4 == 0), ..now };
            let left = (now.left() as f32).lerp(next.left() as f32, self.frame.fract() as f32);
            self.column([now, next], left + (BOB - STAGE.x) / 2.0, 1.0);
        }
    }

    fn hold(&mut self, ribbon: &Ribbon, width: f32, frames: f64) {
        let turn = ((self.frame / frames) as usize).checked_rem(ribbon.lines.len());
        let Some(set) = turn.map(|turn| &ribbon.lines[turn]) else { return };
        let (age, count) = (self.frame % frames, set.columns.len().min(MOST_HELD) as f32);
        self.scale = self.scale.min(width * 0.94 / (count * HELD_WIDTH));
        for (x, &bits) in (0..).zip(&set.columns).take(MOST_HELD) {
            // The wipe has a ragged edge.
            let along = x as f32 / count * 0.8 + self.dice.keyed(x).unit() * 0.2;
            let grown = ((age as f32 - along * WIPE).min((frames - age) as f32 - (1.0 - along) * WIPE) / 8.0)
                .clamp(0.0, 1.0);
            // Its time starts part-way, so that a `twist` is upright as the line arrives.
            let now = Column { line: &set.line, bits, x, i: age as i64 + 70 };
            self.column(
                [now, Column { i: now.i + 1, ..now }],
                (x as f32 + 1.0 - count / 2.0) * HELD_WIDTH,
                grown,
            );
        }
    }

    /// Draws a column between two frames, so that it is smooth on a display faster than 60 Hz.
    fn column(&mut self, [now, next]: [Column; 2], x: f32, size: f32) {
        let tile = self.tiles[now.line.tile.min(PLAIN)];
        for y in now.rows() {
            let [from, to] = [now.spot(y), next.spot(y)]
                .map(|spot| bevy::math::dvec3(spot.shift, spot.posy * 2.0, spot.depth));
            let spot = from.lerp(to, self.frame.fract()).as_vec3();
            let depth = spot.z.clamp(-1.0, 1.0);
            let place =
                Vec2::new(x + spot.x, spot.y + 8.0 - STAGE.y / 2.0) * self.scale + Vec2::Y * self.layer.drop;
            let colour =
                now.line.palette.at((f64::from(x / BOB) + f64::from(y) * 1.5 + self.frame * 0.35) / 48.0);
            let lit = (colour * (1.0 + depth.min(0.0) * 0.5)).with_alpha(colour.alpha * self.layer.opacity);
            let shape = Mat2::IDENTITY * (BOB / SIDE as f32 * self.scale * size * (1.0 + depth * 0.14));
            self.quads.push(Quad::new(tile, place, shape).tinted(lit), self.depth + depth);
        }
    }
}

//! Draws the town through the blitter: the cached ground, and over it one quad for each building and walker.

mod ground;
mod lens;
mod sheet;

use bevy::{
    asset::{embedded_asset, load_embedded_asset},
    math::U16Vec2,
    prelude::*,
};
use keshik_blitter::{Quad, Quads, Shading, Tile};
use keshik_buildings::{Lie, Survey};
use keshik_save::Stored;
use serde::{Deserialize, Serialize};

use self::sheet::Sheet;
use crate::{Daylight, Detail, Open, Plans, Walkers, canvas::standing};

pub use ground::Ground;
pub use lens::Lens;

/// The depth of the ground: above the ride, and below a scroller.
const DEPTH: f32 = 70.0;
const FRAMES_A_SECOND: f32 = 3.0;
const LAMPLIGHT: Srgba = Srgba::new(1.0, 0.66, 0.28, 0.26);

/// How the town is drawn.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TownStyle {
    /// With texture, light and shadow.
    #[default]
    Painted,
    /// The same, with each character split into fine strokes.
    Dense,
    /// From the coarser drawings, with no night and no effects.
    Low,
}

impl TownStyle {
    pub(crate) fn detail(self) -> Detail {
        if self == Self::Low { Detail::Low } else { Detail::Full }
    }
}

impl Stored for TownStyle {
    const NAME: &'static str = "town-style";
    const VERSION: u32 = 1;
}

/// What the player's hand adds to the picture.
#[derive(Resource, Debug, Default)]
pub(crate) struct Overlay {
    /// Tiles to colour.
    pub(crate) marks: Vec<(IRect, Srgba)>,
    /// A look, faint, with its bottom left corner on this tile's top left.
    pub(crate) ghost: Option<(usize, IVec2)>,
    /// Whether to show the bare characters.
    pub(crate) plain: bool,
}

/// The layers, from the bottom up. `town.wgsl` knows them by these numbers.
#[derive(Component, Clone, Copy, PartialEq, Eq)]
enum Part {
    Ground,
    Shadows,
    Things,
    Halos,
    Marks,
}

#[derive(Resource)]
struct TownShader(Handle<Shader>);

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ViewSystems;

pub(crate) fn plugin(app: &mut App) {
    embedded_asset!(app, "town.wgsl");
    let shader = TownShader(load_embedded_asset!(app, "town.wgsl"));
    let draw = (lens::glide, sheet::lay_out, ground::cover, fill, light).chain();
    app.insert_resource(shader)
        .init_resource::<Lens>()
        .init_resource::<Sheet>()
        .init_resource::<Ground>()
        .init_resource::<Overlay>()
        .add_plugins(keshik_save::keep::<TownStyle>)
        .add_systems(OnEnter(Open), open)
        .add_systems(Update, draw.in_set(ViewSystems).run_if(in_state(Open)));
}

fn open(mut commands: Commands) {
    for part in [Part::Shadows, Part::Things, Part::Halos, Part::Marks] {
        commands.spawn((part, Quads::new(default()), DespawnOnExit(Open)));
    }
}

fn fill(
    (survey, plans, walkers, sheet): (Res<Survey>, Res<Plans>, Res<Walkers>, Res<Sheet>),
    (lens, style, overlay, daylight): (Res<Lens>, Res<TownStyle>, Res<Overlay>, Res<Daylight>),
    (time, shader): (Res<Time>, Res<TownShader>),
    mut layers: Query<(&Part, &mut Quads)>,
) {
    let mut layers: Vec<_> = layers.iter_mut().filter(|(part, _)| **part != Part::Ground).collect();
    layers.sort_by_key(|(part, _)| **part as u8);
    for (_, quads) in &mut layers {
        quads.clear();
        (quads.image, quads.shading) =
            (sheet.atlas.clone(), Some(Shading::new(shader.0.clone(), sheet.table.clone())));
    }
    let [(_, shadows), (_, things), (_, halos), (_, marks)] = &mut layers[..] else { return };
    let (cells, effects) = (style.detail().tile().as_vec2(), *style != TownStyle::Low && !overlay.plain);
    let shade = Srgba::BLACK.with_alpha(if effects { daylight.sunshine() * 0.42 } else { 0.0 });
    let cast = Mat2::from_cols(Vec2::X, Vec2::new(daylight.lean() * -0.75, 0.5));
    let blank = Tile { size: U16Vec2::splat(2), ..default() };
    let mut stand = |tile: Tile, foot: Vec2, shape: Mat2, casts: bool| {
        things.push(Quad::new(tile, foot * cells, shape), if casts { foot.y } else { foot.y - 1.0 });
        if casts && shade.alpha > 0.0 {
            shadows.push(Quad::new(tile, foot * cells, cast * shape).tinted(shade), 0.0);
        }
    };

    for site in standing(lens.area(), &survey, &plans) {
        let (entry, lie, foot) = (
            &sheet.entries[site.plan],
            plans.list[site.plan].lie,
            (site.at + IVec2::Y * site.tiles.y).as_vec2(),
        );
        let beat =
            time.elapsed_secs_wrapped() * FRAMES_A_SECOND + (site.at.x * 7 + site.at.y * 3) as f32 * 0.37;
        stand(
            entry.frame(if lie == Lie::Joined { survey.joins(site) } else { beat as usize }),
            foot,
            Mat2::IDENTITY,
            lie != Lie::Flat,
        );
        for lamp in entry.lamps.iter().filter(|_| effects && daylight.lit() > 0.0) {
            let radius = cells * Vec2::new(0.95, 1.15);
            halos.push(
                Quad::new(blank, foot * cells + *lamp - radius, Mat2::from_diagonal(radius))
                    .tinted(LAMPLIGHT),
                0.0,
            );
        }
    }
    let seen = lens.area().inflate(2).as_rect();
    for walker in walkers.list.iter().filter(|walker| !walker.indoors && seen.contains(walker.place())) {
        let entry = &sheet.entries[walker.look];
        let mut tile = entry.frame((walker.walked * 9.0) as usize);
        tile.anchor.x = entry.middle;
        stand(
            tile,
            walker.place(),
            Mat2::from_diagonal(Vec2::new(if walker.faces_left { -1.0 } else { 1.0 }, 1.0)),
            true,
        );
    }

    if let Some((entry, foot)) =
        overlay.ghost.and_then(|(look, foot)| Some((sheet.entries.get(look)?, foot.as_vec2())))
    {
        things.push(
            Quad::new(entry.frame(0), foot * cells, Mat2::IDENTITY).tinted(Srgba::WHITE.with_alpha(0.8)),
            seen.max.y + 9.0,
        );
    }
    for (tiles, colour) in &overlay.marks {
        // A wash, and a line along each side.
        let (corner, size, line) =
            (tiles.min.as_vec2() * cells, tiles.size().as_vec2() * cells, cells * 2.5 / lens.tile());
        let sides = [Vec2::X, Vec2::Y].map(|axis| (axis * line + (1.0 - axis) * size, axis * (size - line)));
        let lines =
            sides.into_iter().flat_map(|(side, across)| [(corner, side, 1.0), (corner + across, side, 1.0)]);
        for (at, size, opacity) in lines.chain([(corner, size, 0.3 - colour.blue * 0.3)]) {
            marks.push(
                Quad::new(blank, at, Mat2::from_diagonal(size / 2.0))
                    .tinted(colour.with_alpha(opacity * colour.alpha)),
                0.0,
            );
        }
    }
}

/// Lays every layer under the lens, and tells its shader the time of day.
fn light(
    camera: Single<(&Camera, &Projection, &Transform), With<Camera2d>>,
    (lens, style, overlay, daylight): (Res<Lens>, Res<TownStyle>, Res<Overlay>, Res<Daylight>),
    (survey, time): (Res<Survey>, Res<Time>),
    mut layers: Query<(&Part, &mut Quads, &mut Transform), Without<Camera2d>>,
) {
    let (camera, Projection::Orthographic(projection), eye) = *camera else { return };
    let Some(window) = camera.physical_viewport_size().map(|size| size.as_vec2().max(Vec2::ONE)) else {
        return;
    };
    let (cells, tile) =
        (style.detail().tile().as_vec2(), lens.tile() * camera.target_scaling_factor().unwrap_or(1.0));
    // The corner falls on a whole pixel, so that no character shimmers as the view moves.
    let corner = ((window / 2.0 - lens.centre * tile).round() - window / 2.0) * Vec2::new(1.0, -1.0);
    let units = projection.area.size() / window;
    let (gate, land) = (survey.gate.as_vec2() * cells, survey.size.as_vec2() * cells);
    for (part, mut quads, mut transform) in &mut layers {
        *transform = Transform::from_translation(
            (eye.translation.xy() + corner * units).extend(DEPTH + *part as u8 as f32),
        )
        .with_scale((tile / cells * units).extend(1.0));
        let Some(shading) = &mut quads.bypass_change_detection().shading else { continue };
        shading.numbers = [
            Vec4::new(
                *part as u8 as f32,
                if overlay.plain { 3.0 } else { *style as u8 as f32 },
                tile.x / cells.x,
                time.elapsed_secs_wrapped(),
            ),
            daylight.light().extend(daylight.lean()),
            gate.extend(daylight.lit() * land.length() * 1.5).extend(0.0),
            Vec4::new(0.0, 0.0, land.x, land.y),
        ];
    }
}

//! Grass, roads and water, drawn once into chunks, and again only where the town changes.

use bevy::{platform::collections::HashMap, prelude::*};
use keshik_blitter::{Quad, Quads, Shading, Tile};
use keshik_buildings::{Survey, tiles};

use super::{
    Lens, Part, TownShader, TownStyle,
    sheet::{Sheet, table},
};
use crate::{
    Plans,
    canvas::{Canvas, ground},
};

/// The tiles on a side of a chunk. At 256 × 128 cells it is well within any texture limit.
const CHUNK: i32 = 16;

/// The chunks that have been in view.
#[derive(Resource, Debug, Default)]
pub struct Ground {
    /// Each with what its tiles were when it was drawn.
    chunks: HashMap<IVec2, (Entity, Vec<(usize, Option<(usize, usize)>, bool)>)>,
    drawn: usize,
}

impl Ground {
    /// How many times a chunk has been drawn.
    pub fn chunks_drawn(&self) -> usize {
        self.drawn
    }
}

fn area(chunk: IVec2) -> IRect {
    IRect::from_corners(chunk * CHUNK, (chunk + 1) * CHUNK)
}

pub(super) fn cover(
    (survey, plans, lens, style): (Res<Survey>, Res<Plans>, Res<Lens>, Res<TownStyle>),
    shader: Res<TownShader>,
    (mut cache, mut sheet, mut images): (ResMut<Ground>, ResMut<Sheet>, ResMut<Assets<Image>>),
    mut shown: Query<&mut Visibility>,
    mut commands: Commands,
) {
    let [first, last] = [lens.area().min, lens.area().max].map(|tile| tile.div_euclid(IVec2::splat(CHUNK)));
    cache.chunks.retain(|chunk, (entity, drawn)| {
        let stale =
            sheet.is_changed() || (survey.is_changed() && *drawn != ground(area(*chunk), &survey, &plans));
        match shown.get_mut(*entity) {
            Ok(_) if stale => commands.entity(*entity).despawn(),
            Ok(mut visibility) => {
                let seen = IRect::from_corners(first, last).contains(*chunk);
                visibility.set_if_neq(if seen { Visibility::Inherited } else { Visibility::Hidden });
                return true;
            }
            Err(_) => {}
        }
        false
    });
    for chunk in tiles(first, last - first + 1) {
        if cache.chunks.contains_key(&chunk) {
            continue;
        }
        let (canvas, sheet) =
            (Canvas::ground(area(chunk), style.detail(), &survey, &plans), sheet.bypass_change_detection());
        let cells: Vec<_> =
            canvas.cells.iter().map(|cell| sheet.glyphs.encode(*cell, &plans.fonts)).collect();
        let mut quads = Quads::new(sheet.atlas.clone());
        quads.shading =
            Some(Shading::new(shader.0.clone(), images.add(table(canvas.size.as_uvec2(), &cells))));
        quads.push(
            Quad::new(
                Tile { size: canvas.size.as_u16vec2(), ..default() },
                (chunk * canvas.size).as_vec2(),
                Mat2::IDENTITY,
            ),
            0.0,
        );
        let entity = commands.spawn((Part::Ground, quads, DespawnOnExit(crate::Open))).id();
        cache.chunks.insert(chunk, (entity, ground(area(chunk), &survey, &plans)));
        cache.drawn += 1;
    }
}

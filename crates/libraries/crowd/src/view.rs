//! Draws a crowd as one blitter layer.

use bevy::prelude::*;
use keshik_blitter::{Atlas, BlitterPlugin, Picture, Quad, Quads, Standing, Tile, YUp};
use keshik_shared::{CameraShift, CameraShiftPlugin};

use crate::Crowd;

/// Beside a [`Crowd`]: draws each of it that is in view, standing on its place and facing its way.
#[derive(Component, Clone, Debug, Reflect)]
#[reflect(Component)]
#[require(Quads::new(default()), Standing, YUp)]
pub struct CrowdSprite {
    /// A picture that faces right. Without one, each is a pawn.
    pub image: Option<Handle<Image>>,
    /// Its height, in units.
    pub height: f32,
    /// Multiplies its colours. The routed are paler.
    pub colour: Color,
}

impl CrowdSprite {
    /// This picture.
    pub fn new(image: Handle<Image>, height: f32) -> Self {
        Self { image: Some(image), height, colour: Color::WHITE }
    }

    /// A pawn of this colour.
    pub fn pawn(colour: Color, height: f32) -> Self {
        Self { image: None, height, colour }
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((BlitterPlugin, CameraShiftPlugin))
        .add_systems(PostUpdate, draw.after(keshik_shared::CameraShiftSystems));
}

/// A head on a coat, with a dark edge.
fn pawn() -> Picture {
    let pixel = |index: u32| {
        let at = Vec2::new((index % 40) as f32 - 19.5, (index / 40) as f32);
        let (head, coat) = (
            11.0 - at.distance(Vec2::Y * 12.0),
            (5.0 + (at.y - 16.0) * 0.3 - at.x.abs()).min(at.y - 16.0).min(63.0 - at.y),
        );
        let shade = if head.max(coat) < 2.5 {
            60
        } else if head > 0.0 {
            255
        } else if at.x > 3.0 {
            170
        } else {
            215
        };
        [shade, shade, shade, (head.max(coat).clamp(0.0, 1.0) * 255.0) as u8]
    };
    Picture {
        size: UVec2::new(40, 64),
        anchor: Vec2::new(20.0, 64.0),
        pixels: (0..40 * 64).map(pixel).collect(),
    }
}

fn draw(
    mut crowds: Query<(&Crowd, &CrowdSprite, &mut Quads)>,
    (shift, time): (Res<CameraShift>, Res<Time<Fixed>>),
    mut images: If<ResMut<Assets<Image>>>,
    mut built_in: Local<Option<(Handle<Image>, Tile)>>,
) -> Result {
    let built_in = match &mut *built_in {
        Some(known) => known,
        empty => empty.insert(Atlas::pack(&[pawn()]).map(|atlas| (images.add(atlas.image), atlas.tiles[0]))?),
    };
    let behind = time.timestep().as_secs_f32() - time.overstep().as_secs_f32();
    for (crowd, sprite, mut quads) in &mut crowds {
        quads.clear();
        let whole = |image: &Handle<Image>| {
            let size = images.get(image)?.size();
            Some((
                image.clone(),
                Tile {
                    anchor: size.as_vec2() * Vec2::new(0.5, 1.0),
                    ..URect::from_corners(UVec2::ZERO, size).into()
                },
            ))
        };
        let Some((image, tile)) = sprite.image.as_ref().map_or(Some(built_in.clone()), whole) else {
            continue;
        };
        let (scale, view) =
            (sprite.height / f32::from(tile.size.y), shift.rect().inflate(sprite.height * 2.0));
        let [right, left] = [scale, -scale].map(|x| {
            Quad::new(tile, Vec2::ZERO, Mat2::from_diagonal(Vec2::new(x, scale)))
                .flashed(f32::from(crowd.routed) * 0.3)
        });
        (quads.image, quads.tint) = (image, sprite.colour);
        for (place, velocity) in
            crowd.places.iter().zip(&crowd.velocities).filter(|(place, _)| view.contains(**place))
        {
            quads.push(if velocity.x < 0.0 { left } else { right }.at(*place - *velocity * behind), 0.0);
        }
    }
    Ok(())
}

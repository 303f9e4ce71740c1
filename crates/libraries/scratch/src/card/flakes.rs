//! Flakes of foil that fly from a stroke, and shower down at the answer.

use bevy::prelude::*;
use keshik_shared::SeededRng;

use super::{
    ShownCard,
    face::{FALL, Face},
};
use crate::Cover;

const MOST: usize = 140;
/// In the cover's units a second, each second.
const GRAVITY: f32 = 520.0;
/// One flake for this share of the foil.
const SHARE_EACH: f32 = 0.0011;

#[derive(Component)]
struct Flake {
    place: Vec2,
    velocity: Vec2,
    spin: f32,
    life: f32,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (shed, fall).chain());
}

fn shed(
    card: Single<&ShownCard>,
    face: Single<(Entity, &Face)>,
    flakes: Query<(), With<Flake>>,
    time: Res<Time<Real>>,
    mut last_share: Local<f32>,
    (rng, mut frames): (Res<SeededRng>, Local<i64>),
    mut commands: Commands,
) {
    *frames += 1;
    let mut dice = rng.fixed("flakes").keyed(*frames);
    let ((entity, face), share) = (*face, card.cover.share());
    let rubbed = (std::mem::replace(&mut *last_share, share) - share) / SHARE_EACH;
    let showering = card.answer.is_some() && face.falling < FALL;
    let count = if showering { time.delta_secs() / FALL * MOST as f32 * share } else { rubbed.min(14.0) };
    for _ in 0..((count + dice.unit()) as usize).min(MOST.saturating_sub(flakes.count())) {
        let front = Vec2::new(dice.unit(), (face.falling / FALL + dice.within(-0.15..0.15)).clamp(0.0, 1.0));
        let place = if showering { front * Cover::SIDE as f32 } else { face.coin + dice.square() * 16.0 };
        let size = dice.within(0.9..1.9) * if showering { 1.7 } else { 1.0 };
        commands.spawn((
            Flake {
                place,
                velocity: dice.square() * 150.0 - Vec2::Y * 40.0,
                spin: dice.within(-14.0..14.0),
                life: dice.within(0.5..0.9),
            },
            Node {
                position_type: PositionType::Absolute,
                width: percent(size),
                height: percent(size * 0.6),
                ..default()
            },
            BackgroundColor(Color::srgb(0.72, 0.53, 0.16).mix(&Color::srgb(1.0, 0.93, 0.66), dice.unit())),
            Pickable::IGNORE,
            ChildOf(entity),
        ));
    }
}

fn fall(
    face: Single<&ComputedNode, With<Face>>,
    mut flakes: Query<(Entity, &mut Flake, &mut UiTransform)>,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    let (seconds, pixels) =
        (time.delta_secs().min(0.1), face.size().x * face.inverse_scale_factor() / Cover::SIDE as f32);
    for (entity, mut flake, mut transform) in &mut flakes {
        let Flake { place, velocity, spin, life } = &mut *flake;
        velocity.y += GRAVITY * seconds;
        (*place, *life) = (*place + *velocity * seconds, *life - seconds);
        let (scale, rotation) = (Vec2::splat((*life * 5.0).clamp(0.0, 1.0)), Rot2::radians(*spin * *life));
        *transform =
            UiTransform { translation: Val2::px(place.x * pixels, place.y * pixels), scale, rotation };
        if *life <= 0.0 {
            commands.entity(entity).try_despawn();
        }
    }
}

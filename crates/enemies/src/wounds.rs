//! What hits do to enemies.

use bevy::prelude::*;
use keshik_core::{Body, Fall, Falls, Gait, Health, Hits};

use crate::{Bestiary, Enemy};

/// Ticks that an enemy flashes for.
pub(crate) const SMART: u8 = 7;

/// An enemy as it was when it fell, for the view to throw down.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct Slain {
    pub(crate) enemy: Enemy,
    pub(crate) body: Body,
    pub(crate) gait: Gait,
    pub(crate) shove: Vec2,
}

pub(crate) fn take_hits(
    hits: Res<Hits>,
    bestiary: Res<Bestiary>,
    mut enemies: Query<(&mut Enemy, &mut Body, &Gait, &mut Health)>,
    mut falls: ResMut<Falls>,
    mut slain: MessageWriter<Slain>,
    mut commands: Commands,
) {
    for hit in hits.iter() {
        let Ok((mut enemy, mut body, &gait, mut health)) = enemies.get_mut(hit.target) else { continue };
        if health.left <= 0.0 {
            continue;
        }
        let kind = bestiary.kind(&enemy);
        health.left -= hit.damage;
        enemy.smarting = SMART;
        if health.left > 0.0 {
            body.velocity += hit.shove / kind.weight;
        } else {
            falls.push(Fall { place: body.place, score: kind.score.into() });
            slain.write(Slain { enemy: *enemy, body: *body, gait, shove: hit.shove / kind.weight });
            commands.entity(hit.target).despawn();
        }
    }
}

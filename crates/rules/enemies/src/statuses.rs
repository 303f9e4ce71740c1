//! Burning, bleeding and the rest. Only an afflicted enemy has [`Statuses`], so the others cost nothing.

use bevy::prelude::*;
use keshik_run::{Afflictions, Body, Clock, Hits, Id, Player, Status, Striker, TICKS_PER_SECOND, ticks};
use serde::{Deserialize, Serialize};

use crate::{Bestiary, Soldier};

/// Statuses wear off and do their damage once in this many ticks.
const PULSE: u32 = 15;
/// Bleeding is doubled at this many units a second.
const RUNNING: f32 = 300.0;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Lingering {
    pulses: u16,
    damage: f32,
    by: (Player, Striker),
}

/// What is left of each status, in the order of [`Status::ALL`].
#[derive(Component, Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Statuses([Lingering; Status::ALL.len()]);

pub(crate) fn inflict(
    afflictions: Res<Afflictions>,
    bestiary: Res<Bestiary>,
    mut enemies: Query<&mut Soldier>,
    mut commands: Commands,
) {
    for &affliction in afflictions.iter() {
        let Ok(mut enemy) = enemies.get_mut(affliction.target) else { continue };
        // A boss is never held or put to flight.
        if bestiary.kind(enemy.kind).is_boss()
            && matches!(affliction.status, Status::Tangled | Status::Afraid)
        {
            continue;
        }
        enemy.statuses.set(affliction.status, true);
        commands.entity(affliction.target).entry::<Statuses>().or_default().and_modify(
            move |mut statuses| {
                let held = &mut statuses.0[affliction.status as usize];
                held.pulses = held.pulses.max(ticks(affliction.seconds).div_ceil(PULSE).max(1) as u16);
                if affliction.damage >= held.damage {
                    (held.damage, held.by) = (affliction.damage, affliction.by);
                }
            },
        );
    }
}

pub(crate) fn linger(
    clock: Res<Clock>,
    mut afflicted: Query<(Entity, &Id, &Body, &mut Soldier, &mut Statuses)>,
    mut hits: ResMut<Hits>,
    mut commands: Commands,
) {
    if !clock.tick().is_multiple_of(PULSE) || afflicted.is_empty() {
        return;
    }
    for (entity, _, body, mut enemy, mut statuses) in afflicted.iter_mut().sort::<&Id>() {
        for (status, held) in Status::ALL.into_iter().zip(&mut statuses.0).filter(|(_, held)| held.pulses > 0)
        {
            let rate = match status {
                Status::Burning => 1.0,
                Status::Bleeding => 1.0 + body.ground_speed() / RUNNING,
                _ => 0.0,
            };
            if held.damage * rate > 0.0 {
                hits.add(entity, held.by, held.damage * rate * PULSE as f32 / TICKS_PER_SECOND, Vec2::ZERO)
                    .burning = status == Status::Burning;
            }
            held.pulses -= 1;
            if held.pulses == 0 {
                *held = default();
                enemy.statuses.set(status, false);
            }
        }
        if enemy.statuses.is_empty() {
            commands.entity(entity).remove::<Statuses>();
        }
    }
}

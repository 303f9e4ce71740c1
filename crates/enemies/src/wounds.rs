//! What hits do to enemies.

use bevy::{math::DVec2, prelude::*};
use keshik_core::{Body, Crowd, Fall, Falls, Gait, Health, Hits, Striker, Telegraphs};

use crate::{Enemy, attacks::telegraph, host::Host, waves::Pressure};

/// Ticks that an enemy flashes for.
pub(crate) const SMART: u8 = 7;
/// Fire and weather hurt an enemy this many times as much as they would the hero.
const FATE: f32 = 3.0;

/// An enemy as it was when it fell, for the view to throw down.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct Slain {
    pub(crate) enemy: Enemy,
    pub(crate) body: Body,
    pub(crate) gait: Gait,
    pub(crate) shove: Vec2,
}

/// A hit, for the view to mark.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct Wounded {
    pub(crate) place: DVec2,
    pub(crate) by: Striker,
    pub(crate) damage: f32,
    pub(crate) keen: bool,
    pub(crate) blocked: bool,
}

/// A telegraph's fuse has run out.
#[derive(Message)]
pub(crate) struct Struck(pub(crate) keshik_core::Telegraph);

pub(crate) fn suffer_telegraphs(
    telegraphs: Res<Telegraphs>,
    crowd: Res<Crowd>,
    mut hits: ResMut<Hits>,
    mut strikes: MessageWriter<Struck>,
) {
    strikes.write_batch(
        telegraphs.iter().filter(|telegraph| telegraph.age == telegraph.fuse).copied().map(Struck),
    );
    for telegraph in
        telegraphs.iter().filter(|telegraph| telegraph.blind && telegraph.harm > 0.0 && telegraph.strikes())
    {
        crowd.visit(telegraph.place, telegraph.radius, |offset, _, foe| {
            if telegraph.covers(telegraph.place + offset.as_dvec2()) {
                hits.strike(foe, Striker::Fate, telegraph.harm * FATE, offset.normalize_or_zero() * 5.0);
            }
        });
    }
}

pub(crate) fn take_hits(
    pressure: Pressure,
    mut hits: ResMut<Hits>,
    mut enemies: Query<(&mut Enemy, &mut Body, &Gait, &mut Health)>,
    (mut falls, mut telegraphs, mut host): (ResMut<Falls>, ResMut<Telegraphs>, ResMut<Host>),
    mut slain: MessageWriter<Slain>,
    mut wounded: MessageWriter<Wounded>,
    mut commands: Commands,
) {
    for hit in hits.iter_mut() {
        let struck = enemies.get_mut(hit.target).ok().filter(|(.., health)| health.left > 0.0);
        let Some((mut enemy, mut body, &gait, mut health)) = struck else {
            hit.damage = 0.0;
            continue;
        };
        let kind = pressure.bestiary.kind(enemy.kind);
        let blocked = kind.shield > 0.0 && hit.shove.x * gait.facing() < -hit.shove.y.abs() / 2.0;
        let damage = if blocked { hit.damage * (1.0 - kind.shield) } else { hit.damage };
        wounded.write(Wounded { place: body.place, by: hit.by, damage, keen: hit.keen, blocked });
        hit.damage = damage.min(health.left);
        health.left -= damage;
        // A boss is hit all the time, and would be white all the time.
        enemy.smarting = if kind.is_boss() { 0 } else { SMART };
        if health.left > 0.0 {
            body.velocity += hit.shove / kind.weight;
            continue;
        }
        let fall = falls.push_mut(Fall::new(body.place, *hit));
        fall.score = (f32::from(kind.score) * pressure.odds().score) as u32;
        (fall.experience, fall.boss) = (kind.experience.into(), kind.is_boss());
        telegraphs.extend(kind.bursts.iter().map(|attack| telegraph(attack, body.place, &pressure)));
        host.vacant.extend(enemy.post());
        slain.write(Slain { enemy: *enemy, body: *body, gait, shove: hit.shove / kind.weight });
        commands.entity(hit.target).despawn();
    }
}

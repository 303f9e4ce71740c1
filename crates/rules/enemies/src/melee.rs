//! Where two armies meet. Men who touch hold each other back and trade blows, and bowmen shoot over them.

use std::sync::{Mutex, PoisonError};

use bevy::{math::DVec2, prelude::*};
use keshik_run::{Body, Clock, Crowd, Foe, Grid, Hits, Id, Player, SeededRng, Striker, batch, share_out};

use crate::{Ally, Bestiary, Regiments, Soldier, regiment::Stance};

/// A man can be struck once in this many ticks, for this share of his opponent's harm.
const BLOWS: u32 = 32;
const SHARE: f32 = 0.25;
/// How far beyond his own edge a man keeps an opponent.
const GUARD: f32 = 13.0;
/// A regiment shoots once in this many ticks, this far, and one arrow in this many finds a man.
const VOLLEYS: u32 = 200;
const BOWSHOT: f64 = 1300.0;
const ACCURACY: u16 = 14;

/// The players' army, indexed by place as the enemy is in the [`Crowd`].
#[derive(Resource, Debug, Default, Deref, DerefMut)]
pub(crate) struct Allies(Grid<Foe>);

/// This tick's blows to the players' army.
#[derive(Resource, Debug, Default, Deref, DerefMut)]
pub(crate) struct AlliedHits(Hits);

/// A regiment has shot from one place at another, with this many bows, for the view to show.
#[derive(Message, Clone, Copy, Debug)]
pub struct Shot {
    /// Where the bows are.
    pub from: DVec2,
    /// Where the arrows fall.
    pub to: DVec2,
    /// How many shoot.
    pub bows: u16,
}

fn clash<F: bevy::ecs::query::ArchetypeFilter>(
    soldiers: &mut Query<(Entity, &Id, &Soldier, &mut Body), F>,
    (opponents, regiments, bestiary, tick): (&Grid<Foe>, &Regiments, &Bestiary, u32),
    hits: &mut Hits,
) -> Result {
    let blows = &Mutex::new(Vec::new());
    for (entities, ids, soldiers, mut bodies) in soldiers.contiguous_iter_mut()? {
        let size = batch(ids.len());
        share_out(bodies.bypass_change_detection().chunks_mut(size).zip((0..).step_by(size)).map(
            |(bodies, first)| {
                move || {
                    for (body, row) in bodies.iter_mut().zip(first..) {
                        let soldier = &soldiers[row];
                        let Some(regiment) =
                            regiments.get(soldier.regiment).filter(|regiment| regiment.engaged)
                        else {
                            continue;
                        };
                        let (kind, mut push, mut harm) = (bestiary.kind(soldier.kind), Vec2::ZERO, 0f32);
                        opponents.touching(body.place, kind.radius + GUARD, |offset, foe| {
                            push -=
                                offset * ((kind.radius + GUARD + foe.radius) / (offset.length() + 1.0) - 1.0);
                            // Pikes are for horses.
                            harm = harm.max(
                                foe.harm * if kind.rider.is_some() && foe.bars(offset) { 3.0 } else { 1.0 },
                            );
                        });
                        if push == Vec2::ZERO {
                            continue;
                        } else if regiment.stance != Stance::Rout {
                            body.shift((push * 0.5).clamp_length_max(9.0));
                            body.velocity *= 0.6;
                        }
                        if harm > 0.0 && tick.wrapping_add(ids[row].0).is_multiple_of(BLOWS) {
                            let blow =
                                (ids[row], entities[row], harm * SHARE, push.normalize_or_zero() * 2.0);
                            blows.lock().unwrap_or_else(PoisonError::into_inner).push(blow);
                        }
                    }
                }
            },
        ));
    }
    let mut blows = blows.lock().unwrap_or_else(PoisonError::into_inner);
    blows.sort_unstable_by_key(|(id, ..)| *id);
    blows.iter().for_each(|&(_, entity, damage, shove)| {
        _ = hits.add(entity, (Player::FIRST, Striker::Army), damage, shove)
    });
    Ok(())
}

pub(crate) fn fight(
    mut enemies: Query<(Entity, &Id, &Soldier, &mut Body), Without<Ally>>,
    mut friends: Query<(Entity, &Id, &Soldier, &mut Body), With<Ally>>,
    (crowd, allies, regiments, bestiary, clock): (
        Res<Crowd>,
        Res<Allies>,
        Res<Regiments>,
        Res<Bestiary>,
        Res<Clock>,
    ),
    (mut hits, mut allied_hits, mut rng): (ResMut<Hits>, ResMut<AlliedHits>, ResMut<SeededRng>),
    (config, mut shots): (Res<keshik_run::RunConfig>, MessageWriter<Shot>),
) -> Result {
    if allies.count() == 0 {
        return Ok(());
    }
    clash(&mut enemies, (&allies, &regiments, &bestiary, clock.tick()), &mut hits)?;
    clash(&mut friends, (&crowd, &regiments, &bestiary, clock.tick()), &mut allied_hits)?;
    for (number, regiment) in (0u32..)
        .zip(&regiments.all)
        .filter(|(_, regiment)| regiment.stands() && regiment.stance == Stance::Shoot && !regiments.deploying)
    {
        let mark = regiments
            .get(regiment.opponent)
            .filter(|mark| mark.place.distance(regiment.place) < BOWSHOT + f64::from(regiment.radius()));
        let Some(mark) = mark.filter(|_| clock.tick().wrapping_add(number * 37).is_multiple_of(VOLLEYS))
        else {
            continue;
        };
        let (targets, hits): (&Grid<Foe>, &mut Hits) =
            if regiment.allied { (&crowd, &mut hits) } else { (&allies, &mut allied_hits) };
        let (mut dice, way) =
            (rng.draw("army volleys"), (mark.place - regiment.place).as_vec2().normalize_or_zero());
        let leader = regiment.division.map(|division| config.leader(division)).unwrap_or_default();
        let harm = bestiary.kind(regiment.kind).harm.value(&default())
            * keshik_run::Leadership::factor(leader.volley);
        for _ in 0..regiment.men.div_ceil(ACCURACY) {
            let place = mark.place + mark.facing.rotate(dice.square() * mark.shape.half() * 2.0).as_dvec2();
            if let Some((_, foe)) = targets.nearest(place, 50.0, |_, _| true) {
                hits.add(foe.entity, (Player::FIRST, Striker::Army), harm * 1.5, way * 3.0).dread = 0.1;
            }
        }
        shots.write(Shot { from: regiment.place, to: mark.place, bows: regiment.men });
    }
    Ok(())
}

//! Whatever enemies do from a distance. All of it is announced first, as telegraphs on the ground.

use std::f32::consts::TAU;

use bevy::{ecs::system::SystemParam, math::DVec2, prelude::*};
use keshik_run::{
    Body, Crowd, HazardKind, Health, Id, Incident, News, Outcome, Party, SeededRng, Telegraph, Telegraphs,
    ticks,
};
use serde::{Deserialize, Serialize};

use crate::{
    Soldier, SpawnPattern, SpawnQueue,
    bestiary::{Attack, Pattern},
    waves::Pressure,
};

/// Common enemies within this distance of the hero are asked, this many times a second, whether they attack.
const EARSHOT: f32 = 760.0;
const ROLL_CALLS: u32 = 6;
/// Ticks from one of a charge's telegraphs to the next.
const STAGGER: u32 = 7;

/// No one is summoned while this many enemies are alive.
pub(crate) const MOST_SUMMONED: usize = 5000;

/// An enemy with a name, who takes its attacks in turn and gains more as it weakens.
#[derive(Component, Clone, Debug, Default, Serialize, Deserialize)]
pub struct Boss {
    /// Words for the view, which are no part of the state.
    #[serde(skip)]
    title: String,
    turn: u32,
    /// Ticks until its next attack.
    rest: u32,
    /// How many of its attacks it has come to.
    roused: u32,
}

impl Boss {
    pub(crate) fn new(title: &str) -> Self {
        Self { title: title.to_owned(), rest: ticks(2.5), ..default() }
    }

    /// Its name.
    pub fn title(&self) -> &str {
        &self.title
    }
}

/// Gives a restored boss its name again.
pub(crate) fn name_bosses(bestiary: Res<crate::Bestiary>, mut bosses: Query<(&Soldier, &mut Boss)>) {
    for (enemy, mut boss) in bosses.iter_mut().filter(|(_, boss)| boss.title.is_empty()) {
        boss.title = bestiary.kind(enemy.kind).title.clone().unwrap_or_default();
    }
}

/// An enemy has healed those around this place, out to this radius.
#[derive(Message, Clone, Copy, Debug)]
pub struct Mended(pub DVec2, pub f32);

pub(crate) fn telegraph(attack: &Attack, place: DVec2, pressure: &Pressure) -> Telegraph {
    let mut telegraph = Telegraph::default();
    (telegraph.kind, telegraph.place, telegraph.radius) = (attack.kind, place, attack.radius);
    (telegraph.fuse, telegraph.lasts) = (ticks(attack.warning), ticks(attack.lasts));
    (telegraph.harm, telegraph.blind) =
        (attack.harm.value(&pressure.now()) * pressure.odds().harm, attack.kind == HazardKind::Fire);
    telegraph
}

#[derive(SystemParam)]
pub(crate) struct Fight<'w, 's> {
    party: Res<'w, Party>,
    enemies: Query<'w, 's, (&'static mut Soldier, &'static Body, &'static mut Health)>,
    crowd: Res<'w, Crowd>,
    rng: ResMut<'w, SeededRng>,
    telegraphs: ResMut<'w, Telegraphs>,
    summons: ResMut<'w, SpawnQueue>,
    regiment_queue: ResMut<'w, crate::RegimentQueue>,
    terrain: Res<'w, keshik_terrain::Terrain>,
    fire: Res<'w, keshik_terrain::Wildfire>,
    mendings: MessageWriter<'w, Mended>,
}

impl Fight<'_, '_> {
    fn launch(&mut self, attacker: Entity, attack: &Attack, pressure: &Pressure) {
        let Ok((mut enemy, &body, _)) = self.enemies.get_mut(attacker) else { return };
        let (mut dice, count) =
            (self.rng.draw("attacks"), attack.count.map_or(1, |count| u32::from(count.get())));
        let tilt = Vec2::new(1.0, Telegraph::TILT);
        let first = telegraph(attack, body.place, pressure);
        let hero = self.party.target(body.place);
        let aim = body.offset_to(hero.place) + hero.velocity * first.fuse as f32 * 0.85;
        let mut add = |offset: Vec2, delay: u32| {
            let telegraph = self.telegraphs.push_mut(first);
            (telegraph.place, telegraph.from, telegraph.fuse) =
                (first.place + offset.as_dvec2(), -offset, first.fuse + delay);
        };
        if attack.summons.is_some()
            && self.crowd.count() + self.summons.waiting() + self.regiment_queue.waiting() >= MOST_SUMMONED
        {
            return;
        } else if let Some(kind) = attack.summons.as_ref().filter(|_| attack.regiment) {
            let place = body.place - (aim.normalize_or_zero() * 350.0).as_dvec2();
            return self.regiment_queue.raise(crate::RegimentSpawn::new(
                kind.get_ref(),
                count as u16,
                crate::Duty::Patrol,
                place,
                aim,
            ));
        } else if let Some(kind) = &attack.summons {
            return self.summons.call(kind.get_ref(), count, SpawnPattern::Knot, body.place, Vec2::X);
        }
        match attack.pattern {
            Pattern::Aimed => {
                let turn = dice.unit() * TAU;
                for shot in 0..count {
                    let scatter = Vec2::from_angle(turn + shot as f32 * 2.4) * (shot as f32).sqrt();
                    add(aim + scatter * attack.radius * 1.7 * tilt, shot * 2);
                }
            }
            Pattern::Underfoot => {
                add(Vec2::ZERO, 0);
                enemy.wait = first.fuse as u16;
            }
            Pattern::Shockwave => {
                for (ring, spoke) in
                    (1..=count.min(8)).flat_map(|ring| (0..ring * 5).map(move |spoke| (ring, spoke)))
                {
                    let way = Vec2::from_angle(spoke as f32 / (ring * 5) as f32 * TAU + ring as f32);
                    add(way * tilt * ring as f32 * attack.radius * 2.3, (ring - 1) * 22);
                }
                enemy.wait = first.fuse as u16;
            }
            Pattern::Charge => {
                let stride = (aim / tilt).normalize_or(Vec2::X) * tilt * attack.radius * 1.1;
                (1..=count).for_each(|step| add(stride * step as f32, step * STAGGER));
                enemy.goal = body.place + (stride * count as f32 * 3.0).as_dvec2();
                (enemy.wait, enemy.rush) = (first.fuse as u16, (first.fuse + count * STAGGER + 10) as u16);
            }
            Pattern::Mend => {
                self.crowd.visit(body.place, attack.radius, |_, _, foe| {
                    if let Ok((_, _, mut health)) = self.enemies.get_mut(foe.entity)
                        && !foe.boss
                    {
                        health.left = (health.left + first.harm).min(health.full);
                    }
                });
                self.mendings.write(Mended(body.place, attack.radius));
            }
        }
    }
}

pub(crate) fn harry(
    mut fight: Fight,
    pressure: Pressure,
    outcome: Res<Outcome>,
    (regiments, detachments): (Res<crate::Regiments>, Res<keshik_run::Detachments>),
    mut due: Local<Vec<(Entity, u16, usize)>>,
) {
    let period = ticks(1.0) / ROLL_CALLS;
    if !pressure.clock.tick().is_multiple_of(period) || *outcome != Outcome::Running {
        return;
    }
    let roll = pressure.clock.tick() / period;
    // A regiment of bows shoots at the wing that it faces, every two seconds.
    for (_, bows) in regiments.numbered().filter(|(number, own)| {
        own.after_wing && own.stands() && (roll + u32::from(*number)).is_multiple_of(ROLL_CALLS * 2)
    }) {
        let attack = pressure
            .bestiary
            .kind(bows.kind)
            .attacks
            .first()
            .filter(|attack| attack.pattern == Pattern::Aimed && attack.summons.is_none());
        if let Some(attack) = attack
            && let Some(wing) = detachments.iter().find(|wing| bows.gap(wing.body.place) < attack.range)
        {
            let mut arrows = telegraph(attack, wing.body.place, &pressure);
            arrows.place += (wing.body.velocity * arrows.fuse as f32 * 0.5).as_dvec2();
            (arrows.from, arrows.radius) = ((bows.place - arrows.place).as_vec2(), arrows.radius * 2.0);
            fight.telegraphs.push(arrows);
        }
    }
    let seen = fight
        .party
        .standing()
        .filter(|member| !crate::cover::is_lying_low(member, &fight.terrain, &fight.fire))
        .map(|member| &member.body);
    for hero in seen {
        fight.crowd.visit(hero.place, EARSHOT, |offset, _, foe| {
            let kind = pressure.bestiary.kind(foe.kind);
            for (index, attack) in kind.attacks.iter().enumerate().filter(|_| !kind.is_boss()) {
                let turn = roll
                    .wrapping_add(foe.id.0.wrapping_mul(7))
                    .is_multiple_of((ticks(attack.every) / period).max(1));
                let able = !foe.fleeing && !foe.statuses.has(keshik_run::Status::Afraid);
                if turn
                    && able
                    && offset.length() < attack.range
                    && fight.party.target(hero.place + offset.as_dvec2()) == hero
                {
                    due.push((foe.entity, foe.kind, index));
                }
            }
        });
    }
    let (most, mut dice) =
        (pressure.bestiary.waves.telegraphs.value(&pressure.now()) as usize, fight.rng.draw("volleys"));
    while !due.is_empty() {
        let next = dice.below(due.len());
        let (entity, kind, index) = due.swap_remove(next);
        let attack = &pressure.bestiary.kind(kind).attacks[index];
        let roused = fight.enemies.get(entity).is_ok_and(|(.., health)| health.share() <= attack.below);
        if roused && (fight.telegraphs.len() < most || attack.pattern == Pattern::Mend) {
            fight.launch(entity, attack, &pressure);
        }
    }
}

pub(crate) fn command(
    mut bosses: Query<(Entity, &Id, &mut Boss)>,
    mut fight: Fight,
    pressure: Pressure,
    mut news: MessageWriter<News>,
    mut order: Local<Vec<(Id, Entity)>>,
) {
    // The query's own `sort` allocates on every call.
    order.extend(bosses.iter().map(|(entity, id, _)| (*id, entity)));
    order.sort_unstable();
    for (_, entity) in order.drain(..) {
        let (Ok((.., mut boss)), Ok((enemy, body, health))) =
            (bosses.get_mut(entity), fight.enemies.get(entity))
        else {
            continue;
        };
        let share = if pressure.config.has(keshik_run::RankRule::Fury) { 0.0 } else { health.share() };
        let known = pressure.bestiary.kind(enemy.kind).attacks.iter().filter(|attack| share <= attack.below);
        let count = known.clone().count() as u32;
        if count > boss.roused {
            if boss.roused > 0 {
                news.write(News(Incident::Enraged, body.place));
                (boss.turn, boss.rest) = (boss.roused, 0);
            }
            boss.roused = count;
        }
        boss.rest = boss.rest.saturating_sub(1);
        let Some(attack) = known.clone().nth((boss.turn % count.max(1)) as usize).filter(|_| boss.rest == 0)
        else {
            continue;
        };
        boss.turn += 1;
        if body.offset_to(fight.party.target(body.place).place).length() < attack.range {
            boss.rest = ticks(attack.every);
            fight.launch(entity, attack, &pressure);
        }
    }
}

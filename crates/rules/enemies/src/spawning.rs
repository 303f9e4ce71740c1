//! Brings enemies into the world: troops from beyond the view, and whoever is summoned to a place.

use std::f32::consts::TAU;

use bevy::{math::DVec2, prelude::*};
use keshik_run::{Body, HashRng, Health, Id, Ids, Outcome, SeededRng, Stride, TICKS_PER_SECOND, ticks};
use keshik_terrain::Terrain;
use serde::{Deserialize, Serialize};

use crate::{Announcement, Boss, Enemy, Regiment, Regiments, Soldier, waves::Pressure};

/// The half axes of the ring on which troops appear. It follows the hero, not the window.
const RING: Vec2 = Vec2::new(1650.0, 950.0);
/// No wave or summons may take the number alive past this.
pub(crate) const MOST_ALIVE: usize = 200_000;
/// Seconds for which a charge holds its line.
const CHARGE: f32 = 4.5;

/// How those who arrive together stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SpawnPattern {
    /// In a knot on the place.
    Knot,
    /// In a wide ring around it.
    Ring,
    /// In ranks across the way ahead of it.
    Wall,
    /// In ranks far ahead, from where they rush straight through it.
    Charge,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Call {
    kind: String,
    count: u32,
    array: SpawnPattern,
    place: DVec2,
    ahead: Vec2,
}

/// Enemies that have been called for, and will arrive within a tick.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub struct SpawnQueue(Vec<Call>);

impl SpawnQueue {
    pub(crate) fn waiting(&self) -> usize {
        self.0.iter().map(|call| call.count as usize).sum()
    }

    /// Calls for `count` of the kind of this name. `ahead` is a direction of length 1.
    pub fn call(&mut self, kind: &str, count: u32, array: SpawnPattern, place: DVec2, ahead: Vec2) {
        self.0.push(Call { kind: kind.to_owned(), count, array, place, ahead });
    }
}

/// The enemies that may arrive, saved up from tick to tick.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Allowance(f32);

/// A place on the ring, mostly ahead of a hero who is moving, and up to `depth` beyond it.
pub(crate) fn horizon(hero: &Body, depth: f32, dice: &mut HashRng) -> DVec2 {
    let way = (dice.direction() + hero.velocity.clamp_length_max(6.0) / 6.0).normalize_or(Vec2::X);
    hero.place + (way * (RING + depth * dice.unit().sqrt())).as_dvec2()
}

fn knot(rank: u32, radius: f32) -> Vec2 {
    Vec2::from_angle(rank as f32 * 2.4) * (rank as f32).sqrt() * radius * 1.5
}

/// Ranks of up to `width` across the direction `ahead`.
fn ranks(rank: u32, width: u32, radius: f32, ahead: Vec2) -> Vec2 {
    let (row, file) = ((rank / width) as f32, (rank % width) as f32 - width as f32 / 2.0);
    (ahead * row * 1.5 + ahead.perp() * file) * radius * 2.1
}

pub(crate) fn recruit(
    kind: usize,
    place: DVec2,
    pressure: &Pressure,
    ids: &mut Ids,
) -> (Id, Soldier, Body, Stride, Health) {
    let enemy = Soldier { kind: kind as u16, goal: place, arrived: pressure.clock.tick(), ..default() };
    let health = pressure.bestiary.kinds[kind].health.value(&pressure.now()) * pressure.odds().health;
    // There is only one boss, however many players there are.
    let health = health * if pressure.bestiary.kinds[kind].is_boss() { pressure.numbers() } else { 1.0 };
    let id = ids.fresh();
    (id, enemy, Body::at(place), Stride::new((id.0 % 17) as f32 / 17.0), Health::new(health.max(1.0)))
}

pub(crate) fn spawn_queued(
    enemies: Query<(), With<Enemy>>,
    pressure: Pressure,
    terrain: Res<Terrain>,
    mut summons: ResMut<SpawnQueue>,
    mut ids: ResMut<Ids>,
    mut announcements: MessageWriter<Announcement>,
    mut commands: Commands,
) {
    let mut alive = enemies.count();
    for Call { kind, count, array, place, ahead } in summons.0.drain(..) {
        let count = (count as usize).min(MOST_ALIVE.saturating_sub(alive)) as u32;
        alive += count as usize;
        let index = pressure.bestiary.find(&kind);
        let kind = &pressure.bestiary.kinds[index];
        for rank in 0..count {
            let offset = match array {
                SpawnPattern::Knot => knot(rank, kind.radius),
                SpawnPattern::Ring => {
                    Vec2::from_angle(rank as f32 / count as f32 * TAU)
                        * RING
                        * (0.62 + (rank % 2) as f32 * 0.04)
                }
                SpawnPattern::Wall | SpawnPattern::Charge => {
                    ahead * RING * 0.75 + ranks(rank, count.min(34), kind.radius, ahead)
                }
            };
            let mut recruit = recruit(
                index,
                terrain.open_near(place + offset.as_dvec2(), kind.locomotion()),
                &pressure,
                &mut ids,
            );
            if array == SpawnPattern::Charge {
                recruit.1.goal -= (ahead * RING * 3.0).as_dvec2();
                recruit.1.rush = ticks(CHARGE) as u16;
            }
            let mut entity = commands.spawn((recruit, Enemy));
            if let Some(title) = &kind.title {
                entity.insert(Boss::new(title));
                announcements.write(Announcement { words: title.clone(), boss: true });
            }
        }
    }
}

pub(crate) fn send_troops(
    enemies: Query<(), With<Enemy>>,
    pressure: Pressure,
    (outcome, terrain, regiments): (Res<Outcome>, Res<Terrain>, Res<Regiments>),
    mut allowance: ResMut<Allowance>,
    mut rng: ResMut<SeededRng>,
    mut ids: ResMut<Ids>,
    mut commands: Commands,
) {
    let hero = pressure.party.centre();
    if !pressure.config.mode.rules().waves || *outcome == Outcome::Won {
        return;
    }
    let (bestiary, now) = (&pressure.bestiary, pressure.now());
    let rate = bestiary.waves.arrivals.value(&now) * pressure.numbers();
    allowance.0 = (allowance.0 + rate / TICKS_PER_SECOND).min(rate / 4.0);
    let mut missing =
        ((bestiary.waves.alive.value(&now) * pressure.numbers()) as usize).min(MOST_ALIVE).saturating_sub(
            enemies.count().saturating_sub(regiments.iter().map(Regiment::men).sum::<u32>() as usize),
        );
    while missing > 0 && allowance.0 > 0.0 {
        let mut dice = rng.draw("muster");
        let Some(index) = dice.weighted(bestiary.kinds.iter().map(|kind| kind.share.value(&now))) else {
            break;
        };
        let (kind, middle) = (&bestiary.kinds[index], horizon(hero, 200.0, &mut dice));
        let (count, away) = (u32::from(kind.troop.get()), hero.offset_to(middle).normalize_or(Vec2::X));
        for rank in 0..count {
            let offset =
                if kind.abreast { ranks(rank, count, kind.radius, away) } else { knot(rank, kind.radius) };
            commands.spawn((
                recruit(
                    index,
                    terrain.open_near(middle + offset.as_dvec2(), kind.locomotion()),
                    &pressure,
                    &mut ids,
                ),
                Enemy,
            ));
        }
        missing = missing.saturating_sub(count as usize);
        allowance.0 -= count as f32;
    }
}

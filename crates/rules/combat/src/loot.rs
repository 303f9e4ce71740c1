//! What the fallen drop, and how it comes to the players.

use bevy::{math::DVec2, prelude::*};
use keshik_run::{Body, Boosts, Circumstances, Clock, Falls, Health, Party, PerPlayer, SeededRng, Stat};
use serde::{Deserialize, Serialize};

use crate::{Armoury, Chests, Experience, Tally, feedback::Feedback};

/// With this many things about, further beads add their worth to one of those. With twice as many, nothing drops.
const MOST: usize = 320;
/// Beads further than this are left behind. Part of their worth turns up ahead, as one jewel.
const FORSAKEN: f32 = 1900.0;
const JEWEL_SECONDS: f32 = 4.0;
/// The beads that a rout scatters, and the strength from which a regiment leaves a chest.
const BURST: u32 = 24;
const CHESTED: u32 = 20;
/// Ingots that a boss drops.
const HOARD: u32 = 10;
/// Units a tick that a flying pickup gains on each tick.
const PULL: f32 = 0.9;
/// The share of a bead that each player gets, besides the one who gathers it.
const SHARED: f32 = 0.25;

/// What a pickup gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Prize {
    /// This much experience.
    Beads(u32),
    /// Silver.
    Ingot,
    /// Health.
    Flask,
    /// A scratch card, and the relics that it wins.
    Chest,
    /// A great chest, which opens as a card.
    Treasure,
}

/// Something on the ground that a player gathers.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Pickup {
    /// Where it is.
    pub body: Body,
    /// What it gives.
    pub prize: Prize,
    /// Units a tick towards a player, once it has been drawn.
    speed: f32,
}

/// Everything that lies on the ground.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub struct Loot {
    /// All that lies about.
    pub pickups: Vec<Pickup>,
    forsaken: u32,
}

impl Loot {
    /// Where each thing lies.
    pub fn places(&self) -> impl Iterator<Item = DVec2> {
        self.pickups.iter().map(|pickup| pickup.body.place)
    }

    /// Where each chest lies.
    pub fn chests(&self) -> impl Iterator<Item = DVec2> {
        self.pickups
            .iter()
            .filter(|pickup| matches!(pickup.prize, Prize::Chest | Prize::Treasure))
            .map(|pickup| pickup.body.place)
    }

    /// Sends all of it flying to the players.
    pub fn gather(&mut self) {
        self.pickups.iter_mut().for_each(|pickup| pickup.speed = pickup.speed.max(PULL));
    }

    /// Gives the players all the silver that lies about, at once.
    pub fn bank(&mut self, armoury: &Armoury, tally: &mut Tally) {
        let ingots = self.pickups.extract_if(.., |pickup| pickup.prize == Prize::Ingot);
        ingots.for_each(|_| tally.earn(armoury.rules.ingot.into()));
    }

    pub(crate) fn drop(&mut self, place: DVec2, prize: Prize) {
        match prize {
            Prize::Beads(0) => {}
            Prize::Beads(worth) if self.pickups.len() >= MOST => {
                let recent = self
                    .pickups
                    .iter_mut()
                    .rev()
                    .take(MOST / 4)
                    .filter(|pickup| matches!(pickup.prize, Prize::Beads(_)));
                let distance = |pickup: &Pickup| pickup.body.offset_to(place).length_squared();
                match recent.min_by(|a, b| distance(a).total_cmp(&distance(b))) {
                    Some(Pickup { prize: Prize::Beads(held), .. }) => *held += worth,
                    _ => self.forsaken += worth,
                }
            }
            _ if self.pickups.len() >= 2 * MOST && prize != Prize::Treasure => {}
            _ => self.pickups.push(Pickup { body: Body::at(place), prize, speed: 0.0 }),
        }
    }
}

pub(crate) fn scatter(
    players: Query<&PerPlayer<Boosts>>,
    (falls, routs, armoury, party, clock): (
        Res<Falls>,
        Res<keshik_run::Routs>,
        Res<Armoury>,
        Res<Party>,
        Res<Clock>,
    ),
    mut rng: ResMut<SeededRng>,
    (config, mut loot, mut chests): (Res<keshik_run::RunConfig>, ResMut<Loot>, ResMut<Chests>),
) {
    let (rules, now, mut dice) =
        (&armoury.rules, Circumstances::at(clock.seconds(), party.level()), rng.draw("loot"));
    let chances = [(Prize::Ingot, &rules.ingots, Stat::Plunder), (Prize::Flask, &rules.flasks, Stat::Flasks)];
    for rout in routs.iter() {
        let beads = rout.experience.min(BURST);
        for _ in 0..beads {
            let place = rout.place + (dice.direction() * dice.unit() * rout.radius * 0.8).as_dvec2();
            loot.drop(place, Prize::Beads(rout.experience * 2 / beads));
        }
        // The beads of a rout come to the players by themselves.
        let first = loot.pickups.len().saturating_sub(beads as usize);
        loot.pickups[first..].iter_mut().for_each(|bead| bead.speed = 0.01);
        chests.routed = chests.routed.saturating_add(rout.strength);
        let wanted = rules.routed_for_chest.get(chests.left as usize).or(rules.routed_for_chest.last());
        if config.mode.rules().grows && wanted.is_some_and(|wanted| chests.routed >= *wanted) {
            (chests.routed, chests.left) = (0, chests.left + 1);
            loot.drop(rout.place, Prize::Treasure);
        } else if rout.strength >= CHESTED {
            loot.drop(rout.place, Prize::Chest);
        }
    }
    // What the army fells in a battle is not the players' to loot.
    for fall in falls.iter().filter(|fall| fall.hit.by != keshik_run::Striker::Army) {
        loot.drop(fall.place, Prize::Beads(fall.experience));
        if fall.boss && config.mode.rules().grows && !rules.routed_for_chest.is_empty() {
            loot.drop(fall.place, Prize::Treasure);
        }
        let boosts = party.entity(fall.hit.player).and_then(|player| players.get(player).ok());
        for (prize, chance, stat) in chances {
            let dry = prize == Prize::Flask && config.has(keshik_run::RankRule::Drought);
            let lucky =
                !dry && dice.unit() < chance.value(&now) * boosts.map_or(1.0, |boosts| boosts.factor(stat));
            let count =
                if fall.boss && prize == Prize::Ingot { HOARD } else { u32::from(lucky || fall.boss) };
            (0..count).for_each(|_| {
                loot.drop(fall.place + (dice.square() * (50 + count * 20) as f32).as_dvec2(), prize)
            });
        }
    }
    if clock.every(JEWEL_SECONDS, 0) && loot.pickups.len() < MOST {
        let hero = party.centre();
        let worth = (std::mem::take(&mut loot.forsaken) as f32 * rules.left_behind) as u32;
        loot.drop(
            hero.place + (hero.velocity * 90.0 + dice.direction() * 110.0).as_dvec2(),
            Prize::Beads(worth),
        );
    }
}

pub(crate) fn gather(
    mut players: Query<(&PerPlayer<Boosts>, &mut Health, &mut PerPlayer<Experience>)>,
    (armoury, party): (Res<Armoury>, Res<Party>),
    (mut loot, mut tally, mut chests): (ResMut<Loot>, ResMut<Tally>, ResMut<Chests>),
    mut feedback: MessageWriter<Feedback>,
) {
    let (rules, Loot { pickups, forsaken }) = (&armoury.rules, &mut *loot);
    let gatherers = party.standing().filter_map(|member| {
        Some((member, rules.magnet * players.get(member.entity).ok()?.0.factor(Stat::Magnet)))
    });
    let gatherers: arrayvec::ArrayVec<_, 4> = gatherers.take(4).collect();
    pickups.retain_mut(|pickup| {
        let ways = gatherers
            .iter()
            .map(|&(member, magnet)| (pickup.body.offset_to(member.body.place), member, magnet));
        let Some((way, member, magnet)) =
            ways.min_by(|a, b| a.0.length_squared().total_cmp(&b.0.length_squared()))
        else {
            return true;
        };
        // A great chest is never left behind: it follows whoever rides away from it.
        let follows = pickup.prize == Prize::Treasure && way.length() > FORSAKEN * 0.7;
        if !follows && pickup.speed == 0.0 && way.length_squared() > magnet * magnet {
            let kept = way.length_squared() < FORSAKEN * FORSAKEN;
            if let (false, Prize::Beads(worth)) = (kept, pickup.prize) {
                *forsaken += worth;
            }
            return kept;
        }
        pickup.speed += PULL;
        pickup.body.velocity = way.clamp_length_max(pickup.speed);
        pickup.body.coast();
        if way.length() > pickup.speed + 20.0 {
            return true;
        }
        match pickup.prize {
            Prize::Ingot => tally.earn(rules.ingot.into()),
            Prize::Treasure => chests.waiting.push(member.player),
            Prize::Chest => tally.earn(u32::from(rules.ingot)),
            _ => {}
        }
        for other in party.iter() {
            let Ok((boosts, mut health, mut experience)) = players.get_mut(other.entity) else { continue };
            let share = if other.player == member.player { 1.0 } else { SHARED };
            match pickup.prize {
                Prize::Beads(worth) => {
                    experience.points += worth as f32 * share * boosts.factor(Stat::Learning)
                }
                Prize::Flask if share == 1.0 => health.left = (health.left + rules.flask).min(health.full),
                _ => {}
            }
        }
        feedback.write(Feedback::Gathered(member.body, pickup.prize));
        false
    });
}

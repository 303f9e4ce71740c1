//! What happens when a player and an enemy touch, and all that stands between a blow and the player's health.

use bevy::prelude::*;
use keshik_riding::{HorseRules, Spur};
use keshik_run::{
    Ability, Body, Boosts, Circumstances, Clock, Crowd, Escort, Fallen, HazardKind, Health, Hero, Hits,
    Levels, Outcome, Party, PerPlayer, RankRule, Requests, Reward, Rewards, RunConfig, Stat, Status, Striker,
    TICKS_PER_SECOND, Telegraphs, ticks,
};
use keshik_terrain::{Terrain, Wildfire};
use serde::{Deserialize, Serialize};

use crate::{Armoury, feedback::Feedback, wielding::Charges};

/// A spurred horse strikes once in this many ticks, so that it hits each enemy about once.
const TRAMPLE_EVERY: u32 = 4;
/// What a couched lance multiplies that by, and the fear in men that each of its blows spreads.
const COUCHED: (f32, f32) = (4.0, 1.6);

/// Seconds that an empty shield takes to fill.
const RECHARGE: f32 = 3.0;
/// Seconds of safety after rising from a fall.
const REVIVAL: f32 = 3.0;
/// A fallen player is picked up by another who passes this near, once they have lain for this many seconds.
pub const PICK_UP: f32 = 150.0;
const STUNNED: f32 = 2.0;
/// The harm of burning grass.
const FLAMES: f32 = 10.0;

/// The share of each wound that never heals, at the top rank.
const SCARRING: f32 = 0.06;

/// What has hurt a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    /// An enemy, by the index of its kind.
    Enemy(u16),
    /// A braced pike.
    Pike,
    /// Something that was marked on the ground.
    Hazard(HazardKind),
}

/// A player's defences.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Guard {
    shield: f32,
    /// Ticks left in which no blow lands.
    safe: u32,
    /// Ticks since the last blow.
    unhurt: u32,
    revived: u32,
}

impl Guard {
    /// The damage that the shield can still take.
    pub fn shield(&self) -> f32 {
        self.shield
    }
}

/// Speed is armour, except against a pike.
fn damage_taken(harm: f32, braced: bool, gallop: f32, armour: f32) -> f32 {
    harm * if braced { 0.4 + 1.2 * gallop } else { 1.0 - armour * gallop }
}

pub(crate) fn trample(
    players: Query<(&Spur, &PerPlayer<Boosts>, &PerPlayer<Levels>)>,
    (armoury, horse, party): (Res<Armoury>, Res<HorseRules>, Res<Party>),
    (crowd, clock, terrain): (Res<Crowd>, Res<Clock>, Res<Terrain>),
    mut hits: ResMut<Hits>,
) {
    for member in party.standing().filter(|_| clock.tick().is_multiple_of(TRAMPLE_EVERY)) {
        let (Ok((spur, boosts, levels)), body) = (players.get(member.entity), &member.body) else { continue };
        let damage = armoury.rules.trample.value(&Circumstances::at(clock.seconds(), levels.0.0 + 1))
            * boosts.factor(Stat::Trample);
        let damage = damage * downhill(terrain.at(body.place).descent_with(body.velocity, boosts));
        crowd.touching(body.place, horse.radius * 2.0, |offset, foe| {
            // It takes the spur to ride down those who stand, and only a trot for those who run.
            let helpless = foe.fleeing || foe.statuses.has(Status::Tangled) && boosts.has(Ability::Stamping);
            if spur.bursting() || helpless && horse.gallop(body) > 0.4 {
                let shove = offset.normalize_or_zero() * 9.0 + body.velocity * 0.3;
                let hit = hits.add(foe.entity, (member.player, Striker::Hooves), damage, shove);
                hit.dread = 0.3;
                if spur.is_couched() && !foe.bars(offset) {
                    (hit.damage, hit.dread, hit.critical, hit.tactic) =
                        (damage * COUCHED.0, COUCHED.1, true, Some(keshik_run::Tactic::Lance));
                }
            }
        });
    }
}

/// What a descent, from −1 to 1, multiplies the force of a charge by.
pub fn downhill(descent: f32) -> f32 {
    1.0 + descent * 0.7
}

pub(crate) fn recover(
    mut players: Query<(&mut Health, &mut PerPlayer<Guard>, &PerPlayer<Boosts>), Without<Fallen>>,
    (armoury, horse): (Res<Armoury>, Res<HorseRules>),
) {
    for (mut health, mut guard, boosts) in &mut players {
        let full = (horse.health + boosts.of(Stat::Health)).max(1.0);
        let gained = (full - health.full).max(0.0) + boosts.of(Stat::Mending).max(0.0) / TICKS_PER_SECOND;
        *health = Health { left: (health.left + gained).min(full), full };
        (guard.safe, guard.unhurt) = (guard.safe.saturating_sub(1), guard.unhurt.saturating_add(1));

        if guard.unhurt > ticks(armoury.rules.shield_wait) {
            let most = boosts.of(Stat::Shield).max(0.0);
            guard.shield = (guard.shield + most / (RECHARGE * TICKS_PER_SECOND)).min(most);
        }
    }
}

pub(crate) fn take_blows(
    mut players: Query<
        (
            Entity,
            &Body,
            &Spur,
            &PerPlayer<Boosts>,
            &mut Health,
            &mut PerPlayer<Guard>,
            &mut Charges,
            (&keshik_run::Player, Option<&Escort>),
        ),
        Without<Fallen>,
    >,
    (armoury, horse, config, clock): (Res<Armoury>, Res<HorseRules>, Res<RunConfig>, Res<Clock>),
    (crowd, telegraphs, fire): (Res<Crowd>, Res<Telegraphs>, Res<Wildfire>),
    (mut requests, mut tally, mut rewards): (ResMut<Requests>, ResMut<crate::Tally>, ResMut<Rewards>),
    mut feedback: MessageWriter<Feedback>,
    mut commands: Commands,
) {
    let (rules, mut standing) = (&armoury.rules, players.count());
    for (player, body, spur, boosts, mut health, mut guard, mut charges, (&seat, escort)) in &mut players {
        if guard.safe > 0 || !config.mode.rules().mortal {
            continue;
        }
        let gallop = horse.gallop(body);
        let pace = if boosts.has(Ability::Stillness) { gallop.max(1.0 - gallop * 3.0) } else { gallop };
        let (mut worst, mut cause) = (0.0, None);
        let mut feel = |harm: f32, from: Cause| {
            let braced = from == Cause::Pike;
            let spared = spur.bursting() && (!braced || boosts.has(Ability::Pikeproof))
                || from == Cause::Hazard(HazardKind::Fire) && boosts.has(Ability::Fireproof);
            let damage = damage_taken(harm, braced, if braced { gallop } else { pace }, rules.armour);
            if !spared && damage > worst {
                (worst, cause) = (damage, Some(from));
            }
        };
        let striking =
            telegraphs.iter().filter(|telegraph| telegraph.strikes() && telegraph.covers(body.place));
        striking.for_each(|telegraph| feel(telegraph.harm, Cause::Hazard(telegraph.kind)));
        feel(FLAMES * f32::from(fire.burns(body.place)), Cause::Hazard(HazardKind::Fire));
        // A pike is only a pike from the front.
        crowd.touching(body.place, horse.radius, |offset, foe| {
            feel(foe.harm, if foe.bars(offset) { Cause::Pike } else { Cause::Enemy(foe.kind) })
        });
        if cause.is_none() {
            continue;
        }
        tally.last_blow = cause;
        let damage = worst * config.mode.rules().harm * (1.0 - escort.map_or(0.0, |escort| escort.cover))
            / boosts.factor(Stat::Armour);
        let through = (damage - guard.shield).max(0.0);
        (health.left, guard.shield) = (health.left - through, (guard.shield - damage).max(0.0));
        (guard.safe, guard.unhurt, charges.hurt) =
            (ticks(rules.respite * boosts.factor(Stat::Respite)), 0, true);
        feedback.write(Feedback::Hurt(*body, through));
        rewards.extend(
            config
                .has(RankRule::Scars)
                .then(|| Reward::Boosts(seat, [(Stat::Health, -through * SCARRING)].into())),
        );
        let sworn = boosts.count(Ability::Oath);
        if health.left <= 0.0 && sworn > 0 && escort.is_some_and(|escort| escort.troops >= sworn) {
            (health.left, guard.safe) = (health.full / 4.0, ticks(REVIVAL));
            rewards.push(Reward::Sacrifice(seat, sworn));
            feedback.write(Feedback::Revived(*body));
        } else if health.left <= 0.0 && guard.revived < boosts.count(Stat::Revivals) {
            (health.left, guard.safe, guard.revived) = (health.full / 2.0, ticks(REVIVAL), guard.revived + 1);
            feedback.write(Feedback::Revived(*body));
        } else if health.left <= 0.0 {
            commands.entity(player).insert(Fallen { since: clock.tick() });
            standing -= 1;
            if standing == 0 {
                requests.end(Outcome::Died);
            }
        }
    }
}

pub(crate) fn pick_up(
    mut fallen: Query<(Entity, &Body, &Fallen, &mut Health, &mut PerPlayer<Guard>)>,
    standing: Query<&Body, (With<Hero>, Without<Fallen>)>,
    clock: Res<Clock>,
    mut feedback: MessageWriter<Feedback>,
    mut commands: Commands,
) {
    for (player, body, fall, mut health, mut guard) in &mut fallen {
        if clock.tick().saturating_sub(fall.since) >= ticks(STUNNED)
            && standing.iter().any(|friend| friend.offset_to(body.place).length() < PICK_UP)
        {
            (health.left, guard.safe) = (health.full * 0.4, ticks(REVIVAL));
            commands.entity(player).remove::<Fallen>();
            feedback.write(Feedback::Revived(*body));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn damage_falls_with_speed_to_half_at_a_full_gallop_but_a_pike_punishes_it() {
        assert_eq!([0.0, 0.5, 1.0].map(|gallop| damage_taken(20.0, false, gallop, 0.5)), [20.0, 15.0, 10.0]);
        assert_eq!([0.0, 1.0].map(|gallop| damage_taken(20.0, true, gallop, 0.5)), [8.0, 32.0]);
    }
}

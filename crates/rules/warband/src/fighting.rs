//! How the troops shoot, charge and fall.

use bevy::prelude::*;
use keshik_combat::{Missiles, downhill, recipe::Mark};
use keshik_riding::HorseRules;
use keshik_run::{
    Ability, Affliction, Afflictions, Boosts, Circumstances, Clock, Crowd, Escort, Hits, Outcome, Party,
    PerPlayer, PlayerInput, RunConfig, SeededRng, Stat, Status, Striker, TICKS_PER_SECOND, Telegraphs,
};
use keshik_run::{Corps, Leadership, Order, Tactic};
use keshik_terrain::{Terrain, Wildfire};

use crate::{Warband, WarbandRules, band::Trooper, manoeuvre::VOLLEYS, riding::RADIUS};

/// A trooper trades blows once in this many seconds, or in a charge this many, and looks for a mark once in this many.
const CLASH: [f32; 2] = [0.25, 0.08];
const GLANCE: f32 = 0.2;
/// This many troops make a whole ring around a player.
const RING: f32 = 12.0;

/// The arrows that each bow sends in a volley, what each is multiplied by, and how widely those of fifty bows fall.
const ARROWS: u16 = 2;
const PLUNGE: f32 = 2.2;
const SCATTER: Vec2 = Vec2::new(250.0, 190.0);
/// What a charge multiplies a blow by, and the fear in men that each blow spreads. An ambush multiplies both again.
const SHOCK: (f32, f32) = (2.2, 0.6);
const AMBUSH: f32 = 2.5;
/// What riding onto a braced pike at a gallop multiplies its harm by.
const IMPALED: f32 = 14.0;
/// A descent of more than this makes a charge one downhill.
pub(crate) const STEEP: f32 = 0.3;
/// The morale that it would cost a wing to lose every rider.
const LOSS: f32 = 3.0;

const FLAMES: f32 = 14.0;

/// A trooper as he was when he fell.
#[derive(Message, Clone, Copy, Debug)]
pub struct Unhorsed(pub Trooper);

pub(crate) fn shoot(
    (rules, party, outcome): (Res<WarbandRules>, Res<Party>, Res<Outcome>),
    (crowd, clock, terrain, config): (Res<Crowd>, Res<Clock>, Res<Terrain>, Res<RunConfig>),
    mut players: Query<(&mut PerPlayer<Warband>, &PerPlayer<Boosts>, &PerPlayer<PlayerInput>)>,
    (mut missiles, mut rng): (ResMut<Missiles>, ResMut<SeededRng>),
) {
    for member in party.iter() {
        let Ok((mut warband, boosts, input)) = players.get_mut(member.entity) else { continue };
        let (wings, by) = (warband.wings, (member.player, Striker::Warband));
        let damage = rules.damage.value(&Circumstances::at(clock.seconds(), party.level()))
            * boosts.factor(Stat::Drums);
        let bows = warband.riders.iter().filter(|rider| rules.troop(rider.kind).arrows > 0.0).count();
        let seconds =
            rules.seconds * rules.at_will.map_or(1.0, |most| (bows as f32 / f32::from(most.get())).max(1.0));

        let (mut dice, scatter) =
            (rng.draw("volleys"), SCATTER * (bows as f32 / 50.0).sqrt().clamp(0.8, 2.0));
        for (rider, rank) in warband.riders.iter_mut().zip(0u16..) {
            let (troop, skill) =
                (rules.troop(rider.kind), if rider.companion { rules.companion } else { 1.0 });
            let (wing, tactics) = (&wings[troop.corps() as usize], rules.tactics(troop.corps()));
            let free = !input.cease_fire && *outcome == Outcome::Running && !wing.is_lying_low();
            let (damage, place) =
                (damage * skill * rider.seasoning() * troop.arrows * tactics.arrows, rider.body.place);
            rider.aim.draw = (rider.aim.draw
                + skill / (if rider.companion { rules.seconds } else { seconds } * TICKS_PER_SECOND))
                .min(1.0);
            if damage <= 0.0 {
                continue;
            } else if let Some((spot, tick)) = wing.volley() {
                rider.aim.direction =
                    (rider.body.offset_to(spot).normalize_or_zero() + Vec2::NEG_Y).try_normalize();
                if (tick + rank).is_multiple_of(VOLLEYS.1 / ARROWS) {
                    let to = spot + (dice.direction() * dice.unit().sqrt() * scatter).as_dvec2();
                    missiles.lob(
                        by,
                        damage * PLUNGE * Leadership::factor(config.leader(troop.corps()).volley),
                        [place, to],
                        dice.within(52.0..62.0),
                    );
                    rider.aim.draw = 0.0;
                }
            } else if rider.aim.draw >= 1.0 && clock.every(GLANCE, rank.into()) {
                let range = tactics.range * (1.0 + terrain.at(place).height().max(0.0) / 2.0);
                let banner = troop
                    .scouts
                    .then(|| crowd.nearest(place, range * 1.3, |_, foe| free && foe.captain && !foe.fleeing))
                    .flatten();
                let mark = banner.or_else(|| crowd.nearest(place, range, |_, foe| free && !foe.fleeing));
                let shot = mark.map(|(offset, foe)| {
                    missiles.shoot(by, damage, place, Mark { offset, velocity: foe.velocity })
                });
                rider.aim.direction = shot.and_then(Vec2::try_normalize);
                rider.aim.draw = if shot.is_some() { 0.0 } else { 1.0 };
            }
        }
    }
}

pub(crate) fn clash(
    (rules, party, horse, config): (Res<WarbandRules>, Res<Party>, Res<HorseRules>, Res<RunConfig>),
    (crowd, telegraphs, clock, terrain, fire): (
        Res<Crowd>,
        Res<Telegraphs>,
        Res<Clock>,
        Res<Terrain>,
        Res<Wildfire>,
    ),
    mut players: Query<(&mut PerPlayer<Warband>, &PerPlayer<Boosts>, &mut Escort)>,
    (mut hits, mut afflictions): (ResMut<Hits>, ResMut<Afflictions>),
    mut unhorsed: MessageWriter<Unhorsed>,
) {
    let (now, striking) = (
        Circumstances::at(clock.seconds(), party.level()),
        telegraphs.iter().any(|telegraph| telegraph.strikes()),
    );
    for member in party.iter() {
        let Ok((mut warband, boosts, mut escort)) = players.get_mut(member.entity) else { continue };
        let (counts, wings) = (warband.counts(&rules), warband.wings);
        let health = (rules.health.value(&now) * boosts.factor(Stat::Mettle)).max(1.0);
        let home = warband
            .riders
            .iter()
            .map(|rider| rules.troop(rider.kind))
            .filter(|troop| wings[troop.corps() as usize].order == Order::Follow);
        escort.cover = home
            .map(|troop| troop.health * rules.tactics(troop.corps()).escort / RING)
            .sum::<f32>()
            .min(rules.tactics(Corps::Guards).escort);
        escort.troops = warband.riders.iter().filter(|rider| !rider.companion).count() as u32;

        // The last trooper of the wing takes the place of one who falls, so that the rest keep theirs.
        for rank in (0..warband.count()).rev() {
            let rider = &mut warband.riders[rank];
            let (troop, body) = (rules.troop(rider.kind), rider.body);
            let (corps, wing) = (troop.corps(), &wings[troop.corps() as usize]);
            let (charging, lying_low, heading) = (
                wing.is_charging(),
                wing.is_lying_low(),
                Vec2::from_angle(wing.heading) * crate::riding::TILT,
            );
            let (leader, seasoning) = (config.leader(corps), rider.seasoning());
            let (tactics, surprise) = (
                rules.tactics(if charging { Corps::Lances } else { corps }),
                Leadership::factor(leader.shock)
                    * if charging && wing.hidden { AMBUSH * Leadership::factor(leader.ambush) } else { 1.0 },
            );
            let damage = rules.damage.value(&now)
                * boosts.factor(Stat::Drums)
                * tactics.lances
                * seasoning
                * if charging { SHOCK.0 * surprise } else { 1.0 };
            let mut harm = if striking { telegraphs.harm_at(body.place) } else { 0.0 };
            if clock.every(CLASH[usize::from(charging)], rank as u32) {
                harm = harm.max(if fire.burns(body.place) && !boosts.has(Ability::Fireproof) {
                    FLAMES
                } else {
                    0.0
                });
                let (gallop, ahead) = (horse.gallop(&body), body.velocity.normalize_or_zero());
                let descent = terrain.at(body.place).descent(body.velocity);
                let force = damage
                    * troop.lances
                    * if troop.holds { gallop.max(0.6) } else { gallop }
                    * downhill(descent);
                let tactic = charging.then_some(if wing.hidden {
                    Tactic::Ambush
                } else if descent > STEEP {
                    Tactic::Downhill
                } else {
                    Tactic::Charge
                });
                crowd.touching(body.place, RADIUS + if troop.holds { 16.0 } else { 6.0 }, |offset, foe| {
                    if lying_low || foe.fleeing && !charging {
                        return;
                    } else if foe.bars(if charging { heading } else { offset }) {
                        harm = harm.max(foe.harm * 1f32.lerp(IMPALED, gallop * f32::from(charging)));
                        return rider.body.velocity *= 0.3;
                    }
                    harm = harm.max(foe.harm * (1.0 - gallop / 2.0) * if charging { 0.4 } else { 1.0 });
                    // A horse at the charge throws a man forward and aside.
                    let shove = if charging {
                        ahead * 11.0 * gallop + offset.normalize_or_zero() * 5.0
                    } else {
                        offset.normalize_or_zero() * 7.0
                    };
                    let hit = hits.add(foe.entity, (member.player, Striker::Warband), force, shove);
                    (hit.dread, hit.tactic) = (SHOCK.1 * surprise * f32::from(charging), tactic);
                });
            }
            rider.wounds = (rider.wounds
                + harm * tactics.losses
                    / (health * troop.health * seasoning * Leadership::factor(leader.mettle))
                - 1.0 / (rules.mending * TICKS_PER_SECOND))
                .max(0.0);
            if rider.companion || !config.mode.rules().mortal {
                rider.wounds = 0.0;
            } else if rider.wounds >= 1.0 {
                let last = warband
                    .riders
                    .iter()
                    .rposition(|other| rules.troop(other.kind).corps() == corps)
                    .unwrap_or(rank);
                warband.riders.swap(rank, last);
                unhorsed.write(Unhorsed(warband.riders.remove(last)));
                let shock = &mut warband.wings[corps as usize].shock;
                *shock = (*shock
                    + LOSS / Leadership::factor(leader.nerve) / f32::from(counts[corps as usize].max(4)))
                .min(1.0);
                warband.lost += 1;
                crowd.visit(body.place, boosts.of(Ability::Haunting).clamp(0.0, 600.0), |_, _, foe| {
                    afflictions.push(Affliction {
                        target: foe.entity,
                        status: Status::Afraid,
                        seconds: 2.0,
                        damage: 0.0,
                        by: default(),
                    });
                });
            }
        }
    }
}

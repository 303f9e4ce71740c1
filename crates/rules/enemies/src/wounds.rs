//! What hits do to soldiers, and to their regiments.

use bevy::{ecs::system::SystemParam, math::DVec2, prelude::*};
use keshik_run::{
    Ability, Affliction, Afflictions, Body, Boosts, Crowd, Fall, Falls, Health, Hit, Hits, PerPlayer, Status,
    Stride, Striker, Telegraph, Telegraphs,
};
use keshik_run::{Incident, News, Tactic};
use keshik_terrain::{Terrain, Wildfire};

use crate::{
    Ally, Formation, Regiments, Soldier,
    attacks::telegraph,
    bestiary::Kind,
    horde::HordeState,
    melee::AlliedHits,
    regiment::{Duty, Regiment, Stance},
    waves::Pressure,
};

/// The share of its cost in morale that a loss has, when nobody meant it. Men break from a blow, and not from attrition.
const ATTRITION: f32 = 0.4;
/// A tactic that strikes the same regiment again within this many ticks is not news.
const ONE_BLOW: u32 = 200;

/// What the dread of a trick is multiplied by, when the general has seen it before.
const WARNED: f32 = 0.4;
/// Ticks that an enemy flashes for.
pub const SMART: u8 = 7;
/// Fire and weather hurt an enemy this many times as much as they would a player.
const FATE: f32 = 3.0;
/// A shove this hard is a horse's or a lance's. It goes through armour, and breaks ranks.
const HEAVY: f32 = 8.5;
/// The most of a player's own hit that gets into firm ranks, but from the rear.
const RANKS: f32 = 0.15;
/// A hit of which less than this gets through is shown as turned aside.
const GLANCING: f32 = 0.25;
/// What a fallen banner costs in morale and in order.
const BANNER: [f32; 2] = [0.5, 0.3];
/// The wildfire looks for victims once in this many ticks, and they lose this share of their health each second.
const SCORCH: (u32, f32) = (20, 0.12);
/// How near a burning man must be to set another alight, where fire is catching.
const CATCHING: f32 = 75.0;

/// A soldier as he was when he fell, for the view to throw down.
#[derive(Message, Clone, Copy, Debug)]
pub struct Slain {
    /// Who he was.
    pub soldier: Soldier,
    /// Where he was.
    pub body: Body,
    /// How he stood.
    pub gait: Stride,
    /// The velocity that the blow gave him.
    pub shove: Vec2,
}

/// A hit, for the view to mark.
#[derive(Message, Clone, Copy, Debug)]
pub struct Wounded {
    /// Where it landed.
    pub place: DVec2,
    /// Who struck it.
    pub by: Striker,
    /// The health that it took.
    pub damage: f32,
    /// Whether good riding added to it.
    pub critical: bool,
    /// Whether most of it was turned aside.
    pub blocked: bool,
}

/// A telegraph's fuse has run out.
#[derive(Message)]
pub struct Struck(pub Telegraph);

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

/// Those in the flames catch fire. Those who burn, and those who carry torches, light the grass.
pub(crate) fn catch_fire(
    (pressure, crowd): (Pressure, Res<Crowd>),
    (healths, players): (Query<&Health>, Query<&PerPlayer<Boosts>>),
    (mut fire, mut afflictions): (ResMut<Wildfire>, ResMut<Afflictions>),
) {
    if !pressure.clock.tick().is_multiple_of(SCORCH.0) {
        return;
    }
    for (place, _) in fire.flames() {
        crowd.visit(place, 30.0, |_, _, foe| {
            let kind = pressure.bestiary.kind(foe.kind);
            if let (Ok(health), false) = (healths.get(foe.entity), kind.flies || kind.kindles) {
                let damage = health.full * SCORCH.1 * if foe.boss { 0.04 } else { 1.0 };
                afflictions.push(Affliction {
                    target: foe.entity,
                    status: Status::Burning,
                    seconds: 2.0,
                    damage,
                    by: default(),
                });
            }
        });
    }
    let (centre, contagion) =
        (pressure.party.centre().place, players.iter().any(|boosts| boosts.has(Ability::Contagion)));
    crowd.visit(centre, 1100.0, |offset, _, foe| {
        let (place, burning) = (centre + offset.as_dvec2(), foe.statuses.has(Status::Burning));
        if burning || pressure.bestiary.kind(foe.kind).kindles {
            fire.spark(place);
        }
        // Each burning man lights one other about once in a second and a third.
        let catches = contagion
            && burning
            && (pressure.clock.tick() / SCORCH.0).wrapping_add(foe.id.0).is_multiple_of(4);
        let neighbour =
            || crowd.nearest(place, CATCHING, |_, other| !other.statuses.has(Status::Burning) && !other.boss);
        if let Some((_, other)) = catches.then(neighbour).flatten() {
            let (damage, by) = (
                healths.get(other.entity).map_or(0.0, |health| health.full * SCORCH.1),
                (default(), Striker::Trigger),
            );
            afflictions.extend([Status::Burning, Status::Afraid].map(|status| Affliction {
                target: other.entity,
                status,
                seconds: 1.5,
                damage,
                by,
            }));
        }
    });
}

/// The share of a hit that gets through ranks, shield and armour.
fn penetration(kind: &Kind, hit: &Hit, regiment: Option<&Regiment>, gait: &Stride) -> f32 {
    let in_front = match regiment {
        Some(regiment) if regiment.shape.formation == Formation::Square => {
            regiment.is_firm() && hit.shove != Vec2::ZERO
        }
        Some(regiment) => regiment.is_firm() && hit.shove.normalize_or_zero().dot(regiment.facing) < -0.45,
        None => hit.shove.x * gait.facing() < -hit.shove.y.abs() / 2.0,
    };
    let ranked = matches!(hit.by, Striker::Weapon(_) | Striker::Trigger)
        && hit.tactic.is_none()
        && regiment.is_some_and(|regiment| regiment.is_firm() && !regiment.is_rear(hit.shove));
    let through = match () {
        () if hit.burning || hit.tactic == Some(Tactic::Banner) => 1.0,
        () if kind.wooden => 0.03,
        () if in_front && kind.shield > 0.0 => 1.0 - kind.shield,
        () if hit.shove.length() < HEAVY => 1.0 - kind.armour,
        () => 1.0,
    };
    if ranked { through.min(RANKS) } else { through }
}

#[derive(SystemParam)]
pub(crate) struct DamageParams<'w, 's> {
    soldiers: Query<
        'w,
        's,
        ((&'static mut Soldier, Has<Ally>), &'static mut Body, &'static Stride, &'static mut Health),
    >,
    pressure: Pressure<'w>,
    terrain: Res<'w, Terrain>,
    regiments: ResMut<'w, Regiments>,
    falls: ResMut<'w, Falls>,
    telegraphs: ResMut<'w, Telegraphs>,
    horde: ResMut<'w, HordeState>,
    slain: MessageWriter<'w, Slain>,
    wounded: MessageWriter<'w, Wounded>,
    news: MessageWriter<'w, News>,
    commands: Commands<'w, 's>,
}

impl DamageParams<'_, '_> {
    fn take(&mut self, hit: &mut Hit) {
        let struck = self.soldiers.get_mut(hit.target).ok().filter(|(.., health)| health.left > 0.0);
        let Some(((mut soldier, allied), mut body, &gait, mut health)) = struck else {
            return hit.damage = 0.0;
        };

        let kind = self.pressure.bestiary.kind(soldier.kind);
        let warded = kind.warded
            && self.regiments.iter().any(|guard| {
                guard.stands() && guard.duty != Duty::Patrol && body.offset_to(guard.place).length() < 1500.0
            })
            || kind.wades && self.terrain.at(body.place).ground.is_wet();
        let mut regiment = self.regiments.get_mut(soldier.regiment);
        let through = penetration(kind, hit, regiment.as_deref(), &gait) * if warded { 0.15 } else { 1.0 };
        // Those who run are ridden down by any horse that catches them.
        let fleeing = regiment.as_ref().is_some_and(|regiment| regiment.stance == Stance::Rout);
        let damage = if fleeing && hit.by == Striker::Hooves || hit.tactic == Some(Tactic::Banner) {
            health.left
        } else {
            hit.damage * through
        };
        self.wounded.write(Wounded {
            place: body.place,
            by: hit.by,
            damage,
            critical: hit.critical,
            blocked: through < GLANCING,
        });
        hit.damage = damage.min(health.left);
        health.left -= damage;
        // A boss is hit all the time, and would be white all the time.
        soldier.smarting = if kind.is_boss() { 0 } else { SMART };
        let fell = health.left <= 0.0;
        if let Some(regiment) = &mut regiment {
            let disorder =
                if hit.burning { 0.1 } else { f32::from(hit.shove.length() >= HEAVY) * 0.3 * through };
            if let Some(tactic) = hit.tactic.filter(|_| regiment.stands()) {
                let tick = self.pressure.clock.tick();
                let tactic = match (tactic, regiment.opening(hit.shove)) {
                    (Tactic::Charge, opening)
                    | (Tactic::Downhill, opening @ (Tactic::Flank | Tactic::Rear)) => opening,
                    _ => tactic,
                };
                // A volley that falls during a charge does not take its credit.
                let known = regiment.blow.filter(|(known, since)| {
                    tick.saturating_sub(*since) < ONE_BLOW
                        && (*known != Tactic::Volley || tactic == *known)
                        && tactic != Tactic::Banner
                });
                if known.is_none() {
                    regiment.blow = Some((tactic, tick));
                    self.news.write(News(Incident::Blow(tactic), body.place));
                }
            }
            // Men who have been warned of a trick are less afraid of it.
            let wary = self.pressure.config.engagement.as_ref().and_then(|engagement| engagement.wary);
            if hit.tactic.is_some() && wary.is_some() && regiment.blow.map(|(tactic, _)| tactic) == wary {
                hit.dread *= WARNED;
            }
            let meant = hit.tactic.is_some() || hit.by == Striker::Army;
            regiment.suffer(
                hit.shove,
                f32::from(fell) * if meant { 1.0 } else { ATTRITION } + hit.dread * through.max(0.5),
                disorder + hit.dread * through * 0.5,
            );
        }
        if !fell {
            return body.velocity += hit.shove / kind.weight;
        }
        let division = regiment.as_ref().and_then(|regiment| regiment.division.filter(|_| regiment.allied));
        if let Some(regiment) = regiment {
            (regiment.men, regiment.drummers) =
                (regiment.men.saturating_sub(1), regiment.drummers.saturating_sub(kind.drums.into()));
            if soldier.slot == 0
                && !std::mem::take(&mut regiment.ensign)
                && std::mem::take(&mut regiment.banner)
            {
                (regiment.morale, regiment.order) = (
                    regiment.morale - BANNER[0] * kind.resolve / regiment.resolve,
                    (regiment.order - BANNER[1]).max(0.0),
                );
            }
            self.horde
                .vacant
                .extend((regiment.duty == Duty::Host).then_some((soldier.regiment, soldier.slot)));
        }
        if let Some(division) = division {
            *self.regiments.fallen.entry(soldier.kind).or_default() += 1;
            self.regiments.divisions[division as usize % 3].1 += 1;
        }
        if !allied {
            let fall = self.falls.push_mut(Fall::new(body.place, *hit));
            fall.score = (f32::from(kind.score) * self.pressure.odds().score) as u32;
            (fall.experience, fall.boss) = (u32::from(kind.experience) << u32::from(fleeing), kind.is_boss());
            (fall.fleeing, fall.captain) =
                (fleeing, soldier.slot == 0 && self.regiments.get(soldier.regiment).is_some());
            fall.horse = kind.rider.is_some() && !kind.is_boss() && !kind.spooks;
            self.telegraphs
                .extend(kind.bursts.iter().map(|attack| telegraph(attack, body.place, &self.pressure)));
        }
        self.slain.write(Slain { soldier: *soldier, body: *body, gait, shove: hit.shove / kind.weight });
        self.commands.entity(hit.target).despawn();
    }
}

pub(crate) fn take_hits(
    mut hits: ResMut<Hits>,
    mut allied_hits: ResMut<AlliedHits>,
    mut damage: DamageParams,
) {
    hits.iter_mut().chain(allied_hits.iter_mut()).for_each(|hit| damage.take(hit));
    allied_hits.clear();
}

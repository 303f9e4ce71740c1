//! A regiment's morale mends, or gives out. Then it routs, panic spreads, and those who get away leave the field.

use bevy::{
    math::{DVec2, I64Vec2},
    prelude::*,
};
use keshik_run::{
    Ability, Body, Boosts, Id, Incident, News, Outcome, Party, PerPlayer, Rout, Routs, TICKS_PER_SECOND,
};
use keshik_terrain::{Locomotion, Terrain};

use crate::{
    Regiments, Shape, Soldier,
    regiment::{Duty, Regiment, Stance},
    waves::Pressure,
};

/// The morale that each of these costs or gives in a second.
const RESTING: f32 = 0.015;
const DRUM: f32 = 0.02;
const LEADERLESS: f32 = -0.07;
/// What a neighbour's flight costs, and how far beyond the two regiments' corners it is felt.
const PANIC: f32 = 0.24;
const EARSHOT: f32 = 520.0;
/// The morale that a regiment of a beaten army loses in a second, at the least.
const DOOM: f32 = -0.22;

/// The morale that a besieged regiment under attack loses in a second, while it has a way out.
const WAY_OUT: f32 = -0.025;
/// A regiment in a melee is seen to waver below this much morale, and has steadied above this much.
const WAVERING: [f32; 2] = [0.4, 0.65];
/// A regiment that has fewer than one man in this many left breaks for good.
const REMNANT: u16 = 8;
/// The ticks for which the routed run before they are gone.
pub const FLIGHT: u16 = 330;
/// The routed rally only where no player and no opposing regiment is this near.
const PURSUED: f32 = 420.0;
/// The ticks in which those who cannot rally slip away.
const SLIPPING: u16 = 30;
/// A regiment that the players have left this far behind is gone.
const LEFT_BEHIND: f32 = 4300.0;

/// A regiment has broken, for the view to mark.
#[derive(Message, Clone, Copy, Debug)]
pub struct Broke(pub Regiment);

pub(crate) fn test_morale(
    (pressure, outcome, siege, players): (
        Pressure,
        Res<Outcome>,
        Res<crate::Siege>,
        Query<&PerPlayer<Boosts>>,
    ),
    (mut regiments, mut routs): (ResMut<Regiments>, ResMut<Routs>),
    (mut broke, mut news): (MessageWriter<Broke>, MessageWriter<News>),
) {
    let terror = players.iter().map(|boosts| boosts.factor(Ability::Terror)).fold(1.0, f32::max);
    for index in 0..regiments.all.len() {
        let own = &mut regiments.all[index];
        if !own.stands() {
            continue;
        }
        let rest = if own.calm > 180 { RESTING } else { 0.0 } + DRUM * f32::from(own.drummers.min(2));
        let change = if own.doomed {
            DOOM * (1.0 + (index % 4) as f32 * 0.4)
        } else if own.banner {
            rest
        } else {
            LEADERLESS * pressure.bestiary.kind(own.kind).resolve / own.resolve
        };
        let besieged = !own.allied && !own.doomed && siege.walls.contain(own.place);
        let tempted = if besieged && siege.way_out && own.calm < 180 { WAY_OUT } else { 0.0 };
        own.morale = (own.morale + (change + tempted) / TICKS_PER_SECOND).min(1.0);
        if own.men.saturating_mul(REMNANT) < own.strength && own.duty != Duty::Host {
            (own.morale, own.rallies) = (0.0, false);
        }
        if besieged && siege.traps(own.place) {
            own.morale = own.morale.max(0.02);
        }
        own.wavered &= own.morale < WAVERING[1];
        if own.morale < WAVERING[0]
            && own.is_in_melee()
            && !own.doomed
            && !std::mem::replace(&mut own.wavered, true)
        {
            news.write(News(if own.allied { Incident::Faltering } else { Incident::Wavering }, own.place));
        }
        if own.morale > 0.0 && (*outcome != Outcome::Won || own.allied) {
            continue;
        }
        own.take(Stance::Rout);
        // They run from whoever they were fighting, or else to the rear.
        own.goal = own.threat.unwrap_or(own.place + (own.facing * 300.0).as_dvec2());
        (own.velocity, own.order) = (Vec2::ZERO, 0.0);
        let own = *own;
        for friend in regiments.all.iter_mut().filter(|friend| friend.stands() && friend.allied == own.allied)
        {
            if friend.place.distance(own.place) < f64::from(friend.radius() + own.radius() + EARSHOT) {
                let awe = (f32::from(own.strength) / f32::from(friend.strength.max(1))).clamp(0.3, 1.3)
                    * if own.allied { 1.0 } else { terror };
                (friend.morale, friend.calm) = (friend.morale - PANIC * awe / friend.resolve, 0);
            }
        }
        broke.write(Broke(own));
        if !own.allied {
            let kind = pressure.bestiary.kind(own.kind);
            let cause = own.cause(pressure.clock.tick());
            (regiments.broken, regiments.earned) =
                (regiments.broken + 1, regiments.earned + u32::from(cause.is_some()));
            news.write(News(Incident::Rout(cause), own.place));
            cause.into_iter().for_each(|cause| *regiments.causes.entry(cause).or_default() += 1);
            let facing =
                regiments.iter().find(|other| other.allied && usize::from(other.opponent) == index + 1);
            if let Some(division) = facing.and_then(|other| other.division).filter(|_| !own.doomed) {
                regiments.divisions[division as usize % 3].0.add(own.strength, None);
            }
            routs.push(Rout {
                place: own.place,
                radius: own.radius(),
                strength: own.strength.into(),
                experience: own.men() * u32::from(kind.experience),
                score: (f32::from(own.men) * f32::from(kind.score) * pressure.odds().score) as u32,
            });
        }
    }
}

/// What is to become of a regiment's men on this tick.
#[derive(Clone, Copy, PartialEq)]
enum Fate {
    Stay,
    Leave,
    CloseRanks,
}

fn fate(regiment: &Regiment, players: DVec2) -> Fate {
    let left_behind = || regiment.place.distance(players) > f64::from(LEFT_BEHIND);
    match (regiment.stance, regiment.duty) {
        _ if regiment.men == 0 => Fate::Stay,
        (_, Duty::Host) => Fate::Stay,
        (Stance::Rout, _) if regiment.since >= FLIGHT => Fate::Leave,
        (_, Duty::Patrol | Duty::Guard) if regiment.since % 64 == 1 && left_behind() => Fate::Leave,
        (Stance::Reform | Stance::Hold | Stance::Advance, _)
            if regiment.since % 256 == 30 && regiment.men * 5 < regiment.slots * 4 =>
        {
            Fate::CloseRanks
        }
        _ => Fate::Stay,
    }
}

/// A routed regiment that may rally forms again where its men have got to, unless it has been run down or cut off.
pub(crate) fn rally(
    soldiers: Query<(&Soldier, &Body)>,
    (party, terrain): (Res<Party>, Res<Terrain>),
    (mut regiments, mut news): (ResMut<Regiments>, MessageWriter<News>),
) {
    for index in 0..regiments.all.len() {
        let mut own = regiments.all[index];
        if own.men == 0 || own.stance != Stance::Rout || own.since < FLIGHT || !own.may_rally() {
            continue;
        }
        own.rallies = false;
        if own.duty != Duty::Host {
            // Whole numbers add up alike in any order.
            let men = soldiers.iter().filter(|(soldier, _)| usize::from(soldier.regiment) == index + 1);
            let run: I64Vec2 = men.map(|(_, body)| (body.place - own.place).as_i64vec2()).sum();
            let place =
                terrain.open_near(own.place + (run / i64::from(own.men)).as_dvec2(), Locomotion::Foot);
            let pursued = regiments
                .iter()
                .any(|other| other.stands() && other.allied != own.allied && other.gap(place) < PURSUED)
                || !own.allied
                    && party.standing().any(|member| member.body.offset_to(place).length() < PURSUED);
            if pursued {
                regiments.all[index] = Regiment { since: FLIGHT - SLIPPING, ..own };
                continue;
            }
            own.place = place;
        }
        (own.morale, own.banner) = (0.7, true);
        own.take(Stance::Reform);
        news.write_batch(own.is_in_army().then_some(News(Incident::Rallied, own.place)));
        regiments.all[index] = own;
    }
}

pub(crate) fn call_the_roll(
    party: Res<Party>,
    bestiary: Res<crate::Bestiary>,
    mut soldiers: Query<(Entity, &Id, &mut Soldier)>,
    mut regiments: ResMut<Regiments>,
    mut commands: Commands,
) {
    let players = party.centre().place;
    if regiments.all.iter().all(|regiment| fate(regiment, players) == Fate::Stay) {
        return;
    }
    let (fates, mut closing): (Vec<_>, _) =
        (regiments.all.iter().map(|regiment| fate(regiment, players)).collect(), Vec::new());
    for (entity, id, soldier) in &soldiers {
        match fates.get(usize::from(soldier.regiment).wrapping_sub(1)) {
            Some(Fate::Leave) => commands.entity(entity).despawn(),
            Some(Fate::CloseRanks) if soldier.slot > 0 => {
                closing.push((soldier.regiment, soldier.slot, *id, entity))
            }
            _ => {}
        }
    }
    closing.sort_unstable();
    for men in closing.chunk_by(|a, b| a.0 == b.0) {
        for (&(.., entity), slot) in men.iter().zip(1..) {
            soldiers.get_mut(entity).into_iter().for_each(|(.., mut soldier)| soldier.slot = slot);
        }
    }
    let Regiments { all, fled, .. } = &mut *regiments;
    for (regiment, fate) in all.iter_mut().zip(fates) {
        match fate {
            Fate::Leave => {
                *fled += u32::from(std::mem::take(&mut regiment.men))
                    * u32::from(regiment.stance == Stance::Rout && !regiment.allied)
            }
            Fate::CloseRanks => {
                regiment.slots = regiment.men + u16::from(!regiment.banner);
                regiment.shape =
                    Shape::new(regiment.shape.formation, regiment.slots, bestiary.kind(regiment.kind).radius);
            }
            Fate::Stay => {}
        }
    }
}

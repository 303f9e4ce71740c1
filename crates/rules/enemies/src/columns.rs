//! An army on the march comes up column by column. One that is broken before the next arrives fights alone.

use bevy::{math::DVec2, prelude::*};
use keshik_run::{Engagement, Layout, Order, Outcome, Reward, Rewards, SeededRng};
use keshik_terrain::Ground;
use keshik_text::tr;
use serde::{Deserialize, Serialize};

use crate::{
    Announcement, Duty, Regiment,
    battle::{Field, hardiness},
    regiment_spawns::Spawner,
};

/// The ticks between two columns, and the lull that is left when one has broken.
const INTERVAL: u32 = 6000;
const LULL: u32 = 900;
/// How far from the players a column's front appears, and the angles off the enemy's side that it tries.
const DISTANCE: f32 = 2300.0;
const BEARINGS: [f32; 3] = [1.0, 0.6, 0.25];
/// The health that each player gets back as it does.
const BREATH: f32 = 40.0;

/// How far the enemy's army has come up.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Columns {
    /// How many have come after the first, and the men of those that have not.
    arrived: u8,
    pub(crate) awaited: u32,
    /// The enemy's men who stood when the latest came.
    pub(crate) fielded: Option<u32>,
    /// The ticks until the next.
    due: u32,
}

impl Columns {
    pub(crate) fn new(fielded: u32, awaited: u32) -> Self {
        Self { arrived: 0, awaited, fielded: Some(fielded), due: INTERVAL }
    }

    /// The seconds until the next column comes up, if there is one.
    pub fn next_in(&self) -> Option<f32> {
        (self.awaited > 0).then(|| self.due as f32 / keshik_run::TICKS_PER_SECOND)
    }

    /// Those on the field have broken, and the next column hurries.
    pub(crate) fn hurry(&mut self) {
        self.due = self.due.min(LULL);
    }
}

/// The men of the columns that are left when so many have come.
pub(crate) fn awaited(engagement: &Engagement, arrived: usize) -> u32 {
    engagement.columns.iter().skip(arrived).flatten().fold(0, |all, levy| all.saturating_add(levy.men))
}

pub(crate) fn come_up(
    mut spawner: Spawner,
    (rng, outcome): (Res<SeededRng>, Res<Outcome>),
    (mut rewards, mut announcements): (ResMut<Rewards>, MessageWriter<Announcement>),
) {
    let regiments = &mut *spawner.regiments;
    if regiments.columns.awaited == 0 || regiments.deploying || *outcome != Outcome::Running {
        return;
    }
    regiments.columns.due = regiments.columns.due.saturating_sub(1);
    let (columns, config) = (regiments.columns, &spawner.pressure.config);
    let Some(engagement) = config.engagement.as_ref().filter(|_| columns.due == 0).cloned() else { return };
    let levies = engagement.columns.get(usize::from(columns.arrived)).map_or(&[][..], Vec::as_slice);
    let (field, players) = (Field::of(config.mode, Layout::Lines), spawner.pressure.party.centre().place);
    let side = 1f32.copysign(rng.fixed("columns").keyed(columns.arrived.into()).unit() - 0.5);
    let open = |out: &Vec2| {
        (1..=40u8).all(|step| {
            let ground = spawner.terrain.at(players + (*out * f32::from(step) * 70.0).as_dvec2()).ground;
            !matches!(ground, Ground::Deep | Ground::Cliff)
        })
    };
    // It keeps to the middle of the field, where the land is known.
    let home = if players.x > 1500.0 { Vec2::NEG_X } else { Vec2::X };
    let turns = BEARINGS.into_iter().flat_map(|angle| [angle * side, -angle * side]);
    let out = turns.map(|angle| Vec2::from_angle(angle).rotate(home)).find(open).unwrap_or(home);
    let (spawns, standing) = (field.cut_from(levies), spawner.regiments.standing(Duty::Battle));
    let files = (spawns.len() as f32 * 2.0).sqrt().ceil() as u32;
    for (spawn, number) in spawns.into_iter().zip(0u32..) {
        let rank = Vec2::new((number / files) as f32, (number % files) as f32 - (files - 1) as f32 / 2.0);
        let place: DVec2 = players + out.rotate(Vec2::X * DISTANCE + rank * field.room()).as_dvec2();
        let (health, resolve) = hardiness(&engagement, false);
        spawner.raise_hardened(&spawn.at(place, -out), health, resolve);
    }

    let fresh = spawner.regiments.standing(Duty::Battle) - standing;
    let steady = spawner.regiments.iter().filter(|own| own.is_target() && !own.doomed).map(Regiment::men);
    spawner.regiments.columns = Columns {
        arrived: columns.arrived.saturating_add(1),
        awaited: awaited(&engagement, usize::from(columns.arrived) + 1),
        fielded: Some(steady.sum::<u32>().max(fresh)),
        due: INTERVAL,
    };
    // If they have had a lull, the players' divisions meet this one afresh.
    for own in spawner.regiments.all.iter_mut().filter(|own| own.allied && standing == 0) {
        (own.orders, own.morale, own.rallies) = (Order::Follow, 1.0, true);
    }
    rewards.extend(spawner.pressure.party.standing().map(|member| Reward::Health(member.player, BREATH)));
    announcements.write(Announcement { words: tr!("announce-column"), boss: false });
}

//! A siege. A way in is opened by stones, by fire at a gate, or by a feint that draws the garrison out. Men who are
//! trapped fight to the last, and an opening that nobody guards tempts them to run.

use bevy::{math::DVec2, prelude::*};
use keshik_run::{Detachments, HazardKind, Incident, News, Order, TICKS_PER_SECOND, Telegraph, Telegraphs};
use keshik_terrain::Walls;
use serde::{Deserialize, Serialize};

use crate::{Regiments, waves::Pressure};

/// The seconds that a player must stay at a gate to burn it, and how near.
const KINDLING: f32 = 9.0;
const TORCH: f32 = 330.0;
/// Each engine throws once in this many seconds, and this many stones make a breach.
const THROWS: f32 = 7.0;
const STONES: f32 = 8.0;
/// A tower shoots, and a stone thrower on it throws, once in this many seconds and this far.
const ARROWS: (f32, f32) = (3.5, 750.0);
const LOBS: (f32, f32) = (11.0, 1300.0);
/// A feint this near to a gate draws the garrison out.
const TEMPTING: f32 = 900.0;
/// An opening is guarded by attackers this near to it.
const GUARDED: f32 = 420.0;

/// How a siege stands.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub struct Siege {
    /// The town's walls, as they should be.
    pub walls: Walls,
    /// How near each way in is to falling, from 0 to 1.
    pub harm: [f32; 4],
    /// Whether the garrison has come out.
    pub sallied: bool,
    /// Whether it has an opening to run by.
    pub(crate) way_out: bool,
}

impl Siege {
    /// Where the towers stand: at each corner, and on each side of a gate.
    pub fn towers(&self) -> impl Iterator<Item = DVec2> + use<> {
        let Walls { centre, half, .. } = self.walls;
        let rows = [-half.y, -Walls::GAP - 70.0, Walls::GAP + 70.0, half.y];
        let places = [-half.x, half.x].into_iter().flat_map(move |x| rows.map(|y| Vec2::new(x, y)));
        places.map(move |offset| centre + offset.as_dvec2()).filter(move |_| half != Vec2::ZERO)
    }

    /// Where the players' engine of this number stands.
    pub fn engine(&self, number: u8) -> DVec2 {
        self.walls.ways()[Walls::GATES].0 + DVec2::new(-1500.0 + f64::from(number) * 190.0, 620.0)
    }

    /// Whether men at this place cannot run.
    pub(crate) fn traps(&self, place: DVec2) -> bool {
        self.walls.contain(place) && !self.way_out
    }
}

pub(crate) fn besiege(
    (pressure, detachments): (Pressure, Res<Detachments>),
    (mut siege, mut regiments): (ResMut<Siege>, ResMut<Regiments>),
    (mut walls, mut telegraphs, mut news): (ResMut<Walls>, ResMut<Telegraphs>, MessageWriter<News>),
) {
    let Some(engagement) = pressure.config.engagement.as_ref().filter(|_| siege.walls.stand()) else {
        return;
    };
    let (ways, clock) = (siege.walls.ways(), &pressure.clock);
    let players = || pressure.party.standing().map(|member| member.body.place);
    let riders = || players().chain(detachments.iter().map(|wing| wing.body.place));
    let near = |place: DVec2, range: f32| move |other: DVec2| other.distance(place) < f64::from(range);
    let mut throw = |kind, (from, place): (DVec2, DVec2), radius, harm| {
        let from = (from - place).as_vec2();
        telegraphs.push(Telegraph { kind, place, from, radius, harm, fuse: 85, ..default() });
    };

    for (gate, &(place, _)) in ways.iter().enumerate().take(Walls::GATES) {
        if players().any(near(place, TORCH)) {
            siege.harm[gate] += 1.0 / (KINDLING * TICKS_PER_SECOND);
        }
        let luring =
            |wing: &&keshik_run::Detachment| wing.luring && (wing.cunning || engagement.wary.is_none());
        if !siege.sallied
            && detachments.iter().filter(luring).map(|wing| wing.body.place).any(near(place, TEMPTING))
        {
            (siege.sallied, siege.walls.open[gate]) = (true, true);
            news.write(News(Incident::Sally, place));
        }
    }
    for engine in (0..engagement.engines).filter(|engine| clock.every(THROWS, u32::from(*engine) * 97)) {
        if let Some(weak) =
            (Walls::GATES..ways.len()).find(|way| !siege.walls.open[*way] && !regiments.deploying)
        {
            siege.harm[weak] += 1.0 / STONES;
            throw(HazardKind::Stone, (siege.engine(engine), ways[weak].0), 110.0, 0.0);
        }
    }
    for (way, &(place, _)) in ways.iter().enumerate() {
        if siege.harm[way] >= 1.0 && !std::mem::replace(&mut siege.walls.open[way], true) {
            news.write(News(Incident::Breach, place));
        }
    }
    for (tower, number) in siege.towers().zip(0u32..) {
        let (kind, (seconds, range), radius, harm) = if matches!(number % 4, 0 | 3) {
            (HazardKind::Stone, LOBS, 125.0, 26.0)
        } else {
            (HazardKind::Arrow, ARROWS, 70.0, 14.0)
        };
        if let Some(mark) =
            riders().find(|mark| near(tower, range)(*mark) && clock.every(seconds, number * 101))
        {
            throw(kind, (tower, mark), radius, harm);
        }
    }

    let guarded = |place: DVec2| {
        riders().any(near(place, GUARDED))
            || regiments.iter().any(|own| own.allied && own.stands() && own.gap(place) < GUARDED)
    };
    siege.way_out = siege.walls.openings().any(|(place, _)| !guarded(place));
    // The garrison keeps to its posts until it is drawn out, or an enemy is within the walls.
    let stormed = riders().any(|place| siege.walls.contain(place))
        || regiments.iter().any(|own| own.allied && own.stands() && siege.walls.contain(own.place));
    for own in regiments.all.iter_mut().filter(|own| !own.allied && own.part == crate::Part::Line) {
        let holds = !siege.sallied && !stormed && siege.walls.contain(own.place);
        own.orders = if holds { Order::Wait(own.post) } else { Order::Follow };
    }
    walls.set_if_neq(siege.walls);
}

//! What is at a place, as a pure function of the seed and the place.

use bevy::{math::DVec2, prelude::*};
use keshik_run::SeededRng;
use serde::{Deserialize, Deserializer, de::Error};

use crate::{
    Cell, Crossroads, Ground,
    noise::{Noise, ease, split},
    rivers::Rivers,
    roads::{LANE, LEG, Roads},
};

/// Half a road's width, and half that of the ford or the pass that it makes.
pub(crate) const ROAD: f32 = 52.0;
const PASS: f32 = 150.0;
/// Water further within its bank than this is too deep to wade.
const WADING: f32 = 46.0;
/// Each crag has a plot of this size to itself, so that there is always a way between two.
const PLOT: DVec2 = DVec2::new(1500.0, 950.0);
/// How far outside something a place is said to be, when there is none of it.
const FAR: f32 = 400.0;

fn up_to<'de, D: Deserializer<'de>, const MOST: u16>(from: D) -> Result<f32, D::Error> {
    let value = f32::deserialize(from)?;
    let fits = (0.0..=f32::from(MOST)).contains(&value);
    fits.then_some(value).ok_or_else(|| Error::custom(format!("{value} is not from 0 to {MOST}")))
}

/// How much of each feature a land has. The default is a flat field.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Relief {
    /// The columns of crossroads around which the land may lie. Past the last of any land they come round again.
    columns: Vec<u8>,
    /// Half a river's width.
    #[serde(deserialize_with = "up_to::<_, 300>")]
    river: f32,
    #[serde(deserialize_with = "up_to::<_, 1>")]
    braids: f32,
    #[serde(deserialize_with = "up_to::<_, 1>")]
    frozen: f32,
    #[serde(deserialize_with = "up_to::<_, 1>")]
    hills: f32,
    #[serde(deserialize_with = "up_to::<_, 1>")]
    cliffs: f32,
    #[serde(deserialize_with = "up_to::<_, 1>")]
    marsh: f32,
    #[serde(deserialize_with = "up_to::<_, 1>")]
    sand: f32,
    #[serde(deserialize_with = "up_to::<_, 1>")]
    ice: f32,
    #[serde(deserialize_with = "up_to::<_, 1>")]
    grass: f32,
}

/// The four lands around a place, by their indices, each with its share there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blend(pub [(usize, f32); 4]);

impl Blend {
    /// The land that has the largest share.
    pub fn main(&self) -> usize {
        self.0.iter().fold(self.0[0], |best, land| if land.1 > best.1 { *land } else { best }).0
    }

    /// The mean of something over the lands.
    #[inline]
    pub fn mix<T: std::ops::Mul<f32, Output = T> + std::ops::Add<Output = T>>(
        &self,
        of: impl Fn(usize) -> T,
    ) -> T {
        let [a, b, c, d] = self.0.map(|(land, share)| of(land) * share);
        (a + b) + (c + d)
    }
}

/// All about a place, as smooth fields. Each of the distances is positive inside its feature.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "each is the distance within what it names")]
pub struct Survey {
    /// Which lands it is in.
    pub blend: Blend,
    /// From −1 to 1.
    pub height: f32,
    /// The way uphill. The steepest has a length of about 1.
    pub slope: Vec2,
    /// Within the bank, but never much in a ford.
    pub water: f32,
    pub road: f32,
    pub cliff: f32,
    pub grass: f32,
    pub marsh: f32,
    pub sand: f32,
    pub ice: f32,
    /// Outside the open ground around a crossroads.
    pub clearing: f32,
}

impl Survey {
    /// What a horse would stand on.
    pub fn ground(&self) -> Ground {
        let layers = [
            (self.cliff, Ground::Cliff),
            (self.ice, Ground::Ice),
            (self.water - WADING, Ground::Deep),
            (self.water, Ground::Shallows),
            (self.road, Ground::Road),
            (self.marsh, Ground::Marsh),
            (self.sand, Ground::Sand),
            (self.grass, Ground::Grass),
        ];
        layers.into_iter().find(|(within, _)| *within > 0.0).map_or(Ground::Plain, |(_, ground)| ground)
    }
}

/// The whole world of one seed. The default is flat.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Geography {
    noise: Noise,
    roads: Roads,
    rivers: Rivers,
    lands: Vec<Relief>,
    /// The lands that each column may have. It is empty when the world is flat.
    columns: Vec<Vec<usize>>,
    pub(crate) only: Option<usize>,
}

impl Geography {
    /// A world of these lands, or of `only` one of them. It is flat unless some land has columns.
    pub fn new(rng: &SeededRng, lands: Vec<Relief>, only: Option<usize>) -> Self {
        let (noise, last) =
            (Noise(rng.fixed("geography").bits()), lands.iter().flat_map(|land| &land.columns).max());
        let column = |column: u8| {
            let eligible: Vec<_> =
                (0..lands.len()).filter(|land| lands[*land].columns.contains(&column)).collect();
            if eligible.is_empty() { vec![0] } else { eligible }
        };
        let columns = last.map_or(Vec::new(), |last| (0..=*last).map(column).collect());
        let only = only.map(|land| land % lands.len().max(1));
        Self {
            noise,
            roads: Roads::new(noise.field(1)),
            rivers: Rivers(noise.field(2)),
            lands,
            columns,
            only,
        }
    }

    /// Whether it has no features at all.
    pub fn is_flat(&self) -> bool {
        self.columns.is_empty()
    }

    /// Where some crossroads are.
    pub fn crossroads(&self, at: Crossroads) -> DVec2 {
        self.roads.on_lane(f64::from(at.column) * LEG, at.lane)
    }

    /// Where the road to some crossroads crosses the last river before them, if that is too deep to wade elsewhere.
    pub fn ford(&self, at: Crossroads) -> Option<DVec2> {
        let cross = |near: DVec2| {
            self.roads.on_lane(self.rivers.middle(i64::from(at.column) * 2 - 1, near.y), at.lane)
        };
        let ford = (0..5).fold(self.crossroads(at), |near, _| cross(near));
        let deep = |aside: f64| {
            let y = ford.y + aside;
            self.survey(DVec2::new(self.rivers.middle(i64::from(at.column) * 2 - 1, y), y)).ground()
                == Ground::Deep
        };
        ([-330.0, 330.0].into_iter().any(deep) && self.survey(ford).ground() == Ground::Shallows)
            .then_some(ford)
    }

    /// Which lands a place is in.
    pub fn blend(&self, place: DVec2) -> Blend {
        self.blend_in(place, self.roads.lane(place))
    }

    #[inline]
    fn blend_in(&self, place: DVec2, lane: f64) -> Blend {
        if self.only.is_some() || self.is_flat() {
            return Blend([1.0, 0.0, 0.0, 0.0].map(|share| (self.only.unwrap_or(0), share)));
        }
        let ragged = self.noise.field(3).over(place / 1700.0);
        let ((column, east), (lane, south)) = (split(place.x / LEG), split(lane));
        let (east, south) = (ease(0.4, 0.62, east + ragged * 0.05), ease(0.3, 0.7, south + ragged * 0.12));
        let land = |right: i64, down: i64| {
            let (column, lane) = (column.wrapping_add(right), lane.wrapping_add(down));
            let eligible = &self.columns[(column.unsigned_abs() % self.columns.len() as u64) as usize];
            // Neighbouring lanes take the lands in turn, so that a fork always offers more than one.
            let turn = (self.noise.field(4).at(column, 0) * 100.0) as i64;
            eligible[turn.wrapping_add(lane).rem_euclid(eligible.len() as i64) as usize]
        };
        Blend([
            (land(0, 0), (1.0 - east) * (1.0 - south)),
            (land(1, 0), east * (1.0 - south)),
            (land(0, 1), (1.0 - east) * south),
            (land(1, 1), east * south),
        ])
    }

    /// How far within one of the patches that cover about this share of the ground.
    #[inline]
    fn patch(&self, field: i64, place: DVec2, share: f32) -> f32 {
        if share < 0.01 {
            return -FAR;
        }
        let noise = self.noise.field(field);
        let level = noise.over(place / DVec2::new(1250.0, 760.0))
            + noise.field(1).over(place / DVec2::new(310.0, 200.0)) * 0.16;
        (level - 0.62 + share * 1.25 - (1.0 - ease(0.0, 0.1, share))) * FAR
    }

    #[inline]
    fn crag(&self, place: DVec2, share: f32) -> f32 {
        let (noise, row) = (self.noise.field(5), split(place.y / PLOT.y));
        let column = split(place.x / PLOT.x + f64::from(noise.at(0, row.0)));
        let throw = |field: i64| noise.field(field).at(column.0, row.0);
        let size = ease(0.0, 0.15, share - 0.5 - throw(1) / 2.0) * (0.8 + 0.2 * throw(2));
        if size <= 0.0 {
            return -FAR;
        }
        let from =
            (Vec2::new(column.1, row.1) - 0.5) / 0.37 - Vec2::new(throw(3), throw(4)) * (1.0 - size) * 0.8;
        (size - from.length()) * 350.0 + noise.field(6).over(place / DVec2::new(230.0, 170.0)) * 42.0
            - (1.0 - size) * 45.0
    }

    /// All about a place.
    pub fn survey(&self, place: DVec2) -> Survey {
        let lane = self.roads.lane(place);
        let blend = self.blend_in(place, lane);
        let [water, road, cliff, grass, marsh, sand, ice] = [-FAR; 7];
        let flat = Survey {
            blend,
            height: 0.0,
            slope: Vec2::ZERO,
            water,
            road,
            cliff,
            grass,
            marsh,
            sand,
            ice,
            clearing: FAR,
        };
        if self.is_flat() {
            return flat;
        }
        let of = |amount: fn(&Relief) -> f32| blend.mix(|land| amount(&self.lands[land]));
        let (to_road, clearing) = (Roads::distance(place.x, lane), Roads::clearing(place.x, lane));
        let river = of(|land| land.river);
        // A river that dries up sinks into its bed.
        let (bank, to_ford) =
            self.rivers.water(place, river - 90.0 * (1.0 - ease(0.0, 70.0, river)), of(|land| land.braids));
        let frozen = bank.min((of(|land| land.frozen) - 0.5) * FAR);
        let [(broad, steep), (fine, rough)] = [(7, 1500.0), (8, 610.0)].map(|(field, size)| {
            self.noise.field(field).sloped(place / (DVec2::new(1.0, LANE / 6500.0) * size))
        });
        let hills = of(|land| land.hills) * ease(-60.0, 420.0, -bank);
        let open = (to_road - ROAD - 25.0).min(-bank - 25.0);
        Survey {
            height: (broad * 0.82 + fine * 0.18) * hills,
            slope: (steep * 0.5 + rough * 0.22) * hills,
            water: bank.min(WADING * 0.6 + to_ford.min(to_road - PASS).max(0.0) * 1.5),
            road: ROAD - to_road,
            cliff: self
                .crag(place, of(|land| land.cliffs))
                .min(to_road - PASS)
                .min(-bank - PASS)
                .min(clearing),
            grass: self.patch(9, place, of(|land| land.grass)).min(open).min(clearing + 200.0),
            marsh: self.patch(10, place, of(|land| land.marsh)).min(open).min(clearing),
            sand: self.patch(11, place, of(|land| land.sand)).min(open).min(clearing + 200.0),
            ice: self.patch(12, place, of(|land| land.ice)).min(open).min(clearing).max(frozen),
            clearing,
            ..flat
        }
    }

    /// The cell whose middle is at this place.
    pub(crate) fn cell(&self, place: DVec2) -> Cell {
        let survey = self.survey(place);
        let ground = survey.ground();
        let within = |survey: &Survey| if ground == Ground::Cliff { survey.cliff } else { survey.water };
        let way = if matches!(ground, Ground::Cliff | Ground::Deep) {
            let fall = |step: DVec2| within(&survey) - within(&self.survey(place + step * 20.0));
            Vec2::new(fall(DVec2::X), fall(DVec2::Y)).normalize_or(Vec2::X)
        } else {
            -survey.slope
        };
        Cell::new(ground, survey.height, way)
    }
}

//! The men who last from fight to fight, and what keeps them going.

use keshik_run::Levy;
use serde::{Deserialize, Serialize};

/// The most riders, the most men on foot of one kind, and the most engines.
const RIDERS: u32 = 300;
const FOOT: u32 = 20_000;
const ENGINES: i32 = 4;
/// The most weeks of forage that can be carried.
const FORAGE: i32 = 16;
/// Below this much freshness the horses are blown.
const BLOWN: u8 = 45;

/// The players' army.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Army {
    /// The warband.
    pub riders: Vec<Levy>,
    /// The regiments.
    pub foot: Vec<Levy>,
    /// The stone throwers.
    pub engines: u8,
    /// How fresh the horses are, up to 100.
    pub horses: u8,
    /// Weeks of food.
    pub forage: u8,
    /// Plunder.
    pub silver: u32,
}

pub(crate) fn count(levies: &[Levy]) -> u32 {
    levies.iter().fold(0, |all, levy| all.saturating_add(levy.men))
}

fn enlist(levies: &mut Vec<Levy>, kind: &str, men: u32) {
    match levies.iter_mut().find(|levy| levy.kind == kind) {
        Some(levy) => levy.men = levy.men.saturating_add(men).min(FOOT),
        None => {
            levies.extend((men > 0).then(|| Levy { kind: kind.to_owned(), men: men.min(FOOT), veterans: 0 }))
        }
    }
}

/// Takes men from a levy, veterans and recruits alike.
pub(crate) fn lose(levy: &mut Levy, men: u32) {
    let left = levy.men.saturating_sub(men);
    levy.veterans =
        (u64::from(levy.veterans.min(levy.men)) * u64::from(left) / u64::from(levy.men.max(1))) as u32;
    levy.men = left;
}

/// Takes this share from each levy, and tells how many that was.
pub(crate) fn thin(levies: &mut [Levy], share: f32) -> u32 {
    let before = count(levies);
    levies.iter_mut().for_each(|levy| lose(levy, (levy.men as f32 * share).round() as u32));
    before - count(levies)
}

impl Army {
    /// How many ride.
    pub fn mounted(&self) -> u32 {
        count(&self.riders)
    }

    /// How many there are in all.
    pub fn men(&self) -> u32 {
        self.mounted().saturating_add(count(&self.foot))
    }

    /// How many of them are veterans.
    pub fn veterans(&self) -> u32 {
        self.riders.iter().chain(&self.foot).fold(0, |all, levy| all.saturating_add(levy.veterans))
    }

    /// Whether the horses are too tired to go at their pace.
    pub fn is_blown(&self) -> bool {
        self.horses < BLOWN
    }

    /// Its weight in men on foot.
    pub(crate) fn strength(&self) -> f32 {
        self.men() as f32 + self.mounted() as f32
    }

    pub(crate) fn mount(&mut self, kind: &str, men: u32) {
        let room = RIDERS.saturating_sub(self.mounted());
        enlist(&mut self.riders, kind, men.min(room));
    }

    pub(crate) fn levy(&mut self, kind: &str, men: u32) {
        enlist(&mut self.foot, kind, men);
    }

    /// Makes veterans of this share of the recruits.
    pub(crate) fn season(&mut self, share: f32) {
        for levy in self.riders.iter_mut().chain(&mut self.foot) {
            let green = levy.men.saturating_sub(levy.veterans);
            levy.veterans += (green as f32 * share.clamp(0.0, 1.0)) as u32;
        }
    }

    /// Changes its stores, each within its bounds.
    pub(crate) fn supply(&mut self, silver: i32, forage: i32, horses: i32, engines: i32) {
        self.silver = self.silver.saturating_add_signed(silver);
        self.forage = forage.saturating_add(self.forage.into()).clamp(0, FORAGE) as u8;
        self.horses = horses.saturating_add(self.horses.into()).clamp(0, 100) as u8;
        self.engines = engines.saturating_add(self.engines.into()).clamp(0, ENGINES) as u8;
    }
}

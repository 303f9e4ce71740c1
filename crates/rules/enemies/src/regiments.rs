//! The list of all regiments, and what is known of each army as a whole.

use std::collections::BTreeMap;

use bevy::{math::DVec2, prelude::*};
use keshik_run::{Corps, Deeds, Tactic};
use serde::{Deserialize, Serialize};

use crate::{Duty, General, Part, Regiment, columns::Columns, versus::Versus};

/// Every regiment of both sides.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub struct Regiments {
    /// Regiment `n` is at index `n − 1`. One with no men is a free place.
    pub(crate) all: Vec<Regiment>,
    pub(crate) fled: u32,
    /// How many enemy regiments have routed.
    pub broken: u32,
    /// How many of them broke within ten seconds of a [`Tactic`].
    #[serde(default)]
    pub earned: u32,
    /// Who leads the enemy's army.
    #[serde(default)]
    pub general: General,
    /// The regiments that he has raised, the feints that he has fallen for, and the tick until which the last still works.
    #[serde(default)]
    pub(crate) raised: u16,
    #[serde(default)]
    pub(crate) baits: u8,
    #[serde(default)]
    pub(crate) baited_until: u32,
    /// Whether a battle has yet to begin.
    #[serde(default)]
    pub deploying: bool,
    /// What sets a battle between players apart, if it is one.
    #[serde(default)]
    pub versus: Option<Versus>,
    /// The parts of the enemy's army that are yet to come.
    #[serde(default)]
    pub columns: Columns,
    /// What each of the players' divisions has done, and how many of its men have fallen.
    #[serde(default)]
    pub divisions: [(Deeds, u32); 3],
    /// The players' fallen, by the index of their kind.
    #[serde(default)]
    pub fallen: BTreeMap<u16, u32>,
    /// How many regiments each tactic has broken.
    #[serde(default)]
    pub causes: BTreeMap<Tactic, u32>,
}

impl Regiments {
    /// Those that have men.
    pub fn iter(&self) -> impl Iterator<Item = &Regiment> + Clone {
        self.all.iter().filter(|regiment| regiment.men > 0)
    }

    /// The same, each with its number.
    pub fn numbered(&self) -> impl Iterator<Item = (u16, &Regiment)> + Clone {
        (1..=u16::MAX).zip(&self.all).filter(|(_, regiment)| regiment.men > 0)
    }

    /// Those of a division that stand, on the players' side or else on a rival's.
    pub fn division(&self, allied: bool, corps: Corps) -> impl Iterator<Item = &Regiment> + Clone {
        self.iter().filter(move |own| own.stands() && own.allied == allied && own.division == Some(corps))
    }

    /// The middle of a division, unless it has broken.
    pub fn middle_of(&self, allied: bool, corps: Corps) -> Option<DVec2> {
        let places = self.division(allied, corps).map(Regiment::place);
        let count = places.clone().count();
        (count > 0).then(|| places.sum::<DVec2>() / count as f64)
    }

    /// Whether two players are deploying, so that neither sees the other.
    pub fn are_unseen(&self) -> bool {
        self.deploying && self.versus.is_some()
    }

    /// Whether the players' side, or else a rival's, can see a regiment.
    pub fn shows(&self, regiment: &Regiment, to_allied: bool) -> bool {
        regiment.allied == to_allied
            || !self.are_unseen() && (regiment.part != Part::Ambush || !regiment.stands())
    }

    /// Has every enemy regiment break, one after another.
    pub(crate) fn doom(&mut self) {
        self.all.iter_mut().filter(|regiment| !regiment.allied).for_each(|regiment| regiment.doomed = true);
    }

    /// How many enemies have left the field alive, in flight.
    pub fn fled(&self) -> u32 {
        self.fled
    }

    /// How many enemy regiments have routed.
    pub fn broken(&self) -> u32 {
        self.broken
    }

    /// The men of the enemy regiments with this duty that have not broken.
    pub fn standing(&self, duty: Duty) -> u32 {
        self.iter()
            .filter(|regiment| regiment.stands() && !regiment.allied && regiment.duty == duty)
            .map(Regiment::men)
            .sum()
    }

    /// The men of one side's regiments that have not broken.
    pub fn men_standing(&self, allied: bool) -> u32 {
        self.iter().filter(|regiment| regiment.stands() && regiment.allied == allied).map(Regiment::men).sum()
    }

    /// The regiment of this number.
    #[inline]
    pub fn get(&self, number: u16) -> Option<&Regiment> {
        self.all.get(usize::from(number).wrapping_sub(1))
    }

    pub(crate) fn get_mut(&mut self, number: u16) -> Option<&mut Regiment> {
        self.all.get_mut(usize::from(number).wrapping_sub(1))
    }

    /// Adds one, and gives its number.
    pub(crate) fn enlist(&mut self, regiment: Regiment) -> u16 {
        let free = self
            .all
            .iter()
            .position(|known| known.men == 0 && known.duty != Duty::Host)
            .unwrap_or(self.all.len());
        self.all.resize(self.all.len().max(free + 1), regiment);
        self.all[free] = regiment;
        free as u16 + 1
    }
}

//! A campaign's whole state, and the moves that a player has.

use bevy::prelude::*;
use keshik_run::{Difficulty, HashRng, SeededRng, Tactic};
use keshik_save::Stored;
use serde::{Deserialize, Deserializer, Serialize, de::Error};

use crate::{Army, Atlas, CampaignRules, Entry, Foe, Host, Officer, Place, councils::Sequel};

/// How many campaigns a player can have.
pub const SLOTS: usize = 3;
/// The weeks of a season.
const SEASON: u16 = 7;

/// What the campaign waits for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Phase {
    /// The choice of a road.
    Roads,
    /// A run, against this enemy.
    Fight(Foe),
    /// The fate of a general who has been taken.
    Captive(Foe),
    /// The answer to the council of this key.
    Council(String),
    /// Nothing: the army is home, or is no more.
    Ended {
        /// Whether it came home.
        won: bool,
    },
}

/// What a player can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Take the road of this index.
    March(u8),
    /// Change between the usual pace and a hard march.
    Pace,
    /// Let the horses and the wounded rest.
    Rest,
    /// Fight the host that is at the army's heels.
    Turn,
    /// Pay that host to go home. A deserter will not be paid.
    BuyOff,
    /// Give a council's first answer or spare a captive, or else the second and ransom him.
    Answer(bool),
}

/// The time of year.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "each is its name")]
pub enum Season {
    Spring,
    Summer,
    Autumn,
    Winter,
}

/// What councils have prepared for the next fight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Readiness {
    pub(crate) encircling: bool,
    pub(crate) surprise: bool,
    pub(crate) heart: f32,
}

fn with_a_home<'de, D: Deserializer<'de>>(from: D) -> Result<Atlas, D::Error> {
    Some(Atlas::deserialize(from)?)
        .filter(|atlas| !atlas.places.is_empty())
        .ok_or_else(|| Error::custom("the map has no places"))
}

/// One campaign.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Campaign {
    /// The source of all its chance.
    pub seed: u64,
    /// How hard its fights are.
    pub difficulty: Difficulty,
    /// The key of each player's rider.
    pub players: Vec<String>,
    /// Its map.
    #[serde(deserialize_with = "with_a_home")]
    pub atlas: Atlas,
    /// The index of each place that the army has come to.
    pub route: Vec<u8>,
    /// The weeks since it set out.
    pub week: u16,
    /// What it waits for.
    pub phase: Phase,
    /// The army.
    pub army: Army,
    /// Every officer that it has had.
    pub officers: Vec<Officer>,
    /// The enemy's armies that are on the move.
    pub hosts: Vec<Host>,
    /// Whether it marches hard.
    pub hurried: bool,
    /// All that has happened.
    pub chronicle: Vec<Entry>,
    /// Whether each fight was won.
    pub fights: Vec<bool>,
    /// How much of the chronicle came before the player's latest move or fight.
    pub(crate) read: usize,
    /// The act in which it last turned on a host, and in which it last bought one off.
    pub(crate) turned: u8,
    pub(crate) bought: u8,
    /// The councils that have been held, and the generals who have taken the field.
    pub(crate) seen: Vec<String>,
    /// Generals who have got away, and will be back.
    pub(crate) vengeful: Vec<Foe>,
    pub(crate) readiness: Readiness,
    /// The index of the officer whom the latest council was about.
    #[serde(default)]
    pub(crate) subject: usize,
    #[serde(default)]
    pub(crate) sequel: Option<Sequel>,
    /// What last broke an enemy.
    #[serde(default)]
    pub(crate) trick: Option<Tactic>,
    throws: u32,
}

impl Campaign {
    /// A new one, for a player with each of these riders.
    pub fn new(rules: &CampaignRules, seed: u64, difficulty: Difficulty, players: Vec<String>) -> Self {
        let mut campaign = Self {
            seed,
            difficulty,
            players,
            atlas: Atlas::new(rules, SeededRng::new(seed).fixed("atlas")),
            route: vec![0],
            week: 0,
            phase: Phase::Roads,
            army: Army { horses: 100, forage: 8, silver: 40, ..default() },
            officers: Vec::new(),
            hosts: Vec::new(),
            hurried: false,
            chronicle: Vec::new(),
            fights: Vec::new(),
            read: 0,
            turned: 0,
            bought: 0,
            seen: Vec::new(),
            vengeful: Vec::new(),
            readiness: default(),
            subject: 0,
            sequel: None,
            trick: None,
            throws: 0,
        };
        rules.riders.iter().for_each(|(kind, men)| campaign.army.mount(kind, (*men).into()));
        campaign.fill_posts(rules);
        campaign.chronicle.clear();
        campaign.note(
            Entry::new("set-out").with("men", campaign.army.men()).with("place", &campaign.here().name),
        );
        campaign.raise_hosts(rules);
        campaign
    }

    /// The index of the place where the army is.
    pub fn at(&self) -> u8 {
        self.route.last().copied().unwrap_or(0)
    }

    /// That place.
    pub fn here(&self) -> &Place {
        self.atlas.place(self.at())
    }

    /// The act that the next road belongs to, from 1.
    pub fn act(&self) -> u8 {
        let onward = self.here().roads.first().filter(|_| self.phase == Phase::Roads);
        onward.map_or(self.here(), |road| self.atlas.place(road.to)).act()
    }

    /// The season, so many weeks from now. A raid sets out in a season that its seed gives.
    pub fn season_in(&self, weeks: u8) -> Season {
        let seasons = [Season::Spring, Season::Summer, Season::Autumn, Season::Winter];
        seasons[(usize::from(self.week.saturating_add(weeks.into()) / SEASON) + (self.seed % 2) as usize) % 4]
    }

    /// What has happened since the player last acted.
    pub fn news(&self) -> &[Entry] {
        self.chronicle.get(self.read..).unwrap_or_default()
    }

    /// The chronicle less its book-keeping, which is news for a day.
    pub fn story(&self) -> Vec<&Entry> {
        let routine = ["plunder", "recruited", "promoted", "rested"];
        self.chronicle.iter().filter(|entry| !routine.contains(&entry.key.as_str())).collect()
    }

    /// Whether this move can be made now.
    pub fn allows(&self, rules: &CampaignRules, wanted: Move) -> bool {
        match (&self.phase, wanted) {
            (Phase::Roads, Move::March(road)) => usize::from(road) < self.here().roads.len(),
            (Phase::Roads, Move::Pace) => true,
            (Phase::Roads, Move::Rest) => self.at_heels().is_none() && self.army.horses < 90,
            (Phase::Roads, Move::Turn) => {
                self.at_heels().is_some() && self.turned < self.act() && self.at() != 0
            }
            (Phase::Roads, Move::BuyOff) => {
                self.at_heels().is_some_and(|host| !host.foe.traitor)
                    && self.bought < self.act()
                    && self.army.silver >= self.bribe()
            }
            (Phase::Captive(_), Move::Answer(_)) => true,
            (Phase::Council(key), Move::Answer(first)) => {
                let dear = |first: bool| {
                    rules.council(key).is_some_and(|council| !self.affords(council.answer(first)))
                };
                !dear(first) || dear(!first)
            }
            _ => false,
        }
    }

    /// Makes a move, and tells whether it was allowed.
    pub fn play(&mut self, rules: &CampaignRules, wanted: Move) -> bool {
        if !self.allows(rules, wanted) {
            return false;
        }
        self.read = if wanted == Move::Pace { self.read } else { self.chronicle.len() };
        match (self.phase.clone(), wanted) {
            (_, Move::March(road)) => self.march(rules, self.here().roads[usize::from(road)]),
            (_, Move::Pace) => self.hurried = !self.hurried,
            (_, Move::Rest) => self.rest(),
            (_, Move::Turn) => self.turn(),
            (_, Move::BuyOff) => self.buy_off(),
            (Phase::Captive(foe), Move::Answer(spare)) => self.sentence(rules, foe, spare),
            (Phase::Council(key), Move::Answer(first)) => self.answer(rules, &key, first),
            (_, Move::Answer(_)) => {}
        }
        self.count_heads();
        true
    }

    /// Dice that no other throw of this campaign has.
    pub(crate) fn dice(&mut self) -> HashRng {
        self.throws = self.throws.wrapping_add(1);
        SeededRng::new(self.seed).fixed("campaign").keyed(self.throws.into())
    }

    pub(crate) fn note(&mut self, mut entry: Entry) {
        (entry.week, entry.act) = (self.week, self.here().act());
        self.chronicle.push(entry);
    }

    pub(crate) fn end(&mut self, won: bool) {
        self.note(
            Entry::new(if won { "home" } else { "scattered" })
                .with("men", self.army.men())
                .with("place", &self.here().name),
        );
        self.phase = Phase::Ended { won };
    }

    /// An army of a handful of riders is no army.
    pub(crate) fn count_heads(&mut self) {
        if self.army.mounted() < 5 && !matches!(self.phase, Phase::Ended { .. }) {
            self.end(false);
        }
    }
}

/// A player's campaigns.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Campaigns {
    /// Each slot.
    pub slots: [Option<Campaign>; SLOTS],
}

impl Stored for Campaigns {
    const NAME: &'static str = "campaigns";
    const VERSION: u32 = 1;
}

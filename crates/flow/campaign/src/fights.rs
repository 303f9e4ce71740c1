//! From the map to a run, and back.

use bevy::prelude::*;
use keshik_run::{
    Battle, Corps, Engagement, Layout, Leadership, Levy, Mode, RunConfig, SeededRng, Stat, Tactic,
};
use serde::{Deserialize, Serialize};

use crate::{
    ACTS, Aftermath, Campaign, CampaignRules, Entry, Fate, Phase, Place, Road, STAGES, Season, Site,
    army::{count, lose, thin},
    rules::pick,
};

/// The riders that an army of the usual size gains at each stage.
const RIDERS_A_STAGE: f32 = 11.0;
/// How far the enemy's numbers follow the army's own, and not the usual size at that stage.
const MEASURE: f32 = 0.7;
/// The share of a host that adds to a garrison which it joins. The rest guard its roads.
const JOINING: f32 = 0.2;
/// The most columns that follow the first.
const COLUMNS: usize = 3;
/// The share of the army that a retreat costs, and the share of its recruits that a fight makes veterans.
const RETREAT: f32 = 0.12;
const BLOODING: f32 = 0.4;
/// What blown horses take from the pace, and hunger from the nerve.
const BLOWN: f32 = -0.2;
const HUNGRY: f32 = -0.3;
/// The number of the land that winter brings, and of the two that it leaves alone.
const SNOW: u8 = 2;
const MILD: [u8; 2] = [1, 4];

/// An enemy army.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Foe {
    /// Its general's name, unless only a local captain leads it.
    pub general: String,
    /// The key of his habits.
    pub habit: String,
    /// The key of its people.
    pub people: String,
    /// How it draws up.
    pub layout: Layout,
    /// The trick that he has seen.
    pub wary: Option<Tactic>,
    /// The men of its first column, for each of the army's.
    pub odds: f32,
    /// The same for each column that follows.
    #[serde(default)]
    pub later: Vec<f32>,
    /// Whether its general was one of the players' officers. He then leads any army that he joins.
    #[serde(default)]
    pub traitor: bool,
}

impl Foe {
    /// Its men in all, for each of the army's.
    pub fn all_odds(&self) -> f32 {
        self.odds + self.later.iter().take(COLUMNS).sum::<f32>()
    }

    /// The columns that it comes in.
    pub fn columns(&self) -> usize {
        1 + self.later.len().min(COLUMNS)
    }

    /// In the field, an army that joins it follows as a column of its own.
    pub(crate) fn absorb(&mut self, other: &Self) {
        if self.layout == Layout::Siege || self.later.len() >= COLUMNS {
            self.odds += other.odds * JOINING;
        } else {
            self.later.push(other.odds);
        }
        self.wary = self.wary.or(other.wary);
        if self.general.is_empty() || other.traitor {
            (self.general, self.habit, self.traitor) =
                (other.general.clone(), other.habit.clone(), other.traitor);
        }
    }
}

impl Campaign {
    /// The usual riders and men on foot at a stage.
    pub(crate) fn par(rules: &CampaignRules, stage: u8) -> (f32, f32) {
        let (first, stage) = (
            rules.riders.values().map(|men| f32::from(*men)).sum::<f32>(),
            stage.clamp(1, ACTS * STAGES) - 1,
        );
        let riders = first + RIDERS_A_STAGE * f32::from(stage);
        (riders, ((0..stage).fold(first, |men, _| men * rules.growth) - riders).max(0.0))
    }

    /// The men that an enemy has, if he is met at this stage.
    pub fn numbers(&self, rules: &CampaignRules, foe: &Foe, stage: u8) -> u32 {
        let (riders, foot) = Self::par(rules, stage);
        let measure =
            ops::powf(self.army.strength(), MEASURE) * ops::powf(riders * 2.0 + foot, 1.0 - MEASURE);
        ((measure * foe.all_odds()) as u32).clamp(10, 40_000)
    }

    /// The army that holds a place. A general who has not yet taken the field leads it, if it is to be `led`.
    fn garrison(&self, rules: &CampaignRules, index: u8, led: bool) -> Foe {
        let (place, mut dice) =
            (self.atlas.place(index), SeededRng::new(self.seed).fixed("generals").keyed(index.into()));
        let general = pick(
            &mut dice,
            rules
                .generals
                .iter()
                .filter(|(name, general)| led && general.act == place.act() && !self.seen.contains(name)),
        );
        let habit = keshik_enemies::General::ALL[dice.below(if place.stage < 3 { 1 } else { 4 })].key();
        let odds = match place.site {
            _ if place.roads.is_empty() => rules.odds.last,
            Site::Town => rules.odds.town,
            _ if place.ends_act() => rules.odds.act,
            _ if place.act() == ACTS => rules.odds.late_field,
            _ => rules.odds.field,
        };
        let later = match place.site {
            Site::Town => 0,
            _ if place.ends_act() => 2,
            _ => usize::from(place.stage > 1) + usize::from(place.stage > STAGES && place.wealth > 1.05),
        };
        Foe {
            later: vec![odds * place.wealth * rules.odds.column; later],
            general: general.map(|(name, _)| name.clone()).unwrap_or_default(),
            habit: general.map_or(habit, |(_, general)| general.habit.get_ref().clone()),
            people: place.people.clone(),
            layout: place.layout,
            wary: None,
            traitor: false,
            odds: odds * place.wealth,
        }
    }

    pub(crate) fn fresh_foe(&mut self, rules: &CampaignRules, index: u8, led: bool) -> Foe {
        let foe = Foe { layout: Layout::Lines, ..self.garrison(rules, index, led) };
        self.seen.push(foe.general.clone());
        foe
    }

    /// Whoever would have to be fought at the end of a road.
    pub fn foe_on(&self, rules: &CampaignRules, road: Road) -> Option<Foe> {
        let place = self.atlas.place(road.to);
        let holds = matches!(place.site, Site::Field | Site::Town)
            .then(|| self.garrison(rules, road.to, place.ends_act()));
        let hosts = self.hosts.iter().filter(|host| self.meets(host, road)).map(|host| host.foe.clone());
        let mut foe = holds.into_iter().chain(hosts).reduce(|mut first, other| {
            first.absorb(&other);
            first
        })?;
        if road.river && place.site == Site::Field && place.land != MILD[0] && !place.ends_act() {
            foe.layout = Layout::River;
        }
        Some(foe)
    }

    /// The number of the land that a place has in this season.
    pub fn land_of(&self, index: u8, season: Season) -> u8 {
        Some(self.atlas.place(index).land)
            .filter(|land| season != Season::Winter || MILD.contains(land))
            .unwrap_or(SNOW)
    }

    /// The keys of the messages that say how the army comes to the next fight.
    pub fn conditions(&self) -> impl Iterator<Item = &'static str> {
        let all = [
            ("campaign-blown", self.army.is_blown()),
            ("campaign-hungry", self.army.forage == 0),
            ("campaign-frozen", self.land_of(self.at(), self.season_in(0)) == SNOW),
            ("effect-encircle", self.readiness.encircling),
            ("effect-surprise", self.readiness.surprise),
        ];
        all.into_iter().filter_map(|(key, holds)| holds.then_some(key))
    }

    /// The run that it waits for, if it waits for one.
    pub fn config(&self, rules: &CampaignRules, slot: u8) -> Option<RunConfig> {
        let Phase::Fight(foe) = &self.phase else { return None };
        let (men, kinds) = (self.numbers(rules, foe, self.here().stage), &rules.people(&foe.people).army);
        let column = |(number, odds): (usize, &f32)| -> Vec<Levy> {
            let own = (men as f32 * odds / foe.all_odds()) as u32;
            // A small column has only some of its people's kinds, and each begins with another.
            let count = (own / 30).clamp(1, kinds.len() as u32);
            let levy = |(kind, part): (&toml::Spanned<String>, u32)| Levy {
                kind: kind.get_ref().clone(),
                men: (own + part) / count,
                veterans: 0,
            };
            let first = if (count as usize) < kinds.len() { number } else { 0 };
            kinds.iter().cycle().skip(first).zip(0..count).map(levy).collect()
        };
        let mut columns: Vec<_> =
            [&foe.odds].into_iter().chain(foe.later.iter().take(COLUMNS)).enumerate().map(column).collect();
        let men = columns.iter().map(|column| count(column)).sum();
        let (blown, siege) = (self.army.is_blown(), foe.layout == Layout::Siege);
        let leader = |corps: Corps| {
            let own = self
                .serving()
                .find(|officer| officer.corps == corps)
                .map(|officer| officer.leadership(rules))
                .unwrap_or_default();
            Leadership {
                pace: own.pace + BLOWN * f32::from(blown && Corps::WINGS.contains(&corps)),
                nerve: own.nerve + self.readiness.heart + HUNGRY * f32::from(self.army.forage == 0),
                ..own
            }
        };
        let mut allied = self.army.foot.clone();
        allied.sort_by_key(|levy| levy.kind.contains("bow"));
        let seed = SeededRng::new(self.seed).fixed("fields").keyed(self.at().into()).bits() % 1_000_000;
        let mut config = RunConfig::new(seed, Mode::Battle(Battle::new(men, count(&allied))));

        config.engagement = Some(Engagement {
            slot,
            land: self.land_of(self.at(), self.season_in(0)),
            layout: if self.readiness.surprise && !siege { Layout::Column } else { foe.layout },
            general: foe.habit.clone(),
            wary: foe.wary,
            enemy: columns.remove(0),
            columns,
            allied,
            riders: self.army.riders.clone(),
            leaders: Corps::ALL.map(leader),
            engines: self.army.engines * u8::from(siege),
            encircling: self.readiness.encircling && !siege,
            blown,
            health: rules.health,
            resolve: [
                rules.enemy_resolve * if self.readiness.surprise { 0.85 } else { 1.0 },
                rules.allied_resolve,
            ],
        });
        (config.difficulty, config.perks) = (self.difficulty, rules.boosts.clone());
        config.perks.add(&[(Stat::Speed, BLOWN / 2.0)].into(), blown.into());
        config.rider = self.players.first().cloned().unwrap_or_default();
        config.partners = self.players.iter().skip(1).cloned().collect();
        Some(config)
    }

    /// Brings the army towards the usual size of the next stage, by this share of the way, with men of this people.
    pub(crate) fn recruit(&mut self, rules: &CampaignRules, people: &str, share: f32) {
        let ((riders, foot), people, before) =
            (Self::par(rules, self.here().stage.saturating_add(1)), rules.people(people), self.army.men());
        let wanted = |par: f32, own: u32| ((par - own as f32).clamp(par * 0.04, par * 0.6) * share) as u32;
        for number in 0..wanted(riders, self.army.mounted()) {
            // Every third is of the people's own troop, and the rest fill the thinnest of the first wings.
            let men = |kind: &str| {
                self.army.riders.iter().find(|levy| levy.kind == kind).map_or(0, |levy| levy.men)
            };
            let thinnest = rules
                .riders
                .iter()
                .filter(|(_, first)| **first > 0)
                .min_by_key(|(kind, first)| men(kind) * 100 / u32::from(**first));
            let kind = thinnest.filter(|_| number % 3 != 2).map_or(people.riders.get_ref(), |(kind, _)| kind);
            self.army.mount(kind, 1);
        }
        let men = wanted(foot, count(&self.army.foot)) / people.foot.len() as u32;
        people.foot.iter().filter(|_| men >= 5).for_each(|kind| self.army.levy(kind.get_ref(), men));
        if self.army.men() > before {
            self.note(Entry::new("recruited").with("men", self.army.men() - before));
        }
    }

    /// Takes the army back from the fight that it waits for.
    pub fn settle(&mut self, rules: &CampaignRules, aftermath: &Aftermath) {
        let Phase::Fight(mut foe) = self.phase.clone() else { return };
        let (place, before, won) = (self.here().clone(), self.army.men(), aftermath.won);
        let theirs = self.numbers(rules, &foe, place.stage);
        for (levies, fallen) in
            [(&mut self.army.riders, &aftermath.riders), (&mut self.army.foot, &aftermath.foot)]
        {
            levies.iter_mut().for_each(|levy| lose(levy, fallen.get(&levy.kind).copied().unwrap_or(0)));
            thin(levies, if won { 0.0 } else { RETREAT });
            levies.retain(|levy| levy.men > 0);
        }
        self.army.season(BLOODING);
        (self.read, self.readiness) = (self.chronicle.len(), default());
        self.fights.push(won);
        let siege = foe.layout == Layout::Siege;
        let entry = Entry::new(if !won {
            "lost"
        } else if siege {
            "stormed"
        } else {
            "won"
        })
        .with("place", &place.name);
        let entry = entry.with("ours", before).with("theirs", theirs).with("lost", before - self.army.men());
        self.note(entry.about(format!("people-{}", foe.people)));
        if let Some(trick) = aftermath.trick.filter(|_| won) {
            self.note(Entry::new("trick").about(format!("tactic-{trick:?}").to_lowercase()));
        }
        self.review(aftermath.corps);
        if place.roads.is_empty() {
            return self.end(won);
        }
        self.count_heads();
        if matches!(self.phase, Phase::Ended { .. }) {
            return;
        } else if won {
            let plunder =
                if siege { place.plunder() } else { Place { site: Site::Field, ..place }.plunder() };
            self.army.supply(plunder, if siege { 7 } else { 2 }, 6, i32::from(siege) * 2);
            self.note(Entry::new(if siege { "engineers" } else { "plunder" }).with("silver", plunder));
        } else {
            self.army.supply(-((self.army.silver / 2) as i32), 0, -10, -1);
        }
        self.recruit(rules, &foe.people, if won { 1.0 } else { 0.45 });
        (self.trick, foe.wary) = (aftermath.trick.or(self.trick), aftermath.trick.or(foe.wary));
        if !foe.general.is_empty() && won && aftermath.decisive {
            self.phase = Phase::Captive(foe);
            return;
        } else if !foe.general.is_empty() {
            self.note(Entry::new("escaped").with("name", &foe.general));
            self.vengeful.push(foe);
        }
        self.convene(rules, None);
    }

    /// The silver that a captive fetches.
    pub fn ransom(&self) -> u32 {
        90 * u32::from(self.here().act())
    }

    /// A deserter who is spared returns. A general may take the post of the least officer that his trait suits. One who is ransomed comes back.
    pub(crate) fn sentence(&mut self, rules: &CampaignRules, foe: Foe, spare: bool) {
        let (mut dice, name) = (self.dice(), foe.general.clone());
        let gift =
            rules.generals.get(&name).and_then(|general| rules.traits.get_key_value(general.gift.get_ref()));
        let merit = |corps: &&Corps| {
            self.serving().find(|own| own.corps == **corps).map_or(u16::MAX, |own| own.broken)
        };
        let post = gift.and_then(|(key, gift)| Some((key, *gift.leads.iter().min_by_key(merit)?)));
        let deserter = self.officers.iter().rposition(|officer| spare && foe.traitor && officer.name == name);
        if let Some(index) = deserter {
            self.befall(rules, index, Fate::Returns);
            return self.convene(rules, None);
        }
        let key = match post.filter(|_| spare && dice.unit() < 0.65) {
            Some((gift, corps)) => {
                self.relieve(corps, &name);
                self.commission(name.clone(), gift.clone(), corps, false, &mut dice);
                self.officers.last_mut().into_iter().for_each(|officer| officer.rank = 2);
                "sworn"
            }
            None if spare => "spared",
            None => {
                self.army.supply(self.ransom() as i32, 0, 0, 0);
                self.vengeful.push(foe);
                "ransomed"
            }
        };
        self.note(Entry::new(key).with("name", name));
        self.convene(rules, None);
    }
}

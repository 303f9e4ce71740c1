//! Councils: short events that arise from the army's state, each with two answers.

use serde::{Deserialize, Serialize};
use toml::Spanned;

use crate::{
    Campaign, CampaignRules, Effects, Entry, Officer, Phase, Season, Site,
    army::{count, thin},
    officers::HEALING,
    rules::pick,
};

/// A sequel is held this many stages after the answer that led to it.
const SEQUEL: u8 = 2;

/// A council that an earlier answer has made certain.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sequel {
    council: String,
    officer: usize,
    stage: u8,
}

/// Something that is so of the army.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Plight {
    Hungry,
    Fed,
    Tired,
    Rich,
    Poor,
    Beaten,
    Victorious,
    Wounded,
    Chased,
    Engines,
    Foot,
    Green,
    Seasoned,
    Bereaved,
}

/// One council. Its words are the message `council-KEY`, with `.about`, `.first` and `.second`.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Council {
    #[serde(default)]
    when: Vec<Plight>,
    season: Option<Season>,
    /// The kind of peaceful place where it is held. One that has none is held after a fight, and only once.
    at: Option<Site>,
    /// Whether it is a turning point: one is held as each act ends, about the officer who has done the most.
    #[serde(default)]
    pub(crate) turning: bool,
    first: Effects,
    second: Effects,
}

impl Council {
    /// What its first answer does, or its second.
    pub fn answer(&self, first: bool) -> &Effects {
        if first { &self.first } else { &self.second }
    }

    /// The keys of the councils that can follow from it.
    pub(crate) fn sequels(&self) -> impl Iterator<Item = &Spanned<String>> {
        self.first.then.iter().chain(&self.second.then)
    }
}

impl Campaign {
    fn is(&self, plight: Plight) -> bool {
        let (army, act) = (&self.army, u32::from(self.here().act()));
        match plight {
            Plight::Hungry => army.forage <= 3,
            Plight::Fed => army.forage >= 6,
            Plight::Tired => army.horses < 60,
            Plight::Rich => army.silver >= 110 * act,
            Plight::Poor => army.silver < 60 * act,
            Plight::Beaten => self.fights.last() == Some(&false),
            Plight::Victorious => self.fights.ends_with(&[true, true]),
            Plight::Wounded => self.serving().any(|officer| officer.wound > 0),
            Plight::Chased => self.at_heels().is_some(),
            Plight::Engines => army.engines > 0,
            Plight::Foot => count(&army.foot) >= 60,
            Plight::Green => army.veterans() * 3 < army.men(),
            Plight::Seasoned => army.veterans() * 5 > army.men() * 2,
            Plight::Bereaved => self.news().iter().any(|entry| entry.key == "died"),
        }
    }

    pub(crate) fn affords(&self, effects: &Effects) -> bool {
        let left = |own: u32, change: i32| own.checked_add_signed(change).is_some();
        left(self.army.silver, i32::from(effects.silver) * i32::from(self.here().act()))
            && left(self.army.forage.into(), effects.forage.into())
    }

    /// The officer whom the council that is being held is about.
    pub fn subject(&self) -> Option<&Officer> {
        self.officers.get(self.subject)
    }

    /// Holds the sequel that is due, or else a turning point, or else a council that fits.
    pub(crate) fn convene(&mut self, rules: &CampaignRules, at: Option<Site>) {
        // A fight with a host at the same place does not end the act again.
        let closing = self.here().ends_act() && self.turned <= self.here().act();
        if closing {
            self.raise_hosts(rules);
        }
        let stage = self.here().stage;
        let due = self.sequel.take_if(|sequel| at.is_none() && sequel.stage <= stage);
        let still_ours = |sequel: &Sequel| self.officers.get(sequel.officer).is_some_and(Officer::may_return);
        match due.filter(still_ours).map(|sequel| (sequel.council, sequel.officer)).or_else(|| {
            closing.then(|| self.draw(rules, at, true)).flatten().or_else(|| self.draw(rules, at, false))
        }) {
            Some((key, officer)) => (self.phase, self.subject) = (Phase::Council(key), officer),
            None => self.adjourn(rules),
        }
    }

    /// The key of a council that fits, and the index of its officer. The more that a common one asks of the army's
    /// state, the likelier it is.
    fn draw(&mut self, rules: &CampaignRules, at: Option<Site>, turning: bool) -> Option<(String, usize)> {
        if self.serving().next().is_none() {
            self.fill_posts(rules);
        }
        let (mut dice, sequels) = (self.dice(), rules.sequels());
        let fitting = rules.councils.iter().filter(|(key, council)| {
            (council.at, council.turning) == (at, turning)
                && !sequels.contains(key.as_str())
                && (at.is_some() || !self.seen.contains(key))
                && council.season.is_none_or(|season| season == self.season_in(0))
                && council.when.iter().all(|plight| self.is(*plight))
        });
        let weighed = fitting.flat_map(|(key, council)| {
            let asked = council.when.len() * 2 + usize::from(council.season.is_some());
            std::iter::repeat_n(key, if turning { 1 } else { 1 + asked })
        });
        let serving = self.officers.iter().enumerate().filter(|(_, officer)| officer.fate.is_none());
        let officer = if turning {
            serving.max_by_key(|(_, officer)| officer.broken)
        } else {
            pick(&mut dice, serving)
        };
        Some((pick(&mut dice, weighed)?.clone(), officer?.0))
    }

    fn adjourn(&mut self, rules: &CampaignRules) {
        self.fill_posts(rules);
        self.phase = Phase::Roads;
    }

    pub(crate) fn answer(&mut self, rules: &CampaignRules, key: &str, first: bool) {
        let effects = rules.council(key).map(|council| council.answer(first).clone()).unwrap_or_default();
        let (people, share) =
            (rules.people(&self.here().people), |hundredths: i8| f32::from(hundredths) / 100.0);
        let silver = i32::from(effects.silver) * i32::from(self.here().act());
        self.seen.push(key.to_owned());
        let said = format!("council-{key}.{}", if first { "first" } else { "second" });
        let name = self.subject().map(|officer| officer.name.clone()).unwrap_or_default();
        let (title, entry) = (format!("council-{key}"), |key: &str| Entry::new(key).with("name", &name));
        self.note(if rules.is_fateful(key) {
            entry("turning").about(format!("{title}.about")).about(said).about(title)
        } else {
            entry("council").about(title).about(said)
        });
        self.army.supply(silver, effects.forage.into(), effects.horses.into(), effects.engines.into());
        thin(&mut self.army.riders, -share(effects.riders.min(0)));
        thin(&mut self.army.foot, -share(effects.foot.min(0)));
        self.army.mount(
            people.riders.get_ref(),
            (self.army.mounted() as f32 * share(effects.riders)).ceil() as u32,
        );
        self.army.levy(
            people.foot[0].get_ref(),
            (count(&self.army.foot) as f32 * share(effects.foot)).ceil() as u32,
        );
        self.army.season(f32::from(effects.drill) / 100.0);
        self.hosts.iter_mut().for_each(|host| host.foe.odds *= (1.0 + share(effects.hosts)).max(0.1));
        self.readiness.heart += share(effects.heart);
        self.readiness.encircling |= effects.encircle;
        self.readiness.surprise |= effects.surprise;
        self.serving_mut().filter(|_| effects.heal).for_each(|officer| officer.wound = 0);
        let place = self.here().name.clone();
        effects.fate.into_iter().for_each(|fate| self.befall(rules, self.subject, fate));
        let news = self.officers.get_mut(self.subject).map(|officer| {
            officer.wound = if effects.wound { HEALING } else { officer.wound };
            let wounded = Entry::new("wounded").with("name", &officer.name).with("place", place);
            [effects.wound.then_some(wounded), effects.promote.then(|| officer.promote())]
        });
        news.into_iter().flatten().flatten().for_each(|entry| self.note(entry));
        if let Some(council) = effects.then {
            let stage = self.here().stage.saturating_add(SEQUEL);
            self.sequel = Some(Sequel { council: council.into_inner(), officer: self.subject, stage });
        }
        self.wait(effects.weeks);
        self.adjourn(rules);
    }
}

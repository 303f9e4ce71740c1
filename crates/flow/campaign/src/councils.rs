//! Councils: short events that arise from the army's state, each with two answers.

use keshik_text::{signed, tr};
use serde::Deserialize;

use crate::{
    Campaign, CampaignRules, Entry, Phase, Season, Site,
    army::{count, thin},
    officers::HEALING,
    rules::pick,
};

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

/// What an answer does.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Effects {
    /// Silver, for each act so far.
    pub silver: i16,
    /// Weeks of forage.
    pub forage: i8,
    /// The horses' freshness.
    pub horses: i8,
    /// Stone throwers.
    pub engines: i8,
    /// The weeks that it takes.
    pub weeks: u8,
    /// In hundredths: the riders who are gained or lost, and the men on foot.
    pub riders: i8,
    /// The same for the men on foot.
    pub foot: i8,
    /// In hundredths: the recruits who become veterans.
    pub drill: u8,
    /// In hundredths: the nerve in the next fight.
    pub heart: i8,
    /// In hundredths: the men of each host.
    pub hosts: i8,
    /// Whether every wound heals.
    pub heal: bool,
    /// Whether an officer is wounded.
    pub wound: bool,
    /// Whether one is promoted.
    pub promote: bool,
    /// Whether the wings begin the next fight behind the enemy.
    pub encircle: bool,
    /// Whether he is caught on the march.
    pub surprise: bool,
}

impl Effects {
    /// Each of them in words, in this act.
    pub fn describe(&self, act: u8) -> Vec<String> {
        let numbers = [
            ("silver", i32::from(self.silver) * i32::from(act)),
            ("forage", self.forage.into()),
            ("horses", self.horses.into()),
            ("engines", self.engines.into()),
            ("weeks", self.weeks.into()),
            ("riders", self.riders.into()),
            ("foot", self.foot.into()),
            ("drill", self.drill.into()),
            ("heart", self.heart.into()),
            ("hosts", self.hosts.into()),
        ];
        let switches = [
            ("heal", self.heal),
            ("wound", self.wound),
            ("promote", self.promote),
            ("encircle", self.encircle),
            ("surprise", self.surprise),
        ];
        let numbers = numbers
            .into_iter()
            .filter(|(_, change)| *change != 0)
            .map(|(key, change)| tr!(format!("effect-{key}"), change = signed(change as f32)));
        numbers
            .chain(switches.into_iter().filter(|(_, on)| *on).map(|(key, _)| tr!(format!("effect-{key}"))))
            .collect()
    }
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
    first: Effects,
    second: Effects,
}

impl Council {
    /// What its first answer does, or its second.
    pub fn answer(&self, first: bool) -> &Effects {
        if first { &self.first } else { &self.second }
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

    /// Holds a council that fits, if any does: the more that is asked of the army's state, the likelier.
    pub(crate) fn convene(&mut self, rules: &CampaignRules, at: Option<Site>) {
        let mut dice = self.dice();
        let fitting = rules.councils.iter().filter(|(key, council)| {
            council.at == at
                && (at.is_some() || !self.seen.contains(key))
                && council.season.is_none_or(|season| season == self.season_in(0))
                && council.when.iter().all(|plight| self.is(*plight))
        });
        let weighed = fitting.flat_map(|(key, council)| {
            std::iter::repeat_n(key, 1 + council.when.len() * 2 + usize::from(council.season.is_some()))
        });
        match pick(&mut dice, weighed) {
            Some(key) => self.phase = Phase::Council(key.clone()),
            None => self.adjourn(rules),
        }
    }

    fn adjourn(&mut self, rules: &CampaignRules) {
        self.fill_posts(rules);
        self.phase = Phase::Roads;
        if self.here().ends_act() && self.turned < self.act() {
            self.raise_hosts(rules);
        }
    }

    pub(crate) fn answer(&mut self, rules: &CampaignRules, key: &str, first: bool) {
        let effects = rules.council(key).map(|council| council.answer(first).clone()).unwrap_or_default();
        let (mut dice, people, share) =
            (self.dice(), rules.people(&self.here().people), |hundredths: i8| f32::from(hundredths) / 100.0);
        let silver = i32::from(effects.silver) * i32::from(self.here().act());
        self.seen.push(key.to_owned());
        let said = format!("council-{key}.{}", if first { "first" } else { "second" });
        self.note(Entry::new("council").about(format!("council-{key}")).about(said));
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
        let news = pick(&mut dice, self.serving_mut()).map(|officer| {
            officer.wound = if effects.wound { HEALING } else { officer.wound };
            let wounded = Entry::new("wounded").with("name", &officer.name).with("place", place);
            [effects.wound.then_some(wounded), effects.promote.then(|| officer.promote())]
        });
        news.into_iter().flatten().flatten().for_each(|entry| self.note(entry));
        self.wait(effects.weeks);
        self.adjourn(rules);
    }
}

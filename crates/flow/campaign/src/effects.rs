//! What an answer in council does, and how that is told.

use keshik_text::{signed, tr};
use serde::Deserialize;
use toml::Spanned;

use crate::Fate;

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
    /// Whether the officer whom the council is about is wounded.
    pub wound: bool,
    /// Whether that officer is promoted.
    pub promote: bool,
    /// What else becomes of that officer.
    pub fate: Option<Fate>,
    /// The key of the council that follows from it, about the same officer.
    pub(crate) then: Option<Spanned<String>>,
    /// Whether the wings begin the next fight behind the enemy.
    pub encircle: bool,
    /// Whether he is caught on the march.
    pub surprise: bool,
}

impl Effects {
    /// Each of them in words, in this act and for the officer of this name.
    pub fn describe(&self, act: u8, name: &str) -> Vec<String> {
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
            ("then", self.then.is_some()),
        ];
        let numbers = numbers
            .into_iter()
            .filter(|(_, change)| *change != 0)
            .map(|(key, change)| tr!(format!("effect-{key}"), change = signed(change as f32)));
        let switches = switches.into_iter().filter(|(_, on)| *on).map(|(key, _)| key);
        let told = self.fate.map(Fate::key).into_iter().chain(switches);
        numbers.chain(told.map(|key| tr!(format!("effect-{key}"), name = name))).collect()
    }
}

//! Time on the road: what it costs the army, and what the enemy's hosts do with it.

use serde::{Deserialize, Serialize};

use crate::{
    Campaign, CampaignRules, Entry, Foe, Phase, Road, STAGES, Season, Site, army::thin, officers::HEALING,
};

/// A host goes one road in this many weeks. It catches an army that takes longer.
const HOST_PACE: u8 = 3;
/// The freshness that horses lose in a week, in a week of winter, and on a hard march.
const WEAR: [i32; 3] = [4, 6, 22];
/// The share of the army that deserts in each week with no forage.
const HUNGER: f32 = 0.04;
/// In the first act, this much silver is baggage that slows the army, and this much buys a host off.
const BAGGAGE: u32 = 300;
const BRIBE: u32 = 120;
/// The weeks of a rest, and the freshness that it gives back.
const REST: (u8, i32) = (2, 55);

/// An enemy army on the move. One that is still about when its act ends joins that act's general.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Host {
    /// The index of its place.
    pub at: u8,
    /// Who it is.
    pub foe: Foe,
    /// The weeks that it has towards its next road.
    pub(crate) weeks: u8,
}

impl Campaign {
    /// Whether silver or engines slow the army.
    pub fn is_laden(&self) -> bool {
        self.army.silver >= BAGGAGE * u32::from(self.act()) || self.army.engines > 2
    }

    /// The weeks that a road would take now. Winter makes a road of a river.
    pub fn weeks_for(&self, road: Road) -> u8 {
        let delays = u8::from(road.river && self.season_in(0) != Season::Winter) + u8::from(self.is_laden());
        road.weeks.saturating_add(delays).saturating_sub(self.hurried.into()).max(1)
    }

    /// The silver that buys a host off.
    pub fn bribe(&self) -> u32 {
        BRIBE * u32::from(self.act())
    }

    /// The strongest host that is one road from the army, or less.
    pub fn at_heels(&self) -> Option<&Host> {
        let near = |host: &&Host| {
            host.at == self.at() || self.atlas.neighbours(self.at()).any(|place| place == host.at)
        };
        self.hosts.iter().filter(near).max_by(|a, b| a.foe.all_odds().total_cmp(&b.foe.all_odds()))
    }

    /// Whether a host would be met at the end of a road: one that is there, one that catches a slow march, or any
    /// that is left when the act ends.
    pub fn meets(&self, host: &Host, road: Road) -> bool {
        let near = self.atlas.neighbours(road.to).any(|place| place == host.at);
        host.at == road.to || near && self.weeks_for(road) > HOST_PACE || self.atlas.place(road.to).ends_act()
    }

    /// Whether the scouts can tell what is at the place of this index.
    pub fn is_scouted(&self, index: u8) -> bool {
        let scouts = self.army.riders.iter().any(|levy| levy.kind == "scouts" && levy.men >= 5);
        let place = self.atlas.place(index);
        place.ends_act() || place.stage <= self.here().stage.saturating_add(2 + u8::from(scouts) * 2)
    }

    /// Two hosts take the field in each act. Generals who got away lead them first.
    pub(crate) fn raise_hosts(&mut self, rules: &CampaignRules) {
        let (stage, mut dice) = (self.here().stage, self.dice());
        for ahead in [2, STAGES - 1] {
            let places = (0..=u8::MAX)
                .zip(&self.atlas.places)
                .filter(|(_, place)| place.stage == stage.saturating_add(ahead));
            let Some(at) = crate::rules::pick(&mut dice, places.map(|(index, _)| index)) else { continue };
            let foe = self.vengeful.pop().unwrap_or_else(|| self.fresh_foe(rules, at, true));
            self.hosts.push(Host {
                at,
                foe: Foe { odds: rules.odds.host, later: Vec::new(), ..foe },
                weeks: 0,
            });
        }
    }

    /// Time passes. The army eats, and each host comes nearer, but stops a road short of it.
    pub(crate) fn wait(&mut self, weeks: u8) {
        let hungry = weeks.saturating_sub(self.army.forage);
        self.week = self.week.saturating_add(weeks.into());
        self.army.supply(0, -i32::from(weeks), 0, 0);
        if hungry > 0 {
            let share = (HUNGER * f32::from(hungry)).min(0.5);
            let gone = thin(&mut self.army.riders, share) + thin(&mut self.army.foot, share);
            self.note(Entry::new("starved").with("men", gone));
        }
        let (at, goal) = (self.at(), self.here().at);
        for mut host in std::mem::take(&mut self.hosts) {
            host.weeks = host.weeks.saturating_add(weeks);
            for _ in 0..host.weeks / HOST_PACE {
                let far = |place: &u8| self.atlas.place(*place).at.distance(goal);
                let step = self.atlas.neighbours(host.at).min_by(|a, b| far(a).total_cmp(&far(b)));
                host.at =
                    step.filter(|step| *step != at && !self.atlas.place(*step).ends_act()).unwrap_or(host.at);
            }
            host.weeks %= HOST_PACE;
            if let Some(other) = self.hosts.iter_mut().find(|other| other.at == host.at) {
                let news =
                    Entry::new("joined").with("name", &other.foe.general).with("other", &host.foe.general);
                other.foe.absorb(&host.foe);
                self.note(news);
            } else {
                self.hosts.push(host);
            }
        }
    }

    pub(crate) fn march(&mut self, rules: &CampaignRules, road: Road) {
        let (weeks, foe) = (self.weeks_for(road), self.foe_on(rules, road));
        let wear = WEAR[usize::from(self.season_in(0) == Season::Winter)] * i32::from(weeks)
            + WEAR[2] * i32::from(self.hurried);
        self.hosts = self.hosts.iter().filter(|host| !self.meets(host, road)).cloned().collect();
        self.route.push(road.to);
        self.army.supply(0, 0, -wear, 0);
        self.hurried = false;
        self.wait(weeks);
        match foe {
            Some(foe) => {
                self.seen.push(foe.general.clone());
                self.phase = Phase::Fight(foe);
            }
            None => {
                self.army.supply(0, 0, if self.here().site == Site::Pasture { 100 } else { 0 }, 0);
                self.recruit(rules, &self.here().people.clone(), 0.8);
                self.convene(rules, Some(self.here().site));
            }
        }
    }

    pub(crate) fn rest(&mut self) {
        self.army.supply(0, 0, REST.1, 0);
        self.serving_mut().for_each(|officer| officer.wound = officer.wound.saturating_sub(HEALING));
        self.note(Entry::new("rested").with("place", &self.here().name));
        self.wait(REST.0);
    }

    fn part_with_host(&mut self) -> Option<Foe> {
        let at = self.at_heels()?.at;
        Some(self.hosts.remove(self.hosts.iter().position(|host| host.at == at)?).foe)
    }

    pub(crate) fn turn(&mut self) {
        self.turned = self.act();
        if let Some(foe) = self.part_with_host() {
            self.phase = Phase::Fight(Foe { layout: keshik_run::Layout::Column, ..foe });
        }
    }

    pub(crate) fn buy_off(&mut self) {
        let (silver, act) = (self.bribe(), self.act());
        if let Some(foe) = self.part_with_host() {
            (self.bought, self.army.silver) = (act, self.army.silver - silver);
            self.note(Entry::new("bought").with("name", foe.general).with("silver", silver));
        }
    }
}

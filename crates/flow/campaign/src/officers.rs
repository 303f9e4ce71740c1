//! Those who lead the wings and the divisions: how they are found, promoted, wounded and lost.

use keshik_run::{Corps, Deeds, HashRng, Leadership};
use keshik_text::tr;
use serde::{Deserialize, Serialize};

use crate::{Campaign, CampaignRules, Entry, army::count, rules::pick};

/// The regiments that he must have broken for each promotion, and the nerve and the force that each adds.
const RANKS: [u16; 3] = [8, 24, 50];
const SEASONING: f32 = 0.1;
/// The chance of a wound, and of death, for one whose whole corps has fallen. A wound doubles the second.
const PERIL: [f32; 2] = [0.7, 0.25];
/// The fights that a wound lasts for.
pub(crate) const HEALING: u8 = 2;
/// With fewer men on foot than this, there are no divisions to lead.
const DIVISIONS: u32 = 90;

/// One officer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Officer {
    /// His or her name.
    pub name: String,
    /// The number of each part of the face: coat, head, eyes, beard and hat.
    pub face: [u8; 5],
    /// The key of the trait.
    pub gift: String,
    /// What he leads.
    pub corps: Corps,
    /// From 0 to 3.
    pub rank: u8,
    /// The regiments that he has broken.
    pub broken: u16,
    /// The fights until a wound has healed. Until then his trait does nothing.
    pub wound: u8,
    /// What he has done, the latest last.
    pub deeds: Vec<Entry>,
    /// How he left the army, if he has.
    pub fate: Option<Entry>,
}

impl Officer {
    /// His rank and his post, in words.
    pub fn title(&self) -> String {
        format!(
            "{} · {}",
            tr!(format!("officer-rank-{}", self.rank.min(3))),
            tr!(format!("corps-{}", self.corps.key()))
        )
    }

    pub(crate) fn leadership(&self, rules: &CampaignRules) -> Leadership {
        let gift = rules.traits.get(&self.gift).filter(|_| self.wound == 0);
        let (own, seasoning) =
            (gift.map(|gift| gift.effect).unwrap_or_default(), f32::from(self.rank) * SEASONING);
        Leadership {
            nerve: own.nerve + seasoning,
            shock: own.shock + seasoning,
            volley: own.volley + seasoning,
            ..own
        }
    }

    /// Raises him a rank, and gives the news.
    pub(crate) fn promote(&mut self) -> Entry {
        self.rank = self.rank.saturating_add(1).min(3);
        Entry::new("promoted").with("name", &self.name).about(format!("officer-rank-{}", self.rank))
    }
}

impl Campaign {
    /// Those who are with the army, in the order of their posts.
    pub fn serving(&self) -> impl Iterator<Item = &Officer> + Clone {
        Corps::ALL
            .into_iter()
            .filter_map(|corps| self.officers.iter().find(|own| own.fate.is_none() && own.corps == corps))
    }

    pub(crate) fn serving_mut(&mut self) -> impl Iterator<Item = &mut Officer> {
        self.officers.iter_mut().filter(|officer| officer.fate.is_none())
    }

    pub(crate) fn commission(
        &mut self,
        name: String,
        gift: String,
        corps: Corps,
        woman: bool,
        dice: &mut HashRng,
    ) {
        let mut part = |kinds: usize| dice.below(kinds) as u8;
        let face =
            [part(4), part(if woman { 2 } else { 4 }), part(4), if woman { 0 } else { 1 + part(4) }, part(6)];
        self.officers.push(Officer {
            name,
            face,
            gift,
            corps,
            rank: 0,
            broken: 0,
            wound: 0,
            deeds: Vec::new(),
            fate: None,
        });
    }

    /// Fills each empty post from the ranks.
    pub(crate) fn fill_posts(&mut self, rules: &CampaignRules) {
        let posts = if count(&self.army.foot) < DIVISIONS { &Corps::WINGS[..] } else { &Corps::ALL[..] };
        for &corps in posts {
            if self.serving().any(|officer| officer.corps == corps) {
                continue;
            }
            let mut dice = self.dice();
            let names =
                rules.men.iter().map(|name| (name, false)).chain(rules.women.iter().map(|name| (name, true)));
            let fresh =
                pick(&mut dice, names.filter(|(name, _)| self.officers.iter().all(|own| own.name != **name)));
            let (name, woman) = fresh.unwrap_or((&rules.men[dice.below(rules.men.len())], false));
            let gifts = rules.traits.iter().filter(|(key, gift)| {
                gift.leads.contains(&corps) && self.serving().all(|own| own.gift != **key)
            });
            let gift = pick(&mut dice, gifts).map(|(key, _)| key.clone()).unwrap_or_default();
            self.commission(name.clone(), gift, corps, woman, &mut dice);
            self.note(Entry::new("risen").with("name", name).about(format!("corps-{}", corps.key())));
        }
    }

    /// After a fight: each corps' deeds, and the share of it that fell.
    pub(crate) fn review(&mut self, corps: [(Deeds, f32); 6]) {
        let (mut dice, place, mut news) = (self.dice(), self.here().name.clone(), Vec::new());
        for officer in self.serving_mut() {
            let ((deeds, loss), name) = (corps[officer.corps as usize], officer.name.clone());
            let entry = |key: &str| Entry::new(key).with("name", &name).with("place", &place);
            officer.broken = officer.broken.saturating_add(deeds.broken);
            if let Some((men, how)) = deeds.best {
                let how = how
                    .map_or("tactic-melee".to_owned(), |tactic| format!("tactic-{tactic:?}").to_lowercase());
                officer.deeds.push(entry("deed").with("count", deeds.broken).with("men", men).about(how));
            }
            if dice.unit() < loss * PERIL[1] * if officer.wound > 0 { 2.0 } else { 1.0 } {
                news.push(officer.fate.insert(entry("died")).clone());
                continue;
            }
            officer.wound = officer.wound.saturating_sub(1);
            if dice.unit() < loss * PERIL[0] {
                officer.wound = HEALING;
                news.push(entry("wounded"));
            }
            if RANKS.get(usize::from(officer.rank)).is_some_and(|needed| officer.broken >= *needed) {
                news.push(officer.promote());
            }
        }
        news.into_iter().for_each(|entry| self.note(entry));
    }
}

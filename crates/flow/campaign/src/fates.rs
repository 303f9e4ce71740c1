//! How an officer leaves the army other than in a fight, and comes back to it.

use serde::Deserialize;

use crate::{Campaign, CampaignRules, Entry, Foe, Host, Officer};

/// What a council's answer does to its officer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Fate {
    /// Goes, and may return.
    Leaves,
    /// Takes up the old post again.
    Returns,
    /// Leads a host at the army's heels, and knows its latest trick.
    Deserts,
    /// Is gone for good.
    Dies,
}

impl Fate {
    /// Its name in the keys of messages.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Leaves => "left",
            Self::Returns => "returned",
            Self::Deserts => "deserted",
            Self::Dies => "died",
        }
    }
}

impl Officer {
    /// Whether he is with the army, or has only been sent away.
    pub(crate) fn may_return(&self) -> bool {
        self.fate.as_ref().is_none_or(|fate| fate.key == Fate::Leaves.key())
    }
}

impl Campaign {
    /// Has this happen to the officer of this index.
    pub(crate) fn befall(&mut self, rules: &CampaignRules, index: usize, fate: Fate) {
        let Some(Officer { name, corps, .. }) = self.officers.get(index).cloned() else { return };
        let entry = Entry::new(fate.key()).with("name", &name).with("place", &self.here().name);
        if fate == Fate::Returns {
            self.relieve(corps, &name);
        } else if fate == Fate::Deserts {
            let foe = Foe {
                general: name,
                traitor: true,
                wary: self.trick,
                odds: rules.odds.host,
                later: Vec::new(),
                ..self.fresh_foe(rules, self.at(), false)
            };
            self.hosts.push(Host { at: self.at(), foe, weeks: 0 });
        }
        let officer = &mut self.officers[index];
        officer.deeds.extend(officer.fate.take());
        if fate == Fate::Returns {
            officer.deeds.push(entry.clone());
        } else {
            officer.fate = Some(entry.clone());
        }
        self.note(entry);
    }

    /// Has whoever leads a corps give it up to the one of this name.
    pub(crate) fn relieve(&mut self, corps: keshik_run::Corps, name: &str) {
        for old in self.serving_mut().filter(|old| old.corps == corps && old.name != name) {
            old.fate = Some(Entry::new("relieved").with("name", &old.name).with("other", name));
        }
    }
}

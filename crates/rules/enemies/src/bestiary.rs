//! The kinds of enemy, as `enemies.toml` describes them.

use std::num::NonZeroU8;

use bevy::prelude::*;
use keshik_content as content;
use keshik_content::{Content, ContentError, References, Source};
use keshik_run::{Curve, HazardKind};
use keshik_terrain::Locomotion;
use serde::{Deserialize, Serialize};
use toml::Spanned;

use crate::{Regiments, SetBattle, Soldier, attacks::MOST_SUMMONED, waves::Waves};

/// One kind of soldier.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kind {
    /// The name of its art.
    pub art: Spanned<String>,
    /// Art that sits on the first art's saddle, and falls from it.
    pub rider: Option<Spanned<String>>,
    /// What that is coloured by.
    #[serde(default = "white", deserialize_with = "content::colour")]
    pub tint: Srgba,
    /// What that is scaled by.
    #[serde(default = "one", deserialize_with = "content::positive")]
    pub size: f32,
    /// The units that one stride covers.
    #[serde(deserialize_with = "content::positive")]
    pub stride: f32,
    /// Half its width.
    #[serde(deserialize_with = "content::distance")]
    pub radius: f32,
    /// Divides every shove.
    #[serde(deserialize_with = "content::positive")]
    pub(crate) weight: f32,
    #[serde(deserialize_with = "content::share")]
    pub(crate) brake: f32,
    #[serde(deserialize_with = "content::positive")]
    pub(crate) leash: f32,
    #[serde(deserialize_with = "content::not_negative")]
    pub(crate) spread: f32,
    pub(crate) top_speed: Curve,
    pub(crate) health: Curve,
    pub(crate) harm: Curve,
    pub(crate) score: u16,
    pub(crate) experience: u16,
    /// How often its troops arrive, against the other kinds'.
    #[serde(default)]
    pub(crate) share: Curve,
    /// How many arrive together.
    pub(crate) troop: NonZeroU8,
    /// Whether a troop arrives shoulder to shoulder, as a wall.
    #[serde(default)]
    pub(crate) abreast: bool,
    /// The share of a hit from the front that it turns aside.
    #[serde(default, deserialize_with = "content::share_or_none")]
    pub(crate) shield: f32,
    #[serde(default)]
    pub(crate) braced: bool,
    /// Whether it passes over trees.
    #[serde(default)]
    pub(crate) flies: bool,
    /// It circles the hero at this distance instead of passing through.
    #[serde(default, deserialize_with = "content::distance_or_none")]
    pub(crate) standoff: f32,
    /// It rides for where the hero will be in this many seconds.
    #[serde(default, deserialize_with = "content::seconds_or_none")]
    pub(crate) lead: f32,
    #[serde(default)]
    pub(crate) attacks: Vec<Attack>,
    /// What it leaves where it falls.
    pub(crate) bursts: Option<Attack>,
    /// The share that it turns aside of any hit but a heavy one, from every side.
    #[serde(default, deserialize_with = "content::share_or_none")]
    pub(crate) armour: f32,
    /// Divides all that its regiment loses in morale.
    #[serde(default = "one", deserialize_with = "content::positive")]
    pub(crate) resolve: f32,
    /// Whether only fire harms it.
    #[serde(default)]
    pub(crate) wooden: bool,
    /// Whether it keeps up its regiment's morale.
    #[serde(default)]
    pub(crate) drums: bool,
    /// Whether it lights the grass, and does not burn.
    #[serde(default)]
    pub(crate) kindles: bool,
    /// Whether horses shy from it.
    #[serde(default)]
    pub(crate) spooks: bool,
    /// Whether it takes little harm while a regiment of the objective stands near.
    #[serde(default)]
    pub(crate) warded: bool,
    /// Whether it swims, and takes little harm where it is wet.
    #[serde(default)]
    pub(crate) wades: bool,
    /// Whether it is a boss, whose name is the message `boss-KEY`.
    #[serde(default)]
    boss: bool,
    /// A boss's name, which makes it a boss too.
    pub(crate) title: Option<String>,
}

impl Kind {
    #[inline]
    pub(crate) fn locomotion(&self) -> Locomotion {
        if self.rider.is_some() || self.wades || self.boss { Locomotion::Horse } else { Locomotion::Foot }
    }

    /// Whether it has a name, and comes only when it is called.
    #[inline]
    pub fn is_boss(&self) -> bool {
        self.boss
    }
}

/// Where an attack's telegraphs fall.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Pattern {
    /// Where the hero is heading, and scattered round there.
    #[default]
    Aimed,
    /// On the attacker.
    Underfoot,
    /// In rings that spread from the attacker.
    Shockwave,
    /// One after another along a line to the hero, which the attacker then rushes down.
    Charge,
    /// Nowhere. The attacker heals the common enemies within the radius by the harm.
    Mend,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Attack {
    #[serde(default, rename = "menace")]
    pub(crate) kind: HazardKind,
    #[serde(default)]
    pub(crate) pattern: Pattern,
    /// The attacker uses it once its health is below this share. So a boss has phases.
    #[serde(default = "one", deserialize_with = "content::share")]
    pub(crate) below: f32,
    #[serde(default = "one", deserialize_with = "content::seconds")]
    pub(crate) every: f32,
    #[serde(default = "one", deserialize_with = "content::seconds")]
    pub(crate) warning: f32,
    #[serde(default, deserialize_with = "content::seconds_or_none")]
    pub(crate) lasts: f32,
    #[serde(default = "in_sight", deserialize_with = "content::distance")]
    pub(crate) range: f32,
    #[serde(default = "one", deserialize_with = "content::distance")]
    pub(crate) radius: f32,
    #[serde(default)]
    pub(crate) harm: Curve,
    pub(crate) count: Option<NonZeroU8>,
    /// A kind of which it calls up `count`, in place of telegraphs.
    pub(crate) summons: Option<Spanned<String>>,
    /// Whether they come as a regiment.
    #[serde(default)]
    pub(crate) regiment: bool,
}

fn white() -> Srgba {
    Srgba::WHITE
}

fn in_sight() -> f32 {
    700.0
}

pub(crate) fn one() -> f32 {
    1.0
}

pub(crate) fn usual() -> Curve {
    1.0.into()
}

/// The contents of `enemies.toml`,  `waves.toml` and `battles.toml`.
#[derive(Resource, Clone, Debug)]
pub struct Bestiary {
    names: Vec<String>,
    /// Every kind, in the order of their keys.
    pub kinds: Vec<Kind>,
    pub(crate) waves: Waves,
    pub(crate) battles: Vec<(String, SetBattle)>,
}

impl Bestiary {
    /// Reads the files, and notes the art that they name. Only `enemies.toml` and `waves.toml` must be there.
    ///
    /// # Errors
    /// When one is wrong, or names a kind that there is not.
    pub fn load(content: &Content, art: &mut References) -> Result<Self, ContentError> {
        let (source, waves) = (content.source("enemies.toml")?, content.source("waves.toml")?);
        let (names, mut kinds): (Vec<String>, Vec<Kind>) = source.templated()?.into_iter().unzip();
        for (key, boss) in names.iter().zip(&mut kinds).filter(|(_, kind)| kind.boss || kind.title.is_some())
        {
            keshik_text::fill(boss.title.get_or_insert_default(), &format!("boss-{key}"), key);
            // A boss comes only when the story calls it, whatever its template's share.
            (boss.boss, boss.share) = (true, default());
        }
        if !(1..=1000).contains(&kinds.len()) {
            return Err(source.fault("there must be from 1 to 1,000 kinds of enemy"));
        }
        let mut bestiary = Self { names, kinds, waves: waves.toml()?, battles: Vec::new() };
        for (index, kind) in bestiary.kinds.iter().enumerate() {
            kind.rider.iter().chain([&kind.art]).for_each(|name| art.note(&source, name));
            for name in kind.attacks.iter().flat_map(|attack| &attack.summons) {
                bestiary.check(&source, name)?;
                if bestiary.leads_to(bestiary.find(name.get_ref()), index) {
                    source.slip_at(name.span().start, format!("`{}` summons its own kind in the end, so they multiply until {MOST_SUMMONED} are alive", bestiary.name(index)));
                }
            }
        }
        bestiary.waves.check(&waves);
        bestiary.waves.events.iter().try_for_each(|event| bestiary.check(&waves, &event.kind))?;
        bestiary.waves.regiments.iter().try_for_each(|unit| unit.check(&waves, &bestiary))?;
        bestiary.battles = crate::battle::load(content, &bestiary)?;
        Ok(bestiary)
    }

    /// Whether one kind is another, or summons it through any number of kinds between.
    fn leads_to(&self, from: usize, to: usize) -> bool {
        let (mut seen, mut open) = (std::collections::BTreeSet::from([from]), vec![from]);
        while let Some(kind) = open.pop() {
            let summoned = self.kinds[kind].attacks.iter().flat_map(|attack| &attack.summons);
            open.extend(summoned.map(|name| self.find(name.get_ref())).filter(|kind| seen.insert(*kind)));
        }
        seen.contains(&to)
    }

    /// Whether a charge that travels this way would meet a regiment's braced pikes.
    pub fn bars(&self, regiment: &crate::Regiment, way: Vec2) -> bool {
        self.kind(regiment.kind).braced && regiment.opening(way) == keshik_run::Tactic::Charge
    }

    /// The set battles, by their keys.
    pub fn battles(&self) -> &[(String, SetBattle)] {
        &self.battles
    }

    /// The key of every kind that fights the players, and whether it is a boss.
    pub fn enemies(&self) -> impl Iterator<Item = (&str, bool)> {
        let all = self.names.iter().zip(&self.kinds).map(|(name, kind)| (name.as_str(), kind.boss));
        all.filter(|(name, _)| !name.starts_with("ally_"))
    }

    /// The key of the kind that a `Foe` has this index of.
    pub fn key(&self, kind: u16) -> &str {
        self.name(self.index(kind))
    }

    /// The name of the art that the kind of this key is known by.
    pub fn picture(&self, key: &str) -> &str {
        let kind = &self.kinds[self.find(key)];
        kind.rider.as_ref().unwrap_or(&kind.art).get_ref()
    }

    pub(crate) fn name(&self, index: usize) -> &str {
        &self.names[index]
    }

    /// Checks a data file's reference to a kind of enemy.
    ///
    /// # Errors
    /// When there is no such kind.
    pub fn check(&self, source: &Source, name: &Spanned<String>) -> Result<(), ContentError> {
        source.refer(name, "kind of enemy", self.names.iter().map(String::as_str)).map(drop)
    }

    /// Checks a data file's reference to a boss.
    ///
    /// # Errors
    /// When there is no such boss.
    pub fn check_boss(&self, source: &Source, name: &Spanned<String>) -> Result<(), ContentError> {
        let bosses = self.names.iter().zip(&self.kinds).filter(|(_, kind)| kind.is_boss());
        source.refer(name, "boss", bosses.map(|(name, _)| name.as_str())).map(drop)
    }

    /// The index of a kind. If a reload has removed that kind, the first stands in.
    pub(crate) fn find(&self, name: &str) -> usize {
        self.names.iter().position(|known| known.eq_ignore_ascii_case(name.trim())).unwrap_or(0)
    }

    /// A soldier's kind as an index of `kinds`. One past the end is the last.
    #[inline]
    pub fn index(&self, kind: u16) -> usize {
        usize::from(kind).min(self.kinds.len() - 1)
    }

    /// The kind at this index.
    #[inline]
    pub fn kind(&self, kind: u16) -> &Kind {
        &self.kinds[self.index(kind)]
    }
}

/// The names that the enemies' indices stand for, so that a saved run outlives a change to the bestiary.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Roster(Vec<String>);

pub(crate) fn renumber(
    bestiary: Res<Bestiary>,
    (mut roster, mut regiments): (ResMut<Roster>, ResMut<Regiments>),
    mut soldiers: Query<&mut Soldier>,
) {
    if roster.0 != bestiary.names {
        let indices: Vec<_> = roster.0.iter().map(|name| bestiary.find(name) as u16).collect();
        let renumber = |kind: &mut u16| *kind = indices.get(usize::from(*kind)).copied().unwrap_or(0);
        soldiers.iter_mut().for_each(|mut soldier| renumber(&mut soldier.kind));
        regiments.all.iter_mut().for_each(|regiment| renumber(&mut regiment.kind));
        roster.0.clone_from(&bestiary.names);
    }
}

//! An offer in words and real numbers.

use keshik_run::{Boosts, Stat};

use keshik_text::tr;

use crate::{Armoury, Build, Offer, armoury::WeaponRules, build::level_in};

/// What a screen shows of an [`Offer`].
#[derive(Clone, Debug, Default)]
pub struct OfferText {
    /// What it is called.
    pub name: String,
    /// The name of its picture.
    pub icon: String,
    /// "New", "Level 3" or "Evolution".
    pub rank: String,
    /// How to ride with it.
    pub about: String,
    /// Each number that it changes, with the player's boosts counted in.
    pub numbers: Vec<String>,
    /// What it evolves with, or evolves, and what else in the build it works with.
    pub pairing: String,
    /// How rare it is, if it is a relic.
    pub rarity: Option<crate::Rarity>,
}

fn rank(held: u8, to: u8) -> String {
    if held == 0 { tr!("offer-new") } else { tr!("level", level = to) }
}

impl Offer {
    /// What taking it would do.
    pub fn text(&self, build: &Build, armoury: &Armoury, boosts: &Boosts) -> OfferText {
        let (mut text, partners) = (self.alone(build, armoury, boosts), build.partners_of(self, armoury));
        if !partners.is_empty() {
            text.pairing =
                format!("{}\n{}", text.pairing, tr!("offer-works-with", things = partners.join(", ")))
                    .trim()
                    .to_owned();
        }
        text
    }

    /// What it does now, as it is held at this level.
    pub fn text_at(&self, level: u8, armoury: &Armoury, boosts: &Boosts) -> OfferText {
        match self {
            Self::Weapon(key) => armoury.weapon(key).map(|weapon| {
                let text = of_weapon(weapon, [0, level], armoury, boosts);
                if level > WeaponRules::TOP {
                    text
                } else {
                    OfferText { rank: tr!("level", level = level), ..text }
                }
            }),
            Self::Passive(key) => armoury.passive(key).map(|passive| OfferText {
                rank: tr!("level", level = level),
                numbers: passive.boosts.describe(level.into()),
                ..self.alone(&Build::default(), armoury, boosts)
            }),
            _ => None,
        }
        .unwrap_or_else(|| self.alone(&Build::default(), armoury, boosts))
    }

    fn alone(&self, build: &Build, armoury: &Armoury, boosts: &Boosts) -> OfferText {
        match self {
            Self::Relic(key) => armoury.relic(key).map(|relic| OfferText {
                name: relic.name.clone(),
                icon: relic.icon.get_ref().clone(),
                rank: tr!(relic
                    .rarity
                    .map_or("rarity-own".into(), |rarity| format!("rarity-{rarity:?}").to_lowercase())),
                about: relic.about.clone(),
                numbers: relic.boosts.describe(1.0),
                pairing: String::new(),
                rarity: relic.rarity,
            }),
            Self::Weapon(key) => armoury.weapon(key).map(|weapon| {
                of_weapon(
                    weapon,
                    [0, self.steps(build, armoury)].map(|more| level_in(&build.weapons, key) + more),
                    armoury,
                    boosts,
                )
            }),
            Self::Passive(key) => armoury.passive(key).map(|passive| {
                let (held, steps) = (level_in(&build.passives, key), self.steps(build, armoury));
                let evolved =
                    armoury.weapons.iter().filter(|(_, weapon)| weapon.evolution.needs.get_ref() == key);
                let evolved =
                    evolved.filter(|(key, _)| build.weapons.is_empty() || level_in(&build.weapons, key) > 0);
                let evolved: Vec<_> = evolved.map(|(_, weapon)| &*weapon.name).collect();
                let mut numbers = passive.boosts.describe(steps.into());
                if held > 0 {
                    numbers.push(tr!(
                        "offer-in-all",
                        boosts = passive.boosts.describe(f32::from(held + steps)).join(", ")
                    ));
                }
                OfferText {
                    name: passive.name.clone(),
                    icon: passive.icon.get_ref().clone(),
                    rank: rank(held, held + steps),
                    about: passive.about.clone(),
                    numbers,
                    pairing: if evolved.is_empty() {
                        String::new()
                    } else {
                        tr!("offer-evolves", weapon = evolved.join(", "))
                    },
                    rarity: None,
                }
            }),
            Self::Supplies => Some(OfferText {
                name: tr!("offer-supplies"),
                icon: "icons/flask".into(),
                about: tr!("offer-supplies.about"),
                numbers: vec![
                    Stat::Health.describe(armoury.rules.flask),
                    tr!("gift-silver", amount = armoury.rules.ingot),
                ],
                ..OfferText::default()
            }),
        }
        .unwrap_or_default()
    }
}

/// The change from one level to another.
fn of_weapon(weapon: &WeaponRules, [held, to]: [u8; 2], armoury: &Armoury, boosts: &Boosts) -> OfferText {
    let wide =
        armoury.recipes.get(weapon.recipe_at(to)).is_some_and(|recipe| recipe.deliver.reach_is_width());
    let [now, next] = [held, to].map(|level| {
        let numbers = armoury.boosted(weapon, level, boosts);
        [
            keshik_text::decimal(numbers.damage, 0),
            tr!("seconds", seconds = keshik_text::decimal(numbers.seconds, 2)),
            numbers.count.to_string(),
            tr!(
                "hud-metres",
                distance =
                    (numbers.reach * if wide { 20.0 } else { 10.0 } / keshik_run::METRE).round() / 10.0
            ),
        ]
    });
    let numbers = [
        tr!("offer-damage"),
        tr!("offer-every"),
        weapon.counts.clone(),
        if wide { tr!("offer-width") } else { tr!("offer-reach") },
    ]
    .into_iter()
    .zip(now.iter().zip(&next));
    let numbers = numbers.filter_map(|(name, (now, next))| match held {
        0 => Some(format!("{name} {next}")),
        _ => (now != next).then(|| format!("{name} {now} → {next}")),
    });
    let needs = armoury.passive(weapon.evolution.needs.get_ref()).filter(|_| to <= WeaponRules::TOP);
    OfferText {
        name: weapon.name_at(to).into(),
        icon: weapon.icon.get_ref().clone(),
        rank: if to > WeaponRules::TOP { tr!("offer-evolution") } else { rank(held, to) },
        about: if to > WeaponRules::TOP { &weapon.evolution.about } else { &weapon.about }.clone(),
        rarity: None,
        numbers: numbers.collect(),
        pairing: needs.map_or(String::new(), |passive| tr!("offer-evolves-with", passive = &*passive.name)),
    }
}

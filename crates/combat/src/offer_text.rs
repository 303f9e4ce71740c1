//! An offer in words and real numbers.

use keshik_core::{Boosts, Stat};

use keshik_text::tr;

use crate::{Armoury, Build, Offer, armoury::Weapon, build::level_in};

/// What a screen shows of an [`Offer`].
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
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
    /// What it evolves with, or evolves.
    pub pairing: String,
}

fn rank(held: u8) -> String {
    if held == 0 { tr!("offer-new") } else { tr!("level", level = held + 1) }
}

impl Offer {
    /// What taking it would do.
    pub fn text(&self, build: &Build, armoury: &Armoury, boosts: &Boosts) -> OfferText {
        match self {
            Self::Weapon(key) => armoury
                .weapon(key)
                .map(|weapon| of_weapon(weapon, level_in(&build.weapons, key), armoury, boosts)),
            Self::Passive(key) => armoury.passive(key).map(|passive| {
                let held = level_in(&build.passives, key);
                let evolved =
                    armoury.weapons.iter().find(|(_, weapon)| weapon.evolution.needs.get_ref() == key);
                let mut numbers = passive.boosts.describe(1.0);
                if held > 0 {
                    numbers.push(tr!(
                        "offer-in-all",
                        boosts = passive.boosts.describe(f32::from(held + 1)).join(", ")
                    ));
                }
                OfferText {
                    name: passive.name.clone(),
                    icon: passive.icon.get_ref().clone(),
                    rank: rank(held),
                    about: passive.about.clone(),
                    numbers,
                    pairing: evolved
                        .map_or(String::new(), |(_, weapon)| tr!("offer-evolves", weapon = &*weapon.name)),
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

fn of_weapon(weapon: &Weapon, held: u8, armoury: &Armoury, boosts: &Boosts) -> OfferText {
    let [now, next] = [held, held + 1].map(|level| {
        let numbers = armoury.boosted(weapon, level, boosts);
        [
            format!("{:.0}", numbers.damage),
            tr!("seconds", seconds = format!("{:.2}", numbers.seconds)),
            numbers.count.to_string(),
            format!("{:.0}", numbers.reach),
        ]
    });
    let numbers = [tr!("offer-damage"), tr!("offer-every"), weapon.counts.clone(), tr!("offer-reach")]
        .into_iter()
        .zip(now.iter().zip(&next));
    let numbers = numbers.filter_map(|(name, (now, next))| match held {
        0 => Some(format!("{name} {next}")),
        _ => (now != next).then(|| format!("{name} {now} → {next}")),
    });
    let needs = armoury.passive(weapon.evolution.needs.get_ref()).filter(|_| held < Weapon::TOP);
    OfferText {
        name: weapon.name_at(held + 1).into(),
        icon: weapon.icon.get_ref().clone(),
        rank: if held == Weapon::TOP { tr!("offer-evolution") } else { rank(held) },
        about: weapon.about.clone(),
        numbers: numbers.collect(),
        pairing: needs.map_or(String::new(), |passive| tr!("offer-evolves-with", passive = &*passive.name)),
    }
}

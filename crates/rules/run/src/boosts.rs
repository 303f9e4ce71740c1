//! Every number that a rider, a passive or a building can raise.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Deserializer, Serialize, de::Error};

/// No one boost may be larger, which keeps the arrows and riders of a run within bounds.
const LARGEST: f32 = 1000.0;

macro_rules! boosts {
    (stats { $($stat:ident $scale:literal $doc:literal,)* } abilities { $($ability:ident $about:literal,)* }) => {
        /// A number that can be raised. Each is 0 until it is.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Stat { $(#[doc = $doc] $stat,)* }

        /// A rule that a relic or a rider switches on, and describes in its own words.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Ability { $(#[doc = $about] $ability,)* }

        /// A [`Stat`] or an [`Ability`], as files name it.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(rename_all = "lowercase")]
        pub enum Boost { $(#[doc = $doc] $stat,)* $(#[doc = $about] $ability,)* }

        impl From<Stat> for Boost {
            fn from(stat: Stat) -> Self {
                match stat { $(Stat::$stat => Self::$stat,)* }
            }
        }

        impl From<Ability> for Boost {
            fn from(ability: Ability) -> Self {
                match ability { $(Ability::$ability => Self::$ability,)* }
            }
        }

        impl Boost {
            fn stat(self) -> Option<Stat> {
                match self { $(Self::$stat => Some(Stat::$stat),)* _ => None }
            }
        }

        impl Stat {
            /// A change of it in words, such as "+10% top speed".
            pub fn describe(self, change: f32) -> String {
                let (scale, name) = match self { $(Self::$stat => ($scale, stringify!($stat)),)* };
                let amount = (change * scale * 100.0).round() / 100.0;
                let key = format!("stat-{}", name.to_lowercase());
                keshik_text::tr!(key, change = keshik_text::signed(amount), count = amount.abs())
            }
        }
    };
}

boosts! {
    stats {
        Speed 100.0 "Top speed.",
        Turning 100.0 "Turning.",
        Health 1.0 "Health.",
        Shield 1.0 "Shield, which recharges.",
        Armour 100.0 "Armour.",
        Mending 1.0 "Health a second.",
        Respite 100.0 "Safe time after a blow.",
        Revivals 1.0 "Rise from a fall.",
        Woodcraft 100.0 "Speed through trees, which no longer block.",
        Spur 100.0 "Spur recovery.",
        Trample 100.0 "Trampling damage.",
        Might 100.0 "Damage.",
        Haste 100.0 "Rate of fire.",
        Volley 1.0 "More in each volley.",
        Ricochet 1.0 "Ricochet.",
        Piercing 1.0 "Piercing.",
        Reach 100.0 "Reach.",
        Tail 100.0 "Damage over the tail.",
        Riders 1.0 "Troops in the starting warband.",
        Recruits 100.0 "Troops from each camp.",
        Drums 100.0 "Warband damage.",
        Mettle 100.0 "Warband health.",
        Magnet 100.0 "Gathering range.",
        Learning 100.0 "Experience.",
        Levels 1.0 "Level at the start.",
        Rerolls 1.0 "Reroll.",
        Plunder 100.0 "Silver from the fallen.",
        Flasks 100.0 "Flasks of milk.",
        Purse 1.0 "Silver for the traders.",
        Haggling 100.0 "Value for silver at traders.",
        Luck 100.0 "Scratch-card prizes.",
        Storming 100.0 "Speed in freeing camps.",
        Banishes 1.0 "Offer that can be banished.",
        Slots 1.0 "Weapon that can be carried.",
        Orders 100.0 "Recovery from an order.",
    }
    abilities {
        Contagion "Burning men set their neighbours alight, and frighten them.",
        Fireproof "Flames hurt neither the player nor the warband.",
        Swimming "Water is ridden as open ground.",
        Surefoot "Marsh, sand and ice are ridden as open ground.",
        Climbing "Every slope is ridden as if downhill.",
        Tailwind "The top speed that a long, straight gallop adds.",
        Goad "The health that it costs to spur before the spur is ready.",
        Pikeproof "The spur goes through pikes too.",
        Stillness "Standing still is armour, as a gallop is.",
        Stealth "Tall grass hides the player at any speed.",
        Stamping "The tangled are trampled without the spur.",
        Triumph "A rout readies the spur.",
        Mercy "Recruits from each rout.",
        Feasting "Health from each rout.",
        Scavenging "The chance of silver from each enemy who is felled in flight.",
        Terror "The share that is added to the panic which a rout spreads.",
        Leech "Health from each of the player's own kills.",
        Oath "The troops who fall in the player's place.",
        Catching "The chance that is added of a fallen horseman leaving a horse.",
        Haunting "Each fallen trooper frightens the enemies around him.",
        Echo "The share of its damage with which each weapon strikes again, a moment later.",
        Hoarding "Damage for each hundred silver in the purse.",
        Tribute "The first ware at each trader is free.",
    }
}

/// How far each [`Stat`] is raised. A player's is the sum of all that they have gained.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(transparent)]
pub struct Boosts(BTreeMap<Boost, f32>);

impl Boosts {
    /// The amount of this stat.
    pub fn of(&self, stat: impl Into<Boost>) -> f32 {
        self.0.get(&stat.into()).copied().unwrap_or(0.0)
    }

    /// Whether it is above 0.
    pub fn has(&self, stat: impl Into<Boost>) -> bool {
        self.of(stat) > 0.0
    }

    /// One plus that amount, to multiply by. It is never less than a tenth.
    pub fn factor(&self, stat: impl Into<Boost>) -> f32 {
        (1.0 + self.of(stat)).max(0.1)
    }

    /// That amount as a whole number of things.
    pub fn count(&self, stat: impl Into<Boost>) -> u32 {
        (self.of(stat) + 0.001) as u32
    }

    /// Adds `other` to these, `times` over.
    pub fn add(&mut self, other: &Self, times: f32) {
        for (stat, amount) in &other.0 {
            let sum = self.0.entry(*stat).or_default();
            *sum = (*sum + amount * times).clamp(-LARGEST, LARGEST);
        }
    }

    /// Each of them in words, `times` over.
    pub fn describe(&self, times: f32) -> Vec<String> {
        self.0.iter().filter_map(|(boost, amount)| Some(boost.stat()?.describe(amount * times))).collect()
    }
}

impl<B: Into<Boost>, const N: usize> From<[(B, f32); N]> for Boosts {
    fn from(amounts: [(B, f32); N]) -> Self {
        Self(amounts.map(|(boost, amount)| (boost.into(), amount)).into())
    }
}

impl<'de> Deserialize<'de> for Boosts {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let amounts = BTreeMap::<Boost, f32>::deserialize(from)?;
        match amounts.values().find(|amount| !(-LARGEST..=LARGEST).contains(amount)) {
            Some(amount) => Err(Error::custom(format!("{amount} is not from -{LARGEST} to {LARGEST}"))),
            None => Ok(Self(amounts)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn boosts_add_up_and_read_as_their_real_numbers() {
        let mut boosts = Boosts::from([(Stat::Speed, 0.08)]);
        boosts.add(&[(Stat::Speed, 0.08), (Stat::Health, -10.0)].into(), 2.0);
        assert_eq!(boosts.describe(1.0), ["+24% top speed", "-20 health"]);
        assert_eq!((boosts.factor(Stat::Might), boosts.count(Stat::Health)), (1.0, 0));
    }
}

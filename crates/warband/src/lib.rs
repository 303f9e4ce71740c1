//! The riders who hold a formation around the hero, wheel when the hero wheels, shoot, and fall.
//!
//! Insert the [`WarbandRules`] that [`WarbandRules::load`] reads, and add [`WarbandPlugin`] and [`WarbandViewPlugin`].

mod fighting;
mod formation;
mod released;
mod riding;
mod view;

use bevy::{math::DVec2, prelude::*};
pub use formation::Formation;
use keshik_core::{
    Aim, Body, Boosts, Choose, Curve, Escort, Gait, Hero, Newcomer, Party, PerPlayer, Phase, Reward,
    Rewarding, Rewards, RunConfig, RunStart, SavedState, Stat, Tick,
    content::{self, Content, ContentError},
};
pub use released::*;
use serde::{Deserialize, Serialize};
pub use view::WarbandViewPlugin;

/// The most riders that a warband can have.
const MOST: usize = 300;

/// What a formation multiplies.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Tactics {
    #[serde(deserialize_with = "content::not_negative")]
    arrows: f32,
    #[serde(deserialize_with = "content::not_negative")]
    lances: f32,
    #[serde(deserialize_with = "content::not_negative")]
    losses: f32,
    #[serde(deserialize_with = "content::distance")]
    range: f32,
    /// The share of the hero's blows that a whole ring of riders turns aside.
    #[serde(default, deserialize_with = "content::share")]
    escort: f32,
}

/// The contents of `warband.toml`.
#[derive(Resource, Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WarbandRules {
    riders: u16,
    health: Curve,
    damage: Curve,
    #[serde(deserialize_with = "content::seconds")]
    seconds: f32,
    #[serde(deserialize_with = "content::seconds")]
    mending: f32,
    #[serde(deserialize_with = "content::positive")]
    companion: f32,
    wedge: Tactics,
    crescent: Tactics,
    circle: Tactics,
}

impl WarbandRules {
    /// Reads the file.
    ///
    /// # Errors
    /// When it is wrong.
    pub fn load(content: &Content) -> Result<Self, ContentError> {
        content.source("warband.toml")?.toml()
    }

    fn tactics(&self, formation: Formation) -> Tactics {
        match formation {
            Formation::Wedge => self.wedge,
            Formation::Crescent => self.crescent,
            Formation::Circle => self.circle,
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Trooper {
    body: Body,
    gait: Gait,
    aim: Aim,
    /// From 0, unhurt, to 1, fallen.
    wounds: f32,
    /// A companion shoots harder, and cannot fall.
    companion: bool,
}

/// A player's troops, in the order of their places.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub struct Warband {
    riders: Vec<Trooper>,
    formation: Formation,
    /// The way that the formation faces, in radians.
    heading: f32,
    most: u32,
}

impl Warband {
    /// How many ride with the hero.
    pub fn count(&self) -> usize {
        self.riders.len()
    }

    /// The most that have ridden at once in this run.
    pub fn peak(&self) -> u32 {
        self.most
    }

    /// How they stand.
    pub fn formation(&self) -> Formation {
        self.formation
    }

    /// Where each of them is.
    pub fn places(&self) -> impl Iterator<Item = DVec2> {
        self.riders.iter().map(|rider| rider.body.place)
    }

    /// Adds riders around a place, up to 300 in all.
    pub fn recruit(&mut self, count: u32, place: DVec2) {
        for rank in (0..count).take(MOST.saturating_sub(self.count())) {
            let offset =
                Vec2::from_angle(rank as f32 * 2.4) * (rank as f32 + 3.0).sqrt() * Vec2::new(48.0, 34.0);
            let (gait, aim) = (
                Gait::new(rank as f32 * 0.37 % 1.0),
                Aim { direction: None, draw: rank as f32 * 0.61 % 1.0 },
            );
            self.riders.push(Trooper {
                body: Body::at(place + offset.as_dvec2()),
                gait,
                aim,
                wounds: 0.0,
                companion: false,
            });
        }
        self.most = self.most.max(self.count() as u32);
    }

    /// Adds a companion, who takes the first place.
    pub fn befriend(&mut self, place: DVec2) {
        self.riders.truncate(MOST - 1);
        self.recruit(1, place);
        let last = self.count() - 1;
        self.riders[last].companion = true;
        self.riders.swap(0, last);
    }
}

/// Rides and fights the [`Warband`].
pub struct WarbandPlugin;

impl Plugin for WarbandPlugin {
    fn build(&self, app: &mut App) {
        app.register_required_components::<Hero, PerPlayer<Warband>>()
            .register_required_components::<Hero, Escort>()
            .saved_component::<PerPlayer<Warband>>("warband")
            .migration(1, |snapshot| keshik_core::give_to_first_player::<Warband>(snapshot, "warband"))
            .add_plugins(released::plugin)
            .add_systems(Tick, hand_out.in_set(Rewarding))
            .add_systems(Choose, hand_out.in_set(Rewarding))
            .add_message::<fighting::Unhorsed>()
            .add_systems(RunStart, muster.in_set(Phase::Follow))
            .add_systems(
                Tick,
                (muster, riding::ride, fighting::shoot, fighting::clash).chain().in_set(Phase::Follow),
            );
    }
}

fn muster(
    (rules, config): (Res<WarbandRules>, Res<RunConfig>),
    mut newcomers: Query<(&Body, &PerPlayer<Boosts>, &mut PerPlayer<Warband>), With<Newcomer>>,
) {
    for (leader, boosts, mut warband) in &mut newcomers {
        let first = u32::from(rules.riders) + boosts.count(Stat::Riders);
        warband.recruit(if config.mode.rules().grows { first } else { MOST as u32 }, leader.place);
        let places = warband.formation.places();
        for (trooper, place) in warband.riders.iter_mut().zip(places) {
            trooper.body = Body::at(leader.place + (place * riding::TILT).as_dvec2());
        }
    }
}

fn hand_out((rewards, party): (Res<Rewards>, Res<Party>), mut warbands: Query<&mut PerPlayer<Warband>>) {
    for reward in rewards.iter() {
        let (Reward::Troops(player, .., place) | Reward::Companion(player, place)) = reward else { continue };
        let Some(mut warband) = party.entity(*player).and_then(|player| warbands.get_mut(player).ok()) else {
            continue;
        };
        match reward {
            Reward::Troops(_, _, count, _) => warband.recruit(*count, *place),
            _ => warband.befriend(*place),
        }
    }
}

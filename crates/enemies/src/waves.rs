//! The pressure that the horde keeps up, and its set pieces, as `waves.toml` describes them.

use bevy::{ecs::system::SystemParam, prelude::*};
use keshik_core::{
    Body, Circumstances, Clock, Difficulty, Hero, Levels, Curve, SeededRng, RunConfig, content, ticks,
};
use serde::Deserialize;
use toml::Spanned;

use crate::{SpawnPattern, Bestiary, Announcement, Summons};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Waves {
    pub(crate) alive: Curve,
    pub(crate) arrivals: Curve,
    /// How many of the nearest press the hero.
    pub(crate) pressing: Curve,
    /// How many telegraphs there may be before common enemies hold their fire.
    pub(crate) telegraphs: Curve,
    easy: Odds,
    normal: Odds,
    hard: Odds,
    /// The seconds after which the events come round again.
    #[serde(deserialize_with = "content::seconds")]
    cycle: f32,
    #[serde(default, rename = "event")]
    pub(crate) events: Vec<SetPiece>,
}

/// What a difficulty multiplies.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Odds {
    #[serde(deserialize_with = "content::positive")]
    pub(crate) health: f32,
    #[serde(deserialize_with = "content::positive")]
    pub(crate) harm: f32,
    #[serde(deserialize_with = "content::positive")]
    pub(crate) score: f32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SetPiece {
    #[serde(deserialize_with = "content::seconds")]
    at: f32,
    title: String,
    pub(crate) kind: Spanned<String>,
    count: u8,
    array: SpawnPattern,
}

/// What the enemies' numbers depend on.
#[derive(SystemParam)]
pub(crate) struct Pressure<'w> {
    pub(crate) bestiary: Res<'w, Bestiary>,
    pub(crate) clock: Res<'w, Clock>,
    pub(crate) config: Res<'w, RunConfig>,
    levels: Res<'w, Levels>,
}

impl Pressure<'_> {
    pub(crate) fn now(&self) -> Circumstances {
        // A horde is always of the mix and strength that a ride has some minutes in.
        let seconds = if self.config.mode.horde().is_some() { 330.0 } else { self.clock.seconds() };
        Circumstances::at(seconds, self.levels.0 + 1)
    }

    pub(crate) fn odds(&self) -> Odds {
        match self.config.difficulty {
            Difficulty::Easy => self.bestiary.waves.easy,
            Difficulty::Hard => self.bestiary.waves.hard,
            _ => self.bestiary.waves.normal,
        }
    }
}

pub(crate) fn stage_events(
    hero: Single<&Body, With<Hero>>,
    pressure: Pressure,
    mut rng: ResMut<SeededRng>,
    mut summons: ResMut<Summons>,
    mut announcements: MessageWriter<Announcement>,
) {
    let waves = &pressure.bestiary.waves;
    let tick = pressure.clock.tick() % ticks(waves.cycle);
    for event in
        waves.events.iter().filter(|event| ticks(event.at) == tick && pressure.config.mode.horde().is_none())
    {
        let ahead = hero.course().try_normalize().unwrap_or_else(|| rng.draw("events").direction());
        // They are placed round where the hero will be, so that a gallop does not simply leave them behind.
        let place = hero.place + (hero.velocity * 45.0).as_dvec2();
        summons.call(event.kind.get_ref(), event.count.into(), event.array, place, ahead);
        announcements.write(Announcement { words: event.title.clone(), boss: false });
    }
}

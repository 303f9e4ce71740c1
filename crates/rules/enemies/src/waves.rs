//! The pressure that the horde keeps up, and its set pieces, as `waves.toml` describes them.

use bevy::{ecs::system::SystemParam, prelude::*};
use keshik_content as content;
use keshik_run::{Circumstances, Clock, Curve, Difficulty, Party, RankRule, RunConfig, SeededRng, ticks};
use serde::Deserialize;
use toml::Spanned;

use crate::{Announcement, Bestiary, SpawnPattern, SpawnQueue};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Waves {
    pub(crate) alive: Curve,
    pub(crate) arrivals: Curve,
    /// How many of the nearest press the hero.
    pub(crate) pressing: Curve,
    /// How many telegraphs there may be before common enemies hold their fire.
    #[serde(rename = "perils")]
    pub(crate) telegraphs: Curve,
    /// How many men there should be in regiments, how many in each, and the kinds that patrol.
    #[serde(default)]
    pub(crate) enlisted: Curve,
    #[serde(default)]
    pub(crate) regiment_size: Curve,
    #[serde(default, rename = "regiment")]
    pub(crate) regiments: Vec<crate::Unit>,
    easy: Odds,
    normal: Odds,
    hard: Odds,
    /// What the top rank multiplies besides. Each rank below it has its share of that.
    top_rank: Option<Odds>,
    /// The seconds after which the events come round again.
    #[serde(deserialize_with = "content::seconds")]
    cycle: f32,
    #[serde(default, rename = "event")]
    pub(crate) events: Vec<SetPiece>,
}

impl Waves {
    /// Notes each event that would never happen.
    pub(crate) fn check(&self, source: &content::Source) {
        for event in &self.events {
            let at = event.kind.span().start;
            if ticks(event.at) >= ticks(self.cycle) && source.is_users(at) {
                source.slip_at(
                    at,
                    format!(
                        "this event is `at` {}, and the `cycle` starts again at {}, so it never comes",
                        event.at, self.cycle
                    ),
                );
            } else if event.count == 0 {
                source.slip_at(at, "this event has a `count` of 0, so nobody comes");
            }
        }
    }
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
    /// The key of a message, or else the words themselves.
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
    pub(crate) party: Res<'w, Party>,
}

impl Pressure<'_> {
    pub(crate) fn now(&self) -> Circumstances {
        Circumstances::at(
            self.config.mode.rules().frozen_at.unwrap_or(self.clock.seconds()),
            self.party.level(),
        )
    }

    /// What the number of players multiplies the number of enemies by.
    pub(crate) fn numbers(&self) -> f32 {
        1.0 + 0.6 * self.party.len().saturating_sub(1) as f32
    }

    pub(crate) fn odds(&self) -> Odds {
        let Waves { easy, normal, hard, top_rank, .. } = self.bestiary.waves;
        let odds = match self.config.difficulty {
            Difficulty::Easy => easy,
            Difficulty::Hard => hard,
            _ => normal,
        };
        let share = (f32::from(self.config.rank) / RankRule::ALL.len() as f32).min(1.0);
        let ranked = |of: fn(Odds) -> f32| of(odds) * 1f32.lerp(top_rank.map_or(1.0, of), share);
        Odds {
            health: ranked(|odds| odds.health),
            harm: ranked(|odds| odds.harm),
            score: ranked(|odds| odds.score),
        }
    }
}

pub(crate) fn stage_events(
    pressure: Pressure,
    mut rng: ResMut<SeededRng>,
    mut summons: ResMut<SpawnQueue>,
    mut announcements: MessageWriter<Announcement>,
) {
    let (waves, hero) = (&pressure.bestiary.waves, pressure.party.centre());
    let tick = pressure.clock.tick() % ticks(waves.cycle);
    for event in
        waves.events.iter().filter(|event| ticks(event.at) == tick && pressure.config.mode.rules().waves)
    {
        let ahead = hero.course().try_normalize().unwrap_or_else(|| rng.draw("events").direction());
        // They are placed round where the hero will be, so that a gallop does not simply leave them behind.
        let place = hero.place + (hero.velocity * 45.0).as_dvec2();
        summons.call(event.kind.get_ref(), event.count.into(), event.array, place, ahead);
        announcements.write(Announcement {
            words: keshik_text::lookup(&event.title).unwrap_or_else(|| event.title.clone()),
            boss: false,
        });
    }
}

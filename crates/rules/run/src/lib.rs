//! What all of Keshik's rules share: the fixed tick, the players with their input and their choices, and the few
//! components and lists through which the other rule crates meet.
//!
//! Add [`RunPlugin`], and queue a [`RunConfig`]. All of `keshik_simulation` can be named through this crate.

mod boosts;
mod choices;
mod config;
mod curve;
mod engagement;
mod hits;
mod input;
mod migration;
mod orders;
mod party;
mod player;
mod plugin;
mod progress;
mod rank;
mod rewards;
mod rhythm;
mod status;
mod telegraphs;
mod tick;

pub use boosts::{Ability, Boost, Boosts, Stat};
pub use choices::{Choices, Decision, Granting, Prompt, Requests};
pub use config::{Battle, Difficulty, Mode, ModeRules, RunConfig};
pub use curve::{Circumstances, Curve};
pub use engagement::{Deeds, Engagement, Layout, Leadership, Levy};
pub use hits::{Crowd, Fall, Falls, Foe, Hit, Hits, Rout, Routs, Striker};
pub use input::{Choice, PlayerInput};
pub use keshik_shared::{HashRng, SeededRng, fnv};
pub use keshik_simulation::*;

pub use migration::{give_to_first_player, waiting_in_version_2};
pub use orders::{Corps, Detachment, Detachments, Gesture, Incident, News, Order, Tactic, Target};
pub use party::{Member, Party};
pub use player::{Escort, Fallen, Hero, Newcomer, PerPlayer, Player};
pub use plugin::RunPlugin;
pub use progress::{Clock, Levels, Outcome};
pub use rank::RankRule;
pub use rewards::{Reward, Rewarding, Rewards};
pub use rhythm::Rhythm;
pub use status::{Affliction, Afflictions, Status, StatusSet};
pub use telegraphs::{HazardKind, Telegraph, Telegraphs};
pub use tick::{
    Choose, Driven, Paused, Phase, Refresh, RunStart, Steer, Stepped, Tick, advance, end_run, step,
};

/// The units in a metre. A horse is 110 long.
pub const METRE: f32 = 45.0;

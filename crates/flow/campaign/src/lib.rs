//! A raid round an inland sea, in three acts. It is plain data and functions, and has no combat of its own.
//!
//! ```text
//!           play(Move)            config()             settle(Aftermath)
//!  Roads ──────────────► Fight ───────────► a run ───────────────────────► Captive ─► Council ─► Roads
//! ```

mod aftermath;
mod army;
mod atlas;
mod campaign;
mod chronicle;
mod councils;
mod effects;
mod fates;
mod fights;
mod marching;
mod officers;
mod page;
mod rules;

pub use aftermath::Aftermath;
pub use army::Army;
pub use atlas::{ACTS, Atlas, Place, Road, STAGES, Site};
pub use campaign::{Campaign, Campaigns, Move, Phase, SLOTS, Season};
pub use chronicle::Entry;
pub use councils::Council;
pub use effects::Effects;
pub use fates::Fate;
pub use fights::Foe;
pub use marching::Host;
pub use officers::Officer;
pub use rules::CampaignRules;

//! A run's life outside the simulation: it is planned, started, saved, taken up again, ended, entered in the records
//! and paid for. Nothing here draws or sounds.
//!
//! Install the [`Rules`], and add [`RulesPlugin`] to simulate. [`CareerPlugin`] keeps a player's files as well.

mod achievements;
mod campaigns;
mod ending;
mod plan;
mod records;
mod result;
mod rules;
mod saving;
mod starting;
mod transfer;

pub use achievements::{Achievement, Achievements};
use bevy::prelude::*;
pub use campaigns::{delete_campaign, fight_campaign, play_campaign, start_campaign};
pub use ending::{Concluded, conclude, town_share};
use keshik_run::Outcome;
use keshik_save::{Saving, keep};
pub use plan::{RidePlan, Seeds, Today, locked};
pub use records::{Records, RideRecord};
pub use result::{Feat, RunResult};
pub use rules::{RuleLoader, Rules, RulesPlugin, use_rules};
pub use saving::{save_run, saved_run, saved_run_in};
pub use starting::{Company, Resumed, begin, join_run, leave, resume, start, start_again};
pub use transfer::{Formats, export, import};

/// Keeps the records, the town, the plan and the run in progress in the player's `SaveDir`. It needs a
/// [`RuleLoader`], [`Seeds`], [`Today`], `keshik_buildings::Buildings` and `keshik_campaign::CampaignRules`.
pub struct CareerPlugin;

impl Plugin for CareerPlugin {
    fn build(&self, app: &mut App) {
        let over = |outcome: Res<Outcome>| *outcome != Outcome::Running;
        app.add_plugins((
            keep::<Records>,
            keep::<RidePlan>,
            keep::<keshik_campaign::Campaigns>,
            saving::plugin,
        ));
        keep::<keshik_buildings::Town>(app);
        app.add_systems(PostUpdate, conclude.run_if(over)).add_systems(Last, saving::autosave.before(Saving));
    }
}

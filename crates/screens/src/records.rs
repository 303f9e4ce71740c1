//! The best that the player has done.

use bevy::prelude::*;
use keshik_save::Stored;
use serde::{Deserialize, Serialize};

#[derive(Resource, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Records {
    pub(crate) best_score: u64,
}

impl Stored for Records {
    const NAME: &'static str = "records";
    const VERSION: u32 = 1;
}

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(keshik_save::keep::<Records>);
}

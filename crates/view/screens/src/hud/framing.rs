//! How far back the camera stands: further for a larger warband, and for a larger fight.

use bevy::prelude::*;
use keshik_enemies::{Regiment, Regiments};
use keshik_run::{Party, PerPlayer, RunConfig};
use keshik_stage::RideCamera;
use keshik_story::{Quest, Task};
use keshik_warband::Warband;

use crate::screen::Hud;

/// A regiment this near is part of the fight.
const NEAR: f64 = 1700.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, stand_back.run_if(in_state(Hud)));
}

fn stand_back(
    warbands: Query<&PerPlayer<Warband>>,
    (quest, config, regiments, party): (Res<Quest>, Res<RunConfig>, Res<Regiments>, Res<Party>),
    mut view: ResMut<RideCamera>,
) {
    if !config.mode.rules().free_zoom {
        let troops = warbands.iter().map(|warband| warband.count()).sum::<usize>().min(400);
        let near = regiments.iter().filter(|regiment| regiment.place().distance(party.centre().place) < NEAR);
        let men = near.map(Regiment::men).sum::<u32>().min(900);
        let least = if matches!(quest.task(), Task::Siege | Task::Warlord) { 1.3 } else { 1.1 };
        view.zoom = (1.0 + (troops as f32).sqrt() * 0.03 + (men as f32).sqrt() * 0.018).max(least);
    }
}

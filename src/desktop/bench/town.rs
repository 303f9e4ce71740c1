//! The town workload: a full town of any size, seen from its middle at the usual zoom.

use bevy::prelude::*;
use keshik_save::SaveDir;
use keshik_theme::ThemePlugin;
use keshik_town::{Ground, Lens, Town, TownPage, TownPlugin, Walkers};

use super::{Report, measure, stand};
use crate::{assets::Loaded, failure::Failure};

pub(crate) fn run(loaded: Loaded, size: u8, walkers: Option<usize>, frames: u32) -> Result<Report, Failure> {
    let mut stand = stand(true, |app| {
        loaded.install(app.world_mut());
        let town = Town::showcase(app.world().resource(), size);
        app.init_resource::<SaveDir>().add_plugins((ThemePlugin, TownPlugin)).insert_resource(town);
        app.insert_state(TownPage::Map).world_mut().resource_mut::<Walkers>().wanted = walkers;
    })?;
    stand.settle()?;
    stand.app.world_mut().resource_mut::<Lens>().centre = Vec2::splat(f32::from(size) / 2.0);
    stand.settle()?;
    let before = stand.app.world().resource::<Ground>().chunks_drawn();
    let (report, world) = (measure(&mut stand, "town", 0, frames)?, stand.app.world());
    let ground_redrawn = Some(world.resource::<Ground>().chunks_drawn() - before);
    Ok(Report { count: world.resource::<Walkers>().abroad() as u32, ground_redrawn, ..report })
}

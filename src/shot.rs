//! `keshik shot`: a picture of the real game, with the skilled bot in the saddle.

use std::{io::Cursor, path::Path};

use bevy::prelude::*;
use image::{ImageFormat, RgbImage, buffer::ConvertBuffer};
use keshik_core::{Clock, Mode, Outcome, Setup, Tick};
use keshik_save::{Home, write_atomically};
use keshik_screens::{Screen, Seeds};

use crate::{assets::Loaded, bot::Bot, failure::Failure, game, offscreen::Offscreen};

/// The last ticks before the picture run as whole frames, so that there is dust in the air.
const LEAD_IN: u32 = 150;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Scene {
    Title,
    Ride,
    Horde,
    Pause,
    Results,
}

pub(crate) fn take(
    loaded: Loaded,
    scene: Scene,
    seed: u64,
    tick: Option<u32>,
    size: UVec2,
) -> Result<RgbImage, Failure> {
    let mut game = Offscreen::new(size, Offscreen::plugins(), |app| {
        loaded.install(app.world_mut());
        let bot = if scene == Scene::Results { Bot::Idle } else { Bot::Skilled };
        app.init_resource::<Home>().insert_resource(Seeds::Fixed(seed)).add_plugins((
            game::simulation,
            game::presentation,
            bot,
        ));
    })?;
    game.settle()?;
    match scene {
        Scene::Title => unseen(&mut game, |app| (0..tick.unwrap_or(100)).for_each(|_| app.update())),
        Scene::Ride | Scene::Pause => ride(&mut game, Setup::new(seed, Mode::Endless), tick.unwrap_or(5400)),
        Scene::Horde => ride(&mut game, Setup::new(seed, Mode::Horde(5000)), tick.unwrap_or(1200)),
        Scene::Results => ride(&mut game, Setup::new(seed, Mode::Endless), tick.unwrap_or(u32::MAX)),
    }
    let screen = match scene {
        Scene::Pause => Some(Screen::Pause),
        Scene::Results => Some(Screen::Results),
        _ => None,
    };
    if let Some(screen) = screen {
        game.app.world_mut().resource_mut::<NextState<Screen>>().set(screen);
    }
    // Time stands still while the renderer catches up, so the picture is of the tick that was asked for.
    game.app.insert_resource(bevy::time::TimeUpdateStrategy::FixedTimesteps(0));
    game.settle()?;
    Ok(game.picture()?.convert())
}

/// Runs frames without drawing them.
fn unseen(game: &mut Offscreen, run: impl FnOnce(&mut App)) {
    let switch = |game: &mut Offscreen, on: bool| {
        if let Some(mut camera) = game.app.world_mut().get_mut::<Camera>(game.camera) {
            camera.is_active = on;
        }
    };
    switch(game, false);
    run(&mut game.app);
    switch(game, true);
}

fn ride(game: &mut Offscreen, setup: Setup, tick: u32) {
    let before = |world: &World, tick: u32| {
        world.resource::<Clock>().tick() < tick && *world.resource::<Outcome>() == Outcome::Running
    };
    unseen(game, |app| {
        setup.apply(app.world_mut());
        app.world_mut().resource_mut::<NextState<Screen>>().set(Screen::Ride);
        while before(app.world(), tick.saturating_sub(LEAD_IN)) {
            app.world_mut().run_schedule(Tick);
        }
        while before(app.world(), tick) {
            app.update();
        }
    });
}

pub(crate) fn save(picture: &RgbImage, path: &Path) -> Result<(), Failure> {
    let mut png = Cursor::new(Vec::new());
    let encoded = picture.write_to(&mut png, ImageFormat::Png).map_err(std::io::Error::other);
    encoded
        .and_then(|()| write_atomically(path, png.get_ref()))
        .map_err(|source| Failure::Write { path: path.to_owned(), source })
}

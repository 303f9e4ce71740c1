//! `keshik shot`: a picture of the real game, with the skilled bot in the saddle.

use std::{
    io::Cursor,
    path::{Path, PathBuf},
};

use bevy::prelude::*;
use image::{ImageFormat, RgbImage, buffer::ConvertBuffer};
use keshik_core::{Clock, Mode, Outcome, Setup, Tick, content::Content};
use keshik_save::{Home, write_atomically};
use keshik_scratch::{CardsPage, Dealer, ShownCard, Silent};
use keshik_screens::{Screen, Seeds};

use crate::{assets::Loaded, bot::Bot, failure::Failure, game, offscreen::Offscreen, scroller};

/// The last ticks before the picture run as whole frames, so that there is dust in the air.
const LEAD_IN: u32 = 150;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Scene {
    Title,
    Ride,
    Horde,
    Pause,
    Results,
    Credits,
    Scroller,
    Cards,
}

#[derive(clap::Args)]
pub(crate) struct ShotArgs {
    scene: Scene,
    /// The PNG file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[arg(long, default_value_t = 7)]
    seed: u64,
    /// The moment to show, in sixtieths of a second
    #[arg(long, value_parser = clap::value_parser!(u32).range(..=216_000))]
    tick: Option<u32>,
    #[arg(long, default_value = "1280x720", value_name = "WxH", value_parser = picture_size)]
    size: UVec2,
}

fn picture_size(text: &str) -> Result<UVec2, &'static str> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| (16..=8192).contains(side));
    let size = text
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some(UVec2::new(side(width)?, side(height)?)));
    size.ok_or("give a width and height from 16 to 8192, such as 1280x720")
}

impl ShotArgs {
    pub(crate) fn run(self, content: &Content) -> Result<(), Failure> {
        save(&take(content, self.scene, self.seed, self.tick, self.size)?, &self.output)
    }
}

pub(crate) fn take(
    content: &Content,
    scene: Scene,
    seed: u64,
    tick: Option<u32>,
    size: UVec2,
) -> Result<RgbImage, Failure> {
    let (loaded, script) = (Loaded::read(content)?, scroller::script(None, content)?);
    let mut game = Offscreen::new(size, Offscreen::plugins(), |app| {
        loaded.install(app.add_plugins(keshik_core::SerialPlugin).world_mut());
        if scene == Scene::Scroller {
            return scroller::show(app, script);
        }
        app.insert_resource(Dealer::new(seed)).insert_resource(Silent);
        let bot = if scene == Scene::Results { Bot::Idle } else { Bot::Skilled };
        app.init_resource::<Home>().insert_resource(Seeds::Fixed(seed)).add_plugins((
            game::simulation,
            game::presentation,
            bot,
        ));
    })?;
    game.settle()?;
    match scene {
        Scene::Title => wait(&mut game, tick.unwrap_or(100)),
        Scene::Scroller => wait(&mut game, tick.unwrap_or(170)),
        Scene::Credits => {
            game.app.world_mut().resource_mut::<NextState<Screen>>().set(Screen::Credits);
            wait(&mut game, tick.unwrap_or(300));
        }
        Scene::Cards => {
            game.app.world_mut().resource_mut::<NextState<CardsPage>>().set(CardsPage::Round);
            wait(&mut game, 3);
            scribble(&mut game);
        }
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
        wait(&mut game, 90);
    }
    // Time stands still while the renderer catches up, so the picture is of the tick that was asked for.
    game.app.insert_resource(bevy::time::TimeUpdateStrategy::FixedTimesteps(0));
    game.settle()?;
    Ok(game.picture()?.convert())
}

fn wait(game: &mut Offscreen, frames: u32) {
    unseen(game, |app| (0..frames).for_each(|_| app.update()));
}

/// Scratches a zigzag across the card that is up.
fn scribble(game: &mut Offscreen) {
    let point = |step: u8| {
        let (along, across) = (f32::from(step), bevy::math::ops::sin(f32::from(step) * 0.52));
        Vec2::new(78.0 + along * 2.5, 92.0 + along * 2.0)
            + Vec2::new(1.0, -0.8) * across * (34.0 + along * 0.3)
    };
    for step in 0..56 {
        let world = game.app.world_mut();
        world
            .query::<&mut ShownCard>()
            .iter_mut(world)
            .for_each(|mut card| card.scratch(point(step), point(step + 1)));
    }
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

fn save(picture: &RgbImage, path: &Path) -> Result<(), Failure> {
    let mut png = Cursor::new(Vec::new());
    let encoded = picture.write_to(&mut png, ImageFormat::Png).map_err(std::io::Error::other);
    encoded
        .and_then(|()| write_atomically(path, png.get_ref()))
        .map_err(|source| Failure::Write { path: path.to_owned(), source })
}

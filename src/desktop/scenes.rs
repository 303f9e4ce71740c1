//! Brings the real game to each scene that `shot` and `bench` can show, with the skilled bot in the saddle.

use bevy::{prelude::*, time::TimeUpdateStrategy};
use image::{RgbImage, buffer::ConvertBuffer};
use keshik_bot::Bot;
use keshik_campaign::{Campaign, CampaignRules, Campaigns, Phase};
use keshik_career::Seeds;
use keshik_content::Content;
use keshik_editor::Document;
use keshik_run::{Clock, Mode, Outcome, Party, Prompt, RunConfig, Stat, step};
use keshik_save::SaveDir;
use keshik_scratch::{CardsPage, ShownCard, Silent};
use keshik_screens::Screen;
use keshik_stage::RideCamera;
use keshik_town::{Daylight, Lens, Town, TownStyle};

use crate::{
    assets::Loaded,
    desktop::{
        campaign::march_until,
        moments::{self, prompt},
        offscreen::Offscreen,
        scroller,
    },
    failure::Failure,
    game,
    sim::Sim,
};

/// The last ticks before the picture run as whole frames, so that there is dust in the air.
const LEAD_IN: u32 = 150;
/// The bot gets up again this often, so that a fall does not keep it from a late scene.
const LIVES: f32 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Scene {
    Title,
    Muster,
    Ride,
    LevelUp,
    Camp,
    Shop,
    Boss,
    Horde,
    Host,
    Records,
    Settings,
    Pause,
    Results,
    Credits,
    Scroller,
    Cards,
    Town,
    TownNight,
    TownLow,
    Editor,
    CoOp,
    Map,
    Ford,
    Fire,
    Rout,
    Volley,
    Charge,
    Battle,
    Steppe,
    Desert,
    Snow,
    Delta,
    Gorge,
    Chest,
    Relics,
    Codex,
    Build,
    Night,
    Gaits,
    Clash,
    Flank,
    Ambush,
    Deploy,
    Finale,
    Report,
    Campaign,
    Siege,
    Lobby,
}

/// The game, at the moment to be shown.
pub(crate) fn stage(
    content: &Content,
    scene: Scene,
    (seed, tick): (u64, Option<u32>),
    size: UVec2,
    home: SaveDir,
) -> Result<Offscreen, Failure> {
    let (loaded, script) = (Loaded::read(content)?, scroller::script(None, content)?);
    let horse = keshik_vector::Art::parse(&content.source("art/horse.ron")?)?;
    let mut game = Offscreen::new(size, Offscreen::plugins(), |app| {
        loaded.install(app.add_plugins(keshik_features::SerialPlugin).world_mut());
        if scene == Scene::Scroller {
            return scroller::show(app, script);
        } else if scene == Scene::Gaits {
            return super::gaits::show(app);
        } else if scene == Scene::Editor {
            return crate::desktop::art::edit(
                app.init_resource::<SaveDir>()
                    .insert_resource(Document::new(&horse, Some("horse.ron".into()))),
            );
        }
        game::whole(app.insert_resource(Silent).insert_resource(home), Seeds::Fixed(seed), seed);
        keshik_bot::plugin(app);
        keshik_bot::keep_reins(app);
    })?;
    game.settle()?;
    let story = RunConfig { perks: [(Stat::Revivals, LIVES)].into(), ..RunConfig::new(seed, Mode::Story) };
    match scene {
        Scene::Title | Scene::Editor => wait(&mut game, tick.unwrap_or(100)),
        Scene::Scroller => wait(&mut game, tick.unwrap_or(170)),
        Scene::Credits => open(&mut game, Screen::Credits, tick.unwrap_or(300)),
        Scene::Muster => open(&mut game, Screen::RideSetup, 3),
        Scene::Codex => open(&mut game, Screen::Codex, 3),
        Scene::Chest => {
            ride(&mut game, story, tick.unwrap_or(0), |world| prompt(world) == Some(Prompt::Chest));
            wait(&mut game, 4);
            scribble(&mut game);
        }
        Scene::Relics => {
            ride(&mut game, story, tick.unwrap_or(9000), |world| prompt(world) == Some(Prompt::Relics))
        }
        Scene::Build => {
            game.app.world_mut().resource_mut::<Town>().deposit(300);
            open(&mut game, Screen::Town, 3);
            game.app
                .world_mut()
                .resource_mut::<NextState<keshik_town::TownPage>>()
                .set(keshik_town::TownPage::Catalogue);
        }
        Scene::Lobby => {
            open(&mut game, Screen::Lobby, 3);
            keshik_net::host_here(game.app.insert_resource(keshik_net::LoopbackOnly).world_mut());
            let admitted = (0..500).any(|_| {
                std::thread::sleep(std::time::Duration::from_millis(10));
                wait(&mut game, 1);
                game.app
                    .world()
                    .get_resource::<keshik_net::Session>()
                    .is_some_and(|session| session.roster.seats[0].is_some())
            });
            if !admitted {
                return Err(Failure::Unmet("no room could be opened on loopback".into()));
            }
            wait(&mut game, 3);
        }
        Scene::Settings => open(&mut game, Screen::Settings, 3),
        Scene::Town | Scene::TownNight | Scene::TownLow => {
            let town = Town::showcase(game.app.world().resource(), crate::desktop::town::SHOWCASE);
            game.app.insert_resource(town).insert_resource(if scene == Scene::TownLow {
                TownStyle::Low
            } else {
                TownStyle::Painted
            });
            open(&mut game, Screen::Town, tick.unwrap_or(200).max(3));
            let world = game.app.world_mut();
            world.resource_mut::<Lens>().centre =
                Vec2::splat(f32::from(crate::desktop::town::SHOWCASE) / 2.0) + Vec2::new(1.2, -1.6);
            world.resource_mut::<Daylight>().hour = if scene == Scene::TownNight { 21.0 } else { 15.8 };
        }
        Scene::Cards => {
            game.app.world_mut().resource_mut::<NextState<CardsPage>>().set(CardsPage::Round);
            wait(&mut game, 3);
            scribble(&mut game);
        }
        Scene::Ride => ride(&mut game, story, tick.unwrap_or(18_600), |world| prompt(world).is_none()),
        Scene::Night => ride(&mut game, story, tick.unwrap_or(36_600), moments::front),
        Scene::Gaits => wait(&mut game, 2),
        Scene::CoOp => {
            let mut config = story;
            config.partners = vec!["saran".into(), "altan".into()];
            ride(&mut game, config, tick.unwrap_or(9000), |world| prompt(world).is_none());
        }
        Scene::LevelUp => ride(&mut game, story, tick.unwrap_or(3600), |world| {
            prompt(world) == Some(Prompt::LevelUp) && world.resource::<Party>().level() > 1
        }),
        Scene::Camp => ride(&mut game, story, tick.unwrap_or(0), |world| prompt(world) == Some(Prompt::Camp)),
        Scene::Shop => ride(&mut game, story, tick.unwrap_or(0), |world| prompt(world) == Some(Prompt::Shop)),
        Scene::Boss => ride(&mut game, story, tick.unwrap_or(0), moments::boss_attacks),
        Scene::Clash => ride(&mut game, story, tick.unwrap_or(28_800), moments::clash),
        Scene::Horde | Scene::Host => {
            let (count, zoom) = if scene == Scene::Horde { (20_000, 3.2) } else { (100_000, 40.0) };
            game.app.world_mut().resource_mut::<RideCamera>().zoom = zoom;
            ride(&mut game, RunConfig::new(seed, Mode::Horde(count)), tick.unwrap_or(900), |_| true);
        }
        Scene::Ford => ride(&mut game, story, tick.unwrap_or(3000), moments::ford),
        Scene::Fire => ride(&mut game, story, tick.unwrap_or(0), moments::fire),
        Scene::Rout => ride(&mut game, story, tick.unwrap_or(12_000), moments::rout),
        Scene::Volley => ride(&mut game, story, tick.unwrap_or(14_000), moments::volley),
        Scene::Charge => ride(&mut game, story, tick.unwrap_or(14_000), moments::charge),
        Scene::Flank => ride(&mut game, story, tick.unwrap_or(9000), moments::flank),
        Scene::Ambush => ride(&mut game, story, tick.unwrap_or(0), moments::ambush),
        Scene::Finale => ride(&mut game, story, tick.unwrap_or(0), moments::finale),
        Scene::Steppe => ride(&mut game, story, tick.unwrap_or(400), moments::land::<0>),
        Scene::Desert => ride(&mut game, story, tick.unwrap_or(0), moments::land::<1>),
        Scene::Snow => ride(&mut game, story, tick.unwrap_or(0), moments::land::<2>),
        Scene::Delta => ride(&mut game, story, tick.unwrap_or(0), moments::land::<3>),
        Scene::Gorge => ride(&mut game, story, tick.unwrap_or(0), moments::land::<4>),
        Scene::Battle | Scene::Deploy => {
            let mut battle = keshik_run::Battle::new(3000, 3000);
            battle.set = Some(0);
            if scene == Scene::Deploy {
                game.app.insert_resource(Bot::Idle);
            }

            ride(
                &mut game,
                RunConfig::new(seed, Mode::Battle(battle)),
                tick.unwrap_or(if scene == Scene::Deploy { 150 } else { 2400 }),
                |_| true,
            );
        }
        Scene::Campaign | Scene::Siege => {
            let (mut sim, mut campaign) = (
                Sim::new(Loaded::read(content)?, None, false),
                Campaign::new(game.app.world().resource(), seed, default(), vec![String::new()]),
            );
            let rules = game.app.world().resource::<CampaignRules>().clone();
            let mut siege = None;
            while if scene == Scene::Siege { siege.is_none() } else { campaign.fights.len() < 4 } {
                march_until(&mut campaign, &rules, |phase| matches!(phase, Phase::Fight(_)));
                let walled = |config: &RunConfig| {
                    config.engagement.as_ref().is_some_and(|fight| fight.layout == keshik_run::Layout::Siege)
                };
                siege = campaign.config(&rules, 0).filter(|config| scene == Scene::Siege && walled(config));
                if siege.is_none() && sim.fight(&mut campaign, Bot::Skilled).is_none() {
                    return Err(Failure::Unmet(format!(
                        "with seed {seed} the campaign ends before there is such a scene; try another seed"
                    )));
                }
            }
            if let Some(config) = siege {
                ride(&mut game, config, tick.unwrap_or(0), |world| {
                    world.resource::<keshik_enemies::Siege>().harm.iter().any(|harm| *harm > 0.7)
                });
            } else {
                march_until(&mut campaign, &rules, |phase| *phase == Phase::Roads);
                game.app
                    .insert_resource(Campaigns { slots: [Some(campaign), None, None] })
                    .insert_resource(keshik_screens::CampaignPage::Map(0));
                open(&mut game, Screen::Campaign, 3);
            }
        }
        Scene::Map => {
            ride(&mut game, story, tick.unwrap_or(0), moments::fork);
            open(&mut game, Screen::Pause, 3);
        }
        Scene::Pause => {
            ride(&mut game, story, tick.unwrap_or(18_600), |world| prompt(world).is_none());
            open(&mut game, Screen::Pause, 3);
        }
        Scene::Results | Scene::Records | Scene::Report => {
            ride(&mut game, story, tick.unwrap_or(u32::MAX), |_| true);
            game.app.world_mut().resource_mut::<keshik_run::Requests>().end(Outcome::Died);
            wait(&mut game, 300);
            if scene == Scene::Report {
                open(&mut game, Screen::Report, 3);
            } else if scene == Scene::Records {
                [Screen::Title, Screen::Records].into_iter().for_each(|screen| open(&mut game, screen, 3));
            }
        }
    }
    let ended =
        game.app.world().get_resource::<Outcome>().is_some_and(|outcome| *outcome != Outcome::Running);
    if ended && !matches!(scene, Scene::Results | Scene::Records | Scene::Report) {
        let tick = game.app.world().resource::<Clock>().tick();
        return Err(Failure::Unmet(format!(
            "with seed {seed} the run ends at tick {tick}, before there is such a scene; try another seed or an earlier --tick"
        )));
    }
    Ok(game)
}

pub(crate) fn take(game: &mut Offscreen) -> Result<RgbImage, Failure> {
    // Time stands still while the renderer catches up, so the picture is of the tick that was asked for.
    game.app.insert_resource(TimeUpdateStrategy::FixedTimesteps(0));
    game.settle()?;
    Ok(game.picture()?.convert())
}

pub(crate) fn wait(game: &mut Offscreen, frames: u32) {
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

fn open(game: &mut Offscreen, screen: Screen, frames: u32) {
    game.app.world_mut().resource_mut::<NextState<Screen>>().set(screen);
    wait(game, frames);
}

/// Lets the bot ride to the first moment, from `tick` on, that is `wanted`, or else to the run's end.
fn ride(game: &mut Offscreen, config: RunConfig, tick: u32, wanted: fn(&mut World) -> bool) {
    let short_of = |world: &mut World, tick: u32, wanted: fn(&mut World) -> bool| {
        *world.resource::<Outcome>() == Outcome::Running
            && (world.resource::<Clock>().tick() < tick || !wanted(world))
    };
    unseen(game, |app| {
        // One ride finds the moment, and the same ride again comes up to it.
        let bot = app.world().get_resource().copied().unwrap_or(Bot::Skilled);
        let world = app.insert_resource(bot).world_mut();
        let mut tick = tick;
        for rehearsal in [true, false] {
            config.clone().apply(world);
            while if rehearsal {
                short_of(world, tick, wanted)
            } else {
                short_of(world, tick.saturating_sub(LEAD_IN), |_| true)
            } {
                step(world);
                world.run_schedule(keshik_run::Refresh);
            }
            tick = if rehearsal { world.resource::<Clock>().tick() } else { tick };
        }
        // The banners and blows of all that time would show at once. A message lasts for two updates.
        world.resource_scope(|world, mut messages: Mut<bevy::ecs::message::MessageRegistry>| {
            (0..2).for_each(|_| messages.run_updates(world, default()));
        });
        app.world_mut().resource_mut::<NextState<Screen>>().set(Screen::Ride);
        while short_of(app.world_mut(), tick, wanted) {
            app.update();
        }
        if prompt(app.world()).is_some() {
            app.world_mut().remove_resource::<Bot>();
        }
    });
}

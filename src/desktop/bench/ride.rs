//! The ride workload: whole frames of a late story run, with the skilled bot in the saddle.

use bevy::prelude::*;
use keshik_career::save_run;
use keshik_content::Content;
use keshik_run::{Clock, Crowd};
use keshik_save::SaveDir;
use keshik_stage::Quality;

use super::{Report, SIZE, cover::interface_share, measure};
use crate::{
    desktop::{
        offscreen::SETTLING_FRAMES,
        scenes::{self, Scene},
    },
    failure::Failure,
};

#[derive(clap::Args)]
pub(crate) struct RideArgs {
    #[arg(long, default_value = "high", value_parser = ["low", "high"])]
    quality: String,
    #[arg(long, default_value_t = 7)]
    seed: u64,
    /// The moment to start from, in sixtieths of a second
    #[arg(long, default_value_t = 37_800, value_parser = clap::value_parser!(u32).range(..=216_000))]
    tick: u32,
    #[arg(long, default_value_t = 60, value_parser = clap::value_parser!(u32).range(1..))]
    frames: u32,
}

impl RideArgs {
    pub(super) fn run(self, content: &Content) -> Result<Report, Failure> {
        let (name, quality) =
            if self.quality == "low" { ("low", Quality::Low) } else { ("high", Quality::High) };
        let home = tempfile::tempdir()?;
        let mut game = scenes::stage(
            content,
            Scene::Ride,
            (self.seed, Some(self.tick)),
            SIZE,
            SaveDir::at(home.path()),
        )?;
        game.app.insert_resource(quality);
        let enemies = game.app.world().resource::<Crowd>().count() as u32;
        // However few frames are timed, one of them saves the whole ride.
        let saving = game.app.world().resource::<Clock>().tick() + SETTLING_FRAMES + self.frames.div_ceil(2);
        game.app.add_systems(PostUpdate, save_run.run_if(move |clock: Res<Clock>| clock.tick() == saving));
        let report = measure(&mut game, name, enemies, self.frames)?;
        Ok(Report { hud_share: Some(interface_share(game.app.world_mut(), SIZE)), ..report })
    }
}

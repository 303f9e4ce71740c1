//! Plays a recording under the rules that it carries, and checks it.

use bevy::prelude::*;
use keshik_core::content::{Content, ContentError};
use keshik_replay::{Playback, Replay, Rulebook, SIMULATION};
use keshik_screens::Screen;

use crate::{
    assets::{Installed, Loaded},
    failure::Failure,
    sim::{Report, Sim},
};

/// The player's own files, while a recording's rules are in their place.
#[derive(Resource)]
struct Usual(Content);

/// Has the viewer play each recording under its own rules, and put the player's back afterwards.
pub(crate) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Replay), borrow_rules).add_systems(OnExit(Screen::Replay), return_rules);
}

fn borrow_rules(world: &mut World) {
    let recorded = world.get_resource::<Playback>().map(Playback::replay);
    let Some(replay) = recorded.filter(|replay| *replay.content() != world.resource::<Rulebook>().0).cloned()
    else {
        return;
    };
    let Installed(usual) = world.resource::<Installed>().clone();
    if let Ok(loaded) = rules_for(&replay, &usual) {
        loaded.install(world);
        world.insert_resource(Usual(usual));
        Playback::start(world, replay);
    }
}

fn return_rules(world: &mut World) {
    if let Some(Ok(loaded)) = world.remove_resource::<Usual>().map(|usual| Loaded::read(&usual.0)) {
        loaded.install(world);
    }
}

/// The content to play a recording with: its own, unless this Keshik can no longer read that.
pub(crate) fn rules_for(replay: &Replay, content: &Content) -> Result<Loaded, Failure> {
    let mut own = content.clone();
    replay.content().iter().for_each(|(path, text)| own.insert(path, text.clone().into_bytes()));
    Loaded::read(&own).or_else(|_| Loaded::read(content))
}

pub(crate) fn verify(replay: Replay, content: Content, name: impl ToString) -> Result<Report, Failure> {
    let (whole, simulation, ticks) = (replay.is_whole(), replay.simulation(), replay.ticks());
    let mut sim = Sim::new(rules_for(&replay, &content)?, None, true);
    Playback::start(sim.app.world_mut(), replay);
    let report = sim.play(u32::MAX);
    let playback = sim.app.world().resource::<Playback>();
    let cause = match playback.parted_at() {
        Some(tick) if simulation != SIMULATION => {
            format!(
                "it is from simulation {simulation} and this is {SIMULATION}, so from tick {tick} it is only approximate"
            )
        }
        Some(tick) => format!("the run's hash is not the recorded one at tick {tick}"),
        None if !whole => format!("the file is cut short or damaged after tick {ticks}"),
        None if !playback.is_over() => {
            format!("the run ends at tick {}, before the recording does", report.ticks)
        }
        None => return Ok(report),
    };
    Err(ContentError::new(name, cause).into())
}

//! Plays a recording, or continues a saved ride, under the rules that it carries, and checks a recording.

use bevy::prelude::*;
use keshik_core::content::{Content, ContentError};
use keshik_replay::{Playback, Replay, Rulebook, SIMULATION};
use keshik_screens::RulesWanted;

use crate::{
    assets::{Installed, Loaded, is_added_rule, is_rule},
    failure::Failure,
    sim::{Report, Sim},
};

/// The player's own files, while a recording's rules are in their place.
#[derive(Resource)]
struct Usual(Content);

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(|wanted: On<RulesWanted>, mut commands: Commands| {
        let replay = wanted.0.clone();
        commands.queue(move |world: &mut World| change_rules(world, replay.as_ref()));
    });
}

fn change_rules(world: &mut World, replay: Option<&Replay>) {
    if replay.is_some_and(|replay| *replay.content() == world.resource::<Rulebook>().0) {
        return;
    }
    let borrowed = world.remove_resource::<Usual>().map(|usual| usual.0);
    let loaded = match (replay, borrowed) {
        (None, None) => return,
        (None, Some(usual)) => Loaded::read(&usual),
        (Some(replay), borrowed) => {
            let usual = borrowed.unwrap_or_else(|| world.resource::<Installed>().0.clone());
            world.insert_resource(Usual(usual.clone()));
            rules_for(replay, &usual).or_else(|_| Loaded::read(&usual))
        }
    };
    loaded.into_iter().for_each(|loaded| loaded.install(world));
}

/// The content to play a recording with: its own rules, with the player's art, sounds and words.
pub(crate) fn rules_for(replay: &Replay, content: &Content) -> Result<Loaded, Failure> {
    let mut own = content.clone();
    own.retain(|path| !(is_added_rule(path) || is_rule(path) && Content::base_of(path) != path));
    replay.content().iter().for_each(|(path, text)| own.insert(path, text.clone().into_bytes()));
    Loaded::read(&own)
}

pub(crate) fn verify(replay: Replay, content: Content, name: impl ToString) -> Result<Report, Failure> {
    let (whole, simulation, ticks) = (replay.is_whole(), replay.simulation(), replay.ticks());
    let mut sim = Sim::new(rules_for(&replay, &content)?, None, true);
    Playback::start(sim.app.world_mut(), replay);
    let report = sim.play_while(|world| world.resource::<Playback>().parted_at().is_none());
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

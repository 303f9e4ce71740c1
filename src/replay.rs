//! Plays a recording under the rules that it carries, and checks it.

use keshik_core::content::{Content, Fault};
use keshik_replay::{Playback, Replay, SIMULATION};

use crate::{
    assets::Loaded,
    failure::Failure,
    sim::{Report, Sim},
};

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
    Err(Fault::new(name, cause).into())
}

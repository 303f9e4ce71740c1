//! `keshik replay`: opens a recording under the rules that it carries, and checks it.

use std::path::Path;

use keshik_core::content::{Content, Fault, read_file};
use keshik_replay::{Playback, Replay, SIMULATION};

use crate::{assets::Loaded, cli::print, failure::Failure, sim::Sim};

/// The recording, and the content to play it with: its own, unless this Keshik can no longer read that.
pub(crate) fn open(path: &Path, content: Content) -> Result<(Replay, Content), Fault> {
    let replay = Replay::from_bytes(&read_file(path)?).map_err(|cause| Fault::new(path.display(), cause))?;
    let mut own = content.clone();
    replay.content().iter().for_each(|(path, text)| own.insert(path, text.clone().into_bytes()));
    let content = if Loaded::read(&own).is_ok() { own } else { content };
    Ok((replay, content))
}

pub(crate) fn verify(path: &Path, content: Content) -> Result<(), Failure> {
    let (replay, content) = open(path, content)?;
    let (whole, simulation, ticks) = (replay.is_whole(), replay.simulation(), replay.ticks());
    let mut sim = Sim::new(Loaded::read(&content)?, None, true);
    Playback::start(sim.app.world_mut(), replay);
    let report = sim.play(u32::MAX);
    let cause = match sim.app.world().resource::<Playback>().parted_at() {
        Some(tick) if simulation != SIMULATION => {
            format!(
                "it is from simulation {simulation} and this is {SIMULATION}, so from tick {tick} it is only approximate"
            )
        }
        Some(tick) => format!("the run's hash is not the recorded one at tick {tick}"),
        None if !whole => format!("the file is cut short or damaged after tick {ticks}"),
        None => return print(&report),
    };
    Err(Fault::new(path.display(), cause).into())
}

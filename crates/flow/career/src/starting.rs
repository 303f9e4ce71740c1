//! Starts a run, takes a saved one up, or leaves it.

use bevy::prelude::*;
use keshik_buildings::Town;
use keshik_replay::{Playback, Recorder, Replay};
use keshik_run::{Mode, Party, Refresh, RunConfig, end_run};
use keshik_save::{Notice, SaveDir};
use keshik_text::tr;

use crate::{
    Concluded, RidePlan, Seeds, Today, conclude, locked, save_run,
    saving::{Latest, ONLINE, Saved, saved_slot, slot, slot_of, with_slot},
    use_rules,
};

/// What came of an attempt to take up a saved run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resumed {
    /// It is in the world.
    Riding,
    /// There is none, or none that was whole.
    Nothing,
    /// There is one that cannot go on now. It stays saved, and the player has been told why.
    Refused,
}

/// While this exists, a run that begins is for a room.
#[derive(Resource, Clone, Copy, Debug)]
pub struct Company {
    /// How many seats it has.
    pub players: usize,
    /// A bit for each seat that would be against the host's, whether it is taken or not.
    pub opponents: u8,
}

impl Company {
    /// The [`RunConfig::rivals`] of a battle in which the host's side takes the general's place, or else rides.
    pub fn rivals(self, host_commands: bool) -> u8 {
        if host_commands && self.opponents != 0 { !self.opponents & 0xf } else { self.opponents }
    }

    /// A run, for them all.
    pub fn share(self, mut config: RunConfig) -> RunConfig {
        // A bot takes the side that has nobody.
        let sides = [config.rivals, !config.rivals].map(|side| side.trailing_zeros() as usize);
        let least = if config.rivals == 0 { 0 } else { sides[0].max(sides[1]) };
        config.partners.resize(self.players.saturating_sub(1).max(least), String::new());
        RunConfig { apart: true, ..config }
    }
}

/// A room's earlier run ends where it stood, and keeps what it earned.
fn end_shared(world: &mut World) {
    save_run(world);
    if resume_slot(world, ONLINE) == Resumed::Riding {
        conclude(world);
    }
}

/// Takes up a room's run from a resumable recording, under its rules.
///
/// # Errors
/// Says what cannot be read.
pub fn join_run(world: &mut World, run: Replay) -> Result<(), String> {
    let kept = world.contains_resource::<Latest>();
    if kept && slot(world, ONLINE).is_some_and(|saved| saved.config() != run.config()) {
        end_shared(world);
    }
    if kept && !may_ride(world) {
        return Err(tr!("files-already-running"));
    }
    use_rules(world, Some(&run))?;
    Recorder::resume(world, run, None)?;
    // Whatever a peer says of it, it must not take the place of the player's own saved ride.
    if !world.resource::<RunConfig>().apart {
        leave(world);
        return Err(tr!("refused-version"));
    } else if kept {
        save_run(world);
    }
    Ok(())
}

/// Clears the way for a run, unless all that it won would be lost to another running copy.
fn may_ride(world: &mut World) -> bool {
    if world.resource::<SaveDir>().is_waiting() {
        world.write_message(Notice(tr!("files-already-running")));
        return false;
    }
    Playback::stop(world);
    world.remove_resource::<Concluded>();
    true
}

/// Leaves the world empty, under the player's own rules.
pub fn leave(world: &mut World) {
    Playback::stop(world);
    end_run(world);
    let trouble = use_rules(world, None).err();
    world.write_message_batch(trouble.map(Notice));
}

/// Starts this run in place of whatever is in the world, and tells whether it could.
pub fn begin(world: &mut World, config: RunConfig) -> bool {
    let company = world.get_resource::<Company>().copied();
    if company.is_some() {
        end_shared(world);
    }
    let (may, config) =
        (may_ride(world), company.into_iter().fold(config, |config, company| company.share(config)));
    if may {
        leave(world);
        config.apply(world);
        save_run(world);
    }
    may
}

/// Starts the planned run, and tells whether it could. A saved one of its kind ends where it stood, and keeps what it earned.
pub fn start(world: &mut World) -> bool {
    let plan = world.resource::<RidePlan>().clone();
    match if world.contains_resource::<Company>() {
        Resumed::Nothing
    } else {
        resume(world, Some(plan.mode()))
    } {
        Resumed::Riding => conclude(world),
        Resumed::Refused if world.resource::<SaveDir>().is_waiting() => return false,
        Resumed::Refused => {
            set_aside(world, slot_of(&RunConfig::new(0, plan.mode())), &tr!("ride-rules-unreadable"))
        }
        Resumed::Nothing => {}
    }
    leave(world);
    let mut config = RunConfig::new(world.resource::<Today>().0(), plan.mode());
    config.partners = vec![String::new(); plan.partners.len()];
    // A typed seed is for one ride.
    world.resource_mut::<RidePlan>().bypass_change_detection().seed = None;
    if plan.mode() != Mode::Daily {
        config.seed = plan.seed.unwrap_or_else(|| world.resource_mut::<Seeds>().next());
        (config.rank, config.locked) = (plan.ranks(world).0, locked(world));
        (config.difficulty, config.rider, config.partners) = (plan.difficulty, plan.rider, plan.partners);
        config.perks = world.resource::<Town>().perks(world.resource());
    }
    if let (Some(host_commands), Some(company), Mode::Battle(_)) =
        (plan.versus, world.get_resource::<Company>(), config.mode)
    {
        // Nobody's town gives them an edge over a friend.
        (config.rivals, config.perks, config.difficulty) =
            (company.rivals(host_commands), default(), default());
    }
    begin(world, config)
}

/// Starts another run of the kind that has just ended, and tells whether it could.
pub fn start_again(world: &mut World) -> bool {
    let RunConfig { mode, difficulty, rider, rank, .. } = world.resource::<RunConfig>().clone();
    let partners = world.resource::<Party>().len().saturating_sub(1);
    let mut plan = world.resource_mut::<RidePlan>();
    plan.partners.resize(partners, String::new());
    plan.once = Some(mode).filter(|mode| !mode.rules().counts);
    // In a rematch the sides change places.
    plan.versus = plan.versus.map(|host_commands| !host_commands);
    match mode {
        Mode::Daily => plan.mode = mode,
        _ if plan.once.is_some() => {}
        _ => (plan.mode, plan.difficulty, plan.rider, plan.rank) = (mode, difficulty, rider, rank),
    }
    start(world)
}

/// Takes up what [`saved_run`](crate::saved_run) gives, under its own rules. One whose state cannot be read is set aside as damaged, and
/// the copy before it is tried.
pub fn resume(world: &mut World, mode: Option<Mode>) -> Resumed {
    saved_slot(world, mode).map_or(Resumed::Nothing, |slot| resume_slot(world, slot))
}

pub(crate) fn resume_slot(world: &mut World, number: usize) -> Resumed {
    while let Some(ride) = slot(world, number).cloned() {
        if !may_ride(world) {
            return Resumed::Refused;
        } else if let Err(cause) = use_rules(world, Some(&ride)) {
            world.write_message(Notice(tr!("ride-unreadable", cause = cause)));
            return Resumed::Refused;
        }
        let tail = world.resource::<Latest>().tails[number].clone();
        match Recorder::resume(world, (*ride).clone(), Some(&tail)) {
            Ok(()) => return Resumed::Riding,
            Err(cause) => set_aside(world, number, &cause),
        }
        world.run_schedule(Refresh);
    }
    Resumed::Nothing
}

pub(crate) fn set_aside(world: &mut World, slot: usize, cause: &str) {
    let cause = tr!("ride-unreadable", cause = cause);
    with_slot!(slot, SLOT => {
        let (earlier, notices) = world.resource_mut::<SaveDir>().reject::<Saved<SLOT>>(&cause);
        world.write_message_batch(notices);
        *world.resource_mut::<Saved<SLOT>>().bypass_change_detection() = earlier.unwrap_or_default();
    })
}

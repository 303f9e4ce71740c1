//! A ride's life outside the simulation: it is started, saved, taken up again, and entered in the records.

use bevy::{
    prelude::*,
    window::{WindowCloseRequested, WindowFocused},
};
use keshik_combat::Tally;
use keshik_core::{Clock, Difficulty, Hero, Mode, Outcome, Player, RunConfig, SeededRng};
use keshik_replay::{Playback, Recorder, Replay};
use keshik_save::{Notice, SaveDir, Stored};
use keshik_text::tr;
use keshik_town::Town;
use serde::{Deserialize, Serialize};

use crate::{
    Achievements, Screen,
    achievements::{Achievement, Feat, feats},
    records::{Records, Ridden, rider_key},
    screen::{go, with_input},
    town_share,
};

/// A ride is saved each time that this many of its seconds have passed.
const AUTOSAVE: f32 = 20.0;

/// Where each new run's seed comes from.
#[derive(Resource, Clone, Copy, Debug)]
pub enum Seeds {
    /// Every run has this one.
    Fixed(u64),
    /// Each run has another, starting from this one.
    From(u64),
}

impl Seeds {
    fn next(&mut self) -> u64 {
        match self {
            Self::Fixed(seed) => *seed,
            Self::From(state) => {
                *state = SeededRng::new(*state).draw("seeds").bits();
                // Short enough to read out to a friend.
                *state % 1_000_000
            }
        }
    }
}

/// Gives the date in UTC as a number, such as 20261225. That is the daily ride's seed.
#[derive(Resource, Clone, Copy, Debug)]
pub struct Today(pub fn() -> u64);

/// The ride that the player last chose.
#[derive(Resource, Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Plan {
    pub(crate) mode: Mode,
    pub(crate) difficulty: Difficulty,
    pub(crate) rider: String,
    /// The rank that was asked for. A rider to whom it is not open rides at the highest that is.
    pub(crate) rank: u8,
    /// The rider of each further player.
    pub(crate) partners: Vec<String>,
    /// The player who picks a rider next.
    #[serde(skip)]
    picking: usize,
    #[serde(skip)]
    pub(crate) seed: Option<u64>,
    /// A horde or a battle that is to be ridden in its place, this once.
    #[serde(skip)]
    pub(crate) once: Option<Mode>,
}

impl Plan {
    pub(crate) fn mode(&self) -> Mode {
        self.once.unwrap_or(self.mode)
    }

    /// Gives a rider to each player in turn.
    pub(crate) fn choose_rider(&mut self, key: &str) {
        let turn = self.picking % (self.partners.len() + 1);
        *turn.checked_sub(1).map_or(&mut self.rider, |partner| &mut self.partners[partner]) = key.to_owned();
        self.picking = turn + 1;
    }

    /// The rank of the ride, and the highest that is open to its rider.
    pub(crate) fn ranks(&self, world: &World) -> (u8, u8) {
        let ranked =
            self.mode().rules().counts && self.mode() != Mode::Daily && self.difficulty != Difficulty::Easy;
        let open =
            world.resource::<Records>().rank(rider_key(world.resource(), &self.rider)) * u8::from(ranked);
        (self.rank.min(open), open)
    }

    /// The daily ride is the same for everyone.
    pub(crate) fn difficulty(&self) -> Difficulty {
        if self.mode() == Mode::Daily { Difficulty::Normal } else { self.difficulty }
    }
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            mode: Mode::Story,
            difficulty: default(),
            rider: String::new(),
            rank: 0,
            partners: Vec::new(),
            picking: 0,
            seed: None,
            once: None,
        }
    }
}

impl Stored for Plan {
    const NAME: &'static str = "plan";
    const VERSION: u32 = 2;
}

/// The ride that has been saved.
#[derive(Resource, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SavedRide {
    pub(crate) ride: Option<Replay>,
}

impl Stored for SavedRide {
    const NAME: &'static str = "ride";
    const VERSION: u32 = 2;
}

/// A run is about to begin: under the rules that this recording carries, or else under the player's own. An observer
/// may put them in place.
#[derive(Event, Debug)]
pub struct RulesWanted(pub Option<Replay>);

pub(crate) fn want_rules(world: &mut World, replay: Option<&Replay>) {
    world.trigger(RulesWanted(replay.cloned()));
    world.flush();
}

/// The ride that is saved in a player's folder. Nothing is written.
///
/// # Errors
/// When its file cannot be read.
pub fn saved_ride(folder: &SaveDir) -> Result<Option<Replay>, Notice> {
    Ok(folder.peek::<SavedRide>()?.and_then(|saved| saved.ride))
}

/// What the latest ride came to. It exists once that ride is in the records.
#[derive(Resource, Debug)]
pub(crate) struct Concluded {
    pub(crate) replay: Replay,
    /// Its path within the player's folder.
    pub(crate) file: String,
    pub(crate) best_before: u64,
    pub(crate) earned: Vec<Achievement>,
}

pub(crate) fn plugin(app: &mut App) {
    let over = |outcome: Res<Outcome>| *outcome != Outcome::Running;
    // A browser gives no word that its tab is closing, but the focus usually goes first. A ride then pauses.
    let unfocused = |mut windows: MessageReader<WindowFocused>, screen: Res<State<Screen>>| {
        windows.read().last().is_some_and(|window| !window.focused)
            && matches!(**screen, Screen::LevelUp | Screen::Shop)
    };
    let due = |clock: Res<Clock>, mut last: Local<u32>| {
        let period = clock.tick() / keshik_core::ticks(AUTOSAVE);
        std::mem::replace(&mut *last, period) < period
    };
    let leaving = unfocused.or_else(on_message::<WindowCloseRequested>).or_else(on_message::<AppExit>);
    app.add_plugins((keshik_save::keep::<SavedRide>, keshik_save::keep::<Plan>))
        .add_systems(OnEnter(Screen::Pause), save_ride)
        .add_systems(OnEnter(Screen::Camp), save_ride)
        // A save in the background may have failed, and this one is tried until it holds.
        .add_systems(
            OnTransition { exited: Screen::Pause, entered: Screen::Title },
            |mut saved: ResMut<SavedRide>| saved.set_changed(),
        )
        .add_systems(PostUpdate, (conclude.run_if(over), save_ride.run_if(leaving.or_else(due))).chain());
}

/// Whether the player has a ride that is not yet in the records.
fn is_live(world: &mut World) -> bool {
    let riding = world.query::<&Hero>().iter(world).next().is_some();
    riding && !world.contains_resource::<Playback>() && !world.contains_resource::<Concluded>()
}

/// Takes up the saved ride, or else starts the kind that the player last chose.
pub(crate) fn ride(world: &mut World) {
    if world.resource::<SavedRide>().ride.is_none() {
        world.resource_mut::<Plan>().once = None;
        start(world);
    } else if take_up(world) {
        go(Screen::Pause)(world);
    }
}

/// Starts the planned ride.
pub(crate) fn start(world: &mut World) {
    let plan = world.resource::<Plan>().clone();
    // A ride that was saved ends where it stood, and keeps what it earned.
    if plan.once.is_none() && take_up(world) {
        conclude(world);
    }
    want_rules(world, None);
    let mut config = RunConfig::new(world.resource::<Today>().0(), plan.mode());
    config.partners = vec![String::new(); plan.partners.len()];
    // A typed seed is for one ride.
    world.resource_mut::<Plan>().bypass_change_detection().seed = None;
    if plan.mode() != Mode::Daily {
        config.seed = plan.seed.unwrap_or_else(|| world.resource_mut::<Seeds>().next());
        (config.rank, config.locked) = (plan.ranks(world).0, crate::unlocks::locked(world));
        (config.difficulty, config.rider, config.partners) = (plan.difficulty, plan.rider, plan.partners);
        config.perks = world.resource::<Town>().perks(world.resource());
    }
    ride_out(world, config);
}

/// Starts another ride of the kind that has just ended.
pub(crate) fn start_again(world: &mut World) {
    let RunConfig { mode, difficulty, rider, rank, .. } = world.resource::<RunConfig>().clone();
    let partners = world.resource::<keshik_core::Party>().len().saturating_sub(1);
    let mut plan = world.resource_mut::<Plan>();
    plan.partners.resize(partners, String::new());
    plan.once = Some(mode).filter(|mode| !mode.rules().counts);
    match mode {
        Mode::Horde(_) | Mode::Battle(_) => {}
        Mode::Daily => plan.mode = mode,
        _ => (plan.mode, plan.difficulty, plan.rider, plan.rank) = (mode, difficulty, rider, rank),
    }
    start(world);
}

/// Starts this ride in place of whatever is on screen.
pub fn ride_out(world: &mut World, config: RunConfig) {
    mount(world);
    want_rules(world, None);
    config.apply(world);
    go(Screen::Ride)(world);
}

fn mount(world: &mut World) {
    Playback::stop(world);
    world.remove_resource::<Concluded>();
}

/// Restores the saved ride, and tells whether there was one. One that cannot be restored is set aside as
/// damaged, and the copy before it is tried.
fn take_up(world: &mut World) -> bool {
    while let Some(ride) = world.resource::<SavedRide>().ride.clone() {
        mount(world);
        want_rules(world, Some(&ride));
        let Err(cause) = Recorder::resume(world, ride) else { return true };
        let (earlier, notices) =
            world.resource_mut::<SaveDir>().reject::<SavedRide>(&tr!("ride-unreadable", cause = cause));
        world.write_message_batch(notices);
        *world.resource_mut::<SavedRide>().bypass_change_detection() = earlier.unwrap_or_default();
        go(Screen::Title)(world);
    }
    false
}

fn save_ride(world: &mut World) {
    if is_live(world) && world.resource::<RunConfig>().mode.rules().counts {
        let ride = Some(Recorder::to_save(world));
        world.resource::<SaveDir>().save_in_background(SavedRide { ride: ride.clone() });
        world.resource_mut::<SavedRide>().bypass_change_detection().ride = ride;
    }
}

/// Ends the ride where it stands: keeps its replay, and unless it is a horde, its records.
pub(crate) fn conclude(world: &mut World) {
    if !is_live(world) {
        return;
    }
    let (replay, RunConfig { mode, difficulty, seed, .. }) =
        (Recorder::so_far(world, false), world.resource::<RunConfig>().clone());
    let (outcome, records) = (*world.resource::<Outcome>(), world.resource::<Records>());
    let (today, name) = (world.resource::<Today>().0(), mode.rules().key);
    // A horde or a modded ride is not counted among the rides, so its length tells it from another of the same seed.
    let number = if mode.rules().counts && !replay.is_modded() {
        records.total(Feat::Rides) + 1
    } else {
        world.resource::<Clock>().tick().into()
    };
    let file = format!("replays/{today}-{number}-{name}-{seed}.replay");
    let (best_before, bytes) = (records.best(mode, difficulty, replay.is_modded()), replay.to_bytes());
    world.write_message_batch(world.resource::<SaveDir>().put(&file, &bytes).err());

    let mut earned = Vec::new();
    if mode.rules().counts {
        let (ride, feats) =
            (Ridden { modded: replay.is_modded(), ..Ridden::of(world, file.clone()) }, feats(world));
        earned = world.resource_scope(|world, mut records: Mut<Records>| {
            records.enter(ride, &feats, world.resource::<Achievements>())
        });
        let silver = if replay.is_modded() { 0 } else { world.resource::<Tally>().silver() };
        world.resource_mut::<Town>().deposit(town_share(silver));
        world.resource_mut::<SavedRide>().ride = None;
    }
    for old in world.resource_mut::<Records>().shelve(&file, bytes.len()) {
        world.resource::<SaveDir>().remove(&old);
    }
    with_input(world, Player::FIRST, |input| input.held = outcome == Outcome::Running);
    world.insert_resource(Concluded { replay, file, best_before, earned });
}

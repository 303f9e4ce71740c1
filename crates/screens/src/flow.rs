//! Which screen is up, and the ways from one to another.

use bevy::prelude::*;
use keshik_core::{Mode, Setup, end_run};
use keshik_scratch::CardsPage;

/// The screen that is up.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Screen {
    /// The main menu.
    #[default]
    Title,
    /// The hero is riding.
    Ride,
    /// The ride waits.
    Pause,
    /// The run is over.
    Results,
    /// The word game has the window.
    Cards,
    /// Whom the game owes.
    Credits,
}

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
                *state = keshik_core::SeededRng::new(*state).draw("seeds").bits();
                // Short enough to read out to a friend.
                *state % 1_000_000
            }
        }
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .add_systems(OnEnter(Screen::Title), end_run)
        .add_systems(OnEnter(Screen::Cards), |mut page: ResMut<NextState<CardsPage>>| {
            page.set(CardsPage::Lobby)
        })
        .add_systems(OnEnter(CardsPage::Closed), go(Screen::Title).run_if(in_state(Screen::Cards)))
        .add_systems(Update, hold_time.run_if(state_changed::<Screen>));
}

/// A button's action that opens a screen.
pub(crate) fn go(screen: Screen) -> impl Fn(&mut World) + Clone {
    move |world| world.resource_mut::<NextState<Screen>>().set(screen)
}

pub(crate) fn start_ride(world: &mut World) {
    let seed = world.resource_mut::<Seeds>().next();
    Setup::new(seed, Mode::Endless).apply(world);
    go(Screen::Ride)(world);
}

fn hold_time(screen: Res<State<Screen>>, mut time: ResMut<Time<Virtual>>) {
    if *screen.get() == Screen::Pause { time.pause() } else { time.unpause() }
}

//! Which screen is up, and the ways from one to another.

use bevy::prelude::*;
use keshik_core::{CameraShift, Choice, Choose, RunState, Phase, PlayerInput, end_run};
use keshik_replay::Playback;
use keshik_scratch::CardsPage;
use keshik_town::{RideOut, TownPage};

/// The screen that is up.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Screen {
    /// The main menu.
    #[default]
    Title,
    /// The choice of ride and rider.
    Muster,
    /// The hero is riding.
    Ride,
    /// A new level's offers.
    LevelUp,
    /// A freed camp's story, and its scratch card.
    Camp,
    /// Its trader.
    Shop,
    /// The ride waits.
    Pause,
    /// The run is over.
    Results,
    /// A recording is playing.
    Replay,
    /// Bests, achievements and recent rides.
    Records,
    /// The player's settings.
    Settings,
    /// The town has the window.
    Town,
    /// The word game has the window.
    Cards,
    /// Whom the game owes.
    Credits,
}

/// The run has taken a menu's choice.
#[derive(Message)]
struct Chosen;

pub(crate) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .add_message::<Chosen>()
        .add_systems(OnEnter(Screen::Title), leave_run)
        .add_systems(OnEnter(Screen::Town), (leave_run, turn_town(TownPage::Map)))
        .add_systems(OnExit(Screen::Town), turn_town(TownPage::Closed))
        .add_systems(
            OnTransition { exited: TownPage::Map, entered: TownPage::Closed },
            go(Screen::Title).run_if(in_state(Screen::Town)),
        )
        .add_systems(PostUpdate, crate::title::ride.run_if(on_message::<RideOut>))
        .add_systems(OnEnter(Screen::Cards), |mut page: ResMut<NextState<CardsPage>>| {
            page.set(CardsPage::Lobby)
        })
        .add_systems(OnEnter(CardsPage::Closed), go(Screen::Title).run_if(in_state(Screen::Cards)))
        .add_systems(
            Choose,
            (|mut chosen: MessageWriter<Chosen>| _ = chosen.write(Chosen)).after(Phase::Story),
        )
        .add_systems(PostUpdate, follow_run_state);
}

/// A button's action that opens a screen, or builds it again.
pub(crate) fn go(screen: Screen) -> impl Fn(&mut World) + Clone {
    move |world| world.resource_mut::<NextState<Screen>>().set(screen)
}

fn turn_town(page: TownPage) -> impl Fn(&mut World) {
    move |world| world.resource_mut::<NextState<TownPage>>().set(page)
}

/// A button's action that answers the run.
pub(crate) fn choose(choice: Choice) -> impl Fn(&mut World) + Clone {
    move |world| world.resource_mut::<PlayerInput>().choice = Some(choice)
}

pub(crate) fn leave_run(world: &mut World) {
    Playback::stop(world);
    end_run(world);
    let mut view = world.resource_mut::<CameraShift>();
    view.zoom = 1.0;
    view.cut();
}

/// Keeps the screen on whatever the run is waiting for.
fn follow_run_state(
    run_state: Res<RunState>,
    screen: Res<State<Screen>>,
    mut chosen: MessageReader<Chosen>,
    mut next: ResMut<NextState<Screen>>,
) {
    let wanted = match *run_state {
        RunState::LevelUp => Screen::LevelUp,
        RunState::Card => Screen::Camp,
        RunState::Shop => Screen::Shop,
        _ => Screen::Ride,
    };
    let stale = chosen.read().count() > 0 || wanted != **screen;
    let following = matches!(**screen, Screen::Ride | Screen::LevelUp | Screen::Camp | Screen::Shop);
    if stale && following && matches!(*next, NextState::Unchanged) {
        next.set(wanted);
    }
}

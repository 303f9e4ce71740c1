//! The ways from one screen to another, and which of them pause the run.

use bevy::{prelude::*, window::WindowFocused};
use keshik_career::{Resumed, RidePlan, begin, leave, resume, save_run};
use keshik_replay::Playback;
use keshik_run::{Choose, Party, Paused, Phase, Prompt, RunConfig};
use keshik_scratch::CardsPage;
use keshik_stage::RideCamera;
use keshik_town::{RideOut, TownPage};

use crate::screen::{Screen, go};

/// The run has taken a menu's choice.
#[derive(Message)]
struct Chosen;

pub(crate) fn plugin(app: &mut App) {
    // A browser gives no word that its tab is closing, but the focus goes first.
    let unfocused = |mut windows: MessageReader<WindowFocused>| {
        windows.read().last().is_some_and(|window| !window.focused)
    };
    app.init_state::<Screen>()
        .add_message::<Chosen>()
        .add_systems(OnEnter(Screen::Title), leave_run)
        .add_systems(OnEnter(Screen::Pause), save_run)
        .add_systems(OnEnter(Screen::Town), (leave_run, turn_town(TownPage::Map)))
        .add_systems(OnExit(Screen::Town), turn_town(TownPage::Closed))
        .add_systems(
            OnTransition { exited: TownPage::Map, entered: TownPage::Closed },
            go(Screen::Title).run_if(in_state(Screen::Town)),
        )
        .add_systems(OnEnter(Screen::Cards), |mut page: ResMut<NextState<CardsPage>>| {
            page.set(CardsPage::Lobby)
        })
        .add_systems(OnEnter(CardsPage::Closed), go(Screen::Title).run_if(in_state(Screen::Cards)))
        .add_systems(Choose, note_choice.after(Phase::Story).ambiguous_with_all())
        .add_systems(
            RunFixedMainLoop,
            pause_run
                .run_if(not(resource_exists::<Playback>))
                .before(RunFixedMainLoopSystems::BeforeFixedMainLoop),
        )
        .add_systems(
            PostUpdate,
            (follow_choices, ride.run_if(on_message::<RideOut>), save_run.run_if(unfocused)),
        );
}

fn note_choice(decision: Res<keshik_run::Decision>, party: Res<Party>, mut chosen: MessageWriter<Chosen>) {
    chosen.write_batch(party.seat(decision.player).map(|_| Chosen));
}

fn turn_town(page: TownPage) -> impl Fn(&mut World) {
    move |world| world.resource_mut::<NextState<TownPage>>().set(page)
}

pub(crate) fn leave_run(world: &mut World) {
    leave(world);
    let mut view = world.resource_mut::<RideCamera>();
    (view.zoom, view.framing, view.focus) = (1.0, 1.0, Vec2::ZERO);
    view.cut();
}

fn show_ride(world: &mut World, started: bool) {
    go(if started { Screen::Ride } else { Screen::Title })(world);
}

/// Starts this ride in place of whatever is on screen.
pub fn ride_out(world: &mut World, config: RunConfig) {
    let started = begin(world, config);
    show_ride(world, started);
}

pub(crate) fn start(world: &mut World) {
    let started = keshik_career::start(world);
    show_ride(world, started);
}

pub(crate) fn start_again(world: &mut World) {
    let started = keshik_career::start_again(world);
    show_ride(world, started);
}

/// Takes up the saved run, or else starts the kind of ride that the player last chose.
pub(crate) fn ride(world: &mut World) {
    if keshik_career::saved_run(world, None).is_none() {
        world.resource_mut::<RidePlan>().once = None;
        return start(world);
    }
    let resumed = resume(world, None) == Resumed::Riding;
    go(if resumed { Screen::Pause } else { Screen::Title })(world);
}

fn pause_run(screen: Res<State<Screen>>, mut paused: ResMut<Paused>) {
    paused.set_if_neq(Paused(**screen != Screen::Ride));
}

/// Keeps the screen on whatever a player is being asked.
fn follow_choices(
    party: Res<Party>,
    screen: Res<State<Screen>>,
    mut chosen: MessageReader<Chosen>,
    mut next: ResMut<NextState<Screen>>,
) {
    let wanted = party.asked().map_or(Screen::Ride, |(_, prompt)| match prompt {
        Prompt::LevelUp | Prompt::Relics => Screen::LevelUp,
        Prompt::Chest => Screen::Chest,
        Prompt::Camp => Screen::Camp,
        Prompt::Shop => Screen::Shop,
    });
    let stale = chosen.read().count() > 0 || wanted != **screen;
    let following =
        matches!(**screen, Screen::Ride | Screen::LevelUp | Screen::Camp | Screen::Chest | Screen::Shop);
    if stale && following && matches!(*next, NextState::Unchanged) {
        next.set(wanted);
    }
}

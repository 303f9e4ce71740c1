//! The ways from one screen to another.

use bevy::prelude::*;
use keshik_core::{CameraShift, Choose, Phase, RunState, end_run};
use keshik_replay::Playback;
use keshik_scratch::CardsPage;
use keshik_town::{RideOut, TownPage};

use crate::screen::{Screen, go};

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
        .add_systems(PostUpdate, crate::rides::ride.run_if(on_message::<RideOut>))
        .add_systems(OnEnter(Screen::Cards), |mut page: ResMut<NextState<CardsPage>>| {
            page.set(CardsPage::Lobby)
        })
        .add_systems(OnEnter(CardsPage::Closed), go(Screen::Title).run_if(in_state(Screen::Cards)))
        .add_systems(
            Choose,
            (|mut chosen: MessageWriter<Chosen>| _ = chosen.write(Chosen))
                .after(Phase::Story)
                .ambiguous_with_all(),
        )
        .add_systems(PostUpdate, follow_run_state);
}

fn turn_town(page: TownPage) -> impl Fn(&mut World) {
    move |world| world.resource_mut::<NextState<TownPage>>().set(page)
}

pub(crate) fn leave_run(world: &mut World) {
    Playback::stop(world);
    end_run(world);
    crate::rides::want_rules(world, None);
    let mut view = world.resource_mut::<CameraShift>();
    view.zoom = 1.0;
    view.cut();
}

/// Keeps the screen on whatever the run is waiting for.
fn follow_run_state(
    (run_state, chests): (Res<RunState>, Res<keshik_combat::Chests>),
    screen: Res<State<Screen>>,
    mut chosen: MessageReader<Chosen>,
    mut next: ResMut<NextState<Screen>>,
) {
    let wanted = match *run_state {
        RunState::LevelUp => Screen::LevelUp,
        RunState::Card if chests.is_open() => Screen::Chest,
        RunState::Card => Screen::Camp,
        RunState::Shop => Screen::Shop,
        _ => Screen::Ride,
    };
    let stale = chosen.read().count() > 0 || wanted != **screen;
    let following =
        matches!(**screen, Screen::Ride | Screen::LevelUp | Screen::Camp | Screen::Chest | Screen::Shop);
    if stale && following && matches!(*next, NextState::Unchanged) {
        next.set(wanted);
    }
}

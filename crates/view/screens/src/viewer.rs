//! Watches a recording, with pause, seeking and fast-forward.

use bevy::prelude::*;
use keshik_career::Records;
use keshik_replay::{Playback, Replay};
use keshik_run::{Clock, TICKS_PER_SECOND, ticks};
use keshik_text::tr;
use keshik_theme::{
    FirstFocus, Menu, OnBack, Reading, Responsive, chip, colours, column, gauge, plaque, row, screen, switch,
    text,
};

use crate::{
    Screen,
    screen::go,
    widgets::{minutes, neighbour},
};

const SKIP_SECONDS: f32 = 15.0;
/// A seek takes this many steps in each frame, so that the window stays alive.
const SEEK_STEPS: u32 = 300;

#[derive(Resource, Default)]
struct Remote {
    paused: bool,
    /// The speed is two to the power of this.
    doublings: u8,
    seeking: Option<u32>,
    /// The screen that it was opened from, and its path in the player's folder.
    from: Screen,
    file: Option<String>,
}

/// Plays a recording in place of whatever is on screen.
pub fn watch(world: &mut World, replay: Replay) {
    if let Err(cause) = keshik_career::use_rules(world, Some(&replay)) {
        world.write_message(keshik_save::Notice(cause));
        return;
    }
    Playback::start(world, replay);
    world.insert_resource(Remote::default());
    go(Screen::Replay)(world);
}

/// The same for one of the player's own, to which they can return.
pub(crate) fn watch_own(world: &mut World, replay: Replay, file: &str) {
    watch(world, replay);
    let from = **world.resource::<State<Screen>>();
    world.insert_resource(Remote { from, file: Some(file.to_owned()), ..default() });
}

/// Has what is being watched go to this tick.
pub(crate) fn seek(world: &mut World, tick: u32) {
    world.resource_mut::<Remote>().seeking = Some(tick);
}

fn leave(world: &mut World) {
    let from = world.resource::<Remote>().from;
    if matches!(from, Screen::Results | Screen::Report) {
        // The results are read from the run as it ended.
        let end = length(world);
        while !Playback::seek(world, end, SEEK_STEPS) {}
        Playback::stop(world);
    } else {
        crate::flow::leave_run(world);
    }
    go(from)(world);
}

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Replay), open)
        .add_systems(PreUpdate, obey.run_if(in_state(Screen::Replay)));
}

fn length(world: &World) -> u32 {
    world.get_resource::<Playback>().map_or(1, |playback| playback.replay().ticks().max(1))
}

fn skip(way: i32) -> impl Fn(&mut World) {
    move |world| {
        let from = world.resource::<Remote>().seeking.unwrap_or(world.resource::<Clock>().tick());
        world.resource_mut::<Remote>().seeking =
            Some(from.saturating_add_signed(way * ticks(SKIP_SECONDS) as i32));
    }
}

fn status(world: &World) -> String {
    let Some(playback) = world.get_resource::<Playback>() else { return String::new() };
    let [now, end] =
        [world.resource::<Clock>().tick(), length(world)].map(|tick| minutes(tick as f32 / TICKS_PER_SECOND));
    let notes = [
        Some(tr!("replay-position", now = now, end = end)),
        playback.is_over().then(|| tr!("replay-ended")),
        playback.is_approximate().then(|| tr!("replay-approximate")),
        (!playback.replay().is_whole()).then(|| tr!("replay-cut-short")),
    ];
    notes.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn open(remote: Res<Remote>, mut commands: Commands) {
    let seek = |press: On<Pointer<Press>>, mut commands: Commands| {
        let share = press.hit.position.map_or(0.0, |position| position.x + 0.5);
        commands.queue(move |world: &mut World| {
            world.resource_mut::<Remote>().seeking = Some((length(world) as f32 * share) as u32)
        });
    };
    let played = |world: &World| world.resource::<Clock>().tick() as f32 / length(world) as f32;
    let line = commands
        .spawn(gauge(Vec2::new(640.0, 16.0), colours::GOLD, played))
        .insert((
            Pickable::default(),
            Responsive(|node, room| node.width = px((room.size().x - 50.0).min(640.0))),
        ))
        .observe(seek)
        .id();
    let pause = switch(
        100.0,
        |world| if world.resource::<Remote>().paused { tr!("replay-play") } else { tr!("replay-pause") },
        |world| world.resource_mut::<Remote>().paused ^= true,
    );
    let speed = switch(
        70.0,
        |world| format!("×{}", 1 << world.resource::<Remote>().doublings),
        |world| {
            let mut remote = world.resource_mut::<Remote>();
            remote.doublings = neighbour(&[0, 1, 2, 3], remote.doublings, 1);
        },
    );
    let buttons = children![
        chip(tr!("replay-skip", change = "−15"), skip(-1)),
        (pause, FirstFocus),
        chip(tr!("replay-skip", change = "+15"), skip(1)),
        speed,
        chip(tr!("replay-leave"), leave)
    ];
    let buttons =
        commands.spawn((Node { flex_wrap: FlexWrap::Wrap, row_gap: px(6), ..row(8.0) }, buttons)).id();
    if let Some(file) = remote.file.clone() {
        let own = file.clone();
        let read = move |world: &World| {
            if world.resource::<Records>().is_kept(&own) { tr!("replay-kept") } else { tr!("replay-keep") }
        };
        commands
            .entity(buttons)
            .with_child(switch(110.0, read, move |world| world.resource_mut::<Records>().keep(&file)));
    }
    let bar = commands
        .spawn((
            plaque(Node {
                position_type: PositionType::Absolute,
                bottom: px(14),
                max_width: vw(98),
                ..column(6.0)
            }),
            children![(Reading::new(status), text("", 16.0, colours::FELT))],
        ))
        .add_children(&[line, buttons])
        .id();
    commands
        .spawn((DespawnOnExit(Screen::Replay), Menu::default(), OnBack::new(leave), screen()))
        .add_child(bar);
}

fn obey(world: &mut World) {
    let &Remote { paused, doublings, seeking, .. } = world.resource();
    if seeking.is_some_and(|tick| Playback::seek(world, tick, SEEK_STEPS)) {
        world.resource_mut::<Remote>().seeking = None;
    }
    let mut time = world.resource_mut::<Time<Virtual>>();
    time.set_relative_speed(f32::from(1u8 << doublings));
    if paused || seeking.is_some() { time.pause() } else { time.unpause() }
}

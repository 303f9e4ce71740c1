//! What Horde adds to the HUD: a graph of the times.

use std::collections::VecDeque;

use bevy::{platform::time::Instant, prelude::*};
use keshik_run::RunConfig;

use keshik_text::tr;
use keshik_theme::{Reading, colours, column, each, plaque, row, text};

use crate::screen::Hud;

/// The bars of the graph, and the seconds that each stands for.
const BARS: usize = 60;
const BAR_SECONDS: f32 = 0.1;
const HEIGHT: f32 = 34.0;

/// The milliseconds of the latest tick and the latest frame, for each bar.
#[derive(Resource, Default)]
struct Times {
    began: Option<Instant>,
    tick: f32,
    bars: VecDeque<[f32; 2]>,
    since_bar: f32,
}

/// Which of the two times a bar shows, and which of their values.
#[derive(Component)]
struct Bar(usize, usize);

pub(crate) fn plugin(app: &mut App) {
    let horde = |config: Res<RunConfig>| config.mode.horde().is_some();
    app.init_resource::<Times>()
        .add_systems(OnEnter(Hud), open.run_if(horde))
        .add_systems(FixedFirst, start_watch.run_if(horde))
        .add_systems(FixedLast, stop_watch)
        .add_systems(Update, plot.run_if(in_state(Hud)).run_if(horde));
}

#[expect(clippy::disallowed_methods, reason = "the stopwatch is outside the simulation")]
fn start_watch(mut times: ResMut<Times>) {
    times.began = Some(Instant::now());
}

fn stop_watch(mut times: ResMut<Times>) {
    if let Some(began) = times.began.take() {
        times.tick = began.elapsed().as_secs_f32() * 1000.0;
    }
}

fn open(mut commands: Commands) {
    let graph = |(which, (name, colour)): (usize, (&'static str, Color))| {
        let bar =
            move |index| (Bar(which, index), Node { width: px(3), ..default() }, BackgroundColor(colour));
        let words = move |world: &World| {
            tr!(
                name,
                time = keshik_text::decimal(
                    world.resource::<Times>().bars.back().map_or(0.0, |bar| bar[which]),
                    1
                )
            )
        };
        let bars =
            (Node { height: px(HEIGHT), align_items: AlignItems::End, ..row(1.0) }, each((0..BARS).map(bar)));
        (column(0.0), children![bars, (Reading::new(words), text("", 15.0, colours::FELT))])
    };
    let graphs =
        [("hud-tick", colours::GOLD), ("hud-frame", colours::SKY)].into_iter().enumerate().map(graph);
    let node = Node { position_type: PositionType::Absolute, left: px(14), bottom: px(90), ..column(6.0) };
    commands.spawn((DespawnOnExit(Hud), plaque(node), each(graphs)));
}

fn plot(time: Res<Time<Real>>, mut times: ResMut<Times>, mut bars: Query<(&Bar, &mut Node)>) {
    times.since_bar += time.delta_secs();
    if times.since_bar < BAR_SECONDS {
        return;
    }
    let latest = [times.tick, time.delta_secs() * 1000.0];
    times.since_bar = 0.0;
    times.bars.push_back(latest);
    if times.bars.len() > BARS {
        times.bars.pop_front();
    }
    let tallest = [0, 1].map(|which| times.bars.iter().fold(0.1, |most, bar| bar[which].max(most)));
    for (&Bar(which, index), mut node) in &mut bars {
        node.height = px(times.bars.get(index).map_or(0.0, |bar| bar[which] / tallest[which] * HEIGHT));
    }
}

//! The search for the most bobs that hold the frame rate, with its graph.

use std::collections::VecDeque;

use bevy::{
    camera::{CompositingSpace, ScalingMode},
    prelude::*,
    window::PresentMode,
};

use crate::{Engine, Swarm, SwarmPlugin, Workload};

const BUDGET_MS: f32 = 1000.0 / 60.0;
const BARS: usize = 120;
const FIRST_COUNT: u32 = 1000;
const MOST: u32 = 16_000_000;
/// A count is judged by the median of this many frames.
const TRIAL: usize = 9;
/// Seconds for which a settled count is shown, before the next engine's turn.
const LINGER: f32 = 3.0;

/// The latest frame times in milliseconds, the newest first.
#[derive(Resource, Default)]
struct Times(VecDeque<f32>);

impl Times {
    fn median(&self) -> f32 {
        let mut latest: Vec<_> = self.0.iter().copied().take(TRIAL).collect();
        latest.sort_by(f32::total_cmp);
        latest.get(latest.len() / 2).copied().unwrap_or_default()
    }
}

#[derive(Resource, Default)]
struct Search {
    turn: usize,
    /// The most that kept within the budget, and the fewest that did not.
    fits: u32,
    fails: Option<u32>,
    frames: usize,
    /// The seconds since it settled.
    settled: Option<f32>,
    results: [Option<u32>; 8],
}

#[derive(Component)]
struct Bar(usize);

fn turns() -> Vec<(Workload, Engine)> {
    Workload::ALL
        .iter()
        .flat_map(|workload| workload.engines().iter().map(|engine| (*workload, *engine)))
        .collect()
}

/// Finds how many bobs each engine draws at 60 frames a second, and shows it. It adds the swarm and a camera.
pub struct BobMarkPlugin;

impl Plugin for BobMarkPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins(SwarmPlugin)
            .insert_resource(ClearColor(Color::BLACK))
            .init_resource::<Times>()
            .init_resource::<Search>()
            .add_systems(Startup, set_up)
            .add_systems(Update, (search, show).chain());
    }
}

fn set_up(mut window: Single<&mut Window>, mut commands: Commands) {
    window.present_mode = PresentMode::AutoNoVsync;
    let scaling_mode = ScalingMode::AutoMin { min_width: 1280.0, min_height: 720.0 };
    let view =
        Projection::from(OrthographicProjection { scaling_mode, ..OrthographicProjection::default_2d() });
    // Bevy's interface has the wrong colours under a camera that blends in sRGB.
    commands.spawn((Camera2d, view, Msaa::Off, CompositingSpace::Linear));
    // Blending is linear, so even a little of the swarm would show through the panel.
    let panel = Node { flex_direction: FlexDirection::Column, padding: UiRect::all(px(12)), ..default() };
    let panel = commands
        .spawn((
            panel,
            BackgroundColor(Color::BLACK),
            children![(Text::default(), TextFont::from_font_size(15.0))],
        ))
        .id();
    let graph =
        Node { height: px(70), margin: UiRect::top(px(6)), align_items: AlignItems::End, ..default() };
    let graph = commands.spawn((graph, ChildOf(panel))).id();
    for age in (0..BARS).rev() {
        commands.spawn((Bar(age), Node { width: px(3), ..default() }, ChildOf(graph)));
    }
}

fn search(
    keys: Res<ButtonInput<KeyCode>>,
    time: Res<Time<Real>>,
    mut times: ResMut<Times>,
    search: ResMut<Search>,
    mut swarm: ResMut<Swarm>,
) {
    let search = search.into_inner();
    times.0.push_front(time.delta_secs() * 1000.0);
    times.0.truncate(BARS);
    search.settled = search.settled.map(|seconds| seconds + time.delta_secs());
    search.frames += 1;
    let next = (search.turn + 1) % turns().len();
    if keys.just_pressed(KeyCode::Space) || search.settled > Some(LINGER) && search.results[next].is_none() {
        *search = Search { turn: next, results: search.results, ..default() };
    } else if search.settled.is_none() && search.frames.is_multiple_of(TRIAL + 3) {
        if times.median() < BUDGET_MS * 1.03 {
            search.fits = swarm.count
        } else {
            search.fails = Some(swarm.count)
        }
        if search.fits == MOST
            || search.fails.is_some_and(|fails| fails - search.fits <= (fails / 50).max(50))
        {
            (search.settled, search.results[search.turn]) = (Some(0.0), Some(search.fits));
        }
    }
    (swarm.workload, swarm.engine) = turns()[search.turn];
    swarm.count = match search.fails {
        // A machine that cannot keep up with any still gets something to watch.
        _ if search.settled.is_some() => search.fits.max(FIRST_COUNT),
        Some(fails) => fails.midpoint(search.fits),
        None => (search.fits * 2).clamp(FIRST_COUNT, MOST),
    };
}

fn show(
    (swarm, times, search): (Res<Swarm>, Res<Times>, Res<Search>),
    mut bars: Query<(&Bar, &mut Node, &mut BackgroundColor)>,
    mut hints: Single<&mut Text>,
) {
    let tallest = times.0.iter().fold(BUDGET_MS * 1.5, |tallest, time| time.max(tallest));
    for (Bar(age), mut node, mut colour) in &mut bars {
        let time = times.0.get(*age).copied().unwrap_or_default();
        (node.height, colour.0) = (
            percent(time / tallest * 100.0),
            if time > BUDGET_MS * 1.03 { Color::srgb(1.0, 0.35, 0.2) } else { Color::srgb(0.2, 0.5, 0.8) },
        );
    }
    let result = |(turn, (workload, engine)): (usize, (Workload, Engine))| {
        let count = search.results[turn].map_or("...".into(), keshik_text::grouped);
        format!(
            "{}{}, {}: {count}\n",
            if turn == search.turn { "> " } else { "" },
            workload.name(),
            engine.name()
        )
    };
    hints.0 = format!(
        "At 60 frames a second:\n{}\n{} bobs in {:.1} ms (the graph's top is {tallest:.0})\nSpace: the next engine",
        turns().into_iter().enumerate().map(result).collect::<String>(),
        keshik_text::grouped(swarm.count),
        times.median()
    );
}

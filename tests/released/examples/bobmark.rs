//! Adds bobs until the frame rate falls. `keshik_swarm` holds the code that draws them.

mod shared;

use std::collections::VecDeque;

use bevy::{camera::ScalingMode, prelude::*, window::PresentMode};
use keshik_core::content::Fault;
use keshik_swarm::{Engine, Swarm, SwarmPlugin};
use keshik_theme::colours;
use shared::Hints;

const BUDGET_MS: f32 = 1000.0 / 60.0;
const BARS: usize = 120;
const FIRST_COUNT: u32 = 1000;
const MOST: u32 = 16_000_000;
/// The count grows after every so many frames, if their median kept within the budget.
const TRIAL: usize = 9;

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

#[derive(Component)]
struct Bar(usize);

fn main() -> Result<AppExit, Fault> {
    Ok(shared::app("Bobmark")?
        .add_plugins((SwarmPlugin, keshik_core::SerialPlugin))
        .insert_resource(ClearColor(Color::BLACK))
        .init_resource::<Times>()
        .add_systems(Startup, set_up)
        .add_systems(Update, (grow, show).chain())
        .run())
}

fn set_up(
    camera: Single<Entity, With<Camera2d>>,
    hints: Single<&ChildOf, With<Hints>>,
    mut window: Single<&mut Window>,
    mut commands: Commands,
) {
    window.present_mode = PresentMode::AutoNoVsync;
    let scaling_mode = ScalingMode::AutoMin { min_width: 1280.0, min_height: 720.0 };
    let view =
        Projection::from(OrthographicProjection { scaling_mode, ..OrthographicProjection::default_2d() });
    commands.entity(*camera).insert((view, Msaa::Off));

    let graph =
        Node { height: px(70), margin: UiRect::top(px(6)), align_items: AlignItems::End, ..default() };
    let graph = commands.spawn((graph, ChildOf(hints.parent()))).id();
    for age in (0..BARS).rev() {
        commands.spawn((Bar(age), Node { width: px(3), ..default() }, ChildOf(graph)));
    }
    let budget = Node {
        position_type: PositionType::Absolute,
        bottom: percent(50),
        width: percent(100),
        height: px(1),
        ..default()
    };
    commands.spawn((budget, BackgroundColor(colours::FELT), ChildOf(graph)));
}

fn grow(
    keys: Res<ButtonInput<KeyCode>>,
    time: Res<Time<Real>>,
    mut times: ResMut<Times>,
    mut swarm: ResMut<Swarm>,
) {
    times.0.push_front(time.delta_secs() * 1000.0);
    times.0.truncate(BARS);
    if keys.just_pressed(KeyCode::Space) {
        let next = Engine::ALL.iter().skip_while(|engine| **engine != swarm.engine).nth(1);
        (swarm.engine, swarm.count) = (next.copied().unwrap_or_default(), 0);
    } else if keys.just_pressed(KeyCode::ArrowUp) {
        swarm.count *= 2;
    } else if keys.just_pressed(KeyCode::ArrowDown) {
        swarm.count /= 2;
    } else if (swarm.frame as usize).is_multiple_of(TRIAL) && times.median() < BUDGET_MS * 1.03 {
        // The further from the budget, the bolder the step.
        swarm.count +=
            (swarm.count as f32 * (0.02 + 0.5 * (1.0 - times.median() / BUDGET_MS).max(0.0))) as u32;
    }
    swarm.count = swarm.count.clamp(FIRST_COUNT, MOST);
}

fn show(
    swarm: Res<Swarm>,
    times: Res<Times>,
    mut bars: Query<(&Bar, &mut Node, &mut BackgroundColor)>,
    mut hints: Single<&mut Text, With<Hints>>,
) {
    for (Bar(age), mut node, mut colour) in &mut bars {
        let time = times.0.get(*age).copied().unwrap_or_default();
        node.height = percent((time / BUDGET_MS * 50.0).min(100.0));
        colour.0 = if time > BUDGET_MS { colours::DANGER } else { colours::SKY };
    }
    hints.0 = format!(
        "{} bobs in {:.1} ms a frame (the line is 60 a second)\nSpace: engine {}\nUp, Down: double or halve",
        swarm.count,
        times.median(),
        swarm.engine.name()
    );
}

//! What is shown over the ride.

use bevy::prelude::*;
use keshik_combat::Tally;
use keshik_core::{Action, Bindings, Clock, Crowd, Health, Hero, KeyNames};
use keshik_horse::Spur;
use keshik_theme::{colours, column, heading, over_scenery, row, screen, text};

use crate::{Screen, grouped, minutes, reword};

/// Seconds for which each hint is up.
const HINT_SECONDS: f32 = 7.0;

#[derive(Component, Clone, Copy)]
enum Bar {
    Health,
    Spur,
}

#[derive(Component, Clone, Copy)]
enum Reading {
    Health,
    Time,
    Score,
    Horde,
    Hint,
}

/// The red at the edge of the window after a blow, with the health that it last saw.
#[derive(Component, Default)]
struct Pain {
    health: f32,
    glow: f32,
}

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Ride), open)
        .add_systems(Update, (fill_bars, read, smart).run_if(in_state(Screen::Ride)));
}

fn bar(which: Bar, size: Vec2, colour: Color) -> impl Bundle {
    let round = BorderRadius::all(px(size.y / 2.0));
    (
        Node {
            width: px(size.x),
            height: px(size.y),
            padding: UiRect::all(px(3)),
            border_radius: round,
            ..default()
        },
        BackgroundColor(colours::INK.with_alpha(0.85)),
        children![(which, Node { border_radius: round, ..default() }, BackgroundColor(colour))],
    )
}

fn open(mut commands: Commands) {
    let corner =
        |align_items| Node { position_type: PositionType::Absolute, top: px(14), align_items, ..column(4.0) };
    commands.spawn((
        DespawnOnExit(Screen::Ride),
        Pain::default(),
        screen(),
        Pickable::IGNORE,
        children![
            (
                Node { left: px(20), ..corner(AlignItems::Start) },
                children![
                    (
                        row(10.0),
                        children![
                            bar(Bar::Health, Vec2::new(260.0, 24.0), Color::srgb_u8(0xd0, 0x3a, 0x2a)),
                            (Reading::Health, heading("", 24.0, colours::FELT), over_scenery()),
                        ]
                    ),
                    (
                        row(10.0),
                        children![
                            bar(Bar::Spur, Vec2::new(150.0, 14.0), colours::GOLD),
                            (heading("Spur", 17.0, colours::FELT), over_scenery()),
                        ]
                    ),
                ],
            ),
            (
                corner(AlignItems::Center),
                children![(Reading::Time, heading("", 38.0, colours::FELT), over_scenery())]
            ),
            (
                Node { right: px(24), ..corner(AlignItems::End) },
                children![
                    (Reading::Score, heading("", 38.0, colours::FELT), over_scenery()),
                    (Reading::Horde, text("", 17.0, colours::FELT), over_scenery()),
                ],
            ),
            (
                Node { position_type: PositionType::Absolute, bottom: px(60), ..default() },
                Reading::Hint,
                heading("", 27.0, colours::FELT),
                over_scenery(),
            ),
        ],
    ));
}

fn fill_bars(
    hero: Single<(&Health, &Spur), With<Hero>>,
    mut bars: Query<(&Bar, &mut Node, &mut BackgroundColor)>,
) {
    let (health, spur) = *hero;
    for (bar, mut node, mut colour) in &mut bars {
        let share = match bar {
            Bar::Health => health.share(),
            Bar::Spur => {
                colour.set_if_neq(BackgroundColor(if spur.readiness() < 1.0 {
                    colours::FADED
                } else {
                    colours::GOLD
                }));
                spur.readiness()
            }
        };
        node.reborrow().map_unchanged(|node| &mut node.width).set_if_neq(percent(share * 100.0));
    }
}

fn hint(seconds: f32, bindings: &Bindings, names: &KeyNames) -> String {
    let key = |action| names.of(bindings.key(action));
    match (seconds / HINT_SECONDS) as u32 {
        0 => {
            let keys = [Action::Up, Action::Left, Action::Down, Action::Right].map(key).join(" ");
            format!("Ride with {keys}, the arrows or a stick. Your bow shoots by itself.")
        }
        1 => "Keep moving. A gallop halves every blow.".into(),
        2 => "Let them chase you. A shot over the tail hits twice as hard.".into(),
        3 => format!("{} spurs your horse through them, unharmed.", key(Action::Spur)),
        _ => String::new(),
    }
}

fn read(
    health: Single<&Health, With<Hero>>,
    clock: Res<Clock>,
    tally: Res<Tally>,
    crowd: Res<Crowd>,
    bindings: Res<Bindings>,
    names: Res<KeyNames>,
    mut readings: Query<(&Reading, &mut Text)>,
) {
    for (reading, mut text) in &mut readings {
        let words = match reading {
            Reading::Health => format!("{}", health.left.max(0.0).ceil()),
            Reading::Time => minutes(clock.seconds()),
            Reading::Score => grouped(tally.score),
            Reading::Horde => format!(
                "{} felled · {} in pursuit",
                grouped(tally.kills.into()),
                grouped(crowd.count() as u64)
            ),
            Reading::Hint => hint(clock.seconds(), &bindings, &names),
        };
        reword(&mut text, words);
    }
}

fn smart(
    health: Single<&Health, With<Hero>>,
    pain: Single<(Entity, &mut Pain)>,
    time: Res<Time>,
    mut commands: Commands,
) {
    let (entity, mut pain) = pain.into_inner();
    let glow = if health.left < pain.health { 0.5 } else { (pain.glow - time.delta_secs() * 1.4).max(0.0) };
    if glow > 0.0 {
        let stops = [(0.0, 55), (glow, 100)]
            .map(|(opacity, at)| ColorStop::new(colours::LACQUER.with_alpha(opacity), percent(at)));
        let gradient =
            RadialGradient::new(UiPosition::CENTER, RadialGradientShape::FarthestCorner, stops.into());
        commands.entity(entity).insert(BackgroundGradient::from(gradient));
    } else if pain.glow > 0.0 {
        commands.entity(entity).remove::<BackgroundGradient>();
    }
    *pain = Pain { health: health.left, glow };
}

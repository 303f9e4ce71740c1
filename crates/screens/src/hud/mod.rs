//! What is shown over the ride.

mod hints;
mod pain;
mod pointer;
mod thumb;

use bevy::prelude::*;
use keshik_combat::{Armoury, Carried, Experience, Guard, Build, Tally};
use keshik_core::{Clock, Crowd, Health, Hero, Levels, PlayerInput, RunConfig};
use keshik_enemies::Boss;
use keshik_horse::Spur;
use keshik_stage::PoseCache;
use keshik_story::{Quest, StoryRules, Task};
use keshik_theme::{Reading, colours, column, each, gauge, heading, over_scenery, plaque, row, screen, text};
use keshik_warband::Warband;

use crate::{Screen, grouped, minutes};

const BLOOD: Color = Color::srgb_u8(0xd0, 0x3a, 0x2a);

/// The HUD is up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Hud;

impl ComputedStates for Hud {
    type SourceStates = Screen;
    const ALLOW_SAME_STATE_TRANSITIONS: bool = false;

    fn compute(screen: Screen) -> Option<Self> {
        matches!(screen, Screen::Ride | Screen::LevelUp | Screen::Replay).then_some(Self)
    }
}

/// What the HUD shows of the hero and the bosses, gathered once a frame.
#[derive(Resource, Default)]
struct Vitals {
    health: Option<Health>,
    spur: f32,
    boss: Option<(String, f32)>,
}

/// Holds the icons of the build.
#[derive(Component)]
struct Belt;

pub(crate) fn plugin(app: &mut App) {
    app.add_computed_state::<Hud>()
        .init_resource::<Vitals>()
        .add_plugins((hints::plugin, pain::plugin, pointer::plugin, thumb::plugin))
        .add_systems(OnEnter(Hud), open)
        .add_systems(Update, (take_vitals, fill_belt).run_if(in_state(Hud)));
}

fn corner(align_items: AlignItems) -> Node {
    Node { position_type: PositionType::Absolute, top: px(20), align_items, ..column(4.0) }
}

fn reading(size: f32, words: fn(&World) -> String) -> impl Bundle {
    (Reading::new(words), heading("", size, colours::FELT))
}

/// What the hero should be doing, and how far along that is.
fn objective(world: &World) -> (String, f32) {
    let (quest, story_rules) = (world.resource::<Quest>(), world.resource::<StoryRules>());
    let name = &story_rules.chapter(quest.freed()).name;
    match (&world.resource::<Vitals>().boss, quest.task()) {
        (Some((title, health)), _) => (title.clone(), *health),
        (_, Task::Siege) => (format!("Ride within the ring to free {name}"), quest.siege()),
        (_, Task::Journey) => (format!("Camp {}: {name}", quest.freed() + 1), 0.0),
        _ => (format!("{} in the field", grouped(world.resource::<Crowd>().count() as u64)), 0.0),
    }
}

fn open(cache: Res<PoseCache>, config: Res<RunConfig>, mut commands: Commands) {
    let health = |world: &World| world.resource::<Vitals>().health.map_or(0.0, |health| health.share());
    let experience =
        |world: &World| world.resource::<Experience>().share(world.resource(), *world.resource::<Levels>());
    let left = children![
        (
            plaque(Node { align_items: AlignItems::Start, ..column(3.0) }),
            children![
                (
                    row(8.0),
                    children![
                        gauge(Vec2::new(200.0, 20.0), BLOOD, health),
                        reading(20.0, |world| {
                            let (health, shield) = (
                                world.resource::<Vitals>().health.map_or(0.0, |health| health.left),
                                world.resource::<Guard>().shield(),
                            );
                            format!(
                                "{}{}",
                                health.max(0.0).ceil(),
                                if shield >= 1.0 { format!(" +{shield:.0}") } else { String::new() }
                            )
                        })
                    ]
                ),
                (
                    row(8.0),
                    children![
                        gauge(Vec2::new(200.0, 11.0), colours::GOLD, |world| world.resource::<Vitals>().spur),
                        heading("Spur", 14.0, colours::GOLD)
                    ]
                ),
            ],
        ),
        (Belt, Node { align_items: AlignItems::Start, ..column(3.0) }, Pickable::IGNORE),
    ];
    let middle = children![
        (
            reading(30.0, |world| minutes(world.resource::<Clock>().seconds())),
            Node { margin: UiRect::vertical(px(-5)), ..default() }
        ),
        (Reading::new(|world| objective(world).0), text("", 16.0, colours::FELT)),
        gauge(Vec2::new(300.0, 9.0), colours::DANGER, |world| objective(world).1),
    ];
    let right = children![
        reading(28.0, |world| grouped(world.resource::<Tally>().score())),
        (
            row(6.0),
            children![
                reading(18.0, |world| format!(
                    "Level {}  ·  {}",
                    world.resource::<Levels>().0 + 1,
                    grouped(world.resource::<Tally>().silver())
                )),
                cache.icon("icons/ingot", 22.0),
            ]
        ),
    ];
    let formation = children![
        cache.icon("icons/banner", 28.0),
        reading(20.0, |world| {
            let warband = world.resource::<Warband>();
            format!(
                "{} {} · {:?}",
                warband.count(),
                if warband.count() == 1 { "rider" } else { "riders" },
                warband.formation()
            )
        }),
    ];
    let mut hud = commands.spawn((
        DespawnOnExit(Hud),
        (screen(), Pickable::IGNORE),
        children![
            (Node { left: px(14), ..corner(AlignItems::Start) }, Pickable::IGNORE, left),
            (plaque(corner(AlignItems::Center)), middle),
            (plaque(Node { right: px(14), row_gap: px(0), ..corner(AlignItems::End) }), right),
        ],
    ));
    if config.mode.horde().is_none() {
        let top = Node { position_type: PositionType::Absolute, top: px(4), ..default() };
        hud.with_child((
            top,
            Pickable::IGNORE,
            children![gauge(Vec2::new(1252.0, 11.0), colours::SKY, experience)],
        ));
    }
    // A tap on these two does what a touch screen has no key for.
    hud.with_children(|hud| {
        hud.spawn((
            plaque(Node { position_type: PositionType::Absolute, right: px(14), top: px(98), ..row(6.0) }),
            formation,
        ))
        .insert(Pickable::default())
        .observe(|_: On<Pointer<Press>>, mut input: ResMut<PlayerInput>| input.reform = true);
        hud.spawn(Node { width: px(330), height: px(80), ..corner(AlignItems::Center) })
            .observe(crate::pause::by_touch);
    });
}

fn take_vitals(
    hero: Single<(&Health, &Spur), With<Hero>>,
    bosses: Query<(&Boss, &Health)>,
    mut vitals: ResMut<Vitals>,
) {
    let boss = bosses.iter().next().map(|(boss, health)| (boss.title().to_owned(), health.share()));
    *vitals = Vitals { health: Some(*hero.0), spur: hero.1.readiness(), boss };
}

/// An icon with its level in the corner.
pub(crate) fn badge(carried: Carried, side: f32, cache: &PoseCache) -> impl Bundle + use<> {
    let level = if carried.evolved { String::new() } else { carried.level.to_string() };
    (
        Node { padding: UiRect::all(px(3)), border_radius: BorderRadius::all(px(7)), ..default() },
        BackgroundColor(if carried.evolved { colours::GOLD } else { colours::INK.with_alpha(0.94) }),
        Pickable::IGNORE,
        children![
            (cache.icon(carried.icon, side), Pickable::IGNORE),
            (
                Node { position_type: PositionType::Absolute, right: px(2), bottom: px(-2), ..default() },
                heading(level, 15.0, colours::FELT),
                over_scenery()
            ),
        ],
    )
}

fn fill_belt(
    belt: Single<(Entity, Ref<Belt>)>,
    build: Res<Build>,
    armoury: Res<Armoury>,
    cache: Res<PoseCache>,
    mut commands: Commands,
) {
    if build.is_changed() || cache.is_changed() || belt.1.is_added() {
        let weapons: Vec<_> = build.weapons(&armoury).map(|weapon| badge(weapon, 34.0, &cache)).collect();
        let passives: Vec<_> = build.passives(&armoury).map(|passive| badge(passive, 26.0, &cache)).collect();
        let shelves = [weapons, passives].map(|badges| (row(3.0), Pickable::IGNORE, each(badges)));
        commands.entity(belt.0).despawn_children().insert(each(shelves));
    }
}

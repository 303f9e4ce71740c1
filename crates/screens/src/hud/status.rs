//! What the players share on the HUD: the clock, the objective, the score and the purse.

use bevy::prelude::*;
use keshik_combat::Tally;
use keshik_core::{Boosts, Clock, Crowd, Health, Outcome, PerPlayer, Player};
use keshik_enemies::Boss;
use keshik_stage::PoseCache;
use keshik_story::{Quest, StoryRules, Task};
use keshik_text::{grouped, tr};
use keshik_theme::{Reading, Responsive, colours, column, gauge, heading, plaque, row, screen, text};

use crate::{
    screen::{Hud, Screen},
    widgets::{minutes, own},
};

/// The name of the boss who is on the field, and the share of its health that is left.
#[derive(Resource, Default)]
struct BossBar(Option<(String, f32)>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BossBar>()
        .add_systems(OnEnter(Hud), open)
        .add_systems(Update, watch_boss.run_if(in_state(Hud)));
}

fn watch_boss(bosses: Query<(&Boss, &Health)>, mut bar: ResMut<BossBar>) {
    bar.0 = bosses.iter().next().map(|(boss, health)| (boss.title().to_owned(), health.share()));
}

/// What the players should be doing, and how far along that is.
fn objective(world: &World) -> (String, f32) {
    let (quest, rules) = (world.resource::<Quest>(), world.resource::<StoryRules>());
    let name = &*rules.chapter(quest.freed()).name;
    match (&world.resource::<BossBar>().0, quest.task()) {
        (Some((title, health)), _) => (title.clone(), *health),
        (_, Task::Siege) => (tr!("goal-siege", place = name), quest.siege()),
        (_, Task::Journey) => (tr!("hud-journey", number = quest.freed() + 1, place = name), 0.0),
        _ => (tr!("hud-in-the-field", count = grouped(world.resource::<Crowd>().count() as u64)), 0.0),
    }
}

fn reading(size: f32, words: fn(&World) -> String) -> impl Bundle {
    (Reading::new(words), heading("", size, colours::FELT))
}

fn purse(world: &World) -> String {
    let boosts = own::<PerPlayer<Boosts>>(world, Player::FIRST);
    grouped(boosts.map_or(0, |boosts| world.resource::<Tally>().purse(boosts)))
}

fn pause(
    _: On<Pointer<Press>>,
    screen: Res<State<Screen>>,
    outcome: Res<Outcome>,
    mut next: ResMut<NextState<Screen>>,
) {
    if **screen == Screen::Ride && *outcome == Outcome::Running {
        next.set(Screen::Pause);
    }
}

fn open(cache: Res<PoseCache>, mut commands: Commands) {
    let corner =
        |align_items| Node { position_type: PositionType::Absolute, top: px(10), align_items, ..column(3.0) };
    let middle = children![
        (
            reading(26.0, |world| minutes(world.resource::<Clock>().seconds())),
            Node { margin: UiRect::vertical(px(-4)), ..default() }
        ),
        (
            Reading::new(|world| objective(world).0),
            text("", 16.0, colours::FELT),
            Node { max_width: px(270), ..default() }
        ),
        gauge(Vec2::new(260.0, 9.0), colours::DANGER, |world| objective(world).1),
    ];
    let aside = Responsive(|node, room| node.left = if room.is_narrow() { px(10) } else { Val::Auto });
    let right = children![
        reading(22.0, |world| grouped(world.resource::<Tally>().score())),
        (
            row(6.0),
            Pickable::IGNORE,
            children![reading(18.0, purse), (cache.icon("icons/ingot", 22.0), Pickable::IGNORE)]
        ),
    ];
    let mut hud = commands.spawn((
        (DespawnOnExit(Hud), screen(), Pickable::IGNORE),
        children![
            (plaque(corner(AlignItems::Center)), aside, middle),
            (plaque(Node { right: px(68), row_gap: px(0), ..corner(AlignItems::End) }), right),
        ],
    ));
    hud.with_children(|hud| {
        let node = Node { right: px(10), width: px(54), height: px(54), ..corner(AlignItems::Center) };
        hud.spawn((plaque(node), children![(cache.icon("signs/pause", 26.0), Pickable::IGNORE)]))
            .insert(Pickable::default())
            .observe(pause);
    });
}

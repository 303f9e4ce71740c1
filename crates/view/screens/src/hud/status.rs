//! What the players share on the HUD: the clock, the objective, the score and the purse.

use bevy::prelude::*;
use keshik_combat::Tally;
use keshik_enemies::{Boss, Regiments};
use keshik_run::{Boosts, Clock, Crowd, Health, Outcome, PerPlayer, Player, RunConfig};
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

fn armies(world: &World) -> Option<[f32; 2]> {
    world.resource::<Regiments>().armies(world.resource::<RunConfig>().mode)
}

/// What the players should be doing, and how far along that is.
fn objective(world: &World) -> (String, f32) {
    let (quest, rules) = (world.resource::<Quest>(), world.resource::<StoryRules>());
    match (&world.resource::<BossBar>().0, quest.instruction(rules), armies(world)) {
        (Some((title, health)), ..)
            if quest.siege() >= 1.0 || quest.goal().is_none() || quest.task() == Task::Warlord =>
        {
            (title.clone(), *health)
        }
        (_, Some(words), _) => (words, quest.siege()),
        (.., Some([enemy, _])) => (tr!("goal-battle"), enemy),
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

fn open(cache: Res<PoseCache>, config: Res<RunConfig>, mut commands: Commands) {
    let corner =
        |align_items| Node { position_type: PositionType::Absolute, top: px(10), align_items, ..column(3.0) };
    let allies = Node {
        display: if matches!(config.mode, keshik_run::Mode::Battle(_)) {
            Display::Flex
        } else {
            Display::None
        },
        ..default()
    };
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
        (
            allies,
            Pickable::IGNORE,
            children![gauge(Vec2::new(260.0, 9.0), colours::SKY, |world| armies(world)
                .map_or(0.0, |armies| armies[1]))]
        ),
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
        let corner =
            Node { position_type: PositionType::Absolute, right: px(13), bottom: px(13), ..default() };
        let roomy = Responsive(|node, room| {
            node.display = if room.is_small() { Display::None } else { Display::Flex }
        });
        hud.spawn((
            corner,
            roomy,
            Pickable::IGNORE,
            children![crate::map::map(Vec2::new(190.0, 124.0), 11_000.0)],
        ));
    });
}

//! What the players share on the HUD: the clock, the objective, and the purse.

use bevy::prelude::*;
use keshik_combat::Tally;
use keshik_enemies::{Boss, Regiments};
use keshik_run::{Boosts, Clock, Crowd, Health, Outcome, PerPlayer, RunConfig};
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
        .add_systems(Update, (watch_boss, yield_corner, dress_bar).run_if(in_state(Hud)));
}

fn watch_boss(bosses: Query<(&Boss, &Health)>, mut bar: ResMut<BossBar>) {
    bar.0 = bosses.iter().next().map(|(boss, health)| (boss.title().to_owned(), health.share()));
}

#[derive(Component)]
struct Minimap;

/// A fourth player needs the map's corner.
fn yield_corner(party: Res<keshik_run::Party>, mut map: Single<&mut Visibility, With<Minimap>>) {
    map.set_if_neq(if party.len() < 4 { Visibility::Inherited } else { Visibility::Hidden });
}

#[derive(Component)]
struct ObjectiveBar;

/// The bar is red for what is left of an enemy, gold for the players' progress, and gone on the road.
fn dress_bar(
    (quest, boss, regiments, config): (Res<Quest>, Res<BossBar>, Res<Regiments>, Res<RunConfig>),
    bar: Single<(&mut Node, &Children), With<ObjectiveBar>>,
    mut fillings: Query<&mut BackgroundColor>,
) -> Result {
    let theirs = boss.0.is_some() && shows_boss(&quest) || regiments.armies(config.mode).is_some();
    let shown = theirs || quest.mission.is_some() || quest.siege() > 0.0;
    let (node, filling) = bar.into_inner();
    node.map_unchanged(|node| &mut node.display).set_if_neq(if shown {
        Display::Flex
    } else {
        Display::None
    });
    fillings.get_mut(filling[0])?.set_if_neq(BackgroundColor(if theirs {
        colours::DANGER
    } else {
        colours::GOLD
    }));
    Ok(())
}

fn shows_boss(quest: &Quest) -> bool {
    quest.siege() >= 1.0 || quest.goal().is_none() || quest.task() == Task::Warlord
}

/// The fight that is left in the enemy's army and in the players'. It falls with their morale, before a man does.
fn armies(world: &World) -> Option<[f32; 2]> {
    let regiments = world.resource::<Regiments>();
    let spirit = |allied: bool| {
        let standing = regiments.iter().filter(|regiment| regiment.stands() && regiment.allied == allied);
        let sum: Vec2 =
            standing.map(|regiment| Vec2::new(regiment.morale(), 1.0) * regiment.men() as f32).sum();
        0.4 + 0.6 * sum.x / sum.y.max(1.0)
    };
    let [enemy, own] = regiments.armies(world.resource::<RunConfig>().mode)?;
    Some([enemy * spirit(false), own * spirit(true)])
}

/// What the players should be doing, and how far along that is.
fn objective(world: &World) -> (String, f32) {
    let (quest, rules) = (world.resource::<Quest>(), world.resource::<StoryRules>());
    let against = |goal: String| {
        format!("{goal} · {}", tr!(format!("general-{}", world.resource::<Regiments>().general.key())))
    };
    match (&world.resource::<BossBar>().0, quest.instruction(rules), armies(world)) {
        (Some((title, health)), ..) if shows_boss(quest) => (title.clone(), *health),
        (_, Some(words), _) if quest.mission.is_some() => (against(words), quest.siege()),
        (_, Some(words), _) => (words, quest.siege()),
        (.., Some([enemy, _])) => (against(tr!("goal-battle")), enemy),
        _ => (tr!("hud-in-the-field", count = grouped(world.resource::<Crowd>().count() as u64)), 0.0),
    }
}

fn reading(size: f32, words: fn(&World) -> String) -> impl Bundle {
    (Reading::new(words), heading("", size, colours::FELT))
}

fn purse(world: &World) -> String {
    let boosts = own::<PerPlayer<Boosts>>(world, world.resource::<keshik_run::Party>().first_seated());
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
    let corner = |node: Node| Node { position_type: PositionType::Absolute, top: px(8), ..node };
    let allies = Node {
        display: if matches!(config.mode, keshik_run::Mode::Battle(battle) if battle.sizes().1 > 0) {
            Display::Flex
        } else {
            Display::None
        },
        ..default()
    };
    let middle = children![
        keshik_theme::wrapped(
            330.0,
            (Reading::new(|world| objective(world).0), text("", 15.0, colours::FELT))
        ),
        (ObjectiveBar, gauge(Vec2::new(260.0, 7.0), colours::DANGER, |world| objective(world).1)),
        (
            allies,
            Pickable::IGNORE,
            children![gauge(Vec2::new(260.0, 7.0), colours::SKY, |world| armies(world)
                .map_or(0.0, |armies| armies[1]))]
        ),
    ];
    let aside = Responsive(|node, room| node.top = px(if room.is_narrow() { 54 } else { 8 }));
    let right = children![
        reading(18.0, |world| minutes(world.resource::<Clock>().seconds())),
        (cache.icon("icons/ingot", 20.0), Pickable::IGNORE),
        reading(18.0, purse)
    ];
    let mut hud = commands.spawn((
        (DespawnOnExit(Hud), screen(), Pickable::IGNORE),
        children![
            (plaque(corner(column(1.0))), aside, middle),
            (plaque(Node { right: px(58), height: px(42), ..corner(row(6.0)) }), right),
        ],
    ));
    hud.with_children(|hud| {
        let node = Node { right: px(8), width: px(46), height: px(42), ..corner(row(0.0)) };
        hud.spawn((plaque(node), children![(cache.icon("signs/pause", 20.0), Pickable::IGNORE)]))
            .insert(Pickable::default())
            .observe(pause);
        let corner =
            Node { position_type: PositionType::Absolute, right: px(13), bottom: px(13), ..default() };
        let roomy = Responsive(|node, room| {
            node.display = if room.is_small() { Display::None } else { Display::Flex }
        });
        hud.spawn((
            Minimap,
            corner,
            roomy,
            Pickable::IGNORE,
            children![crate::map::map(Vec2::new(150.0, 98.0), 11_000.0)],
        ));
    });
}

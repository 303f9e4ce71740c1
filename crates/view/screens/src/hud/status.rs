//! What the players share on the HUD: the clock, the objective, and the purse.

use bevy::prelude::*;
use keshik_combat::Tally;
use keshik_enemies::{Boss, Regiments};
use keshik_run::{Boosts, Clock, Crowd, Health, Outcome, PerPlayer, RunConfig};
use keshik_stage::PoseCache;
use keshik_story::{Quest, StoryRules, Task};
use keshik_text::{grouped, tr};
use keshik_theme::{Reading, Responsive, colours, column, gauge, heading, plaque, row, screen, text};

use keshik_warband::{Warband, share_standing};

use crate::{
    screen::{Hud, Screen},
    widgets::{minutes, own},
};

pub(super) const MINIMAP: Vec2 = Vec2::new(150.0, 98.0);

/// What the plate at the top says.
#[derive(Resource, Default)]
struct Objective {
    words: String,
    /// Its bar: red for what is left of an enemy, gold for the players' progress, and none on the road.
    bar: Option<(Color, f32)>,
    /// The fight that is left in the players' own army.
    army: f32,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Objective>()
        .add_systems(OnEnter(Hud), open)
        .add_systems(Update, (yield_corner, (take_stock, dress_bar).chain()).run_if(in_state(Hud)));
}

#[derive(Component)]
struct Minimap;

/// A fourth player needs the map's corner.
fn yield_corner(party: Res<keshik_run::Party>, mut map: Single<&mut Visibility, With<Minimap>>) {
    map.set_if_neq(if party.iter().all(|member| member.player.index() < 3) {
        Visibility::Inherited
    } else {
        Visibility::Hidden
    });
}

#[derive(Component)]
struct ObjectiveBar;

fn dress_bar(
    objective: Res<Objective>,
    bar: Single<(&mut Node, &Children), With<ObjectiveBar>>,
    mut fillings: Query<&mut BackgroundColor>,
) -> Result {
    let (node, filling) = bar.into_inner();
    node.map_unchanged(|node| &mut node.display)
        .set_if_neq(objective.bar.map_or(Display::None, |_| Display::Flex));
    if let Some((colour, _)) = objective.bar {
        fillings.get_mut(filling[0])?.set_if_neq(BackgroundColor(colour));
    }
    Ok(())
}

/// The fight that is left in the enemy's army and in the players'. It falls with their morale, before a man does.
fn armies(regiments: &Regiments, config: &RunConfig) -> Option<[f32; 2]> {
    let spirit = |allied: bool| {
        let standing = regiments.iter().filter(|regiment| regiment.stands() && regiment.allied == allied);
        let sum: Vec2 =
            standing.map(|regiment| Vec2::new(regiment.morale(), 1.0) * regiment.men() as f32).sum();
        if sum.y > 0.0 { 0.4 + 0.6 * sum.x / sum.y } else { 1.0 }
    };
    let [enemy, own] = regiments.armies(config.mode)?;
    Some([enemy * spirit(false), own * spirit(true)])
}

fn take_stock(
    bosses: Query<(&Boss, &Health)>,
    warbands: Query<&PerPlayer<Warband>>,
    (quest, rules, regiments): (Res<Quest>, Res<StoryRules>, Res<Regiments>),
    (config, crowd): (Res<RunConfig>, Res<Crowd>),
    mut objective: ResMut<Objective>,
) {
    let against = |goal: String| {
        let column = regiments.columns.next_in().filter(|_| !regiments.deploying);
        let goal = column.map_or(goal, |seconds| tr!("hud-column", time = minutes(seconds.ceil())));
        if config.is_versus() {
            goal
        } else {
            format!("{goal} · {}", tr!(format!("general-{}", regiments.general.key())))
        }
    };
    let faced = quest.siege() >= 1.0 || quest.goal().is_none() || quest.task() == Task::Warlord;
    let (progress, armies) = (Some((colours::GOLD, quest.siege())), armies(&regiments, &config));
    let (words, bar) = match (bosses.iter().next().filter(|_| faced), quest.instruction(&rules), armies) {
        (Some((boss, health)), ..) => (boss.title().to_owned(), Some((colours::DANGER, health.share()))),
        (_, Some(words), _) if quest.mission.is_some() => (against(words), progress),
        (_, Some(words), _) => (words, progress.filter(|_| quest.siege() > 0.0)),
        (.., Some([enemy, _])) => (against(tr!("goal-battle")), Some((colours::DANGER, enemy))),
        _ => (tr!("hud-in-the-field", count = grouped(crowd.count() as u64)), None),
    };
    let riders = warbands.iter().map(|warband| warband.count()).sum();
    let army = config.engagement.as_ref().map(|engagement| share_standing(engagement, &regiments, riders));
    *objective = Objective { words, bar, army: army.or(armies.map(|[_, own]| own)).unwrap_or(0.0) };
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
        display: if matches!(config.mode, keshik_run::Mode::Battle(battle) if battle.sizes().1 > 0 || config.engagement.is_some())
        {
            Display::Flex
        } else {
            Display::None
        },
        ..default()
    };
    let middle = children![
        keshik_theme::wrapped(
            390.0,
            (
                Reading::new(|world| world.resource::<Objective>().words.clone()),
                text("", 15.0, colours::FELT)
            )
        ),
        (
            ObjectiveBar,
            gauge(Vec2::new(260.0, 7.0), colours::DANGER, |world| world
                .resource::<Objective>()
                .bar
                .map_or(0.0, |(_, share)| share))
        ),
        (
            allies,
            Pickable::IGNORE,
            children![gauge(Vec2::new(260.0, 7.0), colours::SKY, |world| world.resource::<Objective>().army)]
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
        hud.spawn((Minimap, corner, roomy, Pickable::IGNORE, children![crate::map::map(MINIMAP, 11_000.0)]));
    });
}

//! The choice of ride, difficulty, seed and rider.

use bevy::{input::keyboard::KeyboardInput, prelude::*, ui::InteractionDisabled};
use keshik_career::{Records, RidePlan, Today, saved_run};
use keshik_combat::Armoury;
use keshik_enemies::{Bestiary, SetBattle};
use keshik_run::{Battle, Difficulty, Mode, Player, RankRule};
use keshik_stage::PoseCache;
use keshik_text::{grouped, tr};
use keshik_theme::{
    FirstFocus, Menu, OnBack, Reading, button, colours, column, heading, labelled, panel, row, stepper, text,
    tile, wrapped,
};

use crate::{
    Screen,
    flow::start,
    picture_grid::{Entry, pane},
    screen::go,
    unlocks,
    widgets::{difficulty_name, dimmed, mode_name, neighbour, player_name},
};

const HORDES: [u32; 10] = [1000, 2000, 5000, 10_000, 20_000, 50_000, 100_000, 250_000, 500_000, 1_000_000];
/// The men of both armies together.
const BATTLES: [u32; 7] = [1000, 2000, 5000, 10_000, 20_000, 50_000, 100_000];
const CONTROL: f32 = 250.0;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::RideSetup), open)
        .add_systems(Update, type_seed.run_if(in_state(Screen::RideSetup)));
}

fn choice(
    label: String,
    read: fn(&RidePlan, &World) -> String,
    change: fn(&mut RidePlan, i32),
) -> impl Bundle + use<> {
    let change = move |world: &mut World, by: i32| change(&mut world.resource_mut::<RidePlan>(), by);
    (
        Node { width: px(370), ..default() },
        children![labelled(&label, stepper(CONTROL, move |world| read(world.resource(), world), change))],
    )
}

/// A battle of so many men in all, shared out by its field's odds.
pub(crate) fn battle(fields: &[(String, SetBattle)], set: Option<u8>, men: u32) -> Mode {
    let odds = set.and_then(|set| fields.get(usize::from(set))).map_or(0.54, |(_, field)| field.odds);
    let enemies = (men as f32 * odds) as u32;
    let mut battle = Battle::new(enemies, men - enemies);
    battle.set = set;
    Mode::Battle(battle)
}

/// The field and the men of the battle that is planned.
fn planned(world: &World) -> (Option<u8>, u32) {
    let Mode::Battle(battle) = world.resource::<RidePlan>().mode() else { return (None, 0) };
    (battle.set, battle.sizes().0 + battle.sizes().1)
}

fn battle_choices() -> impl Bundle {
    let change = |by_field: i32, by_men: i32| {
        move |world: &mut World, by: i32| {
            let ((set, men), fields) = (planned(world), world.resource::<Bestiary>().battles());
            let sets: Vec<_> = (0..=u8::MAX).take(fields.len()).map(Some).chain([None]).collect();
            let mode =
                battle(fields, neighbour(&sets, set, by * by_field), neighbour(&BATTLES, men, by * by_men));
            world.resource_mut::<RidePlan>().once = Some(mode);
        }
    };
    let field = |world: &World| {
        let field =
            planned(world).0.and_then(|set| world.resource::<Bestiary>().battles().get(usize::from(set)));
        let key = field.map_or("random", |(key, _)| key);
        keshik_text::lookup(&format!("battle-{key}")).unwrap_or_else(|| key.to_owned())
    };
    let node = || Node { width: px(370), ..default() };
    (
        column(7.0),
        children![
            (node(), children![labelled(&tr!("choose-field"), stepper(CONTROL, field, change(1, 0)))]),
            (
                node(),
                children![labelled(
                    &tr!("choose-men"),
                    stepper(CONTROL, |world| grouped(planned(world).1), change(0, 1))
                )]
            ),
        ],
    )
}

fn is_versus(plan: &RidePlan) -> bool {
    plan.versus.is_some() && matches!(plan.mode(), Mode::Battle(_))
}

fn about(world: &World) -> String {
    let plan = world.resource::<RidePlan>();
    let (mode, best) = (
        plan.mode(),
        world.resource::<Records>().best(
            plan.mode(),
            plan.difficulty(),
            world.contains_resource::<keshik_replay::Modded>(),
        ),
    );
    let lines = [
        Some(tr!(format!("mode-{}.about", if is_versus(plan) { "versus" } else { mode.rules().key }))),
        (!is_versus(plan)).then(|| tr!("best", score = grouped(best))),
        mode.rules().counts.then(|| match plan.ranks(world).0.checked_sub(1) {
            Some(rule) => tr!(format!("rank-{}", RankRule::ALL[usize::from(rule)].key())),
            None => tr!("choose-next-rank"),
        }),
        (!plan.partners.is_empty()).then(|| tr!("choose-seats")),
        (saved_run(world, Some(mode)).is_some() && !world.contains_resource::<keshik_career::Company>())
            .then(|| tr!("choose-ends-saved")),
    ];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

/// Who has the rider of this key. The first rider stands in for any that is not open to them.
fn chosen_by(world: &World, key: &str) -> String {
    let (plan, riders) = (world.resource::<RidePlan>(), world.resource::<Armoury>().riders());
    let known = |chosen: &String| plan.mode != Mode::Daily && riders.iter().any(|(key, _)| key == chosen);
    let chosen = [&plan.rider]
        .into_iter()
        .chain(&plan.partners)
        .map(|chosen| if known(chosen) { chosen } else { &riders[0].0 });
    let players = chosen.zip(Player::ALL).filter(|(chosen, _)| *chosen == key);
    let name =
        |(_, player)| if plan.partners.is_empty() { tr!("choose-chosen") } else { player_name(player) };
    players.map(name).collect::<Vec<_>>().join(", ")
}

fn open(world: &World, mut commands: Commands) {
    let (plan, armoury, cache) =
        (world.resource::<RidePlan>(), world.resource::<Armoury>(), world.resource::<PoseCache>());
    let (locked, mut chosen_entry) = (keshik_career::locked(world), Entry::default());
    let horde = plan.mode().horde().is_some();
    let [choices, riders] =
        [column(4.0), Node { align_items: AlignItems::Stretch, flex_wrap: FlexWrap::Wrap, ..row(5.0) }]
            .map(|node| commands.spawn(node).id());
    if horde {
        commands.entity(choices).with_child(choice(
            tr!("choose-enemies"),
            |plan, _| grouped(plan.mode().horde().unwrap_or(0)),
            |plan, by| {
                plan.once = Some(Mode::Horde(neighbour(&HORDES, plan.mode().horde().unwrap_or(0), by)))
            },
        ));
    } else if plan.once.is_some() {
        commands.entity(choices).with_child(battle_choices());
    } else {
        let mode = choice(
            tr!("choose-mode"),
            |plan, _| mode_name(plan.mode),
            |plan, by| plan.mode = neighbour(&[Mode::Story, Mode::Endless, Mode::Daily], plan.mode, by),
        );
        let difficulty = choice(
            tr!("choose-difficulty"),
            |plan, _| difficulty_name(plan.difficulty()),
            |plan, by| {
                if plan.mode != Mode::Daily {
                    plan.difficulty = neighbour(
                        &[Difficulty::Easy, Difficulty::Normal, Difficulty::Hard],
                        plan.difficulty,
                        by,
                    )
                }
            },
        );
        let rank = |world: &World| match world.resource::<RidePlan>().ranks(world).0 {
            0 => tr!("choose-no-rank"),
            rank => rank.to_string(),
        };
        let climb = |world: &mut World, by: i32| {
            let (rank, open) = world.resource::<RidePlan>().ranks(world);
            world.resource_mut::<RidePlan>().rank =
                (i32::from(rank) + by).rem_euclid(i32::from(open) + 1) as u8;
        };
        let rank = (
            Node { width: px(370), ..default() },
            children![labelled(&tr!("choose-rank"), stepper(CONTROL, rank, climb))],
        );
        commands.entity(choices).with_child(mode).with_child(difficulty).with_child(rank);
    }
    if is_versus(plan) {
        commands.entity(choices).with_child(choice(
            tr!("choose-side"),
            |plan, _| {
                tr!(if plan.versus == Some(true) { "choose-side.general" } else { "choose-side.riders" })
            },
            |plan, _| plan.versus = plan.versus.map(|commands| !commands),
        ));
    } else if !world.contains_resource::<keshik_career::Company>() {
        commands.entity(choices).with_child(choice(
            tr!("choose-players"),
            |plan, _| (plan.partners.len() + 1).to_string(),
            |plan, by| plan.partners.resize(neighbour(&[0, 1, 2, 3], plan.partners.len(), by), String::new()),
        ));
    }
    commands.entity(choices).with_child(choice(
        tr!("choose-seed"),
        |plan, world| match plan.seed {
            _ if plan.mode() == Mode::Daily => world.resource::<Today>().0().to_string(),
            Some(seed) => seed.to_string(),
            None => tr!("choose-any-seed"),
        },
        |plan, by| {
            plan.seed = plan.seed.map_or((by > 0).then_some(1), |seed| seed.checked_add_signed(by.into()))
        },
    ));

    for (key, rider) in armoury.riders().iter().filter(|_| !horde) {
        let (thing, chosen, own) = (format!("rider/{key}"), key.clone(), key.clone());
        let (locked, rank) = (locked.contains(&thing), world.resource::<Records>().rank(key));
        let entry = Entry {
            name: rider.name.clone(),
            rank: match rank {
                _ if locked => unlocks::condition(world, &thing),
                0 => String::new(),
                rank => tr!("choose-best-rank", rank = rank),
            },
            about: format!(
                "{}\n{}\n{}",
                rider.about,
                armoury.rule_of(rider),
                rider.boosts.describe(1.0).join(" · ")
            ),
            ..default()
        };
        if key == armoury.rider_key(&plan.rider) {
            chosen_entry = entry.clone();
        }
        let (node, image) = cache.icon(armoury.portrait_of(rider), 84.0);
        let shade = if locked { Color::srgba(0.1, 0.08, 0.08, 0.4) } else { Color::WHITE };
        let mut card = commands.spawn((
            (
                tile(Vec2::new(108.0, 0.0), move |world| {
                    world.resource_mut::<RidePlan>().choose_rider(&chosen)
                }),
                entry,
                ChildOf(riders),
            ),
            children![
                (node, image.with_color(shade), Pickable::IGNORE),
                (
                    cache.icon(if locked { "icons/padlock" } else { armoury.icon_of(rider) }, 28.0),
                    Pickable::IGNORE
                ),
                (Reading::new(move |world| chosen_by(world, &own)), heading("", 13.0, colours::SKY)),
            ],
        ));
        card.insert_if(InteractionDisabled, || locked).entry::<Node>().and_modify(|mut node| {
            (node.padding, node.justify_content) = (UiRect::vertical(px(3)), JustifyContent::Start)
        });
    }
    let rider = commands.spawn_empty().id();
    commands
        .entity(rider)
        .insert_if(pane(Vec2::new(1120.0, 122.0), chosen_entry), || !horde)
        .insert_if(Node::default(), || horde);
    let about = commands.spawn(wrapped(560.0, (Reading::new(about), text("", 17.0, colours::FADED)))).id();
    let title =
        if is_versus(plan) { tr!("mode-versus") } else { plan.once.map_or(tr!("choose-ride"), mode_name) };
    let title = commands.spawn(heading(title, 40.0, colours::LACQUER)).id();
    let about = commands.spawn(column(4.0)).add_children(&[title, about]).id();
    let top = commands.spawn(row(40.0)).add_children(&[about, choices]).id();
    let foot = commands
        .spawn((
            row(14.0),
            children![
                (button(tr!("choose-start"), start), FirstFocus),
                button(tr!("back"), go(Screen::Title))
            ],
        ))
        .id();
    let panel = commands.spawn(panel()).add_children(&[top, riders, rider, foot]).id();
    commands
        .spawn((DespawnOnExit(Screen::RideSetup), Menu::default(), OnBack::new(go(Screen::Title)), dimmed()))
        .add_child(panel);
}

/// A digit opens a field for the rest of the seed.
fn type_seed(
    mut presses: MessageReader<KeyboardInput>,
    fields: Query<(), With<bevy::text::EditableText>>,
    mut commands: Commands,
) {
    let typed =
        presses.read().filter(|press| press.state.is_pressed()).filter_map(|press| press.text.as_deref());
    let digits: String = typed.flat_map(str::chars).filter(char::is_ascii_digit).collect();
    if fields.is_empty() && !digits.is_empty() {
        commands.queue(move |world: &mut World| {
            let dialog =
                keshik_theme::ask_for_text(world, &tr!("choose-seed"), (&digits, false), |world, seed| {
                    match seed.parse() {
                        Err(_) if !seed.is_empty() => {
                            _ = world.write_message(keshik_save::Notice(tr!("choose-not-a-seed")))
                        }
                        seed => world.resource_mut::<RidePlan>().seed = seed.ok(),
                    }
                });
            world.entity_mut(dialog).insert(DespawnOnExit(Screen::RideSetup));
        });
    }
}

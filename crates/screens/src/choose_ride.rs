//! The choice of ride, difficulty, seed and rider.

use bevy::{input::keyboard::KeyboardInput, prelude::*, ui::InteractionDisabled};
use keshik_combat::Armoury;
use keshik_core::{Difficulty, Mode};
use keshik_stage::PoseCache;
use keshik_theme::{
    FirstFocus, Menu, OnBack, Reading, button, colours, column, heading, labelled, panel, row, stepper, text,
    tile, wrapped,
};

use crate::{
    Achievements, Screen, dimmed,
    flow::go,
    grouped, neighbour,
    records::{Records, mode_name},
    rides::{SavedRide, Plan, Today, start},
};

const HORDES: [u32; 7] = [1000, 2000, 5000, 10_000, 20_000, 50_000, 100_000];
const CONTROL: f32 = 250.0;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Muster), open)
        .add_systems(Update, type_seed.run_if(in_state(Screen::Muster)));
}

fn choice(label: &str, read: fn(&Plan, &World) -> String, change: fn(&mut Plan, i32)) -> impl Bundle + use<> {
    let change = move |world: &mut World, by: i32| change(&mut world.resource_mut::<Plan>(), by);
    (
        Node { width: px(370), ..default() },
        children![labelled(label, stepper(CONTROL, move |world| read(world.resource(), world), change))],
    )
}

fn about(world: &World) -> String {
    let plan = world.resource::<Plan>();
    let about = match plan.mode() {
        Mode::Story => "Free six camps and beat the warlord, in about twelve minutes.",
        Mode::Daily => "Today's story is the same for everyone: the first rider, normal difficulty, and no help from the town.",
        Mode::Horde(_) => return "You cannot fall, and you have every weapon and 300 riders. Zoom out to see the whole host.".into(),
        _ => "The camps go on for ever, and the horde grows until you fall.",
    };
    let aside = world
        .resource::<SavedRide>()
        .ride
        .as_ref()
        .map_or("", |_| "\nThis ends the ride that you put aside. What it earned is kept.");
    format!(
        "{about}\nBest: {}{aside}",
        grouped(world.resource::<Records>().best(plan.mode, plan.difficulty()))
    )
}

fn open(
    plan: Res<Plan>,
    armoury: Res<Armoury>,
    records: Res<Records>,
    achievements: Res<Achievements>,
    cache: Res<PoseCache>,
    mut commands: Commands,
) {
    let horde = plan.horde.is_some();
    let [choices, riders] =
        [column(7.0), Node { align_items: AlignItems::Stretch, flex_wrap: FlexWrap::Wrap, ..row(10.0) }]
            .map(|node| commands.spawn(node).id());
    if horde {
        commands.entity(choices).with_child(choice(
            "Enemies",
            |plan, _| grouped(plan.horde.unwrap_or(0)),
            |plan, by| plan.horde = Some(neighbour(&HORDES, plan.horde.unwrap_or(0), by)),
        ));
    } else {
        let mode = choice(
            "Ride",
            |plan, _| mode_name(plan.mode).into(),
            |plan, by| plan.mode = neighbour(&[Mode::Story, Mode::Endless, Mode::Daily], plan.mode, by),
        );
        let difficulty = choice(
            "Difficulty",
            |plan, _| format!("{:?}", plan.difficulty()),
            |plan, by| {
                plan.difficulty =
                    neighbour(&[Difficulty::Easy, Difficulty::Normal, Difficulty::Hard], plan.difficulty, by)
            },
        );
        commands.entity(choices).with_child(mode).with_child(difficulty);
    }
    commands.entity(choices).with_child(choice(
        "Seed",
        |plan, world| match plan.seed {
            _ if plan.mode() == Mode::Daily => world.resource::<Today>().0().to_string(),
            Some(seed) => seed.to_string(),
            None => "Any, or type it".into(),
        },
        |plan, by| {
            plan.seed = plan.seed.map_or((by > 0).then_some(1), |seed| seed.checked_add_signed(by.into()))
        },
    ));

    for (index, (key, rider)) in armoury.riders().iter().enumerate().filter(|_| !horde) {
        let (lock, chosen, own) = (records.lock(key, &achievements), key.clone(), key.clone());
        let mark = move |world: &World| {
            let (plan, riders) = (world.resource::<Plan>(), world.resource::<Armoury>().riders());
            let first = plan.mode == Mode::Daily || riders.iter().all(|(key, _)| *key != plan.rider);
            if if first { index == 0 } else { plan.rider == own } {
                "In the saddle".into()
            } else {
                String::new()
            }
        };
        let numbers = lock
            .map_or_else(|| rider.boosts.describe(1.0).join("\n"), |lock| format!("Locked. {}", lock.about));
        let mut card = commands.spawn((
            tile(Vec2::new(206.0, 270.0), move |world| {
                world.resource_mut::<Plan>().rider.clone_from(&chosen)
            }),
            ChildOf(riders),
            children![
                (
                    cache.icon(if lock.is_some() { "icons/padlock" } else { armoury.icon_of(rider) }, 50.0),
                    Pickable::IGNORE
                ),
                heading(rider.name.clone(), 22.0, colours::INK),
                text(rider.about.clone(), 13.5, colours::FADED),
                text(numbers, 13.0, if lock.is_some() { colours::LACQUER } else { colours::INK }),
                (Reading::new(mark), heading("", 18.0, colours::SKY)),
            ],
        ));
        card.insert_if(InteractionDisabled, || lock.is_some());
    }

    let about = commands.spawn(wrapped(430.0, (Reading::new(about), text("", 17.0, colours::FADED)))).id();
    let title =
        commands.spawn(heading(if horde { "Horde" } else { "Choose a ride" }, 40.0, colours::LACQUER)).id();
    let top = commands.spawn(row(40.0)).add_children(&[choices, about]).id();
    let foot = commands
        .spawn((
            row(14.0),
            children![(button("Ride out", start), FirstFocus), button("Back", go(Screen::Title))],
        ))
        .id();
    let panel = commands.spawn(panel()).add_children(&[title, top, riders, foot]).id();
    commands
        .spawn((DespawnOnExit(Screen::Muster), Menu::default(), OnBack::new(go(Screen::Title)), dimmed()))
        .add_child(panel);
}

fn type_seed(mut presses: MessageReader<KeyboardInput>, mut plan: ResMut<Plan>) {
    for press in presses.read().filter(|press| press.state.is_pressed()) {
        if press.key_code == KeyCode::Backspace {
            plan.seed = plan.seed.filter(|seed| *seed >= 10).map(|seed| seed / 10);
        } else if let Some(digit) = press.text.as_ref().and_then(|text| text.parse::<u64>().ok()) {
            plan.seed =
                plan.seed.unwrap_or(0).checked_mul(10).and_then(|seed| seed.checked_add(digit)).or(plan.seed);
        }
    }
}

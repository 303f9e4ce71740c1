//! The screen of achievements, best scores and recent rides.

use bevy::prelude::*;
use keshik_career::{Achievement, Achievements, Feat, Records, RideRecord};
use keshik_replay::Replay;
use keshik_run::Outcome;
use keshik_save::{Notice, SaveDir};
use keshik_stage::PoseCache;
use keshik_text::{grouped, tr};
use keshik_theme::{
    FirstFocus, Menu, OnBack, button, colours, column, each, heading, panel, row, text, tile,
};

use crate::{
    Screen,
    picture_grid::{Entry, hint, pane, picture_grid},
    screen::go,
    unlocks,
    viewer::watch_own,
    widgets::{difficulty_name, dimmed, minutes, mode_name},
};

const BADGES: f32 = 680.0;
const RIDES: f32 = 430.0;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Records), open);
}

/// A ride, which a press plays back.
fn entry(ride: &RideRecord, world: &World) -> impl Bundle + use<> {
    let file = ride.replay.clone();
    let play = move |world: &mut World| {
        let bytes = world.resource::<SaveDir>().get(&file);
        match bytes
            .and_then(|bytes| Replay::from_bytes(&bytes).map_err(|cause| Notice(format!("{file}: {cause}."))))
        {
            Ok(replay) => watch_own(world, replay, &file),
            Err(notice) => _ = world.write_message(notice),
        }
    };
    let key = if ride.outcome == Outcome::Won { "records-won-ride" } else { "records-ride" };
    let words = tr!(
        key,
        mode = mode_name(ride.mode),
        difficulty =
            if ride.rank > 0 { tr!("rank", rank = ride.rank) } else { difficulty_name(ride.difficulty) },
        time = minutes(ride.seconds),
        score = grouped(ride.score)
    );
    let words = if ride.modded { format!("{words} · {}", tr!("records-modded")) } else { words };
    let rider = (!ride.rider.is_empty()).then(|| format!("rider/{}", ride.rider));
    let things = rider.into_iter().chain(ride.weapons.iter().map(|key| format!("weapon/{key}")));
    let icons: Vec<_> = things
        .map(|thing| {
            (world.resource::<PoseCache>().icon(&unlocks::entry(world, &thing).icon, 22.0), Pickable::IGNORE)
        })
        .collect();
    let line = (
        row(8.0),
        Pickable::IGNORE,
        children![(row(1.0), Pickable::IGNORE, each(icons)), text(words, 13.0, colours::INK)],
    );
    (tile(Vec2::new(RIDES, 28.0), play), children![line])
}

fn badge(achievement: &Achievement, world: &World) -> Entry {
    let (records, prize) = (world.resource::<Records>(), unlocks::prize(world, achievement));
    let earned = records.earned.contains(&achievement.key);
    let earlier = world
        .resource::<Achievements>()
        .0
        .iter()
        .find(|other| achievement.after.as_ref().is_some_and(|key| *key.get_ref() == other.key));
    let rank = match earlier.filter(|_| !records.is_open(achievement)) {
        _ if earned => tr!("records-earned"),
        Some(earlier) => tr!("records-after", achievement = &*earlier.name),
        None => tr!(
            "results-progress",
            count = grouped(records.progress(achievement).min(achievement.goal.get())),
            goal = grouped(achievement.goal.get())
        ),
    };
    let brings = if earned && achievement.prize().is_none() {
        prize.about
    } else {
        tr!("records-brings", prize = prize.name)
    };
    Entry {
        icon: prize.icon,
        name: achievement.name.clone(),
        rank,
        about: format!("{}\n{brings}", achievement.about),
        locked: !earned,
        ..default()
    }
}

fn open(world: &World, mut commands: Commands) {
    let (records, achievements) = (world.resource::<Records>(), world.resource::<Achievements>());
    let badges = picture_grid(
        achievements.0.iter().map(|achievement| badge(achievement, world)).collect(),
        (44.0, BADGES),
        world.resource(),
    );
    let badges = (column(8.0), children![pane(Vec2::new(BADGES, 108.0), hint()), badges]);
    let mut bests: Vec<_> = records.bests.iter().collect();
    bests.sort_by_key(|best| std::cmp::Reverse((best.mode.rules().counts, best.score)));
    let list = |title: String, rides: Vec<&RideRecord>| {
        (
            column(2.0),
            children![
                heading(title, 19.0, colours::LACQUER),
                (column(2.0), each(rides.into_iter().map(|ride| entry(ride, world)).collect::<Vec<_>>()))
            ],
        )
    };
    let rides = children![
        list(tr!("records-best"), bests.into_iter().take(3).collect()),
        list(tr!("records-latest"), records.recent.iter().collect()),
        text(
            if records.recent.is_empty() { tr!("records-none") } else { tr!("records-watch") },
            13.0,
            colours::FADED
        ),
    ];
    let [ridden, wins, kills] =
        [Feat::Rides, Feat::Wins, Feat::Kills].map(|feat| grouped(records.total(feat)));
    let totals = tr!(
        "records-totals",
        rides = ridden,
        wins = wins,
        kills = kills,
        earned = records.earned.len(),
        all = achievements.0.len()
    );
    commands.spawn((
        (DespawnOnExit(Screen::Records), Menu::default(), OnBack::new(go(Screen::Title)), dimmed()),
        children![(
            panel(),
            children![
                (
                    row(24.0),
                    children![
                        heading(tr!("records"), 40.0, colours::LACQUER),
                        text(totals, 17.0, colours::FADED)
                    ]
                ),
                (
                    Node { align_items: AlignItems::Start, ..row(20.0) },
                    children![badges, (Node { width: px(RIDES), ..column(6.0) }, rides)]
                ),
                (button(tr!("back"), go(Screen::Title)), FirstFocus),
            ],
        )],
    ));
}

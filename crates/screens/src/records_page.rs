//! The screen of achievements, best scores and recent rides.

use bevy::prelude::*;
use keshik_core::Outcome;
use keshik_replay::Replay;
use keshik_save::{Notice, SaveDir};
use keshik_stage::PoseCache;
use keshik_text::{grouped, tr};
use keshik_theme::{
    FirstFocus, Menu, OnBack, button, colours, column, each, gauge, heading, panel, row, text, tile,
};

use crate::{
    Achievements, Screen,
    achievements::Feat,
    records::{Records, Ridden},
    screen::go,
    watch,
    widgets::{difficulty_name, dimmed, minutes, mode_name},
};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Records), open);
}

/// A ride, which a press plays back.
fn entry(ride: &Ridden) -> impl Bundle + use<> {
    let file = ride.replay.clone();
    let play = move |world: &mut World| {
        let bytes = world.resource::<SaveDir>().get(&file);
        match bytes
            .and_then(|bytes| Replay::from_bytes(&bytes).map_err(|cause| Notice(format!("{file}: {cause}."))))
        {
            Ok(replay) => watch(world, replay),
            Err(notice) => _ = world.write_message(notice),
        }
    };
    let key = if ride.outcome == Outcome::Won { "records-won-ride" } else { "records-ride" };
    let words = tr!(
        key,
        mode = mode_name(ride.mode),
        difficulty = difficulty_name(ride.difficulty),
        time = minutes(ride.seconds),
        score = grouped(ride.score)
    );
    (tile(Vec2::new(340.0, 28.0), play), children![text(words, 13.0, colours::INK)])
}

fn open(
    records: Res<Records>,
    achievements: Res<Achievements>,
    cache: Res<PoseCache>,
    mut commands: Commands,
) {
    let badges = achievements.0.iter().map(|(key, achievement)| {
        let (earned, share) = (
            records.earned.contains(key),
            records.progress(achievement) as f32 / achievement.goal.get() as f32,
        );
        let (node, image) = cache.icon(if earned { "icons/trophy" } else { "icons/padlock" }, 32.0);
        let words = children![
            heading(achievement.name.clone(), 17.0, if earned { colours::LACQUER } else { colours::FADED }),
            text(achievement.about.clone(), 12.0, colours::FADED),
        ];
        (
            Node { width: px(370), min_height: px(43), ..row(8.0) },
            children![
                (node, image.with_color(Color::WHITE.with_alpha(if earned { 1.0 } else { 0.3 }))),
                (Node { align_items: AlignItems::Start, flex_grow: 1.0, ..column(0.0) }, words),
                gauge(Vec2::new(44.0, 8.0), colours::GOLD, move |_| if earned { 1.0 } else { share }),
            ],
        )
    });
    let badges =
        (Node { width: px(760), flex_wrap: FlexWrap::Wrap, ..row(16.0) }, each(badges.collect::<Vec<_>>()));
    let mut bests: Vec<_> = records.bests.iter().collect();
    bests.sort_by_key(|best| std::cmp::Reverse(best.score));
    let list = |title: String, rides: Vec<&Ridden>| {
        (
            column(2.0),
            children![
                heading(title, 19.0, colours::LACQUER),
                (column(2.0), each(rides.into_iter().map(entry).collect::<Vec<_>>()))
            ],
        )
    };
    let rides = children![
        list(tr!("records-best"), bests.into_iter().take(4).collect()),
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
                    children![badges, (Node { width: px(340), ..column(6.0) }, rides)]
                ),
                (button(tr!("back"), go(Screen::Title)), FirstFocus),
            ],
        )],
    ));
}

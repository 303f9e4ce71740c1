//! The end of a run.

use bevy::prelude::*;
use keshik_combat::{Armoury, Build, Tally};
use keshik_core::{Mode, Outcome, RunConfig, Striker, TICKS_PER_SECOND};
use keshik_scroller::{Line, Script, Scroller};
use keshik_stage::PoseCache;
use keshik_story::StoryRules;
use keshik_theme::{
    Menu, OnBack, chip, colours, column, each, gauge, heading, labelled, panel, row, screen, text, wrapped,
};

use crate::{
    Screen,
    flow::go,
    grouped, minutes,
    rides::{Concluded, start_again},
    watch,
};

/// Seconds to watch the fall, or the rout, before the results come up.
const LINGER: f32 = 2.2;
const NIGHT: Color = Color::srgba(0.04, 0.035, 0.12, 0.97);

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, linger.run_if(in_state(Screen::Ride)))
        .add_systems(OnEnter(Screen::Results), open);
}

fn linger(
    outcome: Res<Outcome>,
    time: Res<Time>,
    mut seconds: Local<f32>,
    mut next: ResMut<NextState<Screen>>,
) {
    *seconds = if *outcome == Outcome::Running { 0.0 } else { *seconds + time.delta_secs() };
    if *seconds > LINGER {
        next.set(Screen::Results);
    }
}

fn damage_table(tally: &Tally, build: &Build, armoury: &Armoury, cache: &PoseCache) -> impl Bundle + use<> {
    let weapons = (0..)
        .zip(build.weapons(armoury))
        .map(|(slot, weapon)| (Striker::Weapon(slot), weapon.name, weapon.icon));
    let others =
        [(Striker::Warband, "Warband", "icons/banner"), (Striker::Hooves, "Hooves", "icons/horseshoe")];
    let mut dealt: Vec<_> = weapons
        .chain(others)
        .map(|(by, name, icon)| (tally.damage.get(&by).copied().unwrap_or(0.0), name, icon))
        .collect();
    dealt.sort_by(|a, b| b.0.total_cmp(&a.0));
    let most = dealt[0].0.max(1.0);
    let line = |(damage, name, icon): (f64, &str, &str)| {
        let name = wrapped(170.0, text(name.to_owned(), 16.0, colours::INK));
        let bar = gauge(Vec2::new(130.0, 12.0), colours::GOLD, move |_| (damage / most) as f32);
        (
            row(8.0),
            children![cache.icon(icon, 27.0), name, bar, text(grouped(damage as u64), 16.0, colours::INK)],
        )
    };
    (
        Node { align_items: AlignItems::Start, width: px(450), ..column(3.0) },
        each(dealt.into_iter().map(line).collect::<Vec<_>>()),
    )
}

fn open(
    (tally, build, armoury, story_rules): (Res<Tally>, Res<Build>, Res<Armoury>, Res<StoryRules>),
    (config, outcome, concluded, cache): (Res<RunConfig>, Res<Outcome>, Res<Concluded>, Res<PoseCache>),
    mut commands: Commands,
) {
    let (words, palette) = match *outcome {
        Outcome::Won => ("Victory", "gold"),
        Outcome::Died => ("You have fallen", "fire"),
        Outcome::Running => ("Homeward", "sky"),
    };
    commands.spawn((
        DespawnOnExit(Screen::Results),
        Scroller::new(Script::sign(Line::new(words, palette))).between(0.01, 0.2),
    ));
    // It darkens the world, but not the scroller.
    commands.spawn((
        DespawnOnExit(Screen::Results),
        Sprite::from_color(NIGHT, Vec2::splat(1e6)),
        Transform::from_xyz(0.0, 0.0, 60.0),
    ));

    let best = if tally.score() > concluded.best_before {
        "A new best!".into()
    } else {
        format!("Best {}", grouped(concluded.best_before))
    };
    let seconds = concluded.replay.ticks() as f32 / TICKS_PER_SECOND;
    let story = format!("{} felled in {} · seed {}", grouped(tally.kills), minutes(seconds), config.seed);
    let lines = tally
        .breakdown()
        .iter()
        .map(|(reason, points)| (reason.as_str(), *points))
        .chain([("Silver for the town", tally.silver().into())]);
    let lines: Vec<_> =
        lines.map(|(reason, number)| labelled(reason, text(grouped(number), 18.0, colours::INK))).collect();
    let unlocked = |achievement: &crate::achievements::Achievement| {
        let rider = armoury.riders().iter().find(|(key, _)| achievement.unlocks(key));
        rider.map_or(achievement.name.clone(), |(_, rider)| {
            format!("{} ({} joins you)", achievement.name, rider.name)
        })
    };
    let earned: Vec<_> = concluded.earned.iter().map(unlocked).collect();
    let earned = if earned.is_empty() { String::new() } else { format!("Achieved: {}", earned.join(" · ")) };
    let ending = if *outcome == Outcome::Won && config.mode != Mode::Endless {
        story_rules.ending.clone()
    } else {
        String::new()
    };
    let notes = [(ending, colours::INK), (earned, colours::LACQUER)]
        .into_iter()
        .filter(|(words, _)| !words.is_empty());
    let notes: Vec<_> = notes.map(|(words, colour)| wrapped(860.0, text(words, 16.0, colour))).collect();
    let replay = |world: &mut World| watch(world, world.resource::<Concluded>().replay.clone());
    commands.spawn((
        DespawnOnExit(Screen::Results),
        (Menu::sudden(), OnBack::new(go(Screen::Title))),
        Node { padding: UiRect::top(px(135)), ..screen() },
        children![(
            panel(),
            children![
                (
                    row(26.0),
                    children![
                        heading(grouped(tally.score()), 56.0, colours::INK),
                        (
                            column(0.0),
                            children![
                                heading(best, 24.0, colours::LACQUER),
                                text(story, 16.0, colours::FADED)
                            ]
                        )
                    ]
                ),
                (
                    row(50.0),
                    children![
                        (Node { width: px(310), ..column(2.0) }, each(lines)),
                        damage_table(&tally, &build, &armoury, &cache)
                    ]
                ),
                (column(4.0), each(notes)),
                (
                    row(10.0),
                    children![
                        chip("Ride again", start_again),
                        chip("To Karakorum", go(Screen::Town)),
                        chip("Watch the replay", replay),
                        chip("To the title", go(Screen::Title))
                    ]
                ),
            ],
        )],
    ));
}

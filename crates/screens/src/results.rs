//! The end of a run.

use bevy::prelude::*;
use keshik_combat::Tally;
use keshik_core::{Clock, Outcome, Setup};
use keshik_scroller::{Line, Script, Scroller};
use keshik_theme::{Menu, OnBack, button, colours, heading, panel, screen, text};

use crate::{
    Screen,
    flow::{go, start_ride},
    grouped, minutes,
    records::Records,
};

/// Seconds to watch the fall before the results come up.
const LINGER: f32 = 1.6;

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

fn open(
    tally: Res<Tally>,
    clock: Res<Clock>,
    setup: Res<Setup>,
    mut records: ResMut<Records>,
    mut commands: Commands,
) {
    let best = if tally.score > records.best_score {
        "A new best!".into()
    } else {
        format!("Best {}", grouped(records.best_score))
    };
    records.best_score = records.best_score.max(tally.score);
    let story = format!(
        "{} felled in {} · seed {}",
        grouped(tally.kills.into()),
        minutes(clock.seconds() - LINGER),
        setup.seed
    );
    let sign = Scroller::new(Script::sign(Line::new("You have fallen", "fire"))).between(0.03, 0.27);
    commands.spawn((DespawnOnExit(Screen::Results), sign));
    commands.spawn((DespawnOnExit(Screen::Results), crate::dimmer()));
    commands.spawn((
        DespawnOnExit(Screen::Results),
        (Menu::sudden(), OnBack::new(go(Screen::Title))),
        Node { padding: UiRect::top(px(150)), ..screen() },
        children![(
            panel(),
            children![
                heading(grouped(tally.score), 72.0, colours::INK),
                heading(best, 24.0, colours::LACQUER),
                text(story, 18.0, colours::FADED),
                button("Ride again", start_ride),
                button("To the title", go(Screen::Title)),
            ],
        )],
    ));
}

//! Chooses the tune, sounds the menus, and puts up the banners.

use bevy::{input_focus::InputFocus, prelude::*, ui_widgets::Activate};
use keshik_core::{Crowd, Outcome, Party};
use keshik_enemies::{Announcement, Boss};
use keshik_scroller::{Banner, Line};
use keshik_sound::{Cue, Music};

use crate::Screen;

/// This many enemies within this distance is the most danger that the drums can tell.
const THRONG: (f32, f32) = (130.0, 600.0);

pub(crate) fn plugin(app: &mut App) {
    let cue = |name: &'static str| move |mut cues: MessageWriter<Cue>| _ = cues.write(Cue::new(name));
    app.add_systems(Update, (conduct, proclaim, tick))
        .add_systems(OnEnter(Screen::Camp), cue("fanfare"))
        .add_systems(OnEnter(Screen::LevelUp), cue("right"))
        .add_observer(|_: On<Activate>, mut cues: MessageWriter<Cue>| _ = cues.write(Cue::new("press")));
}

fn conduct(
    party: Res<Party>,
    bosses: Query<(), With<Boss>>,
    (screen, crowd, outcome, time): (Res<State<Screen>>, Res<Crowd>, Res<Outcome>, Res<Time<Real>>),
    mut music: ResMut<Music>,
    mut cues: MessageWriter<Cue>,
) {
    let mut near = 0.0;
    crowd.visit(party.centre().place, THRONG.1, |_, _, _| near += f32::from(!party.is_empty()));
    music.danger = music.danger.lerp((near / THRONG.0).min(1.0), (time.delta_secs() * 0.5).min(1.0));
    music.tune = match **screen {
        Screen::Cards | Screen::Town | Screen::Camp | Screen::Shop => "calm",
        Screen::Credits => "chip",
        Screen::Results if *outcome == Outcome::Won => "chip",
        Screen::Results => "dusk",
        _ if party.is_empty() => "dusk",
        _ if *outcome != Outcome::Running => "",
        _ if bosses.is_empty() => "ride",
        _ => "boss",
    };
    if outcome.is_changed() && *outcome != Outcome::Running {
        cues.write(Cue::new(if *outcome == Outcome::Won { "fanfare" } else { "knell" }));
    }
}

fn proclaim(
    mut announcements: MessageReader<Announcement>,
    mut banners: MessageWriter<Banner>,
    mut cues: MessageWriter<Cue>,
) {
    for announcement in announcements.read() {
        banners
            .write(Banner(Line::new(&announcement.words, if announcement.boss { "fire" } else { "gold" })));
        cues.write(Cue::new("horn").scaled(1.0, if announcement.boss { 0.75 } else { 1.0 }));
    }
}

fn tick(
    focus: Res<InputFocus>,
    mut last: Local<Option<Entity>>,
    buttons: Query<(), With<Node>>,
    mut cues: MessageWriter<Cue>,
) {
    let before = std::mem::replace(&mut *last, focus.get());
    if before != *last && before.is_some_and(|before| buttons.contains(before)) {
        cues.write(Cue::new("tick"));
    }
}

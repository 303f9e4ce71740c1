//! Chooses the tune, sounds the menus, and puts up the banners.

use bevy::{input_focus::InputFocus, prelude::*, ui_widgets::Activate};
use keshik_enemies::{Announcement, Boss, Regiments};
use keshik_run::{Crowd, Outcome, Party, PerPlayer};
use keshik_scroller::{Banner, Line};
use keshik_sound::{Cue, Moment, Music, Songbook};
use keshik_story::{Quest, Task};
use keshik_terrain::Terrain;
use keshik_warband::Warband;

use crate::Screen;

/// The tune of each land, in the order of `landscapes.toml`.
const LANDS: [&str; 5] = ["ride", "desert", "snow", "delta", "gorge"];
/// This many enemies within this distance is the most danger that the drums can tell.
const THRONG: (f32, f32) = (130.0, 600.0);

pub(crate) fn plugin(app: &mut App) {
    let cue = |name: &'static str| move |mut cues: MessageWriter<Cue>| _ = cues.write(Cue::new(name));
    app.add_systems(Update, (conduct, answer, proclaim, tick))
        .add_systems(OnEnter(Screen::Camp), cue("fanfare"))
        .add_systems(OnEnter(Screen::LevelUp), cue("right"))
        .add_observer(|_: On<Activate>, mut cues: MessageWriter<Cue>| _ = cues.write(Cue::new("press")));
}

fn conduct(
    party: Res<Party>,
    bosses: Query<(), With<Boss>>,
    (screen, crowd, outcome, time): (Res<State<Screen>>, Res<Crowd>, Res<Outcome>, Res<Time<Real>>),
    (terrain, quest, songbook): (Res<Terrain>, Res<Quest>, Res<Songbook>),
    mut land: Local<usize>,
    mut music: ResMut<Music>,
    mut cues: MessageWriter<Cue>,
) {
    // A tune changes only well within a land, so that riding along a border does not restart it.
    let blend = terrain.geography().blend(party.watched().place);
    if blend.mix(|other| f32::from(other == blend.main())) > 0.85 {
        *land = blend.main();
    }
    let or = |tune: &'static str, plain: &'static str| {
        if songbook.tunes().any(|(name, _)| name == tune) { tune } else { plain }
    };
    let mut near = 0.0;
    crowd.visit(party.watched().place, THRONG.1, |_, _, _| near += f32::from(!party.is_empty()));
    music.danger = music.danger.lerp((near / THRONG.0).min(1.0), (time.delta_secs() * 0.5).min(1.0));
    music.tune = match **screen {
        Screen::Campaign | Screen::Cards | Screen::Town | Screen::Camp | Screen::Shop => "calm",
        Screen::Credits => "chip",
        Screen::Results if *outcome == Outcome::Won => "chip",
        Screen::Results => "dusk",
        _ if party.is_empty() => "dusk",
        _ if *outcome != Outcome::Running => "",
        _ if bosses.is_empty() => or(LANDS[*land % LANDS.len()], "ride"),
        _ if quest.task() == Task::Warlord => or("warlord", "boss"),
        _ => "boss",
    };
    if outcome.is_changed() && *outcome != Outcome::Running {
        cues.write(Cue::new(if *outcome == Outcome::Won { "fanfare" } else { "knell" }));
    }
}

/// The tune answers a charge and a rout, and the hooves grow with the warbands and their speed.
fn answer(
    warbands: Query<&PerPlayer<Warband>>,
    (regiments, party, screen): (Res<Regiments>, Res<Party>, Res<State<Screen>>),
    mut music: ResMut<Music>,
) {
    let riding = matches!(**screen, Screen::Ride | Screen::Replay);
    let charging = warbands.iter().any(|warband| warband.wings.iter().any(|wing| wing.is_charging()));
    let routed = regiments.iter().any(|regiment| {
        !regiment.stands()
            && !regiment.is_allied()
            && regiment.men() > 15
            && regiment.place().distance(party.watched().place) < 1700.0
    });
    music.moment = routed.then_some(Moment::Rout).or(charging.then_some(Moment::Charge)).filter(|_| riding);
    let (troops, pace) = (
        warbands.iter().map(|warband| warband.count()).sum::<usize>(),
        (party.watched().ground_speed() / 500.0).min(1.0),
    );
    music.hooves =
        (troops as f32 / 300.0).sqrt().min(1.0) * if charging { 1.0 } else { pace * 0.7 } * f32::from(riding);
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

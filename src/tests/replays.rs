//! Recordings, rides that are saved, and the report of a crash.

use bevy::prelude::*;
use keshik_bot::Bot;
use keshik_replay::{Playback, Recorder, Replay, ReplaySystems};
use keshik_run::{
    Boosts, Choice, Choices, Clock, Mode, PerPlayer, PlayerInput, Prompt, RunConfig, Stat, Steer, state_hash,
};

use super::loaded;
use crate::{assets::Loaded, desktop::crash, sim::Sim};

/// A rider whose every move follows from the clock, so that it needs no memory across a save.
fn scripted() -> Sim {
    let ride = |clock: Res<Clock>, player: Single<(&Choices, &mut PerPlayer<PlayerInput>)>| {
        let (choices, mut input) = player.into_inner();
        input.steer(Vec2::from_angle(clock.seconds() * 0.9) + Vec2::X * 0.4);
        input.spur = clock.every(4.0, 0);
        if clock.every(11.0, 0) {
            input.order(keshik_run::Gesture { at: Some(bevy::math::Vec2::X * 500.0), ..Default::default() });
        }
        input.choice = choices.current().map(|prompt| match prompt {
            Prompt::LevelUp | Prompt::Relics => Choice::Take(0),
            Prompt::Camp | Prompt::Chest => Choice::Claim(90),
            Prompt::Shop => Choice::Skip,
        });
    };
    let mut sim = Sim::new(loaded(), None, true);
    sim.app.add_systems(Steer, ride.before(ReplaySystems));
    sim
}

fn playing(loaded: Loaded, replay: Replay) -> Sim {
    let mut sim = Sim::new(loaded, None, true);
    Playback::start(sim.app.world_mut(), replay);
    sim
}

/// A recording with two snapshots, and the hashes at two ticks within it.
fn recording() -> (Replay, [String; 2]) {
    let mut sim = Sim::new(loaded(), None, true);
    sim.start(RunConfig::new(7, Mode::Story), Bot::Skilled);
    let hashes = [1000, 6000].map(|tick| sim.play(tick).hash);
    sim.play(10_810);
    (Recorder::so_far(sim.app.world_mut(), false), hashes)
}

#[test]
fn a_ride_that_is_saved_and_resumed_ends_as_one_that_was_not_and_its_replay_is_whole() {
    let mut config = RunConfig::new(3, Mode::Story);
    config.perks = Boosts::from([(Stat::Revivals, 99.0), (Stat::Riders, 40.0)]);
    let mut unbroken = scripted();
    unbroken.begin(config).play(5555);
    let saved = serde_json::to_string(&Recorder::so_far(unbroken.app.world_mut(), true)).unwrap();

    let mut resumed = scripted();
    resumed.begin(RunConfig::new(99, Mode::Horde(50))).play(10);
    Recorder::resume(resumed.app.world_mut(), serde_json::from_str(&saved).unwrap(), None).unwrap();
    let end = unbroken.play(9000);
    assert!(end.level > 3 && end.ticks == 9000);
    assert_eq!(resumed.play(9000).hash, end.hash);
    let replay = Recorder::so_far(resumed.app.world_mut(), false);
    assert_eq!(crate::replay::verify(replay, crate::content(), "resumed").unwrap().hash, end.hash);
}

#[test]
fn seeking_either_way_finds_the_recorded_state() {
    let (replay, [early, late]) = recording();
    let mut sim = playing(loaded(), replay);
    // Going to 6,000 in 700 steps is possible only from the snapshot at 5,400.
    for (tick, budget, hash) in [(6000, 700, &late), (1000, 1100, &early), (6000, 700, &late)] {
        assert!(Playback::seek(sim.app.world_mut(), tick, budget));
        assert_eq!(&format!("{:016x}", state_hash(sim.app.world_mut())), hash);
    }
    assert!(!sim.app.world().resource::<Playback>().is_approximate());
}

#[test]
fn under_other_rules_a_replay_names_the_tick_where_it_parts_and_catches_up_at_each_snapshot() {
    let ((replay, _), mut content) = (recording(), crate::content());
    content.insert("horse.toml", include_str!("../../assets/horse.toml").replace("560", "575").into_bytes());
    let [mut exact, mut other] =
        [loaded(), Loaded::read(&content).unwrap()].map(|rules| playing(rules, replay.clone()));
    let [ridden, shown] = [&mut exact, &mut other].map(|sim| {
        let step = |sim: &mut Sim| {
            keshik_run::step(sim.app.world_mut());
            (sim.app.world().resource::<Clock>().tick() == 10_800).then(|| state_hash(sim.app.world_mut()))
        };
        (0..12_000).filter_map(|_| step(sim)).collect::<Vec<_>>()
    });
    assert!(shown.contains(&ridden[0]));
    let playback = other.app.world().resource::<Playback>();
    assert_eq!((playback.parted_at(), playback.is_approximate(), playback.is_over()), (Some(60), true, true));
}

#[test]
fn a_crash_leaves_a_report_and_a_replay_up_to_its_last_step() {
    let folder = tempfile::tempdir().unwrap();
    let mut sim = Sim::new(loaded(), None, true);
    crash::report_in(&mut sim.app, folder.path().to_owned());
    let before = sim.start(RunConfig::new(4242, Mode::Story), Bot::Skilled).play(345);
    assert!(std::thread::spawn(|| panic!("a lame horse")).join().is_err());

    let report = std::fs::read_to_string(folder.path().join("crashes/1.txt")).unwrap();
    assert!(report.contains("seed 4242") && report.contains("a lame horse"), "{report}");
    let replay = Replay::from_bytes(&std::fs::read(folder.path().join("crashes/1.replay")).unwrap()).unwrap();
    assert_eq!(playing(loaded(), replay).play(u32::MAX).hash, before.hash);
}

#[test]
fn the_viewer_plays_a_modded_ride_by_its_rules_and_then_puts_the_players_back() {
    let mut content = crate::content();
    content.insert("horse.toml", include_str!("../../assets/horse.toml").replace("560", "900").into_bytes());
    let mut sim = Sim::new(Loaded::read(&content).unwrap(), None, true);
    sim.start(RunConfig::new(7, Mode::Story), Bot::Skilled).play(200);

    let mut player = super::player::Player::new(None, 20);
    let usual = player.get::<keshik_riding::HorseRules>().top_speed;
    keshik_screens::watch(player.app.world_mut(), Recorder::so_far(sim.app.world_mut(), false));
    player.wait(4.0);
    assert!(player.get::<Playback>().is_over() && !player.get::<Playback>().is_approximate());
    player.press("Leave");
    assert_eq!(player.get::<keshik_riding::HorseRules>().top_speed, usual);
}

#[test]
fn a_bot_that_takes_up_a_saved_ride_ends_as_if_it_had_never_stopped() {
    let [mut unbroken, mut resumed] = [(); 2].map(|()| Sim::new(loaded(), None, true));
    unbroken.start(RunConfig::new(7, Mode::Story), Bot::Skilled).play(3001);
    let saved = Recorder::to_save(unbroken.app.world_mut());
    Recorder::resume(resumed.start(default(), Bot::Skilled).app.world_mut(), saved, None).unwrap();
    assert_eq!(resumed.play(6000).hash, unbroken.play(6000).hash);
}

//! Players in one room, over loopback.

use std::time::Duration;

use bevy::prelude::*;
use keshik_bot::Bot;
use keshik_net::{Invite, Session};
use keshik_relay::{Embedded, Options};
use keshik_run::{Body, Clock, Mode, Party, PlayerInput, RunConfig, state_hash};
use keshik_save::SaveDir;
use keshik_screens::Screen;

use super::player::Player;
use crate::sim::Sim;

fn relay() -> (Embedded, Invite) {
    let relay =
        Embedded::start(Options { listen: ([127, 0, 0, 1], 0).into(), site: None, rooms: 1 }).unwrap();
    let invite = Invite::parse(&relay.address.to_string()).unwrap();
    (relay, invite)
}

fn bot(invite: &Invite, home: &std::path::Path) -> Sim {
    let mut sim = Sim::new(super::loaded(), None, true);
    sim.go_online(SaveDir::at(home), invite.clone(), Bot::Skilled);
    sim
}

fn session(app: &App) -> &Session {
    app.world().resource()
}

fn tick(app: &App) -> u32 {
    app.world().resource::<Clock>().tick()
}

/// Runs them all until this is so of each, for a bounded number of frames.
fn until(apps: &mut [&mut App], wanted: impl Fn(&App) -> bool) {
    let done = (0..30_000).any(|_| {
        std::thread::sleep(Duration::from_millis(3));
        apps.iter_mut().for_each(|app| app.update());
        apps.iter().all(|app| wanted(app))
    });
    assert!(done, "{:?}", apps.iter().map(|app| tick(app)).collect::<Vec<_>>());
}

/// The hash of each, at one tick a little way on.
fn hashes(apps: &mut [&mut App]) -> Vec<u64> {
    let last = apps.iter().map(|app| tick(app)).max().unwrap() + 200;
    let stop = |apps: &mut [&mut App], last| {
        apps.iter_mut().for_each(|app| app.world_mut().resource_mut::<Session>().last_tick = last)
    };
    stop(apps, last);
    until(apps, |app| tick(app) == last && session(app).is_riding());
    stop(apps, u32::MAX);
    apps.iter_mut().map(|app| state_hash(app.world_mut())).collect()
}

#[test]
fn a_tests_player_reaches_nothing_beyond_loopback() {
    let mut player = Player::new(None, 20);
    let world = player.app.world_mut();
    keshik_net::connect(world, Invite::parse("localhost:1").unwrap());
    assert!(!world.contains_resource::<Session>());
    keshik_net::host_here(world);
    assert!(world.resource::<Session>().invite.address.starts_with("127.0.0.1:"));
}

#[test]
fn the_relay_holds_just_what_a_player_holds() {
    assert_eq!(PlayerInput::from_bits(u64::MAX).without_taps().to_bits(), keshik_protocol::HELD);
}

#[test]
fn a_player_joins_in_mid_ride_drops_comes_back_to_the_seat_and_is_healed_of_a_desync() {
    let ((_relay, address), homes) = (relay(), [(); 2].map(|()| tempfile::tempdir().unwrap()));
    let mut host = bot(&address, homes[0].path());
    until(&mut [&mut host.app], |app| session(app).roster.seats[0].is_some());
    let invite = session(&host.app).invite.clone();
    host.share(RunConfig::new(7, Mode::Story));
    until(&mut [&mut host.app], |app| tick(app) > 100);

    for _ in 0..2 {
        let mut guest = bot(&invite, homes[1].path());
        let apps = &mut [&mut host.app, &mut guest.app];
        until(apps, |app| app.world().resource::<Party>().len() == 2);
        let both = hashes(apps);
        assert!(
            both[0] == both[1]
                && session(apps[1]).seat.unwrap().index() == 1
                && session(apps[1]).statistics.desyncs.is_empty()
        );

        let world = apps[1].world_mut();
        let hero = world.resource::<Party>()[0].entity;
        world.get_mut::<Body>(hero).unwrap().place.x += 50.0;
        until(apps, |app| session(app).is_host() || !session(app).statistics.desyncs.is_empty());
        let both = hashes(apps);
        assert!(both[0] == both[1] && session(apps[1]).statistics.desyncs[0].contains(&"bodies".to_owned()));
        drop(guest);
        let gone = tick(&host.app);
        until(&mut [&mut host.app], |app| tick(app) > gone + 100);
    }
    assert!(homes[1].path().join("desync.json").exists() && session(&host.app).statistics.desyncs.is_empty());
}

#[test]
fn a_guest_steers_only_their_own_horse_and_keeps_the_ride_when_the_relay_dies() {
    let ((relay, address), homes) = (relay(), [(); 2].map(|()| tempfile::tempdir().unwrap()));
    let (mut host, mut guest) = (bot(&address, homes[0].path()), Player::new(Some(homes[1].path()), 60));
    host.app.insert_resource(Bot::Idle);
    until(&mut [&mut host.app], |app| session(app).admitted);
    guest.press("Ride");
    guest.wait(1.0);
    guest.app.world_mut().resource_mut::<NextState<Screen>>().set(Screen::Title);
    guest.frames(3);
    keshik_net::connect(guest.app.world_mut(), session(&host.app).invite.clone());
    until(&mut [&mut host.app, &mut guest.app], |app| session(app).roster.seats[1].is_some());
    guest.frames(3);
    assert!(guest.words().contains("Player 2 · you"), "{}", guest.words());

    host.share(RunConfig::new(7, Mode::Horde(0)));
    until(&mut [&mut host.app, &mut guest.app], |app| tick(app) > 20);
    guest.key(KeyCode::KeyD, bevy::input::ButtonState::Pressed);
    let apart = |app: &App| matches!(&app.world().resource::<Party>()[..], [first, second] if second.body.place.x - first.body.place.x > 2000.0);
    until(&mut [&mut host.app, &mut guest.app], apart);
    let both = hashes(&mut [&mut host.app, &mut guest.app]);
    assert!(both[0] == both[1] && guest.screen() == Screen::Ride);

    host.share(RunConfig::new(8, Mode::Story));
    until(&mut [&mut host.app, &mut guest.app], |app| {
        app.world().resource::<RunConfig>().seed == 8 && tick(app) > 60
    });
    drop(relay);
    until(&mut [&mut guest.app], |app| !app.world().contains_resource::<Session>());
    let saved = |mode| keshik_career::saved_run(guest.app.world(), mode).map(|ride| ride.config().apart);
    assert_eq!([saved(None), saved(Some(Mode::Story))], [Some(true), Some(false)]);
}

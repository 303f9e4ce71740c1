//! Players in one room, over loopback.

use std::time::Duration;

use bevy::prelude::*;
use keshik_battlefield::Concealment;
use keshik_bot::Bot;
use keshik_enemies::Regiments;
use keshik_net::{Invite, Session, Up};
use keshik_relay::{Embedded, Options};
use keshik_run::{Body, Clock, Mode, Outcome, Party, PlayerInput, RunConfig, state_hash};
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

/// A player who hosts a room on a relay, and has its lobby on screen.
fn hosting(address: Invite) -> Player {
    let mut host = Player::new(None, 60);
    keshik_net::connect(host.app.world_mut(), address);
    until(&mut [&mut host.app], |app| session(app).roster.seats[0].is_some());
    host.frames(4);
    host
}

#[test]
fn two_at_one_screen_ride_in_a_room_with_a_third() {
    let ((_relay, address), home) = (relay(), tempfile::tempdir().unwrap());
    let mut host = hosting(address);
    host.press("Add a player at this screen");
    until(&mut [&mut host.app], |app| session(app).seats().len() == 2);
    let mut guest = bot(&session(&host.app).invite, home.path());
    until(&mut [&mut host.app, &mut guest.app], |app| session(app).roster.seats[2].is_some());
    keshik_screens::ride_out(host.app.world_mut(), RunConfig::new(7, Mode::Horde(0)));
    until(&mut [&mut host.app, &mut guest.app], |app| tick(app) > 20);
    [KeyCode::KeyD, KeyCode::ArrowLeft]
        .into_iter()
        .for_each(|key| host.key(key, bevy::input::ButtonState::Pressed));
    let apart = |app: &App| matches!(&app.world().resource::<Party>()[..], [first, second, _] if first.body.place.x > 600.0 && second.body.place.x < -600.0);
    until(&mut [&mut host.app, &mut guest.app], apart);
    let both = hashes(&mut [&mut host.app, &mut guest.app]);
    assert_eq!(both[0], both[1]);
}

#[test]
fn a_versus_is_won_by_one_side_and_a_rematch_changes_places() {
    let ((_relay, address), home) = (relay(), tempfile::tempdir().unwrap());
    let mut host = hosting(address);
    let mut guest = bot(&session(&host.app).invite, home.path());

    until(&mut [&mut host.app, &mut guest.app], |app| session(app).admitted);
    guest.app.world_mut().resource_mut::<Session>().send(&Up::Name("{ $x }\n<b>".into()));
    until(&mut [&mut host.app, &mut guest.app], |app| !session(app).names[1].is_empty());
    host.frames(4);
    assert!(host.words().contains("{ $x }<b>"), "{}", host.words());
    ["Versus", "Ride out"].into_iter().for_each(|words| host.press(words));
    for rival in [1, 0] {
        let commands = |app: &App| {
            app.world().resource::<Party>().rivals.first().is_some_and(|own| own.player.index() == rival)
        };
        until(&mut [&mut host.app, &mut guest.app], |app| commands(app) && tick(app) > 70);
        let (regiments, concealment) = (host.get::<Regiments>(), host.get::<Concealment>());
        assert!(
            regiments.iter().all(|own| concealment.hides(regiments, own) == (own.allied == (rival == 0)))
        );
        assert_eq!(concealment.hides_rider(host.get::<Party>()[0].player), rival == 0);
        host.tap(KeyCode::KeyQ);
        until(&mut [&mut host.app, &mut guest.app], |app| !app.world().resource::<Regiments>().deploying);
        let both = hashes(&mut [&mut host.app, &mut guest.app]);
        assert_eq!(both[0], both[1]);
        for app in [&mut host.app, &mut guest.app] {
            app.world_mut().resource_mut::<keshik_run::Requests>().end(Outcome::Won);
        }
        until(&mut [&mut host.app, &mut guest.app], |app| *app.world().resource::<Outcome>() == Outcome::Won);
        host.wait_for(Screen::Results, 6.0);
        let concluded = host.get::<keshik_career::Concluded>();
        assert_eq!(
            (concluded.result.outcome == Outcome::Won, concluded.pay > Some(0)),
            (rival == 1, rival == 1)
        );
        host.wait(1.0);
        host.press("Rematch");
    }
}

//! Building in the town, and what it does for the ride.

use bevy::prelude::*;
use keshik_run::{Boosts, RunConfig, Stat};
use keshik_screens::Screen;
use keshik_town::{Daylight, Lens, Plans, Town, Walkers};

use super::player::Player;

fn in_town(silver: u32) -> Player {
    let mut player = Player::new(None, 20);
    player.app.world_mut().resource_mut::<Town>().deposit(silver);
    player.press("Your town");
    player
}

/// Where the middle of a tile is in the window, at the first zoom.
fn pixel(player: &Player, x: u8, y: u8) -> Vec2 {
    Vec2::new(640.0, 360.0)
        + (Vec2::new(x.into(), y.into()) + 0.5 - player.get::<Lens>().centre) * Vec2::new(96.0, 72.0)
}

fn standing(player: &Player) -> (u64, f32) {
    (player.get::<Town>().silver(), player.get::<Town>().perks(player.get()).of(Stat::Mending))
}

#[test]
fn a_well_gives_its_perk_only_once_a_road_joins_it_and_everything_can_be_undone() {
    let mut player = in_town(80);
    let first = player.get::<Town>().clone();
    player.tap(KeyCode::KeyB);
    player.press("Well");
    player.drag(&[pixel(&player, 13, 21)]);
    assert!(*player.get::<Town>() == first, "the second tap of a double tap builds nothing");
    player.wait(0.5);
    player.drag(&[pixel(&player, 17, 20)]);
    assert!(
        player.words().contains("In the way: Road") && *player.get::<Town>() == first,
        "{}",
        player.words()
    );
    player.drag(&[pixel(&player, 13, 21)]);
    assert!(standing(&player) == (80, 0.0) && player.words().contains("Join it to the gate"));

    player.tap(KeyCode::KeyR);
    player.drag(&[pixel(&player, 14, 21), pixel(&player, 15, 21), pixel(&player, 17, 21)]);
    assert_eq!(standing(&player), (77, 0.08));
    player.tap(KeyCode::Escape);
    player.drag(&[pixel(&player, 13, 21)]);
    player.press("Level 2 for 40");
    assert_eq!(standing(&player), (77, 0.08), "the second tap of a double tap buys nothing");
    player.wait(0.5);
    player.press("Level 2 for 40");
    assert_eq!(standing(&player), (37, 0.16));
    player.wait(0.5);
    player.press("Pull down: 60");
    assert_eq!(standing(&player), (97, 0.0));

    (0..2).for_each(|_| player.tap(KeyCode::KeyU));
    assert_eq!(standing(&player), (77, 0.08));
    player.press("Ride out");
    assert_eq!((player.screen(), player.get::<RunConfig>().perks.of(Stat::Mending)), (Screen::Ride, 0.08));
}

#[test]
fn the_28_signed_buildings_each_raise_a_different_stat() {
    let plans = Plans::load(&crate::content()).unwrap();
    let perks: Boosts = Town::showcase(&plans, 27).perks(&plans);
    assert_eq!(perks.describe(1.0).len(), 28);
}

#[test]
fn a_larger_town_has_more_walkers_and_they_go_home_at_night() {
    let mut player = in_town(0);
    let few = player.get::<Walkers>().abroad();
    let town = Town::showcase(player.get(), 24);
    player.app.insert_resource(town);
    player.frames(2);
    let many = player.get::<Walkers>().abroad();
    assert!(few > 0 && many > few * 10, "{few} {many}");
    for (hour, expected) in [(23.0, 0), (9.0, many)] {
        for _ in 0..90 {
            player.app.world_mut().resource_mut::<Daylight>().hour = hour;
            player.wait(1.0);
        }
        assert_eq!(player.get::<Walkers>().abroad(), expected);
    }
}

#[test]
fn a_building_that_no_longer_fits_is_paid_back_when_it_is_built_again() {
    let mut player = in_town(80);
    let mut town = serde_json::to_value(player.get::<Town>()).unwrap();
    let on_the_road = serde_json::json!({ "kind": "well", "at": [17, 20], "level": 2, "paid": 60 });
    town["pieces"].as_array_mut().unwrap().push(on_the_road);
    player.app.insert_resource(serde_json::from_value::<Town>(town).unwrap());
    player.tap(KeyCode::KeyB);
    player.press("Well");
    player.wait(0.5);
    player.drag(&[pixel(&player, 13, 21)]);
    assert_eq!(standing(&player).0, 100 + 60 - 20);
}

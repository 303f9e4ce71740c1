//! Checks of what is really drawn. They need a GPU driver; a software one will do.

use bevy::prelude::*;

use super::loaded;
use crate::{
    bench::horde,
    shot::{self, Scene},
};

#[test]
fn the_ride_shows_a_blue_hero_near_the_middle_of_a_varied_ground() {
    let picture = shot::take(&crate::content(), Scene::Ride, 7, Some(300), UVec2::new(640, 360)).unwrap();
    let blue = |[r, _, b]: [u8; 3]| b > 150 && r < 90;
    let hero: Vec<_> =
        picture.enumerate_pixels().filter(|(_, y, pixel)| (90..270).contains(y) && blue(pixel.0)).collect();
    assert!(hero.len() > 15 && hero.iter().all(|(x, ..)| (120..520).contains(x)), "{} pixels", hero.len());
    let shades: std::collections::BTreeSet<_> = picture.pixels().map(|pixel| pixel.0).collect();
    assert!(shades.len() > 2000);
}

#[test]
fn the_draw_calls_do_not_grow_with_the_horde() {
    let calls = |count| horde::run(loaded(), horde::Engine::Cache, count, 1).unwrap().draw_calls;
    assert_eq!([calls(10), calls(9000)], [2, 2]);
}

//! Checks of what is really drawn. They need a GPU driver; a software one will do.

use bevy::prelude::*;
use keshik_blitter::{Bobs, Sheet};
use keshik_swarm::{Engine, Swarm};

use super::loaded;
use crate::desktop::{
    bench::bobs,
    offscreen::Offscreen,
    scenes::{self, Scene},
};

fn picture(scene: Scene, tick: Option<u32>) -> image::RgbImage {
    let picture = scenes::take(
        &mut scenes::stage(&crate::content(), scene, (7, tick), UVec2::new(1280, 720), default()).unwrap(),
    )
    .unwrap();
    image::imageops::resize(&picture, 640, 360, image::imageops::FilterType::Nearest)
}

#[test]
fn the_ride_shows_a_blue_hero_near_the_middle_of_a_varied_ground() {
    let picture = picture(Scene::Ride, Some(300));
    let blue = |[r, _, b]: [u8; 3]| b > 150 && r < 90;
    let hero: Vec<_> = picture
        .enumerate_pixels()
        .filter(|(x, y, pixel)| (220..420).contains(x) && (120..240).contains(y) && blue(pixel.0))
        .collect();
    assert!((15..400).contains(&hero.len()), "{} pixels", hero.len());
    let shades: std::collections::BTreeSet<_> = picture.pixels().map(|pixel| pixel.0).collect();
    assert!(shades.len() > 2000);
}

#[test]
fn the_draw_calls_do_not_grow_with_the_horde() {
    let calls = |count| {
        let mut game =
            scenes::stage(&crate::content(), Scene::Title, (7, Some(1)), UVec2::new(320, 180), default())
                .unwrap();
        keshik_screens::ride_out(
            game.app.world_mut(),
            keshik_run::RunConfig::new(7, keshik_run::Mode::Horde(count)),
        );
        game.app.world_mut().resource_mut::<keshik_stage::RideCamera>().zoom = 3.0;
        (0..2).for_each(|_| game.settle().unwrap());
        game.draw_calls()
    };
    assert_eq!(calls(300), calls(9000));
}

#[test]
fn both_blitter_modes_and_bevys_sprites_draw_the_same_swarm() {
    // More bobs than one batch of indices holds.
    let [blitter, others @ ..] = [Engine::Blitter, Engine::BlitterGpu, Engine::Sprites].map(|engine| {
        let mut stand = bobs::swarm_stand(engine, default()).unwrap();
        let mut swarm = stand.app.world_mut().resource_mut::<Swarm>();
        (swarm.engine, swarm.count) = (engine, 20_001);
        stand.settle().unwrap();
        (stand.picture().unwrap(), stand.draw_calls())
    });
    let pixels = blitter.0.pixels().len();
    assert!(blitter.0.pixels().filter(|pixel| pixel[0].max(pixel[2]) > 150).count() > pixels / 2);
    for (picture, calls) in others {
        let differ = |(a, b): &(&image::Rgba<u8>, &image::Rgba<u8>)| (0..3).any(|c| a[c].abs_diff(b[c]) > 3);
        // A sine that falls on half a pixel can round the other way on the GPU.
        let different = picture.pixels().zip(blitter.0.pixels()).filter(differ).count();
        assert!(different < pixels / 500 && calls == 1 && blitter.1 == 1, "{different} pixels differ");
    }
}

#[test]
fn a_bob_is_drawn_at_its_sheets_size_and_changes_its_tile() {
    let mut view = Offscreen::new(UVec2::splat(64), Offscreen::plugins(), |app| {
        app.add_plugins(keshik_blitter::BlitterPlugin);
    })
    .unwrap();
    let red_and_blue =
        image::RgbaImage::from_fn(8, 4, |x, _| [[255, 0, 0, 255], [0, 0, 255, 255]][x as usize / 4].into());
    let mut image = Image::from_dynamic(red_and_blue.into(), true, default());
    image.sampler = bevy::image::ImageSampler::nearest();
    let sheet = Sheet::new(view.app.world_mut().add_asset(image), UVec2::splat(4));
    let mut bobs = Bobs::new(sheet.drawn_at(Vec2::new(10.0, 20.0)));
    bobs.push(default(), 0);
    let layer = view.app.world_mut().spawn(bobs).id();
    for (tile, colour) in [(0, [255, 0, 0, 255]), (1, [0, 0, 255, 255])] {
        view.app.world_mut().get_mut::<Bobs>(layer).unwrap().tiles_mut()[0] = tile;
        view.settle().unwrap();
        assert_eq!(view.picture().unwrap().pixels().filter(|pixel| pixel.0 == colour).count(), 200);
    }
}

#[test]
fn a_scroller_of_three_layers_is_one_draw_call() {
    let script = crate::desktop::scroller::script(None, &crate::content()).unwrap();
    assert_eq!(script.layers.len(), 3);
    let mut view = Offscreen::new(UVec2::new(320, 200), Offscreen::plugins(), |app| {
        loaded().install(app.world_mut());
        crate::desktop::scroller::show(app, script);
    })
    .unwrap();
    (0..15).for_each(|_| view.settle().unwrap());
    assert!(view.picture().unwrap().pixels().filter(|pixel| pixel[0] > 150).count() > 2000);
    assert_eq!(view.draw_calls(), 1);
}

#[test]
fn a_card_shows_its_picture_only_where_it_has_been_scratched() {
    let picture = picture(Scene::Cards, None);
    let gold = |x: u32, y: u32| matches!(picture[(x, y)].0, [r, g, b] if r > g && g > b && r - b > 30);
    let share =
        |xs: std::ops::Range<u32>, y: u32| xs.clone().filter(|x| gold(*x, y)).count() * 100 / xs.len();
    assert!(share(45..330, 50) == 100 && share(45..330, 310) == 100 && share(150..230, 170) < 50);
}

#[test]
fn a_large_town_takes_no_more_draw_calls_and_a_still_frame_redraws_no_ground() {
    let [small, large] =
        [32, 128].map(|size| crate::desktop::bench::town::run(loaded(), size, Some(2000), 2).unwrap());
    assert_eq!(
        (small.draw_calls, small.ground_redrawn, large.ground_redrawn),
        (large.draw_calls, Some(0), Some(0))
    );
}

#[test]
fn the_town_is_dark_at_night_but_for_its_lights() {
    let [day, night] = [Scene::Town, Scene::TownNight].map(|scene| {
        let picture = picture(scene, Some(3));
        let mut reds: Vec<_> = picture
            .enumerate_pixels()
            .filter(|(_, y, _)| (40..300).contains(y))
            .map(|pixel| pixel.2[0])
            .collect();
        reds.sort_unstable();
        (reds[reds.len() / 2], reds[reds.len() * 99 / 100])
    });
    assert!(night.0 < day.0 / 3 * 2 && night.1 > 220, "{day:?} {night:?}");
}

#[test]
fn quads_and_bevys_sprites_draw_the_same_bounce() {
    let [quads, sprites] = [Engine::Quads, Engine::Sprites].map(|engine| {
        let mut stand = bobs::swarm_stand(engine, default()).unwrap();
        let mut swarm = stand.app.world_mut().resource_mut::<Swarm>();
        (swarm.engine, swarm.workload, swarm.count) = (engine, keshik_swarm::Workload::Bounce, 2000);
        stand.settle().unwrap();
        (0..40).for_each(|_| _ = stand.frame().unwrap());
        // Frames go on while a picture is read back, for as long as that takes.
        let frame = stand.app.world().resource::<Swarm>().frame;
        (stand.picture().unwrap(), frame)
    });
    let lit = quads.0.pixels().filter(|pixel| pixel[0].max(pixel[2]) > 100).count();
    let differ = |(a, b): &(&image::Rgba<u8>, &image::Rgba<u8>)| (0..3).any(|c| a[c].abs_diff(b[c]) > 12);
    let different = quads.0.pixels().zip(sprites.0.pixels()).filter(differ).count();
    assert!(
        quads.1 == sprites.1 && lit > 80_000 && different < lit / 100,
        "{different} of {lit} pixels differ"
    );
}

#[test]
fn the_atlas_has_room_for_three_times_the_art() {
    let fullness = keshik_stage::Gallery::load(&crate::content()).unwrap().fullness();
    assert!((0.05..=1.0 / 3.0).contains(&fullness), "{fullness}");
}

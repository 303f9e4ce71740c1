//! The blitter and the scroller in an app that is not the game: blending, axes, cameras and render layers.

use bevy::{
    camera::{RenderTarget, Viewport, primitives::Aabb, visibility::RenderLayers},
    math::U16Vec2,
    prelude::*,
};
use keshik_blitter::{Blend, BlitterPlugin, Quad, Quads, Tile, YUp};
use keshik_scroller::{Line, Script, Scroller, ScrollerPlugin};

use crate::desktop::offscreen::Offscreen;

fn view(side: u32) -> Offscreen {
    Offscreen::new(UVec2::splat(side), Offscreen::plugins(), |app| {
        app.add_plugins((BlitterPlugin, ScrollerPlugin))
            .insert_resource(ClearColor(Color::srgb(0.5, 0.5, 0.5)));
    })
    .unwrap()
}

/// A layer of squares 16 units wide, each with its middle, colour and depth.
fn squares(view: &mut Offscreen, squares: &[(Vec2, Srgba, f32)], beside: impl Bundle) {
    let world = view.app.world_mut();
    let (mut quads, tile) = (
        Quads::new(world.add_asset(Image::default())),
        Tile { size: U16Vec2::ONE, anchor: Vec2::splat(0.5), ..default() },
    );
    squares.iter().for_each(|(at, colour, depth)| {
        quads.push(Quad::new(tile, *at, Mat2::IDENTITY * 16.0).tinted(*colour), *depth)
    });
    world.spawn((quads, beside));
}

fn colours<const N: usize>(view: &mut Offscreen, pixels: [(u32, u32); N]) -> [[u8; 3]; N] {
    view.settle().unwrap();
    let picture = view.picture().unwrap();
    // To the nearest of none, half and full.
    pixels.map(|pixel| [0, 1, 2].map(|channel| ((u32::from(picture[pixel][channel]) + 64) / 128) as u8))
}

#[test]
fn layers_add_multiply_point_up_and_sort_beside_a_far_depth() {
    let mut view = view(64);
    squares(&mut view, &[(Vec2::new(-20.0, 20.0), Srgba::RED, 0.0)], (Blend::Add, YUp));
    squares(&mut view, &[(Vec2::new(-20.0, 20.0), Srgba::RED, 0.0)], Blend::Multiply);
    squares(
        &mut view,
        &[
            (Vec2::X * 20.0, Srgba::GREEN, 0.002),
            (Vec2::X * 20.0, Srgba::BLUE, 0.001),
            (Vec2::ZERO, Srgba::BLACK, 1e6),
        ],
        (),
    );
    assert_eq!(colours(&mut view, [(12, 12), (12, 52), (52, 32)]), [[2, 1, 1], [1, 0, 0], [0, 2, 0]]);
}

#[test]
fn a_layer_whose_bounds_are_out_of_view_is_not_drawn() {
    let mut view = view(64);
    squares(
        &mut view,
        &[(Vec2::ZERO, Srgba::RED, 0.0)],
        Aabb::from_min_max(Vec3::splat(500.0).with_z(0.0), Vec3::splat(600.0)),
    );
    assert_eq!((colours(&mut view, [(32, 32)]), view.draw_calls()), ([[1, 1, 1]], 0));
}

/// Adds a camera for render layer 1, over the top left quarter.
fn second_camera(view: &mut Offscreen, side: u32, transform: Transform) {
    let world = view.app.world_mut();
    let (target, msaa) =
        world.query_filtered::<(&RenderTarget, &Msaa), With<Camera2d>>().single(world).unwrap();
    let viewport = Some(Viewport { physical_size: UVec2::splat(side / 2), ..default() });
    let camera = Camera { order: 1, viewport, clear_color: ClearColorConfig::None, ..default() };
    world.spawn((Camera2d, camera, target.clone(), *msaa, RenderLayers::layer(1), transform));
}

#[test]
fn each_camera_draws_only_its_render_layers() {
    let mut view = view(64);
    second_camera(&mut view, 64, default());
    squares(&mut view, &[(Vec2::ZERO, Srgba::RED, 0.0)], ());
    squares(&mut view, &[(Vec2::ZERO, Srgba::BLUE, 0.0)], RenderLayers::layer(1));
    assert_eq!(colours(&mut view, [(36, 36), (16, 16)]), [[2, 0, 0], [0, 0, 2]]);
}

#[test]
fn a_scroller_keeps_its_place_in_the_view_of_a_second_camera_that_is_turned_and_scaled() {
    let turned = Transform::from_xyz(900.0, -300.0, 0.0)
        .with_rotation(Quat::from_rotation_z(1.0))
        .with_scale(Vec3::new(3.0, 3.0, 1.0));
    let [plain, turned] = [Transform::IDENTITY, turned].map(|transform| {
        let mut view = view(400);
        second_camera(&mut view, 400, transform);
        let mut scroller = Scroller::new(Script::sign(Line::new("Hi", "gold")));
        (scroller.frame, scroller.speed) = (200.0, 0.0);
        view.app.world_mut().spawn((scroller, RenderLayers::layer(1)));
        view.settle().unwrap();
        view.picture().unwrap()
    });
    let drawn = plain.pixels().filter(|pixel| **pixel != plain[(399, 399)]).count();
    let differ = plain.pixels().zip(turned.pixels()).filter(|(a, b)| a[0].abs_diff(b[0]) > 40).count();
    assert!(drawn > 500 && differ < drawn / 10, "{differ} of {drawn}");
}

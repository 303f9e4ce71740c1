//! Keshik's five libraries in an app with two cameras of its own. Space deals a scratch card.

use bevy::{
    camera::{Viewport, visibility::RenderLayers},
    prelude::*,
};
use keshik_blitter::{Atlas, Blend, BlitterPlugin, Picture, Quad, Quads, YUp};
use keshik_gallop::{GallopPlugin, Horse};
use keshik_scratch::{AskCard, ScratchPlugin};
use keshik_scroller::{Line, Script, Scroller, ScrollerPlugin};
use keshik_vector::{Art, LiveArt, LiveArtPlugin, Playhead};

fn main() -> AppExit {
    let deal = |mut commands: Commands| _ = commands.spawn(AskCard::new("What is it?", 100));
    App::new()
        .add_plugins((DefaultPlugins, BlitterPlugin, GallopPlugin, LiveArtPlugin, ScratchPlugin, ScrollerPlugin))
        .add_systems(Startup, spawn)
        .add_systems(Update, deal.run_if(|keys: Res<ButtonInput<KeyCode>>| keys.just_pressed(KeyCode::Space)))
        .run()
}

fn spawn(mut images: ResMut<Assets<Image>>, mut commands: Commands) -> Result {
    commands.spawn((Camera2d, IsDefaultUiCamera));
    let strip = Camera { order: 1, viewport: Some(Viewport { physical_size: UVec2::new(640, 200), ..default() }), ..default() };
    commands.spawn((Camera2d, strip, RenderLayers::layer(1), Transform::from_rotation(Quat::from_rotation_z(0.5))));

    let standing = |x: f32| Transform::from_xyz(x, -300.0, 1.0).with_scale(Vec3::splat(0.4));
    commands.spawn((Horse::default(), standing(-300.0)));
    commands.spawn((LiveArt::new(Art::horse().into()), Playhead::playing(12.0), standing(300.0)));
    commands.spawn((Scroller::new(Script::sign(Line::new("Hello", "rainbow"))), RenderLayers::layer(1)));

    let atlas = Atlas::pack(&[Picture::glow(16)])?;
    let mut stars = Quads::new(images.add(atlas.image));
    for star in (0..2000u16).map(f32::from) {
        stars.push(Quad::new(atlas.tiles[0], Vec2::from_angle(star * 2.4) * star.sqrt() * 17.0, Mat2::IDENTITY), 0.0);
    }
    commands.spawn((stars, Blend::Add, YUp));
    Ok(())
}

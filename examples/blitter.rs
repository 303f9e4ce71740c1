//! A storm of glowing bullets: one entity and one draw call, with each bullet moved by this program.

use std::f32::consts::TAU;

use bevy::{
    math::{FloatPow, ops},
    prelude::*,
};
use keshik_blitter::{Atlas, Blend, BlitterPlugin, Picture, Quad, Quads, Tile, YUp};

const ARMS: u8 = 17;
const VOLLEYS_A_SECOND: f32 = 22.0;
const RANGE: f32 = 800.0;

/// Beside the layer: its one tile, each bullet's velocity, and the volleys so far.
#[derive(Component)]
struct Storm {
    tile: Tile,
    velocities: Vec<Vec2>,
    volleys: u32,
}

fn main() -> AppExit {
    App::new()
        .add_plugins((DefaultPlugins, BlitterPlugin))
        .insert_resource(ClearColor(Color::srgb(0.02, 0.01, 0.05)))
        .add_systems(Startup, spawn)
        .add_systems(Update, (fly, fire).chain())
        .run()
}

fn spawn(mut images: ResMut<Assets<Image>>, mut commands: Commands) -> Result {
    let atlas = Atlas::pack(&[Picture::glow(32)])?;
    let storm = Storm { tile: atlas.tiles[0], velocities: Vec::new(), volleys: 0 };
    commands.spawn(Camera2d);
    commands.spawn((storm, Quads::new(images.add(atlas.image)), Blend::Add, YUp));
    Ok(())
}

fn fire(layer: Single<(&mut Storm, &mut Quads)>, time: Res<Time>) {
    let (mut storm, mut quads) = layer.into_inner();
    // It begins four seconds in, so that the first frame is full.
    let now = time.elapsed_secs() + 4.0;
    while (storm.volleys as f32) < now * VOLLEYS_A_SECOND {
        let fired = storm.volleys as f32 / VOLLEYS_A_SECOND;
        for (arm, spin) in (0..ARMS).flat_map(|arm| [(f32::from(arm), 1.0), (f32::from(arm), -0.7)]) {
            let way =
                Vec2::from_angle(arm / f32::from(ARMS) * TAU + spin * (fired + ops::sin(fired * 2.3) * 0.6));
            let (velocity, colour) = (
                way * (190.0 + 50.0 * ops::sin(fired * 9.0)),
                Color::hsl((fired * 50.0 + spin * 90.0) % 360.0, 1.0, 0.56),
            );
            // Each is stretched along its way, and a tint above 1 burns its middle white.
            let quad = Quad::new(
                storm.tile,
                velocity * (now - fired),
                Mat2::from_cols(way * 1.1, way.perp() * 0.55),
            );
            quads.push(quad.tinted((colour.to_srgba() * 1.5).with_alpha(1.0)), 0.0);
            storm.velocities.push(velocity);
        }
        storm.volleys += 1;
    }
}

fn fly(layer: Single<(&mut Storm, &mut Quads)>, time: Res<Time>) {
    let (mut storm, mut quads) = layer.into_inner();
    for (pose, velocity) in quads.poses_mut().iter_mut().zip(&storm.velocities) {
        pose.position += *velocity * time.delta_secs();
        pose.opacity = 1.0 - (pose.position.length() / RANGE).cubed();
    }
    for bullet in (0..quads.count()).rev() {
        if quads.poses()[bullet].opacity <= 0.0 {
            quads.swap_remove(bullet);
            storm.velocities.swap_remove(bullet);
        }
    }
}

//! The horde workload: galloping riders 40 pixels wide, all on screen, who change pose every other frame.

use bevy::{diagnostic::FrameCount, prelude::*};
use bevy_prototype_lyon::prelude::*;
use keshik_run::RunPlugin;
use keshik_shared::CameraShift;
use keshik_stage::{ART_SCALE, Gallery, Placement, PoseCache, Stage, StagePlugin};

use super::{Report, SIZE, measure, stand};
use crate::{assets::Loaded, failure::Failure};

/// A rider's width in pixels, over the width of the art.
const SCALE: f32 = 40.0 / 1000.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Engine {
    /// The game's path: horse, rider and their shadows from the pose cache
    Cache,
    /// One lyon shape for each rider, of the horse's main outline alone
    Shapes,
}

#[derive(Resource)]
struct Count(u32);

#[derive(Component)]
struct Rider(u32);

/// In pixels from the middle of the screen.
fn place(rider: u32) -> Vec2 {
    UVec2::new(20 + rider % 1240 * 37 % 1240, 40 + rider % 677 * 91 % 677).as_vec2() - SIZE.as_vec2() / 2.0
}

fn frame(rider: u32, now: &FrameCount, frames: usize) -> usize {
    (rider + now.0 / 2) as usize % frames.saturating_sub(1).max(1)
}

/// Pixels to the world's units.
fn units(view: &CameraShift) -> f32 {
    view.size().y / SIZE.y as f32
}

pub(crate) fn run(loaded: Loaded, engine: Engine, count: u32, frames: u32) -> Result<Report, Failure> {
    let mut stand = stand(engine == Engine::Cache, |app| {
        loaded.install(app.world_mut());
        app.add_plugins((RunPlugin, StagePlugin)).insert_resource(Count(count));
        match engine {
            Engine::Cache => app.add_systems(Update, draw_cached),
            Engine::Shapes => app.add_systems(Startup, spawn_shapes).add_systems(Update, pose_shapes),
        };
    })?;
    measure(&mut stand, if engine == Engine::Cache { "cache" } else { "shapes" }, count, frames)
}

fn draw_cached(
    count: Res<Count>,
    now: Res<FrameCount>,
    view: Res<CameraShift>,
    cache: Res<PoseCache>,
    mut stage: ResMut<Stage>,
) {
    let (horse, raider, units) = (cache.figure("horse"), cache.figure("raider").pose(0), units(&view));
    for rider in 0..count.0 {
        let pose = horse.pose(frame(rider, &now, horse.frames()));
        let at = Placement::at(view.centre() + (place(rider) * units).as_dvec2());
        let at = Placement { scale: Vec2::splat(SCALE * units / ART_SCALE), ..at };
        stage.stand(pose, &at);
        stage.stand(raider, &at.pinned(pose.seat));
    }
}

fn spawn_shapes(count: Res<Count>, view: Res<CameraShift>, mut commands: Commands) {
    for rider in 0..count.0 {
        let place = place(rider) * units(&view);
        let transform =
            Transform::from_xyz(place.x, -place.y, place.y).with_scale(Vec3::splat(SCALE * units(&view)));
        commands.spawn((
            Rider(rider),
            ShapeBuilder::with(&shapes::Rectangle::default()).fill(Color::BLACK).build(),
            transform,
        ));
    }
}

fn pose_shapes(now: Res<FrameCount>, gallery: Res<Gallery>, mut riders: Query<(&Rider, &mut Shape)>) {
    let Some(horse) = gallery.get("horse") else { return };
    let outlines =
        horse.frames().iter().filter_map(|shapes| shapes.iter().max_by_key(|shape| shape.outline.len()));
    let poses: Vec<_> = outlines
        .map(|shape| (shape.path(|corner| corner * Vec2::new(1.0, -1.0)), Fill::color(shape.colour)))
        .collect();
    // Half of them change on each frame, so that every frame does the same work.
    for (Rider(rider), mut shape) in
        riders.iter_mut().filter(|(rider, _)| (rider.0 + now.0).is_multiple_of(2))
    {
        if let Some((path, fill)) = poses.get(frame(*rider, &now, poses.len())) {
            (shape.path, shape.fill) = (path.clone(), Some(*fill));
        }
    }
}

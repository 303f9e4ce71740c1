//! The horde's tick and its parts, the decor, and the filling of the pose cache.

use std::hint::black_box;

use bevy::{math::DVec2, prelude::*};
use criterion::{BenchmarkId, Criterion, Throughput};
use keshik_blitter::{BlitterPlugin, Quad, Quads, Tile};

use keshik_enemies::{Bestiary, EnemiesPlugin};
use keshik_riding::{HorseRules, RidingPlugin};
use keshik_run::{Body, Grid, HashRng, Hero, Mode, RunConfig, RunPlugin, step};
use keshik_stage::Gallery;
use keshik_terrain::Landscapes;

const COUNTS: [u32; 3] = [1000, 10_000, 100_000];

/// A hero among trees and this many enemies, ten seconds in.
fn plain(enemies: u32) -> App {
    let (content, mut app) = (keshik::content(), App::new());
    let art = &mut default();
    app.insert_resource(Bestiary::load(&content, art).expect("the game's enemies"))
        .insert_resource(Landscapes::load(&content, art).expect("the game's lands"))
        .insert_resource(HorseRules::load(&content).expect("the game's horse"))
        .add_plugins((
            TaskPoolPlugin::default(),
            RunPlugin,
            keshik_terrain::TerrainPlugin,
            RidingPlugin,
            EnemiesPlugin,
        ));
    RunConfig::new(7, Mode::Horde(enemies)).apply(app.world_mut());
    (0..600).for_each(|_| step(app.world_mut()));
    app
}

fn at_each_count(criterion: &mut Criterion, name: &str, prepare: impl Fn(u32) -> Box<dyn FnMut()>) {
    let mut group = criterion.benchmark_group(name);
    for count in COUNTS {
        let mut work = None;
        group.throughput(Throughput::Elements(count.into())).bench_function(
            BenchmarkId::from_parameter(count),
            |bencher| {
                bencher.iter(work.get_or_insert_with(|| prepare(count)));
            },
        );
    }
}

pub(crate) fn tick(criterion: &mut Criterion) {
    at_each_count(criterion, "a tick of pursuit and spacing", |count| {
        let mut app = plain(count);
        Box::new(move || step(app.world_mut()))
    });
}

pub(crate) fn grid(criterion: &mut Criterion) {
    at_each_count(criterion, "rebuild the grid and find every push", |count| {
        let (mut dice, mut grid) = (HashRng::default(), Grid::default());
        let circles: Vec<_> = (0..count)
            .map(|rank| ((dice.square() * (count as f32).sqrt() * 60.0).as_dvec2(), (rank, 20.0)))
            .collect();
        Box::new(move || {
            grid.rebuild(DVec2::ZERO, 40.0, circles.iter().copied());
            black_box((0..grid.count()).map(|position| grid.clearance(position, 20.0).1).sum::<Vec2>());
        })
    });
}

pub(crate) fn sort(criterion: &mut Criterion) {
    at_each_count(criterion, "fill a layer and sort it by depth", |count| {
        let mut app = App::new();
        let layer = app.add_plugins(BlitterPlugin).world_mut().spawn(Quads::new(default())).id();
        Box::new(move || {
            let (mut quads, mut dice) =
                (app.world_mut().get_mut::<Quads>(layer).expect("the layer"), HashRng::default());
            quads.clear();
            (0..count).for_each(|_| {
                quads.push(Quad::new(Tile::default(), Vec2::ZERO, Mat2::IDENTITY), dice.unit())
            });
            app.world_mut().run_schedule(Last);
        })
    });
}

pub(crate) fn decor(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("a tick of the trees' window");
    for (name, leap) in [("at a gallop", 9.0), ("when every grove jumps", 10_000.0)] {
        let mut app = plain(0);
        let world = app.world_mut();
        let mut hero = world.query_filtered::<&mut Body, With<Hero>>();
        group.bench_function(name, |bencher| {
            bencher.iter(|| {
                hero.iter_mut(world).for_each(|mut hero| hero.place.x += leap);
                step(world);
            });
        });
    }
}

pub(crate) fn tessellation(criterion: &mut Criterion) {
    let gallery = Gallery::load(&keshik::content()).expect("the game's art");
    let (horse, mut group) =
        (gallery.get("horse").expect("the horse"), criterion.benchmark_group("one pose of the horse"));
    for (name, scale) in
        [("tessellate, with next to nothing to fill", 0.002), ("tessellate and fill for the cache", 0.165)]
    {
        group.bench_function(name, |bencher| bencher.iter(|| horse.rasterise(black_box(3), scale)));
    }
}

//! Bobs, the scroller and the scratch card.

use std::hint::black_box;

use bevy::{math::I16Vec2, prelude::*};
use criterion::{BenchmarkId, Criterion, Throughput};
use keshik_blitter::{Bobs, Quad, Quads, Sheet, Tile};
use keshik_scratch::Cover;
use keshik_scroller::{BobArt, Line, Ribbon};
use keshik_swarm::Motion;

const COUNTS: [u32; 5] = [384, 4096, 30_000, 100_000, 1_000_000];

pub(crate) fn bobs(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("bobs");
    for count in COUNTS {
        group.throughput(Throughput::Elements(count.into()));
        group.bench_function(BenchmarkId::new("move and stage", count), |bencher| {
            let mut bobs = Bobs::new(Sheet::new(default(), UVec2::splat(8)));
            (0..count).for_each(|_| bobs.push(I16Vec2::ZERO, 0));
            // It stands in for the GPU's staging memory, into which each frame copies the positions once.
            let mut staging = bobs.positions().to_vec();
            let (mut motion, mut frame) = (Motion::default(), 0);
            bencher.iter(|| {
                frame += 1;
                motion.write(frame, bobs.positions_mut());
                black_box(&mut staging).copy_from_slice(bobs.positions());
            });
        });
        group.bench_function(BenchmarkId::new("build tinted quads", count), |bencher| {
            let mut quads = Quads::new(default());
            bencher.iter(|| {
                quads.clear();
                for bob in 0..count {
                    let quad = Quad::new(
                        black_box(Tile::default()),
                        Vec2::splat(bob as f32),
                        black_box(Mat2::IDENTITY),
                    );
                    quads.push(quad.tinted(black_box(Srgba::RED)), 0.0);
                }
            });
        });
    }
}

pub(crate) fn scroller(criterion: &mut Criterion) {
    let art = BobArt::load(&keshik::content()).expect("the game's font");
    let mut group = criterion.benchmark_group("a scroller frame, by the characters in its line");
    for length in [100, 1_000_000] {
        let ribbon = Ribbon::new(&[Line::new("#".repeat(length), "gold")], art.font());
        group.bench_function(BenchmarkId::from_parameter(length), |bencher| {
            bencher.iter(|| ribbon.stage(black_box(ribbon.frames() - 400)));
        });
    }
}

pub(crate) fn scratch(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("a 20-unit stroke");
    let (from, to) = (Vec2::new(100.0, 100.0), Vec2::new(116.0, 112.0));
    let mut fresh = |name: &str, work: &dyn Fn(&mut Cover)| {
        group.bench_function(name, |bencher| {
            bencher.iter_batched_ref(Cover::default, work, criterion::BatchSize::LargeInput)
        });
    };
    fresh("only the area touched, with a running count", &|cover| {
        let touched = cover.scratch(from, to);
        black_box((cover.patch(touched), cover.share()));
    });
    let picture = vec![[200u8, 120, 40, 255]; (Cover::SIDE * Cover::SIDE) as usize];
    fresh("the whole card recomposited and recounted", &|cover| {
        cover.scratch(from, to);
        let mask = cover.patch(URect::new(0, 0, Cover::SIDE, Cover::SIDE));
        let blend =
            |under: u8, foil: u8| ((u16::from(under) * u16::from(!foil) + 200 * u16::from(foil)) >> 8) as u8;
        let card: Vec<_> =
            picture.iter().zip(&mask).map(|(pixel, &foil)| pixel.map(|under| blend(under, foil))).collect();
        black_box((card, mask.iter().filter(|foil| **foil >= 128).count()));
    });
}

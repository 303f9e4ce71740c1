//! Herds and flocks that stand about, and scatter as a rider comes near. They are only for show.

use bevy::{
    math::{DVec2, I64Vec2},
    platform::collections::HashMap,
    prelude::*,
};
use keshik_run::{Party, SeededRng};
use keshik_shared::CameraShift;
use keshik_stage::{Placement, PoseCache, Stage, StageLayer};
use keshik_terrain::{Landscapes, Locomotion, Terrain};

/// Each plot of this size may have one herd or flock.
const PLOT: DVec2 = DVec2::new(1500.0, 1000.0);
const STARTLE: f32 = 430.0;
/// Units a second, and seconds.
const FLIGHT: (f32, f32) = (520.0, 7.0);

pub(crate) struct Animal {
    art: String,
    flies: bool,
    place: DVec2,
    way: Vec2,
    /// Seconds since it took fright.
    fled: Option<f32>,
}

fn herd(plot: I64Vec2, rng: &SeededRng, terrain: &Terrain, landscapes: &Landscapes) -> Vec<Animal> {
    let mut dice = rng.fixed("animals").keyed(plot.x).keyed(plot.y);
    let middle = (plot.as_dvec2() + dice.square().as_dvec2() * 0.7) * PLOT;
    let (land, flies) = (landscapes.at(terrain.geography().blend(middle).main()), dice.unit() < 0.55);
    let Some(art) = if flies { &land.birds } else { &land.herds }.as_ref().filter(|_| dice.unit() < 0.6)
    else {
        return Vec::new();
    };
    let animals = (0..4 + dice.below(6)).map(|_| Animal {
        art: art.get_ref().clone(),
        flies,
        place: middle + (dice.square() * Vec2::new(380.0, 220.0)).as_dvec2(),
        way: dice.direction(),
        fled: None,
    });
    animals.filter(|animal| !terrain.at(animal.place).ground.blocks(Locomotion::Foot)).collect()
}

pub(crate) fn draw(
    (view, time, cache, rng): (Res<CameraShift>, Res<Time>, Res<PoseCache>, Res<SeededRng>),
    (party, terrain, landscapes): (Res<Party>, Res<Terrain>, Res<Landscapes>),
    mut herds: Local<HashMap<I64Vec2, Vec<Animal>>>,
    mut stage: ResMut<Stage>,
) {
    if stage.is_afar() {
        return;
    }
    let (middle, reach) =
        ((view.centre() / PLOT).round().as_i64vec2(), (view.size().as_dvec2() / 2.0 / PLOT).as_i64vec2() + 1);
    herds.retain(|plot, _| (*plot - middle).abs().cmple(reach + 1).all());
    for plot in
        (-reach.y..=reach.y).flat_map(|y| (-reach.x..=reach.x).map(move |x| middle + I64Vec2::new(x, y)))
    {
        herds.entry(plot).or_insert_with(|| herd(plot, &rng, &terrain, &landscapes));
    }
    for animal in herds.values_mut().flatten() {
        let from_rider = party.target(animal.place).offset_to(animal.place);
        if animal.fled.is_none() && from_rider.length() < STARTLE {
            (animal.fled, animal.way) =
                (Some(0.0), (from_rider.normalize_or_zero() + animal.way * 0.55).normalize_or(Vec2::X));
        }
        let (figure, fled) = (
            cache.figure(&animal.art),
            animal.fled.as_mut().map(|fled| {
                *fled += time.delta_secs();
                *fled
            }),
        );
        let moving = figure.frames().max(2) - 1;
        let pose = figure
            .pose(fled.map_or(moving, |fled| (fled * 12.0 + animal.way.y.abs() * 9.0) as usize % moving));
        let fled = fled.unwrap_or(0.0);
        animal.place +=
            (animal.way * Vec2::new(1.0, 0.6) * FLIGHT.0 * (fled * 3.0).min(1.0) * time.delta_secs())
                .as_dvec2();
        let tint = Srgba::WHITE.with_alpha((FLIGHT.1 - fled).clamp(0.0, 1.0));
        let at = Placement {
            scale: Vec2::new(0.85f32.copysign(animal.way.x), 0.85),
            tint,
            ..Placement::at(animal.place)
        };
        if animal.flies && fled > 0.0 {
            stage.shadow(pose, &at);
            stage.draw(StageLayer::Air, pose, &Placement { lift: Vec2::NEG_Y * fled * 130.0, ..at });
        } else if stage.sees(at.place, 100.0) {
            stage.stand(pose, &at);
        }
    }
}

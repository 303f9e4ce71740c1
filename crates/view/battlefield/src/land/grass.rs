//! Grass, by seeded cells. Each cell's tuft follows from the seed and the cell's coordinates.

use bevy::{
    math::{DVec2, I64Vec2},
    platform::collections::HashMap,
    prelude::*,
};
use keshik_decor::{cells, gust, patchiness};
use keshik_run::{HashRng, SeededRng};
use keshik_shared::CameraShift;
use keshik_stage::{Placement, PoseCache, Quality, Stage, StageLayer};
use keshik_terrain::{Ground, Landscapes, Terrain};

const CELL: DVec2 = DVec2::new(42.0, 30.0);
/// Cells each way from the middle that are always shown.
const LEAST_CELLS: I64Vec2 = I64Vec2::new(20, 15);
/// The grass fades as the view pulls back, and is gone when it is this many units tall.
const UNSEEN: f32 = 3400.0;
/// A tuft fades out below this size for each unit that a pixel covers.
const SPECK: f32 = 0.12;
/// The side of a plot whose tufts are all of one land.
const PLOT: f64 = 210.0;
/// Tufts grow thick and thin in patches this many cells across.
const PATCH: i64 = 7;
/// The art's first frames, this share of them, are grass. The rest are flowers and stones, and are rare.
const COMMON_FRAMES: f32 = 7.0 / 12.0;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Tuft {
    place: DVec2,
    scale: Vec2,
    /// Which frame, from 0 up to 1.
    look: f32,
}

fn tuft(meadow: HashRng, cell: I64Vec2, mut dice: HashRng) -> Tuft {
    let place = (cell.as_dvec2() + dice.square().as_dvec2() * 1.4) * CELL;
    let size = (0.22 + patchiness(meadow, cell, PATCH) * dice.unit() * dice.within(0.6..1.5)).min(1.15);
    let rare = dice.unit() < 0.045;
    let look = if rare { dice.within(COMMON_FRAMES..1.0) } else { dice.within(0.0..COMMON_FRAMES) };
    let size = if rare { size.max(0.7) } else { size };
    Tuft { place, scale: Vec2::new(size.copysign(dice.unit() - 0.5), size), look }
}

fn tufts(meadow: HashRng, centre: DVec2, view: Vec2) -> impl Iterator<Item = Tuft> {
    let reach = (view.as_dvec2() / 2.0 + CELL * 3.0).max(LEAST_CELLS.as_dvec2() * CELL);
    cells(meadow, CELL, centre, reach).map(move |(cell, dice)| tuft(meadow, cell, dice))
}

pub(crate) fn draw(
    view: Res<CameraShift>,
    rng: Res<SeededRng>,
    (landscapes, terrain): (Res<Landscapes>, Res<Terrain>),
    time: Res<Time>,
    (cache, quality): (Res<PoseCache>, Res<Quality>),
    mut stage: ResMut<Stage>,
) {
    let presence = ((UNSEEN - view.size().y) / (UNSEEN / 2.0)).min(1.0);
    if presence <= 0.0 {
        return;
    }
    let grasses: Vec<_> =
        (0..landscapes.count()).map(|land| cache.figure(landscapes.at(land).grass.get_ref())).collect();
    let (mut lands, least) =
        (HashMap::new(), stage.pixel() * SPECK * if *quality == Quality::Low { 1.8 } else { 1.0 });
    for Tuft { place, scale, look } in tufts(rng.fixed("grass"), view.centre(), view.size()) {
        if scale.y < least || terrain.at(place).ground != Ground::Plain {
            continue;
        }
        let plot = (place / PLOT).floor();
        let land = *lands
            .entry(plot.as_i64vec2())
            .or_insert_with(|| terrain.geography().blend((plot + 0.5) * PLOT).main() % grasses.len());
        let (landscape, grass) = (landscapes.at(land), &grasses[land]);
        let angle =
            if look < COMMON_FRAMES { gust(place, time.elapsed_secs_f64()) * landscape.wind } else { 0.0 };
        // Small tufts are faint as well, so that they read as texture.
        let tint =
            Srgba::WHITE.with_alpha((0.25 + scale.y * 0.8).min(1.0).min((scale.y - least) * 12.0) * presence);
        let pose = grass.pose((look * grass.frames() as f32) as usize);
        stage.draw(StageLayer::Ground, pose, &Placement { scale, angle, tint, ..Placement::at(place) });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const VIEW: Vec2 = Vec2::new(1500.0, 860.0);

    fn seen(seed: u64, centre: DVec2, view: Vec2) -> Vec<Tuft> {
        tufts(SeededRng::new(seed).fixed("grass"), centre, view).collect()
    }

    #[test]
    fn a_place_has_the_same_grass_from_wherever_it_is_seen() {
        let (near, beside) = (seen(7, DVec2::ZERO, VIEW), seen(7, DVec2::new(400.0, -170.0), VIEW));
        let middle: Vec<_> = near.iter().filter(|tuft| tuft.place.length() < 200.0).collect();
        assert!(middle.len() > 50 && middle.iter().all(|tuft| beside.contains(tuft)));
        assert!(seen(8, DVec2::ZERO, VIEW).iter().all(|tuft| !near.contains(tuft)));
    }

    #[test]
    fn at_least_40_by_30_cells_are_shown_and_more_on_a_wide_window() {
        assert!(seen(7, DVec2::ZERO, Vec2::ONE).len() >= 40 * 30);
        assert!(seen(7, DVec2::ZERO, Vec2::new(4000.0, 860.0)).iter().any(|tuft| tuft.place.x > 2000.0));
    }

    #[test]
    fn ten_million_units_out_the_grass_has_no_gaps_and_does_not_repeat() {
        let centre = DVec2::splat(1e7);
        let far = seen(7, centre, VIEW);
        for probe in (0..200)
            .map(|i| centre + DVec2::new(f64::from(i % 20) * 78.0 - 750.0, f64::from(i / 20) * 95.0 - 430.0))
        {
            assert!(far.iter().any(|tuft| tuft.place.distance(probe) < 60.0));
        }
        let looks: std::collections::BTreeSet<_> = far.iter().map(|tuft| tuft.look.to_bits()).collect();
        assert!(looks.len() > far.len() * 99 / 100);
    }
}

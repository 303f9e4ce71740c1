//! Draws a besieged town, and the players' stone throwers.

use bevy::{math::DVec2, prelude::*};
use keshik_enemies::Siege;
use keshik_run::{HashRng, RunConfig};
use keshik_stage::{Placement, PoseCache, Stage, StageLayer};
use keshik_terrain::Walls;

/// The distance from one block of a wall to the next.
const BLOCK: f32 = 80.0;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.run_if(|siege: Res<Siege>| siege.walls.stand()));
}

fn draw(
    (siege, config, cache, time): (Res<Siege>, Res<RunConfig>, Res<PoseCache>, Res<Time>),
    mut stage: ResMut<Stage>,
) {
    let (walls, pose) = (siege.walls, |name: &str| cache.figure(name).pose(0));
    let (blocks, at) = ((walls.half / BLOCK).as_ivec2().min(IVec2::splat(200)), |offset: Vec2| {
        Placement::at(walls.centre + offset.as_dvec2())
    });
    let paving =
        Placement { scale: walls.half / 5.0, tint: Srgba::new(0.72, 0.58, 0.4, 0.4), ..at(Vec2::ZERO) };
    stage.draw(StageLayer::Shadow, pose("block"), &paving);
    let across = (-blocks.x..=blocks.x).flat_map(|x| [IVec2::new(x, -blocks.y), IVec2::new(x, blocks.y)]);
    let along = (1 - blocks.y..blocks.y).flat_map(|y| [IVec2::new(-blocks.x, y), IVec2::new(blocks.x, y)]);
    let ([wall, gate, rubble], blaze) =
        (["walls/wall", "walls/gate", "walls/rubble"].map(pose), cache.figure("land/blaze"));
    for block in across.chain(along) {
        let (at, mut dice) =
            (at(block.as_vec2() * BLOCK), HashRng::default().keyed(block.x.into()).keyed(block.y.into()));
        let way = walls.way_at(at.place);
        match way {
            Some(way) if walls.open[way] && way < Walls::GATES => {}
            Some(way) if walls.open[way] => stage.draw(StageLayer::Ground, rubble, &at),
            Some(way) if way < Walls::GATES => stage.stand(gate, &at),
            // A wall that is being battered sinks.
            _ => stage.stand(
                wall,
                &Placement {
                    scale: Vec2::new(
                        1.0,
                        1.0 - way.map_or(0.0, |way| siege.harm[way] * dice.within(0.3..0.7)),
                    ),
                    ..at
                },
            ),
        }
        let fire =
            way.filter(|way| *way < Walls::GATES && !walls.open[*way]).map_or(0.0, |way| siege.harm[way]);
        if fire > 0.0 {
            let frame = (time.elapsed_secs_wrapped() * 12.0) as usize + dice.below(5);
            let flames = Placement { scale: Vec2::splat(0.4 + fire * 1.4), lift: Vec2::NEG_Y * 50.0, ..at };
            stage.draw(StageLayer::Air, blaze.pose(frame), &flames);
        }
    }
    // The houses keep to the north wall, where they hide no one.
    for (x, name) in (2 - blocks.x..blocks.x - 1)
        .step_by(2)
        .zip(["walls/house", "walls/house", "walls/dome"].into_iter().cycle())
    {
        let house = at(Vec2::new(x as f32 * BLOCK, 105.0 - walls.half.y));
        if walls.ways().iter().all(|(way, _)| way.distance(house.place) > f64::from(Walls::GAP) + 110.0) {
            stage.stand(pose(name), &house);
        }
    }
    siege
        .towers()
        .for_each(|tower| stage.stand(pose("walls/tower"), &Placement::at(tower + DVec2::Y * 12.0)));
    for engine in 0..config.engagement.as_ref().map_or(0, |engagement| engagement.engines) {
        stage.stand(pose("catapult"), &Placement::at(siege.engine(engine)));
    }
}

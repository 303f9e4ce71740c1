//! Tall grass, reeds and boulders, which stand wherever the ground calls for them.

use bevy::{
    math::{DVec2, I64Vec2},
    platform::collections::HashMap,
    prelude::*,
};
use keshik_decor::{cells, gust};
use keshik_run::HashRng;
use keshik_shared::CameraShift;
use keshik_stage::{Placement, PoseCache, Stage, StageLayer};
use keshik_terrain::{Ground, Terrain, Wildfire, Wind};

const PLOT: DVec2 = DVec2::new(52.0, 36.0);
/// They fade as the view pulls back, and are gone when it is this many units tall.
const UNSEEN: f32 = 3600.0;
/// Seconds for which trampled grass lies flat.
const FLAT: f32 = 14.0;

/// The second at which each plot of grass was last ridden over.
#[derive(Resource, Debug, Default)]
pub(crate) struct Trampled(HashMap<I64Vec2, f32>);

impl Trampled {
    pub(crate) fn tread(&mut self, place: DVec2, now: f32) {
        self.0.insert((place / PLOT).round().as_i64vec2(), now);
        if self.0.len() > 4000 {
            self.0.retain(|_, trodden| now - *trodden < FLAT / 2.0);
        }
    }
}

pub(crate) fn draw(
    (view, time, cache): (Res<CameraShift>, Res<Time>, Res<PoseCache>),
    (terrain, fire, wind, trampled): (Res<Terrain>, Res<Wildfire>, Res<Wind>, Res<Trampled>),
    mut stage: ResMut<Stage>,
) {
    let presence = ((UNSEEN - view.size().y) / 900.0).min(1.0);
    if presence <= 0.0 || terrain.geography().is_flat() {
        return;
    }
    let [tall, flat, stubble, reeds, boulder] =
        ["land/tall", "land/flat", "land/stubble", "land/reeds", "land/boulder"]
            .map(|name| cache.figure(name));
    let (blur, reach) = (cache.figure("glow").pose(0), view.size().as_dvec2() / 2.0 + PLOT * 3.0);
    for (plot, mut dice) in cells(HashRng::default(), PLOT, view.centre(), reach) {
        let place = (plot.as_dvec2() + dice.square().as_dvec2() * 0.8) * PLOT;
        let (ground, chance, look) = (terrain.at(place).ground, dice.unit(), dice.below(12));
        let size = dice.within(0.85..1.15);
        let at = Placement {
            scale: Vec2::new(size.copysign(dice.unit() - 0.5), size),
            tint: Srgba::WHITE.with_alpha(presence),
            ..Placement::at(place)
        };
        let swaying = |height: f32| Placement {
            angle: (gust(place, time.elapsed_secs_f64()) - 0.25) * 0.36 * 1f32.copysign(wind.way().x),
            scale: at.scale * Vec2::new(1.0, height),
            ..at
        };
        match ground {
            Ground::Grass if fire.is_scorched(place) => {
                let soot = Srgba::new(0.2, 0.16, 0.13, 0.36 * presence);
                stage.draw(
                    StageLayer::Ground,
                    blur,
                    &Placement { scale: Vec2::new(1.0, 0.7) * size, tint: soot, ..at },
                );
                if chance < 0.3 {
                    stage.draw(
                        StageLayer::Shadow,
                        stubble.pose(look),
                        &Placement { scale: at.scale * 0.7, ..at },
                    );
                }
            }
            Ground::Grass
                if trampled.0.get(&plot).is_some_and(|trodden| time.elapsed_secs() - trodden < FLAT) =>
            {
                stage.draw(StageLayer::Ground, flat.pose(look), &at);
            }
            Ground::Grass => stage.draw(StageLayer::Crowd, tall.pose(look), &swaying(0.58)),
            Ground::Marsh if chance < 0.16 => stage.draw(StageLayer::Crowd, reeds.pose(look), &swaying(1.0)),
            Ground::Plain if chance < 0.3 => match terrain
                .at(place + DVec2::new(30.0 * f64::from(at.scale.x), -30.0))
                .ground
            {
                Ground::Cliff => stage
                    .stand(boulder.pose(look), &Placement { scale: at.scale * (0.4 + chance * 2.0), ..at }),
                Ground::Shallows => stage.draw(StageLayer::Crowd, reeds.pose(look), &swaying(1.0)),
                _ => {}
            },
            // Stones show where a river can be forded.
            Ground::Shallows if chance < 0.12 => {
                let wet = Srgba::new(0.8, 0.86, 0.86, 0.85 * presence);
                stage.draw(
                    StageLayer::Ground,
                    boulder.pose(look),
                    &Placement { scale: at.scale * Vec2::new(0.4, 0.26), tint: wet, ..at },
                );
            }
            _ => {}
        }
    }
}

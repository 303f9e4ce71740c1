//! What blows across each land: seeds, rain, sand, mist or snow. It thins out where one land gives way to the next.

use bevy::{math::DVec2, prelude::*};
use keshik_run::HashRng;
use keshik_shared::CameraShift;
use keshik_stage::{Placement, PoseCache, Stage, StageLayer};
use keshik_terrain::{Landscapes, Terrain, Wind};

/// The specks repeat over a box of this size, which is larger than any near view.
const BOX: DVec2 = DVec2::new(3400.0, 2600.0);

pub(crate) fn draw(
    (view, time, cache): (Res<CameraShift>, Res<Time>, Res<PoseCache>),
    (terrain, landscapes, wind): (Res<Terrain>, Res<Landscapes>, Res<Wind>),
    mut blown: Local<f64>,
    mut stage: ResMut<Stage>,
) {
    let (blend, disc) = (terrain.geography().blend(view.centre()), cache.figure("disc").pose(0));
    *blown += f64::from(wind.way().x * time.delta_secs());
    for land in (0..landscapes.count()).filter(|_| view.size().as_dvec2().cmplt(BOX).all()) {
        let Some(weather) = &landscapes.at(land).weather else { continue };
        let (speed, share) =
            (DVec2::from(weather.speed.map(f64::from)), blend.mix(|other| f32::from(other == land)));
        let angle = (speed.as_vec2() * Vec2::new(wind.way().x, 1.0)).to_angle();
        for speck in 0..(f32::from(weather.count.min(3000)) * share) as i64 {
            let mut dice = HashRng::default().keyed(speck);
            let (start, near) = (dice.square().as_dvec2() * BOX, dice.within(0.6..1.3));
            let moved = start + speed * DVec2::new(*blown, time.elapsed_secs_f64()) * f64::from(near);
            let place = view.centre() + (moved - view.centre()).rem_euclid(BOX) - BOX / 2.0;
            let scale = Vec2::from(weather.size.map(f32::from)) / 200.0 * near;
            if stage.sees(place, scale.x * 100.0) {
                stage.draw(
                    StageLayer::Air,
                    disc,
                    &Placement { scale, angle, tint: weather.colour, ..Placement::at(place) },
                );
            }
        }
    }
}

//! The time of day: its light, its shadows and its night.

use bevy::prelude::*;
use keshik_run::{Clock, Party};
use keshik_stage::{Quality, Stage};

struct Hour {
    /// Seconds into a ride.
    at: f32,
    light: Srgba,
    night: Srgba,
    /// Where the shadow of a point one unit high falls.
    sun: Vec2,
}

const fn hour(at: f32, light: [f32; 3], night: [f32; 3], sun: [f32; 2]) -> Hour {
    Hour {
        at,
        light: Srgba::rgb(light[0], light[1], light[2]),
        night: Srgba::rgb(night[0], night[1], night[2]),
        sun: Vec2::from_array(sun),
    }
}

/// A story starts at dawn, has its night in its last third, and ends at the next dawn.
const DAY: [Hour; 9] = [
    hour(0.0, [1.0, 0.93, 0.86], [1.0; 3], [-0.85, 0.3]),
    hour(110.0, [1.0, 0.99, 0.96], [1.0; 3], [-0.4, 0.24]),
    hour(270.0, [1.0; 3], [1.0; 3], [0.1, 0.17]),
    hour(440.0, [1.0, 0.94, 0.82], [1.0; 3], [0.6, 0.27]),
    hour(530.0, [1.0, 0.86, 0.79], [1.0; 3], [1.15, 0.36]),
    hour(590.0, [1.0; 3], [0.44, 0.52, 0.8], [0.4, 0.22]),
    hour(690.0, [1.0; 3], [0.44, 0.52, 0.8], [-0.4, 0.22]),
    hour(760.0, [0.98, 0.86, 0.88], [1.0; 3], [-1.15, 0.36]),
    hour(840.0, [1.0, 0.93, 0.86], [1.0; 3], [-0.85, 0.3]),
];
/// The players can always see this far.
const LANTERN: f32 = 620.0;

pub(crate) fn turn(clock: Res<Clock>, party: Res<Party>, quality: Res<Quality>, mut stage: ResMut<Stage>) {
    let now = clock.seconds() % DAY[DAY.len() - 1].at;
    let Some([from, to]) = DAY.array_windows().find(|[_, to]| now < to.at) else { return };
    let share = (now - from.at) / (to.at - from.at);
    let (light, night) = (from.light.mix(&to.light, share), from.night.mix(&to.night, share));
    stage.sun = from.sun.lerp(to.sun, share);
    if *quality == Quality::Low {
        // With no lights in it, the night must be lighter.
        stage.light = Srgba::from_vec4(light.to_vec4() * night.mix(&Srgba::WHITE, 0.4).to_vec4()).into();
    } else {
        (stage.light, stage.night) = (light.into(), if night.red > 0.995 { Srgba::WHITE } else { night });
    }
    for member in party.iter() {
        let place = member.body.between_ticks(stage.blend());
        stage.shine(place, LANTERN, Srgba::rgb(0.86, 0.78, 0.58));
    }
}

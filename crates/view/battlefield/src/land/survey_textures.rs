//! The land under the view, as three textures of smooth fields for the ground's shader.
//!
//! They wrap round, so only the texels that come into view are surveyed. From afar a texel covers more.

use bevy::{
    math::{DVec2, I64Vec2},
    prelude::*,
};
use keshik_terrain::{Geography, Landscapes, Survey};

/// The side of each texture, in texels.
pub(crate) const SIDE: i64 = 256;
const FINEST: f64 = 24.0;
/// The window moves this many texels at a time, so that the textures are not sent on every frame.
const STRIDE: i64 = 16;
/// A distance is kept from −this to this, at the finest.
pub(crate) const RANGE: f32 = 200.0;

#[derive(Debug, Default)]
pub(crate) struct SurveyWindow {
    low: I64Vec2,
    /// The units that a texel covers.
    pub(crate) texel: f64,
    edition: u32,
}

impl SurveyWindow {
    /// What a distance of 1 in a texture stands for.
    pub(crate) fn range(&self) -> f32 {
        RANGE * (self.texel / FINEST).sqrt() as f32
    }

    fn texels(&self, survey: &Survey, landscapes: &Landscapes) -> [[u8; 4]; 3] {
        let distance = |within: f32| within / self.range() / 2.0 + 0.5;
        let light = survey.slope.dot(Vec2::new(0.3, 0.36)) + 0.5;
        let colour = survey.blend.mix(|land| landscapes.at(land).plain.to_vec3());
        [
            [survey.water, survey.road, survey.cliff, survey.grass].map(distance),
            [distance(survey.marsh), distance(survey.sand), distance(survey.ice), light],
            colour.extend(survey.height / 2.0 + 0.5).to_array(),
        ]
        .map(|texel| texel.map(|value| (value * 255.0 + 0.5) as u8))
    }

    /// Follows a view. If that brings in new texels, gives each one's index and its value in each texture.
    pub(crate) fn follow(
        &mut self,
        (centre, size): (DVec2, Vec2),
        (geography, edition): (&Geography, u32),
        landscapes: &Landscapes,
    ) -> Vec<(usize, [[u8; 4]; 3])> {
        let covered = FINEST * (SIDE - 3 * STRIDE) as f64;
        let texel =
            FINEST * f64::from(((f64::from(size.max_element()) / covered) as u32 + 1).next_power_of_two());
        let low = (centre / texel / STRIDE as f64).round().as_i64vec2() * STRIDE - SIDE / 2;
        let kept = ((texel, edition) == (self.texel, self.edition)).then_some(self.low);
        if kept == Some(low) {
            return Vec::new();
        }
        *self = Self { low, texel, edition };
        let all = (0..SIDE * SIDE).map(|index| low + I64Vec2::new(index % SIDE, index / SIDE));
        all.filter(|at| kept.is_none_or(|old| !(at.cmpge(old) & at.cmplt(old + SIDE)).all()))
            .map(|at| {
                let (wrapped, survey) =
                    (at.rem_euclid(I64Vec2::splat(SIDE)), geography.survey((at.as_dvec2() + 0.5) * texel));
                ((wrapped.y * SIDE + wrapped.x) as usize, self.texels(&survey, landscapes))
            })
            .collect()
    }
}

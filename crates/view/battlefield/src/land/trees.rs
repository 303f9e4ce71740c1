//! Draws the trees, and fades those that hide the hero or a fight.

use bevy::prelude::*;
use keshik_decor::gust;
use keshik_run::Party;
use keshik_stage::{Placement, PoseCache, Stage, StageLayer};
use keshik_terrain::{Landscapes, Woods};

/// The opacity of a tree with the hero right behind it.
const FADED: f32 = 0.35;
/// A tree starts to fade when the hero is this near to its outline.
const FADE_DISTANCE: f32 = 70.0;

pub(crate) fn draw(
    (party, regiments, wings): (Res<Party>, Res<keshik_enemies::Regiments>, Res<keshik_run::Detachments>),
    woods: Res<Woods>,
    landscapes: Res<Landscapes>,
    time: Res<Time>,
    cache: Res<PoseCache>,
    mut stage: ResMut<Stage>,
) {
    let fighting: Vec<_> = regiments
        .iter()
        .filter(|regiment| stage.sees(regiment.place, regiment.radius()) && !stage.is_afar())
        .collect();
    for tree in woods.trees() {
        if !stage.sees(tree.place, 330.0) {
            continue;
        }
        let landscape = landscapes.at(tree.land);
        let pose = cache.figure(landscape.trees.get_ref()).pose(tree.kind.into());
        let scale =
            Vec2::new(if tree.mirrored { -tree.size } else { tree.size }, tree.size) * stage.magnification();
        let angle = gust(tree.place, time.elapsed_secs_f64()) * landscape.wind * 0.06;
        let at = Placement { scale, angle, ..Placement::at(tree.place) };
        stage.shadow(pose, &at);

        let from_tree =
            (party.target(tree.place).between_ticks(stage.blend()) - tree.place).as_vec2() / scale;
        let outside = from_tree.distance(from_tree.clamp(pose.bounds().min, pose.bounds().max));
        if from_tree.y < 0.0 && outside < FADE_DISTANCE {
            // The hero is drawn above the crowd, so a tree in front moves up a layer, and takes the light along.
            let hidden = (1.0 - outside / FADE_DISTANCE).min(-from_tree.y / 20.0);
            let tint = stage.light.to_srgba().with_alpha(1f32.lerp(FADED, hidden));
            stage.draw(StageLayer::Air, pose, &Placement { tint, ..at });
        } else {
            let crown = tree.place - bevy::math::DVec2::Y * 70.0;
            let gaps = fighting
                .iter()
                .map(|regiment| regiment.gap(crown))
                .chain(wings.iter().map(|wing| wing.body.offset_to(crown).length() - 200.0));
            let opacity = FADED.lerp(1.0, (gaps.fold(f32::MAX, f32::min) / 300.0).clamp(0.0, 1.0));
            stage.draw(StageLayer::Crowd, pose, &Placement { tint: Srgba::WHITE.with_alpha(opacity), ..at });
        }
    }
}

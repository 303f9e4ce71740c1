//! Draws the camps, and the ring of a siege.

use std::f32::consts::TAU;

use bevy::{math::DVec2, prelude::*};
use keshik_core::{CameraShift, Party, Telegraph};
use keshik_stage::{Placement, PoseCache, Stage, StageLayer};

use crate::{Quest, StoryRules, Task};

/// What stands in a camp, and where, as shares of its ring.
const TENTS: [(&str, Vec2); 9] = [
    ("camp/ger", Vec2::new(-0.28, -0.42)),
    ("camp/ger", Vec2::new(0.36, -0.3)),
    ("camp/hut", Vec2::new(0.04, -0.56)),
    ("camp/hut", Vec2::new(-0.52, 0.02)),
    ("camp/hut", Vec2::new(0.2, 0.52)),
    ("camp/hut", Vec2::new(0.6, 0.1)),
    ("camp/cart", Vec2::new(-0.3, 0.42)),
    ("camp/cart", Vec2::new(0.55, -0.55)),
    ("camp/ger", Vec2::new(-0.62, -0.36)),
];
/// The ring is this many stones.
const STONES: u8 = 96;
const SKY: Srgba = Srgba::rgb(0.18, 0.5, 0.82);
const RUST: Srgba = Srgba::new(0.49, 0.17, 0.145, 0.8);

/// Draws the camps. It needs `keshik_stage::StagePlugin`.
pub struct StoryViewPlugin;

impl Plugin for StoryViewPlugin {
    fn build(&self, app: &mut App) {
        app.add_systems(Update, draw);
    }
}

fn draw(
    party: Res<Party>,
    (quest, rules, view, cache): (Res<Quest>, Res<StoryRules>, Res<CameraShift>, Res<PoseCache>),
    mut stage: ResMut<Stage>,
) {
    let (disc, axes) = (cache.figure("disc").pose(0), Vec2::new(1.0, Telegraph::TILT) * rules.ring);
    let camps: [(Option<DVec2>, bool); 2] = [(quest.camp(), false), (quest.behind, true)];
    for (camp, free) in camps.into_iter().filter_map(|(camp, free)| Some((camp?, free))) {
        if view.to_view(camp).abs().cmpgt(view.size() / 2.0 + rules.ring).any() {
            continue;
        }
        let at = |share: Vec2| Placement::at(camp + (share * axes).as_dvec2());
        for size in [0.5, 0.65, 0.8] {
            let trodden = Placement {
                scale: axes * size / 100.0,
                tint: Srgba::new(0.62, 0.5, 0.3, 0.1),
                ..at(Vec2::ZERO)
            };
            stage.draw(StageLayer::Shadow, disc, &trodden);
        }
        let [flag, held] = if free { ["camp/banner", "camp/trader"] } else { ["camp/standard", "camp/cage"] };
        for (name, share) in TENTS.into_iter().chain([(flag, Vec2::ZERO), (held, Vec2::new(0.17, -0.08))]) {
            // Nothing here blocks the way, so whatever the hero rides through turns faint.
            let near = party.target(at(share).place).offset_to(at(share).place).length();
            let tint = Srgba::WHITE.with_alpha((near / 160.0).clamp(0.45, 1.0));
            stage.stand(cache.figure(name).pose(0), &Placement { tint, ..at(share) });
        }
        for stone in (0..STONES).map(|stone| f32::from(stone) / f32::from(STONES)).filter(|_| !free) {
            let won = quest.task == Task::Siege && stone < quest.siege;
            let (tint, size) = if won { (SKY, 0.16) } else { (RUST, 0.1) };
            let place = at(Vec2::from_angle((stone - 0.25) * TAU));
            stage.draw(
                StageLayer::Shadow,
                disc,
                &Placement { scale: Vec2::new(1.0, Telegraph::TILT) * size, tint, ..place },
            );
        }
    }
}

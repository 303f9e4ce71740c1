//! Draws the camps, what each objective is about, and the finds.

use std::f32::consts::TAU;

use bevy::{math::DVec2, prelude::*};
use keshik_run::{Party, Telegraph};
use keshik_shared::CameraShift;
use keshik_stage::{Particle, Particles, Placement, PoseCache, Stage, StageLayer};
use keshik_story::{Finds, Goal, PEN, Quest, StoryRules, TENTS, TORCH, Taken, Task};

/// The ring is this many stones.
const STONES: u8 = 96;
const FIRELIGHT: Srgba = Srgba::rgb(1.0, 0.74, 0.42);
const SKY: Srgba = Srgba::rgb(0.18, 0.5, 0.82);
const RUST: Srgba = Srgba::new(0.49, 0.17, 0.145, 0.8);

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, (draw, draw_mission, draw_finds));
}

fn draw(
    party: Res<Party>,
    (quest, rules, view, cache): (Res<Quest>, Res<StoryRules>, Res<CameraShift>, Res<PoseCache>),
    mut stage: ResMut<Stage>,
) {
    let (disc, axes) = (cache.figure("disc").pose(0), Vec2::new(1.0, Telegraph::TILT) * rules.ring);
    let camps: [(Option<DVec2>, bool); 2] = [
        (
            (quest.goal() == Some(Goal::Camp) || rules.objectives.is_empty() && quest.camp().is_some())
                .then_some(quest.camp),
            false,
        ),
        (quest.behind, true),
    ];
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
        stage.shine(camp, rules.ring * 1.2, FIRELIGHT);
        let [flag, held] = if free { ["camp/banner", "camp/trader"] } else { ["camp/standard", "camp/cage"] };
        for (name, share) in TENTS.into_iter().chain([(flag, Vec2::ZERO), (held, Vec2::new(0.17, -0.08))]) {
            // Whatever a player rides behind or through turns faint.
            let near = party.target(at(share).place).offset_to(at(share).place).length();
            let tint = Srgba::WHITE.with_alpha((near / 160.0).clamp(0.45, 1.0));
            stage.stand(cache.figure(name).pose(0), &Placement { tint, ..at(share) });
        }
        for stone in (0..STONES)
            .map(|stone| f32::from(stone) / f32::from(STONES))
            .filter(|_| !free && quest.mission.is_none())
        {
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

const GOLD: Srgba = Srgba::rgb(1.0, 0.82, 0.3);

/// A ring on the ground that pulses, to say that a place is to be ridden to.
fn beckon(place: DVec2, radius: f32, time: &Time, cache: &PoseCache, stage: &mut Stage) {
    let spread = (time.elapsed_secs_wrapped() * 0.8).fract();
    for (share, opacity) in [(1.0, 0.9), (spread, 1.0 - spread)] {
        let scale = Vec2::new(1.0, Telegraph::TILT) * radius * share / 100.0;
        stage.draw(
            StageLayer::Shadow,
            cache.figure("ring").pose(0),
            &Placement { scale, tint: GOLD.with_alpha(opacity), ..Placement::at(place) },
        );
    }
}

fn draw_mission(
    (quest, party, cache, time): (Res<Quest>, Res<Party>, Res<PoseCache>, Res<Time>),
    mut stage: ResMut<Stage>,
) {
    let Some(mission) = &quest.mission else { return };
    let (horse, flame) = (
        cache.figure("horse"),
        cache.figure("land/blaze").pose((time.elapsed_secs_wrapped() * 12.0) as usize),
    );
    for ((body, gait), coat) in mission.herd.0.iter().zip([0.3, 0.0, 0.1].into_iter().cycle()) {
        let at = Placement {
            scale: Vec2::new(gait.facing(), 1.0) * 0.9,
            flash: coat,
            ..Placement::at(body.between_ticks(stage.blend()))
        };
        stage.stand(horse.pose(gait.frame(horse.frames())), &at);
    }
    match mission.goal {
        Goal::Herd => {
            beckon(mission.other, PEN, &time, &cache, &mut stage);
            for post in -5..=5i8 {
                let offset = Vec2::from_angle(f32::from(post) * 0.3) * Vec2::new(1.0, Telegraph::TILT) * PEN;
                stage.stand(
                    cache.figure("finds/pen").pose(0),
                    &Placement::at(mission.other + offset.as_dvec2()),
                );
            }
            stage.stand(cache.figure("camp/banner").pose(0), &Placement::at(mission.other));
        }
        Goal::Engines => {
            beckon(mission.other, TORCH.1, &time, &cache, &mut stage);
            stage.stand(cache.figure("finds/fire").pose(0), &Placement::at(mission.other));
            stage.draw(StageLayer::Crowd, flame, &Placement::at(mission.other + DVec2::Y));
            stage.shine(mission.other, 520.0, FIRELIGHT);
        }
        Goal::Ford => stage.stand(
            cache.figure("camp/banner").pose(0),
            &Placement::at(mission.road.place - DVec2::new(420.0, 110.0)),
        ),
        _ => {}
    }
    for (wielder, (_, left)) in party
        .iter()
        .filter_map(|member| Some((member, mission.torch.filter(|torch| torch.0 == member.player)?)))
    {
        let scale = Vec2::splat(0.35 + 0.5 * left as f32 / keshik_run::ticks(TORCH.0) as f32);
        let at = Placement {
            lift: Vec2::NEG_Y * 135.0,
            scale,
            angle: -wielder.body.velocity.x * 0.07,
            ..Placement::at(wielder.body.between_ticks(stage.blend()))
        };
        stage.draw(StageLayer::Air, flame, &at);
        stage.shine(at.place, 700.0, FIRELIGHT);
    }
}

fn draw_finds(
    (finds, rules, cache, time): (Res<Finds>, Res<StoryRules>, Res<PoseCache>, Res<Time>),
    (mut stage, mut particles): (ResMut<Stage>, ResMut<Particles>),
    mut taken: MessageReader<Taken>,
    mut cues: MessageWriter<keshik_sound::Cue>,
) {
    for (placed, find) in
        finds.placed.iter().filter_map(|placed| Some((placed, rules.finds.get(usize::from(placed.find))?)))
    {
        stage.stand(cache.figure(find.art.get_ref()).pose(0), &Placement::at(placed.place));
        stage.shine(placed.place, 380.0, FIRELIGHT);
        if !placed.taken && !placed.guarded {
            beckon(placed.place, 190.0, &time, &cache, &mut stage);
        }
    }
    for &Taken(place) in taken.read() {
        let mut ring = Particle::new(
            &cache.figure("ring"),
            StageLayer::Air,
            Placement { scale: Vec2::new(1.0, Telegraph::TILT), tint: GOLD, ..Placement::at(place) },
            0.7,
        );
        ring.growth = 2.5;
        particles.add(ring);
        cues.write(keshik_sound::Cue::new("right"));
    }
}

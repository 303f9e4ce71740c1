//! Draws the horde from the pose cache.

mod damage_numbers;
mod regiments;
mod telegraphs;
mod wounds;

use bevy::prelude::*;
use keshik_enemies::{Bestiary, FLIGHT, Regiment, Regiments, SMART, Soldier, Stance};
use keshik_run::{Body, Clock, Health, Id, Status, Stride};
use keshik_stage::{Accessibility, Figure, Placement, PoseCache, Stage, StageLayer};

use self::regiments::Flags;
pub(crate) use self::wounds::LYING;

/// The colour of the rim round what an objective is about.
const OBJECTIVE_RIM: Srgba = Srgba::rgb(1.0, 0.8, 0.1);
/// Ticks over which a new arrival fades in, for windows wide enough to see it.
const FADE_IN: f32 = 30.0;
/// The opacity to which the routed pale.
const ROUTED: f32 = 0.55;
/// A wounded enemy of more than this radius shows its health.
const NOTABLE: f32 = 40.0;

/// The art of each status, and the share of the enemy's height at which it is drawn.
const MARKS: [(&str, f32); Status::ALL.len()] = [
    ("land/blaze", 0.2),
    ("flags/sweat", 0.6),
    ("flags/rope", 0.3),
    ("flags/frost", 1.1),
    ("flags/alarm", 1.2),
];

/// About this many men show their statuses, so that a regiment in flames is still a regiment.
const MARKED: u32 = 45;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, draw).add_plugins((wounds::plugin, telegraphs::plugin, regiments::plugin));
}

fn draw(
    soldiers: Query<(&Id, &Soldier, &Body, &Stride, &Health)>,
    (regiments, concealment): (Res<Regiments>, Res<crate::Concealment>),
    bestiary: Res<Bestiary>,
    clock: Res<Clock>,
    accessibility: Res<Accessibility>,
    cache: Res<PoseCache>,
    (mut figures, mut afflicted): (Local<Vec<(Figure, Option<Figure>)>>, Local<u32>),
    mut stage: ResMut<Stage>,
) {
    if bestiary.is_changed() || cache.is_changed() {
        let figure = |name: &toml::Spanned<String>| cache.figure(name.get_ref());
        *figures =
            bestiary.kinds.iter().map(|kind| (figure(&kind.art), kind.rider.as_ref().map(figure))).collect();
    }
    let flash = if accessibility.flashes { 0.22 / f32::from(SMART) } else { 0.0 };
    let (block, ring, afar) = (cache.figure("block").pose(0), cache.figure("ring").pose(0), stage.is_afar());
    // A general's ambush can just be made out. A rival sees their own.
    let in_cover = if regiments.versus.is_some() { 0.45 } else { 0.12 };
    let marks = MARKS.map(|(art, height)| (cache.figure(art), height));
    let (flags, captain) = (Flags::new(&cache, &accessibility), cache.figure("captain"));

    // With a power of two, those who are marked stay so as the count changes.
    let every = (std::mem::take(&mut *afflicted) / MARKED).next_power_of_two();

    for (id, soldier, body, gait, health) in &soldiers {
        let (kind, place) = (bestiary.kind(soldier.kind), body.between_ticks(stage.blend()));
        if !stage.sees(place, 140.0 + kind.radius * 4.0) {
            continue;
        }
        let (figure, rider) = &figures[bestiary.index(soldier.kind)];
        let regiment = regiments.get(soldier.regiment);
        if regiment.is_some_and(|regiment| concealment.hides(&regiments, regiment)) {
            continue;
        }
        let hidden = regiment
            .is_some_and(|regiment| regiment.part == keshik_enemies::Part::Ambush && regiment.stands());
        let leads = regiment.filter(|_| soldier.slot == 0 && !hidden);
        let figure =
            if leads.is_some_and(|regiment| !regiment.allied) && rider.is_none() && kind.radius < 25.0 {
                &captain
            } else {
                figure
            };
        let flight =
            regiment.filter(|regiment| regiment.stance == Stance::Rout).map(|regiment| regiment.since);
        // Legs that are less than a pixel long would only twinkle.
        let pose = figure.pose(if afar { 0 } else { gait.frame(figure.frames()) });
        let opacity = (clock.tick().saturating_sub(soldier.arrived) as f32 / FADE_IN).min(if hidden {
            in_cover
        } else {
            1.0
        });
        // Those who run pale, so that those who still fight stand out, and fade unless they may come back.
        let opacity = flight.map_or(opacity, |since| {
            let leaving =
                if regiment.is_some_and(Regiment::may_rally) { FLIGHT } else { FLIGHT.saturating_sub(since) };
            opacity.min(f32::from(leaving) / FADE_IN).min((1.4 - f32::from(since) / 150.0).max(ROUTED))
        });
        // No two neighbours are quite the same size.
        let size = kind.size * (0.94 + (id.0 % 7) as f32 * 0.02) * stage.magnification();
        let at = Placement {
            scale: Vec2::new(gait.facing(), 1.0) * size,
            tint: kind.tint.with_alpha(opacity),

            flash: f32::from(soldier.smarting) * flash,
            // Those who run lean into it.
            angle: if flight.is_some() && rider.is_none() { 0.24 * gait.facing() } else { 0.0 },
            ..Placement::at(place)
        };
        let stands_out = (kind.is_boss() || soldier.regiment == Soldier::ERRAND) && !afar;
        let rim = if kind.is_boss() { accessibility.danger()[0] } else { OBJECTIVE_RIM };
        if stands_out {
            stage.stand_out(pose, &at, rim);
            stage.shine(place, 520.0, Srgba::rgb(1.0, 0.75, 0.6));
        } else {
            stage.stand(pose, &at);
        }
        leads.inspect(|regiment| flags.draw(regiment, at, clock.tick(), &mut stage));
        if afar {
            continue;
        } else if let Some(rider) = rider {
            let seated = Placement { tint: Srgba::WHITE.with_alpha(opacity), ..at.pinned(pose.seat) };
            let pose = rider.pose((clock.tick() / 6 + id.0) as usize);
            if stands_out { stage.stand_out(pose, &seated, rim) } else { stage.stand(pose, &seated) }
        }

        *afflicted += u32::from(!soldier.statuses.is_empty());
        if !soldier.statuses.is_empty() && (id.0.is_multiple_of(every) || kind.radius > NOTABLE) {
            let (top, frame) = (pose.bounds().min.y * size, (clock.tick() / 5 + id.0) as usize);
            for (_, (figure, height)) in
                Status::ALL.into_iter().zip(&marks).filter(|(status, _)| soldier.statuses.has(*status))
            {
                let at = Placement {
                    lift: Vec2::Y * top * *height,
                    scale: Vec2::splat(0.6),
                    ..Placement::at(place)
                };
                stage.draw(StageLayer::Air, figure.pose(frame), &at);
            }
        }
        if kind.is_boss() {
            let scale = Vec2::new(1.0, 0.4) * kind.radius / 55.0;
            stage.draw(StageLayer::Shadow, ring, &Placement { scale, tint: rim, ..Placement::at(place) });
        } else if kind.radius > NOTABLE && health.share() < 1.0 {
            for (share, tint) in
                [(1.0, Srgba::new(0.11, 0.1, 0.11, 0.8)), (health.share(), Srgba::rgb(0.85, 0.25, 0.16))]
            {
                let lift = Vec2::new((share - 1.0) * kind.radius, 14.0);
                let scale = Vec2::new(share * kind.radius / 5.0, 0.6);
                stage.draw(StageLayer::Air, block, &Placement { lift, scale, tint, ..Placement::at(place) });
            }
        }
    }
}

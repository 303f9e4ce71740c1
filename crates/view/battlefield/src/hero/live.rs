//! The players' own figures, sharp at any size: a skeletal horse, or else lyon shapes of the art that stands in its place.

use std::sync::Arc;

use bevy::prelude::*;
use keshik_gallop::{Act, GallopPlugin, GallopSystems, Horse, Rider, Weapon};
use keshik_riding::HorseRules;
use keshik_run::{Aim, Body, Player, Stride, TICKS_PER_SECOND};
use keshik_stage::{ART_SCALE, Gallery, Placement, PoseCache, Stage};
use keshik_vector::{LiveArt, LiveArtSystems, Playhead};

use super::{Outfits, Rig, rig::PARTS};

/// The hero is drawn this much larger than other riders. A skeletal horse is larger still.
pub(crate) const SIZE: f32 = 1.02;
const SKELETAL: f32 = 1.18;
/// An order for `Stage::transform`.
const OVER_THE_AIR: u8 = 30;
/// The seconds that a blow takes, and after which another may be shown.
const SWING: (f32, f32) = (0.28, 0.55);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Posed {
    pub(crate) at: Placement,
    pub(crate) body: Body,
    pub(crate) gait: Stride,
    pub(crate) aim: Aim,
    pub(crate) act: Act,
    /// Whether it is seen from above, as in a run, and not from the side.
    pub(crate) in_the_field: bool,
    /// The width of its outline, in 720ths of the view's height.
    pub(crate) halo: f32,
}

impl Posed {
    /// How many of the rig's parts are in view.
    pub(crate) fn parts(&self) -> usize {
        if self.act == Act::Fall { 1 } else { PARTS }
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Blow {
    weapon: Weapon,
    way: Vec2,
    age: f32,
}

/// The live horses and archers. During a run they are the players; outside one, a screen may pose the first.
#[derive(Resource, Debug, Default)]
pub struct LiveRider {
    pub(crate) shown: [Option<Posed>; Player::ALL.len()],
    blows: [Option<Blow>; Player::ALL.len()],
}

impl LiveRider {
    /// Shows the first for this frame.
    pub fn show(&mut self, at: Placement, body: Body, gait: Stride, aim: Aim) {
        self.shown[0] = Some(Posed { at, body, gait, aim, act: Act::Go, in_the_field: false, halo: 0.0 });
    }

    /// Has a player hold a weapon out in this direction.
    pub(crate) fn hold(&mut self, player: Player, weapon: Weapon, way: Vec2) {
        self.blows[player.index()] = Some(Blow { weapon, way, age: SWING.0 / 2.0 });
    }

    /// Has a player swing a weapon in this direction, unless they are still swinging another.
    pub fn swing(&mut self, player: Player, weapon: Weapon, way: Vec2) {
        let blow = &mut self.blows[player.index()];
        if blow.is_none_or(|blow| blow.age > SWING.1) {
            *blow = Some(Blow { weapon, way, age: 0.0 });
        }
    }
}

/// Whose rig an entity is part of, and which part.
#[derive(Component)]
struct Part(Player, usize);

/// Whose a skeletal horse is, and who rides it.
#[derive(Component)]
pub(crate) struct Mount(pub(crate) Player, Option<Arc<Rider>>);

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(GallopPlugin)
        .init_resource::<LiveRider>()
        .init_resource::<Outfits>()
        .add_systems(
            Update,
            dress.run_if(resource_exists_and_changed::<Gallery>.or_eager(resource_changed::<Outfits>)),
        )
        .add_systems(
            PostUpdate,
            (pose_mounts, pose_parts).chain().before(LiveArtSystems).before(GallopSystems),
        );
}

fn dress(
    (gallery, outfits, mounts): (Res<Gallery>, Res<Outfits>, Res<super::Mounts>),
    parts: Query<Entity, Or<(With<Part>, With<Mount>)>>,
    mut commands: Commands,
) {
    parts.iter().for_each(|part| commands.entity(part).despawn());
    for (player, outfit) in Player::ALL.into_iter().zip(&outfits.0) {
        if let Some(breed) = mounts.0.get(&outfit.mount) {
            let (mut horse, rider) =
                (Horse::default(), gallery.get(&outfit.figure).and_then(|art| Rider::new(art)));
            (horse.breed, horse.banner) = (breed.clone(), Some(player.colour()));
            commands.spawn((Mount(player, rider.map(Arc::new)), horse, Visibility::Hidden));
            continue;
        }
        for (index, art) in outfit.parts().iter().filter_map(|name| gallery.get(name)).enumerate() {
            commands
                .spawn((Part(player, index), LiveArt::new(art.clone())))
                .insert_if(Playhead::default(), || index == 0);
        }
    }
}

/// Whoever is lower on screen is in front.
fn order(riders: &LiveRider, at: &Placement) -> usize {
    riders.shown.iter().flatten().filter(|other| other.at.place.y < at.place.y).count() * PARTS
}

fn pose_mounts(
    (stage, time, wind): (Res<Stage>, Res<Time>, Option<Res<keshik_terrain::Wind>>),
    mut riders: ResMut<LiveRider>,
    mut mounts: Query<(&Mount, &mut Horse, &mut Transform, &mut Visibility)>,
) {
    const UP: Vec2 = Vec2::new(1.0, -1.0);
    riders.blows.iter_mut().flatten().for_each(|blow| blow.age += time.delta_secs());
    for (Mount(player, rider), mut horse, mut transform, mut visibility) in &mut mounts {
        let shown = riders.shown[player.index()];
        visibility.set_if_neq(if shown.is_some() { Visibility::Inherited } else { Visibility::Hidden });
        let Some(Posed { at, body, aim, act, in_the_field, halo, .. }) = shown else {
            riders.blows[player.index()] = None;
            continue;
        };
        let at = Placement { scale: at.scale * if in_the_field { SKELETAL } else { 1.0 }, ..at };
        // In a press he is drawn over all that flies.
        *transform =
            stage.transform(&at, order(&riders, &at) as u8 + if halo > 0.0 { OVER_THE_AIR } else { 0 });
        horse.velocity = body.course() * UP * TICKS_PER_SECOND / (ART_SCALE * SIZE * SKELETAL);
        horse.wind =
            wind.as_ref().filter(|_| in_the_field).map_or(Vec2::ZERO, |wind| wind.way() * UP * 420.0);
        (horse.act, horse.tint, horse.rider) = (act, at.tint, rider.clone().filter(|_| act != Act::Fall));
        (horse.tilt, horse.sun) = if in_the_field { (0.5, Some(stage.sun * UP)) } else { (0.06, None) };
        horse.halo = halo * stage.pixel() / transform.scale.x;

        (horse.weapon, horse.aim, horse.draw) = match (riders.blows[player.index()], aim.direction) {
            (Some(blow), _) if blow.age < SWING.0 * 1.3 => {
                (blow.weapon, Some(blow.way * UP), blow.age / SWING.0)
            }
            (_, Some(way)) => (Weapon::Bow, Some(way * UP), aim.draw),
            (blow, None) => (blow.map_or(Weapon::Bow, |blow| blow.weapon), None, 0.0),
        };
    }
}

fn pose_parts(
    (outfits, gallery, cache, stage): (Res<Outfits>, Res<Gallery>, Res<PoseCache>, Res<Stage>),
    rules: Res<HorseRules>,
    mut riders: ResMut<LiveRider>,
    mut parts: Query<(&Part, &mut LiveArt, Option<&mut Playhead>, &mut Transform, &mut Visibility)>,
) {
    for (&Part(player, part), mut live, playhead, mut transform, mut visibility) in &mut parts {
        let shown = riders.shown[player.index()].filter(|shown| part < shown.parts());
        visibility.set_if_neq(if shown.is_some() { Visibility::Inherited } else { Visibility::Hidden });
        let Some(Posed { at, body, gait, aim, .. }) = shown else { continue };
        let (frame, _, placed) =
            Rig::of(&outfits.0[player.index()], &gallery, &cache).pose(at, &body, &gait, &aim)[part];
        (live.frame, live.tint, *transform) =
            (frame, at.tint.into(), stage.transform(&placed, (order(&riders, &at) + part) as u8));
        if let Some(mut playhead) = playhead {
            let (moving, behind) = (
                live.art.frames().len().max(2) - 1,
                (1.0 - stage.blend()) * body.ground_speed() / TICKS_PER_SECOND / rules.stride,
            );
            let along = gait.phase().map(|phase| (phase - behind).rem_euclid(1.0) * moving as f32);
            (live.frame, playhead.next, playhead.share) = along.map_or((frame, frame, 0.0), |along| {
                (along as usize % moving, (along as usize + 1) % moving, along.fract())
            });
        }
    }
    riders.shown = default();
}

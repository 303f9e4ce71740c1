//! The riders who are drawn as real lyon shapes, sharp at any size and tilt.

use bevy::prelude::*;
use keshik_core::{Aim, Body, Gait, Player};
use keshik_stage::{Gallery, Placement, PoseCache, Stage};
use keshik_vector::{LiveArt, LiveArtSystems};

use crate::{Outfits, Rig, rig::PARTS};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Posed {
    pub(crate) at: Placement,
    pub(crate) body: Body,
    pub(crate) gait: Gait,
    pub(crate) aim: Aim,
    pub(crate) unhorsed: bool,
}

impl Posed {
    /// How many of the rig's parts are in view.
    pub(crate) fn parts(&self) -> usize {
        if self.unhorsed { 1 } else { PARTS }
    }
}

/// The live horses and archers. During a run they are the players; outside one, a screen may pose the first.
#[derive(Resource, Debug, Default)]
pub struct LiveRider {
    pub(crate) shown: [Option<Posed>; Player::ALL.len()],
}

impl LiveRider {
    /// Shows the first for this frame.
    pub fn show(&mut self, at: Placement, body: Body, gait: Gait, aim: Aim) {
        self.shown[0] = Some(Posed { at, body, gait, aim, unhorsed: false });
    }
}

/// Whose rig an entity is part of, and which part.
#[derive(Component)]
struct Part(Player, usize);

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<LiveRider>()
        .init_resource::<Outfits>()
        .add_systems(
            Update,
            dress.run_if(resource_exists_and_changed::<Gallery>.or_eager(resource_changed::<Outfits>)),
        )
        .add_systems(PostUpdate, pose.before(LiveArtSystems));
}

fn dress(
    gallery: Res<Gallery>,
    outfits: Res<Outfits>,
    parts: Query<Entity, With<Part>>,
    mut commands: Commands,
) {
    parts.iter().for_each(|part| commands.entity(part).despawn());
    for (player, outfit) in Player::ALL.into_iter().zip(&outfits.0) {
        for (index, art) in outfit.parts().iter().filter_map(|name| gallery.get(name)).enumerate() {
            commands.spawn((Part(player, index), LiveArt::new(art.clone())));
        }
    }
}

fn pose(
    (outfits, gallery, cache, stage): (Res<Outfits>, Res<Gallery>, Res<PoseCache>, Res<Stage>),
    mut riders: ResMut<LiveRider>,
    mut parts: Query<(&Part, &mut LiveArt, &mut Transform, &mut Visibility)>,
) {
    let posed: [_; Player::ALL.len()] = std::array::from_fn(|player| {
        let (shown, outfit) = (riders.shown[player].take()?, &outfits.0[player]);
        Some((
            shown.parts(),
            Rig::of(outfit, &gallery, &cache).pose(shown.at, &shown.body, &shown.gait, &shown.aim),
        ))
    });
    for (&Part(player, part), mut live, mut transform, mut visibility) in &mut parts {
        let shown =
            posed[player.index()].as_ref().filter(|(parts, _)| part < *parts).map(|(_, posed)| &posed[part]);
        visibility.set_if_neq(if shown.is_some() { Visibility::Inherited } else { Visibility::Hidden });
        if let Some((frame, _, at)) = shown {
            // Whoever is lower on screen is in front.
            let behind = posed.iter().flatten().filter(|(_, other)| other[0].2.place.y < at.place.y).count();
            let order = (behind * PARTS + part) as u8;
            (live.frame, live.tint, *transform) = (*frame, at.tint.into(), stage.transform(at, order));
        }
    }
}

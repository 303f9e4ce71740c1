//! The one rider who is drawn as real lyon shapes, sharp at any size and tilt.

use bevy::prelude::*;
use keshik_core::{Aim, Body, Gait};
use keshik_stage::{Gallery, Placement, PoseCache, Stage};
use keshik_vector::{LiveArt, LiveArtSystems};

use crate::{Rig, rig::PARTS};

/// The live horse and archer. During a run they are the hero; outside one, a screen may pose them.
#[derive(Resource, Debug, Default)]
pub struct LiveRider {
    shown: Option<(Placement, Body, Gait, Aim)>,
    pub(crate) unhorsed: bool,
}

impl LiveRider {
    /// Shows them for this frame.
    pub fn show(&mut self, at: Placement, body: Body, gait: Gait, aim: Aim) {
        *self = Self { shown: Some((at, body, gait, aim)), unhorsed: false };
    }

    /// How many of the rig's parts are in view.
    pub(crate) fn parts(&self) -> usize {
        if self.unhorsed { 1 } else { PARTS.len() }
    }
}

/// Which of the rig's parts an entity shows.
#[derive(Component)]
struct Part(usize);

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<LiveRider>()
        .add_systems(Update, dress.run_if(resource_exists_and_changed::<Gallery>))
        .add_systems(PostUpdate, pose.before(LiveArtSystems));
}

fn dress(gallery: Res<Gallery>, parts: Query<Entity, With<Part>>, mut commands: Commands) {
    parts.iter().for_each(|part| commands.entity(part).despawn());
    for (index, art) in PARTS.iter().filter_map(|name| gallery.get(name)).enumerate() {
        commands.spawn((Part(index), LiveArt::new(art.clone())));
    }
}

fn pose(
    gallery: Res<Gallery>,
    cache: Res<PoseCache>,
    stage: Res<Stage>,
    mut rider: ResMut<LiveRider>,
    mut parts: Query<(&Part, &mut LiveArt, &mut Transform, &mut Visibility)>,
) {
    let posed = rider
        .shown
        .take()
        .map(|(at, body, gait, aim)| Rig::new(&gallery, &cache).pose(at, &body, &gait, &aim));
    for (&Part(part), mut live, mut transform, mut visibility) in &mut parts {
        let shown = posed.as_ref().filter(|_| part < rider.parts()).map(|posed| &posed[part]);
        visibility.set_if_neq(if shown.is_some() { Visibility::Inherited } else { Visibility::Hidden });
        if let Some((frame, _, at)) = shown {
            (live.frame, live.tint, *transform) = (*frame, at.tint.into(), stage.transform(at, part as u8));
        }
    }
}

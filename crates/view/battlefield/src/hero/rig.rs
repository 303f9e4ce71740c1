//! How a horse and the three parts of its archer fit together.
//!
//! The legs face the way of the horse, the torso faces the way of the shot, and the arms turn about the
//! shoulder. So the archer can loose over the tail while the horse gallops on.

use bevy::prelude::*;
use keshik_content::ContentError;
use keshik_run::{Aim, Body, Player, Stride};
use keshik_stage::{ART_SCALE, CachedPose, Figure, Gallery, Placement, PoseCache};

/// A mount, and a rider's legs, torso and arms, are painted in that order.
pub(crate) const PARTS: usize = 4;

/// Radians of tilt for each unit a tick of vertical speed.
const TILT: f32 = 0.045;
/// Radians that the archer leans forward for each unit a tick of speed.
const LEAN: f32 = 0.016;

/// The names of the art that someone is drawn with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Outfit {
    /// What they ride.
    pub(crate) mount: String,
    /// Their own figure, which has the tags of `archer`.
    pub(crate) figure: String,
}

impl Default for Outfit {
    fn default() -> Self {
        Self { mount: "horse".into(), figure: "archer".into() }
    }
}

impl Outfit {
    /// The gallery's names for the parts.
    pub(crate) fn parts(&self) -> [String; PARTS] {
        let part = |part: &str| format!("{}/{part}", self.figure);
        [self.mount.clone(), part("legs"), part("torso"), part("arms")]
    }
}

/// Each player's [`Outfit`]. Only the view reads it.
#[derive(Resource, Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Outfits(pub(crate) [Outfit; Player::ALL.len()]);

/// Cuts up every figure that has a shoulder.
pub(crate) fn cut_parts(gallery: &mut Gallery) -> Result<(), ContentError> {
    let whole = gallery.iter().filter(|(name, _)| !name.contains('/'));
    let figures: Vec<_> = whole
        .filter_map(|(name, art)| Some((name.to_owned(), art.anchor(0, "shoulder")?, art.clone())))
        .collect();
    if figures.iter().all(|(name, ..)| name != "archer") {
        return Err(ContentError::new("art/archer.ron", "the first frame needs a shape tagged `shoulder`"));
    }
    for (figure, shoulder, art) in figures {
        let [_, legs, torso, arms] = Outfit { figure, ..default() }.parts();
        gallery.insert(&legs, art.part(&["legs"], Vec2::ZERO));
        gallery.insert(&torso, art.part(&["torso"], Vec2::ZERO));
        gallery.insert(&arms, art.part(&["arms", "shoulder"], shoulder));
    }
    Ok(())
}

/// A mounted archer's figures, ready to pose.
#[derive(Clone, Debug)]
pub(crate) struct Rig {
    figures: [Figure; 4],
    shoulder: Vec2,
}

impl Rig {
    /// Looks the parts up. Do it once a frame, not once a rider.
    pub(crate) fn new(gallery: &Gallery, cache: &PoseCache) -> Self {
        Self::of(&default(), gallery, cache)
    }

    pub(crate) fn of(outfit: &Outfit, gallery: &Gallery, cache: &PoseCache) -> Self {
        let shoulder = gallery.get(&outfit.figure).and_then(|archer| archer.anchor(0, "shoulder"));
        Self {
            figures: outfit.parts().map(|name| cache.figure(&name)),
            shoulder: shoulder.unwrap_or_default() * ART_SCALE,
        }
    }

    /// The horse, legs, torso and arms of a rider drawn `at` a place: the frame, pose and placement of each.
    pub(crate) fn pose(
        &self,
        at: Placement,
        body: &Body,
        gait: &Stride,
        aim: &Aim,
    ) -> [(usize, CachedPose, Placement); 4] {
        let facing = gait.facing();
        let stride = gait.frame(self.figures[0].frames());
        let draw = (aim.draw * (self.figures[3].frames() as f32 - 0.5)) as usize;
        let shot = aim.direction.unwrap_or(Vec2::new(facing.signum(), 0.35));
        let turned = at.scale * Vec2::new(1f32.copysign(shot.x), 1.0);

        let tilt = (body.velocity.y * TILT).clamp(-0.3, 0.3) * facing;
        let horse = Placement { scale: at.scale * Vec2::new(facing, 1.0), angle: tilt, ..at };
        let legs = horse.pinned(self.figures[0].pose(stride).seat);
        let torso =
            Placement { scale: turned, angle: tilt + (body.velocity.x * LEAN).clamp(-0.2, 0.2), ..legs };
        let arms = Placement { angle: (shot * turned.x.signum()).to_angle(), ..torso.pinned(self.shoulder) };

        let parts = [(stride, horse), (0, legs), (draw, torso), (draw, arms)];
        std::array::from_fn(|part| (parts[part].0, self.figures[part].pose(parts[part].0), parts[part].1))
    }
}

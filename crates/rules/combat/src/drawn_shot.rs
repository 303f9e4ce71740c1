//! The drawn shot: hold the bow, and loose it at full draw to bring down a banner that no ranks cover.

use bevy::{math::DVec2, prelude::*};
use keshik_run::{Aim, Crowd, Foe, Hits, Party, PerPlayer, PlayerInput, Striker, Tactic};
use serde::{Deserialize, Serialize};

use crate::Feedback;

/// The ticks of holding between which the bow is at full draw. Later, the arm shakes.
const FULL: std::ops::Range<u16> = 50..100;
/// The ticks from a shot that tells to the next draw.
const REST: u16 = 1200;
const RANGE: f32 = 650.0;
/// A banner is covered when more than this many of its men stand in the arrow's way.
const COVER: usize = 2;

/// How far a player has drawn the bow.
#[derive(Component, Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct DrawnShot {
    held: u16,
    rest: u16,
    /// The banner that a shot now would bring down.
    pub mark: Option<DVec2>,
}

impl DrawnShot {
    /// From 0 to 1, at which it is at full draw, while it is held and not overdrawn.
    pub fn draw(&self) -> Option<f32> {
        (1..FULL.end).contains(&self.held).then(|| (f32::from(self.held) / f32::from(FULL.start)).min(1.0))
    }
}

fn banner(crowd: &Crowd, from: DVec2, aim: Option<Vec2>) -> Option<(Vec2, &Foe)> {
    let in_line = |way: Vec2| aim.is_none_or(|aim| aim.dot(way) > way.length() * 0.85);
    let (way, captain) =
        crowd.nearest(from, RANGE, |way, foe| foe.captain && !foe.fleeing && in_line(way))?;
    let mut between = 0;
    crowd.visit(from, way.length() - 1.0, |offset, _, foe| {
        between += usize::from(
            offset.dot(way) > 0.0 && offset.perp_dot(way.normalize_or_zero()).abs() < foe.radius * 1.3,
        )
    });
    (between <= COVER).then_some((way, captain))
}

pub(crate) fn draw_and_loose(
    mut players: Query<(&PerPlayer<PlayerInput>, &mut DrawnShot, &mut Aim)>,
    (party, crowd): (Res<Party>, Res<Crowd>),
    (mut hits, mut feedback): (ResMut<Hits>, MessageWriter<Feedback>),
) {
    for member in party.standing() {
        let Ok((input, mut shot, mut aim)) = players.get_mut(member.entity) else { continue };
        let (from, loosed) = (member.body.place, !input.drawing && FULL.contains(&shot.held));
        shot.rest = shot.rest.saturating_sub(1);
        shot.held = if input.drawing && shot.rest == 0 { shot.held.saturating_add(1) } else { 0 };
        let mark = (loosed || shot.draw().is_some()).then(|| banner(&crowd, from, input.aim())).flatten();
        shot.mark = mark.map(|(way, _)| from + way.as_dvec2());
        if let Some((way, captain)) = mark {
            *aim = Aim { direction: way.try_normalize(), draw: shot.draw().unwrap_or(0.0) };
            if loosed {
                hits.add(
                    captain.entity,
                    (member.player, Striker::Weapon(0)),
                    0.0,
                    way.normalize_or_zero() * 12.0,
                )
                .tactic = Some(Tactic::Banner);
                feedback.write(Feedback::Loosed(member.body, way));
                (shot.rest, shot.mark) = (REST, None);
            }
        }
    }
}

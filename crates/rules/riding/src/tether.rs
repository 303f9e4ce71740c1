//! Keeps several players within one screen of each other.

use bevy::prelude::*;
use keshik_run::{Body, Hero, Party};

/// The half axes of the ellipse around the party's middle that no player can leave.
const TETHER: Vec2 = Vec2::new(850.0, 480.0);

/// Players with screens of their own have this many times the room: all the land that is simulated round them.
const APART: f32 = 3.8;

/// Holds a body within the tether, and takes away the speed with which it pulls.
fn hold(body: &mut Body, centre: &Body, slack: f32) {
    let out = centre.offset_to(body.place);
    let stretch = (out / TETHER).length() / slack;
    if stretch > 1.0 {
        body.shift(out * (1.0 / stretch - 1.0));
        let outward = (out / TETHER / TETHER).normalize_or_zero();
        body.velocity -= outward * (body.velocity - centre.velocity).dot(outward).max(0.0);
    }
}

pub(crate) fn keep_together(
    party: Res<Party>,
    config: Res<keshik_run::RunConfig>,
    mut bodies: Query<&mut Body, With<Hero>>,
) {
    if party.len() > 1 {
        bodies
            .iter_mut()
            .for_each(|mut body| hold(&mut body, party.centre(), if config.apart { APART } else { 1.0 }));
    }
}

#[cfg(test)]
mod tests {
    use bevy::math::DVec2;

    use super::*;

    #[test]
    fn a_straggler_is_drawn_to_the_edge_and_one_within_it_is_left_alone() {
        let held = |x: f64| {
            let mut body = Body::at(DVec2::new(x, 0.0));
            body.velocity = Vec2::new(-5.0, 2.0);
            hold(&mut body, &Body::default(), 1.0);
            (body.place.x.round(), body.velocity)
        };
        assert_eq!(held(-2000.0), (-850.0, Vec2::new(0.0, 2.0)));
        assert_eq!(held(-800.0), (-800.0, Vec2::new(-5.0, 2.0)));
    }
}

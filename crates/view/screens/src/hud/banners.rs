//! Keeps a banner off the fight. It is small, and goes below the players while a boss is above them, and on a phone,
//! where the HUD fills the top.

use bevy::prelude::*;
use keshik_enemies::Boss;
use keshik_run::{Body, Party};
use keshik_scroller::Scroller;
use keshik_theme::Room;

use crate::screen::Hud;

/// A banner's top and bottom, as shares of the view's height.
const HIGH: (f32, f32) = (0.145, 0.235);
const LOW: (f32, f32) = (0.79, 0.88);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(place.run_if(in_state(Hud)));
}

fn place(
    added: On<Add, Scroller>,
    mut banners: Query<&mut Scroller>,
    bosses: Query<&Body, With<Boss>>,
    (party, room): (Res<Party>, Res<Room>),
) {
    if let Ok(mut banner) = banners.get_mut(added.entity) {
        let above = bosses.iter().any(|boss| boss.place.y < party.watched().place.y);
        (banner.area.min.y, banner.area.max.y) = if above || room.is_small() { LOW } else { HIGH };
    }
}

#[cfg(test)]
mod tests {
    use bevy::math::DVec2;
    use keshik_scroller::{Line, Script};

    use super::*;

    #[test]
    fn a_banner_takes_the_half_of_the_view_that_the_boss_is_not_in() {
        for (south, area) in [(-300.0, LOW), (300.0, HIGH)] {
            let mut world = World::new();
            world.init_resource::<Party>();
            world.init_resource::<Room>();
            world.add_observer(place);
            world.spawn((Boss::default(), Body::at(DVec2::Y * south)));
            let banner = world.spawn(Scroller::new(Script::sign(Line::new("The Khan", "fire")))).id();
            let placed = world.get::<Scroller>(banner).unwrap().area;
            assert_eq!((placed.min.y, placed.max.y), area);
        }
    }
}

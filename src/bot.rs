//! Bots. They see the world and hold the reins, and have nothing else.

use std::f32::consts::TAU;

use bevy::prelude::*;
use keshik_core::{Body, Clock, Crowd, Hero, Momentum, Obstacles, Phase, Reins, Tick};
use keshik_horse::{Spur, Steed};

/// The skilled bot decides once in this many ticks, about as often as a player.
const REACTION: u32 = 6;
/// It weighs this many ways to ride, each for this many ticks ahead.
const WAYS: u8 = 16;
const FORESIGHT: u32 = 42;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Bot {
    /// Touches nothing
    Idle,
    /// Rides for the gaps, keeps the enemy in bowshot, and spurs when it is trapped
    Skilled,
}

impl Plugin for Bot {
    fn build(&self, app: &mut App) {
        app.init_resource::<Chosen>();
        if *self == Self::Skilled {
            app.add_systems(Tick, ride.in_set(Phase::Input));
        }
    }
}

#[derive(Resource, Default)]
struct Chosen(Vec2);

/// The harm that riding one way would risk, and where it would end.
fn foresee(mut body: Body, urge: Vec2, steed: &Steed, crowd: &Crowd, obstacles: &Obstacles) -> (f32, Body) {
    let mut risk = 0.0;
    for tick in 1..=FORESIGHT {
        body.ride(urge, Momentum::new(steed.top_speed, steed.brake));
        obstacles.deflect(&mut body, steed.radius);
        if tick.is_multiple_of(REACTION) {
            crowd.visit(body.place, 120.0 + tick as f32 * 5.0, |offset, _, foe| {
                let gap = (offset + foe.velocity * tick as f32).length() - foe.radius - steed.radius;
                risk += foe.harm * (1.0 - gap / 45.0).clamp(0.0, 1.0) * REACTION as f32 / (6 + tick) as f32;
            });
        }
    }
    (risk, body)
}

fn ride(
    hero: Single<(&Body, &Spur), With<Hero>>,
    steed: Res<Steed>,
    crowd: Res<Crowd>,
    obstacles: Res<Obstacles>,
    clock: Res<Clock>,
    mut chosen: ResMut<Chosen>,
    mut reins: ResMut<Reins>,
) {
    let (body, spur) = *hero;
    if clock.tick().is_multiple_of(REACTION) {
        let options = (0..WAYS).map(|way| {
            let urge = Vec2::from_angle(f32::from(way) / f32::from(WAYS) * TAU);
            let (risk, end) = foresee(*body, urge, &steed, &crowd, &obstacles);
            let nearest =
                crowd.nearest(end.place, 900.0, |_, _| true).map_or(900.0, |(offset, _)| offset.length());
            (risk + (nearest - 220.0).abs() / 200.0 - steed.gallop(&end), risk, urge)
        });
        if let Some((_, risk, urge)) = options.min_by(|a, b| a.0.total_cmp(&b.0)) {
            chosen.0 = urge;
            reins.spur = risk > 7.0 && spur.readiness() >= 1.0;
        }
    }
    reins.steer(chosen.0);
    reins.point(None);
}

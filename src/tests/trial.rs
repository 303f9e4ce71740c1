//! Ways to ride on the spot, and things to measure, for the tests of weapons and relics.

use bevy::{math::DVec2, prelude::*};
use keshik_enemies::Duty;
use keshik_run::{Body, Crowd, Health, Player, Reward, Status};
use keshik_terrain::Ground;

use super::scene::{Scene, land};

pub(super) const AHEAD: &[(f64, f64)] = &[(130.0, 0.0), (200.0, 0.0), (270.0, 0.0)];
pub(super) const BEHIND: &[(f64, f64)] = &[(-70.0, 0.0), (-200.0, 0.0), (-270.0, 0.0)];

/// How the player rides, though the horse is kept on one spot.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Riding {
    Halt,
    Gallop,
    Wheel,
    /// Back and forth.
    Shuttle,
    Spur,
}

impl Scene {
    /// A rider with this weapon and no rule of his own, who cannot fall, on a land with this relief.
    pub(super) fn trial(weapon: &str, relief: &str, files: &[(&str, &str)]) -> Self {
        let (rider, land) =
            (format!("[tester]\nweapon = '{weapon}'\nboosts = {{ learning = -9 }}"), land(relief));
        let mut scene = Self::new(
            &[&[("riders/test.toml", &*rider), ("landscapes.toml", &land)], files].concat(),
            |config| config.rider = "tester".into(),
        );
        let place = scene.find(Ground::Plain, 0.0);
        scene.move_to(place);
        scene
    }

    pub(super) fn give(&mut self, key: &str) -> &mut Self {
        self.reward(Reward::Gift(Player::FIRST, key.into()))
    }

    pub(super) fn go_to(&mut self, ground: Ground, around: f64) -> &mut Self {
        let place = self.find(ground, around);
        self.move_to(place)
    }

    /// Puts rocks all round the player.
    pub(super) fn ringed(&mut self) -> &mut Self {
        let spiral = (2..70)
            .map(|step| (DVec2::from_angle(f64::from(step) * 2.4) * f64::from(step).sqrt() * 52.0).into());
        self.place("rock", &spiral.collect::<Vec<_>>())
    }

    /// Raises a regiment of rocks just ahead.
    pub(super) fn faced(&mut self) -> &mut Self {
        self.raise("rock", 30, Duty::Patrol, Vec2::X * 200.0, Vec2::NEG_X)
    }

    /// Rides for ten seconds, and gives the most that `measure` came to.
    pub(super) fn watch(&mut self, riding: Riding, measure: impl Fn(&mut Self) -> f32) -> f32 {
        let spot = self.own::<Body>(0).place;
        let ride = |tick: u16| {
            self.input(0).spur = riding == Riding::Spur;
            self.input(0).steer(match riding {
                Riding::Halt => Vec2::ZERO,
                Riding::Wheel => Vec2::from_angle(f32::from(tick) / 30.0),
                Riding::Shuttle if tick / 60 % 2 == 1 => Vec2::NEG_X,
                _ => Vec2::X,
            });
            self.ride(1).own::<Body>(0).place = spot;
            measure(self)
        };
        (0..600).map(ride).fold(f32::MIN, f32::max)
    }

    /// All the damage that ten seconds of this riding do.
    pub(super) fn dealt(&mut self, riding: Riding) -> f32 {
        self.watch(riding, |_| 0.0);
        self.wounds().iter().sum()
    }

    /// The most enemies who have a status at once.
    pub(super) fn most(&mut self, status: Status, riding: Riding) -> f32 {
        self.watch(riding, |scene| scene.afflicted(status))
    }

    pub(super) fn afflicted(&mut self, status: Status) -> f32 {
        let (hero, mut count) = (self.own::<Body>(0).place, 0.0);
        self.world()
            .resource::<Crowd>()
            .visit(hero, 3000.0, |_, _, foe| count += f32::from(foe.statuses.has(status)));
        count
    }

    /// The most morale that the first regiment has lost.
    pub(super) fn shaken(&mut self, riding: Riding) -> f32 {
        self.watch(riding, |scene| 1.0 - scene.regiment(0).morale())
    }

    pub(super) fn top_speed(&mut self) -> f32 {
        self.watch(Riding::Gallop, |scene| scene.own::<Body>(0).ground_speed())
    }

    pub(super) fn health(&mut self) -> f32 {
        self.own::<Health>(0).left
    }

    /// Gives every enemy a status.
    pub(super) fn all(&mut self, status: Status) -> &mut Self {
        let world = self.world();
        for enemy in
            world.query_filtered::<Entity, With<keshik_enemies::Enemy>>().iter(world).collect::<Vec<_>>()
        {
            self.afflict(enemy, status, 0.0);
        }
        self
    }

    /// Rides a circle of about 300 units, twice.
    pub(super) fn circle(&mut self) -> &mut Self {
        (0..440u16).for_each(|tick| self.ride(1).input(0).steer(Vec2::from_angle(f32::from(tick) / 35.0)));
        self
    }

    /// Routs a regiment of footmen at this offset, by felling its banner.
    pub(super) fn rout(&mut self, offset: Vec2) -> &mut Self {
        let place = self.raise("sheep", 30, Duty::Patrol, offset, -offset).ride(2).own::<Body>(0).place
            + offset.as_dvec2();
        let captain =
            self.world().resource::<Crowd>().nearest(place, 300.0, |_, foe| foe.captain).unwrap().1.entity;
        self.fell(captain);
        (0..900).any(|_| self.ride(1).world().resource::<keshik_enemies::Regiments>().broken() > 0);
        self.ride(1)
    }
}

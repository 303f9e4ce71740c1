//! How the skilled bot rides: it imagines each of sixteen ways for most of a second, and takes the best.

use std::f32::consts::TAU;

use bevy::{ecs::system::SystemParam, prelude::*};
use keshik_combat::{Armoury, Build, Loot};
use keshik_core::{
    Body, Boosts, Clock, Crowd, Fallen, Health, Momentum, Obstacles, PerPlayer, PlayerInput, Stat, Telegraph,
    Telegraphs,
};
use keshik_enemies::Boss;
use keshik_horse::{HorseRules, Spur};
use keshik_story::{Quest, StoryRules, Task};
use keshik_warband::{Formation, Warband};

/// It decides once in this many ticks, about as often as a player.
const REACTION: u32 = 6;
const WAYS: u8 = 16;
const FORESIGHT: u32 = 42;

#[derive(SystemParam)]
pub(super) struct Sight<'w, 's> {
    bosses: Query<'w, 's, &'static Body, With<Boss>>,
    horse_rules: Res<'w, HorseRules>,
    fallen: Query<'w, 's, &'static Body, With<Fallen>>,
    crowd: Res<'w, Crowd>,
    obstacles: Res<'w, Obstacles>,
    telegraphs: Res<'w, Telegraphs>,
    loot: Res<'w, Loot>,
    quest: Res<'w, Quest>,
    story_rules: Res<'w, StoryRules>,
}

impl Sight<'_, '_> {
    /// The harm that riding one way would risk, and where it would end.
    fn foresee(&self, mut body: Body, boosts: &Boosts, urge: Vec2) -> (f32, Body) {
        let brake = 1.0 - (1.0 - self.horse_rules.brake) * boosts.factor(Stat::Turning);
        let (momentum, mut risk) =
            (Momentum::new(self.horse_rules.top_speed * boosts.factor(Stat::Speed), brake), 0.0);
        for tick in 1..=FORESIGHT {
            body.ride(urge, momentum);
            if !tick.is_multiple_of(REACTION) {
                continue;
            }
            self.obstacles.deflect(&mut body, self.horse_rules.radius);
            self.crowd.visit(body.place, 130.0 + tick as f32 * 4.0, |offset, _, foe| {
                let gap =
                    (offset + foe.velocity * tick as f32).length() - foe.radius - self.horse_rules.radius;
                let harm = foe.harm * if foe.braced { 3.0 } else { 1.0 };
                risk += harm * (1.0 - gap / 45.0).clamp(0.0, 1.0) * REACTION as f32 / (6 + tick) as f32;
            });
            let due = |telegraph: &&Telegraph| {
                (telegraph.fuse.saturating_sub(REACTION)..=telegraph.fuse + telegraph.lasts + REACTION)
                    .contains(&(telegraph.age + tick))
            };
            risk += self
                .telegraphs
                .iter()
                .filter(due)
                .filter(|telegraph| telegraph.covers(body.place))
                .map(|telegraph| telegraph.harm / 2.0)
                .sum::<f32>();
        }
        (risk, body)
    }

    /// How poor a place is to end up in, apart from the danger on the way.
    fn distaste(&self, now: &Body, end: &Body, range: f32) -> f32 {
        let nearest =
            self.crowd.nearest(end.place, 700.0, |_, _| true).map_or(700.0, |(offset, _)| offset.length());
        let beads =
            self.loot.places().filter(|place| end.offset_to(*place).length_squared() < 170.0 * 170.0).count();
        let to_camp = |body: &Body| {
            self.quest
                .camp()
                .map_or(0.0, |camp| (body.offset_to(camp) / Vec2::new(1.0, Telegraph::TILT)).length())
        };
        let errand = match (self.quest.task(), self.bosses.iter().next()) {
            _ if !self.fallen.is_empty() => self
                .fallen
                .iter()
                .map(|friend| end.offset_to(friend.place).length() / 70.0)
                .fold(f32::MAX, f32::min),
            (Task::Journey, _) => (to_camp(end) - to_camp(now)) / 110.0,
            (Task::Siege, _) if self.quest.siege() < 1.0 => {
                f32::from(!self.quest.encloses(end.place, &self.story_rules)) * (1.5 + to_camp(end) / 90.0)
            }
            (_, Some(boss)) => (end.offset_to(boss.place).length() - range - 130.0).abs() / 90.0,
            _ => 0.0,
        };
        errand + (nearest - range).abs() / 200.0
            - self.horse_rules.gallop(end) * 1.5
            - (beads as f32).sqrt() * 0.9
    }
}

pub(super) fn ride(
    mut players: Query<(
        &Body,
        &Spur,
        &Health,
        &PerPlayer<Boosts>,
        &PerPlayer<Build>,
        &PerPlayer<Warband>,
        &mut PerPlayer<PlayerInput>,
    )>,
    sight: Sight,
    (clock, armoury): (Res<Clock>, Res<Armoury>),
) {
    for (body, spur, health, boosts, build, warband, mut input) in
        players.iter_mut().filter(|_| clock.tick().is_multiple_of(REACTION))
    {
        let best = build.weapons(&armoury).max_by_key(|weapon| weapon.level);
        let range = if best.is_some_and(|weapon| weapon.close) { 110.0 } else { 220.0 };
        let options = (0..WAYS).map(|way| {
            let urge = Vec2::from_angle(f32::from(way) / f32::from(WAYS) * TAU);
            let (risk, end) = sight.foresee(*body, boosts, urge);
            (risk * (1.3 - health.share()) + sight.distaste(body, &end, range), risk, urge)
        });
        if let Some((_, risk, urge)) = options.min_by(|a, b| a.0.total_cmp(&b.0)) {
            input.steer(urge);
            input.spur = risk > 9.0 && spur.readiness() >= 1.0;
        }
        let formation = match sight.quest.task() {
            _ if health.share() < 0.4 => Formation::Circle,
            Task::Journey => Formation::Wedge,
            _ => Formation::Crescent,
        };
        input.reform = warband.formation() != formation;
        input.point(None);
    }
}

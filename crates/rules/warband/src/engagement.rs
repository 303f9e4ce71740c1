//! A warband's part in a campaign's fight: the ring that a hunt has taught it, its deeds, and when the fight is lost.

use bevy::prelude::*;
use keshik_enemies::{BROKEN, Regiments};
use keshik_run::{Body, Clock, Corps, Engagement, Order, Outcome, PerPlayer, Requests, RunConfig, Target};
use keshik_terrain::{Locomotion, Terrain};

use crate::{Warband, WarbandRules};

/// A rider counts for this many men on foot.
const RIDER: f32 = 2.0;
/// How far behind the enemy's last line the ring closes.
const BEHIND: f64 = 1000.0;

/// Puts the bows and the lances behind the enemy, in hiding, as soon as he is drawn up.
pub(crate) fn encircle(
    (config, clock, regiments): (Res<RunConfig>, Res<Clock>, Res<Regiments>),
    (rules, terrain): (Res<WarbandRules>, Res<Terrain>),
    mut warbands: Query<&mut PerPlayer<Warband>>,
) {
    if clock.tick() != 3 || !config.engagement.as_ref().is_some_and(|engagement| engagement.encircling) {
        return;
    }
    let rear =
        regiments.iter().filter(|own| !own.allied).max_by(|a, b| a.place.x.abs().total_cmp(&b.place.x.abs()));
    let Some(rear) = rear else { return };
    for mut warband in &mut warbands {
        for (corps, aside) in [(Corps::Bows, -0.5), (Corps::Lances, 0.5)] {
            let behind = Vec2::from_angle(aside).rotate(-rear.facing).as_dvec2() * BEHIND;
            let place = terrain.open_near(rear.place + behind, Locomotion::Horse);
            let wing = &mut warband.wings[corps as usize];
            let shift = place - wing.standard.place;
            wing.take(Order::Wait(place));
            (wing.standard, wing.hidden) = (Body::at(place), true);
            for rider in warband.riders.iter_mut().filter(|rider| rules.troop(rider.kind).corps() == corps) {
                rider.body = Body::at(rider.body.place + shift);
            }
        }
    }
}

/// Gives each wing the credit for a regiment that it has just broken.
pub(crate) fn credit(
    (regiments, clock): (Res<Regiments>, Res<Clock>),
    mut warbands: Query<&mut PerPlayer<Warband>>,
) {
    for (number, broken) in
        regiments.numbered().filter(|(_, own)| !own.stands() && own.since == 1 && !own.allied)
    {
        let Some(cause) = broken.cause(clock.tick()) else { continue };
        for mut warband in &mut warbands {
            let Warband { wings, deeds, .. } = &mut warband.0;
            for (wing, deeds) in wings.iter_mut().zip(deeds) {
                if wing.struck.take_if(|struck| *struck == Target::Regiment(number)).is_some() {
                    deeds.add(broken.strength, Some(cause));
                }
            }
        }
    }
}

/// The share of the players' whole army that stands, when they have so many riders left.
pub fn share_standing(engagement: &Engagement, regiments: &Regiments, riders: usize) -> f32 {
    let men = |levies: &[keshik_run::Levy]| levies.iter().map(|levy| levy.men as f32).sum::<f32>();
    let foot = regiments.men_standing(true);
    let all = men(&engagement.allied) + RIDER * men(&engagement.riders);
    if all > 0.0 { (foot as f32 + RIDER * riders as f32) / all } else { 1.0 }
}

/// The players draw off at nightfall, or when too little of their whole army stands.
pub(crate) fn judge(
    (config, clock, regiments): (Res<RunConfig>, Res<Clock>, Res<Regiments>),
    warbands: Query<&PerPlayer<Warband>>,
    mut requests: ResMut<Requests>,
) {
    let Some(engagement) = config.engagement.as_ref().filter(|_| clock.tick() > 3) else { return };
    let spent =
        share_standing(engagement, &regiments, warbands.iter().map(|warband| warband.count()).sum()) < BROKEN;
    if !regiments.is_beaten() && (spent || clock.seconds() > Engagement::DAYLIGHT) {
        requests.end(Outcome::Died);
    }
}

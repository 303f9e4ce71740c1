//! Wounds, deaths, morale and routs.

use bevy::prelude::*;

use crate::{Agent, Crowd, Nearby, Side, Who};

/// The morale that mends in a second, and that at which the routed rally.
const MENDING: f32 = 0.06;
const RALLY: f32 = 0.5;
/// What a death costs a formation in morale when the blow comes from behind, against one from the front.
const FROM_BEHIND: f32 = 2.5;

/// Write it to hurt everyone within a circle who is not of this side.
#[derive(Message, Clone, Copy, Debug)]
pub struct Strike {
    /// Whose blow it is.
    pub side: Side,
    /// The middle of the circle.
    pub place: Vec2,
    /// Its radius.
    pub radius: f32,
    /// The health that each loses.
    pub damage: f32,
}

/// Someone has lost health. A [`Target`](crate::Target) has none of its own, so what this does to one is up to the app.
#[derive(Message, Clone, Copy, Debug)]
pub struct Wounded {
    /// Who.
    pub who: Who,
    /// How much.
    pub damage: f32,
    /// The way from it to whatever struck it.
    pub from: Vec2,
}

/// An agent has died, and is gone.
#[derive(Message, Clone, Copy, Debug)]
pub struct Died {
    /// Who.
    pub who: Who,
    /// Where.
    pub place: Vec2,
}

/// The [`Crowd`] of this entity has broken, and runs.
#[derive(Message, Clone, Copy, Debug)]
pub struct Routed(pub Entity);

/// Each who touches an opponent is hurt by the worst of them.
fn touches(nearby: &Nearby, seconds: f32, wounds: &mut Vec<Wounded>) {
    let mut sides: Vec<(Side, Rect)> = Vec::new();
    for &(side, bounds) in &nearby.groups {
        match sides.iter_mut().find(|(known, _)| *known == side) {
            Some((_, all)) => *all = all.union(bounds),
            None => sides.push((side, bounds)),
        }
    }
    for (place, own) in &nearby.grid.items {
        let (reach, mut worst) = (own.radius * 1.3, (0.0, Vec2::ZERO));
        if sides.iter().any(|(side, bounds)| *side != own.who.side && bounds.inflate(reach).contains(*place))
        {
            nearby.grid.touching(place.as_dvec2(), reach, |offset, other| {
                if other.who.side != own.who.side && other.harm > worst.0 {
                    worst = (other.harm, offset);
                }
            });
        }
        wounds.extend((worst.0 > 0.0).then_some(Wounded {
            who: own.who,
            damage: worst.0 * seconds,
            from: worst.1,
        }));
    }
}

pub(crate) fn fight(
    (mut crowds, mut agents): (Query<(Entity, &mut Crowd)>, Query<(&mut Agent, &Transform)>),
    (nearby, time, mut strikes): (Res<Nearby>, Res<Time>, MessageReader<Strike>),
    (mut wounded, mut died, mut routed): (MessageWriter<Wounded>, MessageWriter<Died>, MessageWriter<Routed>),
    mut commands: Commands,
) {
    let mut wounds = Vec::new();
    touches(&nearby, time.delta_secs(), &mut wounds);
    for strike in strikes.read() {
        nearby.grid.touching(strike.place.as_dvec2(), strike.radius, |offset, struck| {
            wounds.extend((struck.who.side != strike.side).then_some(Wounded {
                who: struck.who,
                damage: strike.damage,
                from: -offset,
            }));
        });
    }
    let kills =
        |health: &mut f32, damage: f32| std::mem::replace(health, *health - damage) > 0.0 && *health <= 0.0;
    for &Wounded { who, damage, from } in &wounds {
        if let Ok((_, mut crowd)) = crowds.get_mut(who.entity)
            && kills(&mut crowd.healths[who.index as usize], damage)
        {
            let behind = crowd.formation.is_some() && from.dot(crowd.facing) < 0.0;
            crowd.morale -= if behind { FROM_BEHIND } else { 1.0 } / (crowd.strength as f32 * crowd.courage);
            died.write(Died { who, place: crowd.places[who.index as usize] });
        } else if let Ok((mut agent, transform)) = agents.get_mut(who.entity)
            && kills(&mut agent.traits.health, damage)
        {
            died.write(Died { who, place: transform.translation.xy() });
            commands.entity(who.entity).try_despawn();
        }
    }
    wounded.write_batch(wounds);
    for (entity, mut crowd) in &mut crowds {
        for index in (0..crowd.healths.len()).rev() {
            if crowd.healths[index] <= 0.0 {
                crowd.healths.swap_remove(index);
                crowd.places.swap_remove(index);
                crowd.velocities.swap_remove(index);
            }
        }
        if crowd.morale <= 0.0 && !std::mem::replace(&mut crowd.routed, true) {
            routed.write(Routed(entity));
        }
        crowd.morale = (crowd.morale.max(0.0) + MENDING * time.delta_secs()).min(1.0);
        crowd.routed &= crowd.morale < RALLY;
    }
}

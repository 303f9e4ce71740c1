//! Indexes everyone by place, and moves each towards its goal and clear of its neighbours.

use bevy::{math::DVec2, prelude::*};
use keshik_shared::SeededRng;

use crate::{
    Agent, Crowd, Grid, GridItem, Obstacle, Obstacles, Shape, Side, Target, Traits, Who, batch, share_out,
};

/// The share of the way to the velocity that it wants which an agent covers in a second, as a rate.
const AGILITY: f32 = 6.0;
/// Radians a second that a formation wheels by.
const WHEEL: f32 = 1.2;
const LARGEST_FORMATION: usize = 60_000;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    pub(crate) who: Who,
    pub(crate) radius: f32,
    pub(crate) harm: f32,
    rank: u32,
}

impl GridItem for Entry {
    fn radius(&self) -> f32 {
        self.radius
    }

    fn rank(&self) -> u32 {
        self.rank
    }
}

/// Everyone, by place, as the last step began.
#[derive(Resource, Debug, Default)]
pub struct Nearby {
    pub(crate) grid: Grid<Entry>,
    /// Each target, agent and crowd, with its side and the box that it fills.
    pub(crate) groups: Vec<(Side, Rect)>,
    obstacles: Obstacles,
    widest: f32,
}

impl Nearby {
    /// The nearest who is not of this side and is within `range` of a place, and where it is.
    pub fn opponent(&self, side: Side, place: Vec2, range: f32) -> Option<(Who, Vec2)> {
        let found = self.grid.nearest(place.as_dvec2(), range, |_, other| other.who.side != side);
        found.map(|(offset, other)| (other.who, place + offset))
    }
}

pub(crate) fn survey(
    (agents, crowds): (Query<(Entity, &Agent, &Side, &Transform)>, Query<(Entity, &Crowd, &Side)>),
    (targets, obstacles): (Query<(Entity, &Target, &Side, &Transform)>, Query<(&Obstacle, &Transform)>),
    mut nearby: ResMut<Nearby>,
) {
    let Nearby { grid, groups, obstacles: circles, widest } = &mut *nearby;
    let radii = agents
        .iter()
        .map(|(_, agent, ..)| agent.traits.radius)
        .chain(crowds.iter().map(|(_, crowd, _)| crowd.traits.radius));
    *widest =
        radii.chain(targets.iter().map(|(_, target, ..)| target.radius)).fold(f32::MIN_POSITIVE, f32::max);
    groups.clear();
    grid.rebuild_with(DVec2::ZERO, *widest * 2.0, |items| {
        items.clear();
        let mut add = |entity, side, radius: f32, harm, places: &[Vec2]| {
            let first = items.len() as u32;
            items.extend((0..).zip(places).map(|(index, place)| {
                (*place, Entry { who: Who { entity, index, side }, radius, harm, rank: first + index })
            }));
            let bounds = places.iter().fold(Rect::EMPTY, |bounds, place| bounds.union_point(*place));
            groups.extend((!places.is_empty()).then(|| (side, bounds.inflate(radius))));
        };
        // `advance` goes through them in this same order.
        crowds.iter().for_each(|(entity, crowd, side)| {
            add(
                entity,
                *side,
                crowd.traits.radius,
                if crowd.routed { 0.0 } else { crowd.traits.harm },
                &crowd.places,
            )
        });
        agents.iter().for_each(|(entity, agent, side, at)| {
            add(entity, *side, agent.traits.radius, agent.traits.harm, &[at.translation.xy()])
        });
        targets.iter().for_each(|(entity, target, side, at)| {
            add(entity, *side, target.radius, 0.0, &[at.translation.xy()])
        });
    });
    circles.replace(
        DVec2::ZERO,
        obstacles.iter().map(|(obstacle, at)| (at.translation.xy().as_dvec2(), obstacle.radius)),
    );
}

/// The middle of the nearest group of another side.
fn quarry(groups: &[(Side, Rect)], side: Side, place: Vec2) -> Option<Vec2> {
    let others = groups.iter().filter(|(other, _)| *other != side).map(|(_, bounds)| bounds.center());
    others.min_by(|a, b| a.distance_squared(place).total_cmp(&b.distance_squared(place)))
}

/// Picks each crowd's mark, and moves and wheels the middle of its formation.
pub(crate) fn lead(mut crowds: Query<(&mut Crowd, &Side)>, nearby: Res<Nearby>, time: Res<Time>) {
    for (mut crowd, side) in &mut crowds {
        let (mean, Traits { speed, radius, .. }) = (crowd.mean(), crowd.traits);
        crowd.mark = crowd.goal.filter(|_| !crowd.routed).or(quarry(&nearby.groups, *side, mean));
        // The formation waits for its men.
        let slack = radius * (2.0 + (crowd.places.len() as f32).sqrt() * 0.5);
        let ahead = crowd.centre.move_towards(crowd.mark.unwrap_or(mean), speed * 0.7 * time.delta_secs());
        crowd.centre = mean + (ahead - mean).clamp_length_max(slack);
        if let Some(way) = crowd.mark.map(|mark| mark - crowd.centre).filter(|way| way.length() > slack) {
            crowd.facing = crowd.facing.rotate_towards(way, WHEEL * time.delta_secs());
        }
    }
}

/// One step of one agent, who wants to go `way`.
#[inline]
fn stride(
    (place, velocity): (&mut Vec2, &mut Vec2),
    way: Vec2,
    push: Vec2,
    (traits, seconds): (Traits, f32),
    obstacles: &Obstacles,
) {
    *velocity =
        velocity.lerp((way * AGILITY / 2.0).clamp_length_max(traits.speed), (AGILITY * seconds).min(1.0));
    *place += *velocity * seconds + (push * 0.5).clamp_length_max(traits.radius);
    if let Some((out, turned)) = obstacles.deflect(place.as_dvec2(), *velocity, traits.radius) {
        (*place, *velocity) = (*place + out, turned);
    }
}

pub(crate) fn advance(
    mut crowds: Query<(&mut Crowd, &Side)>,
    mut agents: Query<(&mut Agent, &Side, &mut Transform)>,
    (nearby, rng, time): (Res<Nearby>, Res<SeededRng>, Res<Time>),
    (mut sorted, mut pushes): (Local<Vec<(usize, Vec2)>>, Local<Vec<Vec2>>),
) {
    let (nearby, dice, count) = (&*nearby, rng.fixed("crowd"), nearby.grid.count());
    sorted.resize(count, default());
    share_out(sorted.chunks_mut(batch(count)).zip((0..).step_by(batch(count))).map(|(sorted, first)| {
        move || {
            sorted
                .iter_mut()
                .zip(first..)
                .for_each(|(push, position)| *push = nearby.grid.clearance(position, nearby.widest))
        }
    }));
    pushes.resize(count, Vec2::ZERO);
    sorted.iter().for_each(|(index, push)| pushes[*index] = *push);

    let mut pushes = &pushes[..];
    for (crowd, _) in &mut crowds {
        let Crowd { traits, formation, routed, centre, facing, mark, places, velocities, .. } =
            crowd.into_inner();
        let (step, routed, centre, facing, mark) =
            ((*traits, time.delta_secs()), *routed, *centre, *facing, *mark);
        let shape = formation
            .filter(|_| places.len() <= LARGEST_FORMATION)
            .map(|formation| Shape::new(formation, places.len() as u16, traits.radius));
        let (size, own) = (batch(places.len()), pushes.split_off(..places.len()).unwrap_or_default());
        let columns = places
            .chunks_mut(size)
            .zip(velocities.chunks_mut(size))
            .zip(own.chunks(size))
            .zip((0..).step_by(size));
        share_out(columns.map(|(((places, velocities), pushes), first)| {
            move || {
                for (((place, velocity), push), index) in
                    places.iter_mut().zip(velocities).zip(pushes).zip(first..)
                {
                    let stray = || dice.keyed(index).square();
                    let way = match (mark, shape) {
                        (Some(mark), _) if routed => {
                            ((*place - mark).normalize_or(Vec2::X) + stray()) * step.0.speed
                        }
                        (_, Some(shape)) => centre + facing.rotate(shape.offset(index as u16)) - *place,
                        // One who is being crushed stops pressing on.
                        (Some(mark), None) => {
                            (mark + stray() * step.0.radius * 4.0 - *place)
                                .clamp_length_max(step.0.speed / AGILITY * 2.0)
                                * (1.0 - push.length() / step.0.radius * 8.0).max(0.0)
                        }
                        (None, None) => Vec2::ZERO,
                    };
                    stride((place, velocity), way, *push, step, &nearby.obstacles);
                }
            }
        }));
    }
    let mut others: Vec<(Side, Vec<(Side, Rect)>)> = Vec::new();
    for ((agent, side, mut transform), push) in agents.iter_mut().zip(pushes) {
        // Many agents of one side need not each look through all the rest.
        let known = others.iter().position(|(own, _)| own == side).unwrap_or_else(|| {
            others.push((*side, nearby.groups.iter().filter(|(other, _)| other != side).copied().collect()));
            others.len() - 1
        });
        let (Agent { traits, velocity }, mut place) = (agent.into_inner(), transform.translation.xy());
        let way = quarry(&others[known].1, *side, place).unwrap_or(place) - place;
        stride((&mut place, velocity), way, *push, (*traits, time.delta_secs()), &nearby.obstacles);
        transform.translation = place.extend(transform.translation.z);
    }
}

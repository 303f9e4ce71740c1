//! Moves every soldier of both sides, on all cores, indexes them by place, and pushes them apart.

use bevy::{ecs::component::Mutable, math::DVec2, prelude::*};
use keshik_core::{
    Body, Circumstances, Crowd, Foe, Gait, Grid, Health, Id, Momentum, Obstacles, Outcome, SeededRng, Status,
    TICKS_PER_SECOND, batch, share_out,
};
use keshik_terrain::{Paths, Terrain, Wildfire};

use crate::{
    Ally, Bestiary, Enemy,
    bestiary::Kind,
    cover,
    formation::Formation,
    melee::Allies,
    pursuit::{FrontLine, Hunt, room},
    regiment::{Regiment, Regiments, Stance},
    spacing::{CELL, Pushes},
    waves::Pressure,
};

/// A rush multiplies the top speed by this.
const RUSH: f32 = 1.25;
/// A man in the ranks can hurry at this many times his top speed, and keeps this share of his velocity each tick.
const HURRY: f32 = 1.5;
const DRILLED: f32 = 0.9;
/// The share of the way to his slot that he wants to cover in a tick.
const DRESSING: f32 = 0.045;
/// He leaves his slot for a player this near.
const LUNGE: f32 = 125.0;
/// Ticks for which one who has met a bank or a cliff makes for the way that his regiment went.
const STRAGGLE: u16 = 70;

/// What every soldier's move depends on in this tick.
struct Field<'a> {
    hunt: Hunt<'a>,
    bestiary: &'a Bestiary,
    regiments: &'a Regiments,
    obstacles: &'a Obstacles,
    /// For each kind, its top speed and harm, where all of that kind have the same.
    settled: &'a [[Option<f32>; 2]],
    now: Circumstances,
    harm: f32,
}

impl Field<'_> {
    /// The urge of a man in a regiment, who can go at `speed` units a tick.
    #[inline]
    fn drill(
        &self,
        regiment: &Regiment,
        (id, kind): (Id, &Kind),
        soldier: &mut Enemy,
        body: &Body,
        speed: f32,
    ) -> Vec2 {
        if regiment.stance == Stance::Rout || soldier.statuses.has(Status::Afraid) {
            let from = if regiment.stance == Stance::Rout {
                regiment.goal
            } else {
                self.hunt.party.target(body.place).place
            };
            let stray = keshik_core::HashRng::default().keyed(id.0.into()).square();
            return (-body.offset_to(from)).normalize_or(Vec2::X) * (0.85 + stray.x * 0.3) + stray * 0.8;
        } else if soldier.rush > 0 {
            soldier.rush -= 1;
            let detour = self
                .hunt
                .paths
                .detour(body.place, kind.gear())
                .filter(|_| regiment.threat.is_some() && regiment.opponent == 0);
            return detour.unwrap_or_else(|| body.offset_to(soldier.goal));
        } else if regiment.threat.is_some()
            && regiment.opponent == 0
            && kind.standoff == 0.0
            && regiment.stance != Stance::Brace
        {
            let to_player = body.offset_to(self.hunt.party.target(body.place).place);
            if to_player.length_squared() < LUNGE * LUNGE {
                return to_player / LUNGE;
            }
        }
        soldier.goal = regiment.place_of(soldier.slot, id);
        (regiment.velocity + body.offset_to(soldier.goal) * DRESSING)
            * (Vec2::new(1.0, 2.0) / speed.max(0.01))
    }

    #[inline]
    fn advance(&self, id: Id, soldier: &mut Enemy, body: &mut Body, gait: &mut Gait, health: &Health) -> Foe {
        let (index, regiment) = (self.bestiary.index(soldier.kind), self.regiments.get(soldier.regiment));
        let (kind, [top_speed, harm]) = (&self.bestiary.kinds[index], self.settled[index]);
        let own = |body: &Body| {
            let mut own = self.now;
            (own.speed, own.health) = (body.ground_speed(), health.share());
            own
        };
        let cell = if kind.flies { default() } else { self.hunt.terrain.at(body.place) };
        let going = cell.going(body.velocity);
        let top_speed = top_speed.unwrap_or_else(|| kind.top_speed.value(&own(body))) * going.speed;
        let top_speed = if soldier.statuses.has(Status::Chilled) { top_speed / 2.0 } else { top_speed };
        let (urge, top_speed, brake) = match regiment {
            Some(regiment) => (
                self.drill(regiment, (id, kind), soldier, body, top_speed * (HURRY / TICKS_PER_SECOND)),
                top_speed * HURRY,
                DRILLED,
            ),
            None if soldier.regiment == Enemy::ERRAND => {
                (body.offset_to(soldier.goal) / 60.0, top_speed, kind.brake)
            }
            None if soldier.rush > 0 => {
                (self.hunt.steer(id, kind, soldier, body), top_speed.max(600.0) * RUSH, 0.9)
            }
            None => (self.hunt.steer(id, kind, soldier, body), top_speed, kind.brake),
        };
        if soldier.wait > 0 || soldier.statuses.has(Status::Tangled) {
            soldier.wait = soldier.wait.saturating_sub(1);
            body.ride(Vec2::ZERO, Momentum::new(0.0, 0.85));
        } else {
            body.ride(urge, Momentum::new(top_speed, 1.0 - (1.0 - brake) * going.grip.min(1.0)));
        }
        if !kind.flies {
            self.obstacles.deflect(body, kind.radius);
        }
        if let (Some(out), Some(regiment)) = (cell.turn_back(body, kind.gear()), regiment) {
            let forded = body.offset_to(regiment.ford).length() < regiment.radius() + 900.0;
            let goal = if forded { regiment.ford } else { regiment.place };
            (soldier.goal, soldier.rush) = (goal + (out * 40.0).as_dvec2(), STRAGGLE);
        }
        gait.follow(body, kind.stride * kind.size);
        soldier.smarting = soldier.smarting.saturating_sub(1);

        let mut foe = Foe::default();
        (foe.id, foe.kind, foe.radius, foe.velocity) = (id, soldier.kind, kind.radius, body.velocity);
        (foe.braced, foe.boss, foe.statuses, foe.spooks) =
            (kind.braced, kind.is_boss(), soldier.statuses, kind.spooks);
        foe.mounted = kind.rider.is_some();
        foe.quarry = soldier.regiment == Enemy::ERRAND && !kind.wooden;
        let mut facing = body.velocity;
        if let Some(regiment) = regiment {
            (foe.fleeing, foe.captain) = (regiment.stance == Stance::Rout, soldier.slot == 0);
            foe.braced &= regiment.is_firm();
            facing = if regiment.shape.formation == Formation::Square {
                -body.offset_to(regiment.place)
            } else {
                regiment.facing
            };
            if regiment.is_firm() {
                gait.face(facing.x);
            }
        }
        if foe.braced {
            foe.face(facing);
        }
        let harmless = foe.fleeing || soldier.statuses.has(Status::Afraid);
        foe.harm =
            if harmless { 0.0 } else { harm.unwrap_or_else(|| kind.harm.value(&own(body))) * self.harm };
        foe
    }

    fn march<S: Component<Mutability = Mutable> + AsMut<Enemy>, F: bevy::ecs::query::ArchetypeFilter>(
        &self,
        soldiers: &mut Query<(Entity, &Id, &mut S, &mut Body, &mut Gait, &Health), F>,
        origin: DVec2,
        (grid, pushes): (&mut Grid<Foe>, &mut Pushes),
    ) -> Result {
        let (count, tables) = (soldiers.count(), soldiers.contiguous_iter_mut()?);
        grid.rebuild_with(origin, CELL, |foes| {
            foes.resize(count, default());
            let mut foes = &mut foes[..];
            for (entities, ids, mut soldiers, mut bodies, mut gaits, healths) in tables {
                let Some(foes) = foes.split_off_mut(..ids.len()) else { break };
                let size = batch(ids.len());
                let batches = (soldiers.bypass_change_detection().chunks_mut(size))
                    .zip(bodies.bypass_change_detection().chunks_mut(size))
                    .zip(gaits.bypass_change_detection().chunks_mut(size))
                    .zip(foes.chunks_mut(size))
                    .zip((0..).step_by(size));
                share_out(batches.map(|((((soldiers, bodies), gaits), foes), first)| {
                    move || {
                        for ((((soldier, body), gait), slot), row) in
                            soldiers.iter_mut().zip(bodies).zip(gaits).zip(foes).zip(first..)
                        {
                            let mut foe = self.advance(ids[row], soldier.as_mut(), body, gait, &healths[row]);
                            foe.entity = entities[row];
                            *slot = ((body.place - origin).as_vec2(), foe);
                        }
                    }
                }));
            }
        });
        // The same query gives the same rows in the same order, so they are the grid's indices.
        pushes.keep_apart(grid, soldiers.contiguous_iter_mut()?.map(|(_, _, _, bodies, ..)| bodies));
        Ok(())
    }
}

pub(crate) fn march(
    mut enemies: Query<(Entity, &Id, &mut Enemy, &mut Body, &mut Gait, &Health), Without<Ally>>,
    mut friends: Query<(Entity, &Id, &mut Ally, &mut Body, &mut Gait, &Health), Without<Enemy>>,
    (pressure, regiments, front_line, outcome): (Pressure, Res<Regiments>, Res<FrontLine>, Res<Outcome>),
    (obstacles, terrain, paths, fire): (Res<Obstacles>, Res<Terrain>, Res<Paths>, Res<Wildfire>),
    (mut crowd, mut allies, mut rng): (ResMut<Crowd>, ResMut<Allies>, ResMut<SeededRng>),
    (mut pushes, mut settled): (Local<[Pushes; 2]>, Local<Vec<[Option<f32>; 2]>>),
) -> Result {
    let (now, party) = (pressure.now(), &*pressure.party);
    let enlisted: u32 = regiments.iter().filter(|regiment| !regiment.allied).map(Regiment::men).sum();
    let loose = enemies.count().saturating_sub(enlisted as usize);
    settled.clear();
    settled.extend(
        pressure
            .bestiary
            .kinds
            .iter()
            .map(|kind| [&kind.top_speed, &kind.harm].map(|value| value.settled(&now))),
    );
    let hunt = Hunt {
        party,
        terrain: &terrain,
        paths: &paths,
        tick: pressure.clock.tick(),
        front_line: front_line.0,
        room: if loose as f32 > pressure.bestiary.waves.pressing.value(&now) { room(loose) } else { 0.0 },
        routed: *outcome == Outcome::Won,
        lost_sight: party.standing().all(|member| cover::is_lying_low(member, &terrain, &fire)),
        dice: rng.draw("goals"),
    };
    let field = Field {
        hunt,
        bestiary: &pressure.bestiary,
        regiments: &regiments,
        obstacles: &obstacles,
        settled: &settled,
        now,
        harm: pressure.odds().harm,
    };
    let [theirs, ours] = &mut *pushes;
    field.march(&mut enemies, party.centre().place, (&mut crowd, theirs))?;
    if friends.is_empty() && allies.count() == 0 {
        return Ok(());
    }
    Field { harm: 1.0, ..field }.march(&mut friends, party.centre().place, (&mut allies, ours))
}

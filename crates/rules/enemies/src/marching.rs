//! Moves every soldier of both sides, on all cores, indexes them by place, and pushes them apart.

use bevy::{math::DVec2, prelude::*};
use keshik_run::{
    Body, Circumstances, Corps, Crowd, Foe, Grid, Health, Id, Leadership, Momentum, Obstacles, Outcome,
    Party, SeededRng, Status, Stride, TICKS_PER_SECOND, batch, share_out,
};
use keshik_terrain::{Cell, GroundModifiers, Paths, Terrain, Wildfire};

use crate::{
    Ally, Bestiary, Regiments, Soldier,
    bestiary::Kind,
    cover,
    melee::Allies,
    pursuit::{FrontLine, Hunt, room},
    regiment::{Regiment, Stance},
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

/// A man this near to his slot is in no one's way.
const DRESSED: f32 = 9.0;
/// The units a tick at which a rout spreads through the ranks.
const PANIC: f32 = 13.0;

/// Beyond each distance from every player, men who are left in peace steer once in so many ticks, and keep going between.
const DISTANT: [(f32, u8); 2] = [(6000.0, 8), (2400.0, 4)];

/// The men who are moved together.
const FILE: usize = 128;

/// Some soldiers' components, and the places for what is made of them.
struct File<'a> {
    entities: &'a [Entity],
    ids: &'a [Id],
    healths: &'a [Health],
    soldiers: &'a mut [Soldier],
    bodies: &'a mut [Body],
    gaits: &'a mut [Stride],
    foes: &'a mut [(Vec2, Foe)],
    dressed: &'a mut [bool],
}

impl File<'_> {
    /// Splits off the first men, if that is any.
    fn take(&mut self, count: usize) -> Option<Self> {
        let first = ..Some(self.ids.len().min(count)).filter(|count| *count > 0)?;
        Some(Self {
            entities: self.entities.split_off(first)?,
            ids: self.ids.split_off(first)?,
            healths: self.healths.split_off(first)?,
            soldiers: self.soldiers.split_off_mut(first)?,
            bodies: self.bodies.split_off_mut(first)?,
            gaits: self.gaits.split_off_mut(first)?,
            foes: self.foes.split_off_mut(first)?,
            dressed: self.dressed.split_off_mut(first)?,
        })
    }
}

/// For how many ticks the men of the regiment of this number steer now. With 0 they keep going.
fn turn_of(number: u32, regiment: &Regiment, party: &Party, tick: u32) -> u8 {
    let at_peace = regiment.stands() && !regiment.engaged && regiment.calm > 120;
    let gap = party.iter().map(|member| regiment.gap(member.body.place)).fold(f32::MAX, f32::min);
    let ticks = DISTANT.iter().find(|(distance, _)| at_peace && gap > *distance).map_or(1, |far| far.1);
    ticks * u8::from(tick.wrapping_add(number).is_multiple_of(ticks.into()))
}

/// What every soldier's move depends on in this tick.
struct Field<'a> {
    hunt: Hunt<'a>,
    bestiary: &'a Bestiary,
    regiments: &'a Regiments,
    obstacles: &'a Obstacles,
    /// [`turn_of`] each regiment.
    turns: &'a [u8],
    /// For each kind, its top speed and harm, where all of that kind have the same.
    settled: &'a [[Option<f32>; 2]],
    now: Circumstances,
    harm: f32,
    /// What the harm of each of the players' divisions is multiplied by.
    shock: [f32; 3],
}

impl Field<'_> {
    /// The urge of a man in a regiment, who can go at `speed` units a tick.
    #[inline(always)]
    fn drill(
        &self,
        regiment: &Regiment,
        (id, kind): (Id, &Kind),
        soldier: &mut Soldier,
        body: &Body,
        speed: f32,
    ) -> Vec2 {
        if regiment.stance == Stance::Rout || soldier.statuses.has(Status::Afraid) {
            let from = if regiment.stance == Stance::Rout {
                regiment.goal
            } else {
                self.hunt.party.target(body.place).place
            };
            let near_side =
                (from - regiment.place).as_vec2().clamp_length_max(regiment.shape.half().min_element());
            if regiment.stance == Stance::Rout
                && (body.offset_to(regiment.place) + near_side).length()
                    > 120.0 + f32::from(regiment.since) * PANIC
            {
                return Vec2::ZERO;
            }
            let stray = keshik_run::HashRng::default().keyed(id.0.into()).square();
            return (-body.offset_to(from)).normalize_or(Vec2::X) * (0.85 + stray.x * 0.3) + stray * 0.8;
        } else if soldier.rush > 0 {
            soldier.rush -= 1;
            let detour = self
                .hunt
                .paths
                .detour(body.place, kind.locomotion())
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
    fn kind(&self, soldier: &Soldier) -> (&Kind, [Option<f32>; 2]) {
        let index = self.bestiary.index(soldier.kind);
        (&self.bestiary.kinds[index], self.settled[index])
    }

    fn circumstances(&self, body: &Body, health: &Health) -> Circumstances {
        let mut own = self.now;
        (own.speed, own.health) = (body.ground_speed(), health.share());
        own
    }

    /// Where he wants to go, and how he can for so many ticks. His top speed is already in `going`.
    #[inline(always)]
    fn steer(
        &self,
        id: Id,
        soldier: &mut Soldier,
        body: &mut Body,
        (going, ticks): (GroundModifiers, u8),
    ) -> (Vec2, Momentum) {
        let (kind, _) = self.kind(soldier);
        let (urge, top_speed, brake) = match self.regiments.get(soldier.regiment) {
            Some(regiment) => (
                self.drill(regiment, (id, kind), soldier, body, going.speed * (HURRY / TICKS_PER_SECOND)),
                going.speed * HURRY,
                DRILLED,
            ),
            None if soldier.regiment == Soldier::ERRAND => {
                (body.offset_to(soldier.goal) / 60.0, going.speed, kind.brake)
            }
            None if soldier.rush > 0 => {
                (self.hunt.steer(id, kind, soldier, body), going.speed.max(600.0) * RUSH, 0.9)
            }
            None => (self.hunt.steer(id, kind, soldier, body), going.speed, kind.brake),
        };
        if soldier.wait > 0 || soldier.statuses.has(Status::Tangled) {
            soldier.wait = soldier.wait.saturating_sub(1);
            (Vec2::ZERO, Momentum::new(0.0, 0.85))
        } else {
            let brake = 1.0 - (1.0 - brake) * going.grip.min(1.0);
            (urge, Momentum::new(top_speed, (1..ticks).fold(brake, |kept, _| kept * brake)))
        }
    }

    /// Keeps him out of trees, deep water and cliffs.
    #[inline(always)]
    fn hinder(&self, soldier: &mut Soldier, body: &mut Body, cell: Cell) {
        let (kind, _) = self.kind(soldier);
        if !kind.flies {
            body.avoid(self.obstacles, kind.radius);
        }
        if let Some(out) = cell.turn_back(body, kind.locomotion())
            && let Some(regiment) = self.regiments.get(soldier.regiment)
        {
            let forded = body.offset_to(regiment.ford).length() < regiment.radius() + 900.0;
            let goal = if forded { regiment.ford } else { regiment.place };
            (soldier.goal, soldier.rush) = (goal + (out * 40.0).as_dvec2(), STRAGGLE);
        }
    }

    /// Describes him to the weapons.
    #[inline(always)]
    fn describe(
        &self,
        foe: &mut Foe,
        soldier: &Soldier,
        (body, gait, health): (&Body, &mut Stride, &Health),
    ) {
        let ((kind, [_, harm]), regiment) = (self.kind(soldier), self.regiments.get(soldier.regiment));
        let harm = || {
            harm.unwrap_or_else(|| kind.harm.value(&self.circumstances(body, health)))
                * regiment
                    .and_then(|regiment| regiment.division)
                    .map_or(self.harm, |division| self.shock[division as usize % 3])
        };
        let facing = crate::sight::describe(foe, (soldier, kind, regiment), body, harm);
        if regiment.is_some_and(Regiment::is_firm) {
            gait.face(facing.x);
        }
    }

    /// Whether he is in his place in ranks that have room.
    #[inline(always)]
    fn is_dressed(&self, soldier: &Soldier, body: &Body) -> bool {
        self.regiments.get(soldier.regiment).is_some_and(Regiment::has_room)
            && body.offset_to(soldier.goal).length_squared() < DRESSED * DRESSED
    }

    /// For how many ticks he steers now. One who has something to count down or to shake off does so on each.
    #[inline(always)]
    fn turn(&self, soldier: &Soldier) -> u8 {
        let untroubled = soldier.wait == 0 && soldier.rush == 0 && soldier.statuses == default();
        let turn = self.turns.get(usize::from(soldier.regiment).wrapping_sub(1));
        turn.filter(|_| untroubled).copied().unwrap_or(1)
    }

    /// Moves them in files of men whose turn is the same. A regiment's men mostly lie together.
    fn advance(&self, mut rest: File, origin: DVec2) {
        while let Some(ticks) = rest.soldiers.first().map(|first| self.turn(first)) {
            let alike = rest.soldiers.iter().take(FILE).take_while(|soldier| self.turn(soldier) == ticks);
            let Some(mut file) = rest.take(alike.count()) else { break };
            if ticks == 0 {
                file.bodies.iter_mut().for_each(Body::coast);
            } else {
                self.ride(&mut file, ticks);
            }
            let File { entities, ids, healths, soldiers, bodies, gaits, foes, dressed } = file;
            for ((gait, body), soldier) in gaits.iter_mut().zip(&*bodies).zip(&*soldiers) {
                let (kind, _) = self.kind(soldier);
                gait.follow(body, kind.stride * kind.size);
            }
            for (row, ((point, foe), soldier)) in foes.iter_mut().zip(soldiers).enumerate() {
                soldier.smarting = soldier.smarting.saturating_sub(1);
                (*point, foe.entity, foe.id) =
                    ((bodies[row].place - origin).as_vec2(), entities[row], ids[row]);
                self.describe(foe, soldier, (&bodies[row], &mut gaits[row], &healths[row]));
                dressed[row] = ticks == 0 || self.is_dressed(soldier, &bodies[row]);
            }
        }
    }

    /// One man's move is a long chain of steps that each wait for the last. So each step is taken for a whole file
    /// of men in turn, and the processor works on several men at once.
    fn ride(&self, file: &mut File, ticks: u8) {
        let (ids, healths, soldiers, bodies) =
            (file.ids, file.healths, &mut *file.soldiers, &mut *file.bodies);
        let (mut cells, mut goings) =
            ([Cell::default(); FILE], [GroundModifiers { speed: 0.0, grip: 0.0 }; FILE]);
        let mut moves = [(Vec2::ZERO, Momentum::new(0.0, 1.0)); FILE];
        for (cell, body) in cells.iter_mut().zip(&*bodies) {
            *cell = self.hunt.terrain.at(body.place);
        }
        for ((((going, cell), soldier), body), health) in
            goings.iter_mut().zip(&mut cells).zip(&mut *soldiers).zip(&*bodies).zip(healths)
        {
            let (kind, [top_speed, _]) = self.kind(soldier);
            *cell = if kind.flies { default() } else { *cell };
            *going = cell.going(body.velocity);
            going.speed *= top_speed
                .unwrap_or_else(|| kind.top_speed.value(&self.circumstances(body, health)))
                * if soldier.statuses.has(Status::Chilled) { 0.5 } else { 1.0 };
        }
        for ((((wanted, going), soldier), body), id) in
            moves.iter_mut().zip(goings).zip(&mut *soldiers).zip(&mut *bodies).zip(ids)
        {
            *wanted = self.steer(*id, soldier, body, (going, ticks));
        }
        bodies.iter_mut().zip(moves).for_each(|(body, (urge, momentum))| body.ride(urge, momentum));
        for ((soldier, body), cell) in soldiers.iter_mut().zip(&mut *bodies).zip(cells) {
            self.hinder(soldier, body, cell);
        }
    }

    fn march<F: bevy::ecs::query::ArchetypeFilter>(
        &self,
        soldiers: &mut Query<(Entity, &Id, &mut Soldier, &mut Body, &mut Stride, &Health), F>,
        origin: DVec2,
        (grid, pushes): (&mut Grid<Foe>, &mut Pushes),
    ) -> Result {
        let (count, tables) = (soldiers.count(), soldiers.contiguous_iter_mut()?);
        grid.rebuild_with(origin, CELL, |foes| {
            foes.resize(count, default());
            pushes.dressed.resize(count, false);
            let (mut foes, mut dressed) = (&mut foes[..], &mut pushes.dressed[..]);
            for (entities, ids, mut soldiers, mut bodies, mut gaits, healths) in tables {
                let (Some(foes), Some(dressed)) =
                    (foes.split_off_mut(..ids.len()), dressed.split_off_mut(..ids.len()))
                else {
                    break;
                };
                let (soldiers, bodies, gaits) = (
                    soldiers.bypass_change_detection(),
                    bodies.bypass_change_detection(),
                    gaits.bypass_change_detection(),
                );
                let mut table = File { entities, ids, healths, soldiers, bodies, gaits, foes, dressed };
                let batches = std::iter::from_fn(|| table.take(batch(ids.len())));
                share_out(batches.map(|batch| move || self.advance(batch, origin)));
            }
        });
        // The same query gives the same rows in the same order, so they are the grid's indices.
        pushes.keep_apart(grid, soldiers.contiguous_iter_mut()?.map(|(_, _, _, bodies, ..)| bodies));
        Ok(())
    }
}

pub(crate) fn march(
    mut enemies: Query<(Entity, &Id, &mut Soldier, &mut Body, &mut Stride, &Health), Without<Ally>>,
    mut friends: Query<(Entity, &Id, &mut Soldier, &mut Body, &mut Stride, &Health), With<Ally>>,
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
    let turns: Vec<_> =
        (0..).zip(&regiments.all).map(|(number, own)| turn_of(number, own, party, hunt.tick)).collect();
    let field = Field {
        hunt,
        turns: &turns,
        bestiary: &pressure.bestiary,
        regiments: &regiments,
        obstacles: &obstacles,
        settled: &settled,
        now,
        harm: pressure.odds().harm,
        shock: [Corps::North, Corps::Centre, Corps::South]
            .map(|division| Leadership::factor(pressure.config.leader(division).shock)),
    };
    let [theirs, ours] = &mut *pushes;
    field.march(&mut enemies, party.centre().place, (&mut crowd, theirs))?;
    if friends.is_empty() && allies.count() == 0 {
        return Ok(());
    }
    Field { harm: 1.0, ..field }.march(&mut friends, party.centre().place, (&mut allies, ours))
}

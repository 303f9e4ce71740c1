//! Raises regiments, and sends single enemies on errands.

use bevy::{ecs::system::SystemParam, math::DVec2, prelude::*};
use keshik_content::{ContentError, Source};
use keshik_run::{Corps, Order};
use keshik_run::{Ids, Outcome, RankRule, SeededRng};
use keshik_terrain::Terrain;
use serde::{Deserialize, Serialize};
use toml::Spanned;

use crate::{
    Ally, Bestiary, Enemy, Formation, General, Part, Regiments, Shape, Soldier,
    regiment::{Duty, Regiment, Stance},
    spawning::{MOST_ALIVE, recruit},
    waves::Pressure,
};

/// The most men in a regiment, and the most regiments.
pub(crate) const LARGEST: u16 = 1000;
const MOST: usize = 4000;
/// A captain has this many times a man's health.
const CAPTAIN: f32 = 10.0;
/// A garrison has this many times its kind's resolve.
const STEADIED: f32 = 1.5;
/// One man in this many is of the kind that goes `with` a regiment.
const ATTACHED: u16 = 45;
/// Seconds between patrols, and the half axes of the ring on which they appear.
const PATROLS: f32 = 12.0;
const AHEAD: Vec2 = Vec2::new(2000.0, 1350.0);

/// A regiment, as a data file describes it.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Unit {
    kind: Spanned<String>,
    /// Its size, against that which is usual where it is used.
    #[serde(default = "crate::bestiary::one", deserialize_with = "keshik_content::positive")]
    size: f32,
    formation: Option<Formation>,
    /// A kind of which it has a few.
    with: Option<Spanned<String>>,
    /// How often it comes, against the others of its list.
    #[serde(default = "crate::bestiary::usual")]
    pub(crate) share: keshik_run::Curve,
}

impl Unit {
    pub(crate) fn is_users(&self, source: &Source) -> bool {
        source.is_users(self.kind.span().start)
    }

    /// Checks the kinds that it names.
    ///
    /// # Errors
    /// When there is no such kind.
    pub fn check(&self, source: &Source, bestiary: &Bestiary) -> Result<(), ContentError> {
        self.with.iter().chain([&self.kind]).try_for_each(|kind| bestiary.check(source, kind))
    }

    /// One such, where about `men` is usual, at a place and facing a way.
    pub fn spawn(&self, men: f32, duty: Duty, place: DVec2, facing: Vec2) -> RegimentSpawn {
        RegimentSpawn {
            formation: self.formation,
            with: self.with.as_ref().map(|with| with.get_ref().clone()),
            ..RegimentSpawn::new(self.kind.get_ref(), (men * self.size) as u16, duty, place, facing)
        }
    }
}

/// A regiment that is to be raised.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RegimentSpawn {
    pub(crate) kind: String,
    men: u16,
    duty: Duty,
    place: DVec2,
    facing: Vec2,
    /// Where it goes when it has no one to fight. At first that is where it stands.
    pub post: DVec2,
    /// Without one, horsemen form a wedge, those who shoot a screen, and the rest a line.
    pub formation: Option<Formation>,
    with: Option<String>,
    pub(crate) allied: bool,
    #[serde(default)]
    pub(crate) division: Option<Corps>,
    #[serde(default)]
    pub(crate) veteran: bool,
}

impl RegimentSpawn {
    /// So many of the kind of this name.
    pub fn new(kind: &str, men: u16, duty: Duty, place: DVec2, facing: Vec2) -> Self {
        Self {
            kind: kind.to_owned(),
            men,
            duty,
            place,
            facing,
            post: place,
            formation: None,
            with: None,
            allied: false,
            division: None,
            veteran: false,
        }
    }

    pub(crate) fn at(self, place: DVec2, facing: Vec2) -> Self {
        Self { place, facing, post: place, ..self }
    }

    pub(crate) fn with_men(self, men: u16) -> Self {
        Self { men, ..self }
    }
}

/// Marks an enemy who goes to a place and does not fight: what an objective is about.
#[derive(Component, Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct ObjectiveTarget;

/// Regiments and errands that have been called for, and will arrive within a tick.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub struct RegimentQueue {
    regiments: Vec<RegimentSpawn>,
    errands: Vec<(String, DVec2, DVec2)>,
    recalls: Vec<keshik_run::Id>,
    pub(crate) released: bool,
    #[serde(default)]
    pub(crate) general: Option<General>,
    #[serde(default)]
    pub(crate) commands: Vec<(bool, Corps, Order)>,
    #[serde(default)]
    pub(crate) ready: [bool; 2],
    #[serde(default)]
    pub(crate) doomed: bool,
}

impl RegimentQueue {
    pub(crate) fn waiting(&self) -> usize {
        self.regiments.iter().map(|spawn| usize::from(spawn.men)).sum()
    }

    /// Calls for a regiment.
    pub fn raise(&mut self, spawn: RegimentSpawn) {
        self.regiments.push(spawn);
    }

    /// Calls for one [`ObjectiveTarget`] of the kind of this name, who goes from one place to another.
    pub fn send(&mut self, kind: &str, from: DVec2, to: DVec2) {
        self.errands.push((kind.to_owned(), from, to));
    }

    /// Takes a [`ObjectiveTarget`] off the field.
    pub fn recall(&mut self, quarry: keshik_run::Id) {
        self.recalls.push(quarry);
    }

    /// Makes patrols of the regiments that were part of an objective.
    pub fn release(&mut self) {
        self.released = true;
    }

    /// Puts a general over the army that is raised from now on.
    pub fn appoint(&mut self, general: General) {
        self.general = Some(general);
    }

    /// Gives an order to a division on the players' side, or else on a rival's.
    pub fn order(&mut self, allied: bool, division: Corps, order: Order) {
        self.commands.push((allied, division, order));
    }

    /// Ends that side's deployment. The battle begins when every side that has players is ready.
    pub fn begin_battle(&mut self, allied: bool) {
        self.ready[usize::from(allied)] = true;
    }

    /// Has the whole enemy lose heart.
    pub fn doom(&mut self) {
        self.doomed = true;
    }

    /// Whether nothing is on its way.
    pub fn is_empty(&self) -> bool {
        self.regiments.is_empty() && self.errands.is_empty()
    }
}

#[derive(SystemParam)]
pub(crate) struct Spawner<'w, 's> {
    pub(crate) pressure: Pressure<'w>,
    pub(crate) regiments: ResMut<'w, Regiments>,
    pub(crate) terrain: Res<'w, Terrain>,
    pub(crate) ids: ResMut<'w, Ids>,
    pub(crate) commands: Commands<'w, 's>,
}

impl Spawner<'_, '_> {
    pub(crate) fn raise(&mut self, spawn: &RegimentSpawn) {
        self.raise_hardened(spawn, 1.0, if spawn.duty == Duty::Garrison { STEADIED } else { 1.0 });
    }

    /// The same, with its men's health and its resolve multiplied.
    pub(crate) fn raise_hardened(&mut self, spawn: &RegimentSpawn, hardiness: f32, resolve: f32) {
        let (bestiary, men) = (&self.pressure.bestiary, spawn.men.clamp(1, LARGEST));
        let hard = |rule| !spawn.allied && self.pressure.config.has(rule);
        let with = spawn.with.as_deref().or(hard(RankRule::Drummers).then_some("drummer"));
        let (index, with) = (bestiary.find(&spawn.kind), with.map(|with| bestiary.find(with)));
        let kind = &bestiary.kinds[index];
        let usual = if kind.standoff > 0.0 {
            Formation::Screen
        } else if kind.rider.is_some() {
            Formation::Wedge
        } else {
            Formation::Line
        };
        let (formation, place) =
            (spawn.formation.unwrap_or(usual), self.terrain.open_near(spawn.place, kind.locomotion()));
        let army = !spawn.allied
            && matches!(spawn.duty, Duty::Garrison | Duty::Assault | Duty::Battle)
            && kind.standoff == 0.0;
        let army = army
            && self
                .pressure
                .config
                .engagement
                .as_ref()
                .is_none_or(|engagement| engagement.layout != keshik_run::Layout::Siege);
        let part = if army { self.regiments.general.part(self.regiments.raised) } else { Part::Line };
        self.regiments.raised = self.regiments.raised.wrapping_add(army.into());
        // An ambush needs tall grass, and takes the nearest.
        let spiral = (0..60u8).map(|step| {
            place + (Vec2::from_angle(f32::from(step) * 2.4) * f32::from(step).sqrt() * 130.0).as_dvec2()
        });
        let cover = spiral
            .take_while(|_| part == Part::Ambush)
            .find(|spot| self.terrain.at(*spot).ground == keshik_terrain::Ground::Grass);
        let (place, part) = (
            cover.unwrap_or(place),
            if part == Part::Ambush && cover.is_none() { Part::Reserve } else { part },
        );
        let attached = with.map_or(0, |_| men.div_ceil(ATTACHED).min(men - 1));
        let regiment = Regiment {
            kind: index as u16,
            allied: spawn.allied,
            duty: spawn.duty,
            stance: Stance::Hold,
            shape: Shape::new(formation, men, kind.radius),
            formation,
            place,
            facing: spawn.facing.normalize_or(Vec2::X),
            post: if spawn.post == spawn.place || cover.is_some() { place } else { spawn.post },
            goal: place,
            strength: men,
            men,
            slots: men,
            drummers: if with.is_some_and(|with| bestiary.kinds[with].drums) { attached } else { 0 },
            banner: true,
            ensign: hard(RankRule::Ensigns),
            rallies: hard(RankRule::Rally) || spawn.duty == Duty::Battle,
            order: 1.0,
            morale: 1.0,
            resolve: kind.resolve * resolve,
            calm: u16::MAX,
            part,
            division: spawn.division,
            veteran: spawn.veteran,
            ..default()
        };
        let number = self.regiments.enlist(regiment);
        let soldiers = (0..men).map(|slot| {
            // Those who are attached stand in the rear rank.
            let index = with.filter(|_| slot >= men - attached).unwrap_or(index);
            let place = self.terrain.open_near(regiment.place_of(slot, default()), kind.locomotion());
            let (id, soldier, body, mut gait, mut health) =
                recruit(index, place, &self.pressure, &mut self.ids);
            gait.face(regiment.facing.x * 9.0);
            health = keshik_run::Health::new(health.full * hardiness * if slot == 0 { CAPTAIN } else { 1.0 });
            (id, Soldier { regiment: number, slot, ..soldier }, body, gait, health)
        });
        let soldiers: Vec<_> = soldiers.collect();
        if spawn.allied {
            self.commands.spawn_batch(soldiers.into_iter().map(|soldier| (soldier, Ally)));
        } else {
            self.commands.spawn_batch(soldiers.into_iter().map(|soldier| (soldier, Enemy)));
        }
    }
}

pub(crate) fn raise_queued(
    enemies: Query<(), With<Enemy>>,
    quarries: Query<(Entity, &keshik_run::Id), With<ObjectiveTarget>>,
    mut regiment_queue: ResMut<RegimentQueue>,
    mut spawner: Spawner,
) {
    let mut alive = enemies.count();
    for spawn in regiment_queue.regiments.drain(..) {
        if alive < MOST_ALIVE && spawner.regiments.iter().count() < MOST {
            spawner.raise(&spawn);
            alive += usize::from(spawn.men.min(LARGEST));
        }
    }
    for (kind, from, to) in regiment_queue.errands.drain(..).take(MOST_ALIVE.saturating_sub(alive)) {
        let index = spawner.pressure.bestiary.find(&kind);
        let [from, goal] =
            [from, to].map(|place| spawner.terrain.open_near(place, keshik_terrain::Locomotion::Foot));
        let (id, enemy, body, gait, health) = recruit(index, from, &spawner.pressure, &mut spawner.ids);
        spawner.commands.spawn((
            id,
            Enemy,
            Soldier { goal, regiment: Soldier::ERRAND, ..enemy },
            body,
            gait,
            health,
            ObjectiveTarget,
        ));
    }
    for (entity, _) in quarries.iter().filter(|(_, id)| regiment_queue.recalls.contains(id)) {
        spawner.commands.entity(entity).try_despawn();
    }
    regiment_queue.recalls.clear();
}

/// Keeps up the number of men under banners, with patrols that come from ahead of the players.
pub(crate) fn send_patrols(
    (pressure, regiments, outcome, rhythm): (Pressure, Res<Regiments>, Res<Outcome>, Res<keshik_run::Rhythm>),
    (mut regiment_queue, mut rng): (ResMut<RegimentQueue>, ResMut<SeededRng>),
) {
    let (waves, now) = (&pressure.bestiary.waves, pressure.now());
    if !pressure.clock.every(PATROLS, 1)
        || !pressure.config.mode.rules().waves
        || *outcome != Outcome::Running
    {
        return;
    }
    // None joins a fight that has begun, so that each has an end.
    if rhythm.is_fighting() || regiments.iter().any(|regiment| regiment.is_in_army()) {
        return;
    }
    let (hero, men) = (pressure.party.centre(), waves.regiment_size.value(&now) * pressure.numbers().sqrt());
    // Those whom the players have outrun do not count.
    let about = regiments
        .iter()
        .filter(|regiment| hero.offset_to(regiment.place).dot(hero.velocity.normalize_or_zero()) > -1500.0);
    if about.map(Regiment::men).sum::<u32>() as f32 + men > waves.enlisted.value(&now) * pressure.numbers() {
        return;
    }
    let mut dice = rng.draw("patrols");
    let Some(unit) = dice.weighted(waves.regiments.iter().map(|unit| unit.share.value(&now))) else { return };
    let way = (dice.direction() + hero.velocity.clamp_length_max(7.0) / 3.0).normalize_or(Vec2::X);
    let mut spawn = waves.regiments[unit].spawn(
        men * dice.within(0.8..1.2),
        Duty::Patrol,
        hero.place + (way * AHEAD).as_dvec2(),
        -way,
    );
    spawn.post = hero.place;
    regiment_queue.raise(spawn);
}

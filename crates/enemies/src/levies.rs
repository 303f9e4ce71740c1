//! Raises regiments, and sends single enemies on errands.

use bevy::{ecs::system::SystemParam, math::DVec2, prelude::*};
use keshik_core::{
    Hardship, Ids, Outcome, SeededRng,
    content::{ContentError, Source},
};
use keshik_terrain::Terrain;
use serde::{Deserialize, Serialize};
use toml::Spanned;

use crate::{
    Ally, Bestiary, Enemy,
    formation::{Formation, Shape},
    regiment::{Duty, Regiment, Regiments, Stance},
    spawning::{MOST_ALIVE, recruit},
    waves::Pressure,
};

/// The most men in a regiment, and the most regiments.
pub(crate) const LARGEST: u16 = 1000;
const MOST: usize = 4000;
/// A captain has this many times a man's health.
const CAPTAIN: f32 = 10.0;
/// A regiment of a battle line or a garrison has this many times its kind's resolve.
const STEADIED: f32 = 1.5;
/// One man in this many is of the kind that goes `with` a regiment.
const ATTACHED: u16 = 45;
/// Seconds between patrols, and the half axes of the ring on which they appear.
const PATROLS: f32 = 1.5;
const AHEAD: Vec2 = Vec2::new(2000.0, 1350.0);

/// A regiment, as a data file describes it.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Unit {
    kind: Spanned<String>,
    /// Its size, against that which is usual where it is used.
    #[serde(default = "crate::bestiary::one", deserialize_with = "keshik_core::content::positive")]
    size: f32,
    formation: Option<Formation>,
    /// A kind of which it has a few.
    with: Option<Spanned<String>>,
    /// How often it comes, against the others of its list.
    #[serde(default = "crate::bestiary::usual")]
    pub(crate) share: keshik_core::Curve,
}

impl Unit {
    /// Checks the kinds that it names.
    ///
    /// # Errors
    /// When there is no such kind.
    pub fn check(&self, source: &Source, bestiary: &Bestiary) -> Result<(), ContentError> {
        self.with.iter().chain([&self.kind]).try_for_each(|kind| bestiary.check(source, kind))
    }

    /// One such, where about `men` is usual, at a place and facing a way.
    pub fn levy(&self, men: f32, duty: Duty, place: DVec2, facing: Vec2) -> Levy {
        Levy {
            formation: self.formation,
            with: self.with.as_ref().map(|with| with.get_ref().clone()),
            ..Levy::new(self.kind.get_ref(), (men * self.size) as u16, duty, place, facing)
        }
    }
}

/// A regiment that is to be raised.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Levy {
    kind: String,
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
}

impl Levy {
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
        }
    }

    pub(crate) fn with_men(self, men: u16) -> Self {
        Self { men, ..self }
    }
}

/// Marks an enemy who goes to a place and does not fight: what an objective is about.
#[derive(Component, Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Quarry;

/// Regiments and errands that have been called for, and will arrive within a tick.
#[derive(Resource, Debug, Default, Serialize, Deserialize)]
pub struct Levies {
    regiments: Vec<Levy>,
    errands: Vec<(String, DVec2, DVec2)>,
    recalls: Vec<keshik_core::Id>,
    released: bool,
}

impl Levies {
    /// Calls for a regiment.
    pub fn raise(&mut self, levy: Levy) {
        self.regiments.push(levy);
    }

    /// Calls for one [`Quarry`] of the kind of this name, who goes from one place to another.
    pub fn send(&mut self, kind: &str, from: DVec2, to: DVec2) {
        self.errands.push((kind.to_owned(), from, to));
    }

    /// Takes a [`Quarry`] off the field.
    pub fn recall(&mut self, quarry: keshik_core::Id) {
        self.recalls.push(quarry);
    }

    /// Makes patrols of the regiments that were part of an objective.
    pub fn release(&mut self) {
        self.released = true;
    }

    /// Whether nothing is on its way.
    pub fn is_empty(&self) -> bool {
        self.regiments.is_empty() && self.errands.is_empty()
    }
}

#[derive(SystemParam)]
pub(crate) struct Barracks<'w, 's> {
    pub(crate) pressure: Pressure<'w>,
    pub(crate) regiments: ResMut<'w, Regiments>,
    pub(crate) terrain: Res<'w, Terrain>,
    pub(crate) ids: ResMut<'w, Ids>,
    pub(crate) commands: Commands<'w, 's>,
}

impl Barracks<'_, '_> {
    pub(crate) fn raise(&mut self, levy: &Levy) {
        let (bestiary, men) = (&self.pressure.bestiary, levy.men.clamp(1, LARGEST));
        let hard = |hardship| !levy.allied && self.pressure.config.has(hardship);
        let with = levy.with.as_deref().or(hard(Hardship::Drummers).then_some("drummer"));
        let (index, with) = (bestiary.find(&levy.kind), with.map(|with| bestiary.find(with)));
        let kind = &bestiary.kinds[index];
        let usual = if kind.standoff > 0.0 {
            Formation::Screen
        } else if kind.rider.is_some() {
            Formation::Wedge
        } else {
            Formation::Line
        };
        let (formation, place) =
            (levy.formation.unwrap_or(usual), self.terrain.open_near(levy.place, kind.gear()));
        let attached = with.map_or(0, |_| men.div_ceil(ATTACHED).min(men - 1));
        let regiment = Regiment {
            kind: index as u16,
            allied: levy.allied,
            duty: levy.duty,
            stance: Stance::Hold,
            shape: Shape::new(formation, men, kind.radius),
            formation,
            place,
            facing: levy.facing.normalize_or(Vec2::X),
            post: if levy.post == levy.place { place } else { levy.post },
            goal: place,
            strength: men,
            men,
            slots: men,
            drummers: if with.is_some_and(|with| bestiary.kinds[with].drums) { attached } else { 0 },
            banner: true,
            ensign: hard(Hardship::Ensigns) || levy.duty == Duty::Battle,
            rallies: hard(Hardship::Rally),
            order: 1.0,
            morale: 1.0,
            resolve: kind.resolve
                * if matches!(levy.duty, Duty::Battle | Duty::Garrison) { STEADIED } else { 1.0 },
            calm: u16::MAX,
            ..default()
        };
        let number = self.regiments.enlist(regiment);
        let soldiers = (0..men).map(|slot| {
            // Those who are attached stand in the rear rank.
            let index = with.filter(|_| slot >= men - attached).unwrap_or(index);
            let place = self.terrain.open_near(regiment.place_of(slot, default()), kind.gear());
            let (id, soldier, body, mut gait, mut health) =
                recruit(index, place, &self.pressure, &mut self.ids);
            gait.face(regiment.facing.x * 9.0);
            if slot == 0 {
                health = keshik_core::Health::new(health.full * CAPTAIN);
            }
            (id, Enemy { regiment: number, slot, ..soldier }, body, gait, health)
        });
        let soldiers: Vec<_> = soldiers.collect();
        if levy.allied {
            self.commands.spawn_batch(
                soldiers
                    .into_iter()
                    .map(|(id, soldier, body, gait, health)| (id, Ally(soldier), body, gait, health)),
            );
        } else {
            self.commands.spawn_batch(soldiers);
        }
    }
}

pub(crate) fn answer_levies(
    enemies: Query<(), With<Enemy>>,
    quarries: Query<(Entity, &keshik_core::Id), With<Quarry>>,
    mut levies: ResMut<Levies>,
    mut barracks: Barracks,
) {
    if std::mem::take(&mut levies.released) {
        let freed = barracks
            .regiments
            .all
            .iter_mut()
            .filter(|regiment| matches!(regiment.duty, Duty::Garrison | Duty::Assault));
        freed.for_each(|regiment| regiment.duty = Duty::Patrol);
    }
    let mut alive = enemies.count();
    for levy in levies.regiments.drain(..) {
        if alive < MOST_ALIVE && barracks.regiments.iter().count() < MOST {
            barracks.raise(&levy);
            alive += usize::from(levy.men.min(LARGEST));
        }
    }
    for (kind, from, to) in levies.errands.drain(..).take(MOST_ALIVE.saturating_sub(alive)) {
        let index = barracks.pressure.bestiary.find(&kind);
        let [from, goal] =
            [from, to].map(|place| barracks.terrain.open_near(place, keshik_terrain::Gear::Foot));
        let (id, enemy, body, gait, health) = recruit(index, from, &barracks.pressure, &mut barracks.ids);
        barracks.commands.spawn((
            id,
            Enemy { goal, regiment: Enemy::ERRAND, ..enemy },
            body,
            gait,
            health,
            Quarry,
        ));
    }
    for (entity, _) in quarries.iter().filter(|(_, id)| levies.recalls.contains(id)) {
        barracks.commands.entity(entity).try_despawn();
    }
    levies.recalls.clear();
}

/// Keeps up the number of men under banners, with patrols that come from ahead of the players.
pub(crate) fn send_patrols(
    (pressure, regiments, outcome): (Pressure, Res<Regiments>, Res<Outcome>),
    (mut levies, mut rng): (ResMut<Levies>, ResMut<SeededRng>),
) {
    let (waves, now) = (&pressure.bestiary.waves, pressure.now());
    if !pressure.clock.every(PATROLS, 1)
        || !pressure.config.mode.rules().waves
        || *outcome != Outcome::Running
    {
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
    let mut levy = waves.regiments[unit].levy(
        men * dice.within(0.8..1.2),
        Duty::Patrol,
        hero.place + (way * AHEAD).as_dvec2(),
        -way,
    );
    levy.post = hero.place;
    levies.raise(levy);
}

//! Each weapon and trigger charges, and then strikes as soon as the riding gives it the chance.

use bevy::{ecs::system::SystemParam, prelude::*};
use keshik_riding::{HorseRules, Spur};
use keshik_run::{
    Ability, Afflictions, Aim, Boosts, Crowd, Falls, Hits, Obstacles, Outcome, Party, PerPlayer, PlayerInput,
    SeededRng, Stride, Striker,
};
use serde::{Deserialize, Serialize};

use crate::{
    Armoury, Build, Missiles,
    armoury::Numbers,
    feedback::Feedback,
    recipe::{Cast, Field, Missile, Origin, RecipeId, Scratch, Sort, Wielder},
};

/// The sine of the angle that a horse turns through in a tick, when it is wheeling hard.
const HARD_WHEEL: f32 = 0.018;

/// The share of its reach that the highest ground adds to a weapon that is sent at a distance.
const HEIGHT: f32 = 0.5;
/// A weapon echoes as it passes this share of its next charge.
const ECHO: f32 = 0.3;

/// How ready each of a player's weapons and triggers is, from 0 to 1, and what the tick before brought.
#[derive(Component, Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Charges {
    weapons: Vec<f32>,
    triggers: Vec<f32>,
    course: Vec2,
    kills: u32,
    pub(crate) hurt: bool,
}

#[derive(SystemParam)]
pub(crate) struct WeaponParams<'w, 's> {
    builds: Query<'w, 's, (&'static PerPlayer<Build>, &'static PerPlayer<Boosts>)>,
    party: Res<'w, Party>,
    armoury: Res<'w, Armoury>,
    crowd: Res<'w, Crowd>,
    obstacles: Res<'w, Obstacles>,
    terrain: Res<'w, keshik_terrain::Terrain>,
    fire: ResMut<'w, keshik_terrain::Wildfire>,
    rng: ResMut<'w, SeededRng>,
    hits: ResMut<'w, Hits>,
    afflictions: ResMut<'w, Afflictions>,
    missiles: ResMut<'w, Missiles>,
    scratch: Local<'s, Scratch>,
    feedback: MessageWriter<'w, Feedback>,
}

impl WeaponParams<'_, '_> {
    /// Lets `fight` use recipes, and then uses all that they have set off.
    fn open(&mut self, fight: impl FnOnce(&mut Field)) {
        let wielders = self.party.iter().filter_map(|member| {
            let (build, boosts) = self.builds.get(member.entity).ok()?;
            let changes = build.held_passives(&self.armoury);
            let changes = changes
                .flat_map(|(passive, level)| passive.changes.iter().map(move |change| (change, level)));
            Some(Wielder { player: member.player, body: member.body, boosts, changes: changes.collect() })
        });
        let wielders: arrayvec::ArrayVec<_, 4> = wielders.take(4).collect();
        let mut field = Field {
            crowd: &self.crowd,
            obstacles: &self.obstacles,
            terrain: &self.terrain,
            fire: &mut self.fire,
            dice: self.rng.draw("weapons"),
            afflictions: &mut self.afflictions,
            armoury: &self.armoury,
            wielders: &wielders,
            hits: &mut self.hits,
            missiles: &mut self.missiles,
            scratch: &mut self.scratch,
        };
        fight(&mut field);
        field.settle();
        self.feedback.write_batch(self.scratch.feedback.drain(..));
    }
}

/// Charges one recipe, and uses it if it is ready. Gives where the archer points, if it is one that he draws.
fn charge_and_use(
    field: &mut Field,
    (recipe, numbers): (RecipeId, Numbers),
    by: (keshik_run::Player, Striker),
    (origin, cease_fire, echo): (&Origin, bool, f32),
    charge: &mut f32,
) -> Option<Aim> {
    let mut cast = Cast::new(recipe, by, numbers.damage, numbers.count, numbers.reach);
    let recipe = field.recipe(&cast)?;
    if recipe.deliver.sort() == Sort::Ranged {
        cast.reach *= 1.0 + HEIGHT * field.terrain.at(origin.body.place).height().max(0.0);
    }
    let before = std::mem::replace(charge, (*charge + recipe.charge.gain(origin, numbers.seconds)).min(1.0));
    if echo > 0.0 && before < ECHO && *charge >= ECHO && !cease_fire {
        field.cast(Cast { damage: cast.damage * echo, ..cast }, origin);
    }
    let mark = recipe.look.drawn.then(|| field.mark(&cast, origin, 0)).flatten();
    let aim = mark.map(|mark| Aim { direction: mark.offset.try_normalize(), draw: *charge });
    if *charge >= 1.0 && !(cease_fire && recipe.deliver.sort() == Sort::Ranged) && field.cast(cast, origin) {
        *charge = 0.0;
    }
    aim
}

pub(crate) fn wield(
    mut players: Query<(
        &Stride,
        &Spur,
        &PerPlayer<PlayerInput>,
        &PerPlayer<Build>,
        &PerPlayer<Boosts>,
        &mut Aim,
        &mut Charges,
    )>,
    (tally, party, horse, outcome): (Res<crate::Tally>, Res<Party>, Res<HorseRules>, Res<Outcome>),
    mut weapons: WeaponParams,
) {
    weapons.open(|field| {
        for member in party.iter() {
            let Ok((gait, spur, input, build, boosts, mut aim, charges)) = players.get_mut(member.entity)
            else {
                continue;
            };
            *aim = Aim { direction: None, draw: 0.4 };
            if *outcome != Outcome::Running || !member.standing {
                continue;
            }
            let (body, charges, armoury) = (member.body, charges.into_inner(), field.armoury);
            let course = body.course().normalize_or_zero();
            let origin = Origin {
                body,
                ahead: body.velocity.normalize_or(Vec2::X * gait.facing().signum()),
                gallop: horse.gallop(&body),
                wheel: (std::mem::replace(&mut charges.course, course).perp_dot(course) / HARD_WHEEL)
                    .clamp(-1.0, 1.0),
                descent: field.terrain.at(body.place).descent_with(body.velocity, boosts),
                height: field.terrain.at(body.place).height(),
                skid: (-input.urge().dot(course)).max(0.0) * horse.gallop(&body),
                pointed: input.aim(),
                spurred: spur.bursting(),
                kills: std::mem::take(&mut charges.kills),
                hurt: std::mem::take(&mut charges.hurt),
                ..default()
            };
            let (stance, hoard) = (
                (&origin, input.cease_fire, boosts.of(Ability::Echo)),
                1.0 + (boosts.of(Ability::Hoarding) * tally.purse(boosts) as f32 / 100.0).clamp(0.0, 1.0),
            );
            charges.weapons.resize(build.weapons.len(), 0.0);
            for ((slot, held), charge) in (0..=u8::MAX).zip(&build.weapons).zip(&mut charges.weapons) {
                let Some(weapon) = armoury.weapon(&held.key) else { continue };
                let numbers = armoury.boosted(weapon, held.level, boosts);
                let used =
                    (weapon.recipe_at(held.level), Numbers { damage: numbers.damage * hoard, ..numbers });
                *aim = charge_and_use(field, used, (member.player, Striker::Weapon(slot)), stance, charge)
                    .unwrap_or(*aim);
            }
            // What has no levels of its own grows with those of the weapons.
            let growth = (build.weapons.iter().map(|held| f32::from(held.level)).sum::<f32>() / 4.0).max(1.0);
            let triggers = build.held_passives(armoury).flat_map(|(passive, level)| {
                passive.triggers.iter().map(move |(recipe, numbers)| {
                    (
                        *recipe,
                        Numbers {
                            damage: numbers.damage
                                * f32::from(level)
                                * if passive.levels == 1 { growth } else { 1.0 },
                            ..*numbers
                        },
                    )
                })
            });
            charges.triggers.resize(triggers.clone().count(), 0.0);
            for ((recipe, numbers), charge) in triggers.zip(&mut charges.triggers) {
                let used = (recipe, armoury.boost(recipe, numbers, boosts));
                charge_and_use(
                    field,
                    used,
                    (member.player, Striker::Trigger),
                    (&origin, input.cease_fire, 0.0),
                    charge,
                );
            }
        }
    });
}

pub(crate) fn fly(mut weapons: WeaponParams, mut flying: Local<Vec<Missile>>) {
    std::mem::swap(&mut *flying, &mut weapons.missiles.0);
    weapons.open(|field| {
        for mut missile in flying.drain(..) {
            let Some(recipe) = field.recipe(&missile.cast) else { continue };
            missile.age = missile.age.saturating_add(1);
            if recipe.deliver.fly(&mut missile, field) {
                field.launch(missile);
                continue;
            }
            if let Some(recipe) = recipe.lands {
                let cast = Cast { recipe, count: 1, pierces: 0, bounces: 0, ..missile.cast };
                field.set_off(cast, Origin::at(missile.body.place, missile.body.velocity));
            }
            if !missile.lasts() {
                field.scratch.feedback.push(Feedback::Landed(missile));
            }
        }
    });
}

pub(crate) fn count_kills(falls: Res<Falls>, party: Res<Party>, mut charges: Query<&mut Charges>) {
    for fall in falls.iter().filter(|fall| !matches!(fall.hit.by, Striker::Fate | Striker::Army)) {
        if let Some(mut charges) =
            party.entity(fall.hit.player).and_then(|player| charges.get_mut(player).ok())
        {
            charges.kills = charges.kills.saturating_add(1);
        }
    }
}

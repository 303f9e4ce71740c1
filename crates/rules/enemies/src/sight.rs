//! What weapons and bots can learn of a soldier.

use bevy::{ecs::system::SystemParam, math::DVec2, prelude::*};
use keshik_run::{Body, Foe, Grid, Id, Status};

use crate::{Enemy, Formation, Kind, Regiment, Regiments, Soldier, Stance, spacing::CELL, waves::Pressure};

/// Fills in all but the names, and gives the way that he faces.
#[inline(always)]
pub(crate) fn describe(
    foe: &mut Foe,
    (soldier, kind, regiment): (&Soldier, &Kind, Option<&Regiment>),
    body: &Body,
    harm: impl FnOnce() -> f32,
) -> Vec2 {
    (foe.kind, foe.radius, foe.velocity) = (soldier.kind, kind.radius, body.velocity);
    (foe.braced, foe.boss, foe.statuses, foe.spooks) =
        (kind.braced, kind.is_boss(), soldier.statuses, kind.spooks);
    (foe.mounted, foe.quarry) = (kind.rider.is_some(), soldier.regiment == Soldier::ERRAND && !kind.wooden);
    (foe.fleeing, foe.captain) = (false, false);
    let mut facing = body.velocity;
    if let Some(regiment) = regiment {
        (foe.fleeing, foe.captain) = (regiment.stance == Stance::Rout, soldier.slot == 0);
        foe.braced &= regiment.is_firm();
        facing = if regiment.shape.formation == Formation::Square {
            -body.offset_to(regiment.place)
        } else {
            regiment.facing
        };
    }
    if foe.braced {
        foe.face(facing);
    }
    foe.harm = if foe.fleeing || soldier.statuses.has(Status::Afraid) { 0.0 } else { harm() };
    facing
}

/// The enemy as a player sees them between two ticks. It follows from the saved state alone, as the `Crowd` does not.
#[derive(SystemParam)]
pub struct Sight<'w, 's> {
    enemies: Query<'w, 's, (Entity, &'static Id, &'static Soldier, &'static Body), With<Enemy>>,
    regiments: Res<'w, Regiments>,
    pressure: Pressure<'w>,
}

impl Sight<'_, '_> {
    /// Fills a grid with the enemies who are within `reach` of a place, each way.
    pub fn look(&self, place: DVec2, reach: Vec2, grid: &mut Grid<Foe>) {
        let (now, harm) = (self.pressure.now(), self.pressure.odds().harm);
        let near = self.enemies.iter().filter(|(.., body)| body.offset_to(place).abs().cmplt(reach).all());
        let seen = near.map(|(entity, &id, soldier, body)| {
            let (mut foe, kind) = (Foe::default(), self.pressure.bestiary.kind(soldier.kind));
            (foe.entity, foe.id) = (entity, id);
            describe(&mut foe, (soldier, kind, self.regiments.get(soldier.regiment)), body, || {
                kind.harm.value(&now) * harm
            });
            (body.place, foe)
        });
        grid.rebuild(place, CELL, seen);
    }
}

//! A horde of many thousands: regiments that march about a field, and whose fallen are replaced.

use bevy::{math::DVec2, prelude::*};
use keshik_run::{HashRng, Party, SeededRng};
use serde::{Deserialize, Serialize};

use crate::{
    Enemy, Soldier,
    regiment::{Duty, Regiment},
    regiment_spawns::{LARGEST, RegimentSpawn, Spawner},
    spawning::{horizon, recruit},
};

/// Whether the horde has been drawn up, and the regiment and slot of each man who has fallen.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct HordeState {
    pub(crate) mustered: bool,
    pub(crate) vacant: Vec<(u16, u16)>,
}

/// Where a regiment of the horde marches next: round the middle of the field, as its neighbours do, and now and then in.
pub(crate) fn next_post(regiment: &Regiment, field: Vec2, party: &Party, dice: &mut HashRng) -> DVec2 {
    // A small field goes with the players. A large one stays where the terrain has been surveyed.
    let middle = if field.x < 4800.0 { party.centre().place } else { DVec2::ZERO };
    let out = (regiment.place - middle).as_vec2() / field.max(Vec2::ONE);
    let turned = Vec2::from_angle(dice.within(0.3..0.7)).rotate(out) * dice.within(0.8..1.15);
    middle + (turned.clamp_length_max(0.95) * field).as_dvec2()
}

pub(crate) fn fill_ranks(mut horde: ResMut<HordeState>, mut rng: ResMut<SeededRng>, mut spawner: Spawner) {
    let Some(count) = spawner.pressure.config.mode.horde() else { return };
    if !std::mem::replace(&mut horde.mustered, true) {
        let (bestiary, now, field) =
            (spawner.pressure.bestiary.clone(), spawner.pressure.now(), spawner.pressure.config.mode.field());
        let strength = (((count as f32).sqrt() * 1.3) as u32).clamp(30, LARGEST.into());
        let weights = bestiary.kinds.iter().map(|kind| {
            kind.share.value(&now)
                * f32::from(kind.troop.get())
                * f32::from(!kind.flies && kind.radius < 30.0)
        });
        for number in 0..count.div_ceil(strength) {
            // A sunflower spiral spreads them evenly, and leaves the middle to the players.
            let out = Vec2::from_angle(number as f32 * 2.399_963)
                * ((number as f32 + 1.0) / (count as f32 / strength as f32 + 1.0)).sqrt();
            let kind = bestiary.name(rng.draw("host").weighted(weights.clone()).unwrap_or(0));
            let men = strength.min(count - number * strength) as u16;
            spawner.raise(&RegimentSpawn::new(kind, men, Duty::Host, (out * field).as_dvec2(), out.perp()));
        }
    }
    while let Some((number, slot)) = horde.vacant.pop() {
        let Some(regiment) = spawner.regiments.get_mut(number) else { continue };
        regiment.men = regiment.men.saturating_add(1);
        let (kind, from) =
            (regiment.kind, horizon(spawner.pressure.party.centre(), 900.0, &mut rng.draw("muster")));
        let place = spawner.terrain.open_near(from, keshik_terrain::Locomotion::Foot);
        let (id, enemy, body, gait, health) =
            recruit(spawner.pressure.bestiary.index(kind), place, &spawner.pressure, &mut spawner.ids);
        spawner.commands.spawn((id, Enemy, Soldier { regiment: number, slot, ..enemy }, body, gait, health));
    }
}

//! A battle: two armies are drawn up as `battles.toml` describes, and fight until one breaks.

use bevy::{math::DVec2, prelude::*};
use keshik_content::{Content, ContentError};
use keshik_run::{HashRng, Mode, Outcome, Requests, RunConfig, SeededRng};
use keshik_terrain::LandWanted;
use serde::Deserialize;

use crate::{
    Bestiary, Unit,
    horde::HordeState,
    regiment::{Duty, Regiment, Regiments},
    regiment_spawns::{LARGEST, Spawner},
};

/// An army has broken when less than this share of it stands.
const BROKEN: f32 = 0.3;
/// The distance from each front to the middle of the field.
const NO_MANS_LAND: f32 = 950.0;

/// How the enemy is drawn up. The players' army is always in lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Layout {
    Lines,
    /// Beyond the river.
    River,
    /// With both wings forward.
    Horns,
    /// Two regiments wide and very deep, as if caught on the march.
    Column,
    /// Half in front, and half behind.
    Pincer,
    /// One wing forward and the other refused.
    Echelon,
}

/// One of the set battles.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SetBattle {
    land: u8,
    layout: Layout,
    /// The kinds of regiment on each side, from the front line back.
    enemy: Vec<Unit>,
    allied: Vec<Unit>,
    /// The enemy's usual share of all the men.
    #[serde(deserialize_with = "keshik_content::share")]
    pub odds: f32,
    /// What every soldier's health is multiplied by, and the resolve of the enemy's regiments and of the players'.
    #[serde(default = "crate::bestiary::one", deserialize_with = "keshik_content::positive")]
    health: f32,
    #[serde(default = "crate::bestiary::one", deserialize_with = "keshik_content::positive")]
    enemy_resolve: f32,
    #[serde(default = "crate::bestiary::one", deserialize_with = "keshik_content::positive")]
    allied_resolve: f32,
}

pub(crate) fn load(content: &Content, bestiary: &Bestiary) -> Result<Vec<(String, SetBattle)>, ContentError> {
    if !content.has("battles.toml") {
        return Ok(Vec::new());
    }
    let source = content.source("battles.toml")?;
    let mut battles: Vec<(String, SetBattle)> = source.listed()?;
    for units in battles.iter_mut().flat_map(|(_, battle)| [&mut battle.enemy, &mut battle.allied]) {
        // A mod's enemies need not include those of the game's own battles.
        units.retain(|unit| unit.is_users(&source) || unit.check(&source, bestiary).is_ok());
        units.iter().try_for_each(|unit| unit.check(&source, bestiary))?;
    }
    Ok(battles)
}

/// The battle that a run is of. A random one takes each of its parts from a different set battle.
fn chosen(mode: Mode, bestiary: &Bestiary, rng: &SeededRng) -> Option<SetBattle> {
    let (Mode::Battle(battle), all) = (mode, &bestiary.battles) else { return None };
    let mut dice = rng.fixed("battle");
    let mut pick = || {
        all.get(battle.set.map_or_else(|| dice.below(all.len()), usize::from))
            .or(all.first())
            .map(|(_, battle)| battle.clone())
    };
    Some(SetBattle { land: pick()?.land, layout: pick()?.layout, enemy: pick()?.enemy, ..pick()? })
}

pub(crate) fn choose_land(
    (config, bestiary, rng): (Res<RunConfig>, Res<Bestiary>, Res<SeededRng>),
    mut land: ResMut<LandWanted>,
) {
    if let Some(battle) = chosen(config.mode, &bestiary, &rng) {
        land.0 = Some(battle.land.into());
    }
}

fn deploy(
    spawner: &mut Spawner,
    battle: &SetBattle,
    (count, all): (u32, u32),
    allied: bool,
    mut dice: HashRng,
) {
    let strength = (((all as f32).sqrt() * 1.5) as u32).clamp(30, LARGEST.into());
    let (regiments, units) = (count.div_ceil(strength), if allied { &battle.allied } else { &battle.enemy });
    let (layout, room) = (
        if allied { Layout::Lines } else { battle.layout },
        Vec2::new(66.0, 112.0) * (strength as f32).sqrt(),
    );
    let usual = (all as f32 / strength as f32 * 0.75).sqrt().max(1.0) as u32;
    let (files, height) =
        (if layout == Layout::Column { usual.div_ceil(2) } else { usual }, usual as f32 * room.y);
    // The nearest river lies to the west. The players start on the southern wing.
    let (east, middle) =
        if battle.layout == Layout::River { (-1.0, -2500.0) } else { (1.0, NO_MANS_LAND - 450.0) };
    for number in 0..regiments {
        let (mut line, file) = (number / files, (number % files) as f32 - (files as f32 - 1.0) / 2.0);
        let wing = file * room.y / height * 2.0;
        let mut side = if allied { -east } else { east };
        let forward = match layout {
            Layout::Horns => (wing.abs() - 0.7) * 700.0,
            Layout::Echelon => (wing - 1.0) * 800.0,
            Layout::Pincer if line % 2 == 1 => {
                side = -side;
                -(regiments.div_ceil(files) as f32 * room.x + 1500.0)
            }
            _ => 0.0,
        };
        let unit = units.get(
            ((line as f32 + dice.unit()) / regiments.div_ceil(files) as f32 * units.len() as f32) as usize,
        );
        let Some(unit) = unit.or(units.last()) else { return };
        line /= 1 + u32::from(layout == Layout::Pincer);
        let x = middle + side * (NO_MANS_LAND + room.x * (line as f32 + 0.3) - forward);
        let place = DVec2::new(x.into(), (file * room.y - (height / 2.0 + 250.0).min(2400.0)).into());
        let mut spawn = unit
            .spawn(0.0, Duty::Battle, place, Vec2::NEG_X * side)
            .with_men(strength.min(count - number * strength) as u16);
        spawn.allied = allied;
        let third = ((number % files) * 2 + 1) * 3 / (files * 2);
        spawn.division = allied.then(|| keshik_run::Corps::ALL[3 + third as usize]);
        spawner.raise_hardened(
            &spawn,
            battle.health,
            if allied { battle.allied_resolve } else { battle.enemy_resolve },
        );
    }
}

pub(crate) fn draw_up(mut horde: ResMut<HordeState>, rng: Res<SeededRng>, mut spawner: Spawner) {
    let mode = spawner.pressure.config.mode;
    if let (Mode::Battle(sizes), false) = (mode, horde.mustered) {
        horde.mustered = true;
        let Some(battle) = chosen(mode, &spawner.pressure.bestiary, &rng) else { return };
        let (enemies, allies) = sizes.sizes();
        (spawner.regiments.general, spawner.regiments.deploying) =
            (crate::General::ALL[rng.fixed("general").below(crate::General::ALL.len())], true);
        deploy(&mut spawner, &battle, (enemies, enemies + allies), false, rng.fixed("enemy lines"));
        deploy(&mut spawner, &battle, (allies, enemies + allies), true, rng.fixed("allied lines"));
    }
}

impl Regiments {
    /// In a battle, the share of the enemy's army and of the players' that has not fallen or broken.
    pub fn armies(&self, mode: Mode) -> Option<[f32; 2]> {
        let Mode::Battle(battle) = mode else { return None };
        let standing = |allied: bool, all: u32| {
            let men: u32 = self
                .iter()
                .filter(|regiment| regiment.stands() && regiment.allied == allied)
                .map(Regiment::men)
                .sum();
            if all == 0 { f32::from(allied) } else { men as f32 / all as f32 }
        };
        Some([standing(false, battle.sizes().0), standing(true, battle.sizes().1)])
    }
}

pub(crate) fn judge(
    config: Res<RunConfig>,
    mut regiments: ResMut<Regiments>,
    mut requests: ResMut<Requests>,
) {
    match regiments.armies(config.mode) {
        Some([0.0, _]) => requests.end(Outcome::Won),
        Some([..BROKEN, _]) => regiments.doom(),
        Some([_, ..BROKEN]) => requests.end(Outcome::Died),
        _ => {}
    }
}

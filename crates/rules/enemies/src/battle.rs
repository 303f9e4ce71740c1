//! A battle: two armies are drawn up as `battles.toml` describes, and fight until one breaks.

use bevy::{math::DVec2, prelude::*};
use keshik_content::{Content, ContentError};
use keshik_run::{
    Clock, Corps, Engagement, HashRng, Layout, Leadership, Levy, Mode, Outcome, Requests, RunConfig,
    SeededRng, TICKS_PER_SECOND,
};
use keshik_terrain::{LandWanted, Walls};
use keshik_text::tr;
use serde::Deserialize;

use crate::{
    Announcement, Bestiary, Columns, Formation, General, RegimentSpawn, Regiments, Siege, Unit, Versus,
    horde::HordeState,
    regiment::Duty,
    regiment_spawns::{LARGEST, Spawner},
    versus,
};

/// An army has broken when less than this share of it stands.
pub const BROKEN: f32 = 0.3;
/// From this second of a set battle on, the smaller army loses this much morale in a second.
const WEARINESS: (f32, f32) = (450.0, 0.09);
/// The distance from each front to the middle of the field.
const NO_MANS_LAND: f32 = 950.0;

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
    let given = config.engagement.as_ref().map(|engagement| engagement.land);
    if let Some(index) = given.or_else(|| Some(chosen(config.mode, &bestiary, &rng)?.land)) {
        land.0 = Some(index.into());
    }
}

/// The ground that two armies are drawn up on.
#[derive(Clone, Copy)]
pub(crate) struct Field {
    /// That of the enemy.
    layout: Layout,
    /// A regiment's usual strength, and the regiments in a line.
    strength: u32,
    files: u32,
}

impl Field {
    pub(crate) fn of(mode: Mode, layout: Layout) -> Self {
        let all = if let Mode::Battle(battle) = mode { battle.sizes().0 + battle.sizes().1 } else { 0 };
        let strength = (((all as f32).sqrt() * 1.5) as u32).clamp(30, LARGEST.into());
        Self { layout, strength, files: (all as f32 / strength as f32 * 0.75).sqrt().max(1.0) as u32 }
    }

    /// Which way the enemy lies, and how far east the middle of the field is. The nearest river lies to the west.
    fn axis(self) -> (f32, f32) {
        if self.layout == Layout::River { (-1.0, -2500.0) } else { (1.0, NO_MANS_LAND - 450.0) }
    }

    pub(crate) fn room(self) -> Vec2 {
        Vec2::new(66.0, 112.0) * (self.strength as f32).sqrt()
    }

    /// The middle of the lines, from north to south. The players start on the southern wing.
    fn latitude(self) -> f32 {
        -(self.files as f32 * self.room().y / 2.0 + 250.0).min(2400.0)
    }

    /// The walls that hold so many regiments, the number that stand abreast in them, and the room of each.
    fn town(self, regiments: u32) -> (Walls, u32, f32) {
        let (files, room) =
            (((regiments as f32).sqrt().ceil() as u32).max(1), 50.0 * (self.strength as f32).sqrt() + 90.0);
        let half = Vec2::new(regiments.div_ceil(files) as f32, files as f32) * room / 2.0 + 200.0;
        let half = (half.max(Vec2::splat(640.0)) / 80.0).ceil() * 80.0;
        (
            Walls {
                centre: DVec2::new(f64::from(half.x) + 1200.0, (self.latitude() / 2.0).into()),
                half,
                open: [false; 4],
            },
            files,
            room,
        )
    }

    /// Draws one side up, from its front line back, with its men's health and its resolve multiplied.
    fn deploy(
        self,
        spawner: &mut Spawner,
        spawns: Vec<RegimentSpawn>,
        allied: bool,
        (health, resolve): (f32, f32),
    ) {
        let (regiments, room) = (spawns.len() as u32, self.room());
        let layout = if allied { Layout::Lines } else { self.layout };
        let files = if layout == Layout::Column { self.files.div_ceil(2) } else { self.files };
        let ((east, middle), versus) = (self.axis(), spawner.regiments.versus.is_some());
        for (mut spawn, number) in spawns.into_iter().zip(0..) {
            let (mut line, file) = (number / files, (number % files) as f32 - (files as f32 - 1.0) / 2.0);
            let (wing, mut side) = (file / self.files as f32 * 2.0, if allied { -east } else { east });
            let forward = match layout {
                Layout::Horns => (wing.abs() - 0.7) * 700.0,
                Layout::Echelon => (wing - 1.0) * 800.0,
                Layout::Pincer if line % 2 == 1 => {
                    side = -side;
                    -(regiments.div_ceil(files) as f32 * room.x + 1500.0)
                }
                _ => 0.0,
            };
            line /= 1 + u32::from(layout == Layout::Pincer);
            let x = middle + side * (NO_MANS_LAND + room.x * (line as f32 + 0.3) - forward);
            let mut place = Vec2::new(x, file * room.y + self.latitude()).as_dvec2();
            if layout == Layout::Siege {
                let (walls, files, room) = self.town(regiments);
                let (at, all) = (
                    UVec2::new(number / files, number % files),
                    UVec2::new(regiments.div_ceil(files), files),
                );
                place = walls.centre + ((at.as_vec2() - (all.as_vec2() - 1.0) / 2.0) * room).as_dvec2();
                spawn.formation = Some(Formation::Square);
            }
            let third = ((number % files) * 2 + 1) * 3 / (files * 2);
            let (front, bestiary) = (Corps::ALL[3 + third as usize], &spawner.pressure.bestiary);
            let in_the_rear = line > 0 && (line + 1) * 2 > regiments.div_ceil(files);
            let rivals =
                || versus::division_of(&bestiary.kinds[bestiary.find(&spawn.kind)], in_the_rear, front);
            (spawn.allied, spawn.division) = (allied, if allied { Some(front) } else { versus.then(rivals) });
            let leader = if allied { spawner.pressure.config.leader(front) } else { default() };
            let seasoning = if spawn.veteran { Levy::VETERAN } else { 1.0 };
            spawner.raise_hardened(
                &spawn.at(place, Vec2::NEG_X * side),
                health * seasoning * Leadership::factor(leader.mettle),
                resolve * seasoning * Leadership::factor(leader.nerve),
            );
        }
    }

    /// So many men, of a set battle's kinds.
    fn drawn_from(self, units: &[Unit], count: u32, mut dice: HashRng) -> Vec<RegimentSpawn> {
        let regiments = count.div_ceil(self.strength);
        let spawn = |number: u32| {
            let depth = ((number / self.files) as f32 + dice.unit()) / regiments.div_ceil(self.files) as f32;
            let unit = units.get((depth * units.len() as f32) as usize).or(units.last())?;
            Some(
                unit.spawn(0.0, Duty::Battle, default(), Vec2::X)
                    .with_men(self.strength.min(count - number * self.strength) as u16),
            )
        };
        (0..regiments).filter_map(spawn).collect()
    }

    /// Each levy, cut into even regiments. Its veterans serve together.
    pub(crate) fn cut_from(self, levies: &[Levy]) -> Vec<RegimentSpawn> {
        let mut spawns = Vec::new();
        for levy in levies.iter().take(64) {
            let men = levy.men.min(20_000);
            let regiments = men.div_ceil(self.strength);
            spawns.extend((0..regiments).map(|number| {
                let mut spawn = RegimentSpawn::new(
                    &levy.kind,
                    ((men + number) / regiments) as u16,
                    Duty::Battle,
                    default(),
                    Vec2::X,
                );
                spawn.veteran = (number * 2 + 1) * men <= levy.veterans.min(men) * regiments * 2;
                spawn
            }));
        }
        spawns
    }
}

/// What one side's health and its resolve are multiplied by.
pub(crate) fn hardiness(engagement: &Engagement, allied: bool) -> (f32, f32) {
    (engagement.health.max(0.1), engagement.resolve[usize::from(allied)].max(0.1))
}

pub(crate) fn draw_up(
    (mut horde, mut siege): (ResMut<HordeState>, ResMut<Siege>),
    rng: Res<SeededRng>,
    mut spawner: Spawner,
) {
    let mode = spawner.pressure.config.mode;
    let (Mode::Battle(sizes), false) = (mode, horde.mustered) else { return };
    let ((enemies, allies), given) = (sizes.sizes(), spawner.pressure.config.engagement.clone());
    (horde.mustered, spawner.regiments.deploying) = (true, true);
    if let Some(given) = given {
        let (field, awaited) = (Field::of(mode, given.layout), crate::columns::awaited(&given, 0));
        spawner.regiments.columns = Columns::new(enemies.saturating_sub(awaited), awaited);
        let enemy = field.cut_from(&given.enemy);
        spawner.regiments.general =
            General::ALL.into_iter().find(|known| known.key() == given.general).unwrap_or_default();
        if given.layout == Layout::Siege {
            siege.walls = field.town(enemy.len() as u32).0;
        }
        field.deploy(&mut spawner, enemy, false, hardiness(&given, false));
        field.deploy(&mut spawner, field.cut_from(&given.allied), true, hardiness(&given, true));
    } else if let Some(battle) = chosen(mode, &spawner.pressure.bestiary, &rng) {
        let versus = spawner.pressure.config.is_versus();
        // Only a campaign's engagement brings walls, and a rival deploys on his own half of the field.
        let lines = battle.layout == Layout::Siege || versus && battle.layout == Layout::Pincer;
        let field = Field::of(mode, if lines { Layout::Lines } else { battle.layout });
        if versus {
            let (east, middle) = field.axis();
            spawner.regiments.versus = Some(Versus { middle: middle.into(), east: east.into(), ..default() });
        } else {
            spawner.regiments.general = General::ALL[rng.fixed("general").below(General::ALL.len())];
        }
        let enemy = field.drawn_from(&battle.enemy, enemies, rng.fixed("enemy lines"));
        field.deploy(&mut spawner, enemy, false, (battle.health, battle.enemy_resolve));
        let allied = field.drawn_from(&battle.allied, allies, rng.fixed("allied lines"));
        field.deploy(&mut spawner, allied, true, (battle.health, battle.allied_resolve));
    }
}

impl Regiments {
    /// In a battle, the share of the enemy's army and of the players' that has not fallen or broken.
    pub fn armies(&self, mode: Mode) -> Option<[f32; 2]> {
        let Mode::Battle(battle) = mode else { return None };
        let standing = |allied: bool, all: u32| {
            let men = self.men_standing(allied).saturating_add(self.columns.awaited * u32::from(!allied));
            if all == 0 { f32::from(allied) } else { men as f32 / all as f32 }
        };
        Some([standing(false, battle.sizes().0), standing(true, battle.sizes().1)])
    }

    /// Whether the enemy's last column is breaking.
    pub fn is_beaten(&self) -> bool {
        self.columns.awaited == 0 && self.iter().all(|own| own.allied || own.doomed || !own.stands())
    }
}

/// Ends a battle that neither side can: the smaller army loses heart. A campaign's fight has its nightfall.
pub(crate) fn weary(
    (config, clock): (Res<RunConfig>, Res<Clock>),
    mut regiments: ResMut<Regiments>,
    mut announcements: MessageWriter<Announcement>,
) {
    let Mode::Battle(battle) = config.mode else { return };
    let begins = (WEARINESS.0 * TICKS_PER_SECOND) as u32;
    if clock.tick() < begins || config.engagement.is_some() || battle.sizes().1 == 0 {
        return;
    } else if clock.tick() == begins {
        announcements.write(Announcement { words: tr!("announce-weary"), boss: false });
    }
    let allied = regiments.men_standing(true) < regiments.standing(Duty::Battle);
    for own in regiments.all.iter_mut().filter(|own| own.allied == allied && own.stands()) {
        own.morale -= WEARINESS.1 / TICKS_PER_SECOND;
    }
}

pub(crate) fn judge(
    config: Res<RunConfig>,
    mut regiments: ResMut<Regiments>,
    mut requests: ResMut<Requests>,
) {
    let Mode::Battle(battle) = config.mode else { return };
    let fielded = regiments.columns.fielded.unwrap_or(battle.sizes().0);
    match regiments.armies(config.mode) {
        Some([0.0, _]) => requests.end(Outcome::Won),
        _ if (regiments.standing(Duty::Battle) as f32) < BROKEN * fielded as f32 => {
            regiments.doom();
            regiments.columns.hurry();
        }
        // In an engagement the warband counts too, and its own crate judges.
        Some([_, ..BROKEN]) if config.engagement.is_none() => requests.end(Outcome::Died),
        _ => {}
    }
}

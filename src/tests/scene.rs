//! A small fight on an empty, flat plain, set up by hand.

use bevy::{math::DVec2, prelude::*};
use keshik_content::Content;
use keshik_enemies::{
    Duty, Enemy, Regiment, RegimentQueue, RegimentSpawn, Regiments, SpawnPattern, SpawnQueue,
};
use keshik_run::{
    Affliction, Afflictions, Body, Boosts, Choice, Choices, Health, Id, Mode, Party, PerPlayer, Phase,
    Player, PlayerInput, Prompt, Reward, Rewards, RunConfig, Stat, Status, Tick, step,
};
use keshik_terrain::{Ground, Terrain};

use crate::{assets::Loaded, sim::Sim};

const PLAIN: &str = "[plain]\ndry = '#000000'\nplain = '#000000'\nlush = '#000000'\ngrass = 'grass'\ntrees = 'trees'\n\
    groves = 0\ntrunk = 13\nwind = 0";
const NO_WAVES: &str = "alive = 0\narrivals = 0\npressing = 300\nperils = 9\ncycle = 720\n\
    easy = { health = 1, harm = 1, score = 1 }\nnormal = { health = 1, harm = 1, score = 1 }\nhard = { health = 1, harm = 1, score = 1 }";
/// A recipe that never strikes.
pub(super) const UNARMED: &str = "charge = { kills = 9999 }\ndeliver = 'burst'";
/// Kinds that do one thing each.
const PROPS: &str = "
[post]\ntemplate = 'footman'\ntop_speed = 0\nhealth = 1000\nharm = 0\nweight = 1000
[rock]\ntemplate = 'post'\nhealth = 1000000
[mail]\ntemplate = 'rock'\narmour = 0.75
[sheep]\ntemplate = 'post'\nhealth = 200
[runner]\ntemplate = 'rock'\ntop_speed = 100
[nag]\ntemplate = 'post'\nrider = 'raider'\nhealth = 1
[straw]\ntemplate = 'post'\nhealth = 1\nexperience = 3
[thorn]\ntemplate = 'post'\nharm = 20\nradius = 200\nresolve = 100
[spike]\ntemplate = 'thorn'\nharm = 150\n
[walker]\ntemplate = 'post'\ntop_speed = 200\nweight = 1
[wall]\ntemplate = 'post'\nshield = 0.8
";

/// The game's files with no trees, waves, troops or story within reach, and with `files` in their place.
pub(super) fn content(files: &[(&str, &str)]) -> Content {
    let (mut content, mut own) = (crate::content(), keshik_content::ModFiles::default());
    let released = |name: &str| {
        std::fs::read_to_string(format!("{}/tests/released/mod/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
    };
    let base = [
        ("landscapes.toml", PLAIN.to_owned()),
        ("waves.toml", NO_WAVES.to_owned()),
        ("enemies.toml", include_str!("../../assets/enemies.toml").to_owned() + PROPS),
        ("warband.toml", include_str!("../../assets/warband.toml").replacen("riders = 8", "riders = 0", 1)),
        ("story.toml", released("story.toml").replace("distance = 25000", "distance = 900000")),
    ];
    let all: std::collections::BTreeMap<_, _> =
        base.iter().map(|(path, text)| (*path, text.as_str())).chain(files.iter().copied()).collect();
    for (path, text) in all {
        own.add(path, path.to_owned(), text.as_bytes()).unwrap();
    }
    content.replace(own);
    content
}

pub(super) struct Scene(pub(super) Sim);

/// What the test has asked for, until a tick hands it on.
#[derive(Resource, Default)]
struct Asked(Vec<Reward>, Vec<Affliction>);

/// Everything that has been told, in order.
#[derive(Resource, Default)]
pub(super) struct Heard(pub(super) Vec<keshik_run::Incident>);

fn listen(mut news: MessageReader<keshik_run::News>, mut heard: ResMut<Heard>) {
    heard.0.extend(news.read().map(|news| news.0));
}

fn hand_on(mut asked: ResMut<Asked>, mut rewards: ResMut<Rewards>, mut afflictions: ResMut<Afflictions>) {
    rewards.append(&mut asked.0);
    afflictions.append(&mut asked.1);
}

pub(super) fn land(relief: &str) -> String {
    format!("{PLAIN}\nrelief = {{ columns = [0], {relief} }}")
}

impl Scene {
    pub(super) fn new(files: &[(&str, &str)], config: impl FnOnce(&mut RunConfig)) -> Self {
        let (mut sim, mut run) =
            (Sim::new(Loaded::read(&content(files)).unwrap(), None, false), RunConfig::new(7, Mode::Story));
        config(&mut run);
        sim.app
            .init_resource::<Asked>()
            .init_resource::<Heard>()
            .add_systems(keshik_run::Stepped, listen.ambiguous_with_all())
            .add_systems(Tick, hand_on.in_set(Phase::Follow).ambiguous_with_all());
        sim.begin(run);
        Self(sim)
    }

    /// With a rider whose one weapon has this recipe, does 10 damage each second, and reaches 300.
    pub(super) fn armed(recipe: &str, count: u8, more: &[(&str, &str)]) -> Self {
        Self::seeded(recipe, count, more, 7)
    }

    /// On a land that has this `relief`, with the bow.
    pub(super) fn on(relief: &str, seed: u64) -> Self {
        Self::new(&[("landscapes.toml", &land(relief))], |config| config.seed = seed)
    }

    /// On a land that has this `relief`, with a weapon of this recipe.
    pub(super) fn with(relief: &str, seed: u64, recipe: &str) -> Self {
        Self::seeded(recipe, 1, &[("landscapes.toml", &land(relief))], seed)
    }

    fn seeded(recipe: &str, count: u8, more: &[(&str, &str)], seed: u64) -> Self {
        let numbers = format!("{{ damage = 10, seconds = 1, count = {count}, reach = 300 }}");
        let weapon = format!(
            "[test]\nicon = 'icons/bow'\nlevels = [{}]\nevolution = {{ needs = 'heart', numbers = {numbers} }}\n[test.recipe]\n{recipe}",
            [&*numbers; 5].join(", ")
        );
        let files = [("weapons/test.toml", &*weapon), ("riders/test.toml", "[tester]\nweapon = 'test'")];
        Self::new(&[&files, more].concat(), |config| (config.rider, config.seed) = ("tester".into(), seed))
    }

    pub(super) fn world(&mut self) -> &mut World {
        self.0.app.world_mut()
    }

    pub(super) fn run(&mut self, ticks: u32) -> &mut Self {
        (0..ticks).for_each(|_| step(self.world()));
        self
    }

    /// The same, but it passes on whatever the run stops for.
    pub(super) fn ride(&mut self, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            while let Some(prompt) = self.run(1).prompt(0) {
                self.input(0).choice = Some(if matches!(prompt, Prompt::Camp | Prompt::Chest) {
                    Choice::Claim(0)
                } else {
                    Choice::Skip
                });
            }
        }
        self
    }

    /// What a player is being asked.
    pub(super) fn prompt(&mut self, player: usize) -> Option<Prompt> {
        self.own::<Choices>(player).current()
    }

    /// Puts one enemy at each offset from the first player.
    pub(super) fn place(&mut self, kind: &str, offsets: &[(f64, f64)]) -> &mut Self {
        let hero = self.own::<Body>(0).place;
        for &offset in offsets {
            self.world().resource_mut::<SpawnQueue>().call(
                kind,
                1,
                SpawnPattern::Knot,
                hero + DVec2::from(offset),
                Vec2::X,
            );
        }
        self.run(1)
    }

    /// Raises a regiment at an offset from the first player.
    pub(super) fn raise(
        &mut self,
        kind: &str,
        men: u16,
        duty: Duty,
        offset: Vec2,
        facing: Vec2,
    ) -> &mut Self {
        let place = self.own::<Body>(0).place + offset.as_dvec2();
        self.world()
            .resource_mut::<RegimentQueue>()
            .raise(RegimentSpawn::new(kind, men, duty, place, facing));
        self.run(1)
    }

    /// Of those that have men, in the order that they were raised.
    pub(super) fn regiment(&mut self, number: usize) -> Regiment {
        self.world().resource::<Regiments>().iter().nth(number).copied().unwrap_or_default()
    }

    /// A place that has this ground, and has it this far to each side.
    pub(super) fn find(&mut self, ground: Ground, around: f64) -> DVec2 {
        let terrain = self.world().resource::<Terrain>();
        let fits = |place: &DVec2| {
            (0..9).all(|step| {
                terrain.at(*place + IVec2::new(step % 3 - 1, step / 3 - 1).as_dvec2() * around).ground
                    == ground
            })
        };
        (0..900_000)
            .map(|step| DVec2::new(f64::from(step), f64::from(step % 50) * 50.0 + 700.0))
            .find(fits)
            .unwrap()
    }

    pub(super) fn move_to(&mut self, place: DVec2) -> &mut Self {
        *self.own::<Body>(0) = Body::at(place);
        self.run(1)
    }

    pub(super) fn boost(&mut self, stat: Stat, amount: f32) -> &mut Self {
        self.own::<PerPlayer<Boosts>>(0).add(&[(stat, amount)].into(), 1.0);
        self
    }

    /// Gives a reward, and has the player ask to open whatever it banks.
    pub(super) fn reward(&mut self, reward: Reward) -> &mut Self {
        let opens = matches!(reward, Reward::Levels(..) | Reward::Chest(_));
        self.world().resource_mut::<Asked>().0.push(reward);
        self.run(1).input(0).open = opens;
        self
    }

    pub(super) fn recruit(&mut self, kind: &str, count: u32) -> &mut Self {
        let place = self.own::<Body>(0).place;
        self.reward(Reward::Troops(Player::FIRST, kind.into(), count, place))
    }

    pub(super) fn afflict(&mut self, target: Entity, status: Status, damage: f32) -> &mut Self {
        let by = (Player::FIRST, keshik_run::Striker::Trigger);
        self.world().resource_mut::<Asked>().1.push(Affliction { target, status, seconds: 5.0, damage, by });
        self.run(1)
    }

    /// Has an enemy bleed to death at once.
    pub(super) fn fell(&mut self, enemy: Entity) -> &mut Self {
        self.afflict(enemy, Status::Bleeding, 1e6).run(16)
    }

    pub(super) fn own<C: Component<Mutability = bevy::ecs::component::Mutable>>(
        &mut self,
        player: usize,
    ) -> Mut<'_, C> {
        let entity = self.world().resource::<Party>().entity(Player::ALL[player]).unwrap();
        self.world().get_mut(entity).unwrap()
    }

    pub(super) fn input(&mut self, player: usize) -> &mut PlayerInput {
        &mut self.own::<PerPlayer<PlayerInput>>(player).into_inner().0
    }

    /// Each enemy's component, in the order that they were placed.
    pub(super) fn enemies<C: Component + Copy>(&mut self) -> Vec<C> {
        let world = self.world();
        world
            .query_filtered::<(&Id, &C), With<Enemy>>()
            .iter(world)
            .sort::<&Id>()
            .map(|(_, part)| *part)
            .collect()
    }

    /// The health that each enemy has lost.
    pub(super) fn wounds(&mut self) -> Vec<f32> {
        self.enemies::<Health>().iter().map(|health| (health.full - health.left).round()).collect()
    }
}

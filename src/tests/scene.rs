//! A small fight on an empty, flat plain, set up by hand.

use bevy::{math::DVec2, prelude::*};
use keshik_core::{
    Body, Health, Id, Mode, Party, PerPlayer, Player, PlayerInput, RunConfig, content::Content, step,
};
use keshik_enemies::{Enemy, SpawnPattern, Summons};

use crate::{assets::Loaded, sim::Sim};

const PLAIN: &str = "[plain]\ndry = '#000000'\nplain = '#000000'\nlush = '#000000'\ngrass = 'grass'\ntrees = 'trees'\n\
    groves = 0\ntrunk = 13\nwind = 0";
const NO_WAVES: &str = "alive = 0\narrivals = 0\npressing = 300\nperils = 9\ncycle = 720\n\
    easy = { health = 1, harm = 1, score = 1 }\nnormal = { health = 1, harm = 1, score = 1 }\nhard = { health = 1, harm = 1, score = 1 }";
/// Kinds that do one thing each.
const PROPS: &str = "
[post]\ntemplate = 'footman'\ntop_speed = 0\nhealth = 1000\nharm = 0\nweight = 1000
[straw]\ntemplate = 'post'\nhealth = 1\nexperience = 3
[thorn]\ntemplate = 'post'\nharm = 20\nradius = 200
[walker]\ntemplate = 'post'\ntop_speed = 200\nweight = 1
[wall]\ntemplate = 'post'\nshield = 0.8
";

/// The game's files with no trees, waves, troops or story within reach, and with `files` in their place.
pub(super) fn content(files: &[(&str, &str)]) -> Content {
    let mut content = crate::content();
    let released = |name: &str| {
        std::fs::read_to_string(format!("{}/tests/released/mod/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
    };
    let base = [
        ("landscapes.toml", PLAIN.to_owned()),
        ("waves.toml", NO_WAVES.to_owned()),
        ("enemies.toml", include_str!("../../assets/enemies.toml").to_owned() + PROPS),
        ("warband.toml", include_str!("../../assets/warband.toml").replacen("riders = 1", "riders = 0", 1)),
        ("story.toml", released("story.toml").replace("distance = 25000", "distance = 900000")),
    ];
    for (path, text) in base.into_iter().chain(files.iter().map(|(path, text)| (*path, (*text).to_owned()))) {
        content.insert(path, text.into_bytes());
    }
    content
}

pub(super) struct Scene(pub(super) Sim);

impl Scene {
    pub(super) fn new(files: &[(&str, &str)], config: impl FnOnce(&mut RunConfig)) -> Self {
        let (mut sim, mut run) =
            (Sim::new(Loaded::read(&content(files)).unwrap(), None, false), RunConfig::new(7, Mode::Story));
        config(&mut run);
        sim.begin(run);
        Self(sim)
    }

    /// With a rider whose one weapon has this recipe, does 10 damage each second, and reaches 300.
    pub(super) fn armed(recipe: &str, count: u8, more: &[(&str, &str)]) -> Self {
        let numbers = format!("{{ damage = 10, seconds = 1, count = {count}, reach = 300 }}");
        let weapon = format!(
            "[test]\nicon = 'icons/bow'\nlevels = [{}]\nevolution = {{ needs = 'heart', numbers = {numbers} }}\n[test.recipe]\n{recipe}",
            [&*numbers; 5].join(", ")
        );
        let files = [("weapons/test.toml", &*weapon), ("riders/test.toml", "[tester]\nweapon = 'test'")];
        Self::new(&[&files, more].concat(), |config| config.rider = "tester".into())
    }

    pub(super) fn world(&mut self) -> &mut World {
        self.0.app.world_mut()
    }

    pub(super) fn run(&mut self, ticks: u32) -> &mut Self {
        (0..ticks).for_each(|_| step(self.world()));
        self
    }

    /// Puts one enemy at each offset from the first player.
    pub(super) fn place(&mut self, kind: &str, offsets: &[(f64, f64)]) -> &mut Self {
        let hero = self.own::<Body>(0).place;
        for &offset in offsets {
            self.world().resource_mut::<Summons>().call(
                kind,
                1,
                SpawnPattern::Knot,
                hero + DVec2::from(offset),
                Vec2::X,
            );
        }
        self.run(1)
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

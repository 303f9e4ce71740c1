//! How the players move.

use bevy::{math::DVec2, prelude::*};
use keshik_content as content;
use keshik_content::{Content, ContentError};
use keshik_run::{
    Ability, Aim, Body, Boosts, Crowd, Fallen, HazardKind, Health, Hero, Ids, Momentum, Newcomer, Obstacles,
    Outcome, Party, PerPlayer, Phase, Player, PlayerInput, Reward, Rewarding, Rewards, RunConfig, RunStart,
    SavedState, Stat, Stride, Telegraphs, Tick, ticks,
};
use keshik_terrain::{Locomotion, Terrain};
use serde::{Deserialize, Serialize};

/// A horse this near to a trunk is among trees.
const WOODS: f32 = 220.0;
/// The share of its grip that a horse keeps on ice.
const ICE: f32 = 0.15;
/// The share of its speed that it keeps in a net.
const NET: f32 = 0.3;
/// This many enemies within this distance are a press, which holds a horse as a net does.
const PRESS: (usize, f32) = (3, 62.0);
/// The ticks of straight gallop after which a spur couches the lance.
const RUN_UP: u16 = 80;

/// The ticks of straight gallop that a tailwind takes to rise in full.
const TAILWIND: u16 = 240;

/// The hero's horse, as `horse.toml` describes it.
#[derive(Resource, Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HorseRules {
    /// Units a second, riding flat out along x.
    #[serde(deserialize_with = "content::positive")]
    pub top_speed: f32,
    /// The share of its velocity that it keeps each tick. The nearer to 1, the wider it wheels.
    #[serde(deserialize_with = "content::share")]
    pub brake: f32,
    /// The units that one stride covers.
    #[serde(deserialize_with = "content::positive")]
    pub stride: f32,
    /// Half its width, for trees and enemies.
    #[serde(deserialize_with = "content::positive")]
    pub radius: f32,
    /// The hero's health, before any boost.
    #[serde(deserialize_with = "content::positive")]
    pub health: f32,
    spur: SpurRules,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct SpurRules {
    #[serde(deserialize_with = "content::positive")]
    speed: f32,
    #[serde(deserialize_with = "content::positive")]
    seconds: f32,
    #[serde(deserialize_with = "content::positive")]
    cooldown: f32,
}

impl HorseRules {
    /// Reads `horse.toml`.
    ///
    /// # Errors
    /// When it is wrong.
    pub fn load(content: &Content) -> Result<Self, ContentError> {
        content.source("horse.toml")?.toml()
    }

    /// How near `body` is to a full gallop, from 0 to 1.
    pub fn gallop(&self, body: &Body) -> f32 {
        (body.ground_speed() / self.top_speed).min(1.0)
    }
}

/// A burst of speed that must recover between uses.
#[derive(Component, Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Spur {
    burst: u32,
    recovering: u32,
    recovery: u32,
    /// Ticks of straight gallop.
    #[serde(default)]
    run: u16,
    /// Whether the horse is in a press.
    #[serde(default)]
    pressed: bool,
    /// Whether this burst began from a full, straight gallop.
    #[serde(default)]
    couched: bool,
}

impl Spur {
    /// Whether the horse is in its burst.
    pub fn bursting(&self) -> bool {
        self.burst > 0
    }

    /// Whether the horse is in a burst that has the lance couched.
    pub fn is_couched(&self) -> bool {
        self.couched && self.bursting()
    }

    /// Whether a spur now would couch it.
    pub fn can_couch(&self) -> bool {
        self.run >= RUN_UP && self.recovering == 0
    }

    /// From 0, just used, to 1, ready.
    pub fn readiness(&self) -> f32 {
        1.0 - self.recovering as f32 / self.recovery.max(1) as f32
    }
}

/// Puts the players in the saddle as a run starts or they join, and rides by each [`PlayerInput`].
pub struct RidingPlugin;

impl Plugin for RidingPlugin {
    fn build(&self, app: &mut App) {
        app.saved_component::<Spur>("spur")
            .add_systems(RunStart, mount.in_set(Phase::Ride))
            .add_systems(Tick, (crate::tether::keep_together, ride, join).chain().in_set(Phase::Ride))
            .add_systems(Tick, feel_press.after(Phase::Pursue).before(Phase::Attack))
            .add_systems(Tick, ready_spurs.in_set(Rewarding));
    }
}

fn saddle_up(
    player: Player,
    mut body: Body,
    (horse, config): (&HorseRules, &RunConfig),
    ids: &mut Ids,
) -> impl Bundle {
    body.place += DVec2::new(-60.0, 70.0) * player.index() as f64;
    let figure = (body, Stride::new(0.0), Aim::default(), Health::new(horse.health));
    (Hero, player, Newcomer, ids.fresh(), figure, Spur::default(), PerPlayer(config.perks.clone()))
}

fn mount((horse, config): (Res<HorseRules>, Res<RunConfig>), mut ids: ResMut<Ids>, mut commands: Commands) {
    for player in config.players().filter(|player| !config.is_rival(*player)) {
        commands.spawn(saddle_up(player, Body::default(), (&horse, &config), &mut ids));
    }
}

fn join(
    inputs: Query<&PerPlayer<PlayerInput>>,
    (horse, config, party): (Res<HorseRules>, Res<RunConfig>, Res<Party>),
    mut ids: ResMut<Ids>,
    mut commands: Commands,
) {
    if let Some(player) =
        party.vacancy().filter(|player| !config.is_rival(*player) && inputs.iter().any(|input| input.join))
    {
        commands.spawn(saddle_up(player, *party.centre(), (&horse, &config), &mut ids));
    }
}

fn feel_press(crowd: Res<Crowd>, mut players: Query<(&Body, &mut Spur)>) {
    for (body, mut spur) in &mut players {
        let mut near = 0;
        crowd.visit(body.place, PRESS.1, |_, _, foe| near += usize::from(foe.harm > 0.0));
        spur.pressed = near >= PRESS.0;
    }
}

fn ready_spurs(rewards: Res<Rewards>, mut players: Query<(&Player, &mut Spur)>) {
    for (player, mut spur) in &mut players {
        if rewards.iter().any(|reward| matches!(reward, Reward::Spur(whose) if whose == player)) {
            spur.recovering = 0;
        }
    }
}

fn ride(
    mut rewards: ResMut<Rewards>,
    mut players: Query<(
        &Player,
        &mut Body,
        &mut Stride,
        &mut Spur,
        &PerPlayer<PlayerInput>,
        &PerPlayer<Boosts>,
        Has<Fallen>,
    )>,
    (horse, outcome): (Res<HorseRules>, Res<Outcome>),
    (obstacles, telegraphs, terrain): (Res<Obstacles>, Res<Telegraphs>, Res<Terrain>),
) {
    for (&player, mut body, mut gait, mut spur, input, boosts, fallen) in &mut players {
        let input = if *outcome == Outcome::Running && !fallen { input.0 } else { PlayerInput::default() };
        (spur.burst, spur.recovering) = (spur.burst.saturating_sub(1), spur.recovering.saturating_sub(1));

        let among_trees = obstacles.way_out(body.place, horse.radius + WOODS).is_some();
        let woodcraft = if among_trees { boosts.factor(Stat::Woodcraft) } else { 1.0 };
        let lies_on = |kind| {
            telegraphs
                .iter()
                .any(|mark| mark.kind == kind && mark.age >= mark.fuse && mark.covers(body.place))
        };
        let (going, netted, on_ice) = (
            terrain.at(body.place).going_with(body.velocity, boosts),
            (spur.pressed || lies_on(HazardKind::Net)) && !spur.bursting(),
            lies_on(HazardKind::Ice),
        );
        let top_speed = horse.top_speed * boosts.factor(Stat::Speed) * woodcraft * going.speed;
        let ahead = body.velocity.normalize_or(Vec2::X * gait.facing().signum());
        let straight = input.urge().dot(body.course().normalize_or_zero()) > 0.9;
        spur.run =
            if straight { spur.run.saturating_add(1).min(TAILWIND) } else { spur.run.saturating_sub(8) };
        let top_speed = top_speed
            * (1.0
                + boosts.of(Ability::Tailwind).clamp(0.0, 2.0) * f32::from(spur.run) / f32::from(TAILWIND));
        let goaded = input.spur && spur.recovering > 0 && !spur.bursting() && boosts.has(Ability::Goad);
        rewards.extend(goaded.then(|| Reward::Health(player, -boosts.of(Ability::Goad))));
        if goaded || input.spur && spur.recovering == 0 {
            let recovery = ticks(horse.spur.cooldown / boosts.factor(Stat::Spur));
            let couched = spur.run >= RUN_UP && horse.gallop(&body) > 0.8;
            *spur = Spur {
                couched,
                burst: ticks(horse.spur.seconds * if couched { 1.5 } else { 1.0 }),
                recovering: recovery,
                recovery,
                ..*spur
            };
            // The spur is the one way to turn on the spot.
            let leap = input.urge().normalize_or(ahead) * top_speed * horse.spur.speed;
            body.velocity = leap * Vec2::new(1.0, 0.5) / keshik_run::TICKS_PER_SECOND;
        }
        let top_speed = top_speed * if spur.bursting() { horse.spur.speed } else { 1.0 };
        let urge = if spur.bursting() { input.urge().normalize_or(ahead) } else { input.urge() };
        let (top_speed, grip) = match () {
            () if netted => (top_speed * NET, 5.0),
            () if on_ice => (top_speed, ICE),
            () => (top_speed, boosts.factor(Stat::Turning) * going.grip),
        };
        body.ride(urge, Momentum::new(top_speed, (1.0 - (1.0 - horse.brake) * grip).max(0.5)));
        if boosts.of(Stat::Woodcraft) <= 0.0 {
            body.avoid(&obstacles, horse.radius);
        }
        terrain.at(body.place).turn_back(&mut body, Locomotion::Horse);
        gait.follow(&body, horse.stride);
    }
}

#[cfg(test)]
mod tests {
    use keshik_run::{RunPlugin, step};

    use super::*;

    fn riding() -> App {
        let spur = SpurRules { speed: 2.0, seconds: 0.5, cooldown: 3.0 };
        let horse =
            HorseRules { top_speed: 600.0, brake: 0.97, stride: 270.0, radius: 22.0, health: 100.0, spur };
        let mut app = App::new();
        app.insert_resource(horse).init_resource::<Terrain>().add_plugins((RunPlugin, RidingPlugin));
        RunConfig::default().apply(app.world_mut());
        app
    }

    fn ride_for(app: &mut App, ticks: u32, ask: impl Fn(&mut PlayerInput)) -> Body {
        let world = app.world_mut();
        world.query::<&mut PerPlayer<PlayerInput>>().iter_mut(world).for_each(|mut input| ask(&mut input));
        (0..ticks).for_each(|_| step(world));
        world.resource::<Party>()[0].body
    }

    #[test]
    fn a_horse_wheels_but_the_spur_turns_it_on_the_spot() {
        let mut app = riding();
        assert!((ride_for(&mut app, 400, |input| input.steer(Vec2::X)).ground_speed() - 600.0).abs() < 1.0);
        assert!(ride_for(&mut app, 10, |input| input.steer(Vec2::NEG_X)).velocity.x > 4.0);
        assert!(ride_for(&mut app, 1, |input| input.spur = true).velocity.x < -19.0);
    }

    #[test]
    fn players_join_one_at_a_time_up_to_four() {
        let mut app = riding();
        let counts = [(); 5].map(|()| {
            ride_for(&mut app, 2, |input| input.join = true);
            app.world().resource::<Party>().len()
        });
        assert_eq!(counts, [2, 3, 4, 4, 4]);
    }
}

//! The components that an app spawns. Every length is in the app's own units.

use bevy::prelude::*;

use crate::Formation;

/// Those of different sides fight. A [`Target`] is of side 0 unless it is given another, and the rest are of side 1.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Reflect)]
#[reflect(Component)]
pub struct Side(pub u8);

/// Put it on an entity that you move yourself. Other sides pursue it, and write [`Wounded`](crate::Wounded) as they touch it.
#[derive(Component, Clone, Copy, Debug, Reflect)]
#[reflect(Component)]
#[require(Transform, Side(0))]
pub struct Target {
    /// Half its width.
    pub radius: f32,
}

/// Agents go round an entity that has this.
#[derive(Component, Clone, Copy, Debug, Reflect)]
#[reflect(Component)]
#[require(Transform)]
pub struct Obstacle {
    /// Half its width.
    pub radius: f32,
}

/// What an agent is like.
#[derive(Clone, Copy, Debug, Reflect)]
pub struct Traits {
    /// Units a second.
    pub speed: f32,
    /// Half its width.
    pub radius: f32,
    /// What it can take.
    pub health: f32,
    /// The health that it takes in a second from an opponent whom it touches.
    pub harm: f32,
}

impl Default for Traits {
    fn default() -> Self {
        Self { speed: 100.0, radius: 10.0, health: 1.0, harm: 1.0 }
    }
}

/// Put it on an entity of yours, and its `Transform` pursues the nearest opponent. When it dies, the entity is despawned.
#[derive(Component, Clone, Copy, Debug, Reflect)]
#[reflect(Component)]
#[require(Transform, Side(1))]
pub struct Agent {
    /// What it is like. Its health falls as it is wounded.
    pub traits: Traits,
    /// Units a second.
    pub velocity: Vec2,
}

impl Agent {
    /// At rest.
    pub fn new(traits: Traits) -> Self {
        Self { traits, velocity: Vec2::ZERO }
    }
}

/// Any number of agents of one kind on one entity, in dense columns. They share a morale, and may hold a formation.
#[derive(Component, Clone, Debug, Reflect)]
#[reflect(Component)]
#[require(Side(1))]
pub struct Crowd {
    /// What each is like.
    pub traits: Traits,
    /// The shape that they hold. Without one, or with more than 60,000 of them, they are a mob.
    pub formation: Option<Formation>,
    /// Where they go. Without it, they pursue the nearest opponent.
    pub goal: Option<Vec2>,
    /// From 1 down to 0, at which they rout. It mends slowly, and at a half they rally.
    pub morale: f32,
    /// The share of them who must fall, to blows from the front, to take all their morale. At infinity they never rout.
    pub courage: f32,
    pub(crate) routed: bool,
    pub(crate) centre: Vec2,
    pub(crate) facing: Vec2,
    /// The place that they make for or run from, in this step.
    pub(crate) mark: Option<Vec2>,
    /// The most that there have been.
    pub(crate) strength: usize,
    pub(crate) places: Vec<Vec2>,
    pub(crate) velocities: Vec<Vec2>,
    pub(crate) healths: Vec<f32>,
}

impl Crowd {
    /// One agent at each place.
    pub fn new(traits: Traits, places: impl IntoIterator<Item = Vec2>) -> Self {
        let mut crowd = Self {
            traits,
            formation: None,
            goal: None,
            morale: 1.0,
            courage: 0.5,
            routed: false,
            centre: Vec2::ZERO,
            facing: Vec2::X,
            mark: None,
            strength: 0,
            places: Vec::new(),
            velocities: Vec::new(),
            healths: Vec::new(),
        };
        places.into_iter().for_each(|place| crowd.push(place));
        crowd.centre = crowd.mean();
        crowd
    }

    /// So many, spread evenly round a place.
    pub fn around(traits: Traits, centre: Vec2, count: u32) -> Self {
        let place = |rank: u32| {
            Vec2::from_angle((f64::from(rank) * 2.399_963_229_7 % std::f64::consts::TAU) as f32)
                * (rank as f32).sqrt()
        };
        Self::new(traits, (0..count).map(|rank| centre + place(rank) * traits.radius * 1.3))
    }

    /// The same, in a formation.
    #[must_use]
    pub fn in_formation(self, formation: Formation) -> Self {
        Self { formation: Some(formation), ..self }
    }

    /// Adds an agent.
    pub fn push(&mut self, place: Vec2) {
        self.places.push(place);
        self.velocities.push(Vec2::ZERO);
        self.healths.push(self.traits.health);
        self.strength = self.strength.max(self.places.len());
    }

    /// Where each living agent is. The last takes the index of one who dies.
    pub fn places(&self) -> &[Vec2] {
        &self.places
    }

    /// Each one's units a second.
    pub fn velocities(&self) -> &[Vec2] {
        &self.velocities
    }

    /// Whether they are running away.
    pub fn is_routed(&self) -> bool {
        self.routed
    }

    pub(crate) fn mean(&self) -> Vec2 {
        (self.places.iter().map(|place| place.as_dvec2()).sum::<bevy::math::DVec2>()
            / self.places.len().max(1) as f64)
            .as_vec2()
    }
}

/// A target, an agent, or one of a crowd.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Who {
    /// The entity that has the component.
    pub entity: Entity,
    /// Its index in a [`Crowd`] as the step began, or else 0.
    pub index: u32,
    /// Its side.
    pub side: Side,
}

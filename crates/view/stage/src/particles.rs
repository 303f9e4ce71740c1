//! Things that are only for show: dust, spent arrows, tumbling bodies, horses that run off.

use std::collections::VecDeque;

use bevy::prelude::*;
use keshik_run::Hero;

use crate::{Figure, Placement, PoseCache, Quality, Stage, StageLayer};

/// Past this many, the oldest go. What lies a while is counted apart, so that dust does not sweep it away.
const MOST: usize = 1500;
const LASTING: f32 = 10.0;
/// Units a second, each second.
const GRAVITY: f32 = 1100.0;

/// A picture that drifts for a while and fades.
#[derive(Clone, Debug)]
pub struct Particle {
    /// What it looks like.
    pub figure: Figure,
    /// The frame, with the way to the next as its fraction.
    pub frame: f32,
    /// Frames a second. The last frame, which stands, is left out of the cycle.
    pub frame_rate: f32,
    /// Where it is. On [`StageLayer::Crowd`] it casts a shadow.
    pub layer: StageLayer,
    /// How it is drawn now.
    pub at: Placement,
    /// Units a second over the ground.
    pub velocity: Vec2,
    /// The share of its velocity lost in a second.
    pub drag: f32,
    /// If it has been thrown, its upward speed. It then falls, lands and lies still.
    pub thrown: Option<f32>,
    /// Radians a second.
    pub spin: f32,
    /// The share of its size gained in a second.
    pub growth: f32,
    /// Seconds left.
    pub life: f32,
    /// It fades over this many last seconds.
    pub fade: f32,
}

impl Particle {
    /// A still particle that fades throughout its `life`.
    pub fn new(figure: &Figure, layer: StageLayer, at: Placement, life: f32) -> Self {
        Self {
            figure: figure.clone(),
            frame: 0.0,
            frame_rate: 0.0,
            layer,
            at,
            velocity: Vec2::ZERO,
            drag: 0.0,
            thrown: None,
            spin: 0.0,
            growth: 0.0,
            life,
            fade: life,
        }
    }

    fn age(&mut self, seconds: f32) {
        self.life -= seconds;
        self.at.place += (self.velocity * seconds).as_dvec2();
        self.velocity /= 1.0 + self.drag * seconds;
        self.at.angle += self.spin * seconds;
        self.at.scale *= 1.0 + self.growth * seconds;
        self.at.flash = (self.at.flash - seconds * 7.0).max(0.0);
        if self.frame_rate > 0.0 {
            self.frame = (self.frame + self.frame_rate * seconds) % (self.figure.frames().max(2) - 1) as f32;
        }
        if let Some(rise) = &mut self.thrown {
            *rise -= GRAVITY * seconds;
            self.at.lift.y -= *rise * seconds;
            if self.at.lift.y >= 0.0 {
                let lying = std::f32::consts::FRAC_PI_2.copysign(self.spin);
                (self.at.lift.y, self.at.angle, self.spin, self.drag) = (0.0, lying, 0.0, 9.0);
                (self.thrown, self.layer) = (None, StageLayer::Ground);
                // What lies must not be taken for what stands.
                self.at.tint.alpha *= 0.55;
            }
        }
    }
}

/// Every live [`Particle`].
#[derive(Resource, Debug, Default)]
pub struct Particles(VecDeque<Particle>, VecDeque<Particle>);

impl Particles {
    /// Adds one, if need be in place of the oldest.
    pub fn add(&mut self, particle: Particle) {
        let queue = if particle.life > LASTING { &mut self.1 } else { &mut self.0 };
        if queue.len() == MOST {
            queue.pop_front();
        }
        queue.push_back(particle);
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Particles>().add_systems(Update, drift);
}

fn drift(
    time: Res<Time>,
    (cache, quality): (Res<PoseCache>, Res<Quality>),
    mut departed: RemovedComponents<Hero>,
    mut particles: ResMut<Particles>,
    mut stage: ResMut<Stage>,
) {
    if departed.read().count() > 0 || cache.is_changed() {
        *particles = default();
    }
    let Particles(passing, lasting) = &mut *particles;
    for queue in [&mut *passing, &mut *lasting].into_iter().filter(|_| *quality == Quality::Low) {
        queue.drain(..queue.len().saturating_sub(MOST / 6));
    }
    let mut lives = |particle: &mut Particle| {
        particle.age(time.delta_secs());
        if !stage.sees(particle.at.place, 900.0) {
            return particle.life > 0.0;
        }
        let opacity = particle.at.tint.alpha * (particle.life / particle.fade).clamp(0.0, 1.0);
        let (pose, at) = (
            particle.figure.pose(particle.frame as usize),
            Placement { tint: particle.at.tint.with_alpha(opacity), ..particle.at },
        );
        if particle.layer == StageLayer::Crowd {
            stage.shadow(pose, &at);
        }
        stage.draw(particle.layer, pose, &at);
        particle.life > 0.0
    };
    lasting.retain_mut(&mut lives);
    passing.retain_mut(lives);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_thrown_lands_lies_flat_and_stops() {
        let mut body = Particle::new(&Figure::default(), StageLayer::Crowd, Placement::at(default()), 9.0);
        (body.thrown, body.spin, body.velocity) = (Some(200.0), 4.0, Vec2::X * 100.0);
        (0..120).for_each(|_| body.age(1.0 / 60.0));
        assert_eq!(
            (body.at.lift.y, body.at.angle, body.layer),
            (0.0, std::f32::consts::FRAC_PI_2, StageLayer::Ground)
        );
        assert!(body.velocity.x < 0.1);
    }

    #[test]
    fn past_the_limit_the_oldest_go() {
        let mut particles = Particles::default();
        for (number, life) in (0..2000u16).flat_map(|number| [(number, 1.0), (number, LASTING + 1.0)]) {
            let particle = Particle::new(&Figure::default(), StageLayer::Air, Placement::at(default()), life);
            particles.add(Particle { frame: number.into(), ..particle });
        }
        let kept = [&particles.0, &particles.1].map(|queue| (queue.len(), queue[0].frame));
        assert_eq!(kept, [(MOST, 500.0); 2]);
    }
}

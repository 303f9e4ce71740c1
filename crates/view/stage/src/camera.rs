//! The ride's camera, which drives the [`CameraShift`].
//!
//! The Bevy camera itself never moves. Everything is drawn relative to the shift, so drawing stays exact
//! however far the hero rides. The shift depends on the window and the frame rate, so only the view reads it.

use bevy::{camera::ScalingMode, math::DVec2, prelude::*};

use keshik_run::{Party, Paused, PerPlayer, PlayerInput, RunStart};
use keshik_shared::{CameraShift, CameraShiftPlugin, CosmeticRng};

/// The least of the world that is in view at a zoom of 1, in units.
const LEAST_VIEW: Vec2 = Vec2::new(1200.0, 860.0);
/// How much the aim and the horse's speed each add to the room left ahead of the hero.
const AIM_WEIGHT: f32 = 1.0;
const SPEED_WEIGHT: f32 = 3.2;
/// The speed, in units a tick, that counts as flat out.
const FULL_SPEED: f32 = 10.0;

/// The least room that is left around each of several players.
const MARGIN: Vec2 = Vec2::new(420.0, 300.0);

/// How the view follows the players.
#[derive(Resource, Clone, Debug)]
pub struct RideCamera {
    /// How far back the player wants the view: 2 shows twice as much each way. It glides to a new value.
    pub zoom: f32,
    /// What the fight multiplies that by.
    pub framing: f32,
    /// The way from the players to the middle of the fight.
    pub focus: Vec2,
    /// The furthest that this takes them from the middle, as a share of the view.
    pub leash: f32,
    /// Whether a [`Shake`] moves the view.
    pub shakes: bool,
    /// The top left corner of the view.
    shift: DVec2,
    size: Vec2,
    shown_zoom: f32,
    blend: f32,
    trauma: f32,
    tremor: Vec2,
    /// Set when the next frame should jump to the hero instead of gliding.
    cut: bool,
}

impl Default for RideCamera {
    fn default() -> Self {
        let size = Vec2::new(LEAST_VIEW.y * 16.0 / 9.0, LEAST_VIEW.y);
        let shift = (size / -2.0).as_dvec2();
        Self {
            zoom: 1.0,
            framing: 1.0,
            focus: Vec2::ZERO,
            leash: 0.24,
            shakes: true,
            shift,
            size,
            shown_zoom: 1.0,
            blend: 1.0,
            trauma: 0.0,
            tremor: Vec2::ZERO,
            cut: true,
        }
    }
}

impl RideCamera {
    /// The place at the middle of the screen, shake included.
    pub fn centre(&self) -> DVec2 {
        self.shift + (self.size / 2.0 + self.tremor).as_dvec2()
    }

    /// How far back it stands now.
    pub fn distance(&self) -> f32 {
        self.shown_zoom
    }

    /// Jumps to the hero and to the zoom, where it would have glided.
    pub fn cut(&mut self) {
        self.cut = true;
    }

    /// How far this frame lies between the last two ticks, for `Body::between_ticks`.
    pub fn blend(&self) -> f32 {
        self.blend
    }

    /// The offset of `place` from the middle of the screen, with y down.
    fn to_view(&self, place: DVec2) -> Vec2 {
        (place - self.centre()).as_vec2()
    }

    /// Glides for `dt` milliseconds. `dy` is the hero's vertical speed for a step of 1/120 s.
    fn follow(&mut self, hero: DVec2, head_start: f32, dy: f32, dt: f32) {
        let wanted = hero + (Vec2::new(head_start * 80.0, dy * 50.0) - self.size / 2.0).as_dvec2();
        self.shift += (wanted - self.shift) * f64::from((dt / 20.0 * 0.1).min(1.0));
    }

    fn resize(&mut self, size: Vec2) {
        self.shift -= ((size - self.size) / 2.0).as_dvec2();
        self.size = size;
    }
}

/// Jolts the view: 0.2 is a knock and 1 an earthquake.
#[derive(Message, Clone, Copy, Debug)]
pub struct Shake(pub f32);

pub(crate) fn plugin(app: &mut App) {
    let publish =
        |view: Res<RideCamera>, mut shift: ResMut<CameraShift>| shift.move_origin(view.centre(), view.size);
    app.add_plugins(CameraShiftPlugin)
        .init_resource::<RideCamera>()
        .init_resource::<CosmeticRng>()
        .add_message::<Shake>()
        .add_systems(RunStart, |mut view: ResMut<RideCamera>| view.cut())
        .add_systems(
            RunFixedMainLoop,
            (fit_view, follow_party, shake, publish)
                .chain()
                .in_set(RunFixedMainLoopSystems::AfterFixedMainLoop),
        );
}

fn fit_view(
    camera: Single<(&Camera, &mut Projection), With<Camera2d>>,
    time: Res<Time<Real>>,
    party: Res<Party>,
    mut view: ResMut<RideCamera>,
) {
    let (camera, mut projection) = camera.into_inner();
    let Some(pixels) = camera.logical_viewport_size().filter(|size| size.min_element() >= 1.0) else {
        return;
    };
    let plain = pixels * (LEAST_VIEW / pixels).max_element();
    let spread = party
        .local()
        .fold(Vec2::ZERO, |most, member| most.max(party.watched().offset_to(member.body.place).abs()));
    let wanted = view.zoom * view.framing;
    let zoom = if party.local().count() > 1 {
        wanted.max(((spread + MARGIN) * 2.0 / plain).max_element())
    } else {
        wanted
    };
    let glide =
        if view.cut { 1.0 } else { (time.delta_secs() * if zoom > wanted { 5.0 } else { 2.0 }).min(1.0) };
    // Gliding by ratio feels the same near and far.
    view.shown_zoom *= bevy::math::ops::powf(zoom / view.shown_zoom, glide);
    let size = plain * view.shown_zoom;
    view.resize(size);
    if let Projection::Orthographic(projection) = &mut *projection {
        projection.scaling_mode = ScalingMode::Fixed { width: size.x, height: size.y };
    }
}

fn follow_party(
    party: Res<Party>,
    inputs: Query<&PerPlayer<PlayerInput>>,
    (time, fixed, paused): (Res<Time>, Res<Time<Fixed>>, Res<Paused>),
    mut view: ResMut<RideCamera>,
) {
    if party.is_empty() {
        return;
    }
    // A run that takes no steps must not be drawn swaying between its last two.
    view.blend = if paused.0 { 1.0 } else { fixed.overstep_fraction() };
    let (hero, aim) = (party.watched(), inputs.single().ok().and_then(|input| input.aim()));
    // However the fight lies, the players stay well within the view.
    let most = view.size * view.leash / party.local().count().max(1) as f32;
    let place = hero.between_ticks(view.blend) + view.focus.clamp(-most, most).as_dvec2();
    let speed = (hero.velocity.x / FULL_SPEED).clamp(-1.0, 1.0);
    let head_start =
        aim.unwrap_or_default().x * AIM_WEIGHT + speed * SPEED_WEIGHT / party.local().count().max(1) as f32;
    let lost = view.to_view(place).abs().cmpgt(view.size).any();
    let dt = if std::mem::take(&mut view.cut) || lost { f32::INFINITY } else { time.delta_secs() * 1000.0 };
    view.follow(place, head_start, hero.velocity.y / 2.0, dt);
}

fn shake(
    mut shakes: MessageReader<Shake>,
    time: Res<Time>,
    mut rng: ResMut<CosmeticRng>,
    mut view: ResMut<RideCamera>,
) {
    let fading = (view.trauma - time.delta_secs() * 2.5).max(0.0);
    view.trauma = shakes.read().fold(fading, |most, shake| most.max(shake.0));
    let trembles = view.shakes && time.delta_secs() > 0.0;
    view.tremor = if trembles { rng.direction() * view.trauma * 14.0 } else { Vec2::ZERO };
}

#[cfg(test)]
mod tests {
    use super::*;

    fn view() -> RideCamera {
        RideCamera { shift: DVec2::new(10.0, 20.0), size: Vec2::new(800.0, 600.0), ..default() }
    }

    #[test]
    fn a_frame_follows_the_shift_formula() {
        let mut view = view();
        view.follow(DVec2::new(1000.0, 500.0), 0.5, 2.0, 16.0);
        let x = 10.0 + 16.0 / 20.0 * (1000.0 - 400.0 - 10.0 + 0.5 * 80.0) * 0.1;
        let y = 20.0 + 16.0 / 20.0 * (500.0 - 300.0 - 20.0 + 2.0 * 50.0) * 0.1;
        assert!(view.shift.abs_diff_eq(DVec2::new(x, y), 1e-4));
    }

    #[test]
    fn a_long_frame_does_not_overshoot() {
        let mut view = view();
        view.follow(DVec2::new(1000.0, 500.0), 0.0, 0.0, 5000.0);
        assert_eq!(view.centre(), DVec2::new(1000.0, 500.0));
    }
}

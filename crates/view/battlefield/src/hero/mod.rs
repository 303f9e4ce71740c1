//! Draws each player live, with a shadow, a ring and an outline to be found by, and dust.

mod live;
mod mounts;
mod rig;

use bevy::prelude::*;
use keshik_gallop::{Act, Pose};
use keshik_riding::{HorseRules, Spur};
use keshik_run::{Aim, Body, Crowd, Fallen, Hero, Outcome, Party, Paused, Player, Stride};
use keshik_shared::CosmeticRng;
use keshik_sound::Cue;
use keshik_stage::{Gallery, Particle, Particles, Placement, PoseCache, Stage, StageLayer};

use self::live::{Mount, Posed, SIZE};

pub(crate) use self::rig::{Outfit, Outfits, Rig};
pub use self::{live::LiveRider, mounts::Mounts};

const RING: Srgba = Srgba::new(0.96, 0.94, 0.89, 0.9);
/// The scale of the ring that a horse stands in.
const FOOTPRINT: Vec2 = Vec2::new(0.9, 0.38);

/// The hero's outline is at its widest with this many enemies within this distance.
const PRESS: (f32, f32) = (14.0, 420.0);
const OUTLINE: f32 = 0.8;
const POINTER: f32 = 0.6;
const DUST: Srgba = Srgba::new(0.96, 0.91, 0.76, 0.6);
/// Puffs a second at a full gallop.
const DUST_RATE: f32 = 34.0;
/// The frames of the gallop on which a hoof lands.
const FOOTFALLS: [usize; 4] = [4, 6, 7, 9];

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(live::plugin).add_systems(
        Update,
        (
            follow_players,
            couch,
            raise_dust.run_if(resource_equals(Paused(false))),
            beat_hooves,
            draw_the_fallen,
        ),
    );
}

fn follow_players(
    players: Query<(&Player, &Body, &Stride, &Aim, Has<Fallen>), With<Hero>>,
    (outfits, gallery, cache, party): (Res<Outfits>, Res<Gallery>, Res<PoseCache>, Res<Party>),
    (crowd, view, time): (Res<Crowd>, Res<keshik_stage::RideCamera>, Res<Time<Real>>),
    (mounts, terrain, outcome): (Res<Mounts>, Res<keshik_terrain::Terrain>, Res<Outcome>),
    concealment: Res<crate::Concealment>,
    mut pressed: Local<[f32; Player::ALL.len()]>,
    (mut stage, mut riders): (ResMut<Stage>, ResMut<LiveRider>),
) {
    for (player, &body, &gait, &aim, unhorsed) in
        players.iter().filter(|(player, ..)| !concealment.hides_rider(**player))
    {
        let rig = Rig::of(&outfits.0[player.index()], &gallery, &cache);
        let (pressed, mut near) = (&mut pressed[player.index()], 0.0);
        crowd.visit(body.place, PRESS.1, |_, _, _| near += 1.0);
        // With the view drawn back, it is the player's own troops who hide him.
        let lost = (near / PRESS.0).max((view.distance() - 1.1) * 3.0).min(1.0);
        pressed.smooth_nudge(&lost, 4.0, time.delta_secs());
        let scale = Vec2::splat(SIZE * stage.magnification() * stage.magnification());
        let at = Placement { scale, ..Placement::at(body.between_ticks(stage.blend())) };
        let act = match () {
            () if unhorsed => Act::Fall,
            () if terrain.at(body.place).ground == keshik_terrain::Ground::Deep => Act::Swim,
            () if *outcome == Outcome::Won && body.ground_speed() < 200.0 => Act::Rear,
            () => Act::Go,
        };
        let halo = if *pressed > 0.15 { OUTLINE * *pressed } else { 0.0 };
        let posed =
            riders.shown[player.index()].insert(Posed { at, body, gait, aim, act, in_the_field: true, halo });
        // A skeletal horse draws its own shadow and outline.
        let parts = if mounts.0.contains_key(&outfits.0[player.index()].mount) { 0 } else { posed.parts() };
        for (_, pose, at) in rig.pose(at, &body, &gait, &aim).iter().take(parts) {
            stage.shadow(*pose, at);
            if halo > 0.0 {
                stage.outline(*pose, at, halo);
            }
        }
        // Among two armies, a pointer hangs over him.
        let far = ((view.distance() - 1.8) * 3.0).min(1.0);
        if far > 0.0 && party.seat(*player).is_some() {
            let (lift, tint) = (Vec2::NEG_Y * 125.0 * scale.y, Srgba::new(1.0, 0.84, 0.27, far));
            let pointer = Placement {
                scale: Vec2::splat(POINTER),
                angle: std::f32::consts::FRAC_PI_2,
                lift,
                tint,
                ..at
            };
            stage.mark(cache.figure("things/pointer").pose(0), &pointer, 12.0);
        }
        // He stands in a pool of light, by day too.
        stage.draw(
            StageLayer::Ground,
            cache.figure("glow").pose(0),
            &Placement { scale: Vec2::new(2.6, 1.6) * scale, tint: Srgba::new(1.0, 0.98, 0.86, 0.8), ..at },
        );
        let glow = player.colour().with_alpha(if party.len() > 1 { 0.75 } else { 0.45 });
        for (mark, tint) in [("disc", glow), ("ring", RING)].into_iter().filter(|_| !unhorsed) {
            let at = Placement { scale: FOOTPRINT * scale, tint, ..at };
            stage.draw(StageLayer::Shadow, cache.figure(mark).pose(0), &at);
        }
    }
}

/// The lance comes down as soon as a spur would couch it.
fn couch(players: Query<(&Player, &Body, &Spur)>, crowd: Res<Crowd>, mut riders: ResMut<LiveRider>) {
    for (player, body, spur) in &players {
        let ahead = || {
            crowd
                .nearest(body.place, 520.0, |way, foe| {
                    !foe.fleeing && way.angle_to(body.velocity).abs() < 0.4
                })
                .is_some()
        };
        if spur.is_couched() || spur.can_couch() && ahead() {
            riders.hold(*player, keshik_gallop::Weapon::Lance, body.velocity);
        }
    }
}

fn raise_dust(
    players: Query<(&Player, &Body, &Spur)>,
    horse: Res<HorseRules>,
    time: Res<Time>,
    stage: Res<Stage>,
    cache: Res<PoseCache>,
    (terrain, concealment): (Res<keshik_terrain::Terrain>, Res<crate::Concealment>),
    mounts: Query<(&Mount, &Pose)>,
    mut owed: Local<[f32; Player::ALL.len()]>,
    mut rng: ResMut<CosmeticRng>,
    mut particles: ResMut<Particles>,
) {
    for (player, body, spur) in &players {
        let owed = &mut owed[player.index()];
        if terrain.at(body.place).ground.is_wet() || concealment.hides_rider(*player) {
            continue;
        }
        let skids = mounts.iter().any(|(mount, pose)| mount.0 == *player && pose.skid() > 0.5);
        let effort = if spur.bursting() || skids { 2.0 } else { horse.gallop(body) };
        *owed += effort * effort * DUST_RATE * time.delta_secs();
        let dust = cache.figure("dust");
        while *owed >= 1.0 {
            *owed -= 1.0;
            // A slow frame's puffs are spread back along the way that it covered.
            let behind =
                body.velocity * (3.0 + rng.unit() * time.delta_secs() * keshik_run::TICKS_PER_SECOND);
            let place = body.between_ticks(stage.blend())
                + (rng.square() * Vec2::new(40.0, 12.0) - behind).as_dvec2();
            let scale = Vec2::splat(rng.within(0.35..0.6) * (0.5 + effort / 2.0));
            let at = Placement { scale, tint: DUST, lift: Vec2::new(0.0, -5.0), ..Placement::at(place) };
            let mut puff = Particle::new(&dust, StageLayer::Shadow, at, rng.within(0.45..0.8));
            (puff.frame, puff.growth, puff.spin) =
                (rng.below(dust.frames()) as f32, 1.6, rng.within(-1.0..1.0));
            puff.velocity = Vec2::new(0.0, -22.0) + rng.square() * 40.0;
            particles.add(puff);
        }
    }
}

fn beat_hooves(
    players: Query<(&Player, &Body, &Stride, &Spur)>,
    horse: Res<HorseRules>,
    mounts: Query<(&Mount, &Pose)>,
    mut last: Local<[(usize, bool, bool); Player::ALL.len()]>,
    mut cues: MessageWriter<Cue>,
) {
    for (player, body, gait, spur) in &players {
        let last = &mut last[player.index()];
        let pose = mounts.iter().find(|(mount, _)| mount.0 == *player).map(|(_, pose)| pose);
        let now = (gait.frame(12), spur.bursting(), pose.is_some_and(|pose| pose.skid() > 0.5));
        if now.2 && !last.2 {
            cues.write(Cue::new("skid"));
        }
        if pose.map_or(FOOTFALLS.iter().any(|frame| (last.0 + 1..=now.0).contains(frame)), |pose| {
            pose.landed() > 0
        }) {
            cues.write(Cue::new("hoof").scaled(0.4 + 0.6 * horse.gallop(body), 1.0));
        }
        if now.1 && !last.1 {
            cues.write(Cue::new("spur"));
        }
        *last = now;
    }
}

/// A fallen rider tumbles off, and lies beside the horse.
fn draw_the_fallen(
    fallen: Query<(&Body, &Fallen, &Player)>,
    (outfits, clock, cache): (Res<Outfits>, Res<keshik_run::Clock>, Res<PoseCache>),
    mut stage: ResMut<Stage>,
) {
    for (body, fall, player) in &fallen {
        let along = ((clock.tick().saturating_sub(fall.since) as f32 + stage.blend()) / 40.0).min(1.0);
        let lift = Vec2::new(-70.0 * along, 20.0 * along - (1.0 - along) * (65.0 + 260.0 * along));
        let at = Placement {
            lift,
            scale: Vec2::splat(SIZE),
            angle: -1.57 * along,
            ..Placement::at(body.between_ticks(stage.blend()))
        };
        stage.draw(StageLayer::Air, cache.figure(&outfits.0[player.index()].figure).pose(0), &at);
    }
}

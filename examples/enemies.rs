//! Regiments that hold a formation, lose their order and their morale, and rout, and a mob with each goal on show.

mod shared;

use bevy::prelude::*;
use keshik_battlefield::{BattlefieldPlugin, Mounts};
use keshik_career::{Rules, RulesPlugin};
use keshik_content::ContentError;
use keshik_enemies::{Duty, Formation, RegimentQueue, RegimentSpawn, Regiments, SpawnPattern, SpawnQueue};
use keshik_input::PlayerInputPlugin;
use keshik_run::{Body, Crowd, Hits, Mode, Party, Phase, RunConfig, Striker, Tick};
use keshik_stage::{Gallery, Placement, PoseCache, RideCamera, Stage, StageLayer, StagePlugin};
use shared::Hints;

const REGIMENTS: [(KeyCode, &str, Formation); 5] = [
    (KeyCode::Digit1, "shieldman", Formation::Line),
    (KeyCode::Digit2, "footman", Formation::Column),
    (KeyCode::Digit3, "pikeman", Formation::Square),
    (KeyCode::Digit4, "rider", Formation::Wedge),
    (KeyCode::Digit5, "bowman", Formation::Screen),
];

/// Whether the nearest banner is to fall on the next tick.
#[derive(Resource, Default)]
struct FellBanner(bool);

fn main() -> Result<AppExit, ContentError> {
    let content = keshik::content();
    let mut gallery = Gallery::load(&content)?;
    let held = |key| move |keys: Res<ButtonInput<KeyCode>>| keys.pressed(key);
    let mut app = shared::app("Enemy AI")?;
    Rules::load(&content, &mut default()).map_err(|mut faults| faults.remove(0))?.install(app.world_mut());
    Ok(app
        .insert_resource(Mounts::load(&content, &mut gallery)?)
        .insert_resource(gallery)
        .init_resource::<FellBanner>()
        .add_plugins((RulesPlugin, PlayerInputPlugin, StagePlugin, BattlefieldPlugin))
        .add_systems(Startup, start)
        .add_systems(Update, (muster, report, show_goals.run_if(held(KeyCode::Tab))))
        .add_systems(Tick, fell_banner.in_set(Phase::Attack))
        .run())
}

fn start(mut view: ResMut<RideCamera>, mut commands: Commands) {
    view.zoom = 1.8;
    commands.queue(RunConfig::new(0, Mode::Horde(120)));
}

fn muster(
    (keys, party): (Res<ButtonInput<KeyCode>>, Res<Party>),
    (mut regiment_queue, mut summons, mut fell): (
        ResMut<RegimentQueue>,
        ResMut<SpawnQueue>,
        ResMut<FellBanner>,
    ),
    mut view: ResMut<RideCamera>,
) {
    let towards = |way: Vec2| party.centre().place + (way * 900.0).as_dvec2();
    for (index, (key, kind, formation)) in REGIMENTS.into_iter().enumerate() {
        if keys.just_pressed(key) {
            // Each comes from its own side.
            let way = Vec2::from_angle(index as f32 * std::f32::consts::TAU / REGIMENTS.len() as f32);
            let mut spawn = RegimentSpawn::new(kind, 120, Duty::Patrol, towards(way), -way);
            spawn.formation = Some(formation);
            regiment_queue.raise(spawn);
        }
    }
    for key in keys.get_just_pressed() {
        match key {
            KeyCode::Digit6 => summons.call("wolf", 60, SpawnPattern::Knot, towards(Vec2::X), Vec2::X),
            KeyCode::KeyR => fell.0 = true,
            KeyCode::Minus => view.zoom = (view.zoom * 1.3).min(12.0),
            KeyCode::Equal => view.zoom = (view.zoom / 1.3).max(0.5),
            _ => {}
        }
    }
}

/// Whatever hurts an enemy adds a hit in `Phase::Attack`. This one also costs the regiment as much as sixty men would.
fn fell_banner(
    (party, crowd): (Res<Party>, Res<Crowd>),
    mut fell: ResMut<FellBanner>,
    mut hits: ResMut<Hits>,
) {
    if std::mem::take(&mut fell.0)
        && let Some((way, captain)) =
            crowd.nearest(party.centre().place, 3000.0, |_, foe| foe.captain && !foe.fleeing)
    {
        hits.strike(captain, Striker::Hooves, 1e6, way.normalize_or_zero() * 9.0).dread = 60.0;
    }
}

fn report(party: Res<Party>, regiments: Res<Regiments>, mut hints: Single<&mut Text, With<Hints>>) {
    let nearest =
        regiments.iter().min_by_key(|regiment| party.centre().offset_to(regiment.place()).length() as u32);
    let state = nearest.map_or(String::new(), |regiment| {
        let (order, morale) = (regiment.order() * 100.0, regiment.morale() * 100.0);
        format!("{:?}, {:?}: order {order:.0}%, morale {morale:.0}%", regiment.formation(), regiment.stance())
    });
    hints.0 = format!(
        "Arrows: ride\n1 to 5: a line, a column, a square, a wedge, a screen\n6: a pack of wolves\n\
         R: fell the nearest banner\nHold Tab: show each enemy's goal\n-, +: zoom\n\nThe nearest regiment\n{state}"
    );
}

/// A line from each enemy to the place that it is making for.
fn show_goals(
    enemies: Query<(&keshik_enemies::Soldier, &Body)>,
    cache: Res<PoseCache>,
    mut stage: ResMut<Stage>,
) {
    let block = cache.figure("block").pose(0);
    for (enemy, body) in &enemies {
        let way = body.offset_to(enemy.goal);
        let line = Placement {
            scale: Vec2::new(way.length() / 10.0, 0.25),
            angle: way.to_angle(),
            tint: Srgba::WHITE.with_alpha(0.4),
            ..Placement::at(body.place.midpoint(enemy.goal))
        };
        stage.draw(StageLayer::Shadow, block, &line);
    }
}

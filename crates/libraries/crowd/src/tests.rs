use bevy::prelude::*;
use keshik_shared::SeededRng;

use crate::*;

fn app(seed: u64) -> App {
    let (mut app, mut time) = (App::new(), Time::<()>::default());
    time.advance_by(std::time::Duration::from_millis(20));
    app.insert_resource(time).insert_resource(SeededRng::new(seed)).add_plugins(CrowdPlugin);
    app
}

fn run(app: &mut App, steps: u32) -> &mut World {
    (0..steps).for_each(|_| app.world_mut().run_schedule(FixedUpdate));
    app.world_mut()
}

fn heard<M: Message>(world: &mut World) -> Vec<M> {
    world.resource_mut::<Messages<M>>().drain().collect()
}

#[test]
fn an_agent_goes_round_an_obstacle_to_its_target_and_wounds_it_in_any_units() {
    for unit in [1.0, 0.05] {
        let (mut app, at) = (app(1), |x: f32| Transform::from_xyz(x * unit, 0.0, 0.0));
        let target = app.world_mut().spawn((Target { radius: 10.0 * unit }, at(400.0))).id();
        app.world_mut().spawn((Obstacle { radius: 60.0 * unit }, at(200.0)));
        let agent = app
            .world_mut()
            .spawn(Agent::new(Traits { speed: 100.0 * unit, radius: 10.0 * unit, ..default() }))
            .id();
        for _ in 0..500 {
            assert!(
                run(&mut app, 1).get::<Transform>(agent).unwrap().translation.distance(at(200.0).translation)
                    > 69.0 * unit
            );
        }
        let wounds = heard::<Wounded>(app.world_mut());
        assert!(!wounds.is_empty() && wounds.iter().all(|wound| wound.who.entity == target));
    }
}

#[test]
fn a_mob_is_as_large_as_was_asked_keeps_apart_and_follows_from_the_seed() {
    let places = |seed| {
        let mut app = app(seed);
        app.world_mut().spawn(Target { radius: 10.0 });
        let mob = app.world_mut().spawn(Crowd::around(default(), Vec2::X * 300.0, 7000)).id();
        run(&mut app, 200).get::<Crowd>(mob).unwrap().places().to_vec()
    };
    let mob = places(1);
    assert_eq!(mob.len(), 7000);
    assert!(
        mob[..300]
            .iter()
            .filter(|own| mob.iter().filter(|other| own.distance(**other) < 8.0).count() > 1)
            .count()
            < 15
    );
    assert!(mob == places(1) && mob != places(2));
}

#[test]
fn a_line_dresses_across_its_way_and_breaks_sooner_from_behind() {
    let routs = |side: f32| {
        let mut app = app(1);
        let mut line = Crowd::around(default(), Vec2::ZERO, 200).in_formation(Formation::Line);
        line.goal = Some(Vec2::ZERO);
        let line = app.world_mut().spawn(line).id();
        let world = run(&mut app, 400);
        let mut places = world.get::<Crowd>(line).unwrap().places().to_vec();
        let size = places.iter().fold(Rect::EMPTY, |all, place| all.union_point(*place)).size();
        assert!(size.y > size.x * 2.0, "{size}");
        places.truncate(60);
        world.write_message_batch(places.iter().map(|place| Strike {
            side: Side(0),
            place: *place + Vec2::X * side,
            radius: 0.0,
            damage: 1.0,
        }));
        assert_eq!(heard::<Died>(run(&mut app, 1)).len(), 60);
        heard::<Routed>(app.world_mut()).len()
    };
    assert_eq!([routs(1.0), routs(-1.0)], [0, 1]);
}

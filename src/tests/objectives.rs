//! Each kind of objective, and the finds along the road.

use bevy::prelude::*;
use keshik_bot::Bot;
use keshik_run::{Body, Boosts, Mode, PerPlayer, RunConfig, Stat};
use keshik_story::{Finds, Goal, Quest, Task};

use super::scene::Scene;
use crate::{assets::Loaded, sim::Sim};

/// The game with a player who cannot fall, and with this in `story.toml` before the first of a list.
fn story(list: &str, first: &str, seed: u64) -> Scene {
    let (mut content, mut config) = (crate::content(), RunConfig::new(seed, Mode::Story));
    let text = include_str!("../../assets/story.toml").replacen(
        &format!("\n{list} = ["),
        &format!("\n{list} = [{first},"),
        1,
    );
    content.insert("story.toml", text.into_bytes());
    config.perks = [(Stat::Revivals, 999.0)].into();
    let mut sim = Sim::new(Loaded::read(&content).unwrap(), None, false);
    sim.start(config, Bot::Skilled);
    Scene(sim)
}

#[test]
fn each_objective_is_won_by_riding_and_none_by_waiting() {
    let goals = [
        (Goal::Camp, "'camp'"),
        (Goal::Caravan, "'caravan', quarry = 'wagon', count = 5"),
        (Goal::Herd, "'herd'"),
        (Goal::Ford, "'ford', count = 3"),
        (Goal::Messenger, "'messenger', quarry = 'messenger', count = 3"),
        (Goal::Engines, "'engines', quarry = 'catapult', count = 6"),
    ];
    for (goal, data) in goals {
        let objectives_won = [true, false].map(|rides| {
            let mut scene =
                story("objective", &format!("{{ key = 'test', icon = 'signs/camp', goal = {data} }}"), 7);
            scene.0.play_while(|world| world.resource::<Quest>().task() == Task::Journey);
            assert_eq!(scene.world().resource::<Quest>().goal(), Some(goal));
            if !rides {
                scene.world().insert_resource(Bot::Idle);
            }
            let until = scene.0.play(0).ticks + 9000;
            scene
                .0
                .play_while(|world| {
                    world.resource::<Quest>().objectives_won() == 0
                        && world.resource::<keshik_run::Clock>().tick() < until
                })
                .camps
        });
        assert_eq!(objectives_won, [1, 0], "{goal:?}");
    }
}

#[test]
fn storming_thins_the_garrison_of_a_camp_and_of_nothing_else() {
    let garrisons = |goal: &str| {
        [0.0, 1.0].map(|storming| {
            let mut scene =
                story("objective", &format!("{{ key = 'test', icon = 'signs/camp', goal = '{goal}' }}"), 7);
            scene.boost(Stat::Storming, storming);
            scene.0.play_while(|world| world.resource::<Quest>().task() == Task::Journey);
            scene
                .run(2)
                .world()
                .resource::<keshik_enemies::Regiments>()
                .standing(keshik_enemies::Duty::Garrison)
        })
    };
    let ([camp, stormed], [herd, same]) = (garrisons("camp"), garrisons("herd"));
    assert!(
        camp > 10 && stormed.abs_diff(camp / 2) <= 2 && herd > 10 && herd == same,
        "{camp} {stormed} {herd} {same}"
    );
}

#[test]
fn a_road_is_chosen_by_riding_there() {
    let chosen = |road: usize| {
        let mut scene = story("prize", "{ key = 'test', icon = 'icons/ingot' }", 7);
        scene.0.play_while(|world| world.resource::<Quest>().objectives_won() == 0);
        let world = scene.run(30).world();
        let marks = world.resource::<Quest>().waymarks(world.resource(), world.resource());
        let mut roads = marks.filter(|mark| matches!(mark.kind, keshik_story::WaymarkKind::Road(_)));
        let place = roads.nth(road).unwrap().place;
        drop(roads);
        scene.own::<Body>(0).place = place;
        scene.run(30).world().resource::<Quest>().route().to_vec()
    };
    let [one, other] = [0, 1].map(chosen);
    assert!(one.len() == 2 && other.len() == 2 && one != other);
}

#[test]
fn a_find_lies_off_the_straight_line_and_gives_what_its_data_says() {
    let shrine =
        "{ key = 'test', art = 'finds/shrine', icon = 'signs/shrine', share = 9999, boosts = { luck = 3 } }";
    let taken = [Bot::Skilled, Bot::Straight].map(|bot| {
        let mut scene = story("find", shrine, 7);
        scene.world().insert_resource(bot);
        scene.0.play_while(|world| world.resource::<Quest>().task() == Task::Journey);
        (scene.world().resource::<Finds>().taken() as f32, scene.own::<PerPlayer<Boosts>>(0).of(Stat::Luck))
    });
    assert!(taken[0].0 >= 1.0 && taken[0].1 == taken[0].0 * 3.0 && taken[1] == (0.0, 0.0), "{taken:?}");
}

#[test]
fn an_objective_is_given_up_by_riding_away() {
    let mut scene = story("prize", "{ key = 'test', icon = 'icons/ingot' }", 7);
    scene.0.play_while(|world| world.resource::<Quest>().task() == Task::Journey);
    scene.world().insert_resource(Bot::Idle);
    scene.run(5).own::<Body>(0).place.y += 9000.0;
    let quest = scene.run(30).world().resource::<Quest>();
    assert_eq!((quest.task(), quest.objectives_won(), quest.route().len()), (Task::Journey, 0, 0));
}

//! What a new player starts with, and how the rest opens.

use std::collections::BTreeSet;

use bevy::prelude::*;
use keshik_career::{Records, RideRecord, RunResult};
use keshik_combat::Armoury;
use keshik_run::{Outcome, RunConfig};
use keshik_screens::Screen;
use keshik_story::StoryRules;
use keshik_town::Plans;

use super::{player::Player, scene::Scene};

#[test]
fn a_new_player_has_under_half_of_the_weapons_and_relics_and_all_that_the_release_had() {
    let mut player = Player::new(None, 20);
    player.tap(KeyCode::Enter);
    let (config, armoury) = (player.get::<RunConfig>(), player.get::<Armoury>());
    let weapons: Vec<_> =
        armoury.weapons().map(|(key, _)| key).filter(|key| !config.is_locked("weapon", key)).collect();
    assert_eq!(weapons, ["bow", "lance", "sabre", "lasso", "fire", "falcon", "caltrops", "whistle"]);
    assert_eq!(armoury.relics().filter(|key| !config.is_locked("relic", key)).count(), 13);
}

#[test]
fn each_building_opens_something_of_its_own_and_each_achievement_unlocks_or_teaches() {
    let mut world = World::new();
    super::loaded().install(&mut world);
    let (armoury, story) = (world.resource::<Armoury>(), world.resource::<StoryRules>());
    let opened: BTreeSet<_> = world.resource::<Plans>().buildings().map(|building| building.opens).collect();
    for (kind, key) in opened.iter().map(|thing| thing.split_once('/').unwrap()) {
        let weapon = kind == "weapon" && armoury.weapons().any(|(known, _)| known == key);
        assert!(
            weapon || kind == "relic" && armoury.rarity(key).is_some() || story.card(kind, key).is_some(),
            "{key}"
        );
    }
    let (achievements, unlocked) =
        (world.resource::<keshik_career::Achievements>(), Records::default().locked(world.resource()));
    let tricks =
        achievements.keys().filter(|key| keshik_text::lookup(&format!("achievement-{key}.trick")).is_some());
    assert_eq!((opened.len(), unlocked.len() + tricks.count(), achievements.keys().count()), (28, 60, 60));
    assert!(unlocked.iter().all(|thing| !opened.contains(thing.as_str())));
}

#[test]
fn a_win_opens_the_next_rank_for_its_rider_alone_and_an_achievement_waits_for_the_one_before_it() {
    let (mut scene, mut career) =
        (Scene::new(&[], |config| config.rider = "saran".into()), Records::default());
    scene.run(2).world().insert_resource(Outcome::Won);
    let result = RunResult::of(scene.world());
    assert!(
        career
            .enter(RideRecord::of(&result, String::new(), false), &result.feats, scene.world().resource())
            .is_empty()
    );
    assert_eq!([career.rank("saran"), career.rank("temur")], [1, 0]);
}

#[test]
fn a_chest_is_scratched_and_named_its_relic_is_taken_and_the_results_show_the_cause_and_the_unlocks() {
    let mut player = Player::new(None, 20);
    player.tap(KeyCode::Enter);
    player.ride_to(Screen::Chest);
    let world = player.app.world_mut();
    let mut card = world.query::<&mut keshik_scratch::ShownCard>().single_mut(world).unwrap();
    card.scratch(Vec2::splat(100.0), Vec2::splat(150.0));
    let word = card.card().word.clone();
    player.frames(3);
    player.press(&word);
    player.press("Next");
    player.wait(0.8);
    assert!(player.screen() == Screen::LevelUp && player.words().contains("Take one"), "{}", player.words());
    player.tap(KeyCode::Enter);

    let mut blow = keshik_run::Telegraph::default();
    (blow.kind, blow.place, blow.radius, blow.harm, blow.lasts) =
        (keshik_run::HazardKind::Lightning, player.hero::<keshik_run::Body>().place, 900.0, 9999.0, 200);
    player.app.world_mut().resource_mut::<keshik_run::Telegraphs>().push(blow);
    (0..40).for_each(|_| {
        if player.screen() == Screen::LevelUp { player.tap(KeyCode::Enter) } else { player.frames(1) }
    });
    player.wait_for(Screen::Results, 6.0);
    player.frames(2);
    let words = player.words();
    assert!(
        ["Defeated by: Lightning", "They run", "Captain's bane", " of "]
            .iter()
            .all(|wanted| words.contains(wanted)),
        "{words}"
    );
}

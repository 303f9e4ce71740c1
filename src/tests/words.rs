//! Every message that the code or the rules ask for exists.

use std::{fs, path::Path};

use keshik_run::Boosts;

fn sources(folder: &Path, found: &mut Vec<String>) {
    for path in fs::read_dir(folder).unwrap().flatten().map(|entry| entry.path()) {
        if path.is_dir() {
            sources(&path, found);
        } else if path.extension().is_some_and(|ending| ending == "rs") {
            found.push(fs::read_to_string(path).unwrap());
        }
    }
}

#[test]
fn every_key_in_the_code_has_a_message() {
    let mut texts = Vec::new();
    sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("crates"), &mut texts);
    let calls = texts.iter().flat_map(|text| text.split("tr!(").zip(text.split("tr!(").skip(1)));
    let calls = calls.filter(|(before, _)| !before.ends_with("include_s")).map(|(_, call)| call);
    let keys: Vec<_> =
        calls.filter_map(|call| call.trim_start().strip_prefix('"')?.split('"').next()).collect();
    let missing: Vec<_> = keys.iter().filter(|key| keshik_text::lookup(key).is_none()).collect();
    assert!(keys.len() > 250 && missing.is_empty(), "{missing:?}");
}

#[test]
fn everything_in_the_rules_files_has_its_words() {
    let content = crate::content();
    for (file, prefix) in [
        ("relics", "relic"),
        ("weapons", "weapon"),
        ("passives", "passive"),
        ("riders", "rider"),
        ("achievements", "achievement"),
    ] {
        for (key, table) in content.source(&format!("{file}.toml")).unwrap().listed::<toml::Table>().unwrap()
        {
            assert!(keshik_text::lookup(&format!("{prefix}-{key}.about")).is_some(), "{prefix}-{key}");
            let boosts = table.get("boosts").map(|boosts| boosts.clone().try_into::<Boosts>().unwrap());
            assert!(boosts.unwrap_or_default().describe(1.0).iter().all(|line| !line.starts_with("stat-")));
        }
    }
}

#[test]
fn an_achievement_with_a_large_goal_takes_the_number_from_its_rules() {
    let all = crate::content().source("achievements.toml").unwrap().listed::<toml::Table>().unwrap();
    // A time is said in minutes, and a rank is a name.
    let counted = all.into_iter().filter(|(_, table)| {
        table["goal"].as_integer() >= Some(10) && !matches!(table["feat"].as_str(), Some("seconds" | "rank"))
    });
    for (key, _) in counted {
        assert!(
            keshik_text::tr!(format!("achievement-{key}.about"), goal = "7,531").contains("7,531"),
            "{key}"
        );
    }
}

#[test]
fn every_enemy_and_every_rank_has_its_words() {
    let bestiary = keshik_enemies::Bestiary::load(&crate::content(), &mut Default::default()).unwrap();
    let enemies =
        bestiary.enemies().map(|(key, boss)| format!("{}-{key}.about", if boss { "boss" } else { "enemy" }));
    let ranks = keshik_run::RankRule::ALL.map(|rule| format!("rank-{}", rule.key()));
    let missing: Vec<_> = enemies.chain(ranks).filter(|key| keshik_text::lookup(key).is_none()).collect();
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn no_words_are_in_the_saved_state() {
    let mut scene = super::scene::Scene::new(&[], |_| {});
    scene.place("straw", &[(200.0, 0.0)]).place("ogre", &[(900.0, 0.0)]).run(400);
    let state = serde_json::to_string(&keshik_run::Snapshot::take(scene.world())).unwrap();
    assert!(state.contains("ogre") && !state.contains("Bokh") && !state.contains("Points"));
}

#[test]
fn the_page_of_values_is_what_the_code_takes() {
    let page = crate::desktop::values::page(&crate::content()).unwrap();
    assert!(!page.contains("``"), "a list is empty");
    assert!(
        page == include_str!("../../docs/values.md").replace('\r', ""),
        "run `keshik assets values > docs/values.md`"
    );
}

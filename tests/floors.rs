//! The floor plan in `docs/architecture.md`, against what Cargo builds.

use std::{
    collections::{BTreeMap, BTreeSet},
    process::Command,
};

/// From the bottom up. A crate may use its own floor, and those below it.
const FLOORS: [&str; 5] = ["base", "libraries", "rules", "flow", "view"];

fn cargo(arguments: &str) -> String {
    let output =
        Command::new(env!("CARGO")).args(arguments.split(' ')).arg("--offline").output().expect("cargo runs");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).into_owned()
}

#[test]
fn the_diagram_has_each_crate_on_its_floor_and_no_crate_uses_a_higher_one() {
    let metadata: serde_json::Value =
        serde_json::from_str(&cargo("metadata --no-deps --format-version 1")).unwrap();
    let floor = |path: &serde_json::Value| {
        let path = path.as_str()?.replace('\\', "/");
        FLOORS.iter().position(|floor| path.contains(&format!("/crates/{floor}/")))
    };
    let mut floors = BTreeMap::<_, BTreeSet<_>>::new();
    for package in metadata["packages"].as_array().unwrap() {
        let (Some(own), Some(name)) = (floor(&package["manifest_path"]), package["name"].as_str()) else {
            continue;
        };
        floors.entry(FLOORS[own]).or_default().insert(name.trim_start_matches("keshik_"));
        for used in package["dependencies"].as_array().unwrap() {
            // The seeded RNG is published with the libraries, and lies under every floor.
            let lower = floor(&used["path"]) <= Some(own) || used["name"] == "keshik_shared";
            let upward = name == "keshik_shared" && used["kind"].is_null() && used["path"].is_string();
            assert!(lower && !upward, "{name} uses {}", used["name"]);
        }
    }
    let rows =
        include_str!("../docs/architecture.md").lines().filter_map(|line| line.trim().split_once(" │ "));
    let drawn: BTreeMap<_, BTreeSet<_>> = rows
        .map(|(floor, names)| (floor.trim(), names.split_whitespace().collect()))
        .filter(|(floor, _)| FLOORS.contains(floor))
        .collect();
    assert_eq!(drawn, floors);
}

#[test]
fn the_rules_the_career_and_the_bots_link_no_renderer_window_sound_or_art() {
    let tree = cargo("tree --edges normal --prefix none -p keshik_career -p keshik_bot");
    let linked: BTreeSet<_> = tree.lines().filter_map(|line| line.split(' ').next()).collect();
    assert!(linked.contains("keshik_story"));
    for view in [
        "bevy_render",
        "bevy_window",
        "bevy_audio",
        "bevy_ui",
        "keshik_vector",
        "keshik_blitter",
        "keshik_sound",
    ] {
        assert!(!linked.contains(view), "{view}");
    }
}

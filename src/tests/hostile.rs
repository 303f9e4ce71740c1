//! Snapshots and recipes that are well formed and impossible.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::mpsc,
    time::Duration,
};

use keshik_bot::Bot;
use keshik_content::ModFiles;
use keshik_run::{Crowd, HashRng, Mode, RunConfig, Snapshot};

use super::loaded;
use crate::{assets::Loaded, sim::Sim};

const EXTREMES: [&str; 8] = ["0", "255", "65535", "4000000000", "-1", "1e30", "-1e30", "0.001"];
/// No story has nearly this many.
const MOST_ENTITIES: usize = 60_000;

/// Fails a trial that hangs. Each takes milliseconds, so this times nothing.
fn without_hanging(trials: impl FnOnce(&dyn Fn(String)) + Send + 'static) {
    let (begin, begun) = mpsc::channel();
    let worker = std::thread::spawn(move || trials(&|trial| begin.send(trial).unwrap()));
    let mut trial = String::new();
    loop {
        match begun.recv_timeout(Duration::from_secs(120)) {
            Ok(next) => trial = next,
            Err(mpsc::RecvTimeoutError::Timeout) => panic!("{trial} hangs"),
            Err(mpsc::RecvTimeoutError::Disconnected) => {
                return assert!(worker.join().is_ok(), "{trial} fails");
            }
        }
    }
}

/// The text with one of its numbers made extreme, and that place in it.
fn spoilt(text: &str, dice: &mut HashRng) -> Option<(String, String)> {
    let in_number = |letter: char| letter.is_ascii_digit() || letter == '.' || letter == '-';
    let starts = text
        .char_indices()
        .filter(|(at, letter)| letter.is_ascii_digit() && text[..*at].ends_with([':', ',', '(', '[', ' ']));
    let starts: Vec<_> = starts.map(|(at, _)| at).collect();
    let start = *starts.get(dice.below(starts.len().max(1)))?;
    let (before, rest) = (&text[..start], text[start..].trim_start_matches(in_number));
    let extreme = EXTREMES[dice.below(EXTREMES.len())];
    Some((
        format!("{before}{extreme}{rest}"),
        format!("{}{extreme}", &before[before.floor_char_boundary(start.saturating_sub(50))..]),
    ))
}

fn steps_within_bounds(sim: &mut Sim, steps: u32) {
    let world = sim.app.world_mut();
    (0..steps).for_each(|_| keshik_run::step(world));
    assert!(world.entities().len() as usize + world.resource::<Crowd>().count() < MOST_ENTITIES);
}

#[test]
fn an_impossible_snapshot_is_refused_or_played_within_bounds() {
    without_hanging(|begin| {
        let (mut sim, mut dice, mut played) = (Sim::new(loaded(), Some(1), false), HashRng::default(), 0);
        sim.start(RunConfig::new(7, Mode::Story), Bot::Skilled).play(9000);
        let (sound, mut failed) = (Snapshot::take(sim.app.world_mut()), Vec::new());
        let parts: std::collections::BTreeMap<String, String> =
            serde_json::from_value(serde_json::to_value(&sound).unwrap()).unwrap();
        for (name, text) in parts.iter().cycle().take(parts.len() * 40) {
            let Some((text, place)) = spoilt(text, &mut dice) else { continue };
            begin(format!("{name} with `{place}`"));
            let mut parts = parts.clone();
            parts.insert(name.clone(), text);
            let snapshot: Snapshot = serde_json::from_value(serde_json::to_value(parts).unwrap()).unwrap();
            let trial = AssertUnwindSafe(|| {
                snapshot.restore(sim.app.world_mut()).map(|()| steps_within_bounds(&mut sim, 12))
            });
            match catch_unwind(trial) {
                Ok(restored) => played += u32::from(restored.is_ok()),
                Err(_) => {
                    failed.push(format!("{name} with `{place}`"));
                    sim = Sim::new(loaded(), Some(1), false);
                }
            }
        }
        assert!(failed.is_empty() && played > 200, "{played} played, and these failed: {failed:#?}");
    });
}

#[test]
fn an_impossible_recipe_is_refused_or_played_within_bounds() {
    without_hanging(|begin| {
        let (plain, mut dice, mut played) = (crate::content(), HashRng::default(), 0);
        let weapons = plain.source("weapons.toml").unwrap();
        for weapon in weapons.text().split("\n[").skip(1).cycle().take(80) {
            // The first rider starts with the bow, so each is tried in its place.
            let first_level = weapon.split("evolution.").next().unwrap().split_once(']').unwrap().1;
            let recipe: String =
                first_level.lines().filter(|line| line.starts_with("recipe.")).collect::<Vec<_>>().join("\n");
            let Some((text, place)) = spoilt(&recipe, &mut dice) else { continue };
            begin(format!("`{place}`"));
            let (mut content, mut files) = (plain.clone(), ModFiles::default());
            files.add("weapons.toml", "mod".into(), format!("[bow]\n{text}").as_bytes()).unwrap();
            content.merge(files);
            if let Ok(loaded) = Loaded::read(&content) {
                steps_within_bounds(
                    Sim::new(loaded, Some(1), false).start(RunConfig::new(7, Mode::Horde(500)), Bot::Skilled),
                    400,
                );
                played += 1;
            }
        }
        assert!(played > 5, "{played}");
    });
}

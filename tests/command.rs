//! The `keshik` command, run as a user runs it: from an empty folder, with no display.

use std::{fs, path::Path, process::Command};

use serde_json::Value;

struct Ran {
    code: Option<i32>,
    out: String,
    err: String,
}

impl Ran {
    fn lines(&self) -> Vec<Value> {
        assert_eq!(self.code, Some(0), "{}", self.err);
        self.out.lines().map(|line| serde_json::from_str(line).expect("a line of JSON")).collect()
    }

    fn refused(&self, cause: &str) {
        assert!(!matches!(self.code, Some(0 | 101) | None), "status {:?}: {}", self.code, self.err);
        assert!(self.err.contains(cause) && !self.err.contains("panicked"), "{}", self.err);
        assert_eq!(self.out, "");
    }
}

fn keshik_with(folder: &Path, arguments: &str, environment: &[(&str, &str)]) -> Ran {
    let mut command = Command::new(env!("CARGO_BIN_EXE_keshik"));
    command.args(arguments.split_whitespace()).current_dir(folder).env("KESHIK_HOME", folder.join("home"));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    let output = command.envs(environment.iter().copied()).output().expect("the binary runs");
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Ran { code: output.status.code(), out: text(&output.stdout), err: text(&output.stderr) }
}

/// Runs in a new folder that holds these files.
fn keshik(arguments: &str, files: &[(&str, &[u8])]) -> Ran {
    let folder = tempfile::tempdir().expect("a temporary folder");
    for (name, bytes) in files {
        fs::write(folder.path().join(name), bytes).expect("a writable folder");
    }
    keshik_with(folder.path(), arguments, &[])
}

#[test]
fn a_seed_gives_one_hash_on_any_number_of_threads() {
    for run in ["--ticks 3600", "--ticks 200 --mode horde --enemies 9000"] {
        let hash = |more: &str| keshik(&format!("sim {run} {more}"), &[]).lines()[0]["hash"].clone();
        let one = hash("--seed 7 --threads 1");
        assert_eq!(one, hash("--seed 7 --threads 2"));
        assert_ne!(one, hash("--seed 8"));
    }
}

#[test]
fn a_broken_asset_is_named_with_its_line() {
    let horse = include_str!("../assets/horse.toml").replacen("top_speed = ", "top_speed = -", 1);
    keshik("--assets . sim --ticks 1", &[("horse.toml", horse.as_bytes())])
        .refused("horse.toml:3:13: -560 is not above 0");
    keshik("check missing", &[]).refused("missing");
    assert_eq!(keshik("check", &[]).code, Some(0));
}

#[test]
#[cfg(target_os = "linux")]
fn a_missing_display_or_driver_gets_a_sentence() {
    keshik("", &[]).refused("no window could be opened");
    let folder = tempfile::tempdir().unwrap();
    let no_driver = [("VK_DRIVER_FILES", "none"), ("VK_ICD_FILENAMES", "none"), ("WGPU_BACKEND", "vulkan")];
    keshik_with(folder.path(), "shot ride -o ride.png", &no_driver).refused("mesa-vulkan-drivers");
    assert!(!folder.path().join("ride.png").exists());
}

#[test]
fn scroller_bobs_warns_once_and_refuses_bad_files() {
    let script = "[[line]]\neffect = 'still'\ntile = 'France'\ntext = '#é~é'";
    let ran = keshik("scroller bobs --script s.toml --frames 31..33", &[("s.toml", script.as_bytes())]);
    let frames = ran.lines();
    assert_eq!(frames[0].to_string(), r#"{"bobs":[],"frame":31,"tile":"france"}"#);
    assert_eq!((frames.len(), frames[1]["bobs"][0].to_string()), (2, "[832,120]".into()));
    assert_eq!(ran.err.matches("warning").count(), 1);

    keshik("scroller bobs --script s.toml --frames 0..1", &[("s.toml", b"")]).refused("the script is empty");
    let panel = include_bytes!("../assets/ui/panel.png");
    keshik("scroller bobs --font f.png --frames 0..1", &[("f.png", panel)])
        .refused("f.png: a font must be 120 × 102");
}

#[test]
fn cards_list_prints_a_deck_and_names_what_it_skips() {
    let deck = "Word;Emoji\r\nheart;❤\r\nhorse;🐎\r\nnothing;?\r\nbow;🏹\r\ntent;⛺\r\n";
    let ran = keshik("cards list --deck d.csv", &[("d.csv", deck.as_bytes())]);
    assert_eq!((ran.lines().len(), &ran.lines()[0]["emoji"]), (4, &Value::from("❤️")));
    assert!(ran.err.contains("d.csv: row 4"), "{}", ran.err);

    assert!(keshik("cards list --language DE", &[]).lines().iter().any(|card| card["word"] == "Pferd"));
    keshik("cards list --language tlh", &[]).refused("choose from en, es");
    keshik("cards list --deck d.csv", &[("d.csv", b"emoji,word\n?,caf\xe9")]).refused("UTF-8");
}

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
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().expect("a folder"))
            .and_then(|()| fs::write(path, bytes))
            .expect("a writable folder");
    }
    keshik_with(folder.path(), arguments, &[])
}

#[test]
fn a_seed_gives_one_hash_on_any_number_of_threads() {
    for run in [
        "--ticks 3600",
        "--ticks 3600 --players 4",
        "--ticks 200 --mode horde --enemies 9000",
        "--ticks 900 --mode battle --enemies 7000",
    ] {
        let hash = |more: &str| keshik(&format!("sim {run} {more}"), &[]).lines()[0]["hash"].clone();
        let one = hash("--seed 7 --threads 1");
        assert_eq!(one, hash("--seed 7 --threads 2"));
        assert_ne!(one, hash("--seed 8"));
    }
}

#[test]
fn a_replay_of_four_players_verifies() {
    let folder = tempfile::tempdir().unwrap();
    let [ridden, replayed] = ["sim --players 4 --ticks 6000 --record a", "replay a --verify"]
        .map(|arguments| keshik_with(folder.path(), arguments, &[]).lines().remove(0));
    assert_eq!((&ridden["hash"], ridden["build"].as_array().unwrap().len()), (&replayed["hash"], 4));
}

#[test]
fn continue_takes_up_each_released_ride_and_writes_nothing() {
    let rides = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released/rides");
    for home in fs::read_dir(&rides).unwrap().flatten().map(|entry| entry.path()) {
        let ran =
            keshik_with(&rides, "sim --continue --ticks 9800", &[("KESHIK_HOME", home.to_str().unwrap())]);
        assert!(ran.lines()[0]["level"].as_u64() > Some(9) && fs::read_dir(home).unwrap().count() == 1);
    }
    keshik("sim --continue", &[]).refused("ride.json: no ride is saved");
}

#[test]
fn the_catalogue_lists_each_kind_of_content_and_what_is_locked() {
    let lines = keshik("catalogue", &[]).lines();
    let count = |kind: &str, locked: bool| {
        lines.iter().filter(|line| line["kind"] == kind && (!locked || line["locked"] == true)).count()
    };
    let kinds =
        ["weapon", "relic", "rider", "troop", "enemy", "boss", "land", "objective", "rank", "achievement"];
    assert_eq!(kinds.map(|kind| count(kind, false)), [20, 40, 10, 4, 22, 8, 5, 6, 10, 60]);
    assert_eq!(["weapon", "relic", "rider"].map(|kind| count(kind, true)), [12, 27, 9]);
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
    let panel = include_bytes!("../crates/base/theme/assets/ui/panel.png");
    keshik("scroller bobs --font f.png --frames 0..1", &[("f.png", panel)])
        .refused("f.png: a font must be 120 × 102");
}

#[test]
fn the_committed_replay_verifies_and_a_cut_one_does_not() {
    let replay = include_bytes!("current.replay");
    let verified = keshik("replay a --verify", &[("a", replay)]);
    assert_eq!(verified.code, Some(0), "{}: raise SIMULATION and run scripts/remake-replay", verified.err);
    assert_eq!(verified.lines()[0]["ticks"], 12_000);
    keshik("replay a --verify", &[("a", &replay[..replay.len() / 2])]).refused("cut short");
    keshik("replay a --verify", &[("a", b"hello")]).refused("a: this is not a Keshik replay");
}

#[test]
fn a_replay_prints_what_its_run_did_even_without_the_mod_that_it_was_ridden_with() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("mod")).unwrap();
    fs::write(
        folder.path().join("mod/horse.toml"),
        include_str!("../assets/horse.toml").replace("560", "700"),
    )
    .unwrap();
    let [ridden, replayed, plain] =
        ["--assets mod sim --ticks 2000 --record a", "replay a --verify", "sim --ticks 2000"].map(
            |arguments| {
                let mut report = keshik_with(folder.path(), arguments, &[]).lines().remove(0);
                report.as_object_mut().unwrap().retain(|field, _| !field.ends_with("_ms"));
                report
            },
        );
    assert!(ridden == replayed && ridden != plain, "{ridden} {replayed}");
}

#[test]
fn check_names_the_place_of_a_bad_reference_a_cycle_and_an_impossible_value() {
    let changed = |text: &str, from: &str, to: &str| text.replacen(from, to, 1).into_bytes();
    let weapons = changed(include_str!("../assets/weapons.toml"), "\"quiver\"", "\"quaver\"");
    let enemies =
        changed(include_str!("../assets/enemies.toml"), "[on_foot]", "[on_foot]\ntemplate = 'wolf'");
    let warband = changed(include_str!("../assets/warband.toml"), "seconds = 2.0", "seconds = 0");
    let ran = keshik(
        "check .",
        &[("weapons.toml", &weapons), ("enemies.toml", &enemies), ("warband.toml", &warband)],
    );
    ran.refused("19: there is no passive `quaver`");
    ran.refused("the templates form a cycle");
    ran.refused("warband.toml:4:11: 0 is not from 0.01");
}

#[test]
fn art_goes_through_every_format_and_a_failure_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.ron"), include_str!("../crates/libraries/vector/assets/art/horse.ron"))
        .unwrap();
    for step in
        ["a.ron b.SVG", "b.SVG c.ron", "a.ron a.kart", "a.kart d.ron", "d.ron d.kart", "a.ron sheet.png"]
    {
        assert_eq!(keshik_with(folder.path(), &format!("art convert {step}"), &[]).err, "");
    }
    let read = |name: &str| fs::read(folder.path().join(name)).unwrap();
    let shapes =
        |name: &str| String::from_utf8(read(name)).unwrap().split_once("frames").unwrap().1.to_owned();
    assert!(shapes("a.ron") == shapes("c.ron") && read("a.kart") == read("d.kart"));
    assert!(read("a.kart").len() <= 4000, "{} bytes", read("a.kart").len());
    assert_eq!(image::load_from_memory(&read("sheet.png")).unwrap().width(), 8 * 512);

    fs::write(folder.path().join("cut.kart"), &read("a.kart")[..900]).unwrap();
    keshik_with(folder.path(), "art convert cut.kart e.ron", &[]).refused("cut.kart: the file is damaged");
    assert!(!folder.path().join("e.ron").exists());
}

#[test]
fn the_exported_town_has_every_sign_in_columns_that_line_up() {
    let folder = tempfile::tempdir().unwrap();
    for (flags, tile) in [("", 16), ("--low", 10)] {
        assert_eq!(
            keshik_with(folder.path(), &format!("town export -o t.txt --showcase {flags}"), &[]).code,
            Some(0)
        );
        let text = fs::read_to_string(folder.path().join("t.txt")).unwrap();
        let columns = |line: &str| line.chars().map(|c| 1 + usize::from(c >= '\u{4e00}')).sum::<usize>();
        assert!(text.lines().all(|line| columns(line) == 27 * tile) && !text.contains('\x1b'));
        let missing: String = "市倉井廟鹽鐵未央廄弓矢冶甲驛酒茶藥學書錢陶織鷹營門樓舍磨革庫"
            .chars()
            .filter(|sign| !text.contains(*sign))
            .collect();
        assert_eq!(missing, "");
    }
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

fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).expect("a zip in memory");
        std::io::Write::write_all(&mut zip, text.as_bytes()).expect("a zip in memory");
    }
    zip.finish().expect("a zip in memory").into_inner()
}

#[test]
fn a_folder_and_a_zip_merge_by_key_and_a_value_that_both_set_is_reported() {
    let zip = zipped(&[
        ("Wolves/enemies.toml", "[dire]\r\ntemplate = 'wolf'\r\ntop_speed = 300\r\n"),
        ("Wolves/horse.toml", "top_speed = 600"),
    ]);
    let ran = keshik(
        "catalogue --mod swift --mod wolves.zip",
        &[("wolves.zip", &zip), ("swift/horse.toml", b"top_speed = 700")],
    );
    assert!(["dire", "wolf"].iter().all(|key| ran.lines().iter().any(|line| line["key"] == *key)));
    assert!(ran.err.contains("sets `top_speed` too") && ran.err.lines().count() == 1, "{}", ran.err);
}

#[test]
fn a_replay_carries_what_mods_add() {
    let folder = tempfile::tempdir().expect("a temporary folder");
    fs::write(folder.path().join("swift.zip"), zipped(&[("horse.toml", "top_speed = 700")]))
        .expect("a writable folder");
    let hash = |arguments| keshik_with(folder.path(), arguments, &[]).lines()[0]["hash"].clone();
    let modded = hash("sim --ticks 300 --mod swift.zip --record a.replay");
    assert!(
        modded == hash("replay a.replay --verify") && modded != hash("sim --ticks 300 --record b.replay")
    );
    assert_eq!(hash("replay b.replay --verify --mod swift.zip"), hash("sim --ticks 300"));
}

#[test]
fn check_lists_every_fault_and_every_file_that_nothing_reads() {
    let files: [(&str, &[u8]); 2] = [
        ("m/weapon.toml", b""),
        ("m/enemies.toml", b"[a]\ntemplate = 'wolf'\ntop_sped = 3\n[b]\ntemplate = 'wolf'\nart = 'wolff'\n"),
    ];
    let ran = keshik("check --mod m", &files);
    ["should it be `weapons.toml`", "enemies.toml:3:1", "did you mean `top_speed`", "wolff"]
        .into_iter()
        .for_each(|cause| ran.refused(cause));
}

#[test]
fn exported_assets_and_saves_are_taken_back() {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let run = |arguments, home: &str| keshik_with(folder.path(), arguments, &[("KESHIK_HOME", home)]);
    let sample = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/home-v2");
    for (arguments, home) in [
        ("assets export own", "new"),
        ("check own", "new"),
        ("saves export a.keshik", sample),
        ("saves import a.keshik", "new"),
    ] {
        run(arguments, home).lines();
    }
    let bests =
        |text: &[u8]| serde_json::from_slice::<Value>(text).unwrap()["data"]["bests"][0]["score"].as_u64();
    let imported = bests(&fs::read(folder.path().join("new/records.json")).unwrap());
    assert!(imported.is_some() && imported == bests(include_bytes!("home-v2/records.json")));
    run("assets export own", "new").refused("not empty");
}

#[test]
fn an_argument_is_used_or_a_warning_says_that_it_is_not() {
    assert_eq!(
        keshik("--seed 5 sim --ticks 90", &[]).lines()[0]["hash"],
        keshik("sim --seed 5 --ticks 90", &[]).lines()[0]["hash"]
    );
    assert!(keshik("sim --ticks 1 --enemies 50000", &[]).err.contains("--enemies does nothing"));
    keshik("scroller nosuch.toml bobs --frames 0..1", &[]).refused("nosuch.toml");
    keshik("--assets bad check good", &[("bad/horse.toml", b"?"), ("good/readme.txt", b"")])
        .refused("horse.toml");
    keshik("catalogue --lang xx", &[]).refused("choose from en, de");
}

/// `cargo install --git` looks through the whole repository, and refuses if it finds a second.
#[test]
fn the_game_is_the_only_package_with_a_binary() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let floors = fs::read_dir(root.join("crates")).unwrap().map(|floor| floor.unwrap().path());
    let folders =
        floors.chain(["".into(), "tools".into()]).flat_map(|parent| fs::read_dir(root.join(parent)).unwrap());
    let packages: Vec<_> = folders
        .map(|folder| folder.unwrap().path())
        .filter(|folder| folder.join("Cargo.toml").exists())
        .collect();
    assert!(packages.contains(&root.join("outside")));
    for package in packages {
        assert!(!package.join("src/main.rs").exists() && !package.join("src/bin").exists(), "{package:?}");
    }
}

#[test]
fn check_names_whatever_would_do_nothing_and_only_that() {
    for (file, text, cause) in [
        ("lang/it.ftl", "back = Indietro\nnot a message\n", "it.ftl:2"),
        ("lang/it.ftl", "bakc = Indietro\n", "bakc"),
        ("lang/it.ftl", "back = { $importo }\n", "importo"),
        (
            "waves.toml",
            "[[event]]\nat = 900\ntitle = 'a'\nkind = 'wolf'\ncount = 3\narray = 'ring'",
            "never comes",
        ),
        ("enemies.toml", "[wolf]\nattacks = [{ summons = 'wolf' }]", "summons its own kind"),
        ("enemies (conflicted copy).toml", "", "conflict copy"),
        ("enemies.toml", "[on_foot]\nradius = -1", "enemies.toml:2"),
    ] {
        let ran = keshik("check --mod m", &[(&format!("m/{file}"), text.as_bytes())]);
        ran.refused(cause);
        assert_eq!(ran.err.lines().count(), 1, "{}", ran.err);
    }
}

#[test]
fn a_replay_verifies_without_the_mod_whose_art_it_names() {
    let folder = tempfile::tempdir().unwrap();
    let art = include_str!("../crates/libraries/vector/assets/art/horse.ron");
    fs::write(
        folder.path().join("m.zip"),
        zipped(&[("art/yak.ron", art), ("weapons.toml", "[bow]\nicon = 'yak'")]),
    )
    .unwrap();
    let [ridden, replayed] = ["sim --ticks 200 --mod m.zip --record a", "replay a --verify"]
        .map(|arguments| keshik_with(folder.path(), arguments, &[]).lines()[0]["hash"].clone());
    assert_eq!(ridden, replayed);
}

#[test]
fn an_empty_home_replaces_no_export_and_a_recording_that_cannot_be_written_is_refused_first() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("good.keshik"), "good").unwrap();
    keshik_with(folder.path(), "saves export good.keshik", &[]).refused("no saves");
    assert_eq!(fs::read(folder.path().join("good.keshik")).unwrap(), b"good");
    keshik("sim --mode horde --ticks 4000000000 --record no/dir/a.replay", &[]).refused("a.replay");
}

#[test]
fn a_closed_pipe_is_no_panic() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = Command::new(env!("CARGO_BIN_EXE_keshik"));
    assert_eq!(
        command.arg("check").stdout(writer.try_clone().unwrap()).stderr(writer).status().unwrap().code(),
        Some(0)
    );
}

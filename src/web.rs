//! The game in a browser. `web/index.html` is the other half.

use bevy::prelude::*;
use keshik_career::Seeds;
use keshik_replay::Replay;
use keshik_save::SaveDir;
use keshik_screens::{ContentWanted, ExportWanted, ImportWanted, Screen};
use keshik_text::tr;
use wasm_bindgen::prelude::*;

use crate::{assets::Loaded, content, failure::Failure, game, replay};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Math)]
    fn random() -> f64;
    /// The recording that the page has been asked to verify, if any.
    #[wasm_bindgen(js_namespace = keshikPage)]
    fn replay() -> Option<Vec<u8>>;
    #[wasm_bindgen(js_namespace = keshikPage)]
    fn say(words: &str);
    #[wasm_bindgen(js_namespace = keshikPage)]
    fn showing(screen: &str, refused: &str);
    /// The page's own address, with any invite.
    #[wasm_bindgen(js_namespace = keshikPage)]
    fn address() -> String;
    /// Asks the player for a file of saves.
    #[wasm_bindgen(js_namespace = keshikPage)]
    fn pick();
    /// That file, once.
    #[wasm_bindgen(js_namespace = keshikPage)]
    fn picked() -> Option<Vec<u8>>;
    #[wasm_bindgen(js_namespace = keshikPage)]
    fn picked_name() -> String;
    /// Whether the page is the bob mark's.
    #[wasm_bindgen(js_namespace = keshikPage)]
    fn marks_bobs() -> bool;

}

/// Plays the game in the page's canvas, or verifies the page's recording.
pub fn run() -> std::process::ExitCode {
    if let Err(failure) = replay().map_or_else(play, |bytes| verify(&bytes)) {
        say(&failure.to_string());
    }
    std::process::ExitCode::SUCCESS
}

fn verify(bytes: &[u8]) -> Result<(), Failure> {
    let replay = Replay::from_bytes(bytes).map_err(|cause| Failure::Unmet(cause.to_string()))?;
    say(&serde_json::to_string(&replay::verify(replay, content(), "the replay")?)
        .map_err(std::io::Error::from)?);
    Ok(())
}

fn play() -> Result<(), Failure> {
    let window = Window {
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        // The page decides which keys are left to the browser.
        prevent_default_event_handling: false,
        ..default()
    };
    let mut app = App::new();
    let plugins = DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() });
    app.add_plugins(plugins.disable::<bevy::audio::AudioPlugin>().add(keshik_sound::SpeakerPlugin));
    if marks_bobs() {
        app.add_plugins(keshik_swarm::BobMarkPlugin).add_systems(Startup, || showing("Title", "")).run();
        return Ok(());
    }
    let content = content();
    crate::reloading::speak(&content, ContentWanted::saved_in(&SaveDir::of_player()).language.as_deref());
    Loaded::read(&content)?.install(app.world_mut());
    app.world_mut().spawn(Camera2d);
    let chance = (random() * 1e15) as u64;
    game::whole(app.insert_resource(SaveDir::of_player()), Seeds::From(chance), chance);
    if let Some(invite) = keshik_net::Invite::parse(&address()) {
        app.insert_resource(keshik_screens::HomeRelay(keshik_net::Invite { room: None, ..invite.clone() }));
        if invite.room.is_some() {
            keshik_net::connect(app.world_mut(), invite);
        }
    }
    let tell_page = |screen: Res<State<Screen>>| {
        showing(&format!("{:?}", **screen), &tr!("files-save-failed", path = "Keshik", error = "%"))
    };
    app.add_observer(|_: On<ImportWanted>| pick())
        .add_observer(|wanted: On<ExportWanted>| keshik_save::download(&wanted.name, &wanted.bytes))
        .add_systems(Update, import);
    app.add_systems(Last, tell_page.run_if(state_changed::<Screen>)).run();
    Ok(())
}

fn import(world: &mut World) {
    if let Some(bytes) = picked() {
        keshik_screens::offer_import(world, &picked_name(), &bytes);
    }
}

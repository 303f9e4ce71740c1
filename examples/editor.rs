//! The vector editor, with the game's horse on the desk.

use bevy::prelude::*;
use keshik_content::ContentError;
use keshik_editor::{Document, EditorPlugin, RideIt};
use keshik_save::{Notice, SaveDir};
use keshik_theme::{Theme, ThemePlugin};
use keshik_vector::Art;

fn main() -> Result<AppExit, ContentError> {
    let content = keshik::content();
    let horse = Art::parse(&content.source("art/horse.ron")?)?;
    // The editor closes the window itself, after asking about unsaved work.
    let window = WindowPlugin { close_when_requested: false, ..default() };
    Ok(App::new()
        .add_plugins(DefaultPlugins.set(window))
        .insert_resource(Theme::load(&content)?)
        .insert_resource(SaveDir::of_player())
        .insert_resource(Document::new(&horse, None))
        .add_plugins((ThemePlugin, EditorPlugin))
        .add_systems(Startup, |mut commands: Commands| _ = commands.spawn(Camera2d))
        .add_systems(Update, try_out)
        .run())
}

/// An app of your own would put the art into its game here.
fn try_out(mut asked: MessageReader<RideIt>, mut notices: MessageWriter<Notice>) {
    for RideIt(art) in asked.read() {
        notices.write(Notice(format!("Use `keshik editor` to ride these {} frames.", art.frames().len())));
    }
}

//! `keshik editor` and `keshik art convert`.

use std::{path::Path, process::Command};

use bevy::prelude::*;
use keshik_content::ContentError;
use keshik_editor::{EditorPlugin, RideIt};
use keshik_save::{Notice, SaveDir};
use keshik_theme::ThemePlugin;
use keshik_vector::{Art, Format};

use crate::failure::{Failure, write};

/// Art smaller than this loses its shape on the packed form's grid of 10.
const COARSE: f32 = 200.0;

pub(crate) fn convert(from: &Path, to: &Path) -> Result<(), Failure> {
    let (format, (art, mut losses)) = (Format::of(to)?, Art::open(from)?);
    if format == Format::Packed && art.extent().size().max_element() < COARSE {
        losses.push("it is small for the packed form's grid of 10; draw it about 1,000 units across".into());
    }
    write(to, &art.encode(format).map_err(|cause| ContentError::new(from.display(), cause))?)?;
    losses.iter().for_each(|loss| say!("keshik: warning: {}: {loss}", from.display()));
    Ok(())
}

pub(crate) fn edit(app: &mut App) {
    app.add_plugins((ThemePlugin, EditorPlugin)).add_systems(Update, ride);
}

/// Puts the art in the horse's place in a folder of overrides, and starts a game on that. A game that is
/// already running reloads it.
fn ride(
    mut asked: MessageReader<RideIt>,
    home: Res<SaveDir>,
    mut game: Local<Option<std::process::Child>>,
    mut notices: MessageWriter<Notice>,
) {
    let Some((RideIt(art), folder)) = asked.read().last().zip(home.folder()) else { return };
    if let Err(notice) = home.put("trial/art/horse.ron", art.to_ron().as_bytes()) {
        notices.write(notice);
    } else if game.as_mut().is_none_or(|game| !matches!(game.try_wait(), Ok(None))) {
        let started = std::env::current_exe()
            .and_then(|keshik| Command::new(keshik).arg("--assets").arg(folder.join("trial")).spawn());
        *game = started
            .map_err(|error| notices.write(Notice(format!("The game could not be started: {error}."))))
            .ok();
    }
}

//! Opening and saving, asking before anything is thrown away, and the recovery file.

use std::path::{Path, PathBuf};

use bevy::{prelude::*, window::WindowCloseRequested};
use keshik_content::{ContentError, Source};
use keshik_save::{Notice, Stored, write_atomically};
use keshik_text::tr;
use keshik_vector::{Art, Format};
use serde::{Deserialize, Serialize};

use crate::{
    Document,
    dialogs::{Action, ask, ask_for_file, ask_or_cancel, is_asking},
    reference::Reference,
    tools::{Tool, ToolState, take},
    viewport::Viewport,
};

/// Unsaved work goes to the recovery file at most once in this many seconds.
const RECOVERY_SECONDS: f32 = 0.5;

/// Work that is in no other file.
#[derive(Resource, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Recovery {
    path: Option<PathBuf>,
    /// The text of its `.ron` file.
    art: Option<String>,
}

impl Stored for Recovery {
    const NAME: &'static str = "editor-recovery";
    const VERSION: u32 = 1;
}

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(keshik_save::keep::<Recovery>).add_systems(PostStartup, offer_recovery).add_systems(
        Update,
        (take_drops, close.run_if(on_message::<WindowCloseRequested>), keep_recovery, tell_refusal),
    );
}

fn tell_refusal(mut document: ResMut<Document>, mut notices: MessageWriter<Notice>) {
    if let Some(limit) = document.bypass_change_detection().refused.take() {
        notices.write(Notice(tr!("editor-change-refused", limit = limit)));
    }
}

fn tell(world: &mut World, words: impl ToString) {
    world.write_message(Notice(words.to_string()));
}

/// Opens art in place of what is on the desk, or a picture as the reference. A `.ron` that does not exist yet
/// is a new drawing.
///
/// # Errors
/// When the file cannot be read as either.
pub fn open(world: &mut World, path: &Path) -> Result<(), ContentError> {
    if is_picture(path) {
        return Reference::load(world, path);
    }
    let (art, losses) = if Format::of(path)? == Format::Editable && !path.exists() {
        (Art::still(Vec::new()), Vec::new())
    } else {
        Art::open(path)?
    };
    world.insert_resource(Document::new(&art, Some(path.to_owned())));
    world.insert_resource(ToolState::default());
    world.resource_mut::<Viewport>().refit = true;
    for loss in &losses {
        tell(world, tr!("editor-import-loss", path = path.display().to_string(), loss = loss.to_string()));
    }
    Ok(())
}

fn is_picture(path: &Path) -> bool {
    image::ImageFormat::from_path(path).is_ok()
}

fn open_with_care(world: &mut World, path: PathBuf) {
    let picture = is_picture(&path);
    let proceed = move |world: &mut World| {
        let exists = if path.exists() {
            Ok(())
        } else {
            Err(ContentError::new(path.display(), "there is no such file"))
        };
        _ = exists.and_then(|()| open(world, &path)).map_err(|fault| tell(world, fault));
    };
    if picture { proceed(world) } else { unless_unsaved(world, Action::new(proceed)) }
}

/// Does something that clears the desk, once the work on it is saved or given up.
fn unless_unsaved(world: &mut World, then: Action) {
    take(Tool::Edit)(world);
    let document = world.resource::<Document>();
    if document.is_saved() {
        return then.run(world);
    }
    let (question, after_saving) = (tr!("editor-ask-save", name = document.name()), then.clone());
    let save = Action::new(move |world| save_then(world, after_saving.clone()));
    ask_or_cancel(world, &question, vec![(tr!("editor-save"), save), (tr!("editor-dont-save"), then)]);
}

pub(crate) fn new(world: &mut World) {
    let clear = |world: &mut World| {
        world.insert_resource(Document::default());
        world.remove_resource::<Reference>();
    };
    unless_unsaved(world, Action::new(clear));
}

pub(crate) fn choose_and_open(world: &mut World) {
    ask_for_file(world, tr!("editor-ask-open"), None, open_with_care);
}

fn close(world: &mut World) {
    let quit = |world: &mut World| {
        world.insert_resource(Document::default());
        *world.resource_mut::<Recovery>() = default();
        world.write_message(AppExit::Success);
    };
    // While the offer of recovery stands, that work is not on the desk, and must stay in its file.
    if world.resource::<Document>().is_saved() && is_asking(world) {
        world.write_message(AppExit::Success);
    } else {
        unless_unsaved(world, Action::new(quit));
    }
}

fn write(world: &mut World, path: &Path) -> Result<Format, ContentError> {
    let (format, fault) = (Format::of(path)?, |cause: String| ContentError::new(path.display(), cause));
    let bytes = world.resource::<Document>().art().and_then(|art| art.encode(format)).map_err(fault)?;
    let folder = path.parent().map_or(Ok(()), std::fs::create_dir_all);
    folder
        .and_then(|()| write_atomically(path, &bytes))
        .map(|()| format)
        .map_err(|error| fault(error.to_string()))
}

/// Only `.ron` keeps everything, so writing any other kind is an export.
fn save_to(world: &mut World, path: &Path, then: &Action) {
    take(Tool::Edit)(world);
    match write(world, path) {
        Ok(Format::Editable) => {
            let mut document = world.resource_mut::<Document>();
            (document.saved, document.path) = (document.sketch.clone(), Some(path.to_owned()));
            then.run(world);
        }
        Ok(_) => tell(world, tr!("editor-exported", path = path.display().to_string())),
        Err(fault) => tell(world, fault),
    }
}

fn save_then(world: &mut World, then: Action) {
    // Saving over an SVG would drop whatever the import left out, and a `.kart` would round the corners.
    let own =
        world.resource::<Document>().path.clone().filter(|path| Format::of(path) == Ok(Format::Editable));
    match own {
        Some(path) => save_to(world, &path, &then),
        None => save_as_then(world, then),
    }
}

fn save_as_then(world: &mut World, then: Action) {
    let name = Path::new(&world.resource::<Document>().name()).with_extension("ron").display().to_string();
    ask_for_file(world, tr!("editor-ask-save-as"), Some(name), move |world, mut path| {
        // The dialog has asked about replacing the file that was named, but not about one with another ending.
        let completed = path.extension().is_none();
        if completed {
            path.set_extension("ron");
        }
        let question = tr!("editor-ask-replace", path = path.display().to_string());
        let (taken, then) = (completed && path.exists(), then.clone());
        let save = Action::new(move |world| save_to(world, &path, &then));
        if taken {
            ask_or_cancel(world, &question, vec![(tr!("editor-replace"), save)])
        } else {
            save.run(world)
        }
    });
}

pub(crate) fn save(world: &mut World) {
    save_then(world, default());
}

pub(crate) fn save_as(world: &mut World) {
    save_as_then(world, default());
}

fn take_drops(mut drops: MessageReader<FileDragAndDrop>, mut commands: Commands) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop.clone() {
            commands.queue(move |world: &mut World| {
                if is_asking(world) {
                    tell(world, tr!("editor-answer-first"))
                } else {
                    open_with_care(world, path_buf)
                }
            });
        }
    }
}

fn offer_recovery(world: &mut World) {
    let Recovery { path, art: Some(text) } = world.resource::<Recovery>() else { return };
    let (path, art) = (
        path.clone(),
        Source::new("the recovery file", text.as_bytes()).and_then(|source| Art::parse(&source)),
    );
    let Ok(art) = art.map_err(|fault| tell(world, fault)) else { return };
    let question = tr!("editor-ask-recover", name = Document::new(&art, path.clone()).name());
    let restore = Action::new(move |world| {
        let mut document = Document::new(&art, path.clone());
        document.saved.frames.clear();
        world.insert_resource(document);
        world.resource_mut::<Viewport>().refit = true;
    });
    let discard = Action::new(|world| *world.resource_mut::<Recovery>() = default());
    ask(world, &question, vec![(tr!("editor-restore"), restore), (tr!("editor-discard"), discard)]);
}

fn keep_recovery(
    document: Res<Document>,
    tool_state: Res<ToolState>,
    time: Res<Time<Real>>,
    (mut begun, mut due): (Local<bool>, Local<Option<f32>>),
    mut recovery: ResMut<Recovery>,
) {
    if std::mem::replace(&mut *begun, true) && document.is_changed() {
        let now = time.elapsed_secs();
        *due = Some(if document.is_saved() { now } else { due.unwrap_or(now + RECOVERY_SECONDS) });
    }
    if due.take_if(|due| *due <= time.elapsed_secs() && !tool_state.is_busy()).is_some()
        && let Ok(art) = document.art()
    {
        let path =
            document.path.as_ref().map(|path| std::path::absolute(path).unwrap_or_else(|_| path.clone()));
        recovery.set_if_neq(if document.is_saved() {
            default()
        } else {
            Recovery { path, art: Some(art.to_ron()) }
        });
    }
}

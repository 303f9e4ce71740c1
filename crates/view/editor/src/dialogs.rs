//! Questions, a line to type in, and the choice of a file.

use std::{path::PathBuf, sync::Arc};

use bevy::{input_focus::InputFocus, prelude::*};
use keshik_text::tr;
use keshik_theme::{Menu, OnBack, chip, colours, each, heading, panel, row, screen, wrapped};

/// What an answer does.
#[derive(Clone)]
pub(crate) struct Action(Arc<dyn Fn(&mut World) + Send + Sync>);

impl Default for Action {
    fn default() -> Self {
        Self::new(|_| {})
    }
}

impl Action {
    pub(crate) fn new(action: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        Self(Arc::new(action))
    }

    pub(crate) fn run(&self, world: &mut World) {
        self.0(world);
    }
}

#[derive(Component)]
pub(crate) struct Dialog;

pub(crate) fn is_asking(world: &mut World) -> bool {
    world.query::<&Dialog>().iter(world).next().is_some()
}

fn dismiss(world: &mut World) {
    let dialogs: Vec<_> = world.query_filtered::<Entity, With<Dialog>>().iter(world).collect();
    dialogs.into_iter().for_each(|dialog| _ = world.despawn(dialog));
}

/// Puts up a dialog in place of any other, and gives its panel.
fn put_up(world: &mut World, title: &str) -> (Entity, Entity) {
    dismiss(world);
    world.resource_mut::<InputFocus>().clear();
    let root =
        world.spawn((Dialog, screen(), BackgroundColor(colours::INK.with_alpha(0.7)), GlobalZIndex(3))).id();
    (
        root,
        world
            .spawn((
                panel(),
                ChildOf(root),
                children![wrapped(640.0, heading(title.to_owned(), 28.0, colours::LACQUER))],
            ))
            .id(),
    )
}

/// Asks a question that must be answered, and gives the dialog.
pub(crate) fn ask(world: &mut World, question: &str, answers: Vec<(String, Action)>) -> Entity {
    let (root, panel) = put_up(world, question);
    world.entity_mut(root).insert(Menu::default());
    let button = |(answer, action): (String, Action)| {
        chip(answer, move |world| {
            dismiss(world);
            action.run(world);
        })
    };
    world.spawn((row(10.0), ChildOf(panel), each(answers.into_iter().map(button))));
    root
}

/// Asks a question with one more answer, which does nothing. Escape gives that answer.
pub(crate) fn ask_or_cancel(world: &mut World, question: &str, mut answers: Vec<(String, Action)>) {
    answers.push((tr!("editor-cancel"), Action::default()));
    let root = ask(world, question, answers);
    world.entity_mut(root).insert(OnBack::new(dismiss));
}

pub(crate) fn ask_for_words(
    world: &mut World,
    title: &str,
    words: String,
    then: impl Fn(&mut World, String) + Send + Sync + 'static,
) {
    dismiss(world);
    let dialog = keshik_theme::ask_for_text(world, title, (&words, true), then);
    world.entity_mut(dialog).insert(Dialog);
}

/// Asks for a file beside the document: one to write under a name like this, or else one to open.
pub(crate) fn ask_for_file(
    world: &mut World,
    title: String,
    save_as: Option<String>,
    then: impl FnOnce(&mut World, PathBuf) + Send + Sync + 'static,
) {
    dismiss(world);
    let own = world
        .resource::<crate::Document>()
        .path
        .as_ref()
        .and_then(|path| Some(std::path::absolute(path).ok()?.parent()?.to_owned()));
    let folder = own.or_else(|| std::env::current_dir().ok()).unwrap_or_default();
    let dialog =
        keshik_theme::ask_for_file(world, keshik_theme::FileRequest { title, folder, save_as }, then);
    world.entity_mut(dialog).insert(Dialog);
}

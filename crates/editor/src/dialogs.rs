//! Questions, a line to type in, and the choice of a file.

use std::{
    path::{MAIN_SEPARATOR, Path, PathBuf},
    sync::Arc,
};

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    input_focus::InputFocus,
    prelude::*,
};
use keshik_text::tr;
use keshik_theme::{
    Menu, OnBack, chip, colours, each, heading, panel, plaque, row, screen, text, tile, wrapped,
};
use keshik_vector::Format;

/// The most files that are listed. Typing narrows them down.
const LISTED: usize = 27;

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

/// The line that is being typed. What it began with goes at the first letter, as if it were selected.
#[derive(Resource)]
struct Field {
    words: String,
    /// The bytes of it that the first letter leaves.
    kept: Option<usize>,
    accept: Arc<dyn Fn(&mut World, String) + Send + Sync>,
}

#[derive(Component)]
struct Typed;

#[derive(Component)]
struct Listing;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, (type_in, (show, list).run_if(resource_exists_and_changed::<Field>)).chain());
}

pub(crate) fn is_asking(world: &mut World) -> bool {
    world.query::<&Dialog>().iter(world).next().is_some()
}

fn dismiss(world: &mut World) {
    world.remove_resource::<Field>();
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

fn accept(world: &mut World) {
    let Some(Field { words, accept, .. }) = world.remove_resource::<Field>() else { return };
    dismiss(world);
    accept(world, words.trim().to_owned());
}

/// Asks for a line of text, and gives the panel.
pub(crate) fn ask_for_words(
    world: &mut World,
    title: &str,
    words: String,
    then: impl Fn(&mut World, String) + Send + Sync + 'static,
) -> Entity {
    let (root, panel) = put_up(world, title);
    world.entity_mut(root).insert(OnBack::new(dismiss));
    world.insert_resource(Field { words, kept: Some(0), accept: Arc::new(then) });
    world.spawn((
        plaque(Node { width: px(700), ..row(0.0) }),
        ChildOf(panel),
        children![(Typed, text("", 19.0, colours::FELT))],
    ));
    world.spawn((
        row(10.0),
        ChildOf(panel),
        children![chip(tr!("editor-ok"), accept), chip(tr!("editor-cancel"), dismiss)],
    ));
    panel
}

pub(crate) fn ask_for_file(
    world: &mut World,
    title: &str,
    name: String,
    then: impl Fn(&mut World, PathBuf) + Send + Sync + 'static,
) {
    let own = world
        .resource::<crate::Desk>()
        .path
        .as_ref()
        .and_then(|path| Some(std::path::absolute(path).ok()?.parent()?.to_owned()));
    let folder =
        own.or_else(|| std::env::current_dir().ok()).unwrap_or_default().join("").display().to_string();
    let (kept, words, base) = (folder.len(), folder.clone() + &name, PathBuf::from(&folder));
    // A whole path that is typed after the folder stands by itself.
    let panel = ask_for_words(world, title, words, move |world, words| {
        let typed = Path::new(words.strip_prefix(&folder).unwrap_or(&words));
        let homely =
            typed.strip_prefix("~").ok().zip(std::env::home_dir()).map(|(rest, home)| home.join(rest));
        let path = homely.unwrap_or_else(|| base.join(typed));
        then(world, if path.is_dir() { path.join(&name) } else { path })
    });
    world.resource_mut::<Field>().kept = Some(kept);
    let node = Node {
        width: px(740),
        height: px(300),
        flex_wrap: FlexWrap::Wrap,
        align_content: AlignContent::Start,
        row_gap: px(4),
        ..row(4.0)
    };
    let listing = world.spawn((Listing, node)).id();
    world.entity_mut(panel).insert_children(2, &[listing]);
}

fn type_in(
    mut presses: MessageReader<KeyboardInput>,
    keys: Res<ButtonInput<KeyCode>>,
    field: Option<ResMut<Field>>,
    mut focus: ResMut<InputFocus>,
    mut commands: Commands,
) {
    let Some(mut field) = field.filter(|field| !field.is_added()) else { return presses.clear() };
    for press in presses.read().filter(|press| press.state.is_pressed()) {
        match (&press.logical_key, press.text.as_ref().filter(|text| !text.contains(char::is_control))) {
            (Key::Enter, _) => commands.queue(accept),
            (Key::Backspace, _) => (_, field.kept) = (field.words.pop(), None),
            (_, Some(text)) if !keys.pressed(KeyCode::ControlLeft) || keys.pressed(KeyCode::AltRight) => {
                let kept = field.kept.take().unwrap_or(field.words.len());
                field.words.replace_range(kept.., text);
            }
            _ => {}
        }
    }
    // Enter and Space belong to the line, and not to a button that the pointer has passed over.
    if field.is_changed() {
        focus.clear();
    }
}

fn show(field: Res<Field>, mut typed: Single<&mut Text, With<Typed>>) {
    typed.0 = format!("{}|", field.words);
}

fn list(field: Res<Field>, listing: Single<Entity, With<Listing>>, mut commands: Commands) {
    let (folder, begun) =
        field.words.split_at(field.words.rfind(std::path::is_separator).map_or(0, |at| at + 1));
    let (folder, begun) = (
        Path::new(if folder.is_empty() { "." } else { folder }),
        if field.kept.is_some() { String::new() } else { begun.to_lowercase() },
    );
    let entries = folder.read_dir().into_iter().flatten().flatten().map(|entry| {
        (entry.path().is_file(), entry.file_name().to_string_lossy().into_owned(), entry.path())
    });
    let wanted = |(file, name, path): &(bool, String, PathBuf)| {
        name.to_lowercase().starts_with(&begun)
            && !name.starts_with('.')
            && (!file || Format::of(path).is_ok() || image::ImageFormat::from_path(path).is_ok())
    };
    let mut entries: Vec<_> = entries.filter(wanted).collect();
    entries.sort();
    let up = folder.parent().map(|parent| (false, "..".to_owned(), parent.to_owned()));
    let button = |(file, name, path): (bool, String, PathBuf)| {
        let words = if file { path } else { path.join("") }.display().to_string();
        let choose = move |world: &mut World| {
            let mut field = world.resource_mut::<Field>();
            (field.words, field.kept) = (words.clone(), Some(words.len()));
            if file {
                accept(world);
            }
        };
        let name: String = name.chars().take(26).chain((!file).then_some(MAIN_SEPARATOR)).collect();
        (
            tile(Vec2::new(242.0, 28.0), choose),
            children![text(name, 13.0, if file { colours::INK } else { colours::LACQUER })],
        )
    };
    commands
        .entity(*listing)
        .despawn_children()
        .insert(each(up.into_iter().chain(entries).take(LISTED).map(button)));
}

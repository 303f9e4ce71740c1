//! The bar of files, the panel of tools, and the keys that do the same.

use bevy::{input::keyboard::Key, input_focus::InputFocus, prelude::*};
use keshik_save::Notice;
use keshik_text::tr;
use keshik_theme::{Reading, Shortcuts, colours, column, each, heading, plaque, row, text, tile};

use crate::{
    Document, RideIt,
    dialogs::{Action, Dialog, ask_for_words},
    docks::{FREE, dock, key, live},
    document::edit,
    filing,
    reference::{Reference, trace_cells},
    strip::PackedSize,
    tools::{Tool, ToolState, abandon, take, unless_drawing},
    viewport::Viewport,
};

/// What one press turns by, in degrees, and scales by.
const TURN: f32 = 5.0;
const SCALE: f32 = 1.05;
const SWATCHES: [&str; 16] = [
    "8a5632", "65391f", "2e1d17", "1d1a1c", "2a1f22", "7d2b25", "ff5a36", "e0b040", "f4efe2", "d9a877",
    "9aa0a8", "2f7fd1", "1f5699", "7c9152", "4d6b45", "2f4a3a",
];

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Startup, (bar, tools))
        .add_systems(Update, shortcuts.before(crate::Drawing).run_if(not(any_with_component::<Dialog>)));
}

fn ride(world: &mut World) {
    match world.resource::<Document>().art() {
        Ok(art) => _ = world.write_message(RideIt(art)),
        Err(cause) => _ = world.write_message(Notice(cause)),
    }
}

fn hint(world: &World) -> String {
    let (document, tool_state) = (world.resource::<Document>(), world.resource::<ToolState>());
    match tool_state.tool {
        Tool::Pen => tr!("editor-hint-pen"),
        Tool::HotSpot => tr!("editor-hint-hot-spot"),
        Tool::Crop => tr!("editor-hint-crop"),
        _ if !document.selected.is_empty() => tr!("editor-hint-selected"),
        _ if tool_state.erases => tr!("editor-hint-erase"),
        _ if document.chosen().is_some() => tr!("editor-hint-chosen"),
        _ if !document.shapes().is_empty() => tr!("editor-hint-choose"),
        _ if world.contains_resource::<Reference>() => tr!("editor-hint-trace"),
        _ => tr!("editor-hint-empty"),
    }
}

fn bar(mut commands: Commands) {
    let name = |world: &World| {
        let document = world.resource::<Document>();
        let size = world.resource::<PackedSize>().0.as_str();
        if document.is_saved() {
            tr!("editor-title", name = document.name(), size = size)
        } else {
            tr!("editor-title-unsaved", name = document.name(), size = size)
        }
    };
    commands.spawn((
        dock(Node {
            width: percent(100),
            height: px(FREE.min.y),
            justify_content: JustifyContent::Start,
            ..row(5.0)
        }),
        children![
            key(64.0, tr!("editor-new"), filing::new),
            key(64.0, tr!("editor-open"), filing::choose_and_open),
            key(64.0, tr!("editor-save"), filing::save),
            key(140.0, tr!("editor-save-as"), filing::save_as),
            key(64.0, tr!("editor-undo"), unless_drawing(edit(|document| document.rewind(false)))),
            key(64.0, tr!("editor-redo"), edit(|document| document.rewind(true))),
            key(84.0, tr!("editor-ride"), ride),
            (
                Node { flex_grow: 1.0, ..row(0.0) },
                children![(Reading::new(name), heading("", 19.0, colours::GOLD))]
            ),
        ],
    ));
    let node = Node {
        position_type: PositionType::Absolute,
        left: px(8),
        bottom: px(FREE.max.y - 30.0),
        ..row(0.0)
    };
    commands.spawn((plaque(node), children![(Reading::new(hint), text("", 14.0, colours::FELT))]));
}

fn retag(world: &mut World) {
    let Some(tag) = world.resource::<Document>().chosen().map(|shape| shape.tag.clone()) else { return };
    ask_for_words(world, &tr!("editor-ask-tag"), tag, |world, tag| {
        edit(move |document| {
            document.chosen_mut().into_iter().for_each(|shape| shape.tag = tag.chars().take(32).collect())
        })(world);
    });
}

fn colour_of(document: &Document) -> String {
    document.chosen().map_or(document.colour, |shape| shape.colour).to_hex().to_lowercase()
}

fn recolour(world: &mut World) {
    ask_for_words(world, &tr!("editor-ask-colour"), colour_of(world.resource()), |world, words| {
        match Srgba::hex(&words) {
            Ok(colour) => edit(move |document| document.paint(colour))(world),
            Err(_) => _ = world.write_message(Notice(tr!("editor-not-a-colour", text = words.as_str()))),
        }
    });
}

/// Shows the whole picture again, for a box to be dragged on it.
fn crop(world: &mut World) {
    let Some(mut reference) = world.get_resource_mut::<Reference>() else {
        world.write_message(Notice(tr!("editor-no-reference")));
        return;
    };
    reference.uncrop();
    world.resource_mut::<Viewport>().refit = true;
    take(Tool::Crop)(world);
}

fn ask_threshold(world: &mut World) {
    ask_for_words(world, &tr!("editor-ask-threshold"), String::new(), |world, words| {
        let shade = words.parse().ok().filter(|shade| *shade > 0);
        match world.get_resource_mut::<Reference>() {
            Some(mut reference) if shade.is_some() || words.is_empty() => reference.threshold = shade,
            Some(_) => ask_threshold(world),
            None => _ = world.write_message(Notice(tr!("editor-no-reference"))),
        }
    });
}

fn viewport(change: fn(&mut Viewport)) -> impl Fn(&mut World) + Clone {
    move |world| change(&mut world.resource_mut::<Viewport>())
}

/// A row that sets the reference's cells along one axis.
fn cells(label: fn(u32) -> String, axis: usize) -> impl Bundle {
    let change = move |by: i32| {
        move |world: &mut World| {
            if let Some(mut reference) = world.get_resource_mut::<Reference>() {
                reference.cells[axis] = reference.cells[axis].saturating_add_signed(by).clamp(1, 16);
                world.resource_mut::<Viewport>().refit = true;
            }
        }
    };
    let count = Reading::new(move |world| {
        label(world.get_resource::<Reference>().map_or(1, |reference| reference.cells[axis]))
    });
    (
        Node { width: px(120), justify_content: JustifyContent::SpaceBetween, ..row(0.0) },
        children![
            key(30.0, "−".to_owned(), change(-1)),
            (count, text("", 13.0, colours::FELT)),
            key(30.0, "+".to_owned(), change(1))
        ],
    )
}

fn tools(mut commands: Commands) {
    let title = |words: String| heading(words, 16.0, colours::GOLD);
    let group = || Node { flex_wrap: FlexWrap::Wrap, row_gap: px(3), ..row(3.0) };
    let swatch = |colour: Srgba| {
        let patch = Node { width: px(21), height: px(16), flex_shrink: 0.0, ..default() };
        (
            tile(Vec2::new(27.0, 22.0), edit(move |document| document.paint(colour))),
            children![(patch, BackgroundColor(colour.into()), Pickable::IGNORE)],
        )
    };
    let onion = |world: &World| {
        if world.resource::<Viewport>().onion { tr!("editor-onion-on") } else { tr!("editor-onion-off") }
    };
    let snap = |world: &World| {
        if world.resource::<Viewport>().snap { tr!("editor-snap-on") } else { tr!("editor-snap-off") }
    };
    let tag = |world: &World| {
        let tag: String =
            world.resource::<Document>().chosen().map_or("", |shape| &shape.tag).chars().take(9).collect();
        tr!("editor-tag", tag = tag)
    };
    let shape = children![
        key(120.0, tr!("editor-new-shape"), take(Tool::Pen)),
        key(120.0, tr!("editor-hot-spot"), take(Tool::HotSpot)),
        key(79.0, tr!("editor-copy"), edit(Document::copy_shape)),
        key(79.0, tr!("editor-mirror"), edit(Document::mirror)),
        key(79.0, tr!("editor-delete"), edit(Document::delete_shape)),
        key(120.0, tr!("editor-raise"), edit(|document| document.restack(1))),
        key(120.0, tr!("editor-lower"), edit(|document| document.restack(-1))),
        key(120.0, tr!("editor-turn") + " (R)", edit(|document| document.turn_and_scale(TURN, 1.0))),
        key(120.0, tr!("editor-scale") + " (S)", edit(|document| document.turn_and_scale(0.0, SCALE))),
        key(243.0, tr!("editor-copy-to-frames"), edit(Document::copy_to_frames)),
        live(120.0, tag, retag),
        live(120.0, |world| colour_of(world.resource()), recolour),
    ];
    let view = children![
        live(88.0, onion, viewport(|viewport| viewport.onion ^= true)),
        live(88.0, snap, viewport(|viewport| viewport.snap ^= true)),
        key(61.0, tr!("editor-fit"), viewport(|viewport| viewport.refit = true)),
    ];
    let threshold = |world: &World| {
        let shade = world.get_resource::<Reference>().and_then(|reference| reference.threshold);
        tr!("editor-threshold", shade = shade.map_or(tr!("editor-threshold-auto"), |shade| shade.to_string()))
    };
    let tracing = children![
        key(120.0, tr!("editor-crop"), crop),
        live(120.0, threshold, ask_threshold),
        cells(|count: u32| tr!("editor-cells-across", count = count), 0),
        cells(|count: u32| tr!("editor-cells-down", count = count), 1),
        key(120.0, tr!("editor-trace-frame"), trace_cells(false)),
        key(120.0, tr!("editor-trace-all"), trace_cells(true))
    ];
    commands.spawn((
        dock(Node {
            right: px(0),
            top: px(FREE.min.y),
            bottom: px(0),
            width: px(FREE.max.x),
            justify_content: JustifyContent::Start,
            ..column(5.0)
        }),
        children![
            title(tr!("editor-heading-shape")),
            (group(), shape),
            (group(), each(SWATCHES.into_iter().filter_map(|hex| Srgba::hex(hex).ok()).map(swatch))),
            title(tr!("editor-heading-view")),
            (group(), view),
            title(tr!("editor-heading-reference")),
            (group(), tracing),
            title(tr!("editor-heading-preview")),
            crate::preview::panel(),
        ],
    ));
}

fn shortcuts(
    (keys, pressed): (Res<ButtonInput<Key>>, Res<Shortcuts>),
    tool_state: Res<ToolState>,
    mut focus: ResMut<InputFocus>,
    mut commands: Commands,
) {
    let held = |key: Key| keys.pressed(key.clone()) || keys.just_pressed(key);
    let (command, shift) = (held(Key::Control) || held(Key::Super), held(Key::Shift));
    for key in pressed.keys().iter().filter(|_| !tool_state.is_busy()) {
        let nudge = |way: Vec2| {
            Action::new(edit(move |document| {
                document.transform(|corner| corner + way * if shift { 1.0 } else { 10.0 })
            }))
        };
        let letter = if let Key::Character(letter) = key { letter.as_str() } else { "" };
        let action = match (command, letter, key) {
            (true, "n", _) => Action::new(filing::new),
            (true, "o", _) => Action::new(filing::choose_and_open),
            (true, "s", _) => Action::new(if shift { filing::save_as } else { filing::save }),
            (true, "z", _) if !shift => Action::new(unless_drawing(edit(|document| document.rewind(false)))),
            (true, "z" | "y", _) => Action::new(edit(|document| document.rewind(true))),
            (true, "d", _) => Action::new(edit(Document::copy_shape)),
            (false, "r", _) => Action::new(edit(move |document| {
                document.turn_and_scale(if shift { -TURN } else { TURN }, 1.0)
            })),
            (false, "s", _) => Action::new(edit(move |document| {
                document.turn_and_scale(0.0, if shift { 1.0 / SCALE } else { SCALE })
            })),
            (false, "c", _) => Action::new(crop),
            (false, "p", _) => Action::new(take(Tool::Pen)),
            (false, "h", _) => Action::new(take(Tool::HotSpot)),
            (false, "m", _) => Action::new(edit(Document::mirror)),
            (false, "t", _) => Action::new(retag),
            (false, "o", _) => Action::new(viewport(|viewport| viewport.onion ^= true)),
            (false, "g", _) => Action::new(viewport(|viewport| viewport.snap ^= true)),
            (false, "f", _) => Action::new(viewport(|viewport| viewport.refit = true)),
            (_, "+" | "=", _) => {
                Action::new(viewport(|viewport| viewport.magnify(1.4, viewport.window / 2.0)))
            }
            (_, "-", _) => {
                Action::new(viewport(|viewport| viewport.magnify(1.0 / 1.4, viewport.window / 2.0)))
            }
            (_, ",", _) => Action::new(edit(|document| {
                document.turn_to(document.frame.checked_sub(1).unwrap_or(usize::MAX))
            })),
            (_, ".", _) => Action::new(edit(|document| {
                document.turn_to((document.frame + 1) % document.sketch.frames.len())
            })),
            (.., Key::Delete | Key::Backspace) => Action::new(unless_drawing(edit(Document::delete_shape))),
            (.., Key::PageUp) => Action::new(edit(|document| document.restack(1))),
            (.., Key::PageDown) => Action::new(edit(|document| document.restack(-1))),
            (.., Key::Enter) => Action::new(take(Tool::Edit)),
            (.., Key::Escape) => Action::new(abandon),
            (.., Key::ArrowLeft) => nudge(Vec2::NEG_X),
            (.., Key::ArrowRight) => nudge(Vec2::X),
            (.., Key::ArrowUp) => nudge(Vec2::NEG_Y),
            (.., Key::ArrowDown) => nudge(Vec2::Y),
            _ => continue,
        };
        focus.clear();
        commands.queue(move |world: &mut World| action.run(world));
    }
    if tool_state.is_changed() {
        focus.clear();
    }
}

//! The bar of files, the panel of tools, and the keys that do the same.

use bevy::{input::keyboard::Key, input_focus::InputFocus, prelude::*};
use keshik_save::Notice;
use keshik_theme::{Reading, Shortcuts, colours, column, each, heading, plaque, row, text, tile};

use crate::{
    Desk, RideIt,
    canvas::Easel,
    desk::edit,
    dialogs::{Action, Dialog, ask_for_words},
    filing,
    hand::{Hand, Tool, abandon, take, unless_drawing},
    reference::{Reference, trace_cells},
    strip::PackedSize,
};

/// The room that the panels take at the window's left and top, and at its right and bottom.
pub(crate) const FREE: Rect = Rect { min: Vec2::new(0.0, 48.0), max: Vec2::new(262.0, 160.0) };
const SWATCHES: [&str; 16] = [
    "8a5632", "65391f", "2e1d17", "1d1a1c", "2a1f22", "7d2b25", "ff5a36", "e0b040", "f4efe2", "d9a877",
    "9aa0a8", "2f7fd1", "1f5699", "7c9152", "4d6b45", "2f4a3a",
];

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Startup, (bar, tools))
        .add_systems(Update, shortcuts.before(crate::Drawing).run_if(not(any_with_component::<Dialog>)));
}

/// A small button, whose caption says how things stand.
fn live<W, A>(width: f32, words: W, action: A) -> impl Bundle + use<W, A>
where
    W: Fn(&World) -> String + Send + Sync + 'static,
    A: Fn(&mut World) + Send + Sync + 'static,
{
    (tile(Vec2::new(width, 28.0), action), children![(Reading::new(words), text("", 13.0, colours::INK))])
}

pub(crate) fn key<A: Fn(&mut World) + Send + Sync + 'static>(
    width: f32,
    caption: &'static str,
    action: A,
) -> impl Bundle + use<A> {
    (tile(Vec2::new(width, 28.0), action), children![text(caption, 13.0, colours::INK)])
}

pub(crate) fn dock(node: Node) -> impl Bundle {
    (
        Node { position_type: PositionType::Absolute, padding: UiRect::all(px(8)), ..node },
        BackgroundColor(colours::INK),
    )
}

fn ride(world: &mut World) {
    match world.resource::<Desk>().art() {
        Ok(art) => _ = world.write_message(RideIt(art)),
        Err(cause) => _ = world.write_message(Notice(cause)),
    }
}

fn hint(world: &World) -> String {
    let (desk, hand) = (world.resource::<Desk>(), world.resource::<Hand>());
    match hand.tool {
        Tool::Pen => "Click each corner. Click the first again, or press Enter, to close the shape.",
        Tool::HotSpot => "Click the point that stands on the ground.",
        _ if hand.erases => "Drop it here to erase it.",
        _ if desk.chosen().is_some() => "Drag a corner, or drag from an edge to add one. Drop a corner on the line between its neighbours to erase it.",
        _ if !desk.shapes().is_empty() => "Click a shape to choose it. Drag the canvas to pan, and turn the wheel to zoom.",
        _ if world.contains_resource::<Reference>() => "Set how many cells the picture has across and down, and then Trace all.",
        _ => "Open or drop a picture to trace, or start with New shape. Face to the right; the last frame stands still.",
    }
    .into()
}

fn bar(mut commands: Commands) {
    let name = |world: &World| {
        let desk = world.resource::<Desk>();
        format!(
            "{}{}  ·  {}",
            desk.name(),
            if desk.is_saved() { "" } else { " (unsaved)" },
            world.resource::<PackedSize>().0
        )
    };
    commands.spawn((
        dock(Node {
            width: percent(100),
            height: px(FREE.min.y),
            justify_content: JustifyContent::Start,
            ..row(5.0)
        }),
        children![
            key(64.0, "New", filing::new),
            key(64.0, "Open", filing::choose_and_open),
            key(64.0, "Save", filing::save),
            key(140.0, "Save as, export", filing::save_as),
            key(64.0, "Undo", unless_drawing(edit(|desk| desk.rewind(false)))),
            key(64.0, "Redo", edit(|desk| desk.rewind(true))),
            key(84.0, "Ride it", ride),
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
    let Some(tag) = world.resource::<Desk>().chosen().map(|shape| shape.tag.clone()) else { return };
    ask_for_words(
        world,
        "The sprite that this shape belongs to. A rider sits on the tag saddle.",
        tag,
        |world, tag| {
            edit(move |desk| {
                desk.chosen_mut().into_iter().for_each(|shape| shape.tag = tag.chars().take(32).collect())
            })(world);
        },
    );
}

fn colour_of(desk: &Desk) -> String {
    desk.chosen().map_or(desk.colour, |shape| shape.colour).to_hex().to_lowercase()
}

fn recolour(world: &mut World) {
    ask_for_words(
        world,
        "A colour, as #rrggbb, or with its opacity as #rrggbbaa",
        colour_of(world.resource()),
        |world, words| match Srgba::hex(&words) {
            Ok(colour) => edit(move |desk| desk.paint(colour))(world),
            Err(_) => _ = world.write_message(Notice(format!("`{words}` is not a colour such as #8a5632."))),
        },
    );
}

fn easel(change: fn(&mut Easel)) -> impl Fn(&mut World) + Clone {
    move |world| change(&mut world.resource_mut::<Easel>())
}

/// A row that sets the reference's cells along one axis.
fn cells(label: &'static str, axis: usize) -> impl Bundle {
    let change = move |by: i32| {
        move |world: &mut World| {
            if let Some(mut reference) = world.get_resource_mut::<Reference>() {
                reference.cells[axis] = reference.cells[axis].saturating_add_signed(by).clamp(1, 16);
                world.resource_mut::<Easel>().refit = true;
            }
        }
    };
    let count = Reading::new(move |world| {
        format!("{} {label}", world.get_resource::<Reference>().map_or(1, |reference| reference.cells[axis]))
    });
    (
        Node { width: px(120), justify_content: JustifyContent::SpaceBetween, ..row(0.0) },
        children![
            key(30.0, "−", change(-1)),
            (count, text("", 13.0, colours::FELT)),
            key(30.0, "+", change(1))
        ],
    )
}

fn tools(mut commands: Commands) {
    let title = |words: &'static str| heading(words, 16.0, colours::GOLD);
    let group = || Node { flex_wrap: FlexWrap::Wrap, row_gap: px(3), ..row(3.0) };
    let swatch = |colour: Srgba| {
        let patch = Node { width: px(21), height: px(16), flex_shrink: 0.0, ..default() };
        (
            tile(Vec2::new(27.0, 22.0), edit(move |desk| desk.paint(colour))),
            children![(patch, BackgroundColor(colour.into()), Pickable::IGNORE)],
        )
    };
    let on_off = |name: &'static str, on: fn(&Easel) -> bool| {
        move |world: &World| format!("{name} {}", if on(world.resource()) { "on" } else { "off" })
    };
    let tag = |world: &World| {
        format!(
            "Tag: {}",
            world
                .resource::<Desk>()
                .chosen()
                .map_or("", |shape| &shape.tag)
                .chars()
                .take(9)
                .collect::<String>()
        )
    };
    let shape = children![
        key(120.0, "New shape (P)", take(Tool::Pen)),
        key(120.0, "Hot spot (H)", take(Tool::HotSpot)),
        key(79.0, "Copy", edit(Desk::copy_shape)),
        key(79.0, "Mirror", edit(Desk::mirror)),
        key(79.0, "Delete", edit(Desk::delete_shape)),
        key(120.0, "Raise", edit(|desk| desk.restack(1))),
        key(120.0, "Lower", edit(|desk| desk.restack(-1))),
        live(120.0, tag, retag),
        live(120.0, |world| colour_of(world.resource()), recolour),
    ];
    let view = children![
        live(88.0, on_off("Onion", |easel| easel.onion), easel(|easel| easel.onion ^= true)),
        live(88.0, on_off("Snap", |easel| easel.snap), easel(|easel| easel.snap ^= true)),
        key(61.0, "Fit", easel(|easel| easel.refit = true)),
    ];
    let tracing = children![
        cells("across", 0),
        cells("down", 1),
        key(120.0, "Trace frame", trace_cells(false)),
        key(120.0, "Trace all", trace_cells(true))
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
            title("Shape"),
            (group(), shape),
            (group(), each(SWATCHES.into_iter().filter_map(|hex| Srgba::hex(hex).ok()).map(swatch))),
            title("View"),
            (group(), view),
            title("Reference picture"),
            (group(), tracing),
            title("In the game"),
            crate::strip::preview(),
        ],
    ));
}

fn shortcuts(
    (keys, pressed): (Res<ButtonInput<Key>>, Res<Shortcuts>),
    hand: Res<Hand>,
    mut focus: ResMut<InputFocus>,
    mut commands: Commands,
) {
    let held = |key: Key| keys.pressed(key.clone()) || keys.just_pressed(key);
    let (command, shift) = (held(Key::Control) || held(Key::Super), held(Key::Shift));
    for key in pressed.keys().iter().filter(|_| !hand.is_busy()) {
        let nudge = |way: Vec2| {
            Action::new(edit(move |desk| {
                desk.transform(|corner| corner + way * if shift { 1.0 } else { 10.0 })
            }))
        };
        let letter = if let Key::Character(letter) = key { letter.as_str() } else { "" };
        let action = match (command, letter, key) {
            (true, "n", _) => Action::new(filing::new),
            (true, "o", _) => Action::new(filing::choose_and_open),
            (true, "s", _) => Action::new(if shift { filing::save_as } else { filing::save }),
            (true, "z", _) if !shift => Action::new(unless_drawing(edit(|desk| desk.rewind(false)))),
            (true, "z" | "y", _) => Action::new(edit(|desk| desk.rewind(true))),
            (true, "d", _) => Action::new(edit(Desk::copy_shape)),
            (false, "p", _) => Action::new(take(Tool::Pen)),
            (false, "h", _) => Action::new(take(Tool::HotSpot)),
            (false, "m", _) => Action::new(edit(Desk::mirror)),
            (false, "t", _) => Action::new(retag),
            (false, "o", _) => Action::new(easel(|easel| easel.onion ^= true)),
            (false, "g", _) => Action::new(easel(|easel| easel.snap ^= true)),
            (false, "f", _) => Action::new(easel(|easel| easel.refit = true)),
            (_, "+" | "=", _) => Action::new(easel(|easel| easel.magnify(1.4, easel.window / 2.0))),
            (_, "-", _) => Action::new(easel(|easel| easel.magnify(1.0 / 1.4, easel.window / 2.0))),
            (_, ",", _) => {
                Action::new(edit(|desk| desk.turn_to(desk.frame.checked_sub(1).unwrap_or(usize::MAX))))
            }
            (_, ".", _) => {
                Action::new(edit(|desk| desk.turn_to((desk.frame + 1) % desk.sketch.frames.len())))
            }
            (.., Key::Delete | Key::Backspace) => Action::new(unless_drawing(edit(Desk::delete_shape))),
            (.., Key::PageUp) => Action::new(edit(|desk| desk.restack(1))),
            (.., Key::PageDown) => Action::new(edit(|desk| desk.restack(-1))),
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
    if hand.is_changed() {
        focus.clear();
    }
}

//! A dialog that asks for a line of text, in Bevy's own text field.

use std::sync::Arc;

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    input_focus::InputFocus,
    prelude::*,
    text::{EditableText, TextCursorStyle, TextEdit},
};
use keshik_controls::{Action, Controls};
use keshik_text::tr;

use crate::{
    PointerOnly, chip, colours, heading, look::text_font, panel, row, screen, scrolling::focus_on, wrapped,
};

const LONGEST: usize = 200;

#[derive(Component, Clone)]
struct Question {
    dialog: Entity,
    then: Arc<dyn Fn(&mut World, String) + Send + Sync>,
}

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Last, listen);
}

/// Asks for a line of text over whatever is on screen, and gives the dialog. With `replace`, typing replaces `words`.
pub fn ask_for_text(
    world: &mut World,
    title: &str,
    (words, replace): (&str, bool),
    then: impl Fn(&mut World, String) + Send + Sync + 'static,
) -> Entity {
    let dialog = world.spawn((screen(), BackgroundColor(colours::INK.with_alpha(0.7)), GlobalZIndex(3))).id();
    let mut line = EditableText { max_characters: Some(LONGEST), ..EditableText::new(words) };
    line.queue_edit(if replace { TextEdit::SelectAll } else { TextEdit::TextEnd(false) });
    let field = (
        (line, Question { dialog, then: Arc::new(then) }),
        Node {
            width: px(600),
            padding: UiRect::axes(px(14), px(6)),
            border_radius: BorderRadius::all(px(8)),
            ..default()
        },
        (text_font(20.0), TextColor(colours::FELT), TextLayout::no_wrap(), BackgroundColor(colours::INK)),
        TextCursorStyle { color: colours::GOLD, selection_color: colours::SKY, ..default() },
    );
    let buttons = children![
        (chip(tr!("editor-ok"), close(true)), PointerOnly),
        (chip(tr!("editor-cancel"), close(false)), PointerOnly)
    ];
    world.spawn((
        panel(),
        ChildOf(dialog),
        children![
            wrapped(600.0, heading(title.to_owned(), 28.0, colours::LACQUER)),
            field,
            (row(10.0), buttons)
        ],
    ));
    dialog
}

fn close(accepted: bool) -> impl Fn(&mut World) {
    move |world| {
        let mut fields = world.query::<(&Question, &EditableText)>();
        let Some((question, words)) =
            fields.iter(world).next().map(|(question, line)| (question.clone(), line.value().to_string()))
        else {
            return;
        };
        world.despawn(question.dialog);
        if accepted {
            (question.then)(world, words.trim().to_owned());
        }
    }
}

fn listen(
    mut presses: MessageReader<KeyboardInput>,
    fields: Query<(Entity, Ref<Question>)>,
    controls: Res<Controls>,
    mut focus: ResMut<InputFocus>,
    mut commands: Commands,
) {
    let entered = presses
        .read()
        .filter(|press| press.state.is_pressed() && press.logical_key == Key::Enter && !press.repeat)
        .count()
        > 0;
    for (field, question) in &fields {
        if focus.get() != Some(field) {
            focus_on(&mut focus, field);
        }
        // The key that opened it is not its answer.
        if !question.is_added() && (entered || controls.all().tapped(Action::Back)) {
            commands.queue(close(entered));
        }
    }
}

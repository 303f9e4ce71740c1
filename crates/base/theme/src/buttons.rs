//! Buttons: how they look with and without the focus, and what they do.

use std::sync::Arc;

use bevy::{
    input_focus::{FocusCause, InputFocus},
    prelude::*,
    ui::{InteractionDisabled, auto_directional_navigation::AutoDirectionalNavigation},
    ui_widgets::Activate,
};

use crate::{MenuInput, colours, column, heading, scrolling::Dragged};

const RESTING: Color = Color::srgb_u8(0xe2, 0xd3, 0xae);
const LIT: Color = Color::srgb_u8(0xff, 0xf8, 0xe4);
const EDGE: Color = Color::srgb_u8(0xb8, 0xa0, 0x70);

/// The colours of a [`tile`], where they are not the theme's.
#[derive(Component, Clone, Copy, Debug)]
pub struct ButtonColours {
    /// Its fill.
    pub resting: Color,
    /// Its fill with the focus.
    pub lit: Color,
    /// Its edge.
    pub edge: Color,
    /// Its edge with the focus.
    pub focus: Color,
}

impl Default for ButtonColours {
    fn default() -> Self {
        Self { resting: RESTING, lit: LIT, edge: EDGE, focus: colours::LACQUER }
    }
}

/// What a button does.
#[derive(Component, Clone)]
#[require(AutoDirectionalNavigation, BackgroundColor(RESTING), BorderColor::all(EDGE))]
pub struct OnPress(Arc<dyn Fn(&mut World) + Send + Sync>);

impl OnPress {
    /// Runs `action` on each press.
    pub fn new(action: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        Self(Arc::new(action))
    }
}

/// Marks a button that never takes the focus, since keys and pads have another way to do what it does.
#[derive(Component, Clone, Copy, Debug)]
pub struct PointerOnly;

/// The words on a [`button`].
#[derive(Component)]
pub struct Caption;

/// Marks a button that turns to lacquer when it has the focus. Any other only brightens.
#[derive(Component)]
struct Lacquered;

/// A button with a caption.
pub fn button<S: Into<String>, F: Fn(&mut World) + Send + Sync + 'static>(
    caption: S,
    action: F,
) -> impl Bundle + use<S, F> {
    let node = Node {
        min_width: px(230),
        padding: UiRect::axes(px(22), px(5)),
        border: UiRect::all(px(2)),
        border_radius: BorderRadius::all(px(7)),
        ..column(0.0)
    };
    (node, Lacquered, OnPress::new(action), children![(Caption, heading(caption, 25.0, colours::INK))])
}

/// A narrow button, for a row of them.
pub fn chip<S: Into<String>, F: Fn(&mut World) + Send + Sync + 'static>(
    caption: S,
    action: F,
) -> impl Bundle + use<S, F> {
    let node = Node {
        padding: UiRect::axes(px(14), px(4)),
        border: UiRect::all(px(2)),
        border_radius: BorderRadius::all(px(7)),
        ..column(0.0)
    };
    (node, Lacquered, OnPress::new(action), children![(Caption, heading(caption, 20.0, colours::INK))])
}

/// A button of this size, to be filled with children in ink.
pub fn tile<F: Fn(&mut World) + Send + Sync + 'static>(size: Vec2, action: F) -> impl Bundle + use<F> {
    let node = Node {
        width: px(size.x),
        min_height: px(size.y),
        padding: UiRect::axes(px(10), px(4)),
        border: UiRect::all(px(3)),
        border_radius: BorderRadius::all(px(9)),
        ..column(4.0)
    };
    (node, OnPress::new(action))
}

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(press)
        .add_observer(click)
        .add_observer(focus_on_hover)
        .add_observer(focus_on_press)
        .add_observer(|added: On<Add, PointerOnly>, mut commands: Commands| {
            _ = commands.entity(added.entity).remove::<AutoDirectionalNavigation>()
        })
        .add_systems(PostUpdate, restyle);
}

fn press(
    activate: On<Activate>,
    buttons: Query<&OnPress, Without<InteractionDisabled>>,
    input: MenuInput,
    mut commands: Commands,
) {
    if let Ok(OnPress(action)) = buttons.get(activate.entity).cloned()
        && input.is_ready()
    {
        commands.queue(move |world: &mut World| action(world));
    }
}

/// Bevy's own button is not used, since it takes Enter and Space from any player, and a drag for a click.
fn click(
    mut click: On<Pointer<Click>>,
    buttons: Query<Has<InteractionDisabled>, With<OnPress>>,
    (input, dragged): (MenuInput, Res<Dragged>),
    mut commands: Commands,
) {
    let Ok(disabled) = buttons.get(click.entity) else { return };
    click.propagate(false);
    if !disabled && !dragged.0 && input.hears_pointer() {
        commands.trigger(Activate { entity: click.entity });
    }
}

/// Hover and focus are one state, so only one button is ever lit.
fn focus_on_hover(
    moved: On<Pointer<Move>>,
    buttons: Query<(), (With<OnPress>, Without<PointerOnly>)>,
    input: MenuInput,
    mut focus: ResMut<InputFocus>,
) {
    // A window that opens under a resting pointer reports one move, from its corner.
    let real = moved.delta != moved.pointer_location.position;
    if real && input.hears_pointer() && buttons.contains(moved.entity) && focus.get() != Some(moved.entity) {
        focus.set(moved.entity, FocusCause::Navigated);
    }
}

/// A finger that does not move has not hovered.
fn focus_on_press(
    pressed: On<Pointer<Press>>,
    buttons: Query<(), (With<OnPress>, Without<PointerOnly>)>,
    input: MenuInput,
    mut focus: ResMut<InputFocus>,
) {
    if input.hears_pointer() && buttons.contains(pressed.entity) && focus.get() != Some(pressed.entity) {
        focus.set(pressed.entity, FocusCause::Navigated);
    }
}

fn restyle(
    focus: Res<InputFocus>,
    mut buttons: Query<
        (
            Entity,
            Has<Lacquered>,
            Has<InteractionDisabled>,
            Option<&ButtonColours>,
            &mut BackgroundColor,
            &mut BorderColor,
            &mut UiTransform,
        ),
        With<OnPress>,
    >,
    mut captions: Query<(&ChildOf, &mut TextColor), With<Caption>>,
) {
    for (entity, lacquered, disabled, own, mut background, mut border, mut transform) in &mut buttons {
        let focused = focus.get() == Some(entity);
        let own = own.copied().unwrap_or_default();
        let (fill, edge) = match (focused, lacquered) {
            (true, _) if disabled => (own.resting.with_alpha(0.35), colours::FADED),
            (false, _) if disabled => (own.resting.with_alpha(0.35), own.edge.with_alpha(0.4)),
            (true, true) => (colours::LACQUER, colours::GOLD),
            (true, false) => (own.lit, own.focus),
            (false, _) => (own.resting, own.edge),
        };
        background.set_if_neq(BackgroundColor(fill));
        border.set_if_neq(BorderColor::all(edge));
        transform.set_if_neq(UiTransform::from_translation(Val2::px(
            0.0,
            if focused && !disabled { -2.0 } else { 0.0 },
        )));
    }
    for (parent, mut colour) in &mut captions {
        let disabled = buttons.get(parent.parent()).is_ok_and(|(_, _, disabled, ..)| disabled);
        let lit = if focus.get() == Some(parent.parent()) { colours::FELT } else { colours::INK };
        colour.set_if_neq(TextColor(if disabled { colours::FADED } else { lit }));
    }
}

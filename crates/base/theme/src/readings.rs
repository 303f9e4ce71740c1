//! Words and bars that follow the world, and the controls that are made of them.

use std::sync::Arc;

use bevy::{prelude::*, ui::UiSystems};

use crate::{colours, heading, row, text, tile};

/// Keeps its entity's text at what a function says. The text is laid out again only when that changes.
#[derive(Component, Clone)]
pub struct Reading(Arc<dyn Fn(&World) -> String + Send + Sync>);

impl Reading {
    /// Asks `words` on each frame.
    pub fn new(words: impl Fn(&World) -> String + Send + Sync + 'static) -> Self {
        Self(Arc::new(words))
    }
}

#[derive(Component, Clone)]
pub(crate) struct Filling(Arc<dyn Fn(&World) -> f32 + Send + Sync>);

/// A bar that is as full as `share` says, from 0 to 1.
pub fn gauge<F: Fn(&World) -> f32 + Send + Sync + 'static>(
    size: Vec2,
    colour: Color,
    share: F,
) -> impl Bundle + use<F> {
    let (border_radius, padding) =
        (BorderRadius::all(px(size.y / 2.0)), UiRect::all(px((size.y / 7.0).ceil())));
    let filling = (Filling(Arc::new(share)), Node { border_radius, ..default() }, BackgroundColor(colour));
    (
        Node { width: px(size.x), height: px(size.y), padding, border_radius, flex_shrink: 0.0, ..default() },
        BackgroundColor(colours::INK.with_alpha(0.96)),
        Pickable::IGNORE,
        children![(filling, Pickable::IGNORE)],
    )
}

/// A label, and beside it a control.
pub fn labelled<B: Bundle>(label: &str, control: B) -> impl Bundle + use<B> {
    let node = Node { justify_content: JustifyContent::SpaceBetween, width: percent(100), ..row(12.0) };
    (node, children![text(label.to_owned(), 18.0, colours::INK), control])
}

/// A button of this width whose caption is a value that a press changes.
pub fn switch<R, P>(width: f32, read: R, press: P) -> impl Bundle + use<R, P>
where
    R: Fn(&World) -> String + Send + Sync + 'static,
    P: Fn(&mut World) + Send + Sync + 'static,
{
    (tile(Vec2::new(width, 36.0), press), children![(Reading::new(read), heading("", 19.0, colours::INK))])
}

/// A value between two buttons, which call `change` with −1 and 1.
pub fn stepper<R, C>(width: f32, read: R, change: C) -> impl Bundle + use<R, C>
where
    R: Fn(&World) -> String + Send + Sync + 'static,
    C: Fn(&mut World, i32) + Clone + Send + Sync + 'static,
{
    let step = |arrow: &'static str, by: i32, change: C| {
        switch(44.0, move |_| arrow.into(), move |world| change(world, by))
    };
    (
        Node { width: px(width), justify_content: JustifyContent::SpaceBetween, ..row(0.0) },
        children![
            step("‹", -1, change.clone()),
            (Reading::new(read), heading("", 19.0, colours::INK)),
            step("›", 1, change)
        ],
    )
}

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, refresh.before(UiSystems::Prepare));
}

pub(crate) fn refresh(
    world: &mut World,
    readings: &mut QueryState<(Entity, &Reading, &Text)>,
    fillings: &mut QueryState<(Entity, &Filling, &Node)>,
) {
    let words = readings.iter(world).map(|(entity, reading, text)| (entity, reading.0(world), text));
    let words: Vec<_> =
        words.filter(|(_, new, old)| *new != old.0).map(|(entity, new, _)| (entity, Text(new))).collect();
    // Half a hundredth is less than a player can see, and spares the layout.
    let widths = fillings.iter(world).map(|(entity, filling, node)| {
        (entity, (filling.0(world).clamp(0.0, 1.0) * 200.0).ceil() / 2.0, node)
    });
    let nodes = widths.filter(|(_, width, node)| node.width != percent(*width));
    let nodes: Vec<_> =
        nodes.map(|(entity, width, node)| (entity, Node { width: percent(width), ..node.clone() })).collect();
    world.insert_batch(words);
    world.insert_batch(nodes);
}

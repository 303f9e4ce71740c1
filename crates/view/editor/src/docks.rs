//! The panels along the window's edges: the room that they take, and their small buttons.

use bevy::prelude::*;
use keshik_theme::{Reading, colours, text, tile};

/// The room that the panels take at the window's left and top, and at its right and bottom.
pub(crate) const FREE: Rect = Rect { min: Vec2::new(0.0, 48.0), max: Vec2::new(262.0, 160.0) };

/// A small button, whose caption says how things stand.
pub(crate) fn live<W, A>(width: f32, words: W, action: A) -> impl Bundle + use<W, A>
where
    W: Fn(&World) -> String + Send + Sync + 'static,
    A: Fn(&mut World) + Send + Sync + 'static,
{
    (tile(Vec2::new(width, 28.0), action), children![(Reading::new(words), text("", 13.0, colours::INK))])
}

/// A small button with a fixed caption.
pub(crate) fn key<A: Fn(&mut World) + Send + Sync + 'static>(
    width: f32,
    caption: String,
    action: A,
) -> impl Bundle + use<A> {
    (tile(Vec2::new(width, 28.0), action), children![text(caption, 13.0, colours::INK)])
}

/// A panel along an edge of the window.
pub(crate) fn dock(node: Node) -> impl Bundle {
    (
        Node { position_type: PositionType::Absolute, padding: UiRect::all(px(8)), ..node },
        BackgroundColor(colours::INK),
    )
}

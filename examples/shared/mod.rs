//! What the examples share: a camera, and a panel of hints that each rewrites as its controls change.

use bevy::prelude::*;
use keshik_content::ContentError;
use keshik_theme::{Theme, ThemePlugin, colours, column, heading, text};

/// The lines in the panel.
#[derive(Component)]
#[require(Text)]
pub(crate) struct Hints;

/// Bevy's default plugins, a 2D camera, and the panel under this title.
pub(crate) fn app(title: &str) -> Result<App, ContentError> {
    let window = Window { title: format!("Keshik: {title}"), ..default() };
    let mut app = App::new();
    app.add_plugins(DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }))
        .insert_resource(Theme::load(&keshik::content())?)
        .add_plugins(ThemePlugin);

    let panel = Node {
        position_type: PositionType::Absolute,
        left: px(14),
        top: px(14),
        padding: UiRect::axes(px(16), px(10)),
        border_radius: BorderRadius::all(px(10)),
        align_items: AlignItems::Start,
        ..column(2.0)
    };
    let world = app.world_mut();
    world.spawn(Camera2d);
    let title = heading(title, 26.0, colours::GOLD);
    let panel = world.spawn((panel, BackgroundColor(colours::INK.with_alpha(0.9)), children![title])).id();
    world.spawn((Hints, text("", 16.0, colours::FELT), ChildOf(panel))).insert(TextLayout::default());
    Ok(app)
}

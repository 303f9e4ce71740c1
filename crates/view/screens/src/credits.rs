//! Whom the game owes.

use bevy::prelude::*;
use keshik_content::{Content, ContentError};
use keshik_scroller::{Effects, Script, Scroller};
use keshik_text::tr;
use keshik_theme::{Menu, OnBack, Responsive, button, colours, heading, panel, screen, text};

use crate::{Screen, screen::go};

/// The script that scrolls above the credits.
#[derive(Resource, Clone, Debug)]
pub struct Credits(Script);

impl Credits {
    /// Reads `scroller/credits.toml`.
    ///
    /// # Errors
    /// When it is wrong.
    pub fn load(content: &Content) -> Result<Self, ContentError> {
        Script::parse(&content.source("scroller/credits.toml")?, &Effects::default()).map(Self)
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Credits), open);
}

fn open(credits: Res<Credits>, mut commands: Commands) {
    let mut scroller = Scroller::new(credits.0.clone()).between(0.0, 0.36);
    scroller.speed = 1.5;
    commands.spawn((DespawnOnExit(Screen::Credits), scroller));
    commands.spawn((
        DespawnOnExit(Screen::Credits),
        (Menu::default(), OnBack::new(go(Screen::Title))),
        screen(),
        Responsive(|node, room| {
            node.padding = UiRect {
                left: px(if room.is_narrow() { 0.0 } else { room.size().x - 720.0 }),
                top: vh(30),
                ..default()
            };
        }),
        children![(
            panel(),
            children![
                heading(tr!("credits"), 40.0, colours::LACQUER),
                text(tr!("credits-owed"), 16.0, colours::INK),
                button(tr!("back"), go(Screen::Title))
            ]
        )],
    ));
}

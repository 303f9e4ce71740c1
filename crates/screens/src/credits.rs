//! Whom the game owes.

use bevy::prelude::*;
use keshik_core::content::{Content, ContentError};
use keshik_scroller::{Effects, Script, Scroller};
use keshik_theme::{Menu, OnBack, button, colours, heading, panel, screen, text};

use crate::{Screen, flow::go};

const OWED: &str = "The gallop follows Eadweard Muybridge's The Horse in Motion (1878).\n\
    The scroller follows ST Connexion's Let's Do The Twist Again (1991).\n\
    Emoji: Twemoji, by Twitter, Inc. and other contributors, under CC BY 4.0.\n\
    Their names: Unicode CLDR, under the Unicode licence.\n\
    Alegreya SC, Fira Sans and Noto Serif TC, under the SIL Open Font License.\n\
    DejaVu Sans Mono, under the Bitstream Vera licence.\n\
    Built on Bevy, lyon and resvg.";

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
        Node { padding: UiRect { left: px(560), top: px(220), ..default() }, ..screen() },
        children![(
            panel(),
            children![
                heading("Credits", 40.0, colours::LACQUER),
                text(OWED, 16.0, colours::INK),
                button("Back", go(Screen::Title))
            ]
        )],
    ));
}

//! The colours of the words beside a card.

use bevy::prelude::*;
use keshik_theme::{ButtonColours, colours};

/// The colours of a card's words and buttons. The default is ink on felt.
#[derive(Clone, Copy, Debug, PartialEq, Reflect)]
pub struct CardColours {
    /// Behind the words, and round the foil.
    pub background: Color,
    /// The words.
    pub text: Color,
    /// The buttons.
    pub button: Color,
    /// The title, the prize's bar, and the edge of the button that has the focus.
    pub accent: Color,
}

impl Default for CardColours {
    fn default() -> Self {
        Self {
            background: colours::FELT,
            text: colours::INK,
            button: ButtonColours::default().resting,
            accent: colours::LACQUER,
        }
    }
}

impl CardColours {
    /// For lesser words.
    pub(super) fn faded(&self) -> Color {
        self.text.mix(&self.background, 0.3)
    }

    pub(super) fn buttons(&self) -> ButtonColours {
        if *self == Self::default() {
            return default();
        }
        ButtonColours {
            resting: self.button,
            lit: self.button.mix(&self.accent, 0.25),
            edge: self.button.mix(&self.text, 0.25),
            focus: self.accent,
        }
    }
}

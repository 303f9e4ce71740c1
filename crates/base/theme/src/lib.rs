//! One look for every menu: felt panels in a key-pattern border, two typefaces, and buttons that work by
//! keyboard, gamepad, mouse and touch.
//!
//! Lay screens out for 1280 × 720. In a smaller window rows wrap and panels scroll: see [`Room`].

mod buttons;
mod look;
mod navigation;
mod notices;
#[cfg(not(target_family = "wasm"))]
mod picker;
mod readings;
mod reflow;
mod scripts;
mod scrolling;
mod shortcuts;
mod typing;

use bevy::prelude::*;
pub use buttons::{ButtonColours, Caption, OnPress, PointerOnly, button, chip, tile};
pub use look::{
    TextScale, Theme, column, each, files, heading, over_scenery, panel, plaque, row, screen, text, wrapped,
};
pub use navigation::{FirstFocus, Menu, MenuInput, OnBack};
#[cfg(not(target_family = "wasm"))]
pub use picker::{FilePicker, FileRequest, ask_for_file};
pub use readings::{Reading, gauge, labelled, stepper, switch};
pub use reflow::{FixedLayout, Responsive, Room};
pub use scripts::FirstScript;
pub use shortcuts::Shortcuts;
pub use typing::ask_for_text;

/// The colours of the interface.
pub mod colours {
    use bevy::prelude::Color;

    /// Lettering on felt.
    pub const INK: Color = Color::srgb_u8(0x1d, 0x1a, 0x1c);
    /// Lesser lettering on felt.
    pub const FADED: Color = Color::srgb_u8(0x6b, 0x5a, 0x48);
    /// Panels, and lettering on anything dark.
    pub const FELT: Color = Color::srgb_u8(0xef, 0xe6, 0xcf);
    /// Headings.
    pub const LACQUER: Color = Color::srgb_u8(0x8c, 0x1c, 0x13);
    /// Focus and rewards.
    pub const GOLD: Color = Color::srgb_u8(0xe0, 0xb0, 0x40);
    /// The hero's own.
    pub const SKY: Color = Color::srgb_u8(0x2f, 0x7f, 0xd1);
    /// Whatever hurts.
    pub const DANGER: Color = Color::srgb_u8(0xff, 0x5a, 0x36);
}

/// The [`WidgetsPlugin`], for an app that is all in this theme: it also scales the whole interface to the window.
pub struct ThemePlugin;

impl Plugin for ThemePlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins(WidgetsPlugin).init_resource::<reflow::ScalesInterface>();
    }
}

/// Dresses the widgets in the [`Theme`] resource or else the built-in one, runs their menus, and shows each `Notice`.
pub struct WidgetsPlugin;

impl Plugin for WidgetsPlugin {
    fn build(&self, app: &mut App) {
        if !app.is_plugin_added::<Self>() {
            app.init_resource::<Theme>().add_plugins((
                look::plugin,
                buttons::plugin,
                navigation::plugin,
                notices::plugin,
                readings::plugin,
                reflow::plugin,
                scripts::plugin,
                scrolling::plugin,
                shortcuts::plugin,
                typing::plugin,
                #[cfg(not(target_family = "wasm"))]
                picker::plugin,
            ));
        }
    }

    fn is_unique(&self) -> bool {
        false
    }
}

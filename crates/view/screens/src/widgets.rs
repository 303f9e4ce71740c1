//! Pieces that several screens share.

use bevy::prelude::*;

use keshik_run::{Difficulty, Mode, Party, Player};

use keshik_controls::{Action, Bindings, Device, KeyNames, Seats};
use keshik_text::tr;
use keshik_theme::{Reading, colours, heading, row, text};

/// A time as minutes and seconds: 3:07.
pub(crate) fn minutes(seconds: f32) -> String {
    format!("{}:{:02}", seconds as u32 / 60, seconds as u32 % 60)
}

pub(crate) fn mode_name(mode: Mode) -> String {
    tr!(format!("mode-{}", mode.rules().key))
}

pub(crate) fn difficulty_name(difficulty: Difficulty) -> String {
    tr!(format!("difficulty-{difficulty:?}").to_lowercase())
}

pub(crate) fn player_name(player: Player) -> String {
    tr!("player", number = player.index() + 1)
}

/// A player's component.
pub(crate) fn own<C: Component>(world: &World, player: Player) -> Option<&C> {
    world.get_entity(world.resource::<Party>().entity(player)?).ok()?.get()
}

/// A window that darkens all behind it.
pub(crate) fn dimmed() -> impl Bundle {
    (keshik_theme::screen(), BackgroundColor(colours::INK.with_alpha(0.82)), GlobalZIndex(2))
}

/// The element `by` places after `now` in a list, going round.
pub(crate) fn neighbour<T: PartialEq + Copy>(list: &[T], now: T, by: i32) -> T {
    let index = list.iter().position(|item| *item == now).unwrap_or(0);
    list[(index as i32 + by).rem_euclid(list.len() as i32) as usize]
}

/// A player's name on their colour. It takes no room while there is only one player.
pub(crate) fn player_tag(player: Player, party: &Party) -> impl Bundle + use<> {
    let node = Node {
        display: if party.len() > 1 { Display::Flex } else { Display::None },
        padding: UiRect::axes(px(14), px(2)),
        border_radius: BorderRadius::all(px(8)),
        ..row(0.0)
    };
    let ink = if player == Player::FIRST { Color::WHITE } else { colours::INK };
    (
        node,
        BackgroundColor(player.colour().into()),
        Pickable::IGNORE,
        children![heading(player_name(player), 22.0, ink)],
    )
}

/// How a player who does not have the mouse works a menu that is theirs. It is empty for the one who does.
pub(crate) fn how_to_choose(player: Player) -> impl Bundle {
    let words = move |world: &World| {
        let seat = world.resource::<Party>().seat(player).filter(|seat| *seat > 0);
        match seat.and_then(|seat| world.resource::<Seats>().device(seat)) {
            Some(Device::Keys(set)) => {
                let key = |action| {
                    world.resource::<KeyNames>().of(world.resource::<Bindings>().key_in(set, action))
                };
                tr!(
                    "choose-by-keys",
                    left = key(Action::Left),
                    right = key(Action::Right),
                    key = key(Action::Confirm)
                )
            }
            Some(Device::Pad(_)) => tr!("choose-by-pad"),
            None => String::new(),
        }
    };
    (Reading::new(words), text("", 15.0, colours::FADED))
}

//! A great chest's scratch card.

use bevy::prelude::*;
use keshik_combat::Chests;
use keshik_scratch::AskCard;
use keshik_text::tr;

use crate::settings::Settings;

/// What a card in a ride may show: things that a rider of the steppe would know.
const STEPPE: &str = "🐎 🐫 🐑 🐐 🐏 🐂 🐃 🐄 🐺 🦊 🐕 🦌 🫎 🫏 🐗 🐻 🐆 🐅 🐇 🦔 🦦 🦡 🦅 🦉 🦢 🦆 🐓 🕊️ 🐍 🦂 🐟 🐸 🐝 🦋 🌲 🌳 🌾 🌷 🌼 🍄 🌰 \
    🍎 🍇 🍉 🍑 🍐 🧅 🧄 🥕 🍞 🫓 🧀 🍖 🥩 🥚 🍲 🥟 🍯 🥛 🫖 🧂 🏹 🗡️ ⚔️ 🛡️ 🪓 🔨 ⛏️ 🔪 🏺 🪙 💰 💎 👑 💍 📜 🔑 🔔 🥁 🪈 🎻 🎲 🕯️ 🏮 ⚖️ \
    ⛓️ 🧵 🪢 🧺 🪣 🪜 👢 🧣 🧤 ⛺ 🛖 🛶 🏔️ 🏜️ 🪨 🪵 🌙 ☀️ ⭐ 🌈 ⚡ ❄️ 🔥 🌪️ 🪶 🦴";

/// A card with a picture from the steppe, and a word question unless the player has turned those off.
pub(crate) fn card(title: String, prize: u32, settings: &Settings) -> AskCard {
    let mut card = AskCard::new(title, prize);
    (card.among, card.quiz) = (STEPPE.split_whitespace().map(String::from).collect(), settings.quiz);
    card
}

pub(crate) fn ask(settings: Res<Settings>, mut asks: MessageWriter<AskCard>) {
    let mut card = card(tr!("chest"), Chests::FOIL.into(), &settings);
    (card.unit, card.note) =
        (tr!("chest.unit"), if settings.quiz { tr!("chest.quiz") } else { tr!("chest.plain") });
    card.stakes = (1..)
        .zip(Chests::STAKES)
        .map(|(count, foil)| (foil.into(), tr!("chest.stake", count = count, foil = foil)))
        .collect();
    asks.write(card);
}

//! Rows of pictures, and a pane that explains whichever has the focus.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::{input_focus::InputFocus, prelude::*};
use keshik_combat::{OfferText, Rarity};
use keshik_stage::PoseCache;
use keshik_theme::{Reading, colours, column, each, heading, row, text, tile};

/// Something that has a picture, a name and an explanation.
#[derive(Component, Clone, Debug, Default)]
pub(crate) struct Entry {
    pub(crate) icon: String,
    pub(crate) name: String,
    /// A few words under the name, such as its level or its rarity.
    pub(crate) rank: String,
    pub(crate) about: String,
    /// A figure for the picture's corner.
    pub(crate) corner: String,
    pub(crate) rarity: Option<Rarity>,
    pub(crate) locked: bool,
}

impl From<OfferText> for Entry {
    fn from(offer: OfferText) -> Self {
        let lines = [offer.about, offer.numbers.join(" · "), offer.pairing];
        let about = lines.into_iter().filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n");
        Self {
            icon: offer.icon,
            name: offer.name,
            rank: offer.rank,
            about,
            rarity: offer.rarity,
            ..default()
        }
    }
}

pub(crate) fn rarity_colour(rarity: Option<Rarity>) -> Color {
    match rarity {
        Some(Rarity::Common) => colours::FADED,
        Some(Rarity::Rare) => colours::SKY,
        Some(_) => Color::srgb_u8(0xb8, 0x74, 0x10),
        None => colours::LACQUER,
    }
}

/// Pictures of this side, in rows of this width.
pub(crate) fn picture_grid(
    entries: Vec<Entry>,
    (side, width): (f32, f32),
    cache: &PoseCache,
) -> impl Bundle + use<> {
    let picture = |entry: Entry| {
        let (node, image) = cache.icon(&entry.icon, side);
        let shade = if entry.locked { Color::srgba(0.1, 0.08, 0.08, 0.4) } else { Color::WHITE };
        let corner =
            Node { position_type: PositionType::Absolute, right: px(2), bottom: px(-3), ..default() };
        let mark = if entry.rarity > Some(Rarity::Common) { "•".into() } else { entry.corner.clone() };
        let mark = heading(mark, 17.0, rarity_colour(entry.rarity));
        (
            tile(Vec2::splat(side + 14.0), |_| {}),
            entry,
            children![(node, image.with_color(shade), Pickable::IGNORE), (corner, mark)],
        )
    };
    let node = Node {
        width: px(width),
        flex_wrap: FlexWrap::Wrap,
        justify_content: JustifyContent::Start,
        row_gap: px(4),
        ..row(4.0)
    };
    (node, each(entries.into_iter().map(picture).collect::<Vec<_>>()))
}

/// For a [`pane`] that has nothing else to show.
pub(crate) fn hint() -> Entry {
    Entry { about: keshik_text::tr!("shelf-hint"), ..default() }
}

/// It explains the picture that has the focus, or else the last that had it, or else `first`.
pub(crate) fn pane(size: Vec2, first: Entry) -> impl Bundle {
    let shown = Arc::new(Mutex::new(first));
    let read = |part: fn(&Entry) -> &String| {
        let shown = shown.clone();
        Reading::new(move |world| {
            let mut shown = shown.lock().unwrap_or_else(PoisonError::into_inner);
            if let Some(focused) =
                world.resource::<InputFocus>().get().and_then(|focused| world.get::<Entry>(focused))
            {
                shown.clone_from(focused);
            }
            part(&shown).clone()
        })
    };
    let node = Node {
        width: px(size.x),
        min_height: px(size.y),
        padding: UiRect::axes(px(14), px(6)),
        justify_content: JustifyContent::Start,
        border_radius: BorderRadius::all(px(9)),
        ..column(1.0)
    };
    (
        node,
        BackgroundColor(colours::INK.with_alpha(0.1)),
        children![
            (read(|entry| &entry.name), heading("", 25.0, colours::INK)),
            (read(|entry| &entry.rank), heading("", 16.0, colours::LACQUER)),
            (read(|entry| &entry.about), text("", 16.0, colours::INK)),
        ],
    )
}

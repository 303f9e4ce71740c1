//! The card on its table, with the prize and the words beside it.

use bevy::{
    input_focus::{FocusCause, InputFocus},
    prelude::*,
    ui::{InteractionDisabled, auto_directional_navigation::AutoDirectionalNavigation},
};
use keshik_text::tr;
use keshik_theme::{OnPress, Responsive, colours, column, heading, panel, row, screen, text, tile};

use super::{ShownCard, answer, face::Face, move_on, rubbing::Coin};
use crate::Cover;

pub(crate) const GREEN: Color = Color::srgb_u8(0x2c, 0x74, 0x3a);
/// The room that the panel of words needs beside the card, or under it.
const PANEL: Vec2 = Vec2::new(540.0, 640.0);

/// Within a node, a card is laid out at one of these sizes, and scaled to fit.
const WIDE: Vec2 = Vec2::new(960.0, 520.0);
const TALL: Vec2 = Vec2::new(500.0, 1000.0);

/// The button of the word at this index.
#[derive(Component)]
pub(super) struct Word(pub(super) usize);

#[derive(Component)]
enum Reading {
    Prize,
    Note,
    Caption,
    /// Something that is won with this much of the prize left.
    Stake(u32),
}

#[derive(Component)]
struct PrizeBar;

/// Holds the hint, and after the answer the button that moves on.
#[derive(Component)]
struct Foot;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, (fit, read, mark).before(bevy::ui::UiSystems::Prepare));
}

/// The cloth that the cards and their pages lie on.
pub(crate) fn table() -> impl Bundle {
    let stops = [(Color::srgb_u8(0x6a, 0x22, 0x1a), 0), (Color::srgb_u8(0x24, 0x10, 0x12), 100)]
        .map(|(colour, at)| ColorStop::new(colour, percent(at)));
    let cloth = RadialGradient::new(UiPosition::CENTER, RadialGradientShape::FarthestCorner, stops.into());
    (screen(), BackgroundGradient::from(cloth), GlobalZIndex(5))
}

pub(super) fn spawn(commands: &mut Commands, card: ShownCard) {
    let (asked, words) = (card.asked.clone(), card.question.words.clone());
    let (paint, mut root) = (asked.colours, commands.spawn(card));
    let round = Node { border_radius: BorderRadius::all(px(18)), ..screen() };
    let root = match asked.within {
        Some(node) => {
            root.insert((round, keshik_theme::FixedLayout, BackgroundColor(paint.background), ChildOf(node)))
        }
        None if paint == default() => root.insert(table()),
        None => root.insert((screen(), BackgroundColor(paint.background), GlobalZIndex(5))),
    }
    .id();
    let mut face = Face::default();
    face.coin = Vec2::splat(Cover::SIDE as f32 / 2.0);
    let coin = Node {
        position_type: PositionType::Absolute,
        width: percent(9),
        height: percent(9),
        margin: UiRect { left: percent(-4.5), top: percent(-4.5), ..default() },
        border: UiRect::all(px(4)),
        border_radius: BorderRadius::MAX,
        ..default()
    };
    commands.spawn((
        face,
        Node { flex_shrink: 0.0, border_radius: BorderRadius::all(percent(3)), ..default() },
        Outline::new(px(9), px(-1), paint.background),
        BoxShadow::new(Color::BLACK.with_alpha(0.6), px(0), px(14), px(14), px(18)),
        ZIndex(1),
        ChildOf(root),
        children![(
            Coin::default(),
            coin,
            Visibility::Hidden,
            ZIndex(1),
            BackgroundColor(Color::srgb_u8(0xd8, 0xdc, 0xe0).with_alpha(0.55)),
            BorderColor::all(Color::WHITE)
        )],
    ));

    // Under the card on a phone, it takes all the room that is left.
    let fill = Responsive(|node, room| {
        let under = room.is_small() && room.size().y > room.size().x;
        (node.flex_basis, node.flex_grow) = if under { (px(0), 1.0) } else { (Val::Auto, 0.0) };
    });
    let mut beside = commands.spawn(ChildOf(root));
    if asked.within.is_none() && paint == default() {
        beside.insert((panel(), fill));
    } else {
        beside.insert(Node { width: px(420), ..column(12.0) });
    }
    beside.with_children(|panel| {
        let round = BorderRadius::all(px(6));
        panel.spawn((
            column(0.0),
            children![
                heading(asked.title, 32.0, paint.accent),
                keshik_theme::wrapped(400.0, (Reading::Note, text("", 18.0, paint.faded())))
            ],
        ));
        panel.spawn((
            row(12.0),
            children![
                (Reading::Prize, heading("", 58.0, paint.text)),
                (Reading::Caption, text("", 20.0, paint.faded()))
            ],
        ));
        panel.spawn((
            Node {
                width: px(370),
                height: px(12),
                margin: UiRect::top(px(-12)),
                border_radius: round,
                ..default()
            },
            BackgroundColor(paint.text.with_alpha(0.2)),
            children![(PrizeBar, Node { border_radius: round, ..default() }, BackgroundColor(paint.accent))],
        ));
        let stakes = asked.stakes.into_iter().map(|(least, words)| {
            keshik_theme::wrapped(118.0, (Reading::Stake(least), heading(words, 15.0, GREEN)))
        });
        let stakes: Vec<_> = stakes.collect();
        if !stakes.is_empty() {
            panel.spawn((row(10.0), keshik_theme::each(stakes)));
        }
        let offered = if asked.quiz { words } else { vec![tr!("cards-take")] };
        for (index, word) in offered.into_iter().enumerate() {
            let size = (700.0 / word.chars().count() as f32).clamp(15.0, 26.0);
            let digit = (
                Node { position_type: PositionType::Absolute, left: px(10), ..default() },
                heading(format!("{}", index + 1), 19.0, paint.faded()),
            );
            let word = (Node { max_width: px(310), ..default() }, text(word, size, paint.text));
            panel.spawn((
                Word(index),
                InteractionDisabled,
                paint.buttons(),
                tile(Vec2::new(370.0, 54.0), move |world| answer(world, index)),
                children![digit, word],
            ));
        }
        let hint = keshik_theme::Reading::new(|world| {
            tr!(if world.resource::<keshik_controls::Touched>().0 {
                "cards-hint-touch"
            } else {
                "cards-hint"
            })
        });
        panel.spawn((
            Foot,
            Node { min_height: px(50), ..row(0.0) },
            children![(hint, text("", 15.0, paint.faded()))],
        ));
    });
}

/// Makes the card as large as the window allows, beside the words or above them.
fn fit(
    root: Single<(&mut Node, &mut UiTransform, &ShownCard)>,
    nodes: Query<&ComputedNode>,
    mut face: Single<&mut Node, (With<Face>, Without<ShownCard>)>,
    room: Res<keshik_theme::Room>,
) {
    let (mut root, mut transform, card) = root.into_inner();
    if let Some(node) = card.asked.within.and_then(|node| nodes.get(node).ok()) {
        let room = node.size() * node.inverse_scale_factor();
        let (size, direction) =
            if room.x >= room.y { (WIDE, FlexDirection::Row) } else { (TALL, FlexDirection::Column) };
        transform.set_if_neq(UiTransform::from_scale(Vec2::splat((room / size).min_element().max(0.01))));
        if root.width != px(size.x) {
            (root.width, root.height, root.left, root.top) =
                (px(size.x), px(size.y), percent(50), percent(50));
            (root.margin.left, root.margin.top) = (px(size.x / -2.0), px(size.y / -2.0));
            (root.flex_direction, root.column_gap, root.row_gap) = (direction, px(30), px(30));
            (face.width, face.height) = (px(440), px(440));
        }
        return;
    }
    // On a phone the card keeps nearly half of the screen, and the words scroll.
    let (margin, needed) =
        if room.is_small() { (30.0, PANEL.min(room.size() * 0.55)) } else { (90.0, PANEL) };
    let room = room.size() - margin;
    let (beside, above) = ((room.x - needed.x).min(room.y), room.x.min(room.y - needed.y));
    let side = px(beside.max(above).max(0.0).floor());
    if face.width != side {
        (face.width, face.height) = (side, side);
        (root.column_gap, root.row_gap, root.padding.top) =
            (px(margin * 0.45), px(margin * 0.45), px(if beside >= above { 0 } else { 14 }));
        root.flex_direction = if beside >= above { FlexDirection::Row } else { FlexDirection::Column };
    }
}

fn read(
    card: Single<&ShownCard, Changed<ShownCard>>,
    mut readings: Query<(&Reading, &mut Text, &mut TextColor)>,
    mut bar: Single<&mut Node, With<PrizeBar>>,
) {
    let paint = card.asked.colours;
    let (prize, unit) = (card.cover.prize(card.asked.prize), card.asked.unit.as_str());
    // With stakes the figure is a measure, and not itself what is won.
    let staked = !card.asked.stakes.is_empty();
    let (figure, caption, colour) = match card.result() {
        Some(result) if result.right && staked => (prize.to_string(), unit.to_owned(), GREEN),
        Some(result) if result.right => (format!("+{prize}"), tr!("cards-won", unit = unit), GREEN),
        Some(_) => (tr!("cards-missed"), String::new(), colours::LACQUER),
        None if card.can_answer() && staked => (prize.to_string(), unit.to_owned(), paint.text),
        None if card.can_answer() => (prize.to_string(), tr!("cards-on-offer", unit = unit), paint.text),
        None => (prize.to_string(), tr!("cards-scratch-first"), paint.text),
    };
    bar.width = percent(card.cover.share() * 100.0);
    for (reading, mut text, mut shade) in &mut readings {
        match reading {
            Reading::Prize => (text.0, shade.0) = (figure.clone(), colour),
            Reading::Note => text.0.clone_from(&card.asked.note),
            Reading::Caption => text.0.clone_from(&caption),
            Reading::Stake(least) => {
                let left = card.result().map_or(prize, |result| result.prize);
                shade.0 = if left >= *least { GREEN } else { paint.faded().with_alpha(0.35) };
            }
        }
    }
}

/// Opens the words at the first scratch, and shows which was right at the answer.
fn mark(
    card: Single<&ShownCard, Changed<ShownCard>>,
    words: Query<(Entity, &Word, &Children)>,
    foot: Single<Entity, With<Foot>>,
    room: Res<keshik_theme::Room>,
    mut focus: ResMut<InputFocus>,
    mut commands: Commands,
) {
    let paint = card.asked.colours;
    for (entity, &Word(index), children) in &words {
        let Some(picked) = card.answer else {
            if card.can_answer() {
                commands.entity(entity).remove::<InteractionDisabled>();
            }
            continue;
        };
        let fill = if card.is_right(index) {
            GREEN
        } else if index == picked {
            colours::LACQUER
        } else {
            Color::NONE
        };
        let look = (BackgroundColor(fill), BorderColor::all(fill), UiTransform::IDENTITY);
        commands.entity(entity).remove::<(Word, OnPress, AutoDirectionalNavigation)>().insert(look);
        // On a phone the other words make way for the button that moves on.
        if fill == Color::NONE && room.is_small() {
            commands.entity(entity).entry::<Node>().and_modify(|mut node| node.display = Display::None);
        }
        for child in children {
            commands.entity(*child).insert(TextColor(if fill == Color::NONE {
                paint.faded()
            } else {
                colours::FELT
            }));
        }
    }
    if card.answer.is_some() && !words.is_empty() {
        commands.entity(*foot).despawn_children();
        focus.set(
            commands
                .spawn((
                    tile(Vec2::new(230.0, 46.0), move_on),
                    paint.buttons(),
                    children![heading(tr!("cards-next"), 25.0, paint.text)],
                    ChildOf(*foot),
                ))
                .id(),
            FocusCause::Navigated,
        );
    }
}

//! The trader's table.

use bevy::{prelude::*, ui::InteractionDisabled};
use keshik_run::{Choice, Health, Party};
use keshik_stage::PoseCache;
use keshik_story::Trader;
use keshik_text::tr;
use keshik_theme::{Menu, OnBack, button, chip, colours, column, heading, panel, row, text, tile};

use crate::{
    Screen,
    picture_grid::rarity_colour,
    screen::{choose, go},
    widgets::{dimmed, player_tag},
};

pub(crate) fn open(
    healths: Query<&Health>,
    party: Res<Party>,
    trader: Trader,
    (cache, room): (Res<PoseCache>, Res<keshik_theme::Room>),
    mut commands: Commands,
) {
    let Some((chooser, _)) = party.asked() else { return };
    let (Ok(health), Some(trader)) = (healths.get(chooser.entity), trader.table(chooser.entity)) else {
        return;
    };
    let last = party.iter().filter(|member| member.prompt.is_some()).count() == 1;
    let stalls = commands.spawn(Node { align_items: AlignItems::Stretch, ..row(8.0) }).id();
    for (index, stall) in (0..).zip(trader.stalls()) {
        let affordable = stall.price.is_some_and(|price| price <= trader.purse());
        let price = stall.price.map_or(tr!("shop-sold"), |price| tr!("silver", amount = price));
        let rarity =
            stall.rarity.map_or(String::new(), |rarity| tr!(format!("rarity-{rarity:?}").to_lowercase()));
        let stand =
            commands.spawn((Node { align_items: AlignItems::Stretch, ..column(5.0) }, ChildOf(stalls))).id();
        let width = if stall.rarity.is_some() { 215.0 } else { 164.0 };
        let mut ware = commands.spawn((
            tile(Vec2::new(width, if room.is_small() { 0.0 } else { 320.0 }), choose(Choice::Take(index))),
            ChildOf(stand),
            children![
                heading(rarity, 16.0, rarity_colour(stall.rarity)),
                (cache.icon(stall.icon, if room.is_small() { 44.0 } else { 76.0 }), Pickable::IGNORE),
                heading(stall.name.to_owned(), 21.0, colours::INK),
                (
                    Node { flex_grow: 1.0, ..column(0.0) },
                    Pickable::IGNORE,
                    children![text(stall.gives.join("\n"), 15.0, colours::INK)]
                ),
                heading(price, 23.0, if affordable { colours::LACQUER } else { colours::FADED }),
            ],
        ));
        ware.insert_if(InteractionDisabled, || !affordable)
            .entry::<Node>()
            .and_modify(|mut node| node.flex_grow = 1.0);
        let lock = chip(
            if stall.locked { tr!("shop-locked") } else { tr!("shop-lock") },
            choose(Choice::Lock(index)),
        );
        commands.spawn((lock, ChildOf(stand))).insert_if(InteractionDisabled, || stall.price.is_none());
    }
    let means = tr!(
        "shop-means",
        silver = trader.purse(),
        health = health.left.ceil().max(0.0),
        full = health.full.round()
    );
    let head = children![
        player_tag(chooser.player, &party),
        crate::widgets::how_to_choose(chooser.player),
        heading(tr!("shop"), 40.0, colours::LACQUER),
        heading(means, 22.0, colours::INK)
    ];
    let foot = commands
        .spawn((
            row(14.0),
            children![button(if last { tr!("ride-on") } else { tr!("shop-next") }, choose(Choice::Skip))],
        ))
        .id();
    commands
        .spawn((
            chip(tr!("shop-reroll", price = trader.reroll_price()), choose(Choice::Reroll)),
            ChildOf(foot),
        ))
        .insert_if(InteractionDisabled, || trader.reroll_price() > trader.purse());
    let panel = commands
        .spawn((panel(), children![(row(24.0), head)]))
        .add_child(stalls)
        .with_child(text(tr!("shop-advice"), 16.0, colours::FADED))
        .id();
    // On a phone the way on comes before what may have to be scrolled.
    commands.entity(panel).insert_child(if room.is_small() { 1 } else { 3 }, foot);
    commands
        .spawn((
            DespawnOnExit(Screen::Shop),
            Menu::sudden().of(party.seat(chooser.player).unwrap_or(0)),
            OnBack::new(go(Screen::Pause)),
            dimmed(),
        ))
        .add_child(panel);
}

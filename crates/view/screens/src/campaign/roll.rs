//! The officers' faces and their page, and the chronicle's.

use bevy::prelude::*;
use keshik_campaign::{Campaign, Officer};
use keshik_stage::PoseCache;
use keshik_text::tr;
use keshik_theme::{chip, colours, column, heading, row, text, wrapped};

use super::{CampaignPage, turn_to};
use crate::ExportWanted;

/// Adds an officer's face to a node.
pub(super) fn face(world: &mut World, parent: Entity, officer: &Officer, side: f32) {
    let parts = ["coat", "head", "eyes", "beard", "hat"]
        .into_iter()
        .zip(officer.face)
        .map(|(part, number)| format!("faces/{part}{number}"));
    let frame = world
        .spawn((
            Node { width: px(side), height: px(side), flex_shrink: 0.0, ..default() },
            Pickable::IGNORE,
            ChildOf(parent),
        ))
        .id();
    for part in parts.chain((officer.wound > 0).then(|| "faces/bandage".to_owned())) {
        let (node, picture) = world.resource::<PoseCache>().icon(&part, side);
        world.spawn((
            Node { position_type: PositionType::Absolute, ..node },
            picture,
            Pickable::IGNORE,
            ChildOf(frame),
        ));
    }
}

pub(super) fn officers(world: &mut World, sheet: Entity, campaign: &Campaign, slot: usize) {
    let head = children![
        heading(tr!("campaign-officers"), 38.0, colours::LACQUER),
        chip(tr!("back"), turn_to(CampaignPage::Map(slot)))
    ];
    world.spawn((row(24.0), head, ChildOf(sheet)));
    let grid = Node {
        max_width: px(1110),
        align_items: AlignItems::Start,
        flex_wrap: FlexWrap::Wrap,
        row_gap: px(12),
        ..row(12.0)
    };
    let grid = world.spawn((grid, ChildOf(sheet))).id();
    for officer in campaign.serving() {
        let card = world.spawn((Node { width: px(350), ..column(2.0) }, ChildOf(grid))).id();
        let top = world.spawn((row(8.0), ChildOf(card))).id();
        face(world, top, officer, 84.0);
        let names = children![
            heading(officer.name.clone(), 24.0, colours::INK),
            text(officer.title(), 15.0, colours::FADED)
        ];
        world.spawn((Node { width: px(240), ..column(0.0) }, names, ChildOf(top)));
        let gift = format!(
            "{}. {}",
            tr!(format!("trait-{}", officer.gift)),
            tr!(format!("trait-{}.about", officer.gift))
        );
        let wound = (officer.wound > 0).then(|| (tr!("campaign-wounded"), colours::LACQUER));
        let deeds = officer.deeds.iter().rev().take(2).map(|deed| (deed.words(), colours::FADED));
        let tally = (tr!("campaign-broken", count = officer.broken), colours::INK);
        for (words, colour) in [(gift, colours::LACQUER), tally].into_iter().chain(wound).chain(deeds) {
            world.spawn((text(words, 15.0, colour), ChildOf(card)));
        }
    }
}

pub(super) fn chronicle(world: &mut World, sheet: Entity, campaign: &Campaign, slot: usize) {
    let page = ExportWanted {
        name: format!("chronicle-{}.html", campaign.seed),
        bytes: campaign.page().into_bytes(),
    };
    let head = children![
        heading(tr!("campaign-chronicle"), 38.0, colours::LACQUER),
        chip(tr!("back"), turn_to(CampaignPage::Map(slot))),
        chip(tr!("campaign-save-page"), move |world| world.trigger(page.clone())),
    ];
    world.spawn((row(24.0), head, ChildOf(sheet)));
    // The latest week is first. Each can take the focus, so that keys and pads scroll the page.
    for week in campaign.story().chunk_by(|a, b| a.week == b.week).rev() {
        let words: Vec<_> = week.iter().map(|entry| entry.words()).collect();
        let lines = children![
            text(tr!("campaign-week", week = week[0].week), 15.0, colours::LACQUER),
            wrapped(760.0, text(words.join(" "), 16.0, colours::INK))
        ];
        world.spawn((keshik_theme::tile(Vec2::new(800.0, 0.0), |_| {}), lines, ChildOf(sheet)));
    }
}

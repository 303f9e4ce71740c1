//! The campaign's screen: its slots, and then the map beside whatever the campaign waits for.

mod chart;
mod choices;
mod painting;
mod roll;

use bevy::prelude::*;
use keshik_campaign::{Campaign, Campaigns, Phase, SLOTS};
use keshik_career::{RidePlan, delete_campaign, start_campaign};
use keshik_run::Difficulty;
use keshik_text::{grouped, tr};
use keshik_theme::{
    Menu, OnBack, button, chip, colours, column, heading, labelled, panel, row, stepper, text, tile, wrapped,
};

use crate::{
    Screen,
    flow::leave_run,
    screen::go,
    widgets::{difficulty_name, dimmed, neighbour},
};

/// The page that the screen opens on, with its slot.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CampaignPage {
    /// The choice of a campaign.
    #[default]
    Slots,
    /// The question before one is deleted.
    Delete(usize),
    /// The map.
    Map(usize),
    /// The officers.
    Officers(usize),
    /// The chronicle.
    Chronicle(usize),
}

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<CampaignPage>().add_systems(OnEnter(Screen::Campaign), (leave_run, open).chain());
}

/// A button's action that opens a page.
pub(crate) fn turn_to(page: CampaignPage) -> impl Fn(&mut World) + Clone {
    move |world| {
        world.insert_resource(page);
        go(Screen::Campaign)(world);
    }
}

fn open(world: &mut World) {
    let page = *world.resource::<CampaignPage>();
    let campaign = |slot: usize| {
        world.resource::<Campaigns>().slots.get(slot).cloned().flatten().map(|campaign| (slot, campaign))
    };
    let shown = match page {
        CampaignPage::Slots => None,
        CampaignPage::Delete(slot)
        | CampaignPage::Map(slot)
        | CampaignPage::Officers(slot)
        | CampaignPage::Chronicle(slot) => campaign(slot),
    };
    let sheet = world.spawn(panel()).id();
    let back = match (page, shown) {
        (CampaignPage::Delete(_), Some((slot, _))) => {
            let delete = move |world: &mut World| {
                delete_campaign(world, slot);
                turn_to(CampaignPage::Slots)(world);
            };
            let answers = children![
                button(tr!("back"), turn_to(CampaignPage::Slots)),
                button(tr!("campaign-delete"), delete)
            ];
            let question = wrapped(460.0, text(tr!("campaign-delete.question"), 20.0, colours::INK));
            world.entity_mut(sheet).with_child(question).with_child((row(14.0), answers));
            OnBack::new(turn_to(CampaignPage::Slots))
        }
        (CampaignPage::Map(_), Some((slot, campaign))) => {
            let parts = [chart::chart(world, &campaign, slot), choices::choices(world, &campaign, slot)];
            world
                .spawn((Node { align_items: AlignItems::Start, ..row(18.0) }, ChildOf(sheet)))
                .add_children(&parts);
            OnBack::new(go(Screen::Title))
        }
        (_, Some((slot, campaign))) => {
            let write = if page == CampaignPage::Officers(slot) { roll::officers } else { roll::chronicle };
            write(world, sheet, &campaign, slot);
            OnBack::new(turn_to(CampaignPage::Map(slot)))
        }
        (_, None) => {
            slots(world, sheet);
            OnBack::new(go(Screen::Title))
        }
    };
    world.spawn((DespawnOnExit(Screen::Campaign), Menu::sudden(), back, dimmed())).add_child(sheet);
}

/// Where a campaign has got to, in a few words.
fn progress(campaign: &Campaign) -> String {
    match campaign.phase {
        Phase::Ended { won: true } => tr!("campaign-won"),
        Phase::Ended { won: false } => tr!("campaign-lost"),
        _ => format!("{} · {}", tr!("campaign-act", act = campaign.act()), campaign.here().name),
    }
}

fn slots(world: &mut World, sheet: Entity) {
    let about = wrapped(620.0, text(tr!("mode-campaign.about"), 18.0, colours::INK));
    world
        .entity_mut(sheet)
        .with_child(heading(tr!("mode-campaign"), 44.0, colours::LACQUER))
        .with_child(about);
    let shelf = world.spawn((Node { align_items: AlignItems::Start, ..row(12.0) }, ChildOf(sheet))).id();
    for slot in 0..SLOTS {
        let (stand, campaign) = (
            world.spawn((column(14.0), ChildOf(shelf))).id(),
            world.resource::<Campaigns>().slots[slot].clone(),
        );
        let enter = move |world: &mut World| {
            start_campaign(world, slot);
            turn_to(CampaignPage::Map(slot))(world);
        };
        let card = world.spawn((tile(Vec2::new(250.0, 170.0), enter), ChildOf(stand))).id();
        let Some(campaign) = campaign else {
            let icon = world.resource::<keshik_stage::PoseCache>().icon("places/ours", 70.0);
            world.entity_mut(card).with_child((icon, Pickable::IGNORE)).with_child(heading(
                tr!("campaign-new"),
                24.0,
                colours::INK,
            ));
            continue;
        };
        let faces = world.spawn((row(2.0), Pickable::IGNORE, ChildOf(card))).id();
        campaign.serving().take(3).for_each(|officer| roll::face(world, faces, officer, 64.0));
        let state = format!(
            "{} · {} {}",
            tr!("campaign-week", week = campaign.week),
            tr!("campaign-riders"),
            grouped(campaign.army.mounted())
        );
        world.entity_mut(card).with_child(heading(progress(&campaign), 21.0, colours::INK)).with_child(text(
            state,
            16.0,
            colours::FADED,
        ));
        world.spawn((chip(tr!("campaign-delete"), turn_to(CampaignPage::Delete(slot))), ChildOf(stand)));
    }
    let players = stepper(
        260.0,
        |world| (world.resource::<RidePlan>().partners.len() + 1).to_string(),
        |world, by| {
            let partners = &mut world.resource_mut::<RidePlan>().into_inner().partners;
            partners.resize(neighbour(&[0, 1, 2, 3], partners.len(), by), String::new());
        },
    );
    let difficulty = stepper(
        260.0,
        |world| difficulty_name(world.resource::<RidePlan>().difficulty),
        |world, by| {
            let mut plan = world.resource_mut::<RidePlan>();
            plan.difficulty =
                neighbour(&[Difficulty::Easy, Difficulty::Normal, Difficulty::Hard], plan.difficulty, by);
        },
    );
    let choices =
        children![labelled(&tr!("choose-players"), players), labelled(&tr!("choose-difficulty"), difficulty)];
    world
        .entity_mut(sheet)
        .with_child((Node { width: px(400), ..column(6.0) }, choices))
        .with_child(chip(tr!("back"), go(Screen::Title)));
}

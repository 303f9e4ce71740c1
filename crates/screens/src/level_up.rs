//! A new level's choice of three.

use bevy::{prelude::*, ui::InteractionDisabled};
use keshik_combat::{Armoury, Experience, Build, Offer, OfferText};
use keshik_core::{Boosts, Choice, Levels};
use keshik_stage::PoseCache;
use keshik_theme::{Menu, OnBack, chip, colours, column, each, heading, panel, row, text, tile};

use crate::{
    Screen, dimmed,
    flow::{choose, go},
};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::LevelUp), open);
}

fn card(index: u8, offer: OfferText, cache: &PoseCache) -> impl Bundle + use<> {
    let rank = if offer.rank.starts_with("Level") { colours::FADED } else { colours::LACQUER };
    (
        tile(Vec2::new(290.0, 370.0), choose(Choice::Take(index))),
        children![
            heading(offer.rank, 18.0, rank),
            (cache.icon(&offer.icon, 88.0), Pickable::IGNORE),
            heading(offer.name, 27.0, colours::INK),
            text(offer.about, 16.0, colours::FADED),
            (
                Node { flex_grow: 1.0, ..column(0.0) },
                Pickable::IGNORE,
                children![text(offer.numbers.join("\n"), 18.0, colours::INK)]
            ),
            text(offer.pairing, 14.0, colours::SKY.darker(0.08)),
        ],
    )
}

fn open(
    experience: Res<Experience>,
    (build, armoury, boosts, levels): (Res<Build>, Res<Armoury>, Res<Boosts>, Res<Levels>),
    cache: Res<PoseCache>,
    mut commands: Commands,
) {
    let prospectus = |offer: &Offer| offer.prospectus(&build, &armoury, &boosts);
    let cards: Vec<_> =
        (0..).zip(experience.offers()).map(|(index, offer)| card(index, prospectus(offer), &cache)).collect();
    let rerolls = experience.rerolls(&armoury, &boosts);
    let reroll = commands
        .spawn(chip(format!("Reroll ({rerolls})"), choose(Choice::Reroll)))
        .insert_if(InteractionDisabled, || rerolls == 0)
        .id();
    let skip = commands
        .spawn(chip(
            format!("Skip: {}", prospectus(&Offer::Supplies).numbers.join(", ")),
            choose(Choice::Skip),
        ))
        .id();
    let foot = commands.spawn(row(14.0)).add_children(&[reroll, skip]).id();
    let title = heading(format!("Level {}", levels.0 + 2), 40.0, colours::LACQUER);
    let cards = (Node { align_items: AlignItems::Stretch, ..row(14.0) }, each(cards));
    let panel = commands.spawn((panel(), children![title, cards])).add_child(foot).id();
    commands
        .spawn((DespawnOnExit(Screen::LevelUp), Menu::sudden(), OnBack::new(go(Screen::Pause)), dimmed()))
        .add_child(panel);
}

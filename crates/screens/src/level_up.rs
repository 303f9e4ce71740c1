//! A new level's choice of three.

use bevy::{prelude::*, ui::InteractionDisabled};
use keshik_combat::{Armoury, Build, Experience, Offer, OfferText};
use keshik_core::{Boosts, Choice, Chooser, Levels, Party, PerPlayer};
use keshik_stage::PoseCache;
use keshik_text::tr;
use keshik_theme::{Menu, MenuInput, OnBack, chip, colours, column, each, heading, panel, row, text, tile};

use crate::{
    Screen,
    screen::{choose, go},
    widgets::{dimmed, player_tag},
};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::LevelUp), open)
        .add_systems(Update, take_by_number.run_if(in_state(Screen::LevelUp)));
}

fn take_by_number(keys: Res<ButtonInput<KeyCode>>, menu: MenuInput, mut commands: Commands) {
    let numbers = (0..).zip([KeyCode::Digit1, KeyCode::Digit2, KeyCode::Digit3]);
    for (index, _) in numbers.filter(|(_, key)| keys.just_pressed(*key) && menu.hears_pointer()) {
        commands.queue(choose(Choice::Take(index)));
    }
}

fn card(index: u8, offer: OfferText, cache: &PoseCache) -> impl Bundle + use<> {
    (
        tile(Vec2::new(290.0, 0.0), choose(Choice::Take(index))),
        keshik_theme::Responsive(|node, room| {
            node.width = px(if room.is_narrow() { 420 } else { 290 });
            node.padding = UiRect::all(px(if room.is_small() { 4 } else { 14 }));
        }),
        children![
            heading(offer.rank, 18.0, colours::LACQUER),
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
    players: Query<(&PerPlayer<Experience>, &PerPlayer<Build>, &PerPlayer<Boosts>, &PerPlayer<Levels>)>,
    (armoury, party, chooser): (Res<Armoury>, Res<Party>, Res<Chooser>),
    cache: Res<PoseCache>,
    mut commands: Commands,
) {
    let Some((experience, build, boosts, levels)) =
        party.entity(chooser.0).and_then(|player| players.get(player).ok())
    else {
        return;
    };
    let describe = |offer: &Offer| offer.text(build, &armoury, boosts);
    let cards: Vec<_> =
        (0..).zip(experience.offers()).map(|(index, offer)| card(index, describe(offer), &cache)).collect();
    let rerolls = experience.rerolls(&armoury, boosts);
    let reroll = commands
        .spawn(chip(tr!("offer-reroll", count = rerolls), choose(Choice::Reroll)))
        .insert_if(InteractionDisabled, || rerolls == 0)
        .id();
    let skip = commands
        .spawn(chip(
            tr!("offer-skip", gifts = describe(&Offer::Supplies).numbers.join(", ")),
            choose(Choice::Skip),
        ))
        .id();
    let foot = commands.spawn(row(14.0)).add_children(&[reroll, skip]).id();
    let title = (
        row(14.0),
        children![
            player_tag(chooser.0, &party),
            heading(tr!("level", level = levels.0.0 + 2), 40.0, colours::LACQUER)
        ],
    );
    let cards = (Node { align_items: AlignItems::Stretch, ..row(14.0) }, each(cards));
    let panel = commands.spawn((panel(), children![title, cards])).add_child(foot).id();
    commands
        .spawn((
            DespawnOnExit(Screen::LevelUp),
            Menu::sudden().of(chooser.0),
            OnBack::new(go(Screen::Pause)),
            dimmed(),
        ))
        .add_child(panel);
}

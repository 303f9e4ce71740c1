//! The choice that a new level brings, or a chest.

use bevy::{prelude::*, ui::InteractionDisabled};
use keshik_combat::{Armoury, Build, Experience, Offer, OfferText};
use keshik_run::{Boosts, Choice, Levels, Party, PerPlayer, Prompt};
use keshik_stage::PoseCache;
use keshik_text::tr;
use keshik_theme::{
    Menu, MenuInput, OnBack, Reading, chip, colours, column, each, heading, panel, row, text, tile,
};

use crate::{
    Screen,
    screen::{choose, go},
    widgets::{dimmed, player_tag},
};

/// Whether the next press on an offer banishes it.
#[derive(Resource, Default)]
struct Banishing(bool);

fn pick(index: u8) -> impl Fn(&mut World) {
    move |world| {
        let banishing = std::mem::take(&mut world.resource_mut::<Banishing>().0);
        choose(if banishing { Choice::Banish(index) } else { Choice::Take(index) })(world);
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Banishing>()
        .add_systems(OnEnter(Screen::LevelUp), open)
        .add_systems(Update, take_by_number.run_if(in_state(Screen::LevelUp)));
}

fn take_by_number(keys: Res<ButtonInput<KeyCode>>, menu: MenuInput, mut commands: Commands) {
    let numbers = (0..).zip([KeyCode::Digit1, KeyCode::Digit2, KeyCode::Digit3]);
    for (index, _) in numbers.filter(|(_, key)| keys.just_pressed(*key) && menu.hears_pointer()) {
        commands.queue(pick(index));
    }
}

fn card(index: u8, offer: OfferText, cache: &PoseCache) -> impl Bundle + use<> {
    (
        tile(Vec2::new(290.0, 0.0), pick(index)),
        keshik_theme::Responsive(|node, room| {
            node.width = px(if room.is_narrow() { 420 } else { 290 });
            node.padding = UiRect::all(px(if room.is_small() { 4 } else { 14 }));
        }),
        children![
            heading(offer.rank, 18.0, crate::picture_grid::rarity_colour(offer.rarity)),
            (cache.icon(&offer.icon, 88.0), Pickable::IGNORE),
            heading(offer.name, 27.0, colours::INK),
            text(
                offer.about,
                if offer.rarity.is_some() { 19.0 } else { 16.0 },
                if offer.rarity.is_some() { colours::INK } else { colours::FADED }
            ),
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
    (armoury, party): (Res<Armoury>, Res<Party>),
    cache: Res<PoseCache>,
    mut commands: Commands,
) {
    let Some((chooser, prompt)) = party.asked() else { return };
    let Ok((experience, build, boosts, levels)) = players.get(chooser.entity) else {
        return;
    };
    let describe = |offer: &Offer| offer.text(build, &armoury, boosts);
    let cards: Vec<_> =
        (0..).zip(experience.offers()).map(|(index, offer)| card(index, describe(offer), &cache)).collect();
    let (rerolls, banishes) = (experience.rerolls(&armoury, boosts), experience.banishes(&armoury, boosts));
    let foot = commands.spawn(row(14.0)).id();
    commands.insert_resource(Banishing(false));
    if prompt == Prompt::LevelUp {
        commands
            .spawn((chip(tr!("offer-reroll", count = rerolls), choose(Choice::Reroll)), ChildOf(foot)))
            .insert_if(InteractionDisabled, || rerolls == 0);
        let banish =
            chip(tr!("offer-banish", count = banishes), |world| world.resource_mut::<Banishing>().0 ^= true);
        commands.spawn((banish, ChildOf(foot))).insert_if(InteractionDisabled, || banishes == 0);
    }
    let skip = commands
        .spawn(chip(
            tr!("offer-skip", gifts = describe(&Offer::Supplies).numbers.join(", ")),
            choose(Choice::Skip),
        ))
        .id();
    commands.entity(foot).add_child(skip);
    let title =
        if prompt == Prompt::Relics { tr!("offer-chest") } else { tr!("level", level = levels.0.0 + 2) };
    let title =
        Reading::new(
            move |world| if world.resource::<Banishing>().0 { tr!("offer-banishing") } else { title.clone() },
        );
    let title = (
        row(14.0),
        children![
            player_tag(chooser.player, &party),
            (title, heading("", 40.0, colours::LACQUER)),
            crate::widgets::how_to_choose(chooser.player)
        ],
    );
    let cards = (Node { align_items: AlignItems::Stretch, ..row(14.0) }, each(cards));
    let panel = commands.spawn((panel(), children![title, cards])).add_child(foot).id();
    commands
        .spawn((
            DespawnOnExit(Screen::LevelUp),
            Menu::sudden().of(party.seat(chooser.player).unwrap_or(0)),
            OnBack::new(go(Screen::Pause)),
            dimmed(),
        ))
        .add_child(panel);
}

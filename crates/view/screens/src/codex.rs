//! The codex: every weapon, relic, troop and enemy, with its picture and its use or its answer.

use bevy::prelude::*;
use keshik_combat::{Armoury, Offer};
use keshik_enemies::Bestiary;
use keshik_text::{lookup, tr};
use keshik_theme::{FirstFocus, Menu, OnBack, chip, colours, each, heading, panel, row};
use keshik_warband::WarbandRules;

use crate::{
    Screen,
    picture_grid::{Entry, hint, pane, picture_grid},
    screen::go,
    unlocks,
    widgets::dimmed,
};

const WIDTH: f32 = 1044.0;
/// The key of each tactic's message, and its picture.
const TACTICS: [(&str, &str); 12] = [
    ("charge", "orders/charge"),
    ("flank", "flags/flank"),
    ("rear", "flags/advance"),
    ("downhill", "icons/horseshoe"),
    ("volley", "orders/volley"),
    ("feint", "orders/recall"),
    ("disorder", "flags/chase"),
    ("ambush", "orders/spring"),
    ("lance", "orders/lancers"),
    ("banner", "icons/bow"),
    ("pikes", "flags/brace"),
    ("flags", "icons/banner"),
];

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Chapter {
    #[default]
    Weapons,
    Tactics,
    Relics,
    Troops,
    Enemies,
}

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Chapter>().add_systems(OnEnter(Screen::Codex), open);
}

/// An enemy or a troop, by the key of its message.
pub(crate) fn figure(kind: &str, key: &str, art: &str) -> Entry {
    let name = lookup(&format!("{kind}-{key}")).unwrap_or_else(|| key.to_owned());
    Entry {
        icon: art.into(),
        name,
        about: lookup(&format!("{kind}-{key}.about")).unwrap_or_default(),
        ..default()
    }
}

fn entries(world: &World, chapter: Chapter) -> Vec<Entry> {
    let (armoury, locked) = (world.resource::<Armoury>(), keshik_career::locked(world));
    let entry = |kind: &str, key: &str| {
        let thing = format!("{kind}/{key}");
        let mut entry = unlocks::entry(world, &thing);
        if kind == "weapon" {
            let evolved = Offer::Weapon(key.into()).text_at(u8::MAX, armoury, &default());
            entry.about += &format!("\n{}: {}", evolved.name, evolved.about);
        }
        if locked.contains(&thing) {
            (entry.locked, entry.rank) = (true, unlocks::condition(world, &thing));
        }
        entry
    };
    match chapter {
        Chapter::Weapons => {
            let weapons = armoury.weapons().map(|(key, _)| entry("weapon", key));
            weapons.chain(armoury.passives().map(|key| entry("passive", key))).collect()
        }
        Chapter::Tactics => {
            let generals = keshik_enemies::General::ALL
                .map(|general| figure("general", &general.key(), "signs/warlord"));
            TACTICS.iter().map(|(key, art)| figure("tactic", key, art)).chain(generals).collect()
        }
        Chapter::Relics => {
            let mut relics: Vec<_> = armoury.relics().map(|key| entry("relic", key)).collect();
            relics.sort_by_key(|relic| relic.rarity);
            relics
        }
        Chapter::Troops => {
            let rules = world.resource::<WarbandRules>();
            let troops = rules.troops().zip(rules.pictures()).map(|(key, art)| figure("troop", key, art));
            troops.chain(armoury.riders().iter().map(|(key, _)| entry("rider", key))).collect()
        }
        Chapter::Enemies => {
            let bestiary = world.resource::<Bestiary>();
            let mut kinds: Vec<_> = bestiary.enemies().collect();
            kinds.sort_by_key(|(_, boss)| *boss);
            kinds
                .into_iter()
                .map(|(key, boss)| figure(if boss { "boss" } else { "enemy" }, key, bestiary.picture(key)))
                .collect()
        }
    }
}

fn open(world: &mut World) {
    let shown = *world.resource::<Chapter>();
    let tab = |chapter: Chapter| {
        let turn = move |world: &mut World| {
            world.insert_resource(chapter);
            go(Screen::Codex)(world);
        };
        chip(tr!(format!("codex-{chapter:?}").to_lowercase()), turn)
    };
    let tabs = [Chapter::Weapons, Chapter::Tactics, Chapter::Relics, Chapter::Troops, Chapter::Enemies];
    let head = (
        row(10.0),
        children![
            heading(tr!("codex"), 40.0, colours::LACQUER),
            (row(8.0), each(tabs.map(tab))),
            chip(tr!("back"), go(Screen::Title))
        ],
    );
    let pictures = picture_grid(entries(world, shown), (68.0, WIDTH), world.resource());
    let pictures = world.spawn(pictures).id();
    if let Some(&first) = world.get::<Children>(pictures).and_then(|pictures| pictures.first()) {
        world.entity_mut(first).insert(FirstFocus);
    }
    let panel = world
        .spawn((panel(), children![head, pane(Vec2::new(WIDTH, 150.0), hint())]))
        .add_child(pictures)
        .id();
    world
        .spawn((DespawnOnExit(Screen::Codex), Menu::default(), OnBack::new(go(Screen::Title)), dimmed()))
        .add_child(panel);
}

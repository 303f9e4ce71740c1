//! Each player's corner of the HUD: health, spur, experience, build and warband.

use bevy::prelude::*;
use keshik_combat::{Armoury, Build, Experience, Guard};
use keshik_riding::Spur;
use keshik_run::{Boosts, Fallen, Health, Levels, Party, PerPlayer, Player, RunConfig};
use keshik_stage::PoseCache;
use keshik_text::tr;
use keshik_theme::{Reading, Responsive, colours, column, each, gauge, heading, plaque, row};
use keshik_warband::{Order, Warband, WarbandFormation};

use crate::{
    screen::{Hud, with_input},
    widgets::{badge, own, player_name},
};

const BLOOD: Color = Color::srgb_u8(0xd0, 0x3a, 0x2a);
const BAR: f32 = 120.0;

/// Holds every player's card. It is filled again when someone joins.
#[derive(Component, Default)]
struct Cards(usize);

/// Holds the icons of a player's build.
#[derive(Component)]
struct Belt(Player);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Hud), open)
        .add_systems(Update, (deal_cards, fill_belts).chain().run_if(in_state(Hud)));
}

fn open(mut commands: Commands) {
    let node = Node {
        position_type: PositionType::Absolute,
        left: px(10),
        top: px(10),
        align_items: AlignItems::Start,
        align_content: AlignContent::Start,
        justify_content: JustifyContent::Start,
        flex_wrap: FlexWrap::Wrap,
        column_gap: px(6),
        ..column(6.0)
    };
    // On a narrow screen the clock has the top to itself.
    let below_the_clock = Responsive(|node, room| {
        (node.top, node.max_height) =
            (px(if room.is_narrow() { 104 } else { 10 }), px(room.size().y - 120.0));
    });
    commands.spawn((DespawnOnExit(Hud), Cards::default(), node, below_the_clock, Pickable::IGNORE));
}

fn health_in_words(world: &World, player: Player) -> String {
    let health = own::<Health>(world, player).map_or(0.0, |health| health.left.max(0.0).ceil());
    match own::<PerPlayer<Guard>>(world, player).map_or(0.0, |guard| guard.shield()) {
        _ if own::<Fallen>(world, player).is_some() => tr!("hud-fallen"),
        ..1.0 => health.to_string(),
        shield => format!("{health} +{shield:.0}"),
    }
}

fn warband_in_words(world: &World, player: Player) -> String {
    own::<PerPlayer<Warband>>(world, player).map_or(String::new(), |warband| {
        let formation = tr!(format!("formation-{:?}", warband.formation()).to_lowercase());
        format!("{} · {formation}", tr!("hud-troops", count = warband.count()))
    })
}

fn order_in_words(world: &World, player: Player) -> String {
    own::<PerPlayer<Warband>>(world, player).map_or(String::new(), |warband| {
        match (warband.order(), warband.formation()) {
            (Order::Wait { hidden: true }, _) => tr!("order-ambush"),
            (Order::Wait { .. }, _) => tr!("order-spring"),
            (_, WarbandFormation::Wedge) => tr!("order-charge"),
            (_, WarbandFormation::Crescent) => tr!("order-volley"),
            _ => tr!("order-wait"),
        }
    })
}

fn card(player: Player, (shared, grows): (bool, bool), cache: &PoseCache, commands: &mut Commands) -> Entity {
    let line = |height: f32,
                colour: Color,
                share: fn(&World, Player) -> Option<f32>,
                words: fn(&World, Player) -> String| {
        let bar = gauge(Vec2::new(BAR, height), colour, move |world| share(world, player).unwrap_or(0.0));
        let words =
            (Reading::new(move |world| words(world, player)), heading("", height.max(14.0), colours::FELT));
        (Node { height: px(height.max(16.0)), ..row(8.0) }, Pickable::IGNORE, children![bar, words])
    };
    let experience = |world: &World, player| {
        Some(
            own::<PerPlayer<Experience>>(world, player)?
                .share(world.resource(), own::<PerPlayer<Levels>>(world, player)?.0),
        )
    };
    let level = |world: &World, player| {
        tr!("level", level = own::<PerPlayer<Levels>>(world, player).map_or(1, |levels| levels.0.0 + 1))
    };
    let border = UiRect::left(px(if shared { 7 } else { 0 }));
    let mut plate = commands.spawn((
        plaque(Node { align_items: AlignItems::Start, border, ..column(2.0) }),
        BorderColor::all(player.colour()),
    ));
    if shared {
        plate.with_child(heading(player_name(player), 15.0, Color::from(player.colour()).lighter(0.12)));
    }
    plate
        .with_child(line(18.0, BLOOD, |world, player| own(world, player).map(Health::share), health_in_words))
        .with_child(line(
            9.0,
            colours::GOLD,
            |world, player| own(world, player).map(Spur::readiness),
            |_, _| tr!("action-spur"),
        ));
    if grows {
        plate.with_child(line(9.0, colours::SKY, experience, level));
    }
    let words =
        (Reading::new(move |world| warband_in_words(world, player)), heading("", 17.0, colours::FELT));
    plate.with_children(|plate| {
        // A tap on it does what a touch screen has no key for.
        plate
            .spawn((row(6.0), children![(cache.icon("icons/banner", 22.0), Pickable::IGNORE), words]))
            .observe(move |_: On<Pointer<Press>>, mut commands: Commands| {
                commands
                    .queue(move |world: &mut World| with_input(world, player, |input| input.reform = true));
            });
        let readiness = |world: &World, player| Some(own::<PerPlayer<Warband>>(world, player)?.readiness());
        plate
            .spawn((
                Node { padding: UiRect::vertical(px(if shared { 0 } else { 6 })), ..default() },
                children![line(12.0, colours::FELT, readiness, order_in_words)],
            ))
            .observe(move |_: On<Pointer<Press>>, mut commands: Commands| {
                commands
                    .queue(move |world: &mut World| with_input(world, player, |input| input.order = true));
            });
    });
    let (plate, list) =
        (plate.id(), || (Node { align_items: AlignItems::Start, ..column(3.0) }, Pickable::IGNORE));
    commands.spawn(list()).add_child(plate).with_child((Belt(player), list())).id()
}

fn deal_cards(
    cards: Single<(Entity, &mut Cards)>,
    (party, config, cache): (Res<Party>, Res<RunConfig>, Res<PoseCache>),
    mut commands: Commands,
) {
    let (holder, mut cards) = cards.into_inner();
    if cards.0 != party.len() || cache.is_changed() {
        let kind = (party.len() > 1, config.mode.rules().grows);
        let dealt: Vec<_> =
            party.iter().map(|member| card(member.player, kind, &cache, &mut commands)).collect();
        commands.entity(holder).despawn_children().add_children(&dealt);
        cards.0 = party.len();
    }
}

fn empty_slot(side: f32) -> impl Bundle {
    let node = Node {
        width: px(side + 6.0),
        height: px(side + 6.0),
        border: UiRect::all(px(1)),
        border_radius: BorderRadius::all(px(7)),
        ..default()
    };
    (
        node,
        BackgroundColor(colours::INK.with_alpha(0.3)),
        BorderColor::all(colours::INK.with_alpha(0.7)),
        Pickable::IGNORE,
    )
}

fn fill_belts(
    belts: Query<(Entity, Ref<Belt>)>,
    builds: Query<(&Player, Ref<PerPlayer<Build>>, &PerPlayer<Boosts>)>,
    (armoury, cache): (Res<Armoury>, Res<PoseCache>),
    mut commands: Commands,
) {
    for (entity, belt) in &belts {
        let Some((_, build, boosts)) = builds.iter().find(|(player, ..)| **player == belt.0) else {
            continue;
        };
        if build.is_changed() || belt.is_added() {
            let side = if builds.count() > 1 { 20.0 } else { 28.0 };
            let weapons: Vec<_> = build.weapons(&armoury).map(|weapon| badge(weapon, side, &cache)).collect();
            let passives: Vec<_> =
                build.passives(&armoury).map(|passive| badge(passive, side.min(22.0), &cache)).collect();
            let found = build
                .relics(&armoury)
                .filter(|relic| builds.count() == 1 && armoury.rarity(relic.key).is_some());
            let relics: Vec<_> = found.map(|relic| badge(relic, 20.0, &cache)).collect();
            let picture_grid = Node {
                max_width: px(235),
                flex_wrap: FlexWrap::Wrap,
                justify_content: JustifyContent::Start,
                row_gap: px(3),
                ..row(3.0)
            };
            let [weapon_slots, passive_slots] =
                if builds.count() > 1 { [0; 2] } else { armoury.slots(boosts) };
            let shelves =
                [(weapons, weapon_slots, side), (passives, passive_slots, side.min(22.0)), (relics, 0, 0.0)]
                    .map(|(badges, slots, side)| {
                        let empty = (badges.len()..slots).map(move |_| empty_slot(side));
                        (
                            picture_grid.clone(),
                            Pickable::IGNORE,
                            Children::spawn((SpawnIter(badges.into_iter()), SpawnIter(empty))),
                        )
                    });
            let direction = if builds.count() > 1 { FlexDirection::Row } else { FlexDirection::Column };
            let node = Node {
                flex_direction: direction,
                align_items: AlignItems::Start,
                column_gap: px(3),
                ..column(3.0)
            };
            commands.entity(entity).despawn_children().insert((node, each(shelves)));
        }
    }
}

//! The bar under the map, and a building's own menu.

use bevy::{prelude::*, ui::InteractionDisabled};
use keshik_buildings::{GATE, Survey, Town};
use keshik_text::tr;
use keshik_theme::{
    Menu, OnBack, Reading, Responsive, button, chip, colours, column, heading, panel, plaque, row, screen,
    switch, text, wrapped,
};

use super::{Hand, Tool, change, controls::take_road, describe, go, restyle, take, undo};
use crate::{Plans, RideOut, TownPage, TownStyle};

#[derive(Component)]
struct Advice;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(TownPage::Map), bar)
        .add_systems(OnEnter(TownPage::Catalogue), super::catalogue::open)
        .add_systems(OnEnter(TownPage::Building), building)
        .add_systems(PostUpdate, advise.before(bevy::ui::UiSystems::Prepare));
}

pub(super) fn ride_out(world: &mut World) {
    world.write_message(RideOut);
}

pub(super) fn style_switch() -> impl Bundle {
    let name = |world: &World| match *world.resource::<TownStyle>() {
        TownStyle::Painted => tr!("town-style-painted"),
        TownStyle::Dense => tr!("town-style-dense"),
        TownStyle::Low => tr!("town-style-low"),
    };
    switch(110.0, name, restyle)
}

/// A plaque that a tap does not go through.
fn solid(node: Node) -> impl Bundle {
    let node =
        Node { padding: UiRect::axes(px(14), px(6)), border_radius: BorderRadius::all(px(10)), ..node };
    (node, BackgroundColor(colours::INK.with_alpha(0.94)))
}

fn bar(touched: Res<keshik_controls::Touched>, mut commands: Commands) {
    let keyed = |words: String, key: char| if touched.0 { words } else { format!("{words} ({key})") };
    let back = |world: &mut World| match world.resource::<Hand>().tool {
        Tool::Look => go(TownPage::Closed)(world),
        _ => take(Tool::Look)(world),
    };
    let anchored = |node: Node| Node { position_type: PositionType::Absolute, ..node };
    let tools = children![
        chip(keyed(tr!("town-tool-build"), 'B'), go(TownPage::Catalogue)),
        chip(keyed(tr!("town-tool-road"), 'R'), take_road),
        chip(keyed(tr!("town-tool-pull-down"), 'X'), take(Tool::PullDown)),
        chip(keyed(tr!("town-tool-undo"), 'U'), undo),
        style_switch(),
        chip(tr!("town-ride-out"), ride_out),
        chip(tr!("back"), back),
    ];
    let silver = Reading::new(|world| tr!("silver", amount = world.resource::<Town>().silver));
    commands.spawn((
        (DespawnOnExit(TownPage::Map), OnBack::new(back), screen(), Pickable::IGNORE),
        children![
            (
                solid(anchored(Node { right: px(14), top: px(14), ..row(18.0) })),
                children![
                    heading(tr!("town-name"), 26.0, colours::FELT),
                    (silver, heading("", 22.0, colours::GOLD))
                ]
            ),
            (
                plaque(anchored(row(0.0))),
                Responsive(|node, room| {
                    node.max_width = px((room.size().x - 16.0).min(1000.0));
                    node.bottom = px(if room.is_narrow() {
                        205
                    } else if room.is_small() {
                        84
                    } else {
                        72
                    });
                }),
                children![(Advice, text("", 18.0, colours::FELT))]
            ),
            (
                solid(anchored(Node {
                    bottom: px(12),
                    max_width: vw(98),
                    flex_wrap: FlexWrap::Wrap,
                    row_gap: px(5),
                    ..row(7.0)
                })),
                tools
            ),
        ],
    ));
}

fn advise(
    advice: Single<(&mut Text, &mut TextColor, &ChildOf), With<Advice>>,
    (hand, touched): (Res<Hand>, Res<keshik_controls::Touched>),
    (town, plans): (Res<Town>, Res<Plans>),
    mut plaques: Query<&mut Visibility>,
) -> Result {
    let (mut text, mut colour, plaque) = advice.into_inner();
    let words = match &*hand.advice.0 {
        "" if town.pieces.iter().any(|piece| piece.paid > 0) => String::new(),
        "" if touched.0 => tr!("town-welcome"),
        "" => format!("{} {}", tr!("town-welcome"), tr!("town-welcome.keys")),
        words => words.to_owned(),
    };
    let tool = match hand.tool {
        Tool::Look => None,
        Tool::Build(plan) => plans.list.get(plan).map(|plan| plan.name.clone()),
        Tool::Move(_) => Some(tr!("town-move")),
        Tool::PullDown => Some(tr!("town-pull-down")),
    };
    let words = tool.map_or(words.clone(), |tool| {
        format!("{}\n{words}", tr!("town-in-hand", tool = tool)).trim_end().to_owned()
    });
    text.set_if_neq(Text(words.clone()));
    colour.set_if_neq(TextColor(if hand.advice.1 { colours::DANGER } else { colours::FELT }));
    plaques.get_mut(plaque.parent())?.set_if_neq(if words.is_empty() {
        Visibility::Hidden
    } else {
        Visibility::Inherited
    });
    Ok(())
}

pub(super) fn sheet(page: TownPage) -> impl Bundle {
    (
        DespawnOnExit(page),
        Menu::default(),
        OnBack::new(go(TownPage::Map)),
        screen(),
        BackgroundColor(colours::INK.with_alpha(0.6)),
    )
}

fn building(
    hand: Res<Hand>,
    (town, survey, plans): (Res<Town>, Res<Survey>, Res<Plans>),
    mut commands: Commands,
) {
    let Some(&site) = survey.at(hand.chosen) else { return commands.queue(go(TownPage::Map)) };
    let (plan, piece) = (plans.list[site.plan].clone(), &town.pieces[site.piece]);
    let about = format!(
        "{}\n{}\n{}",
        plan.about,
        plan.opening().unwrap_or_default(),
        if plan.perk.is_some() { describe(&site, &town, &plans) } else { String::new() }
    );
    let buttons = commands.spawn(Node { align_items: AlignItems::Stretch, ..column(8.0) }).id();
    let panel = commands
        .spawn((
            panel(),
            children![
                heading(plan.name.clone(), 36.0, colours::LACQUER),
                wrapped(480.0, text(about, 18.0, colours::INK))
            ],
        ))
        .add_child(buttons)
        .id();
    commands.spawn(sheet(TownPage::Building)).insert(Menu::sudden()).add_child(panel);
    if plan.key == GATE {
        commands.entity(buttons).with_child(button(tr!("town-ride-out"), ride_out));
    }
    if let Some(cost) = town.upgrade_cost(site.piece, &plan) {
        let upgrade = move |world: &mut World| {
            change(world, |town, _| town.upgrade(site.piece, &plan));
            go(TownPage::Building)(world);
        };
        let caption = tr!("town-upgrade", level = piece.level + 1, cost = cost);
        commands
            .spawn((button(caption, upgrade), ChildOf(buttons)))
            .insert_if(InteractionDisabled, || town.silver < cost.into());
    }
    commands.entity(buttons).with_child(button(tr!("town-move"), take(Tool::Move(site.at))));
    if piece.kind != GATE || piece.level > 1 {
        commands.entity(buttons).with_child(button(
            tr!("town-pull-down-for", amount = piece.paid),
            move |world| {
                change(world, |town, _| town.pull_down(site.piece));
                go(TownPage::Map)(world);
            },
        ));
    }
    commands.entity(buttons).with_child(button(tr!("back"), go(TownPage::Map)));
}

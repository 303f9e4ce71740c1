//! The bar under the map, the catalogue, and a building's own menu.

use bevy::{prelude::*, ui::InteractionDisabled};
use keshik_theme::{
    Menu, OnBack, Reading, button, chip, colours, column, heading, panel, plaque, row, screen, switch, text,
    tile, wrapped,
};

use super::{Hand, Tool, change, controls::take_road, describe, go, restyle, save_text, take, undo};
use crate::{Plans, RideOut, TownStyle, Town, TownPage, survey::Survey, town::GATE};

#[derive(Component)]
struct Advice;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(TownPage::Map), bar)
        .add_systems(OnEnter(TownPage::Catalogue), catalogue)
        .add_systems(OnEnter(TownPage::Building), building)
        .add_systems(PostUpdate, advise.before(bevy::ui::UiSystems::Prepare));
}

fn ride_out(world: &mut World) {
    world.write_message(RideOut);
}

fn style_switch() -> impl Bundle {
    switch(110.0, |world| format!("{:?}", world.resource::<TownStyle>()), restyle)
}

fn bar(mut commands: Commands) {
    let back = |world: &mut World| match world.resource::<Hand>().tool {
        Tool::Look => go(TownPage::Closed)(world),
        _ => take(Tool::Look)(world),
    };
    let anchored = |node: Node| Node { position_type: PositionType::Absolute, ..node };
    let tools = children![
        chip("Build (B)", go(TownPage::Catalogue)),
        chip("Road (R)", take_road),
        chip("Pull down (X)", take(Tool::PullDown)),
        chip("Undo (U)", undo),
        style_switch(),
        chip("Ride out", ride_out),
        chip("Back", back),
    ];
    let silver = Reading::new(|world| format!("{} silver", world.resource::<Town>().silver));
    commands.spawn((
        (DespawnOnExit(TownPage::Map), OnBack::new(back), screen(), Pickable::IGNORE),
        children![
            (
                plaque(anchored(Node { right: px(14), top: px(14), ..row(18.0) })),
                children![
                    heading("Karakorum", 26.0, colours::FELT),
                    (silver, heading("", 22.0, colours::GOLD))
                ]
            ),
            (
                plaque(anchored(Node { bottom: px(72), max_width: px(1000), ..row(0.0) })),
                children![(Advice, text("", 18.0, colours::FELT))]
            ),
            (plaque(anchored(Node { bottom: px(12), ..row(7.0) })), tools),
        ],
    ));
}

fn advise(
    advice: Single<(&mut Text, &mut TextColor, &ChildOf), With<Advice>>,
    hand: Res<Hand>,
    town: Res<Town>,
    mut plaques: Query<&mut Visibility>,
) -> Result {
    let (mut text, mut colour, plaque) = advice.into_inner();
    let words = match &*hand.advice.0 {
        "" if town.pieces.iter().any(|piece| piece.paid > 0) => "",
        "" => {
            "Rides bring silver. Build beside a road, and each building helps the next ride. Hold the key left of 1 to see the text."
        }
        words => words,
    };
    text.set_if_neq(Text(words.into()));
    colour.set_if_neq(TextColor(if hand.advice.1 { colours::DANGER } else { colours::FELT }));
    plaques.get_mut(plaque.parent())?.set_if_neq(if words.is_empty() {
        Visibility::Hidden
    } else {
        Visibility::Inherited
    });
    Ok(())
}

fn sheet(page: TownPage) -> impl Bundle {
    (
        DespawnOnExit(page),
        Menu::default(),
        OnBack::new(go(TownPage::Map)),
        screen(),
        BackgroundColor(colours::INK.with_alpha(0.6)),
    )
}

fn catalogue(town: Res<Town>, plans: Res<Plans>, survey: Res<Survey>, mut commands: Commands) {
    let [signed, others] = [(); 2].map(|()| {
        commands
            .spawn(Node {
                width: px(1120),
                flex_wrap: FlexWrap::Wrap,
                row_gap: px(5),
                align_items: AlignItems::Stretch,
                ..row(5.0)
            })
            .id()
    });
    for plan in plans.list.iter().filter(|plan| plan.key != GATE) {
        let built = plan.perk.is_some() && survey.shows(plan);
        let (open, cost) = (
            !built && town.silver >= plan.cost.into(),
            if built { "built".into() } else { plan.cost.to_string() },
        );
        let mut entry = commands.spawn(tile(
            Vec2::new(if plan.perk.is_some() { 182.0 } else { 154.0 }, 30.0),
            take(Tool::Build(plan.look)),
        ));
        entry
            .entry::<Node>()
            .and_modify(|mut node| (node.padding, node.row_gap) = (UiRect::axes(px(3), px(2)), px(0)));
        entry.with_child(heading(
            format!("{} · {cost}", plan.name),
            15.0,
            if open { colours::INK } else { colours::FADED },
        ));
        if let Some(perk) = &plan.perk {
            entry.with_child(text(
                perk.describe(1.0).join(", "),
                12.0,
                if open { colours::LACQUER } else { colours::FADED },
            ));
        }
        entry
            .insert(ChildOf(if plan.perk.is_some() { signed } else { others }))
            .insert_if(InteractionDisabled, || !open);
    }
    let tools = children![
        chip("Pull down", take(Tool::PullDown)),
        style_switch(),
        chip("Save as text", save_text(false)),
        chip("With colours", save_text(true)),
        chip("Ride out", ride_out),
        chip("Back", go(TownPage::Map)),
    ];
    let title = heading(format!("Build, with {} silver", town.silver), 30.0, colours::LACQUER);
    let panel = commands
        .spawn((panel(), children![title]))
        .add_children(&[signed, others])
        .with_child((row(8.0), tools))
        .id();
    commands.spawn(sheet(TownPage::Catalogue)).add_child(panel);
}

fn building(
    hand: Res<Hand>,
    (town, survey, plans): (Res<Town>, Res<Survey>, Res<Plans>),
    mut commands: Commands,
) {
    let Some(&site) = survey.at(hand.chosen) else { return commands.queue(go(TownPage::Map)) };
    let (plan, piece) = (plans.list[site.plan].clone(), &town.pieces[site.piece]);
    let about = format!(
        "{}\n{}",
        plan.about,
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
    commands.spawn(sheet(TownPage::Building)).add_child(panel);
    if plan.key == GATE {
        commands.entity(buttons).with_child(button("Ride out", ride_out));
    }
    if let Some(cost) = town.upgrade_cost(site.piece, &plan) {
        let upgrade = move |world: &mut World| {
            change(world, |town, _| town.upgrade(site.piece, &plan));
            go(TownPage::Building)(world);
        };
        let caption = format!("Level {} for {cost} silver", piece.level + 1);
        commands
            .spawn((button(caption, upgrade), ChildOf(buttons)))
            .insert_if(InteractionDisabled, || town.silver < cost.into());
    }
    commands.entity(buttons).with_child(button("Move", take(Tool::Move(site.at))));
    if piece.kind != GATE || piece.level > 1 {
        commands.entity(buttons).with_child(button(
            format!("Pull down for {} silver", piece.paid),
            move |world| {
                change(world, |town, _| town.pull_down(site.piece));
                go(TownPage::Map)(world);
            },
        ));
    }
    commands.entity(buttons).with_child(button("Back", go(TownPage::Map)));
}

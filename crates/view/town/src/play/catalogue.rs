//! All that can be built, as pictures in groups.

use bevy::{input_focus::InputFocus, prelude::*, ui::InteractionDisabled};
use keshik_buildings::{GATE, Lie, Plan, Survey, Town};
use keshik_text::tr;
use keshik_theme::{Reading, chip, colours, column, heading, panel, row, text, tile};

use super::{
    Tool, go,
    menus::{ride_out, sheet, style_switch},
    save_text, take,
};
use crate::{Detail, Plans, TownPage, thumbnail::Painter};

const WIDTH: f32 = 1150.0;
const SIDE: f32 = 58.0;

/// What the line above the pictures says while this one has the focus.
#[derive(Component)]
struct About(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Group {
    Workshops,
    Homes,
    Land,
    Ornaments,
}

fn group(plan: &Plan) -> Group {
    match () {
        () if plan.perk.is_some() => Group::Workshops,
        () if plan.home => Group::Homes,
        () if plan.lie != Lie::Standing => Group::Land,
        () => Group::Ornaments,
    }
}

fn about(plan: &Plan) -> About {
    let gifts = plan.perk.iter().flat_map(|perk| perk.describe(1.0)).chain(plan.opening());
    About(format!("{}: {}\n{}", plan.name, plan.about, gifts.collect::<Vec<_>>().join(" · ")))
}

pub(super) fn open(
    (town, plans, survey): (Res<Town>, Res<Plans>, Res<Survey>),
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    let wrapping = |gap| Node { max_width: px(WIDTH), align_items: AlignItems::Stretch, ..row(gap) };
    let (groups, mut painter) =
        (commands.spawn(Node { row_gap: px(2), ..wrapping(14.0) }).id(), Painter::default());
    for shown in [Group::Workshops, Group::Homes, Group::Land, Group::Ornaments] {
        let pictures = commands.spawn(wrapping(4.0)).id();
        let title = heading(tr!(format!("town-group-{shown:?}").to_lowercase()), 17.0, colours::FADED);
        commands.spawn((column(0.0), ChildOf(groups), children![title])).add_child(pictures);
        for plan in plans.list.iter().filter(|plan| plan.key != GATE && !plan.earned && group(plan) == shown)
        {
            let built = plan.perk.is_some() && survey.shows(plan);
            let open = !built && town.silver >= plan.cost.into();
            // What joins its neighbours is shown running from west to east.
            let frame = if matches!(plan.lie, Lie::Joined | Lie::Ground) { 0b1010 } else { 0 };
            let image = painter.paint(plans.looks[plan.index].at(Detail::Full), frame, &plans.fonts);
            let size = image.size_f32() * SIDE / image.size_f32().max_element();
            let picture = Node {
                width: px(size.x),
                height: px(size.y),
                margin: UiRect::top(px(SIDE - size.y)),
                ..default()
            };
            let image = ImageNode::new(images.add(image)).with_color(Color::WHITE.with_alpha(if open {
                1.0
            } else {
                0.5
            }));
            let price = if built { tr!("town-built") } else { plan.cost.to_string() };
            let mut entry = commands.spawn((
                (
                    tile(
                        Vec2::new(if shown == Group::Workshops { 120.0 } else { 74.0 }, 0.0),
                        take(Tool::Build(plan.index)),
                    ),
                    about(plan),
                    ChildOf(pictures),
                ),
                children![
                    (picture, image, Pickable::IGNORE),
                    heading(
                        if shown == Group::Workshops { plan.name.clone() } else { String::new() },
                        13.0,
                        colours::INK
                    ),
                    heading(price, 15.0, if open { colours::LACQUER } else { colours::FADED }),
                ],
            ));
            entry.insert_if(InteractionDisabled, || !open).entry::<Node>().and_modify(move |mut node| {
                (node.padding, node.row_gap) =
                    (UiRect::ZERO, px(if shown == Group::Workshops { -3 } else { 0 }))
            });
        }
    }
    let tools = children![
        chip(tr!("town-pull-down"), take(Tool::PullDown)),
        style_switch(),
        chip(tr!("town-save-text"), save_text(false)),
        chip(tr!("town-save-coloured"), save_text(true)),
        chip(tr!("town-ride-out"), ride_out),
        chip(tr!("back"), go(TownPage::Map)),
    ];
    let about = Reading::new(|world| {
        let focused = world.resource::<InputFocus>().get().and_then(|focused| world.get::<About>(focused));
        focused.map_or(String::new(), |about| about.0.clone())
    });
    let head = children![
        heading(tr!("town-build-title", amount = town.silver), 28.0, colours::LACQUER),
        (
            Node { width: px(640), min_height: px(42), ..column(0.0) },
            children![(about, text("", 16.0, colours::INK))]
        ),
    ];
    let panel = commands
        .spawn((panel(), children![(row(20.0), head)]))
        .add_child(groups)
        .with_child((row(8.0), tools))
        .id();
    commands.spawn(sheet(TownPage::Catalogue)).add_child(panel);
}

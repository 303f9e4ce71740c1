//! The main menu.

use bevy::prelude::*;
use keshik_career::{Records, RidePlan, saved_run};
use keshik_enemies::Bestiary;
use keshik_run::{Mode, TICKS_PER_SECOND};
use keshik_scroller::{Line, Script, Scroller};
use keshik_text::{grouped, tr};
use keshik_theme::{Menu, Responsive, button, chip, colours, column, over_scenery, row, screen, text};

use crate::{Screen, flow::ride, ride_setup::battle, screen::go, widgets::minutes};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Title), open);
}

/// While this exists, the title opens on its lesser choices.
#[derive(Resource)]
struct More;

fn muster(once: Option<Mode>) -> impl Fn(&mut World) {
    move |world| {
        let mut plan = world.resource_mut::<RidePlan>();
        (plan.once, plan.versus) = (once, None);
        go(Screen::RideSetup)(world);
    }
}

pub(crate) fn to_battle(world: &mut World) {
    muster(Some(battle(world.resource::<Bestiary>().battles(), Some(0), 2000)))(world);
}

pub(crate) fn to_versus(world: &mut World) {
    to_battle(world);
    world.resource_mut::<RidePlan>().versus = Some(false);
}

fn open(world: &World, mut commands: Commands) {
    let records = world.resource::<Records>();
    let name = Scroller::new(Script::sign(Line::new("Keshik", "gold"))).between(0.0, 0.4);
    commands.spawn((DespawnOnExit(Screen::Title), name));
    let caption = saved_run(world, None).map_or(tr!("title-ride"), |ride| {
        tr!("title-continue", time = minutes(ride.ticks() as f32 / TICKS_PER_SECOND))
    });
    let more = world.contains_resource::<More>();
    commands.remove_resource::<More>();
    let best = records
        .bests
        .iter()
        .filter(|best| !best.modded && best.mode.rules().counts)
        .map(|best| best.score)
        .max();
    let best = best.map_or(String::new(), |score| tr!("title-best", score = grouped(score)));
    let mut menu = commands.spawn((
        Node {
            position_type: PositionType::Absolute,
            align_items: AlignItems::Stretch,
            flex_wrap: FlexWrap::Wrap,
            align_content: AlignContent::End,
            justify_content: JustifyContent::End,
            column_gap: px(7),
            ..column(7.0)
        },
        // It stands beside the horse, below it on an upright phone, and in two columns where one is too tall.
        Responsive(|node, room| {
            (node.right, node.bottom) = if room.is_narrow() {
                (Val::Auto, px(10))
            } else if room.is_small() {
                (px(14), px(10))
            } else {
                (percent(12), percent(5))
            };
            node.height = if room.size().y < 620.0 { px(room.size().y - 20.0) } else { Val::Auto };
            node.width = if room.size().y < 620.0 { px(610) } else { Val::Auto };
        }),
    ));
    if more {
        menu.with_child(button(tr!("online"), go(Screen::Lobby)))
            .with_child(button(tr!("settings"), go(Screen::Settings)))
            .with_child(button(tr!("records"), go(Screen::Records)))
            .with_child(button(tr!("codex"), go(Screen::Codex)))
            .with_child(button(tr!("mode-horde"), muster(Some(Mode::Horde(10_000)))))
            .with_child(button(tr!("title-cards"), go(Screen::Cards)));
        let quit = cfg!(not(target_family = "wasm"))
            .then(|| chip(tr!("title-quit"), |world| _ = world.write_message(AppExit::Success)));
        menu.with_child((
            row(8.0),
            Children::spawn((
                Spawn(chip(tr!("back"), go(Screen::Title))),
                Spawn(chip(tr!("credits"), go(Screen::Credits))),
                SpawnIter(quit.into_iter()),
            )),
        ))
        .insert(keshik_theme::OnBack::new(go(Screen::Title)));
    } else {
        let more = |world: &mut World| {
            world.insert_resource(More);
            go(Screen::Title)(world);
        };
        menu.with_child(button(caption, ride))
            .with_child(button(tr!("choose-ride"), muster(None)))
            .with_child(button(tr!("mode-battle"), to_battle))
            .with_child(button(tr!("mode-campaign"), crate::campaign::turn_to(default())))
            .with_child((
                row(8.0),
                children![chip(tr!("title-town"), go(Screen::Town)), chip(tr!("title-more"), more)],
            ));
    }
    let menu = menu.with_child((text(best, 18.0, colours::FELT), over_scenery())).id();
    commands.spawn((DespawnOnExit(Screen::Title), Menu::default(), screen())).add_child(menu);
}

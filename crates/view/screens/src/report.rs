//! The report of each fight: a map of who went where, and what broke whom.

use bevy::{math::DVec2, prelude::*};
use keshik_battlefield::paint_map;
use keshik_career::Concluded;
use keshik_enemies::{Bestiary, Broke, Regiments};
use keshik_replay::Playback;
use keshik_run::{Clock, Detachments, Party, Rhythm, RunStart, Stepped, TICKS_PER_SECOND, Tactic};
use keshik_terrain::Terrain;
use keshik_text::tr;
use keshik_theme::{Menu, OnBack, chip, colours, column, each, heading, panel, row, text, tile};

use crate::{
    Screen,
    codex::figure,
    hud::tactic_name,
    screen::go,
    viewer,
    widgets::{dimmed, minutes},
};

const SIZE: UVec2 = UVec2::new(440, 270);
/// Places are noted once in this many ticks, up to this many in a fight.
const EVERY: u32 = 8;
const MOST_PLACES: usize = 40_000;
const MOST_FIGHTS: usize = 60;
/// A report lists this many routs, and a moment is watched from this many ticks before it.
const LISTED: usize = 7;
const RUN_UP: u32 = 420;
const HERO: Srgba = Srgba::WHITE;
const OURS: Srgba = Srgba::rgb(0.12, 0.42, 0.85);
const THEIRS: Srgba = Srgba::rgb(0.62, 0.12, 0.08);

#[derive(Clone, Copy, Debug)]
struct Rout {
    tick: u32,
    place: DVec2,
    kind: u16,
    men: u16,
    cause: Option<Tactic>,
}

#[derive(Debug, Default)]
struct Fight {
    trails: Vec<(DVec2, Srgba)>,
    routs: Vec<Rout>,
}

/// The fights of this run in which a regiment broke, and the one that may be under way.
#[derive(Resource, Debug, Default)]
pub(crate) struct Fights {
    past: Vec<Fight>,
    current: Fight,
    page: usize,
}

impl Fights {
    fn all(&self) -> Vec<&Fight> {
        self.past.iter().chain([&self.current]).filter(|fight| !fight.routs.is_empty()).collect()
    }
}

pub(crate) fn plugin(app: &mut App) {
    let live = || not(resource_exists::<Playback>);
    app.init_resource::<Fights>()
        .add_systems(
            RunStart,
            (|mut fights: ResMut<Fights>| *fights = default()).run_if(live()).ambiguous_with_all(),
        )
        .add_systems(Stepped, note.run_if(live()).ambiguous_with_all())
        .add_systems(OnEnter(Screen::Report), open);
}

fn note(
    (clock, rhythm, party, regiments, wings): (
        Res<Clock>,
        Res<Rhythm>,
        Res<Party>,
        Res<Regiments>,
        Res<Detachments>,
    ),
    mut broke: MessageReader<Broke>,
    mut fights: ResMut<Fights>,
) {
    let (tick, Fights { past, current, .. }) = (clock.tick(), &mut *fights);
    for Broke(regiment) in broke.read().filter(|broke| !broke.0.allied) {
        current.routs.push(Rout {
            tick,
            place: regiment.place,
            kind: regiment.kind(),
            men: regiment.strength,
            cause: regiment.cause(tick),
        });
    }
    if !rhythm.is_fighting() {
        past.extend(
            Some(std::mem::take(current)).filter(|fight| !fight.routs.is_empty() && !fight.trails.is_empty()),
        );
        past.drain(..past.len().saturating_sub(MOST_FIGHTS));
    } else if tick.is_multiple_of(EVERY) && current.trails.len() < MOST_PLACES {
        let near = regiments
            .iter()
            .filter(|regiment| regiment.stands() && regiment.gap(party.watched().place) < 2000.0);
        current
            .trails
            .extend(near.map(|regiment| (regiment.place, if regiment.allied { OURS } else { THEIRS })));
        current.trails.extend(
            wings
                .iter()
                .map(|wing| (wing.body.place, OURS))
                .chain(party.iter().map(|member| (member.body.place, HERO))),
        );
    }
}

/// A button's action that plays the run which is over, from this tick.
pub(crate) fn watch_from(tick: u32) -> impl Fn(&mut World) {
    move |world| {
        let Concluded { replay, file, .. } = world.resource();
        let (replay, file) = (replay.clone(), file.clone());
        viewer::watch_own(world, replay, &file);
        if tick > 0 && world.contains_resource::<Playback>() {
            viewer::seek(world, tick);
        }
    }
}

/// Spawns a fight's map and its routs. They can be pressed if the run is `over`.
fn spawn(world: &mut World, fight: usize, over: bool) -> Option<Entity> {
    let fight = *world.resource::<Fights>().all().get(fight)?;
    let mut routs = fight.routs.clone();
    routs.sort_by_key(|rout| rout.cause.is_none());
    routs.truncate(LISTED);
    routs.sort_by_key(|rout| rout.tick);
    let origin = routs[0].place;
    let places = fight.trails.iter().map(|(place, _)| *place).chain(routs.iter().map(|rout| rout.place));
    let bounds = places
        .fold(Rect::default(), |bounds, place| bounds.union_point((place - origin).as_vec2()))
        .inflate(400.0);
    let (centre, pixel) =
        (origin + bounds.center().as_dvec2(), (bounds.size() / SIZE.as_vec2()).max_element());
    let on_map = |place: DVec2| (place - centre).as_vec2() / pixel + SIZE.as_vec2() / 2.0;
    let mut map = paint_map(world.resource::<Terrain>().geography(), world.resource(), centre, SIZE, pixel);
    for (colour, side) in [(HERO, 2), (THEIRS, 5), (OURS, 3)] {
        for (place, _) in fight.trails.iter().filter(|(_, own)| *own == colour) {
            let corner = (on_map(*place) - side as f32 / 2.0).as_uvec2();
            (0..side * side).for_each(|dot| {
                _ = map.set_color_at(corner.x + dot % side, corner.y + dot / side, colour.into())
            });
        }
    }
    let pin = |(number, rout): (usize, &Rout)| {
        let at = on_map(rout.place) - 10.0;
        let node = Node {
            position_type: PositionType::Absolute,
            left: px(at.x),
            top: px(at.y),
            width: px(20),
            height: px(20),
            border_radius: BorderRadius::MAX,
            ..row(0.0)
        };
        (node, BackgroundColor(colours::INK), children![text((number + 1).to_string(), 14.0, colours::GOLD)])
    };
    let pins: Vec<_> = routs.iter().enumerate().map(pin).collect();
    let map = world.resource_mut::<Assets<Image>>().add(map);
    let frame = Node { width: px(SIZE.x), height: px(SIZE.y), flex_shrink: 0.0, ..default() };
    let list = world.spawn(Node { align_items: AlignItems::Start, ..column(3.0) }).id();
    for (number, rout) in (1..).zip(routs) {
        let who = figure("enemy", world.resource::<Bestiary>().key(rout.kind), "").name;
        let why = rout.cause.map_or_else(|| tr!("report-worn-down"), tactic_name);
        let words = text(
            format!(
                "{number}   {}   {who} × {} · {why}",
                minutes(rout.tick as f32 / TICKS_PER_SECOND),
                rout.men
            ),
            16.0,
            colours::INK,
        );
        let mut line = world.spawn((ChildOf(list), children![words]));
        if over {
            line.insert(tile(Vec2::new(400.0, 34.0), watch_from(rout.tick.saturating_sub(RUN_UP))));
        } else {
            line.insert(Node::default());
        }
    }
    Some(
        world
            .spawn((
                row(20.0),
                children![(frame, ImageNode::new(map), Outline::new(px(2), px(0), colours::INK), each(pins))],
            ))
            .add_child(list)
            .id(),
    )
}

/// The report of the latest fight, for a camp's page.
pub(crate) fn latest(world: &mut World) -> Option<Entity> {
    let report = spawn(world, world.resource::<Fights>().all().len().checked_sub(1)?, false)?;
    Some(
        world
            .spawn(column(4.0))
            .add_child(report)
            .with_child(text(tr!("report-colours"), 14.0, colours::FADED))
            .id(),
    )
}

fn open(world: &mut World) {
    let (count, page) = (world.resource::<Fights>().all().len().max(1), world.resource::<Fights>().page);
    let turn = |by: usize| {
        move |world: &mut World| {
            world.resource_mut::<Fights>().page = (page + by) % count;
            go(Screen::Report)(world);
        }
    };
    // The first page is the last fight.
    let shown = count - 1 - page % count;
    let body = spawn(world, shown, true)
        .unwrap_or_else(|| world.spawn(text(tr!("report-none"), 18.0, colours::INK)).id());
    let head = children![
        heading(tr!("report"), 38.0, colours::LACQUER),
        chip("‹", turn(1)),
        text(format!("{} / {count}", shown + 1), 18.0, colours::INK),
        chip("›", turn(count - 1)),
        chip(tr!("back"), go(Screen::Results))
    ];
    let panel = world
        .spawn((panel(), children![(row(14.0), head)]))
        .add_child(body)
        .with_child(text(format!("{} {}", tr!("report-colours"), tr!("report-again")), 15.0, colours::FADED))
        .id();
    world
        .spawn((DespawnOnExit(Screen::Report), Menu::default(), OnBack::new(go(Screen::Results)), dimmed()))
        .add_child(panel);
}

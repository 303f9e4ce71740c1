//! The small map on the HUD and the full one on the pause: the land, the waymarks, the regiments and the players.

use bevy::{math::DVec2, prelude::*};
use keshik_battlefield::paint_map;
use keshik_enemies::Regiments;
use keshik_run::{Party, RunConfig};
use keshik_stage::PoseCache;
use keshik_story::{Finds, Quest, StoryRules, WaymarkKind};
use keshik_terrain::{Landscapes, Terrain};
use keshik_theme::colours;

/// The land is painted this much wider than it is shown, so that it can slide a while before it is painted again.
const SPARE: f32 = 1.4;
/// Seconds from one placing of the marks to the next.
const REFRESH: f32 = 0.1;
const MOST_REGIMENTS: usize = 300;

/// A node that shows the land around the players.
#[derive(Component)]
pub(crate) struct Map {
    size: Vec2,
    /// The units across it, unless the mode's field is wider.
    span: f32,
    /// The picture, and the place at its middle.
    painted: Option<(Handle<Image>, DVec2)>,
    age: f32,
}

pub(crate) fn map(size: Vec2, span: f32) -> impl Bundle {
    let node = Node {
        width: px(size.x),
        height: px(size.y),
        overflow: Overflow::clip(),
        flex_shrink: 0.0,
        ..default()
    };
    (
        Map { size, span, painted: None, age: REFRESH },
        node,
        Outline::new(px(3), px(0), colours::INK),
        Pickable::IGNORE,
    )
}

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, draw);
}

fn draw(
    mut maps: Query<(Entity, &mut Map)>,
    (terrain, landscapes, cache, time): (Res<Terrain>, Res<Landscapes>, Res<PoseCache>, Res<Time<Real>>),
    (party, regiments, config): (Res<Party>, Res<Regiments>, Res<RunConfig>),
    (quest, finds, rules): (Res<Quest>, Res<Finds>, Res<StoryRules>),
    concealment: Res<keshik_battlefield::Concealment>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    for (entity, mut map) in &mut maps {
        map.age += time.delta_secs();
        if map.age < REFRESH {
            continue;
        }
        let (size, pixel) = (map.size, map.span.max(config.mode.field().x * 2.2) / map.size.x);
        // The road leads east, so more is shown that way.
        let centre = party.watched().place
            + DVec2::X * f64::from(map.span * 0.22 * f32::from(config.mode.rules().objectives));
        let on_map = |place: DVec2| (place - centre).as_vec2() / pixel;
        let fits = |(_, middle): &(_, DVec2)| on_map(*middle).abs().cmplt(size * (SPARE - 1.0) / 2.0).all();
        let (picture, middle) = map.painted.take().filter(fits).unwrap_or_else(|| {
            (
                images.add(paint_map(
                    terrain.geography(),
                    &landscapes,
                    centre,
                    (size * SPARE).as_uvec2(),
                    pixel,
                )),
                centre,
            )
        });
        (map.painted, map.age) = (Some((picture.clone(), middle)), 0.0);
        let at = |point: Vec2, side: Vec2| Node {
            position_type: PositionType::Absolute,
            left: px(point.x + (size.x - side.x) / 2.0),
            top: px(point.y + (size.y - side.y) / 2.0),
            width: px(side.x),
            height: px(side.y),
            ..default()
        };
        let dot = |place: DVec2, side: f32, colour: Color| {
            let node = Node { border_radius: BorderRadius::MAX, ..at(on_map(place), Vec2::splat(side)) };
            (node, BackgroundColor(colour), Pickable::IGNORE)
        };
        commands.entity(entity).despawn_children().with_children(|map| {
            map.spawn((ImageNode::new(picture), at(on_map(middle), size * SPARE), Pickable::IGNORE));
            for regiment in regiments
                .iter()
                .filter(|regiment| regiment.stands() && regiments.shows(regiment, !party.is_rivals_screen()))
                .take(MOST_REGIMENTS)
            {
                let colour = if regiment.is_allied() { colours::SKY } else { colours::DANGER };
                map.spawn(dot(regiment.place(), (regiment.radius() * 1.2 / pixel).max(4.0), colour));
            }
            for mark in quest.waymarks(&finds, &rules) {
                let find = matches!(mark.kind, WaymarkKind::Find(..));
                let side = size.x.sqrt() * if find { 1.0 } else { 1.6 };
                let (point, most) = (on_map(mark.place), (size - side) / 2.0);
                // An objective that is off the map stays at its edge.
                let point = if find { point } else { point.clamp(-most, most) };
                map.spawn((cache.icon(mark.icon, side), Pickable::IGNORE))
                    .insert(at(point, Vec2::splat(side)));
            }
            for member in party.iter().filter(|member| !concealment.hides_rider(member.player)) {
                map.spawn((
                    dot(member.body.place, 8.0, member.player.colour().into()),
                    Outline::new(px(2), px(0), Color::WHITE),
                ));
            }
        });
    }
}

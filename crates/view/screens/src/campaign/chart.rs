//! The painted map, with the places, the hosts and the army on it.

use bevy::prelude::*;
use keshik_campaign::{Campaign, Move, Phase, Site};
use keshik_run::HashRng;
use keshik_stage::PoseCache;
use keshik_theme::{OnPress, PointerOnly, Responsive, colours, heading, row};

use super::choices::playing;

/// The doodle of each land, in the order of `landscapes.toml`.
const DOODLES: [&str; 5] = ["trees", "places/dune", "snow_trees", "places/reeds", "places/peak"];

/// A square of this side, whose middle is at a point of the map.
fn at(point: Vec2, side: f32) -> Node {
    Node {
        position_type: PositionType::Absolute,
        left: percent(point.x * 100.0),
        top: percent(point.y * 100.0),
        margin: UiRect { left: px(-side / 2.0), top: px(-side / 2.0), ..default() },
        width: px(side),
        height: px(side),
        border_radius: BorderRadius::MAX,
        ..row(0.0)
    }
}

pub(super) fn sign(site: Site) -> String {
    format!("places/{site:?}").to_lowercase()
}

pub(super) fn chart(world: &mut World, campaign: &Campaign, slot: usize) -> Entity {
    let picture = super::painting::paint(campaign, world.resource());
    let picture = ImageNode::new(world.resource_mut::<Assets<Image>>().add(picture));
    let fit = Responsive(|node, room| {
        // The choices stand beside it, unless the window is upright.
        let taken = if room.size().x < room.size().y { 60.0 } else { super::choices::WIDTH + 135.0 };
        let side = px((room.size().x - taken).min(room.size().y - 90.0).clamp(250.0, 620.0));
        (node.width, node.height, node.flex_shrink) = (side, side, 0.0);
    });
    let map = world.spawn((Node::default(), fit, picture, Outline::new(px(2), px(0), colours::FADED))).id();
    let put = |world: &mut World, name: &str, point: Vec2, side: f32, opacity: f32| {
        let (node, picture) = world.resource::<PoseCache>().icon(name, side);
        let icon = (node, picture.with_color(Color::WHITE.with_alpha(opacity)), Pickable::IGNORE);
        world.spawn((at(point, side), Pickable::IGNORE, ChildOf(map), children![icon]));
    };
    let (atlas, mut dice) = (&campaign.atlas, HashRng::default().keyed(campaign.seed as i64));
    let mut doodles: Vec<Vec2> = Vec::new();
    for point in (0..420).map(|_| Vec2::new(dice.within(0.03..0.97), dice.within(0.03..0.97))) {
        let inland = point.distance(Vec2::splat(0.5)) - atlas.shore((point - 0.5).to_angle());
        let nearest =
            atlas.places.iter().min_by(|a, b| a.at.distance(point).total_cmp(&b.at.distance(point)));
        let room = if inland < 0.0 { 0.1 } else { 0.05 };
        let clear = inland.abs() > 0.03 && doodles.iter().all(|other| other.distance(point) > room);
        if let Some(place) = nearest.filter(|place| clear && place.at.distance(point) > 0.062) {
            let name =
                if inland < 0.0 { "places/wave" } else { DOODLES[usize::from(place.land) % DOODLES.len()] };
            put(world, name, point, 24.0, 0.5);
            doodles.push(point);
        }
    }
    for (index, place) in (0..=u8::MAX).zip(&atlas.places) {
        let passed = place.stage <= campaign.here().stage;
        let (name, side) = match () {
            () if !campaign.is_scouted(index) => ("places/unknown".to_owned(), 15.0),
            () => (sign(place.site), if place.ends_act() { 40.0 } else { 26.0 }),
        };
        put(world, &name, place.at, side, if passed && !campaign.route.contains(&index) { 0.3 } else { 1.0 });
    }
    for host in &campaign.hosts {
        put(world, "places/host", atlas.place(host.at).at + Vec2::new(0.02, -0.03), 34.0, 1.0);
    }
    put(world, "places/ours", campaign.here().at - Vec2::Y * 0.025, 48.0, 1.0);
    for (number, road) in (0..).zip(&campaign.here().roads).filter(|_| campaign.phase == Phase::Roads) {
        let point = atlas.place(road.to).at;
        let clear = keshik_theme::ButtonColours { resting: Color::NONE, edge: colours::LACQUER, ..default() };
        let ring = Node { border: UiRect::all(px(2)), ..at(point, 44.0) };
        // On a phone the places are too close for a thumb, and the list beside the map serves.
        if world.resource::<keshik_theme::Room>().is_small() {
            world.spawn((ring, BorderColor::all(colours::LACQUER), ChildOf(map)));
        } else {
            world.spawn((
                ring,
                clear,
                OnPress::new(playing(slot, Move::March(number))),
                PointerOnly,
                ChildOf(map),
            ));
        }
        let badge = children![heading((number + 1).to_string(), 16.0, colours::FELT)];
        world.spawn((
            at(point + 0.026, 20.0),
            BackgroundColor(colours::LACQUER),
            Pickable::IGNORE,
            badge,
            ChildOf(map),
        ));
    }
    map
}

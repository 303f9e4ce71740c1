//! The signs that point to each road, objective and find, and say what it is.

use bevy::{math::DVec2, prelude::*};
use keshik_core::{Body, CameraShift, Party};
use keshik_enemies::Boss;
use keshik_stage::PoseCache;
use keshik_story::{Finds, Quest, StoryRules, Task, Waymark, WaymarkKind};
use keshik_text::tr;
use keshik_theme::{Room, colours, column, each, heading, plaque, row, text};

use crate::screen::Hud;

/// A horse is 110 units long.
const METRE: f32 = 45.0;
/// The room that a sign takes, and that the rest of the HUD takes at the top and the bottom, in pixels.
const SIZE: Vec2 = Vec2::new(265.0, 62.0);
const CLEAR: [f32; 2] = [190.0, 190.0];
/// A find has a sign from this near.
const SIGHT: f64 = 2300.0;

/// What a sign says. It is made anew when that changes.
#[derive(Component, Clone, PartialEq)]
struct Sign {
    kind: WaymarkKind,
    icon: String,
    name: String,
    terms: String,
}

#[derive(Component)]
struct Parts {
    arrow: Entity,
    distance: Entity,
}

impl Sign {
    fn of(mark: &Waymark) -> Self {
        let name = if mark.kind == WaymarkKind::Goal { String::new() } else { mark.name() };
        Self { kind: mark.kind, icon: mark.icon.to_owned(), name, terms: mark.terms() }
    }

    fn put_up(self, cache: &PoseCache, commands: &mut Commands) {
        let icon = |name: &str, side| (cache.icon(name, side), Pickable::IGNORE);
        let (threat, colour) = match self.kind {
            WaymarkKind::Road(threat) => (threat, colours::GOLD),
            WaymarkKind::Goal => (0, colours::GOLD),
            _ => (0, colours::FELT),
        };
        let arrow = commands.spawn(icon("things/pointer", 28.0)).id();
        let distance = commands.spawn(heading("", 14.0, colours::FELT)).id();
        let pips: Vec<_> = (0..threat).map(|_| icon("relics/rank", 17.0)).collect();
        let line = commands.spawn((row(1.0), Pickable::IGNORE, each(pips))).add_child(distance).id();
        let mut words =
            commands.spawn((Node { align_items: AlignItems::Start, ..column(0.0) }, Pickable::IGNORE));
        if !self.name.is_empty() {
            words.with_child(heading(self.name.clone(), 14.0, colour));
            words.with_children(|words| {
                _ = words.spawn(text(self.terms.clone(), 12.0, colours::FELT)).insert(TextLayout::default())
            });
        }
        let words = words.add_child(line).id();
        let plate = commands
            .spawn((plaque(row(5.0)), children![icon(&self.icon, 28.0)]))
            .add_children(&[words, arrow])
            .id();
        let node =
            Node { position_type: PositionType::Absolute, width: px(SIZE.x), height: px(SIZE.y), ..row(0.0) };
        commands
            .spawn((DespawnOnExit(Hud), self, Parts { arrow, distance }, node))
            .insert((Visibility::Hidden, Pickable::IGNORE, GlobalZIndex(-1)))
            .add_child(plate);
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, point.run_if(in_state(Hud)));
}

/// Where a sign's middle goes: over its place if that is in view, or else at the edge, and clear of other signs.
fn position(seen: Vec2, room: Vec2, taken: &[Vec2]) -> Vec2 {
    let top = -(room.y / 2.0 - CLEAR[usize::from(seen.y > 0.0)] * seen.x.abs().clamp(0.6, 1.0)).max(40.0);
    let most = Vec2::new(((room.x - SIZE.x) / 2.0).max(1.0), -top);
    let wanted = seen * room / 2.0 - Vec2::Y * 110.0 * f32::from(seen.abs().max_element() < 1.0);
    let mut at = wanted / (wanted / most).abs().max_element().max(1.0);
    let step = if at.y > 0.0 { -6.0 } else { 6.0 };
    while taken.iter().any(|other| (at - *other).abs().cmplt(SIZE).all()) {
        at.y += step;
    }
    at
}

fn point(
    (party, view, room, cache): (Res<Party>, Res<CameraShift>, Res<Room>, Res<PoseCache>),
    (quest, finds, rules): (Res<Quest>, Res<Finds>, Res<StoryRules>),
    bosses: Query<&Body, With<Boss>>,
    mut signs: Query<(Entity, &Sign, &Parts, &mut Node, &mut Visibility)>,
    (mut arrows, mut distances): (Query<&mut UiTransform>, Query<&mut Text>),
    mut commands: Commands,
) {
    let hero = party.centre().place;
    let boss = bosses.iter().next().filter(|_| quest.task() == Task::Warlord || quest.siege() >= 1.0);
    let mut marks: Vec<(Sign, DVec2)> = quest
        .waymarks(&finds, &rules)
        .filter(|mark| !matches!(mark.kind, WaymarkKind::Find(..)) || mark.place.distance(hero) < SIGHT)
        .filter(|mark| boss.is_none() || mark.kind != WaymarkKind::Goal)
        .map(|mark| (Sign::of(&mark), mark.place))
        .collect();
    let warlord =
        Sign { kind: WaymarkKind::Goal, icon: "signs/warlord".into(), name: default(), terms: default() };
    marks.extend(boss.map(|boss| (warlord, boss.place)));
    let mut taken = Vec::new();
    for (entity, sign, parts, mut node, mut visibility) in &mut signs {
        let Some(index) = marks.iter().position(|(wanted, _)| wanted == sign) else {
            commands.entity(entity).despawn();
            continue;
        };
        let (_, place) = marks.remove(index);
        let (seen, far) = (view.to_view(place) / view.size() * 2.0, place.distance(hero) as f32);
        let in_view = seen.abs().max_element() < 0.9;
        // A fight that is in view needs no sign over it.
        if in_view && sign.kind == WaymarkKind::Goal {
            visibility.set_if_neq(Visibility::Hidden);
            continue;
        }
        visibility.set_if_neq(Visibility::Inherited);
        taken.push(position(seen, room.size(), &taken));
        let corner = taken[taken.len() - 1] + (room.size() - SIZE) / 2.0;
        (node.left, node.top) = (px(corner.x), px(corner.y));
        if let (Ok(mut arrow), Ok(mut distance)) =
            (arrows.get_mut(parts.arrow), distances.get_mut(parts.distance))
        {
            arrow.rotation = Rot2::radians(if in_view { Vec2::Y } else { view.to_view(place) }.to_angle());
            distance.set_if_neq(Text(tr!("hud-metres", distance = (far / METRE / 5.0).round() * 5.0)));
        }
    }
    marks.into_iter().for_each(|(sign, _)| sign.put_up(&cache, &mut commands));
}

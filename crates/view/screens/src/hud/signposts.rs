//! The signs that point to each road, objective and find, and say what it is.

use bevy::{math::DVec2, prelude::*};
use keshik_enemies::Boss;
use keshik_run::{Body, METRE, Party, Rhythm};
use keshik_shared::CameraShift;
use keshik_stage::PoseCache;
use keshik_story::{Finds, Quest, StoryRules, Task, Waymark, WaymarkKind};
use keshik_text::tr;
use keshik_theme::{Room, colours, column, each, heading, plaque, row, text};

use crate::screen::Hud;

/// The room that a sign takes, in pixels, with words and without.
const SIZE: Vec2 = Vec2::new(250.0, 58.0);
const BRIEF: Vec2 = Vec2::new(204.0, 44.0);
/// The room that the rest of the HUD takes at the top and the bottom.
const CLEAR: f32 = 130.0;
/// The room that a hero takes, from where he stands.
const HERO: Rect = Rect { min: Vec2::new(-70.0, -90.0), max: Vec2::new(70.0, 30.0) };

/// A find has a sign from this near.
const SIGHT: f64 = 2300.0;

/// What a sign says. It is made anew when that changes.
#[derive(Component, Clone, PartialEq)]
struct Sign {
    kind: WaymarkKind,
    icon: String,
    name: String,
    terms: String,
    /// The picture of the prize, on a sign with no words.
    prize: Option<String>,
}

#[derive(Component)]
struct Parts {
    arrow: Entity,
    distance: Entity,
}

impl Sign {
    fn brief(kind: WaymarkKind, icon: &str) -> Self {
        Self { kind, icon: icon.to_owned(), name: default(), terms: default(), prize: None }
    }

    fn of(mark: &Waymark, worded: bool) -> Self {
        let brief = Self::brief(mark.kind, mark.icon);
        if worded && mark.kind != WaymarkKind::Goal {
            Self { name: mark.name(), terms: mark.terms(), ..brief }
        } else {
            Self { prize: mark.prize.map(|(icon, _)| icon.to_owned()), ..brief }
        }
    }

    fn size(&self) -> Vec2 {
        if self.name.is_empty() { BRIEF } else { SIZE }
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
        }
        if !self.terms.is_empty() {
            words.with_children(|words| {
                _ = words.spawn(text(self.terms.clone(), 12.0, colours::FELT)).insert(TextLayout::default())
            });
        }
        let words = words.add_child(line).id();
        let pictures: Vec<_> =
            [&self.icon].into_iter().chain(&self.prize).map(|name| icon(name, 28.0)).collect();
        let plate = commands.spawn((plaque(row(5.0)), each(pictures))).add_children(&[words, arrow]).id();
        let size = self.size();
        let node =
            Node { position_type: PositionType::Absolute, width: px(size.x), height: px(size.y), ..row(0.0) };
        commands
            .spawn((DespawnOnExit(Hud), self, Parts { arrow, distance }, node))
            .insert((Visibility::Hidden, Pickable::IGNORE, GlobalZIndex(-1)))
            .add_child(plate);
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, point.run_if(in_state(Hud)));
}

/// The hero's room, and where there is a map, its corner and the hint's line.
fn occupied(room: Vec2, mapped: bool, hero: Vec2) -> Vec<Rect> {
    let foot = [
        Rect::from_corners(room / 2.0 - super::status::MINIMAP - 20.0, room / 2.0),
        Rect::new(-room.x, room.y / 2.0 - 50.0, room.x, room.y),
    ];
    foot.into_iter()
        .filter(|_| mapped)
        .chain([Rect::from_corners(HERO.min + hero, HERO.max + hero)])
        .collect()
}

/// Where a sign goes, from the middle of the room: over its place if that is in view, or else at the edge. It keeps
/// clear of what is `taken`.
fn position(seen: Vec2, size: Vec2, room: Vec2, taken: &[Rect]) -> Rect {
    let top = (room.y / 2.0 - CLEAR * seen.x.abs().clamp(0.6, 1.0)).max(40.0);
    let most = Vec2::new(((room.x - size.x) / 2.0).max(1.0), top);
    let wanted = seen * room / 2.0 - Vec2::Y * 110.0 * f32::from(seen.abs().max_element() < 1.0);
    let at = wanted / (wanted / most).abs().max_element().max(1.0);
    // The nearest free place above or below, on the screen and under the objective's plate.
    let reach = (room.y - size.y) / 2.0;
    let offsets = (0..).map(|step| step as f32 * 6.0).take_while(|offset| *offset < room.y);
    offsets
        .flat_map(|offset| [-offset, offset].map(|offset| at + Vec2::Y * offset * at.y.signum()))
        .filter(|at| (80.0 - reach..reach).contains(&at.y))
        .map(|at| Rect::from_center_size(at, size))
        .find(|sign| taken.iter().all(|other| sign.intersect(*other).is_empty()))
        .unwrap_or(Rect::from_center_size(at, size))
}

fn point(
    (party, view, room, cache): (Res<Party>, Res<CameraShift>, Res<Room>, Res<PoseCache>),
    (quest, finds, rules, rhythm): (Res<Quest>, Res<Finds>, Res<StoryRules>, Res<Rhythm>),
    bosses: Query<&Body, With<Boss>>,
    mut signs: Query<(Entity, &Sign, &Parts, &mut Node, &mut Visibility)>,
    (mut arrows, mut distances): (Query<&mut UiTransform>, Query<&mut Text>),
    mut commands: Commands,
) {
    let hero = party.watched().place;
    let boss = bosses.iter().next().filter(|_| quest.task() == Task::Warlord || quest.siege() >= 1.0);
    // A fight has no room for words, and a phone has only on what is in view.
    let worded = |place| {
        !rhythm.is_fighting()
            && (!room.is_small() || (view.to_view(place).abs() * 2.0).cmplt(view.size()).all())
    };
    let is_road = |mark: &Waymark| matches!(mark.kind, WaymarkKind::Road(_));
    let all: Vec<_> = quest.waymarks(&finds, &rules).collect();
    let nearest = all
        .iter()
        .filter(|mark| is_road(mark))
        .map(|mark| mark.place.distance(hero))
        .fold(f64::MAX, f64::min);
    let mut marks: Vec<(Sign, DVec2)> = all
        .into_iter()
        // The choice of roads can wait for the fight to end.
        .filter(|mark| !rhythm.is_fighting() || !is_road(mark) || mark.place.distance(hero) <= nearest)
        .filter(|mark| {
            !matches!(mark.kind, WaymarkKind::Find(..))
                || mark.place.distance(hero) < SIGHT && !rhythm.is_fighting()
        })
        .filter(|mark| boss.is_none() || mark.kind != WaymarkKind::Goal)
        .map(|mark| (Sign::of(&mark, worded(mark.place)), mark.place))
        .collect();
    marks.extend(boss.map(|boss| (Sign::brief(WaymarkKind::Goal, "signs/warlord"), boss.place)));
    let mut taken = occupied(room.size(), !room.is_small(), view.to_view(hero) / view.size() * room.size());
    for (entity, sign, parts, mut node, mut visibility) in &mut signs {
        let Some(index) = marks.iter().position(|(wanted, _)| wanted == sign) else {
            commands.entity(entity).despawn();
            continue;
        };
        let (_, place) = marks.remove(index);
        let (seen, far) = (view.to_view(place) / view.size() * 2.0, place.distance(hero) as f32);
        let in_view = seen.abs().max_element() < 1.05;
        // A fight that is in view needs no sign over it.
        if in_view && (sign.kind == WaymarkKind::Goal || rhythm.is_fighting()) {
            visibility.set_if_neq(Visibility::Hidden);
            continue;
        }
        visibility.set_if_neq(Visibility::Inherited);
        let placed = position(seen, sign.size(), room.size(), &taken);
        taken.push(placed);
        let corner = placed.min + room.size() / 2.0;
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn signs_cover_neither_the_hero_nor_the_map_nor_each_other() {
        for (room, size) in [(Vec2::new(1280.0, 720.0), SIZE), (Vec2::new(780.0, 440.0), BRIEF)] {
            for turn in 0..16 {
                for far in [0.1, 0.5, 3.0] {
                    let (seen, mut taken) = (
                        Vec2::from_angle(turn as f32 * 0.4) * far,
                        occupied(room, size == SIZE, Vec2::X * (turn % 3 - 1) as f32 * 120.0),
                    );
                    for _ in 0..4 {
                        let sign = position(seen, size, room, &taken);
                        assert!(taken.iter().all(|other| sign.intersect(*other).is_empty()), "{seen} {room}");
                        assert!(sign.min.abs().max(sign.max.abs()).cmple(room / 2.0 + 0.1).all());
                        taken.push(sign);
                    }
                }
            }
        }
    }
}

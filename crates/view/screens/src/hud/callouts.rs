//! A word on the field that says why something happened. It stands above the place, and is soon gone.

use bevy::{ecs::system::SystemParam, math::DVec2, prelude::*};
use keshik_run::{Incident, News, Party, Tactic};
use keshik_scroller::Scroller;
use keshik_shared::CameraShift;
use keshik_text::tr;
use keshik_theme::{Room, colours, heading, row};

use crate::screen::Hud;

const SECONDS: f32 = 2.0;
const MOST: usize = 3;
const SIZE: Vec2 = Vec2::new(340.0, 34.0);

/// Half the width of a long word, and how far above and below a player's feet its middle must stay.
const CLEAR: (f32, [f32; 2]) = (130.0, [105.0, 40.0]);

#[derive(Component)]
struct Callout {
    incident: Incident,
    place: DVec2,
    age: f32,
    /// How far it has stepped up, out of a player's way.
    aside: Option<f32>,
}

/// All that decides where a word stands in the window.
#[derive(SystemParam)]
struct Layout<'w, 's> {
    view: Res<'w, CameraShift>,
    room: Res<'w, Room>,
    banners: Query<'w, 's, &'static Scroller>,
    party: Res<'w, Party>,
}

impl Layout<'_, '_> {
    fn seen(&self, place: DVec2) -> Vec2 {
        (self.view.to_view(place) / self.view.size() + 0.5) * self.room.size()
    }

    /// The step up that takes a word with this corner off the players. A step down would put it on what it is about.
    fn step_aside(&self, corner: Vec2) -> f32 {
        let (reach, [above, below]) = CLEAR;
        let offsets = self.party.iter().map(|member| corner + SIZE / 2.0 - self.seen(member.body.place));
        let covered = offsets.filter(|offset| offset.x.abs() < reach && offset.y < below);
        covered.map(|offset| above + offset.y).fold(0.0, f32::max)
    }

    /// The top left corner of a word about a place. It is clear of the objective, the hint and any banner.
    fn corner(&self, place: DVec2) -> Vec2 {
        let room = self.room.size();
        let seen = self.seen(place) - Vec2::Y * 105.0;
        let high = self.banners.iter().map(|banner| banner.area.max.y).filter(|foot| *foot < 0.5);
        let top = high.map(|foot| foot * room.y).fold(60.0, f32::max) + 24.0;
        (seen - SIZE / 2.0).min(room - SIZE - Vec2::Y * 60.0).max(Vec2::Y * top)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (call_out, float).chain().run_if(in_state(Hud)));
}

pub(crate) fn tactic_name(tactic: Tactic) -> String {
    tr!(format!("tactic-{tactic:?}").to_lowercase())
}

fn call_out(
    mut news: MessageReader<News>,
    shown: Query<(Entity, &Callout)>,
    layout: Layout,
    mut commands: Commands,
) {
    let mut said: Vec<_> =
        shown.iter().map(|(entity, callout)| (entity, callout.incident, callout.place)).collect();
    for &News(incident, place) in
        news.read().filter(|news| layout.view.to_view(news.1).abs().cmplt(layout.view.size() * 0.6).all())
    {
        let (words, size, colour) = match incident {
            Incident::Blow(Tactic::Volley) => continue,
            // The rest are in the riders' words.
            other
                if layout.party.is_rivals_screen()
                    && !matches!(other, Incident::Blow(_) | Incident::Rout(_)) =>
            {
                continue;
            }
            Incident::Resting => (tr!("warning-resting"), 16.0, Color::WHITE),
            Incident::Blow(tactic) => (tactic_name(tactic), 22.0, colours::GOLD),
            Incident::Enraged => (tr!("announce-enraged"), 22.0, colours::DANGER.lighter(0.3)),
            Incident::Rout(_) => (tr!("announce-rout"), 22.0, Color::WHITE),
            other => {
                let good = matches!(
                    other,
                    Incident::Baited
                        | Incident::Hidden
                        | Incident::Breach
                        | Incident::Sally
                        | Incident::Wavering
                        | Incident::Spent
                );
                (
                    tr!(format!("news-{other:?}").to_lowercase()),
                    16.0,
                    if good { Color::WHITE } else { colours::DANGER.lighter(0.3) },
                )
            }
        };
        if said.iter().any(|(_, known, _)| *known == incident) {
            continue;
        }
        // The newer word takes the place of one that it would overlap.
        let crowded = said.len() >= MOST;
        let near = |other: DVec2| {
            (layout.corner(other) - layout.corner(place)).abs().cmplt(SIZE * Vec2::new(0.6, 1.5)).all()
        };
        let gone = said.iter().position(|(.., other)| near(*other)).or(crowded.then_some(0));
        gone.into_iter().for_each(|gone| commands.entity(said.remove(gone).0).despawn());
        let node =
            Node { position_type: PositionType::Absolute, width: px(SIZE.x), height: px(SIZE.y), ..row(0.0) };
        let backing = (
            Node { padding: UiRect::horizontal(px(9)), border_radius: BorderRadius::all(px(7)), ..default() },
            BackgroundColor(colours::INK.with_alpha(0.8)),
            Pickable::IGNORE,
        );
        let callout = (
            DespawnOnExit(Hud),
            Callout { incident, place, age: 0.0, aside: None },
            node,
            Pickable::IGNORE,
            children![(backing, children![heading(words, size, colour)])],
        );
        said.push((commands.spawn(callout).id(), incident, place));
    }
}

fn float(
    mut callouts: Query<(Entity, &mut Callout, &mut Node, &mut UiTransform)>,
    (layout, time): (Layout, Res<Time>),
    mut commands: Commands,
) {
    for (entity, mut callout, mut node, mut transform) in &mut callouts {
        callout.age += time.delta_secs();
        let corner = layout.corner(callout.place) - Vec2::Y * callout.age * 12.0;
        let wanted = layout.step_aside(corner);
        let aside = callout.aside.get_or_insert(wanted);
        aside.smooth_nudge(&wanted, 18.0, time.delta_secs());
        (node.left, node.top) = (px(corner.x), px(corner.y - *aside));
        transform.scale = Vec2::splat(((SECONDS - callout.age) * 8.0).clamp(0.01, 1.0));
        if callout.age > SECONDS {
            commands.entity(entity).despawn();
        }
    }
}

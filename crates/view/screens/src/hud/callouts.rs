//! A word on the field that says why something happened. It stands above the place, and is soon gone.

use bevy::{math::DVec2, prelude::*};
use keshik_run::{Incident, News, Tactic};
use keshik_shared::CameraShift;
use keshik_text::tr;
use keshik_theme::{Room, colours, heading, row};

use crate::screen::Hud;

const SECONDS: f32 = 2.0;
const MOST: usize = 3;
const SIZE: Vec2 = Vec2::new(340.0, 34.0);

#[derive(Component)]
struct Callout {
    incident: Incident,
    place: DVec2,
    age: f32,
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
    (view, party): (Res<CameraShift>, Res<keshik_run::Party>),
    mut commands: Commands,
) {
    let mut said: Vec<_> =
        shown.iter().map(|(entity, callout)| (entity, callout.incident, callout.place)).collect();
    for &News(incident, place) in
        news.read().filter(|news| view.to_view(news.1).abs().cmplt(view.size() * 0.6).all())
    {
        let (words, size, colour) = match incident {
            Incident::Blow(Tactic::Volley) => continue,
            // The rest are in the riders' words.
            other if party.is_rivals_screen() && !matches!(other, Incident::Blow(_) | Incident::Rout(_)) => {
                continue;
            }
            Incident::Resting => (tr!("warning-resting"), 16.0, Color::WHITE),
            Incident::Blow(tactic) => (tactic_name(tactic), 22.0, colours::GOLD),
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
        let near =
            |other: DVec2| ((other - place).as_vec2() / view.size()).abs().cmplt(Vec2::new(0.16, 0.09)).all();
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
            Callout { incident, place, age: 0.0 },
            node,
            Pickable::IGNORE,
            children![(backing, children![heading(words, size, colour)])],
        );
        said.push((commands.spawn(callout).id(), incident, place));
    }
}

fn float(
    mut callouts: Query<(Entity, &mut Callout, &mut Node, &mut UiTransform)>,
    (view, room, time): (Res<CameraShift>, Res<Room>, Res<Time>),
    mut commands: Commands,
) {
    for (entity, mut callout, mut node, mut transform) in &mut callouts {
        callout.age += time.delta_secs();
        let seen = (view.to_view(callout.place) / view.size() + 0.5) * room.size()
            - Vec2::Y * (105.0 + callout.age * 12.0);
        let corner = (seen - SIZE / 2.0).min(room.size() - SIZE - Vec2::Y * 60.0).max(Vec2::Y * 64.0);
        (node.left, node.top) = (px(corner.x), px(corner.y));
        transform.scale = Vec2::splat(((SECONDS - callout.age) * 8.0).clamp(0.01, 1.0));
        if callout.age > SECONDS {
            commands.entity(entity).despawn();
        }
    }
}

//! The pointer at the window's edge, and how far back the camera stands.

use bevy::prelude::*;
use keshik_core::{Body, CameraShift, Party, PerPlayer, RunConfig};
use keshik_enemies::Boss;
use keshik_stage::PoseCache;
use keshik_story::{Quest, Task};
use keshik_text::tr;
use keshik_theme::{colours, column, heading, plaque, row};
use keshik_warband::Warband;

use crate::screen::Hud;

/// A horse is 110 units long.
const METRE: f32 = 45.0;
/// The pointer keeps within this share of the way from the middle to each edge.
const MARGIN: Vec2 = Vec2::new(0.91, 0.48);

#[derive(Component)]
struct Signpost;

#[derive(Component)]
struct Arrow;

#[derive(Component)]
struct Distance;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Hud), open).add_systems(Update, (point, stand_back).run_if(in_state(Hud)));
}

fn open(cache: Res<PoseCache>, mut commands: Commands) {
    let margin = UiRect { left: px(-50), top: px(-30), ..default() };
    commands.spawn((
        (DespawnOnExit(Hud), Signpost, Visibility::Hidden, Pickable::IGNORE),
        Node { position_type: PositionType::Absolute, width: px(100), margin, ..column(2.0) },
        children![
            (Arrow, cache.icon("things/pointer", 46.0), Pickable::IGNORE),
            (plaque(row(0.0)), children![(Distance, heading("", 16.0, colours::FELT))]),
        ],
    ));
}

fn point(
    party: Res<Party>,
    bosses: Query<&Body, With<Boss>>,
    (quest, view): (Res<Quest>, Res<CameraShift>),
    signpost: Single<(&mut Node, &mut Visibility), With<Signpost>>,
    arrow: Single<(&mut UiTransform, &mut ImageNode), With<Arrow>>,
    mut distance: Single<&mut Text, With<Distance>>,
) {
    let ((mut node, mut visibility), (mut transform, mut image)) =
        (signpost.into_inner(), arrow.into_inner());
    let boss = bosses
        .iter()
        .next()
        .map(|boss| boss.place)
        .filter(|_| quest.task() == Task::Warlord || quest.siege() >= 1.0);
    let seen = boss.or(quest.camp()).map(|place| (place, view.to_view(place) / view.size() * 2.0));
    let unseen = seen.filter(|(_, at)| at.abs().max_element() > 1.0);
    visibility.set_if_neq(if unseen.is_some() { Visibility::Inherited } else { Visibility::Hidden });
    let Some((place, at)) = unseen else { return };
    let edge = at / (at / MARGIN).abs().max_element() * 50.0 + 50.0;
    (node.left, node.top) = (percent(edge.x), percent(edge.y));
    transform.rotation = Rot2::radians(view.to_view(place).to_angle());
    image.color = if boss.is_some() { colours::DANGER } else { colours::GOLD };
    distance.set_if_neq(Text(tr!(
        "hud-metres",
        distance = (party.centre().offset_to(place).length() / METRE / 5.0).round() * 5.0
    )));
}

fn stand_back(
    warbands: Query<&PerPlayer<Warband>>,
    quest: Res<Quest>,
    config: Res<RunConfig>,
    mut view: ResMut<CameraShift>,
) {
    if !config.mode.rules().free_zoom {
        let troops = warbands.iter().map(|warband| warband.count()).sum::<usize>().min(400);
        let least = if matches!(quest.task(), Task::Siege | Task::Warlord) { 1.2 } else { 1.0 };
        view.zoom = (0.97 + (troops as f32).sqrt() * 0.034).max(least);
    }
}

//! The red at the edge of the window after a blow.

use bevy::prelude::*;
use keshik_run::{Health, Party};
use keshik_stage::Accessibility;
use keshik_theme::{colours, screen};

use crate::screen::Hud;

#[derive(Component, Default)]
struct Pain {
    /// The health that it last saw.
    health: f32,
    glow: f32,
}

pub(super) fn plugin(app: &mut App) {
    let open = |mut commands: Commands| {
        _ = commands.spawn((
            DespawnOnExit(Hud),
            Pain::default(),
            screen(),
            GlobalZIndex(-1),
            Pickable::IGNORE,
        ))
    };
    app.add_systems(OnEnter(Hud), open).add_systems(Update, smart);
}

fn smart(
    (healths, party): (Query<&Health>, Res<Party>),
    pain: Single<(Entity, &mut Pain)>,
    accessibility: Res<Accessibility>,
    time: Res<Time>,
    mut commands: Commands,
) {
    let (entity, mut pain) = pain.into_inner();
    let health = party
        .local()
        .filter_map(|member| healths.get(member.entity).ok())
        .map(|health| health.left)
        .sum::<f32>();
    let glow = if health < pain.health && accessibility.flashes {
        0.5
    } else {
        (pain.glow - time.delta_secs() * 1.4).max(0.0)
    };
    if glow > 0.0 {
        let stops = [(0.0, 55), (glow, 100)]
            .map(|(opacity, at)| ColorStop::new(colours::LACQUER.with_alpha(opacity), percent(at)));
        let gradient =
            RadialGradient::new(UiPosition::CENTER, RadialGradientShape::FarthestCorner, stops.into());
        commands.entity(entity).insert(BackgroundGradient::from(gradient));
    } else if pain.glow > 0.0 {
        commands.entity(entity).remove::<BackgroundGradient>();
    }
    *pain = Pain { health, glow };
}

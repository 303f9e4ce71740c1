//! Shows each notice for a while near the top of the window, over any screen.

use bevy::prelude::*;
use keshik_save::Notice;

use crate::{colours, column, text};

const SECONDS: f32 = 9.0;
/// Below the editor's toolbar and the ride's objective, and above the menus' buttons.
const TOP: f32 = 112.0;

#[derive(Component)]
struct Tray;

#[derive(Component)]
struct Shown {
    words: String,
    seconds_left: f32,
}

pub(crate) fn plugin(app: &mut App) {
    let node = Node {
        position_type: PositionType::Absolute,
        top: px(TOP),
        width: percent(100),
        padding: UiRect::horizontal(px(8)),
        ..column(6.0)
    };
    app.world_mut().spawn((Tray, node, GlobalZIndex(10), Pickable::IGNORE));
    app.add_message::<Notice>().add_systems(Update, (show, expire));
}

fn show(
    mut notices: MessageReader<Notice>,
    tray: Single<Entity, With<Tray>>,
    shown: Query<&Shown>,
    mut commands: Commands,
) {
    for Notice(words) in notices.read().filter(|notice| shown.iter().all(|shown| shown.words != notice.0)) {
        warn!("{words}");
        commands.spawn((
            Shown { words: words.clone(), seconds_left: SECONDS },
            Node {
                max_width: px(900),
                padding: UiRect::axes(px(18), px(8)),
                border: UiRect::all(px(2)),
                border_radius: BorderRadius::all(px(8)),
                ..default()
            },
            BackgroundColor(colours::INK),
            BorderColor::all(colours::GOLD),
            Pickable::IGNORE,
            ChildOf(*tray),
            children![text(words, 17.0, colours::FELT)],
        ));
    }
}

fn expire(time: Res<Time<Real>>, mut notices: Query<(Entity, &mut Shown)>, mut commands: Commands) {
    for (entity, mut shown) in &mut notices {
        shown.seconds_left -= time.delta_secs();
        if shown.seconds_left <= 0.0 {
            commands.entity(entity).despawn();
        }
    }
}

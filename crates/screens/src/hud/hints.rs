//! The first minute's lines, at the foot of the window.

use bevy::prelude::*;
use keshik_core::{Action, Bindings, Clock, KeyNames, Mode, RunConfig};
use keshik_story::StoryRules;
use keshik_theme::{colours, plaque, row, screen, text};

use super::thumb::Touched;
use crate::Screen;

/// Seconds for which each hint is up.
const SECONDS: f32 = 7.5;

#[derive(Component)]
struct Hint;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Ride), open).add_systems(Update, show.run_if(in_state(Screen::Ride)));
}

fn open(mut commands: Commands) {
    let node = Node { position_type: PositionType::Absolute, bottom: px(34), max_width: px(820), ..row(0.0) };
    commands.spawn((
        (DespawnOnExit(Screen::Ride), screen(), Pickable::IGNORE),
        children![(plaque(node), Visibility::Hidden, children![(Hint, text("", 21.0, colours::FELT))])],
    ));
}

fn show(
    hint: Single<(&mut Text, &ChildOf), With<Hint>>,
    mut plaques: Query<&mut Visibility>,
    (clock, config, story_rules): (Res<Clock>, Res<RunConfig>, Res<StoryRules>),
    (bindings, names, touched): (Res<Bindings>, Res<KeyNames>, Res<Touched>),
    pads: Query<(), With<Gamepad>>,
) -> Result {
    let key = |action, button: &str, touch: &str| match () {
        () if touched.0 => touch.to_owned(),
        () if pads.is_empty() => names.of(bindings.key(action)),
        () => format!("{} or the pad's {button} button", names.of(bindings.key(action))),
    };
    let words = match (clock.seconds() / SECONDS) as u32 {
        0 if config.mode.horde().is_some() => {
            "Zoom with the wheel, Page Up and Page Down, or the pad's shoulder buttons.".into()
        }
        _ if config.mode.horde().is_some() => String::new(),
        0 if touched.0 => "Drag anywhere to ride. Your weapon strikes by itself.".into(),
        0 => {
            let keys = [Action::Up, Action::Left, Action::Down, Action::Right]
                .map(|action| names.of(bindings.key(action)));
            let weapon = if bindings.manual_fire {
                format!("Hold {} to shoot.", key(Action::Fire, "right trigger", ""))
            } else {
                "Your weapon strikes by itself.".into()
            };
            format!("Ride with {}, the arrows or a stick. {weapon}", keys.join(" "))
        }
        1 if config.mode != Mode::Endless => story_rules.opening.clone(),
        1 | 2 => "Follow the pointer to the camp. Blue beads are experience.".into(),
        3 => "A gallop halves every blow, and a shot over the tail hits twice as hard.".into(),
        4 => format!(
            "{} spurs your horse unharmed through anything but pikes.",
            key(Action::Spur, "bottom", "A second finger")
        ),
        5 => "Red rings are about to be struck. Ride out of them.".into(),
        7 => format!(
            "{} changes formation: the wedge charges, the crescent shoots, the circle guards.",
            key(Action::Formation, "left", "A tap on your riders' banner")
        ),
        _ => String::new(),
    };
    let (mut text, plaque) = hint.into_inner();
    plaques.get_mut(plaque.parent())?.set_if_neq(if words.is_empty() {
        Visibility::Hidden
    } else {
        Visibility::Inherited
    });
    text.set_if_neq(Text(words));
    Ok(())
}

//! A line that any plugin can have shown across the view, with one message.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::{Line, Script, ScriptLayer, Scroller};

const SECONDS: f32 = 3.2;
/// Past this many waiting, the oldest is dropped: it would be stale by its turn.
const MOST_WAITING: usize = 4;

/// Shows a line for a few seconds, in the upper part of the view. Banners take turns.
#[derive(Message, Clone, Debug)]
pub struct Banner(pub Line);

#[derive(Component)]
struct Unfurled;

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Banner>().add_systems(Update, take_turns);
}

fn take_turns(
    mut asked: MessageReader<Banner>,
    mut waiting: Local<VecDeque<Line>>,
    shown: Option<Single<(Entity, &mut Scroller), With<Unfurled>>>,
    mut commands: Commands,
) {
    waiting.extend(asked.read().map(|banner| banner.0.clone()));
    let stale = waiting.len().saturating_sub(MOST_WAITING);
    waiting.drain(..stale);
    if let Some((entity, mut scroller)) = shown.map(Single::into_inner) {
        let seconds = scroller.frame as f32 / 60.0;
        scroller.backing.alpha = (seconds.min(SECONDS - seconds) * 3.0).clamp(0.0, 0.8);
        if seconds >= SECONDS {
            commands.entity(entity).despawn();
        }
    } else if let Some(line) = waiting.pop_front() {
        let layer = ScriptLayer { hold: Some(SECONDS), scale: 1.15, ..ScriptLayer::new(vec![line]) };
        let mut scroller = Scroller::new(Script::new(vec![layer])).between(0.15, 0.28);
        (scroller.backing, scroller.feathered) = (Srgba::new(0.11, 0.1, 0.11, 0.0), true);
        (scroller.area.min.x, scroller.area.max.x) = (0.14, 0.86);
        commands.spawn((Unfurled, scroller));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn banners_take_turns_and_leave() {
        let mut app = App::new();
        app.add_plugins(plugin);
        app.world_mut().write_message_batch(["first", "second"].map(|text| Banner(Line::new(text, "gold"))));
        for expected in [Some("first"), None, Some("second"), None, None] {
            app.update();
            let world = app.world_mut();
            let shown = world.query::<&mut Scroller>().single_mut(world).ok().map(|mut scroller| {
                scroller.frame = 200.0;
                scroller.script_mut().layers[0].lines[0].text.clone()
            });
            assert_eq!(shown.as_deref(), expected);
        }
    }
}

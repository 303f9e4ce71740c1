//! What is shown over the ride.

mod hints;
mod pain;
mod players;
mod pointer;
mod status;
mod thumb;

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_computed_state::<crate::screen::Hud>().add_plugins((
        hints::plugin,
        pain::plugin,
        players::plugin,
        pointer::plugin,
        status::plugin,
        thumb::plugin,
    ));
}

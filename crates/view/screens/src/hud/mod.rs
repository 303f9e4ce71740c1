//! What is shown over the ride.

mod banners;
mod callouts;
mod framing;
mod hints;
mod pain;
mod players;
mod signposts;
mod status;
mod thumb;

use bevy::prelude::*;
pub(crate) use callouts::tactic_name;

pub(crate) fn plugin(app: &mut App) {
    app.add_computed_state::<crate::screen::Hud>().add_plugins((
        banners::plugin,
        callouts::plugin,
        hints::plugin,
        pain::plugin,
        players::plugin,
        framing::plugin,
        signposts::plugin,
        status::plugin,
        thumb::plugin,
    ));
}

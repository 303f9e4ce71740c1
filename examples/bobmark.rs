//! Finds how many bobs each engine draws at 60 frames a second. `keshik_swarm` holds the code that draws and times them.

use bevy::prelude::*;

fn main() -> AppExit {
    App::new().add_plugins((DefaultPlugins, keshik_swarm::BobMarkPlugin, keshik_features::SerialPlugin)).run()
}

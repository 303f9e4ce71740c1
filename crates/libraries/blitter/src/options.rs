//! Components that change how any kind of layer is drawn.

use bevy::prelude::*;

/// How a layer's pictures are mixed with what lies under them.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Reflect)]
#[reflect(Component)]
#[non_exhaustive]
pub enum Blend {
    /// They cover it, as far as they are opaque.
    #[default]
    Alpha,
    /// They add their light to it, as fire does.
    Add,
    /// They darken it, as stained glass does.
    Multiply,
}

/// Makes y point up within a layer and angles turn anticlockwise, as in the rest of Bevy. Pictures stay upright.
#[derive(Component, Clone, Copy, Debug, Default, Reflect)]
#[reflect(Component)]
pub struct YUp;

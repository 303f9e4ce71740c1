//! Tests of the assembled game. They share one binary, since each that links Bevy is slow to make.

mod cards;
mod pictures;
mod player;
mod playing;
mod simulation;
mod sound;

use crate::assets::{Loaded, content};

fn loaded() -> Loaded {
    Loaded::read(&content()).unwrap()
}

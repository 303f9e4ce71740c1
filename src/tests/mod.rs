//! Tests of the assembled game. They share one binary, since each that links Bevy is slow to make.

mod cards;
mod editor;
mod journey;
mod monkey;
mod pictures;
mod player;
mod playing;
mod released_api;
mod replays;
mod simulation;
mod sound;
mod stored;
mod town;

use crate::assets::{Loaded, content};

fn loaded() -> Loaded {
    Loaded::read(&content()).unwrap()
}

//! Tests of the assembled game. They share one binary, since each that links Bevy is slow to make.

mod campaign;
mod cards;
mod choices;
mod command;
mod editor;
mod homes;
mod hostile;
mod journey;
mod land;
mod languages;
mod layers;
mod layout;
mod monkey;
mod objectives;
mod online;
mod pictures;
mod player;
mod playing;
mod ranks;
mod recipes;
mod regiments;
mod released;
mod relics;
mod replays;
mod rules;
mod saving;
mod scene;
mod sieges;
mod simulation;
mod sound;
mod stored;
mod tactics;
mod together;
mod town;
mod trial;
mod turning_points;
mod unlocks;
mod versus;
mod weapons;
mod words;

use crate::assets::{Loaded, content};

fn loaded() -> Loaded {
    Loaded::read(&content()).unwrap()
}

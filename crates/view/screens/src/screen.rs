//! The list of screens, and the two things that a button on one can do.

use bevy::prelude::*;
use keshik_run::{Choice, PerPlayer, Player, PlayerInput};

/// The screen that is up.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    /// The main menu.
    #[default]
    Title,
    /// The choice of ride and rider.
    RideSetup,
    /// The players are riding.
    Ride,
    /// A new level's offers.
    LevelUp,
    /// A freed camp's story, and its scratch card.
    Camp,
    /// Its trader.
    Shop,
    /// The ride waits.
    Pause,
    /// The run is over.
    Results,
    /// A recording is playing.
    Replay,
    /// Bests, achievements and recent rides.
    Records,
    /// The player's settings.
    Settings,
    /// The town has the window.
    Town,
    /// The word game has the window.
    Cards,
    /// Whom the game owes.
    Credits,
    /// A great chest's scratch card.
    Chest,
    /// Every weapon, relic, troop and enemy.
    Codex,
    /// What broke whom in each fight of the run that is over.
    Report,
    /// The campaigns, and the map of one.
    Campaign,
    /// Hosting or joining, and a room between its runs.
    Lobby,
    /// Another running copy has the saves.
    Waiting,
}

/// The HUD is up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Hud;

impl ComputedStates for Hud {
    type SourceStates = Screen;
    const ALLOW_SAME_STATE_TRANSITIONS: bool = false;

    fn compute(screen: Screen) -> Option<Self> {
        matches!(screen, Screen::Ride | Screen::LevelUp | Screen::Replay).then_some(Self)
    }
}

/// A button's action that opens a screen, or builds it again.
pub(crate) fn go(screen: Screen) -> impl Fn(&mut World) + Clone {
    move |world| world.resource_mut::<NextState<Screen>>().set(screen)
}

/// Changes a player's input.
pub(crate) fn with_input(world: &mut World, player: Player, change: impl FnOnce(&mut PlayerInput)) {
    let mut inputs = world.query::<(&Player, &mut PerPlayer<PlayerInput>)>();
    if let Some((_, mut input)) = inputs.iter_mut(world).find(|(own, _)| **own == player) {
        change(&mut input);
    }
}

/// The player whose choice is on screen.
pub(crate) fn asked(world: &World) -> Player {
    world.resource::<keshik_run::Party>().asked().map_or(Player::FIRST, |(member, _)| member.player)
}

/// A button's action that answers the run, for the player whose turn it is.
pub(crate) fn choose(choice: Choice) -> impl Fn(&mut World) + Clone {
    move |world| with_input(world, asked(world), |input| input.choice = Some(choice))
}

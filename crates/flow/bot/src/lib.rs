//! Bots. They see what a player sees and hold the input, and have nothing else.

mod campaigning;
mod choosing;
mod errand;
mod leading;
mod riding;
mod wayfinding;

use bevy::prelude::*;
pub use campaigning::campaign_move;
use keshik_replay::ReplaySystems;
use keshik_run::{Clock, Foe, Grid, Party, PerPlayer, PlayerInput, Steer, Stepped};

/// A bot has a person's limits. It decides four times a second, gives one order a second, and sees only as far each way
/// as the screen shows in a fight.
const REACTION: u32 = 15;
const ORDERS: u32 = 60;
const SCREEN: Vec2 = Vec2::new(1400.0, 800.0);

/// While this resource exists, a bot is in the saddle.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
pub enum Bot {
    /// Never moves, and passes on every choice
    Idle,
    /// Rides straight for the nearest objective, takes the first offer, and never spurs or gives an order
    Straight,
    /// The skilled bot, but it never gives an order
    Solo,
    /// Reads the land, takes finds, rides round regiments, leads its warband, and builds round one weapon
    Skilled,
}

fn deciding(bots: &'static [Bot]) -> impl Fn(Option<Res<Bot>>, Res<Clock>) -> bool {
    move |bot, clock| bot.is_some_and(|bot| bots.contains(&bot)) && clock.tick().is_multiple_of(REACTION)
}

/// The enemies that the bots can see.
#[derive(Resource, Default, Deref)]
struct Seen(Grid<Foe>);

fn look(sight: keshik_enemies::Sight, party: Res<Party>, mut seen: ResMut<Seen>) {
    sight.look(party.centre().place, SCREEN, &mut seen.0);
}

/// The way that a bot was riding and pointing on the last step.
#[derive(Component)]
struct LastWays(u32);

/// In the whole game, idle keys would let go of what a bot holds between its decisions.
pub fn keep_reins(app: &mut App) {
    let note = |players: Query<(Entity, &PerPlayer<PlayerInput>)>, mut commands: Commands| {
        players
            .iter()
            .for_each(|(player, input)| _ = commands.entity(player).insert(LastWays(input.to_bits() as u32)));
    };
    let hold = |mut players: Query<(&LastWays, &mut PerPlayer<PlayerInput>)>| {
        players.iter_mut().for_each(|(ways, mut input)| input.0 = PlayerInput::from_bits(ways.0.into()));
    };
    app.add_systems(Stepped, note.ambiguous_with_all())
        .add_systems(Steer, hold.run_if(resource_exists::<Bot>).before(look).ambiguous_with_all());
}

/// Lets a [`Bot`] set every player's input, while there is one.
pub fn plugin(app: &mut App) {
    if app.world().contains_resource::<Seen>() {
        return;
    }
    let steer = (
        look.run_if(deciding(&[Bot::Solo, Bot::Skilled])),
        choosing::choose.run_if(resource_exists::<Bot>),
        riding::ride_straight.run_if(deciding(&[Bot::Straight])),
        riding::ride.run_if(deciding(&[Bot::Solo, Bot::Skilled])),
        leading::lead
            .run_if(deciding(&[Bot::Skilled]))
            .run_if(|clock: Res<Clock>| clock.tick().is_multiple_of(ORDERS)),
    );
    app.init_resource::<Seen>().add_systems(Steer, steer.chain().before(ReplaySystems));
}

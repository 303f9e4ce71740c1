//! A great chest opens as a scratch card. The more foil is left on it, the more relics there are to choose from.

use bevy::prelude::*;
use keshik_run::{
    Choice, Decision, HashRng, Party, PerPlayer, Player, Prompt, Requests, RunConfig, SeededRng,
};
use serde::{Deserialize, Serialize};

use crate::{Armoury, Build, Experience, Offer, Rarity, Tally};

/// The chests that the players have picked up.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub struct Chests {
    /// Whose each is, of those that are still shut.
    pub(crate) waiting: Vec<Player>,

    /// The men who have been routed since a rout last left one, and how many have.
    pub(crate) routed: u32,
    pub(crate) left: u32,
}

impl Chests {
    /// A chest's card is claimed in hundredths of its foil.
    pub const FOIL: u16 = 100;
    /// The foil that must be left for each relic on offer. The last is also of a higher rarity.
    pub const STAKES: [u16; 3] = [1, 70, 90];

    /// How many a player has yet to open.
    pub fn banked(&self, player: Player) -> usize {
        self.waiting.iter().filter(|finder| **finder == player).count()
    }
}

impl Armoury {
    /// Draws different relics that are not locked, not held, and of use to this build. The first is of at least this rarity,
    /// even if that takes one which is locked.
    pub fn draw_relics(
        &self,
        (build, config): (&Build, &RunConfig),
        count: usize,
        least: Rarity,
        dice: &mut HashRng,
    ) -> Vec<String> {
        let useful = self
            .relics
            .iter()
            .filter(|(key, relic)| !build.relics.contains(key) && build.has_use_for(relic, self));
        let (mut locked, mut pool): (Vec<_>, Vec<_>) = useful
            .filter_map(|(key, relic)| Some((key, relic.rarity?)))
            .partition(|(key, _)| config.is_locked("relic", key));
        let mut draw = |from: &mut Vec<(&String, Rarity)>, least: Rarity| {
            let fit: Vec<_> = (0..from.len()).filter(|index| from[*index].1 >= least).collect();
            let drawn = dice.weighted(fit.iter().map(|index| from[*index].1.weight()))?;
            Some(from.swap_remove(fit[drawn]).0.clone())
        };
        let promised = (count > 0 && least > Rarity::Common)
            .then(|| draw(&mut pool, least).or_else(|| draw(&mut locked, least)))
            .flatten();
        promised
            .into_iter()
            .chain(std::iter::from_fn(|| draw(&mut pool, Rarity::Common)))
            .take(count)
            .collect()
    }
}

/// A chest waits until its finder has nothing else to choose, so that its relics are drawn for the build as it is then.
pub(crate) fn lift_lid(
    party: Res<Party>,
    (chests, rhythm): (Res<Chests>, Res<keshik_run::Rhythm>),
    mut requests: ResMut<Requests>,
) {
    for member in party.iter().filter(|member| {
        rhythm.is_open() && member.prompt.is_none() && chests.waiting.contains(&member.player)
    }) {
        requests.ask(member.player, Prompt::Chest);
    }
}

pub(crate) fn claim(
    mut players: Query<(&PerPlayer<Build>, &mut PerPlayer<Experience>)>,
    (armoury, config, decision): (Res<Armoury>, Res<RunConfig>, Res<Decision>),
    (mut chests, mut tally, mut requests, mut rng): (
        ResMut<Chests>,
        ResMut<Tally>,
        ResMut<Requests>,
        ResMut<SeededRng>,
    ),
) {
    let (Prompt::Chest, Choice::Claim(foil), Ok((build, mut experience))) =
        (decision.prompt, decision.choice, players.get_mut(decision.entity))
    else {
        return;
    };
    let count = Chests::STAKES.iter().filter(|stake| foil >= **stake).count();
    let least = if count == Chests::STAKES.len() { Rarity::Rare } else { Rarity::Common };
    let relics = armoury.draw_relics((build, &config), count, least, &mut rng.draw("relics"));
    tally.earn(u32::from(armoury.rules.ingot) * 6);
    tally.chests += 1;
    let opened = chests.waiting.iter().position(|finder| *finder == decision.player);
    opened.map(|opened| chests.waiting.remove(opened));
    requests.answered(decision.player, (!relics.is_empty()).then_some(Prompt::Relics));
    experience.offers = relics.into_iter().map(Offer::Relic).collect();
}

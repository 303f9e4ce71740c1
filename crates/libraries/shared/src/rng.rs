//! All chance: streams for play, stateless draws for places, and a separate source for show.

use std::{collections::BTreeMap, ops::Range};

use bevy::prelude::*;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

/// Hands each subsystem its own ChaCha stream from the run's seed, so that a draw added in one never
/// moves another.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize, Reflect)]
#[reflect(Resource)]
pub struct SeededRng {
    seed: u64,
    /// How many words each stream has given, by the hash of its name.
    drawn: BTreeMap<u64, u64>,
}

impl SeededRng {
    /// Fresh streams for this seed.
    pub fn new(seed: u64) -> Self {
        Self { seed, drawn: BTreeMap::new() }
    }

    /// Streams whose seed differs in each run of the program.
    pub fn random() -> Self {
        Self::new(std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), ()))
    }

    /// The seed that it was made with.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Advances the named stream, and gives the dice for one event.
    pub fn draw(&mut self, stream: &str) -> HashRng {
        let stream = fnv(stream.as_bytes());
        let drawn = self.drawn.entry(stream).or_default();
        let dice = word_of(self.seed, stream, *drawn);
        *drawn += 2;
        dice
    }

    /// Dice that depend only on the seed and the name. Key them by a cell to get what grows there.
    pub fn fixed(&self, name: &str) -> HashRng {
        word_of(self.seed, !fnv(name.as_bytes()), 0)
    }
}

fn word_of(seed: u64, stream: u64, position: u64) -> HashRng {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    rng.set_stream(stream);
    rng.set_word_pos(position.into());
    HashRng(rng.next_u64())
}

/// Spreads one ChaCha draw into as many numbers as an event needs (SplitMix64).
///
/// [`keyed`](Self::keyed) gives each enemy or cell dice of its own, so that they can be visited in any
/// order and on any thread.
#[derive(Clone, Copy, Debug, Default)]
pub struct HashRng(u64);

impl HashRng {
    /// Independent dice for this key.
    #[must_use]
    #[inline]
    pub fn keyed(self, key: i64) -> Self {
        Self(Self(self.0 ^ (key as u64).wrapping_mul(0xd6e8_feb8_6659_fd93)).bits())
    }

    /// The next 64 random bits.
    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// A number from 0 up to 1.
    #[inline]
    pub fn unit(&mut self) -> f32 {
        (self.bits() >> 40) as f32 / (1 << 24) as f32
    }

    /// A number in the range.
    #[inline]
    pub fn within(&mut self, range: Range<f32>) -> f32 {
        range.start + self.unit() * (range.end - range.start)
    }

    /// A whole number below `count`, or 0 when that is 0.
    pub fn below(&mut self, count: usize) -> usize {
        ((u128::from(self.bits()) * count as u128) >> 64) as usize
    }

    /// A point in the square of side 1 around the origin.
    #[inline]
    pub fn square(&mut self) -> Vec2 {
        Vec2::new(self.unit() - 0.5, self.unit() - 0.5)
    }

    /// A direction of length 1.
    pub fn direction(&mut self) -> Vec2 {
        Vec2::from_angle(self.unit() * std::f32::consts::TAU)
    }

    /// An index, each as likely as its weight. `None` when no weight is above zero.
    pub fn weighted(&mut self, weights: impl Iterator<Item = f32> + Clone) -> Option<usize> {
        let candidates = weights.enumerate().filter(|(_, weight)| *weight > 0.0);
        let mut left = self.unit() * candidates.clone().map(|(_, weight)| weight).sum::<f32>();
        let mut chosen = None;
        for (index, weight) in candidates {
            chosen = Some(index);
            left -= weight;
            if left < 0.0 {
                break;
            }
        }
        chosen
    }
}

/// Chance for dust, shake and pitch. The simulation never reads it.
#[derive(Resource, Debug, Default, Deref, DerefMut)]
pub struct CosmeticRng(HashRng);

/// FNV-1a, which unlike the standard library's hashers is fixed for all time.
pub fn fnv(bytes: &[u8]) -> u64 {
    bytes
        .iter()
        .fold(0xcbf2_9ce4_8422_2325, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_draw_in_one_stream_never_moves_another() {
        let (mut quiet, mut busy) = (SeededRng::new(7), SeededRng::new(7));
        for _ in 0..50 {
            busy.draw("arrows");
            assert_eq!(quiet.draw("goals").bits(), busy.draw("goals").bits());
        }
    }

    #[test]
    fn seeds_streams_and_successive_draws_all_differ() {
        let mut rng = SeededRng::new(7);
        let draws =
            [rng.draw("a"), rng.draw("a"), rng.draw("b"), SeededRng::new(8).draw("a"), rng.fixed("a")];
        let distinct: std::collections::BTreeSet<_> = draws.map(|mut dice| dice.bits()).into();
        assert_eq!(distinct.len(), draws.len());
    }

    #[test]
    fn a_weighted_draw_follows_its_weights() {
        let mut dice = HashRng::default();
        let mut counts = [0; 3];
        for _ in 0..8000 {
            counts[dice.weighted([1.0, 0.0, 3.0].into_iter()).unwrap()] += 1;
        }
        assert!((1850..2150).contains(&counts[0]) && counts[1] == 0, "{counts:?}");
        assert_eq!(dice.weighted([0.0].into_iter()), None);
    }
}

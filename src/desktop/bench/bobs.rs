//! The swarm workload, at a given count or at the most that holds 60 frames a second.

use keshik_swarm::{Engine, Swarm, SwarmPlugin};

use super::{Report, measure, stand};
use crate::{desktop::offscreen::Offscreen, failure::Failure};

/// The most bobs that a layer holds on any GPU with 8192-pixel textures.
pub(crate) const MOST: u32 = 16_000_000;
const BUDGET_MS: f64 = 1000.0 / 60.0;
/// The search ends when it knows the count to one part in this many.
const PRECISION: u32 = 50;

pub(crate) fn swarm_stand(engine: Engine) -> Result<Offscreen, Failure> {
    stand(engine != Engine::Sprites, |app| _ = app.add_plugins(SwarmPlugin))
}

pub(crate) fn run(engine: Engine, count: Option<u32>, frames: u32) -> Result<Report, Failure> {
    let mut stand = swarm_stand(engine)?;
    let mut time = |count: u32| {
        let mut swarm = stand.app.world_mut().resource_mut::<Swarm>();
        (swarm.engine, swarm.count) = (engine, count);
        measure(&mut stand, engine.name(), count, frames)
    };
    if let Some(count) = count {
        return time(count);
    }
    let most = most_that_holds(|count| {
        let report = time(count)?;
        eprintln!("{count} bobs: {} ms a frame", report.frame_ms);
        Ok((report.frame_ms <= BUDGET_MS).then_some(report))
    })?;
    most.map_or_else(|| time(0), Ok)
}

/// Doubles the count until `trial` fails, and then halves the gap. Gives the last trial that held.
fn most_that_holds<T>(
    mut trial: impl FnMut(u32) -> Result<Option<T>, Failure>,
) -> Result<Option<T>, Failure> {
    let (mut held, mut low, mut high) = (None, 0, MOST + 1);
    while high - low > (low / PRECISION).max(1) {
        let count = (low * 2).max(1000).min(low.midpoint(high));
        match trial(count)? {
            Some(result) => (held, low) = (Some(result), count),
            None => high = count,
        }
    }
    Ok(held)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_search_ends_within_a_fiftieth_below_the_limit() {
        for limit in [0, 1, 999, 7777, 3_000_000, MOST] {
            let found = most_that_holds(|count| Ok((count <= limit).then_some(count))).unwrap().unwrap_or(0);
            assert!(found <= limit && found >= limit - limit / 50, "{found} for {limit}");
        }
    }
}

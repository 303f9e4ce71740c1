//! Summaries of measured times.

use std::time::Duration;

/// The time that this share of them are quicker than, in milliseconds to three places.
pub(crate) fn quantile_ms(times: impl Iterator<Item = Duration>, share: f64) -> f64 {
    let mut times: Vec<_> = times.collect();
    times.sort_unstable();
    times.get((times.len() as f64 * share) as usize).map_or(0.0, |time| time.as_micros() as f64 / 1000.0)
}

pub(crate) fn median_ms(times: impl Iterator<Item = Duration>) -> f64 {
    quantile_ms(times, 0.5)
}

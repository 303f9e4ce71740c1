//! The ranks above Normal. Each adds one rule to those below it.

/// A rule that makes a run harder. Rank `n` has the first `n` of [`RankRule::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RankRule {
    /// Each land's hazard falls three times as often.
    Storms,
    /// Every regiment has drummers.
    Drummers,
    /// The fallen drop no flasks.
    Drought,
    /// Regiments wheel twice as fast.
    Drill,
    /// A champion waits on every road but the safest.
    Champions,
    /// A regiment raises its fallen banner again, once.
    Ensigns,
    /// A patrol in a chase keeps its order.
    Discipline,
    /// Bosses have all their attacks from the start.
    Fury,
    /// A routed regiment that gets away rallies, once.
    Rally,
    /// Part of each wound never heals.
    Scars,
}

impl RankRule {
    /// In the order of the ranks.
    pub const ALL: [Self; 10] = [
        Self::Storms,
        Self::Drummers,
        Self::Drought,
        Self::Drill,
        Self::Champions,
        Self::Ensigns,
        Self::Discipline,
        Self::Fury,
        Self::Rally,
        Self::Scars,
    ];

    /// Its name in the keys of messages.
    pub fn key(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

//! The fork after each objective: where its roads lead, and what waits at the end of each.

use bevy::math::DVec2;
use keshik_run::SeededRng;
use keshik_terrain::{Crossroads, Geography};
use serde::{Deserialize, Serialize};

use crate::{Goal, StoryRules};

/// One way on from a fork.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Road {
    pub(crate) to: Crossroads,
    /// Where its objective is.
    pub place: DVec2,
    /// Indices in the rules' objectives and prizes.
    pub(crate) objective: u8,
    pub(crate) prize: u8,
    /// From 1 to 3.
    pub(crate) threat: u8,
}

impl Road {
    /// What its threat multiplies its enemies and its prize by.
    pub(crate) fn stakes(&self) -> f32 {
        0.45 + 0.28 * f32::from(self.threat)
    }
}

/// The roads from some crossroads. No two have the same objective, threat or prize. The `only` road leads to the
/// first of the objectives.
pub(crate) fn fork(
    from: Crossroads,
    only: bool,
    last: Option<&String>,
    rules: &StoryRules,
    geography: &Geography,
    rng: &SeededRng,
) -> Vec<Road> {
    let mut dice = rng.fixed("forks").keyed(from.column.into()).keyed(from.lane.into());
    let (closed, threat, prize) = (dice.below(6), dice.below(3), dice.below(rules.prizes.len()));
    let mut roads: Vec<Road> = Vec::new();
    for (number, turn) in
        (0..).zip([-1, 0, 1]).filter(|&(number, turn)| if only { turn == 0 } else { number != closed })
    {
        let to = Crossroads { column: from.column.saturating_add(1), lane: from.lane.saturating_add(turn) };
        let ford = geography.ford(to);
        let weights = (0..=u8::MAX).zip(&rules.objectives).map(|(index, objective)| match objective.goal {
            Goal::Ford if ford.is_none() => 0.0,
            _ if roads.iter().any(|road| road.objective == index) || last == Some(&objective.key) => 0.001,
            // Few crossroads have a ford, so those that do make use of it.
            Goal::Ford => 2.5,
            _ => 1.0,
        });
        let objective = dice.weighted(weights).filter(|_| !only).unwrap_or(0) as u8;
        let place = ford
            .filter(|_| rules.objective(objective).goal == Goal::Ford)
            .unwrap_or_else(|| geography.crossroads(to));
        let (threat, prize) = if only {
            (2, 0)
        } else {
            ((threat + number) % 3 + 1, (prize + number) % rules.prizes.len().max(1))
        };
        roads.push(Road { to, place, objective, prize: prize as u8, threat: threat as u8 });
    }
    roads
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fork_has_two_or_three_roads_that_differ_in_kind_threat_and_prize() {
        let objectives = ["camp", "caravan", "herd", "ford", "messenger"]
            .map(|goal| format!("{{ key = '{goal}', goal = '{goal}', icon = '' }}"));
        let text = format!(
            "warlord = ''\ndistance = 1\nring = 1\nsiege = 1\npar = 1\ncamp_points = 1\nvictory_points = 1\nvictory_silver = 1\ncamp = []\n\
             prize = [{{ icon = '' }}, {{ icon = '' }}, {{ icon = '' }}]\nobjective = [{}]",
            objectives.join(", ")
        );
        let (rules, mut counts) =
            (toml::from_str::<StoryRules>(&text).unwrap(), std::collections::BTreeSet::new());
        for seed in 0..40 {
            let roads = fork(
                Crossroads::default(),
                false,
                None,
                &rules,
                &Geography::default(),
                &SeededRng::new(seed),
            );
            let distinct =
                |of: fn(&Road) -> u8| roads.iter().map(of).collect::<std::collections::BTreeSet<_>>().len();
            assert_eq!(
                [distinct(|road| road.objective), distinct(|road| road.threat), distinct(|road| road.prize)],
                [roads.len(); 3]
            );
            assert!(
                roads.iter().all(|road| rules.objective(road.objective).goal != Goal::Ford),
                "a flat world has no ford"
            );
            counts.insert(roads.len());
        }
        assert_eq!(counts, [2, 3].into());
    }
}

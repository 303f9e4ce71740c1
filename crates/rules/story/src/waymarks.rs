//! What the HUD and the map point to. A bot has the same to go by.

use bevy::math::DVec2;
use keshik_text::tr;

use crate::{Finds, Goal, Quest, StoryRules, Task};

/// What a [`Waymark`] is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WaymarkKind {
    /// The end of a road, with its threat from 1 to 3.
    Road(u8),
    /// Where to ride now, within an objective.
    Goal,
    /// A find, with whether it is still guarded and the health that it gives or takes.
    Find(bool, i16),
}

/// A place that is worth riding to.
#[derive(Clone, Debug)]
pub struct Waymark<'a> {
    /// What it is.
    pub kind: WaymarkKind,
    /// Where it is.
    pub place: DVec2,
    /// The name of its picture.
    pub icon: &'a str,
    /// The key of its name's message.
    key: (&'static str, &'a str),
    /// The picture and the key of a road's prize.
    pub prize: Option<(&'a str, &'a str)>,
    find: Option<&'a crate::rules::Find>,
}

impl Waymark<'_> {
    /// What it is called.
    pub fn name(&self) -> String {
        keshik_text::lookup(&format!("{}-{}", self.key.0, self.key.1))
            .unwrap_or_else(|| self.key.1.to_owned())
    }

    /// What it gives, and at what price.
    pub fn terms(&self) -> String {
        match (self.find, self.prize) {
            (_, Some((_, key))) => {
                let prize = keshik_text::lookup(&format!("prize-{key}")).unwrap_or_else(|| key.to_owned());
                tr!("road-prize", prize = prize)
            }
            (Some(_), _) if matches!(self.kind, WaymarkKind::Find(true, _)) => tr!("find-guarded"),
            (Some(find), _) => {
                let health =
                    (find.health != 0).then(|| keshik_run::Stat::Health.describe(find.health.into()));
                let about = keshik_text::lookup(&format!("find-{}.about", find.key));
                about
                    .into_iter()
                    .chain(find.boosts.describe(1.0))
                    .chain(health)
                    .collect::<Vec<_>>()
                    .join(", ")
            }
            _ => String::new(),
        }
    }
}

impl Quest {
    /// The roads that are open or the objective under way, and then the finds.
    pub fn waymarks<'a>(
        &'a self,
        finds: &'a Finds,
        rules: &'a StoryRules,
    ) -> impl Iterator<Item = Waymark<'a>> {
        let mark = |kind, place, icon, key| Waymark { kind, place, icon, key, prize: None, find: None };
        let roads = self.roads.iter().map(move |road| {
            let objective = rules.objective(road.objective);
            let prize = rules
                .prizes
                .get(usize::from(road.prize))
                .filter(|_| !self.last_road)
                .map(|prize| (&**prize.icon.get_ref(), &*prize.key));
            let (icon, key) = if self.last_road {
                ("signs/warlord", "warlord")
            } else {
                (&**objective.icon.get_ref(), &*objective.key)
            };
            Waymark {
                prize,
                ..mark(
                    WaymarkKind::Road(if self.last_road { 3 } else { road.threat }),
                    road.place,
                    icon,
                    ("objective", key),
                )
            }
        });
        let goal = match &self.mission {
            Some(mission) if self.task != Task::Roam => {
                let icon = if mission.goal == Goal::Engines && mission.focus == mission.other {
                    "icons/fire"
                } else {
                    rules.objective(mission.road.objective).icon.get_ref()
                };
                Some((mission.focus, if mission.done { "signs/warlord" } else { icon }))
            }
            _ => self.camp().filter(|_| self.roads.is_empty()).map(|camp| (camp, "signs/camp")),
        };
        let finds = finds.placed.iter().filter(|placed| !placed.taken).filter_map(move |placed| {
            let find = rules.finds.get(usize::from(placed.find))?;
            let kind = WaymarkKind::Find(placed.guarded, find.health);
            Some(Waymark {
                find: Some(find),
                ..mark(kind, placed.place, find.icon.get_ref(), ("find", &find.key))
            })
        });
        roads.chain(goal.map(|(place, icon)| mark(WaymarkKind::Goal, place, icon, ("", "")))).chain(finds)
    }

    /// What the players should be doing, in words.
    pub fn instruction(&self, rules: &StoryRules) -> Option<String> {
        let place = &*rules.chapter(self.objectives_won).name;
        Some(match (self.task, &self.mission) {
            (Task::Journey, _) if self.last_road => tr!("goal-warlord"),
            (Task::Journey, _) if self.roads.len() > 1 => tr!("goal-fork", number = self.objectives_won + 1),
            (Task::Journey, _) => tr!("hud-journey", number = self.objectives_won + 1, place = place),
            (Task::Warlord, _) => tr!("goal-finale"),
            (Task::Siege, None) => tr!("goal-siege", place = place),
            (Task::Siege, Some(mission)) => match mission.goal {
                Goal::Camp => tr!("goal-camp"),
                Goal::Caravan => tr!("goal-caravan"),
                Goal::Herd => tr!("goal-herd"),
                Goal::Ford => tr!("goal-ford"),
                Goal::Messenger => tr!("goal-messenger"),
                Goal::Engines if mission.torch.is_some() => tr!("goal-engines"),
                Goal::Engines => tr!("goal-torch"),
            },
            _ => return None,
        })
    }
}

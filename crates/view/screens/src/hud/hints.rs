//! The line at the foot of the window: what a held order would do, or else one lesson, when its situation comes up.

use bevy::prelude::*;
use keshik_controls::{Action, Bindings, Device, KeyNames, KeySet, Seats, Touched};
use keshik_enemies::{Bestiary, Regiment, Regiments};
use keshik_input::Aiming;
use keshik_run::{Clock, Order, Party, PerPlayer, Rhythm, RunConfig, Tactic};
use keshik_story::StoryRules;
use keshik_terrain::{Ground, Terrain};
use keshik_text::tr;
use keshik_theme::{Responsive, colours, plaque, row, screen, text};
use keshik_warband::{Plan, Planner, Warband};

use super::tactic_name;
use crate::Screen;

/// Seconds for which each lesson is up, and that pass before the next.
const SECONDS: f32 = 8.0;
const PAUSE: f32 = 2.0;
/// The seconds of a ride after which only a new general calls up a lesson.
const SCHOOL: f32 = 360.0;

#[derive(Component)]
struct Hint;

/// The lessons that have been given since the game was started, each with the second at which it was.
#[derive(Default)]
struct Taught(Vec<(String, f32)>);

impl Taught {
    /// The lesson that is up, or else the first of those that apply which has not been given.
    fn lesson<'a>(&mut self, mut applying: impl Iterator<Item = &'a str>, now: f32) -> Option<&str> {
        let age =
            self.0.last().map(|(_, since)| now - since).filter(|age| (0.0..SECONDS + PAUSE).contains(age));
        if age.is_none() {
            let fresh = applying.find(|key| self.0.iter().all(|(given, _)| given != key))?;
            self.0.push((fresh.to_owned(), now));
        }
        self.0.last().filter(|_| age < Some(SECONDS)).map(|(key, _)| key.as_str())
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Ride), open).add_systems(Update, show.run_if(in_state(Screen::Ride)));
}

fn open(mut commands: Commands) {
    let node = Node { position_type: PositionType::Absolute, bottom: px(10), ..row(0.0) };
    let fit = Responsive(|node, room| node.max_width = px((room.size().x - 20.0).min(780.0)));
    commands.spawn((
        (DespawnOnExit(Screen::Ride), screen(), Pickable::IGNORE),
        children![(plaque(node), fit, Visibility::Hidden, children![(Hint, text("", 17.0, colours::FELT))])],
    ));
}

fn in_words(plan: Plan, rival: bool) -> String {
    let Some(corps) = plan.corps else { return tr!(if rival { "order-release" } else { "order-recall" }) };
    let order = match (plan.order, plan.tactic) {
        (Order::Follow, _) if rival || !keshik_run::Corps::WINGS.contains(&corps) => "order-release",
        (Order::Follow, _) => "order-back",
        (Order::Wait(_), Some(_)) => "order-hide",
        (Order::Wait(_), None) => "order-wait",
        (Order::Charge(_), _) => "order-charge",
        (Order::Harass(_), Some(_)) => "order-harass",
        (Order::Harass(_), None) => "order-pin",
        (Order::Feint(_), _) => "order-feint",
    };
    let opening = plan
        .tactic
        .filter(|tactic| matches!(plan.order, Order::Charge(_)) && *tactic != Tactic::Charge)
        .map(tactic_name);
    let remark = plan.warning.map(|warning| tr!(format!("warning-{warning:?}").to_lowercase())).or(opening);
    [tr!(format!("corps-{}", corps.key())), tr!(order)]
        .into_iter()
        .chain(remark)
        .collect::<Vec<_>>()
        .join(" · ")
}

fn show(
    hint: Single<(&mut Text, &ChildOf), With<Hint>>,
    (mut plaques, warbands): (Query<&mut Visibility>, Query<&PerPlayer<Warband>>),
    (clock, config, story, party, rhythm): (
        Res<Clock>,
        Res<RunConfig>,
        Res<StoryRules>,
        Res<Party>,
        Res<Rhythm>,
    ),
    (bindings, names, touched, seats, aiming): (
        Res<Bindings>,
        Res<KeyNames>,
        Res<Touched>,
        Res<Seats>,
        Res<Aiming>,
    ),
    (regiments, bestiary, terrain, planner): (Res<Regiments>, Res<Bestiary>, Res<Terrain>, Planner),
    (mut taught, outcome, telegraphs): (Local<Taught>, Res<keshik_run::Outcome>, Res<keshik_run::Telegraphs>),
) -> Result {
    let device = match seats.device(0) {
        _ if touched.0 => "touch",
        Some(Device::Pad(_)) => "pad",
        _ => "keys",
    };
    let key = |action| names.of(bindings.key(action));
    let (hero, now, rules) = (party.watched(), clock.seconds(), config.mode.rules());
    let near = |test: &dyn Fn(&Regiment) -> bool| {
        regiments
            .iter()
            .any(|regiment| !regiment.allied && regiment.gap(hero.place) < 1000.0 && test(regiment))
    };
    let lances = warbands.iter().any(|warband| planner.corps(warband).count() > 1);
    let (enemy, ground, general) = (
        near(&Regiment::is_target),
        terrain.at(hero.place).ground,
        format!("general-{}.about", regiments.general.key()),
    );
    let lessons = [
        ("hint-siege", terrain.walls().stand()),
        ("hint-order", enemy),
        ("hint-rout", near(&|regiment| !regiment.stands())),
        ("hint-point", enemy),
        ("hint-flank", enemy && lances),
        ("hint-feint", near(&|regiment| bestiary.bars(regiment, -regiment.facing))),
        ("hint-rings", telegraphs.iter().any(|telegraph| hero.offset_to(telegraph.place).length() < 300.0)),
        ("hint-swim", ground == Ground::Deep),
        ("hint-zoom", rules.massed),
        ("story-opening", rules.objectives && !rules.loops && now < 30.0),
        ("hint-follow", rules.objectives && !rhythm.is_fighting()),
        ("hint-spur", !rhythm.is_fighting()),
        ("hint-grass", ground == Ground::Grass && lances),
        ("hint-lance", enemy && now > 120.0),
        ("hint-banner", enemy && now > 180.0),
        ("hint-gallop", !rhythm.is_fighting() && now > 60.0),
        (
            "hint-join",
            party.len() == 1 && !config.apart && !touched.0 && !rhythm.is_fighting() && now > 100.0,
        ),
    ];
    let of_general =
        (lances && !config.is_versus() && !terrain.walls().stand() && near(&Regiment::is_in_army))
            .then_some(&*general);
    let applying = of_general
        .into_iter()
        .chain(lessons.into_iter().filter(|(_, applies)| *applies && now < SCHOOL).map(|(key, _)| key));
    let own = party.entity(party.first_seated()).and_then(|own| warbands.get(own).ok());
    let held = party.local().find_map(|member| {
        planner.plan(warbands.get(member.entity).ok()?, member.body.place, aiming.gesture(member.player)?)
    });
    let words = match held {
        Some(plan) => in_words(plan, party.is_rivals_screen()),
        None if *outcome != keshik_run::Outcome::Running => String::new(),
        None if regiments.are_unseen() && own.is_some_and(|own| !planner.is_awaited(own)) => {
            tr!("hint-ready")
        }
        None if party.is_rivals_screen() && !regiments.deploying => {
            match taught.lesson(["hint-rival", "hint-rival-hide"].into_iter(), now) {
                Some(lesson) => tr!(lesson, device = device, key = key(Action::Order)),
                None => String::new(),
            }
        }
        None if party.standing().count() < party.len() => tr!("hint-pick-up"),
        None if regiments.deploying && !regiments.iter().any(Regiment::is_allied) => {
            tr!("hint-begin", device = device, key = key(Action::Order))
        }
        None if regiments.deploying => tr!("hint-deploy", device = device, key = key(Action::Order)),
        None if now < SECONDS && rules.objectives => {
            let weapon = if bindings.manual_fire {
                tr!("hint-shoot", device = device, key = key(Action::Fire))
            } else {
                tr!("hint-auto-fire")
            };
            format!(
                "{} {weapon}",
                tr!(
                    "hint-ride",
                    device = device,
                    keys = [Action::Up, Action::Left, Action::Down, Action::Right].map(key).join(" ")
                )
            )
        }
        None => match taught.lesson(applying, now) {
            None => String::new(),
            Some("story-opening") => story.opening.clone(),

            Some(lesson) => {
                let key = match lesson {
                    "hint-feint" => key(Action::Feint),
                    "hint-spur" | "hint-lance" => key(Action::Spur),
                    "hint-banner" => key(Action::Fire),
                    "hint-join" => names.of(bindings.key_in(KeySet::Right, Action::Join)),
                    _ => key(Action::Order),
                };
                tr!(lesson, device = device, key = key)
            }
        },
    };
    let (mut text, plaque) = hint.into_inner();
    plaques.get_mut(plaque.parent())?.set_if_neq(if words.is_empty() {
        Visibility::Hidden
    } else {
        Visibility::Inherited
    });
    text.set_if_neq(Text(words));
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lessons_come_one_at_a_time_and_once_each() {
        let mut taught = Taught::default();
        let shown = [0.0, 7.0, 9.0, 11.0, 30.0]
            .map(|now| taught.lesson(["a", "b"].into_iter(), now).unwrap_or("-").to_owned());
        assert_eq!(shown, ["a", "a", "-", "b", "-"]);
    }
}

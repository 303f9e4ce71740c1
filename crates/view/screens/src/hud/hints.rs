//! The first minute's lines and those that a situation calls up, at the foot of the window.

use bevy::prelude::*;
use keshik_controls::{Action, Bindings, Device, KeyNames, KeySet, Seats};
use keshik_enemies::{Regiment, Regiments, Stance};
use keshik_run::{Clock, Party, RunConfig};
use keshik_story::StoryRules;
use keshik_terrain::{Ground, Terrain};
use keshik_text::tr;
use keshik_theme::{Responsive, colours, plaque, row, screen, text};

use super::thumb::Touched;
use crate::Screen;

/// Seconds for which each hint is up.
const SECONDS: f32 = 7.5;
/// The seconds of a ride after which no situation calls up a hint.
const SCHOOL: f32 = 150.0;

#[derive(Component)]
struct Hint;

/// The hints that a situation has called up, each with the second at which it did.
#[derive(Default)]
struct Taught(Vec<(&'static str, f32)>);

impl Taught {
    /// The hint that is up, or else the first that applies and has not been given.
    fn lesson(&mut self, lessons: [(&'static str, bool); 5], now: f32) -> Option<&'static str> {
        let up =
            self.0.last().filter(|(_, since)| (0.0..SECONDS).contains(&(now - since))).map(|(key, _)| *key);
        up.or_else(|| {
            let fresh =
                |(key, applies): &(&str, bool)| *applies && self.0.iter().all(|(given, _)| given != key);
            let (key, _) =
                lessons.into_iter().find(fresh).filter(|_| (SECONDS * 2.0..SCHOOL).contains(&now))?;
            self.0.push((key, now));
            Some(key)
        })
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Ride), open).add_systems(Update, show.run_if(in_state(Screen::Ride)));
}

fn open(mut commands: Commands) {
    let node = Node { position_type: PositionType::Absolute, bottom: px(24), ..row(0.0) };
    let fit = Responsive(|node, room| node.width = px((room.size().x - 20.0).min(860.0)));
    commands.spawn((
        (DespawnOnExit(Screen::Ride), screen(), Pickable::IGNORE),
        children![(plaque(node), fit, Visibility::Hidden, children![(Hint, text("", 19.0, colours::FELT))])],
    ));
}

fn show(
    hint: Single<(&mut Text, &ChildOf), With<Hint>>,
    mut plaques: Query<&mut Visibility>,
    (clock, config, story, party): (Res<Clock>, Res<RunConfig>, Res<StoryRules>, Res<Party>),
    (bindings, names, touched, seats): (Res<Bindings>, Res<KeyNames>, Res<Touched>, Res<Seats>),
    (regiments, terrain, mut taught): (Res<Regiments>, Res<Terrain>, Local<Taught>),
) -> Result {
    let device = match seats.device(0) {
        _ if touched.0 => "touch",
        Some(Device::Pad(_)) => "pad",
        _ => "keys",
    };
    let key = |action| names.of(bindings.key(action));
    let steering = |set| {
        [Action::Up, Action::Left, Action::Down, Action::Right]
            .map(|way| names.of(bindings.key_in(set, way)))
            .join(" ")
    };
    let rules = config.mode.rules();
    let hero = party.centre().place;
    let near = |test: fn(&Regiment) -> bool| {
        regiments.iter().any(|regiment| {
            !regiment.is_allied() && test(regiment) && regiment.place().distance(hero) < 800.0
        })
    };
    let lessons = [
        ("hint-rout", near(|regiment| !regiment.stands())),
        ("hint-pikes", near(|regiment| regiment.stance() == Stance::Brace)),
        ("hint-flank", near(Regiment::stands)),
        ("hint-swim", terrain.at(hero).ground == Ground::Deep),
        ("hint-grass", terrain.at(hero).ground == Ground::Grass && clock.seconds() > 80.0),
    ];
    let lesson = taught.lesson(lessons, clock.seconds());
    let words = match (clock.seconds() / SECONDS) as u32 {
        _ if party.standing().count() < party.len() && party.standing().count() > 0 => tr!("hint-pick-up"),
        0 if rules.free_zoom => tr!("hint-zoom", device = device),
        _ if !rules.objectives => String::new(),
        0 => {
            let weapon = if bindings.manual_fire {
                tr!("hint-shoot", device = device, key = key(Action::Fire))
            } else {
                tr!("hint-auto-fire")
            };
            format!("{} {weapon}", tr!("hint-ride", device = device, keys = steering(KeySet::Left)))
        }
        2.. if lesson.is_some() => lesson.map(|key| tr!(key)).unwrap_or_default(),
        1 if !rules.loops => story.opening.clone(),
        1 | 2 => tr!("hint-follow"),
        3 => tr!("hint-gallop"),
        4 => tr!("hint-spur", device = device, key = key(Action::Spur)),
        5 => tr!("hint-rings"),
        7 => tr!("hint-formation", device = device, key = key(Action::Formation)),
        8 => tr!("hint-order", device = device, key = key(Action::Order)),
        10 if party.len() == 1 && !touched.0 => {
            tr!("hint-join", key = names.of(bindings.key_in(KeySet::Right, Action::Join)))
        }
        _ => String::new(),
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

//! What the results tell besides the figures: the cause of a fall, what the ride unlocked, and what is nearly earned.

use bevy::prelude::*;
use keshik_career::{Concluded, Records};
use keshik_combat::{Cause, Tally};
use keshik_enemies::Bestiary;
use keshik_run::{Outcome, RunConfig};
use keshik_stage::PoseCache;
use keshik_text::{grouped, tr};
use keshik_theme::{colours, column, each, gauge, heading, row, text};

use crate::{codex::figure, picture_grid::Entry, unlocks};

/// What felled the last player, and its answer.
pub(crate) fn cause_of_death(world: &World) -> Option<String> {
    let bestiary = world.resource::<Bestiary>();
    let died = *world.resource::<Outcome>() == Outcome::Died
        && world.resource::<keshik_run::Party>().standing().count() == 0
        && !world.resource::<keshik_run::Party>().is_rivals_screen();
    let Entry { name, about, .. } = match world.resource::<Tally>().last_blow.filter(|_| died)? {
        Cause::Enemy(kind) => {
            let key = bestiary.key(kind);
            figure(
                if bestiary.enemies().any(|known| known == (key, true)) { "boss" } else { "enemy" },
                key,
                "",
            )
        }
        Cause::Hazard(kind) => {
            Entry { about: tr!("hint-rings"), ..figure("hazard", &format!("{kind:?}").to_lowercase(), "") }
        }
        _ => figure("enemy", "pikeman", ""),
    };
    Some(tr!("results-cause", cause = name, answer = about))
}

fn card(
    Entry { icon, name, rank, about, locked, .. }: Entry,
    share: f32,
    cache: &PoseCache,
) -> impl Bundle + use<> {
    let ((node, image), shade) =
        (cache.icon(&icon, 46.0), Color::WHITE.with_alpha(if locked { 0.4 } else { 1.0 }));
    let bar = Node { display: if locked { Display::Flex } else { Display::None }, ..default() };
    let words = children![
        heading(rank, 13.0, if locked { colours::FADED } else { colours::LACQUER }),
        heading(name, 17.0, colours::INK),
        text(about.lines().next().unwrap_or_default().to_owned(), 12.0, colours::INK),
        (bar, children![gauge(Vec2::new(120.0, 8.0), colours::GOLD, move |_| share)]),
    ];
    let frame = Node {
        width: px(265),
        padding: UiRect::axes(px(7), px(3)),
        border: UiRect::all(px(2)),
        border_radius: BorderRadius::all(px(8)),
        ..row(6.0)
    };
    (
        frame,
        BorderColor::all(if locked { colours::INK.with_alpha(0.2) } else { colours::GOLD }),
        BackgroundColor(colours::GOLD.with_alpha(if locked { 0.0 } else { 0.22 })),
        children![(node, image.with_color(shade)), (Node { width: px(195), ..column(0.0) }, words)],
    )
}

/// A card for each achievement that the ride earned, and for the three that are nearest.
pub(crate) fn cards(world: &World) -> impl Bundle + use<> {
    let (records, cache) = (world.resource::<Records>(), world.resource());
    let earned = world.resource::<Concluded>().earned.iter().map(|achievement| {
        card(Entry { rank: achievement.name.clone(), ..unlocks::prize(world, achievement) }, 1.0, cache)
    });
    let counts = world.resource::<RunConfig>().mode.rules().counts;
    let nearest =
        records.nearest(world.resource()).into_iter().take(if counts { 3 } else { 0 }).map(|achievement| {
            let rank = tr!(
                "results-progress",
                count = grouped(records.progress(achievement)),
                goal = grouped(achievement.goal.get())
            );
            let (name, about) = (achievement.name.clone(), achievement.about.clone());
            card(
                Entry { name, rank, about, locked: true, ..unlocks::prize(world, achievement) },
                records.share(achievement),
                cache,
            )
        });
    let node = Node { max_width: px(1090), align_items: AlignItems::Stretch, ..row(6.0) };
    (node, each(earned.chain(nearest).collect::<Vec<_>>()))
}

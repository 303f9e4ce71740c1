//! The end of a run.

use bevy::prelude::*;
use keshik_career::Concluded;
use keshik_combat::{Armoury, Build, Tally};
use keshik_run::{Outcome, Party, PerPlayer, Player, RunConfig, Striker, TICKS_PER_SECOND};
use keshik_scroller::{Line, Script, Scroller};
use keshik_stage::PoseCache;
use keshik_story::StoryRules;
use keshik_text::{grouped, tr};
use keshik_theme::{
    Menu, OnBack, chip, colours, column, each, gauge, heading, labelled, panel, row, screen, text, wrapped,
};

use crate::{
    Screen,
    campaign::{CampaignPage, turn_to},
    flow::start_again,
    screen::go,
    widgets::{minutes, player_tag},
};

/// Seconds to watch the fall, or the rout, before the results come up.
const LINGER: f32 = 3.2;
const NIGHT: Color = Color::srgba(0.04, 0.035, 0.12, 0.97);

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, linger.run_if(in_state(Screen::Ride)))
        .add_systems(OnEnter(Screen::Results), open);
}

fn linger(
    outcome: Res<Outcome>,
    time: Res<Time>,
    mut seconds: Local<f32>,
    mut next: ResMut<NextState<Screen>>,
) {
    *seconds = if *outcome == Outcome::Running { 0.0 } else { *seconds + time.delta_secs() };
    if *seconds > LINGER {
        next.set(Screen::Results);
    }
}

fn damage_table(
    tally: &Tally,
    (player, party): (Player, &Party),
    build: &Build,
    armoury: &Armoury,
    cache: &PoseCache,
) -> impl Bundle + use<> {
    let weapons = (0..)
        .zip(build.weapons(armoury))
        .map(|(slot, weapon)| (Striker::Weapon(slot), weapon.name, weapon.icon));
    let words = [tr!("damage-warband"), tr!("damage-hooves"), tr!("damage-triggers")];
    let others = [
        (Striker::Warband, &*words[0], "icons/banner"),
        (Striker::Hooves, &words[1], "icons/horseshoe"),
        (Striker::Trigger, &words[2], "relics/paiza"),
    ];
    let others = others
        .into_iter()
        .filter(|(by, ..)| *by != Striker::Trigger || tally.dealt.contains_key(&(player, *by)));
    let mut dealt: Vec<_> = weapons
        .chain(others)
        .map(|(by, name, icon)| (tally.dealt.get(&(player, by)).copied().unwrap_or(0.0), name, icon))
        .collect();
    dealt.sort_by(|a, b| b.0.total_cmp(&a.0));
    let most = dealt[0].0.max(1.0);
    let line = |(damage, name, icon): (f64, &str, &str)| {
        let name = wrapped(150.0, text(name.to_owned(), 16.0, colours::INK));
        let bar = gauge(Vec2::new(110.0, 12.0), colours::GOLD, move |_| (damage / most) as f32);
        (
            row(8.0),
            children![cache.icon(icon, 27.0), name, bar, text(grouped(damage as u64), 16.0, colours::INK)],
        )
    };
    (
        Node { align_items: AlignItems::Start, width: px(410), ..column(3.0) },
        Children::spawn((
            Spawn(player_tag(player, party)),
            SpawnIter(dealt.into_iter().map(line).collect::<Vec<_>>().into_iter()),
        )),
    )
}

fn open(world: &mut World) -> Result {
    let (cause, cards) = (crate::results_cards::cause_of_death(world), crate::results_cards::cards(world));
    let cards = world.spawn(cards).id();
    Ok(world.run_system_cached_with(lay_out, (cause, cards))?)
}

fn lay_out(
    In((cause, cards)): In<(Option<String>, Entity)>,
    builds: Query<&PerPlayer<Build>>,
    (tally, party, armoury, story_rules): (Res<Tally>, Res<Party>, Res<Armoury>, Res<StoryRules>),
    (config, outcome, concluded, cache): (Res<RunConfig>, Res<Outcome>, Res<Concluded>, Res<PoseCache>),
    mut commands: Commands,
) {
    let (words, palette) = match concluded.result.outcome {
        Outcome::Won => (tr!("results-won"), "gold"),
        Outcome::Died
            if (party.standing().count() > 0 || party.is_rivals_screen())
                && matches!(config.mode, keshik_run::Mode::Battle(_)) =>
        {
            (tr!("results-broken"), "fire")
        }
        Outcome::Died => (tr!("results-died"), "fire"),
        Outcome::Running => (tr!("results-left"), "sky"),
    };
    commands.spawn((
        DespawnOnExit(Screen::Results),
        Scroller::new(Script::sign(Line::new(&words, palette))).between(0.01, 0.15),
    ));
    // It darkens the world, but not the scroller.
    commands.spawn((
        DespawnOnExit(Screen::Results),
        Sprite::from_color(NIGHT, Vec2::splat(1e6)),
        Transform::from_xyz(0.0, 0.0, 60.0),
    ));

    let campaign = config.engagement.as_ref().map(|engagement| CampaignPage::Map(engagement.slot.into()));
    let best = if campaign.is_some() {
        tr!("mode-campaign")
    } else if config.is_versus() {
        tr!("mode-versus")
    } else if tally.score() > concluded.best_before {
        tr!("results-new-best")
    } else {
        tr!("best", score = grouped(concluded.best_before))
    };
    let seconds = concluded.replay.ticks() as f32 / TICKS_PER_SECOND;
    let story = tr!(
        "results-summary",
        kills = grouped(tally.kills),
        time = minutes(seconds),
        seed = config.seed.to_string()
    );
    let silver = tr!("results-silver");
    let tables = party.iter().filter(|_| !party.is_rivals_screen()).filter_map(|member| {
        Some(damage_table(&tally, (member.player, &party), builds.get(member.entity).ok()?, &armoury, &cache))
    });
    let tables: Vec<_> = tables.collect();
    let lines = tally
        .breakdown()
        .iter()
        .filter(|_| !party.is_rivals_screen())
        .map(|(reason, points)| (reason.as_str(), *points))
        .chain(concluded.pay.map(|pay| (&*silver, pay.into())));
    let lines: Vec<_> =
        lines.map(|(reason, number)| labelled(reason, text(grouped(number), 18.0, colours::INK))).collect();
    let ending = if *outcome == Outcome::Won && config.mode.rules().objectives {
        story_rules.ending.clone()
    } else {
        String::new()
    };
    let notes = [(ending, colours::INK), (cause.unwrap_or_default(), colours::LACQUER)]
        .into_iter()
        .filter(|(words, _)| !words.is_empty());
    let notes: Vec<_> = notes.map(|(words, colour)| wrapped(1000.0, text(words, 16.0, colour))).collect();

    let onward = move |world: &mut World| match campaign {
        _ if world.get_resource::<keshik_net::Session>().is_some_and(|session| !session.is_host()) => {
            go(Screen::Lobby)(world)
        }
        Some(page) => turn_to(page)(world),
        None => start_again(world),
    };
    let head = children![
        heading(
            if party.is_rivals_screen() { String::new() } else { grouped(tally.score()) },
            46.0,
            colours::INK
        ),
        (column(0.0), children![heading(best, 22.0, colours::LACQUER), text(story, 16.0, colours::FADED)]),
        (
            row(8.0),
            children![
                chip(
                    if campaign.is_some() {
                        tr!("campaign-march-on")
                    } else if config.is_versus() {
                        tr!("results-rematch")
                    } else {
                        tr!("results-again")
                    },
                    onward
                ),
                chip(tr!("title-town"), go(Screen::Town)),
                chip(tr!("report"), go(Screen::Report)),
                chip(tr!("results-replay"), crate::report::watch_from(0)),
                chip(tr!("to-the-title"), go(Screen::Title))
            ]
        ),
    ];
    let figures = Children::spawn((
        Spawn((Node { width: px(310), ..column(0.0) }, each(lines))),
        SpawnIter(tables.into_iter()),
    ));
    let panel = commands
        .spawn((
            panel(),
            children![(Node { max_width: px(1130), ..row(18.0) }, head), (column(4.0), each(notes))],
        ))
        .add_child(cards)
        .with_child((row(20.0), figures))
        .id();
    commands
        .spawn((
            DespawnOnExit(Screen::Results),
            Menu::sudden(),
            OnBack::new(go(Screen::Title)),
            Node { padding: UiRect::top(vh(14)), ..screen() },
        ))
        .add_child(panel);
}

//! The game, assembled from its plugins.

use bevy::prelude::*;

/// The whole game. `cards` seeds the scratch cards.
pub(crate) fn whole(app: &mut App, seeds: keshik_screens::Seeds, cards: u64) {
    app.insert_resource(seeds)
        .insert_resource(keshik_scratch::Dealer::new(cards))
        .add_plugins((simulation, presentation));
}

/// The rules. They need no window, GPU or sound.
pub(crate) fn simulation(app: &mut App) {
    app.add_plugins((
        keshik_core::CorePlugin,
        keshik_decor::DecorPlugin,
        keshik_horse::HorsePlugin,
        keshik_enemies::EnemiesPlugin,
        keshik_combat::CombatPlugin,
        keshik_warband::WarbandPlugin,
        keshik_story::StoryPlugin,
    ));
}

/// All that a player sees and touches. It reads the simulation, and writes only the input.
fn presentation(app: &mut App) {
    app.add_plugins((
        keshik_replay::ReplayPlugin,
        keshik_core::ControlsPlugin,
        keshik_stage::StagePlugin,
        keshik_decor::DecorViewPlugin,
        keshik_horse::HorseViewPlugin,
        keshik_enemies::EnemiesViewPlugin,
        keshik_combat::CombatViewPlugin,
        keshik_warband::WarbandViewPlugin,
        keshik_story::StoryViewPlugin,
    ))
    .add_plugins((
        keshik_theme::ThemePlugin,
        keshik_scroller::ScrollerPlugin,
        keshik_scratch::ScratchPlugin,
        keshik_town::TownPlugin,
        keshik_sound::SoundPlugin,
        keshik_screens::ScreensPlugin,
        crate::replay::plugin,
        crate::reloading::plugin,
    ))
    .insert_resource(keshik_screens::Today(today));
}

fn today() -> u64 {
    let (year, month, day) = time::OffsetDateTime::now_utc().to_calendar_date();
    u64::from(year.unsigned_abs()) * 10_000 + u64::from(u8::from(month)) * 100 + u64::from(day)
}

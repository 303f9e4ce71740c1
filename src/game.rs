//! The game, assembled from its plugins.

use bevy::prelude::*;
use keshik_career::{CareerPlugin, Formats, RuleLoader, RulesPlugin, Seeds, Today};
use keshik_save::Format;

/// The whole game. `cards` seeds the scratch cards.
pub(crate) fn whole(app: &mut App, seeds: Seeds, cards: u64) {
    app.insert_resource(seeds)
        .insert_resource(Today(today))
        .insert_resource(RuleLoader(crate::replay::change_rules))
        .insert_resource(formats())
        .insert_resource(keshik_scratch::Dealer::new(cards))
        .add_plugins((RulesPlugin, keshik_replay::ReplayPlugin, CareerPlugin, keshik_net::NetPlugin))
        .add_plugins((
            keshik_input::PlayerInputPlugin,
            keshik_stage::StagePlugin,
            keshik_battlefield::BattlefieldPlugin,
            keshik_theme::ThemePlugin,
            keshik_scroller::ScrollerPlugin,
            keshik_scratch::ScratchPlugin,
            keshik_town::TownPlugin,
            keshik_sound::SoundPlugin,
            keshik_screens::ScreensPlugin,
            crate::reloading::plugin,
        ));
}

/// Every kind of save that an export holds.
pub(crate) fn formats() -> Formats {
    Formats::with(&[
        keshik_screens::SAVES,
        keshik_scratch::SAVES,
        Format::of::<keshik_town::TownStyle>(),
        #[cfg(not(target_family = "wasm"))]
        keshik_editor::SAVES,
    ])
}

fn today() -> u64 {
    let (year, month, day) = time::OffsetDateTime::now_utc().to_calendar_date();
    u64::from(year.unsigned_abs()) * 10_000 + u64::from(u8::from(month)) * 100 + u64::from(day)
}

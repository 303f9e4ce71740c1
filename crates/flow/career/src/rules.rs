//! All the rules together: their data, and their plugins.

use bevy::prelude::*;
use keshik_combat::Armoury;
use keshik_content::{Content, ContentError, References};
use keshik_enemies::Bestiary;
use keshik_replay::Replay;
use keshik_riding::HorseRules;
use keshik_story::StoryRules;
use keshik_terrain::Landscapes;
use keshik_warband::WarbandRules;

use crate::Achievements;

/// Everything that decides a run, each part known to be sound.
#[derive(Clone)]
pub struct Rules {
    horse: HorseRules,
    landscapes: Landscapes,
    bestiary: Bestiary,
    armoury: Armoury,
    warband: WarbandRules,
    story: StoryRules,
    achievements: Achievements,
}

impl Rules {
    /// The files that they are read from.
    pub const FILES: [&str; 13] = [
        "horse.toml",
        "landscapes.toml",
        "enemies.toml",
        "waves.toml",
        "battles.toml",
        "combat.toml",
        "weapons.toml",
        "passives.toml",
        "relics.toml",
        "riders.toml",
        "warband.toml",
        "story.toml",
        "achievements.toml",
    ];

    /// Reads them, and notes the art that they name.
    ///
    /// # Errors
    /// The first fault of each part that has one.
    pub fn load(content: &Content, art: &mut References) -> Result<Self, Vec<ContentError>> {
        fn sound<T>(part: Result<T, ContentError>, faults: &mut Vec<ContentError>) -> Option<T> {
            part.map_err(|fault| faults.push(fault)).ok()
        }
        let mut faults = Vec::new();
        let horse = sound(HorseRules::load(content), &mut faults);
        let landscapes = sound(Landscapes::load(content, art), &mut faults);
        let bestiary = sound(Bestiary::load(content, art), &mut faults);
        let armoury = sound(Armoury::load(content, art), &mut faults);
        let warband = sound(WarbandRules::load(content, art), &mut faults);
        let story = bestiary
            .as_ref()
            .and_then(|bestiary| sound(StoryRules::load(content, art, bestiary), &mut faults));
        let achievements =
            armoury.as_ref().and_then(|armoury| sound(Achievements::load(content, armoury), &mut faults));
        let all = || {
            Some(Self {
                horse: horse?,
                landscapes: landscapes?,
                bestiary: bestiary?,
                armoury: armoury?,
                warband: warband?,
                story: story?,
                achievements: achievements?,
            })
        };
        all().ok_or(faults)
    }

    /// Puts each part in the world, as a resource.
    pub fn install(self, world: &mut World) {
        world.insert_resource(self.horse);
        world.insert_resource(self.landscapes);
        world.insert_resource(self.bestiary);
        world.insert_resource(self.armoury);
        world.insert_resource(self.warband);
        world.insert_resource(self.story);
        world.insert_resource(self.achievements);
    }
}

/// The whole simulation. It needs the [`Rules`], and no window, GPU, sound or art.
pub struct RulesPlugin;

impl Plugin for RulesPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((
            keshik_run::RunPlugin,
            keshik_terrain::TerrainPlugin,
            keshik_riding::RidingPlugin,
            keshik_enemies::EnemiesPlugin,
            keshik_combat::CombatPlugin,
            keshik_warband::WarbandPlugin,
            keshik_story::StoryPlugin,
        ));
    }
}

/// How the program installs the rules that a recording carries, or with none the player's own.
#[derive(Resource, Clone, Copy)]
pub struct RuleLoader(pub fn(&mut World, Option<&Replay>) -> Result<(), String>);

/// Asks the [`RuleLoader`].
///
/// # Errors
/// When those rules cannot be read. No others take their place.
pub fn use_rules(world: &mut World, replay: Option<&Replay>) -> Result<(), String> {
    world.resource::<RuleLoader>().0(world, replay)
}

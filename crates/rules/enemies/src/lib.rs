//! The enemy's army. Most of it is regiments, which hold a formation, work together, lose their order and their
//! morale, and rout. Each of a loose mob rides for a goal behind the nearest player. All move by the players' own
//! rules of momentum, and keep their distance from their neighbours.
//!
//! Insert the [`Bestiary`] that [`Bestiary::load`] reads, and add [`EnemiesPlugin`].

mod attacks;
mod battle;
mod bestiary;
mod columns;
mod commander;
mod cover;
mod divisions;

mod general;
mod horde;
mod manoeuvre;
mod marching;
mod melee;
mod migration;
mod morale;
mod pursuit;
mod regiment;
mod regiment_spawns;
mod regiments;
mod siege;
mod sight;
mod soldier;
mod spacing;
mod spawning;
mod statuses;
mod versus;
mod waves;
mod wounds;

pub use attacks::{Boss, Mended};
pub use battle::{BROKEN, SetBattle};
pub use bestiary::{Bestiary, Kind};
use bevy::prelude::*;
use keshik_run::{Phase, RunStart, SavedState, Tick};

pub use columns::Columns;

pub use general::{General, Part};
pub use keshik_run::{Formation, Shape};
pub use melee::Shot;
pub use morale::{Broke, FLIGHT};
pub use regiment::{Duty, Regiment, Stance};
pub use regiment_spawns::{ObjectiveTarget, RegimentQueue, RegimentSpawn, Unit};
pub use regiments::Regiments;
pub use siege::Siege;
pub use sight::Sight;
pub use soldier::{Ally, Enemy, Soldier};
pub use spacing::overlap;
pub use spawning::{SpawnPattern, SpawnQueue};
pub use versus::Versus;
pub use wounds::{SMART, Slain, Struck, Wounded};

/// Something that the player should be told of in large letters.
#[derive(Message, Clone, Debug)]
pub struct Announcement {
    /// What to say.
    pub words: String,
    /// Whether it concerns a boss, and not a set piece.
    pub boss: bool,
}

/// Musters the enemy, commands and moves it, and lets it attack, take hits and rout.
pub struct EnemiesPlugin;

impl Plugin for EnemiesPlugin {
    fn build(&self, app: &mut App) {
        let pursue = (
            (
                bestiary::renumber,
                attacks::name_bosses,
                commander::give_orders,
                manoeuvre::manoeuvre,
                marching::march,
            )
                .chain(),
            (melee::fight, pursuit::find_front_line, attacks::harry, attacks::command).chain(),
        );
        let wound = (
            (
                wounds::suffer_telegraphs,
                wounds::catch_fire,
                statuses::linger,
                statuses::inflict,
                wounds::take_hits,
            )
                .chain(),
            (
                morale::test_morale,
                commander::sound_the_alarm,
                morale::rally,
                morale::call_the_roll,
                waves::stage_events,
                regiment_spawns::send_patrols,
            )
                .chain(),
            (
                spawning::spawn_queued,
                divisions::hand_out_orders,
                regiment_spawns::raise_queued,
                spawning::send_troops,
            )
                .chain(),
            (
                horde::fill_ranks,
                battle::draw_up,
                versus::lie_in_wait,
                columns::come_up,
                siege::besiege,
                battle::weary,
                battle::judge,
            )
                .chain(),
        );
        app.saved_component::<Soldier>("soldiers")
            .saved_component::<Enemy>("enemies")
            .saved_component::<Ally>("allies")
            .saved_component::<Boss>("bosses")
            .saved_component::<ObjectiveTarget>("quarries")
            .saved_component::<statuses::Statuses>("statuses")
            .saved_resource::<bestiary::Roster>("roster")
            .saved_resource::<spawning::Allowance>("allowance")
            .saved_resource::<SpawnQueue>("summons")
            .saved_resource::<RegimentQueue>("levies")
            .saved_resource::<Regiments>("regiments")
            .saved_resource::<pursuit::FrontLine>("front line")
            .saved_resource::<horde::HordeState>("host")
            .saved_resource::<Siege>("siege")
            .migration(1, migration::from_version_1)
            .migration(2, migration::from_version_2)
            .init_resource::<melee::Allies>()
            .init_resource::<melee::AlliedHits>()
            .add_message::<Announcement>()
            .add_message::<wounds::Slain>()
            .add_message::<wounds::Wounded>()
            .add_message::<wounds::Struck>()
            .add_message::<attacks::Mended>()
            .add_message::<morale::Broke>()
            .add_message::<melee::Shot>()
            .add_systems(RunStart, battle::choose_land.in_set(Phase::Pursue))
            .add_systems(Tick, pursue.chain().in_set(Phase::Pursue))
            .add_systems(Tick, wound.chain().in_set(Phase::Wound));
    }
}

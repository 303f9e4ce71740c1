//! The enemy's army. Most of it is regiments, which hold a formation, work together, lose their order and their
//! morale, and rout. Each of a loose mob rides for a goal behind the nearest player. All move by the players' own
//! rules of momentum, and keep their distance from their neighbours.
//!
//! Insert the [`Bestiary`] that [`Bestiary::load`] reads, and add [`EnemiesPlugin`]. To see them, add
//! [`EnemiesViewPlugin`] too. See the example `enemies`.

mod attacks;
mod battle;
mod bestiary;
mod commander;
mod cover;
mod damage_numbers;
mod formation;
mod host;
mod levies;
mod manoeuvre;
mod marching;
mod melee;
mod migration;
mod morale;
mod pursuit;
mod regiment;
mod regiments_view;
mod released;
mod spacing;
mod spawning;
mod statuses;
mod telegraphs_view;
mod view;
mod waves;
mod wounds;
mod wounds_view;

pub use attacks::Boss;
pub use battle::SetBattle;
pub use bestiary::Bestiary;
use bevy::{math::DVec2, prelude::*};
pub use formation::Formation;
use keshik_core::{Phase, RunStart, SavedState, StatusSet, Tick};
pub use levies::{Levies, Levy, Quarry, Unit};
pub use regiment::{Duty, Regiment, Regiments, Stance};
pub use released::*;
use serde::{Deserialize, Serialize};
pub use spacing::overlap;
pub use spawning::{SpawnPattern, Summons};
pub use view::{EnemiesViewPlugin, OBJECTIVE_RIM};

/// One of the horde. Its entity also has an `Id`, a `Body`, a `Gait` and `Health`, and nothing for drawing.
#[derive(Component, Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Enemy {
    /// Its index in the bestiary.
    kind: u16,
    goal: DVec2,
    /// The tick at which it came into the world.
    arrived: u32,
    /// Its regiment's number, counted from 1, and its slot there.
    #[serde(default)]
    regiment: u16,
    #[serde(default)]
    slot: u16,
    /// Ticks for which it stands, winding up an attack.
    wait: u16,
    /// Ticks for which it holds to its goal.
    rush: u16,
    /// Ticks left of the flash from a hit.
    smarting: u8,
    #[serde(default)]
    statuses: StatusSet,
}

impl Enemy {
    /// In place of a regiment's number: it goes to its goal and stays there.
    const ERRAND: u16 = u16::MAX;

    /// The place that it is riding for.
    pub fn goal(&self) -> DVec2 {
        self.goal
    }
}

/// One of the players' army in a battle. It marches and fights as an [`Enemy`] does.
#[derive(Component, Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Ally(Enemy);

macro_rules! soldier {
    ($($side:ident $own:ident $soldier:expr),*) => {$(
        impl AsRef<Enemy> for $side {
            fn as_ref(&self) -> &Enemy {
                let $own = self;
                &$soldier
            }
        }

        impl AsMut<Enemy> for $side {
            fn as_mut(&mut self) -> &mut Enemy {
                let $own = self;
                &mut $soldier
            }
        }
    )*};
}

soldier!(Enemy own *own, Ally own own.0);

/// Something that the player should be told of in large letters.
#[derive(Message, Clone, Debug)]
#[non_exhaustive]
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
            (morale::test_morale, morale::call_the_roll, waves::stage_events, levies::send_patrols).chain(),
            (spawning::answer_summons, levies::answer_levies, spawning::send_troops).chain(),
            (host::fill_ranks, battle::draw_up, battle::judge).chain(),
        );
        app.add_plugins(keshik_terrain::TerrainPlugin)
            .saved_component::<Enemy>("enemies")
            .saved_component::<Ally>("allies")
            .saved_component::<Boss>("bosses")
            .saved_component::<Quarry>("quarries")
            .saved_component::<statuses::Statuses>("statuses")
            .saved_resource::<bestiary::Roster>("roster")
            .saved_resource::<spawning::Allowance>("allowance")
            .saved_resource::<Summons>("summons")
            .saved_resource::<Levies>("levies")
            .saved_resource::<Regiments>("regiments")
            .saved_resource::<pursuit::FrontLine>("front line")
            .saved_resource::<host::Host>("host")
            .migration(1, migration::from_version_1)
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

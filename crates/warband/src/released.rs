//! Names from earlier releases, which programs may still use.

#[doc(hidden)]
pub use crate::WarbandRules as Drill;

pub(crate) fn plugin(app: &mut bevy::app::App) {
    app.add_plugins(keshik_core::mirror_first_player::<crate::Warband>);
}

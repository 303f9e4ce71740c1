//! A town that turns out, on a closer look, to be text. The player builds it with the silver from each ride.
//!
//! Insert the [`Plans`] that [`Plans::load`] reads, a `keshik_theme::Theme` and a `keshik_save::SaveDir`, and add
//! [`TownPlugin`] beside `keshik_theme::ThemePlugin`. Then spawn one `Camera2d`, and set the state
//! [`TownPage::Map`]. See the example `town`.

mod canvas;
mod daylight;
mod drawing;

mod glyphs;
mod plans;
mod play;

mod thumbnail;

mod view;
mod walkers;

use bevy::prelude::*;
pub use canvas::to_text;
pub use daylight::Daylight;
use keshik_buildings::Survey;
pub use keshik_buildings::Town;
pub use plans::{Detail, Plans};
pub use view::{Ground, Lens, TownStyle};
pub use walkers::Walkers;

/// The page of the town that is up. Set [`Map`](Self::Map) to open it; leaving it sets [`Closed`](Self::Closed).
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum TownPage {
    /// The town is not on screen.
    #[default]
    Closed,
    /// The town, with nothing over it.
    Map,
    /// All that can be built.
    Catalogue,
    /// One building's menu.
    Building,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Open;

impl ComputedStates for Open {
    type SourceStates = TownPage;
    const ALLOW_SAME_STATE_TRANSITIONS: bool = false;

    fn compute(page: TownPage) -> Option<Self> {
        (page != TownPage::Closed).then_some(Self)
    }
}

/// The player has asked to ride out of the gate.
#[derive(Message, Clone, Copy, Debug)]
pub struct RideOut;

/// Keeps the [`Town`], and while it is open draws it, walks its people, and lets the player build.
pub struct TownPlugin;

impl Plugin for TownPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins(keshik_blitter::BlitterPlugin);
        let live =
            (take_stock, walkers::settle.run_if(resource_changed::<Survey>), daylight::pass, walkers::walk);
        keshik_save::keep::<Town>(app);
        app.init_state::<TownPage>()
            .add_computed_state::<Open>()
            .init_resource::<Survey>()
            .init_resource::<Daylight>()
            .init_resource::<Walkers>()
            .add_message::<RideOut>()
            .add_plugins((view::plugin, play::plugin))
            .add_systems(OnEnter(Open), arrive)
            .add_systems(Update, live.chain().before(view::ViewSystems).run_if(in_state(Open)));
    }
}

fn resurvey(world: &mut World) {
    let survey = Survey::new(world.resource(), world.resource::<Plans>());
    world.insert_resource(survey);
}

fn arrive(world: &mut World) {
    resurvey(world);
    world.resource_mut::<Lens>().centre = world.resource::<Survey>().gate.as_vec2() + Vec2::new(0.5, -2.5);
}

fn take_stock(town: Res<Town>, plans: Res<Plans>, mut survey: ResMut<Survey>) {
    if town.is_changed() || plans.is_changed() {
        *survey = Survey::new(&town, &plans);
    }
}

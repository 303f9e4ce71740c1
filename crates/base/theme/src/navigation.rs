//! Moves the focus, presses and goes back, by the input map.

use std::sync::Arc;

use bevy::{
    ecs::system::SystemParam,
    input_focus::{InputFocus, directional_navigation::DirectionalNavigationPlugin},
    math::CompassOctant,
    prelude::*,
    text::EditableText,
    ui::auto_directional_navigation::{AutoDirectionalNavigation, AutoDirectionalNavigator},
    ui_widgets::{Activate, ScrollIntoView},
};
use keshik_controls::{Action, Controls, Device, InputMapPlugin, KeySet, Pressed, Seats};

use crate::{
    OnPress,
    look::Panel,
    scrolling::{NOTCH, focus_on, scroll_by},
};

/// The root of some buttons. One of them always has the focus.
#[derive(Component, Debug, Default)]
pub struct Menu {
    wait: f32,
    owner: Option<usize>,
}

impl Menu {
    /// The seconds after a change of screen in which a press was meant for the one before.
    pub const DEAF: f32 = 0.45;

    /// A menu that breaks in on play. It ignores presses for a moment, since those were meant for the horse.
    pub fn sudden() -> Self {
        Self { wait: Self::DEAF, owner: None }
    }

    /// The same, but only this seat's devices work its buttons.
    #[must_use]
    pub fn of(self, seat: usize) -> Self {
        Self { owner: Some(seat), ..self }
    }
}

/// Marks the button that takes the focus when its menu opens, in place of the first.
#[derive(Component, Debug)]
pub struct FirstFocus;

/// What Escape, or a gamepad's east button, does while this entity exists.
#[derive(Component, Clone)]
pub struct OnBack(Arc<dyn Fn(&mut World) + Send + Sync>);

impl OnBack {
    /// Runs `action` on each press.
    pub fn new(action: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        Self(Arc::new(action))
    }
}

/// What the menus that are up will listen to.
#[derive(SystemParam)]
pub struct MenuInput<'w, 's> {
    menus: Query<'w, 's, &'static Menu>,
    controls: Res<'w, Controls>,
    seats: Res<'w, Seats>,
    typing: Query<'w, 's, (), With<EditableText>>,
}

impl MenuInput<'_, '_> {
    pub(crate) fn is_ready(&self) -> bool {
        self.menus.iter().all(|menu| menu.wait <= 0.0)
    }

    /// A menu whose owner has no device is anyone's, so that the run can go on.
    fn hears(&self, device: Device) -> bool {
        let mut owners = self.menus.iter().filter_map(|menu| menu.owner);
        self.is_ready()
            && owners.all(|owner| self.seats.holder(device) == owner || self.seats.device(owner).is_none())
    }

    /// Whether they listen to the mouse, the touch screen and the keys that are no one's in particular.
    pub fn hears_pointer(&self) -> bool {
        self.hears(Device::Keys(KeySet::Left))
    }

    fn pressed(&self) -> Pressed {
        self.controls.of(|device| self.hears(device) && self.typing.is_empty())
    }
}

const WAYS: [(Action, CompassOctant, f32); 4] = [
    (Action::Up, CompassOctant::North, -NOTCH),
    (Action::Down, CompassOctant::South, NOTCH),
    (Action::Left, CompassOctant::West, 0.0),
    (Action::Right, CompassOctant::East, 0.0),
];

pub(crate) fn plugin(app: &mut App) {
    if !app.is_plugin_added::<DirectionalNavigationPlugin>() {
        app.add_plugins(DirectionalNavigationPlugin);
    }
    app.add_plugins(InputMapPlugin)
        .add_systems(PreUpdate, press.after(keshik_controls::InputMapSystems))
        .add_systems(
            Update,
            (wait, navigate, go_back.run_if(not(any_with_component::<EditableText>))).chain(),
        )
        .add_systems(
            PostUpdate,
            keep_focus.run_if(not(any_with_component::<EditableText>)).before(bevy::ui::UiSystems::Prepare),
        );
}

fn wait(time: Res<Time<Real>>, mut menus: Query<&mut Menu>) {
    for mut menu in menus.iter_mut().filter(|menu| menu.wait > 0.0) {
        menu.wait -= time.delta_secs();
    }
}

fn keep_focus(
    menus: Query<Entity, With<Menu>>,
    children: Query<&Children>,
    buttons: Query<Has<FirstFocus>, With<OnPress>>,
    mut focus: ResMut<InputFocus>,
) {
    if focus.get().is_none_or(|focused| !buttons.contains(focused)) {
        let all = menus.iter().flat_map(|menu| children.iter_descendants_depth_first(menu));
        let ranked = all.filter_map(|entity| Some((!buttons.get(entity).ok()?, entity)));
        if let Some((_, first)) = ranked.min_by_key(|(later, _)| *later) {
            focus_on(&mut focus, first);
        }
    }
}

fn navigate(
    input: MenuInput,
    mut navigator: AutoDirectionalNavigator,
    mut panels: Query<(&mut ScrollPosition, &ComputedNode), With<Panel>>,
    buttons: Query<(Entity, &UiGlobalTransform), With<AutoDirectionalNavigation>>,
    mut commands: Commands,
) {
    for (_, way, scroll) in WAYS.into_iter().filter(|(action, ..)| input.pressed().tapped(*action)) {
        let level = |focus: &InputFocus| {
            focus
                .get()
                .and_then(|focused| buttons.get(focused).ok())
                .map_or(f32::NAN, |(_, at)| at.translation.y)
        };
        let before = navigator.manual_directional_navigation.focus.clone();
        let (moved, from) = (navigator.navigate(way).is_ok(), level(&before));
        let focus = &mut navigator.manual_directional_navigation.focus;
        // The button with the focus is drawn a little higher, so Bevy can take its neighbour for one below it.
        if moved && (scroll == 0.0 || (level(focus) - from) * scroll > NOTCH * 10.0) {
            focus.get().into_iter().for_each(|entity| commands.trigger(ScrollIntoView { entity }));
            continue;
        } else if let Some(button) = before.get().filter(|_| moved) {
            focus_on(focus, button);
        }
        // Bevy looks only straight up or down, and in a column that has wrapped the next button can be off to the side.
        let beyond = buttons
            .iter()
            .map(|(button, at)| (button, (at.translation.y - from) * scroll))
            .filter(|(_, past)| *past > NOTCH * 10.0);
        if let Some((button, _)) = beyond.min_by(|a, b| a.1.total_cmp(&b.1)) {
            focus_on(focus, button);
            commands.trigger(ScrollIntoView { entity: button });
        } else {
            // Past the last button there may still be something to read.
            panels.iter_mut().for_each(|(mut position, node)| scroll_by(&mut position, node, scroll));
        }
    }
}

fn press(
    input: MenuInput,
    focus: Res<InputFocus>,
    buttons: Query<(), With<OnPress>>,
    mut commands: Commands,
) {
    if let Some(entity) =
        focus.get().filter(|entity| buttons.contains(*entity) && input.pressed().tapped(Action::Confirm))
    {
        commands.trigger(Activate { entity });
    }
}

fn go_back(controls: Res<Controls>, backs: Query<&OnBack>, mut commands: Commands) {
    if let Some(OnBack(action)) = backs.iter().next().filter(|_| controls.all().tapped(Action::Back)).cloned()
    {
        commands.queue(move |world: &mut World| action(world));
    }
}

//! The screen of settings.

use bevy::{input::InputSystems, prelude::*};
use keshik_core::{Action, Hero, KeyNames};
use keshik_theme::{Menu, OnBack, button, colours, column, heading, labelled, panel, row, stepper, switch};

use crate::{Screen, dimmed, flow::go, settings::Settings};

const CONTROL: f32 = 164.0;

/// The action that waits for a key, and whether the key that is down has just been taken for one.
#[derive(Resource, Default)]
struct Listening(Option<Action>, bool);

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Listening>()
        .add_systems(OnEnter(Screen::Settings), open)
        .add_systems(OnExit(Screen::Settings), |mut listening: ResMut<Listening>| *listening = default())
        .add_systems(PreUpdate, listen.after(InputSystems).run_if(in_state(Screen::Settings)));
}

fn back(world: &mut World) {
    let riding = world.query::<&Hero>().iter(world).next().is_some();
    go(if riding { Screen::Pause } else { Screen::Title })(world);
}

fn amount(
    label: &str,
    [least, most, step]: [i32; 3],
    field: fn(&mut Settings) -> &mut u8,
) -> impl Bundle + use<> {
    let read = move |world: &World| format!("{}%", field(&mut world.resource::<Settings>().clone()));
    let change = move |world: &mut World, by: i32| {
        let value = field(world.resource_mut::<Settings>().into_inner());
        *value = (i32::from(*value) + by * step).clamp(least, most) as u8;
    };
    labelled(label, stepper(CONTROL, read, change))
}

/// A switch that shows the first of its `words` when the field is false.
fn toggle(
    label: &str,
    words: [&'static str; 2],
    field: fn(&mut Settings) -> &mut bool,
) -> impl Bundle + use<> {
    let read =
        move |world: &World| words[usize::from(*field(&mut world.resource::<Settings>().clone()))].into();
    labelled(
        label,
        switch(CONTROL, read, move |world| *field(world.resource_mut::<Settings>().into_inner()) ^= true),
    )
}

fn binding(action: Action) -> impl Bundle {
    let read = move |world: &World| match world.resource::<Listening>().0 {
        Some(waiting) if waiting == action => "Press a key".into(),
        _ => world.resource::<KeyNames>().of(world.resource::<Settings>().bindings.key(action)),
    };
    let press = move |world: &mut World| {
        let mut listening = world.resource_mut::<Listening>();
        listening.0 = (!listening.1).then_some(action);
    };
    labelled(&format!("{action:?}"), switch(CONTROL, read, press))
}

fn open(mut commands: Commands) {
    const OFF_ON: [&str; 2] = ["Off", "On"];
    let list = |width: f32| Node { width: px(width), ..column(7.0) };
    let title = |words: &'static str| heading(words, 24.0, colours::LACQUER);
    let senses = children![
        title("Sound and picture"),
        amount("Music", [0, 100, 10], |settings| &mut settings.music),
        amount("Effects", [0, 100, 10], |settings| &mut settings.effects),
        amount("Text size", [100, 130, 15], |settings| &mut settings.text_size),
        toggle("Full screen", OFF_ON, |settings| &mut settings.full_screen),
        toggle("Shake", OFF_ON, |settings| &mut settings.shake),
        toggle("Flashes", OFF_ON, |settings| &mut settings.flashes),
    ];
    let play = children![
        title("Play"),
        amount("Game speed", [50, 150, 10], |settings| &mut settings.speed),
        toggle("Auto-fire", ["On", "Off"], |settings| &mut settings.bindings.manual_fire),
        toggle("Damage numbers", OFF_ON, |settings| &mut settings.numbers),
        toggle("Word question", OFF_ON, |settings| &mut settings.quiz),
    ];
    let keys = Children::spawn((Spawn(title("Keys")), SpawnIter(Action::ALL.iter().copied().map(binding))));
    commands.spawn((
        DespawnOnExit(Screen::Settings),
        (Menu::default(), OnBack::new(back), dimmed()),
        children![(
            panel(),
            children![
                heading("Settings", 44.0, colours::LACQUER),
                (
                    Node { align_items: AlignItems::Start, ..row(44.0) },
                    children![(list(300.0), senses), (list(360.0), play), (list(290.0), keys)]
                ),
                button("Back", back),
            ],
        )],
    ));
}

/// Takes the next key for the action that waits, and hides that key from the menu.
fn listen(
    mut keys: ResMut<ButtonInput<KeyCode>>,
    pads: Query<&Gamepad>,
    mut listening: ResMut<Listening>,
    mut settings: ResMut<Settings>,
) {
    let (Some(action), key) = (listening.0, keys.get_just_pressed().next().copied()) else {
        return listening.1 = false;
    };
    if let Some(key) = key.filter(|key| ![KeyCode::Escape, KeyCode::Enter].contains(key)) {
        settings.bindings.bind(action, key);
    }
    if key.is_some() || pads.iter().any(|pad| pad.get_just_pressed().next().is_some()) {
        *listening = Listening(None, true);
        keys.clear();
    }
}

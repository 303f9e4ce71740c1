//! The screen of settings.

use bevy::{input::InputSystems, prelude::*};
use keshik_controls::{Action, InputMapSystems, KeyNames, KeySet};
use keshik_run::Hero;
use keshik_text::tr;
use keshik_theme::{
    Menu, OnBack, button, chip, colours, column, heading, labelled, panel, row, stepper, switch, text,
};

use crate::{
    ContentOffered, ImportWanted, Screen, content_page,
    screen::go,
    settings::{Detail, Settings},
    widgets::{dimmed, neighbour},
};

const CONTROL: f32 = 164.0;

/// The action that waits for a key, and whether the key that is down has just been taken for one.
#[derive(Resource, Default)]
struct Listening(Option<(KeySet, Action)>, bool);

/// Marks the page that is up, which another may replace.
#[derive(Component)]
pub(crate) struct Page;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Listening>()
        .init_resource::<ContentOffered>()
        .add_systems(OnEnter(Screen::Settings), open)
        .add_systems(OnExit(Screen::Settings), |mut listening: ResMut<Listening>| *listening = default())
        .add_systems(
            PreUpdate,
            listen.after(InputSystems).before(InputMapSystems).run_if(in_state(Screen::Settings)),
        );
}

fn back(world: &mut World) {
    let riding = world.query::<&Hero>().iter(world).next().is_some();
    go(if riding { Screen::Pause } else { Screen::Title })(world);
}

fn amount(
    label: String,
    [least, most, step]: [i32; 3],
    field: fn(&mut Settings) -> &mut u8,
) -> impl Bundle + use<> {
    let read =
        move |world: &World| tr!("percent", amount = *field(&mut world.resource::<Settings>().clone()));
    let change = move |world: &mut World, by: i32| {
        let value = field(world.resource_mut::<Settings>().into_inner());
        *value = (i32::from(*value) + by * step).clamp(least, most) as u8;
    };
    labelled(&label, stepper(CONTROL, read, change))
}

/// A switch that reads On while the field is `on`.
fn toggle(label: String, on: bool, field: fn(&mut Settings) -> &mut bool) -> impl Bundle + use<> {
    let read = move |world: &World| {
        if *field(&mut world.resource::<Settings>().clone()) == on { tr!("on") } else { tr!("off") }
    };
    labelled(
        &label,
        switch(CONTROL, read, move |world| *field(world.resource_mut::<Settings>().into_inner()) ^= true),
    )
}

fn binding(action: Action) -> impl Bundle {
    let key = move |set: KeySet| {
        let read = move |world: &World| match world.resource::<Listening>().0 {
            Some(waiting) if waiting == (set, action) => tr!("settings-press-a-key"),
            _ => world.resource::<KeyNames>().of(world.resource::<Settings>().bindings.key_in(set, action)),
        };
        let press = move |world: &mut World| {
            let mut listening = world.resource_mut::<Listening>();
            listening.0 = (!listening.1).then_some((set, action));
        };
        switch(146.0, read, press)
    };
    let keys = (
        Node { width: px(298), flex_shrink: 0.0, ..row(6.0) },
        children![key(KeySet::Left), key(KeySet::Right)],
    );
    labelled(&tr!(format!("action-{action:?}").to_lowercase()), keys)
}

fn reset_keys(world: &mut World) {
    let bindings = &mut world.resource_mut::<Settings>().bindings;
    let manual_fire = std::mem::take(bindings).manual_fire;
    bindings.manual_fire = manual_fire;
}

fn detail() -> impl Bundle {
    let read =
        |world: &World| tr!(format!("quality-{:?}", world.resource::<Settings>().detail).to_lowercase());
    let change = |world: &mut World| {
        let detail = &mut world.resource_mut::<Settings>().detail;
        *detail = neighbour(&[Detail::Auto, Detail::High, Detail::Low], *detail, 1);
    };
    labelled(&tr!("settings-quality"), switch(CONTROL, read, change))
}

fn open(
    heroes: Query<(), With<Hero>>,
    offered: Res<ContentOffered>,
    home: Res<keshik_save::SaveDir>,
    mut commands: Commands,
) {
    let list = |width: f32| Node { width: px(width), ..column(5.0) };
    let title = |words: String| heading(words, 24.0, colours::LACQUER);
    let full_screen = cfg!(not(target_family = "wasm"))
        .then(|| toggle(tr!("settings-full-screen"), true, |settings| &mut settings.full_screen));
    let senses = children![
        title(tr!("settings-senses")),
        amount(tr!("settings-music"), [0, 100, 10], |settings| &mut settings.music),
        amount(tr!("settings-effects"), [0, 100, 10], |settings| &mut settings.effects),
        amount(tr!("settings-text-size"), [100, 130, 15], |settings| &mut settings.text_size),
        toggle(tr!("settings-shake"), true, |settings| &mut settings.shake),
        toggle(tr!("settings-flashes"), true, |settings| &mut settings.flashes),
        toggle(tr!("settings-colour-blind"), true, |settings| &mut settings.colour_blind),
        detail(),
    ];

    let play = children![
        title(tr!("settings-play")),
        labelled(
            &tr!("settings-language"),
            switch(CONTROL, |_| tr!("language-name"), content_page::languages)
        ),
        amount(tr!("settings-speed"), [50, 150, 10], |settings| &mut settings.speed),
        toggle(tr!("settings-auto-fire"), false, |settings| &mut settings.bindings.manual_fire),
        toggle(tr!("settings-numbers"), true, |settings| &mut settings.numbers),
        toggle(tr!("settings-quiz"), true, |settings| &mut settings.quiz),
    ];
    let keys = Children::spawn((
        Spawn(title(tr!("settings-keys"))),
        SpawnIter(Action::ALL.iter().copied().map(binding)),
        Spawn(text(tr!("settings-keys-about"), 14.0, colours::FADED)),
        Spawn(chip(tr!("settings-reset-keys"), reset_keys)),
    ));
    let senses = commands.spawn((list(330.0), senses)).id();
    full_screen.into_iter().for_each(|switch| _ = commands.spawn((switch, ChildOf(senses))));
    let mut play = commands.spawn((list(350.0), play));
    // The rules and the saves change only between rides.
    if heroes.is_empty() {
        play.with_child(chip(tr!("saves-export"), crate::saves_page::export_saves))
            .with_child(chip(tr!("saves-import"), |world| world.trigger(ImportWanted)));
        if home.can_undo_import() {
            play.with_child(chip(tr!("saves-undo"), crate::saves_page::undo_import));
        }
        if offered.mods_folder.is_some() {
            play.with_child(chip(tr!("mods"), content_page::mods));
        }
    }
    let lists = [senses, play.id(), commands.spawn((list(410.0), keys)).id()];
    let lists =
        commands.spawn(Node { align_items: AlignItems::Start, ..row(26.0) }).add_children(&lists).id();
    let panel = commands
        .spawn((panel(), children![heading(tr!("settings"), 38.0, colours::LACQUER)]))
        .add_child(lists)
        .with_child(button(tr!("back"), back))
        .id();
    commands
        .spawn((Page, DespawnOnExit(Screen::Settings), Menu::default(), OnBack::new(back), dimmed()))
        .add_child(panel);
}

/// Takes the next key for the action that waits, and hides that key from the menu.
fn listen(
    mut keys: ResMut<ButtonInput<KeyCode>>,
    pads: Query<&Gamepad>,
    mouse: Res<ButtonInput<MouseButton>>,
    mut listening: ResMut<Listening>,
    mut settings: ResMut<Settings>,
) {
    let (Some((set, action)), key) = (listening.0, keys.get_just_pressed().next().copied()) else {
        return listening.1 = false;
    };
    if let Some(key) =
        key.filter(|key| *key != KeyCode::Escape && (*key != KeyCode::Enter || action == Action::Confirm))
    {
        settings.bindings.bind_in(set, action, key);
    }
    if key.is_some()
        || mouse.get_just_pressed().next().is_some()
        || pads.iter().any(|pad| pad.get_just_pressed().next().is_some())
    {
        *listening = Listening(None, true);
        keys.clear();
    }
}

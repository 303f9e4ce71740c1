//! Exporting and importing saves, and waiting while another running copy has them.

use bevy::prelude::*;
use keshik_career::{Formats, Today, export, import};
use keshik_save::{Bundle, Notice, SaveDir, SavesReplaced};
use keshik_text::tr;
use keshik_theme::{Menu, button, colours, panel, row, text, wrapped};

use crate::{ContentWanted, Screen, content_page::turn_to, screen::go, widgets::dimmed};

/// The player wants to import saves. An observer may ask for the file, and give it to [`offer_import`].
#[derive(Event, Clone, Copy, Debug)]
pub struct ImportWanted;

/// The player's saves, for an observer to hand over.
#[derive(Event, Clone, Debug)]
pub struct ExportWanted {
    /// A name for the file.
    pub name: String,
    /// Its bytes.
    pub bytes: Vec<u8>,
}

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, wait_for_saves)
        .add_systems(OnEnter(Screen::Waiting), show_waiting)
        .add_observer(|_: On<SavesReplaced>, mut commands: Commands| {
            commands.queue(|world: &mut World| {
                world.trigger(ContentWanted::of(world.resource()));
                // Whatever is on screen was made from the saves before.
                let screen = **world.resource::<State<Screen>>();
                if screen != Screen::Replay {
                    go(if screen == Screen::Settings { screen } else { Screen::Title })(world);
                }
            });
        });
}

fn wait_for_saves(home: Res<SaveDir>, screen: Res<State<Screen>>, mut next: ResMut<NextState<Screen>>) {
    if home.is_waiting()
        && !matches!(**screen, Screen::Waiting | Screen::Replay)
        && !matches!(*next, NextState::Pending(Screen::Replay))
    {
        next.set(Screen::Waiting);
    }
}

fn show_waiting(mut commands: Commands) {
    let quit = button(tr!("title-quit"), |world| _ = world.write_message(AppExit::Success));
    let words = wrapped(520.0, text(tr!("files-waiting"), 22.0, colours::INK));
    commands.spawn((
        DespawnOnExit(Screen::Waiting),
        Menu::default(),
        dimmed(),
        children![(panel(), children![words, quit])],
    ));
}

pub(crate) fn export_saves(world: &mut World) {
    match export(world.resource(), world.resource()) {
        Ok(bytes) => world
            .trigger(ExportWanted { name: format!("saves-{}.keshik", world.resource::<Today>().0()), bytes }),
        Err(notice) => _ = world.write_message(notice),
    }
}

fn replace_saves(world: &mut World, replace: impl FnOnce(&mut SaveDir, &Formats) -> Result<(), Notice>) {
    let formats = world.resource::<Formats>().clone();
    let refused = replace(&mut world.resource_mut(), &formats).err();
    world.write_message(refused.unwrap_or_else(|| Notice(tr!("saves-imported"))));
    go(Screen::Settings)(world);
}

pub(crate) fn undo_import(world: &mut World) {
    replace_saves(world, |home, formats| home.undo_import(formats));
}

/// Checks a file of exported saves, and asks whether to take them up. Settings must be open.
pub fn offer_import(world: &mut World, shown: &str, bytes: &[u8]) {
    let bundle = match Bundle::from_bytes(shown, bytes, world.resource::<Formats>()) {
        Ok(bundle)
            if *world.resource::<State<Screen>>() == Screen::Settings
                && world.resource::<keshik_run::Party>().is_empty() =>
        {
            bundle
        }
        Ok(_) => return,
        Err(notice) => {
            world.write_message(notice);
            return;
        }
    };
    let take_up = move |world: &mut World| replace_saves(world, |home, _| import(home, bundle.clone()));
    let answers =
        children![button(tr!("editor-cancel"), go(Screen::Settings)), button(tr!("saves-import"), take_up)];
    turn_to(
        world,
        tr!("saves-import"),
        wrapped(520.0, text(tr!("saves-import-question"), 19.0, colours::INK)),
        (row(14.0), answers),
    );
}

//! The pages of Settings that change what the game is made of: its language and its mods.

use std::path::PathBuf;

use bevy::prelude::*;
use keshik_save::SaveDir;
use keshik_text::tr;
use keshik_theme::{
    FirstFocus, Menu, OnBack, button, chip, colours, column, each, heading, labelled, panel, row, switch,
    text, wrapped,
};

use crate::{Screen, screen::go, settings::Settings, settings_page::Page, widgets::dimmed};

/// The languages and the mods that Settings offers. The program fills it in.
#[derive(Resource, Clone, Debug, Default)]
pub struct ContentOffered {
    /// Each language's code, and its name for itself.
    pub languages: Vec<(String, String)>,
    /// The folder that holds the player's mods, where there can be one.
    pub mods_folder: Option<PathBuf>,
    /// The name of each mod in it.
    pub mods: Vec<String>,
    /// Those that are switched on and left out, since they have a fault.
    pub faulty: Vec<String>,
}

/// The player has chosen these in Settings. An observer may put them in place.
#[derive(Event, Clone, Debug, Default)]
pub struct ContentWanted {
    /// A language's code, or none for the system's.
    pub language: Option<String>,
    /// The mods that are switched on.
    pub mods: Vec<String>,
}

impl ContentWanted {
    /// What a player's folder holds of it. Nothing is written.
    pub fn saved_in(folder: &SaveDir) -> Self {
        folder.peek::<Settings>().ok().flatten().as_ref().map(Self::of).unwrap_or_default()
    }

    pub(crate) fn of(settings: &Settings) -> Self {
        Self { language: settings.language.clone(), mods: settings.mods.clone() }
    }
}

fn change(world: &mut World, change: impl FnOnce(&mut Settings)) {
    change(&mut world.resource_mut::<Settings>());
    world.trigger(ContentWanted::of(world.resource()));
    world.flush();
}

pub(crate) fn turn_to(world: &mut World, title: String, body: impl Bundle, foot: impl Bundle) {
    let pages: Vec<_> = world.query_filtered::<Entity, With<Page>>().iter(world).collect();
    pages.into_iter().for_each(|page| _ = world.despawn(page));

    let sheet = children![heading(title, 38.0, colours::LACQUER), body, foot];
    world.spawn((
        Page,
        DespawnOnExit(Screen::Settings),
        Menu::default(),
        OnBack::new(go(Screen::Settings)),
        dimmed(),
        children![(panel(), sheet)],
    ));
}

fn back() -> impl Bundle {
    button(tr!("back"), go(Screen::Settings))
}

pub(crate) fn languages(world: &mut World) {
    let offered = world
        .resource::<ContentOffered>()
        .languages
        .iter()
        .map(|(code, name)| (Some(code.clone()), name.clone()));
    let offered: Vec<_> = offered.chain([(None, tr!("settings-system-language"))]).collect();
    let list = world
        .spawn(Node { max_width: px(640), flex_wrap: FlexWrap::Wrap, row_gap: px(10), ..row(10.0) })
        .id();
    for (code, name) in offered {
        let in_use = code == Some(keshik_text::code());
        let choose = move |world: &mut World| {
            change(world, |settings| settings.language.clone_from(&code));
            go(Screen::Settings)(world);
        };
        let mut chip = world.spawn((chip(name, choose), ChildOf(list)));
        if in_use {
            chip.insert(FirstFocus);
        }
    }
    let body = (column(0.0), Children::spawn(WithOneRelated(list)));
    turn_to(world, tr!("settings-language"), body, back());
}

pub(crate) fn mods(world: &mut World) {
    let ContentOffered { mods, mods_folder, .. } = world.resource::<ContentOffered>().clone();
    let line = |name: String| {
        let (own, label) = (name.clone(), name.clone());
        let read = move |world: &World| {
            if world.resource::<ContentOffered>().faulty.contains(&own) {
                tr!("mods-faulty")
            } else if world.resource::<Settings>().mods.contains(&own) {
                tr!("on")
            } else {
                tr!("off")
            }
        };
        let toggle = move |world: &mut World| {
            change(world, |settings| match settings.mods.iter().position(|on| *on == name) {
                Some(on) => _ = settings.mods.remove(on),
                None => settings.mods.push(name.clone()),
            });
        };
        labelled(&label, switch(120.0, read, toggle))
    };
    let about = tr!("mods-about", path = mods_folder.unwrap_or_default().display().to_string());
    let none = if mods.is_empty() { tr!("mods-none") } else { String::new() };
    let body = children![
        wrapped(620.0, text(about, 17.0, colours::FADED)),
        (Node { width: px(480), ..column(5.0) }, each(mods.into_iter().map(line).collect::<Vec<_>>())),
        text(none, 19.0, colours::INK),
    ];
    turn_to(world, tr!("mods"), (column(12.0), body), back());
}

//! The page of every name that a mod can refer to, `docs/values.md`.

use bevy::prelude::*;
use keshik_content::Content;
use keshik_sound::Songbook;
use keshik_stage::Gallery;
use keshik_story::StoryRules;

use crate::{assets::Loaded, desktop::catalogue, failure::Failure};

/// A place in a file that takes one of a fixed list of words, as TOML with `?` in that place.
const CHOICES: [(&str, &str, &str); 9] = [
    ("a recipe's `charge`", "weapons.toml", "bow.recipe.charge = '?'"),
    ("a recipe's `aim`", "weapons.toml", "bow.recipe.aim = '?'"),
    ("a recipe's `deliver`", "weapons.toml", "bow.recipe.deliver = '?'"),
    ("a recipe's `hit`", "weapons.toml", "bow.recipe.hit = ['?']"),
    ("a look's `motion`", "weapons.toml", "bow.recipe.look.motion = '?'"),
    ("a look's `impact`", "weapons.toml", "bow.recipe.look.impact = '?'"),
    ("`boosts`", "relics.toml", "paiza.boosts.'?' = 1"),
    ("`rarity`", "relics.toml", "paiza.rarity = '?'"),
    ("a mount's `species`", "mounts.toml", "horse.species = '?'"),
];

pub(crate) fn page(content: &Content) -> Result<String, Failure> {
    let mut world = World::new();
    Loaded::read(content)?.install(&mut world);
    let (songbook, mut lists) = (world.resource::<Songbook>(), catalogue::kinds(&world));
    lists.extend([
        ("ware", world.resource::<StoryRules>().wares().map(str::to_owned).collect()),
        ("art", world.resource::<Gallery>().iter().map(|(name, _)| name.to_owned()).collect()),
        ("sound", songbook.sounds().map(str::to_owned).collect()),
        ("tune", songbook.tunes().map(|(name, _)| name.to_owned()).collect()),
    ]);
    let row = |(kind, names): (&str, Vec<String>)| format!("| {kind} | `{}` |\n", names.join("` `"));
    let (things, words): (String, String) = (
        lists.into_iter().map(row).collect(),
        CHOICES.iter().map(|(name, file, text)| row((name, choices(content, file, text)))).collect(),
    );
    Ok(format!(
        "# Values\n\nEvery name that a [mod](modding.md) can use. `keshik assets values` prints this page, with your mods' names too.\n\n\
         | thing | keys |\n| --- | --- |\n{things}\n| field | words |\n| --- | --- |\n{words}"
    ))
}

/// What the reader itself offers when it meets a word that it does not know.
fn choices(content: &Content, file: &str, text: &str) -> Vec<String> {
    let (mut content, mut files) = (content.clone(), keshik_content::ModFiles::default());
    let added = files.add(file, "probe".into(), text.as_bytes()).map(|()| content.merge(files));
    let message = added
        .ok()
        .and_then(|_| Loaded::read(&content).err())
        .map(|failure| failure.to_string())
        .unwrap_or_default();
    let line = message.lines().next().unwrap_or_default();
    let offered = ["expected one of", "expected", "choose from"]
        .iter()
        .find_map(|lead| line.split_once(lead))
        .map_or("", |(_, offered)| offered);
    offered.split([',', ' ', '`']).filter(|word| !["", "or"].contains(word)).map(str::to_owned).collect()
}

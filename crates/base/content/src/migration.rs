//! The names that mods and replays of earlier releases give their files.

use std::sync::Arc;

use crate::{Entry, merging::How};

/// Each file that was continued in another, that other, and the first of the tables that it held.
const CONTINUED: [(&str, &str, &str); 7] = [
    ("enemies.toml", "army.toml", "\n[foot]"),
    ("weapons.toml", "more-weapons.toml", "\n[cord]"),
    ("riders.toml", "more-riders.toml", "\n[khutulun]"),
    ("sounds.toml", "more-sounds.toml", "\nreed = "),
    ("music.toml", "more-music.toml", "\n[desert]"),
    ("passives.toml", "more-passives.toml", "\0"),
    ("relics.toml", "more-relics.toml", "\0"),
];

/// Where such a file goes. A replay of version 2 holds the `n`th mod's part of a file as `path+n`.
pub(crate) fn destination(path: &str) -> Option<(String, u32, How)> {
    let numbered = path.rsplit_once('+').and_then(|(path, number)| Some((path, number.parse::<u16>().ok()?)));
    let (path, number) = numbered.unwrap_or((path, 0));
    match CONTINUED.iter().find(|(_, continuation, _)| *continuation == path) {
        Some((main, ..)) => Some((
            (*main).to_owned(),
            100_000 + u32::from(number),
            if number == 0 { How::Beneath } else { How::Merge },
        )),
        None => numbered.map(|_| (path.to_owned(), number.into(), How::Merge)),
    }
}

/// The game's tables that a whole file of an earlier release did not have to hold. Such a file has few of them.
pub(crate) fn later_tables(path: &str, own: &Entry, replacement: &Entry) -> Option<Entry> {
    let (.., first) = CONTINUED.iter().find(|(main, ..)| *main == path)?;
    let own = own.source().ok()?;
    let text = own.text()[own.text().find(first)?..].to_owned();
    let later = Entry { shown: path.to_owned(), bytes: Arc::new(text.into_bytes().into()) };
    let (keys, held) = (later.source().ok()?.keys().ok()?, replacement.source().ok()?.keys().ok()?);
    (keys.intersection(&held).count() * 2 < keys.len()).then_some(later)
}

//! One order of precedence: the game's files, then a folder of overrides, then each mod in turn, key by key.

use toml::de::{DeTable, DeValue};

use crate::{
    Content, ContentError, Entry, ModFiles,
    merging::{How, is_choice},
    migration,
};

/// Each list that a folder of its name adds to, with the fields that a whole table of it has.
const LISTS: [(&str, &[&str]); 4] = [
    ("weapons", &["icon", "levels", "evolution"]),
    ("passives", &["icon"]),
    ("relics", &["icon"]),
    ("riders", &["weapon"]),
];

/// A file that is merged into another.
#[derive(Clone, Debug)]
pub(crate) struct Layer {
    pub(crate) entry: Entry,
    pub(crate) how: How,
}

/// The file that one at this path belongs to, its turn among the files of its mod, and how it meets that file.
fn destination(path: &str) -> (String, u32, How) {
    let listed = path.split_once('/').filter(|(_, name)| name.ends_with(".toml") && !name.contains('/'));
    if let Some((list, fields)) =
        listed.and_then(|(folder, _)| LISTS.into_iter().find(|(list, _)| *list == folder))
    {
        (format!("{list}.toml"), u32::MAX, How::Define(fields))
    } else if let Some(destination) = migration::destination(path) {
        destination
    } else if let Some(tag) = path.strip_prefix("lang/") {
        (format!("lang/{}", tag.replace('_', "-")), 0, How::Merge)
    } else {
        (path.to_owned(), 0, How::Merge)
    }
}

/// The dotted name of each value in a table.
fn leaves(table: &DeTable) -> Vec<String> {
    let names = table.iter().flat_map(|(key, value)| match value.get_ref() {
        DeValue::Table(inner) if !is_choice(key.get_ref(), inner) => {
            leaves(inner).iter().map(|inner| format!("{}.{inner}", key.get_ref())).collect()
        }
        _ => vec![key.get_ref().to_string()],
    });
    names.collect()
}

/// What a file sets. One that cannot be merged sets the empty key.
fn keys(path: &str, entry: &Entry) -> Vec<String> {
    let source = || entry.source().into_iter();
    if path.ends_with(".toml") {
        source().flat_map(|source| source.table().map(|table| leaves(&table)).unwrap_or_default()).collect()
    } else if path.ends_with(".ftl") {
        let key = |line: &str| {
            Some(line.split_once('=').filter(|_| line.starts_with(char::is_alphabetic))?.0.trim().to_owned())
        };
        source().flat_map(|source| source.text().lines().filter_map(key).collect::<Vec<_>>()).collect()
    } else {
        vec![String::new()]
    }
}

impl Content {
    /// The files in the order in which they apply, each with its destination.
    fn sorted(&self, files: ModFiles) -> Vec<(String, u32, How, Entry)> {
        let mut sorted = Vec::new();
        for (path, entry) in files.entries {
            if ["conflicted copy", "sync-conflict", "_conflict-"].iter().any(|mark| path.contains(mark)) {
                self.log.slip(ContentError::new(
                    entry.shown,
                    "this is a sync tool's conflict copy, and is left out; merge it by hand or delete it",
                ));
                continue;
            }
            let (path, turn, how) = destination(&path);
            sorted.push((path, turn, how, entry));
        }
        sorted.sort_by(|a, b| (&a.0, a.1).cmp(&(&b.0, b.1)));
        sorted
    }

    pub(crate) fn lay(&mut self, path: &str, entry: Entry, how: How) {
        self.layers.entry(path.to_owned()).or_default().push(Layer { entry, how });
    }

    /// Uses each of these files, whole, in place of the one at its path.
    pub fn replace(&mut self, files: ModFiles) {
        let sorted = self.sorted(files);
        for (path, turn, how, entry) in &sorted {
            if *turn > 0 {
                self.lay(path, entry.clone(), *how);
                continue;
            }
            self.layers.remove(path);
            let own = self.entries.insert(path.clone(), entry.clone());
            if sorted.iter().all(|(other, _, how, _)| other != path || *how != How::Beneath)
                && let Some(later) = own.and_then(|own| migration::later_tables(path, &own, entry))
            {
                self.lay(path, later, How::Beneath);
            }
        }
    }

    /// Lays a mod over the content. Its `.toml` and `.ftl` files merge by key, and any other file replaces. It gives a
    /// warning for each thing that an earlier mod has set too.
    pub fn merge(&mut self, files: ModFiles) -> Vec<ContentError> {
        let (mut warnings, mut own) = (Vec::new(), std::collections::BTreeMap::new());
        for (path, _, how, entry) in self.sorted(files) {
            for key in keys(&path, &entry) {
                let what = if key.is_empty() { "this file".to_owned() } else { format!("`{key}`") };
                let key = (path.clone(), key.to_lowercase());
                let clash = |earlier: &String, result: &str| {
                    ContentError::new(&entry.shown, format!("{earlier} sets {what} too, {result}"))
                };
                warnings
                    .extend(self.setters.get(&key).map(|earlier| clash(earlier, "and the later mod wins")));
                if let Some(twin) = own.insert(key, entry.shown.clone()).filter(|twin| *twin != entry.shown) {
                    self.log.slip(clash(&twin, "in the same mod, and has no effect"));
                }
            }
            if self.has(&path) && (path.ends_with(".toml") || path.ends_with(".ftl")) {
                self.lay(&path, entry, if how == How::Beneath { How::Merge } else { how });
            } else {
                // Packed art is read in place of text of the same name, so a later text must remove it.
                let packed = path.strip_suffix(".ron").map(|name| (format!("{name}.kart"), String::new()));
                packed
                    .filter(|packed| !own.contains_key(packed))
                    .map(|(packed, _)| self.entries.remove(&packed));
                self.entries.insert(path, entry);
            }
        }
        self.setters.extend(own);
        warnings
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use super::*;

    pub(crate) fn files(name: &str, files: &[(&str, &str)]) -> ModFiles {
        let mut all = ModFiles::default();
        for (path, text) in files {
            all.add(path, format!("{name}/{path}"), text.as_bytes()).unwrap();
        }
        all.unwrapped()
    }

    fn plain() -> Content {
        let mut content = Content::default();
        let riders = "[ana]\nweapon = 'bow'\nmount = 'yak'\nspeed = { time = [[0, 1]] }\nboosts = { might = 1 }\n[khutulun]\nweapon = 'mace'";
        content.insert("riders.toml", riders.as_bytes());
        content
    }

    fn rider(content: &Content, key: &str) -> String {
        content.source("riders.toml").unwrap().toml::<toml::Table>().unwrap()[key].to_string()
    }

    #[test]
    fn the_later_mod_wins_whatever_the_files_are_called_and_the_clash_is_named() {
        let names = [
            "riders.toml",
            "more-riders.toml",
            "riders/a.toml",
            "riders/zz.toml",
            "./Riders.toml",
            "wrap/riders.toml",
        ];
        for (first, second) in names.iter().flat_map(|first| names.map(|second| (first, second))) {
            let mut content = plain();
            assert_eq!(
                content.merge(files("a", &[(first, "[khutulun]\nweapon = 'axe'"), ("README.md", "A")])),
                []
            );
            let clashes =
                content.merge(files("b", &[(second, "[Khutulun]\nweapon = 'horn'"), ("README.md", "B")]));
            assert_eq!(rider(&content, "khutulun"), "{ weapon = \"horn\" }");
            assert_eq!(clashes.len(), 1);
            assert!(
                clashes[0]
                    .to_string()
                    .starts_with(&format!("b/{second}: a/{first} sets `Khutulun.weapon` too"))
            );
        }
    }

    #[test]
    fn a_value_of_another_shape_replaces_and_other_tables_merge() {
        let mut content = plain();
        content.merge(files("a", &[("riders/x.toml", "[ana]\nspeed.health = [[1, 2]]\nboosts.haste = 2")]));
        assert_eq!(
            rider(&content, "ana"),
            "{ boosts = { haste = 2, might = 1 }, mount = \"yak\", speed = { health = [[1, 2]] }, weapon = \"bow\" }"
        );
        content.merge(files("b", &[("riders/y.toml", "[ana]\nweapon = 'axe'")]));
        assert_eq!(rider(&content, "ana"), "{ weapon = \"axe\" }");
    }

    #[test]
    fn a_conflict_copy_is_left_out_and_a_key_set_twice_in_one_mod_is_named() {
        let mut content = plain();
        let copy = "riders/z (Ana's conflicted copy 2026-01-02).toml";
        content.merge(files(
            "a",
            &[
                ("riders.toml", "ana.mount = 'elk'"),
                ("riders/b.toml", "ana.mount = 'ox'"),
                (copy, "ana.mount = 'old'"),
            ],
        ));
        assert!(rider(&content, "ana").contains("ox"));
        let slips: Vec<_> = content.slips(&plain()).iter().map(ToString::to_string).collect();
        assert!(
            slips.len() == 2 && slips[0].contains("conflict copy") && slips[1].contains("in the same mod"),
            "{slips:?}"
        );
    }

    #[test]
    fn a_zip_with_a_readme_and_a_picture_beside_its_folder_is_read() {
        let mut content = plain();
        content.merge(files(
            "a",
            &[("README.txt", ""), ("preview.png", ""), ("elk/riders.toml", "ana.mount = 'elk'")],
        ));
        assert!(rider(&content, "ana").contains("elk"));
    }

    #[test]
    fn a_whole_file_of_an_earlier_release_keeps_the_tables_that_then_lay_in_another() {
        let keys = |given: &[(&str, &str)]| {
            let mut content = plain();
            content.replace(files("a", given));
            let listed = content.source("riders.toml").unwrap().listed::<toml::Table>().unwrap();
            listed.into_iter().map(|(key, _)| key).collect::<Vec<_>>()
        };
        assert_eq!(keys(&[("riders.toml", "[bo]")]), ["bo", "khutulun"]);
        assert_eq!(
            keys(&[
                ("riders.toml", "[bo]"),
                ("more-riders.toml", "[al]\n[cy]"),
                ("riders.toml+1", "[cy]\n[di]")
            ]),
            ["bo", "di", "al", "cy"]
        );
    }
}

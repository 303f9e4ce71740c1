//! Mods that add to files by key, and the search for every fault in one.

use std::{collections::BTreeSet, sync::Arc};

use toml::de::{DeTable, DeValue};

use crate::{Content, ContentError, Entry, ModFiles, Source};

/// The file that one at this path adds to, or else itself.
pub(crate) fn patched(path: &str) -> &str {
    path.rsplit_once('+').filter(|(_, number)| number.parse::<u16>().is_ok()).map_or(path, |(base, _)| base)
}

/// Lays `over` on `table`. Tables are merged, and any other value is replaced.
pub(crate) fn merge<'a>(table: &mut DeTable<'a>, over: DeTable<'a>) {
    for (key, value) in over {
        match (table.get_mut(&key).map(|own| own.get_mut()), value.get_ref()) {
            (Some(DeValue::Table(own)), DeValue::Table(theirs)) => merge(own, theirs.clone()),
            _ => _ = table.insert(key, value),
        }
    }
}

/// The dotted name of each value that both set.
fn overlaps(a: &DeTable, b: &DeTable) -> Vec<String> {
    let both = a.iter().filter_map(|(key, a)| Some((key.get_ref(), a.get_ref(), b.get(key)?.get_ref())));
    let names = both.flat_map(|(key, a, b)| match (a, b) {
        (DeValue::Table(a), DeValue::Table(b)) => {
            overlaps(a, b).iter().map(|inner| format!("{key}.{inner}")).collect()
        }
        _ => vec![key.to_string()],
    });
    names.collect()
}

impl Entry {
    /// What this and another mod's file of the same path both set.
    fn clashes(&self, earlier: &Self, path: &str) -> Vec<String> {
        let Ok((own, other)) = self.source().and_then(|own| Ok((own, earlier.source()?))) else {
            return Vec::new();
        };
        if path.ends_with(".toml") {
            own.table().and_then(|own| Ok(overlaps(&own, &other.table()?))).unwrap_or_default()
        } else {
            let keys = |source: &Source| -> BTreeSet<String> {
                let messages = source.text().lines().filter(|line| line.starts_with(char::is_alphabetic));
                messages.filter_map(|line| Some(line.split_once('=')?.0.trim().to_owned())).collect()
            };
            keys(&own).intersection(&keys(&other)).cloned().collect()
        }
    }
}

impl Content {
    /// Lays a mod over the content. Its `.toml` and `.ftl` files add to those of the same path by key, and any other
    /// file replaces. It gives a warning for each thing that an earlier mod has set too.
    pub fn merge(&mut self, files: ModFiles) -> Vec<ContentError> {
        let mut warnings = Vec::new();
        for (path, entry) in files.entries {
            let theirs = self.entries.get(&path).filter(|earlier| earlier.shown != path);
            let adds = self.has(&path) && (path.ends_with(".toml") || path.ends_with(".ftl"));
            for earlier in theirs.into_iter().chain(self.patches(&path)) {
                let both = if adds {
                    entry.clashes(earlier, &path).iter().map(|key| format!("`{key}`")).collect()
                } else {
                    vec!["this file".to_owned()]
                };
                let warn = |what| {
                    ContentError::new(
                        &entry.shown,
                        format!("{} sets {what} too, and the later mod wins", earlier.shown),
                    )
                };
                warnings.extend(both.into_iter().map(warn));
            }
            let path = if adds { format!("{path}+{}", self.patches(&path).count() + 1) } else { path };
            self.entries.insert(path, entry);
        }
        warnings
    }

    /// The path of the file that one of [`files`](Self::files) belongs to.
    pub fn base_of(path: &str) -> &str {
        patched(path)
    }

    pub(crate) fn patches<'a>(&'a self, path: &'a str) -> impl Iterator<Item = &'a Entry> {
        (1..).map_while(move |number: u16| self.entries.get(&format!("{path}+{number}")))
    }

    /// `more-x.toml` continues `x.toml`, so what a mod says in `x.toml` of one of its tables goes to it.
    pub(crate) fn add_patches(&self, path: &str, mut source: Source) -> Result<Source, ContentError> {
        let main = path.strip_prefix("more-").unwrap_or(path);
        let more = self.entries.get(&format!("more-{main}")).filter(|_| self.patches(main).next().is_some());
        let continued = more.map(|more| more.source()?.keys()).transpose()?.unwrap_or_default();
        for patch in self.patches(main) {
            let patch = patch.source()?;
            let keys = if continued.is_empty() { BTreeSet::new() } else { patch.keys()? };
            source.add(
                patch,
                keys.into_iter().filter(|key| continued.contains(key) == (main == path)).collect(),
            );
        }
        for patch in self.patches(path).filter(|_| main != path) {
            source.add(patch.source()?, BTreeSet::new());
        }
        Ok(source)
    }

    /// Every fault that `read` finds in a user's files, and not only the first of each. A faulty line of TOML is
    /// blanked, so that the value in `plain` stands in for it, and any other faulty file is dropped. Then all is read again.
    pub fn all_faults(&self, plain: &Self, read: impl Fn(&Self) -> Vec<ContentError>) -> Vec<ContentError> {
        const MOST_ROUNDS: usize = 40;
        let (mut content, mut all, mut gone) = (self.clone(), Vec::new(), Vec::<String>::new());
        for _ in 0..MOST_ROUNDS {
            let mut mended = false;
            for fault in read(&content) {
                // What only follows from a line having been blanked is no fault of the user's.
                let follows = |name: &String| fault.follows_from_missing(name);
                if !all.contains(&fault) && !gone.iter().any(follows) {
                    all.push(fault.clone());
                }
                mended |= content.remove_cause(&fault, plain, &mut gone).is_some();
            }
            if !mended {
                break;
            }
        }
        all
    }

    fn remove_cause(&mut self, fault: &ContentError, plain: &Self, gone: &mut Vec<String>) -> Option<()> {
        let (path, entry) =
            self.entries.iter().find(|(path, entry)| entry.shown == fault.file() && entry.shown != **path)?;
        let (mut path, entry) = (path.clone(), entry.clone());
        let text = entry.source().ok().zip(fault.line()).filter(|_| patched(&path).ends_with(".toml"));
        let rest = text.and_then(|(source, line)| blanked(source.text(), line - 1, gone));
        if let Some(own) = plain.entries.get(&path) {
            self.entries.insert(path.clone(), own.clone());
            if rest.is_none() {
                return Some(());
            }
            path = format!("{path}+{}", self.patches(&path).count() + 1);
        } else if rest.is_none() && patched(&path) == path {
            gone.extend(path.rsplit('/').next().and_then(|name| name.split('.').next()).map(str::to_owned));
            return self.entries.remove(&path).map(drop);
        }
        self.entries
            .insert(path, Entry { bytes: Arc::new(rest.unwrap_or_default().into_bytes().into()), ..entry });
        Some(())
    }
}

/// TOML without the value on this line, or without the table that the line heads. Their names are added to `gone`.
fn blanked(text: &str, line: usize, gone: &mut Vec<String>) -> Option<String> {
    let mut lines: Vec<_> = text.lines().collect();
    let name = |line: &str| {
        line.trim_start_matches(['[', ' ']).split(['=', ']', ' ', '.']).next().unwrap_or_default().to_owned()
    };
    let start = lines
        .get(..=line)?
        .iter()
        .rposition(|line| line.starts_with(|first: char| first.is_alphanumeric() || first == '['))?;
    let (key, table) = (name(lines[start]), lines[start].starts_with('['));
    let ends = |line: &&str| {
        if table {
            line.starts_with('[') && name(line) != key
        } else {
            line.starts_with(|first: char| first.is_alphanumeric() || first == '[')
        }
    };
    let end = lines[start + 1..].iter().position(ends).map_or(lines.len(), |length| start + 1 + length);
    lines[start..end].fill("");
    gone.push(key);
    Some(lines.join("\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, PartialEq, serde::Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Beast {
        #[serde(deserialize_with = "crate::positive")]
        speed: f32,
        legs: u8,
    }

    fn plain() -> Content {
        let mut content = Content::default();
        content.insert("beasts.toml", &b"[yak]\nspeed = 1\nlegs = 4\n[emu]\nspeed = 5\nlegs = 2"[..]);
        content.insert("more-beasts.toml", &b"[ant]\nspeed = 2\nlegs = 6"[..]);
        content
    }

    fn with(content: &mut Content, name: &str, text: &str) -> Vec<String> {
        let mut files = ModFiles::default();
        files.add("Beasts.toml", format!("{name}/beasts.toml"), text.as_bytes()).unwrap();
        content.merge(files).iter().map(ToString::to_string).collect()
    }

    fn speeds(content: &Content, path: &str) -> Result<Vec<(String, f32)>, ContentError> {
        Ok(content
            .source(path)?
            .listed::<Beast>()?
            .into_iter()
            .map(|(key, beast)| (key, beast.speed))
            .collect())
    }

    #[test]
    fn mods_merge_by_key_in_order_and_a_clash_is_named() {
        let mut content = plain();
        assert!(
            with(&mut content, "a", "[cat]\nspeed = 7\nlegs = 4\n[yak]\nspeed = 2\n[ant]\nspeed = 3")
                .is_empty()
        );
        assert_eq!(
            with(&mut content, "b", "yak.speed = 4\nyak.legs = 3"),
            ["b/beasts.toml: a/beasts.toml sets `yak.speed` too, and the later mod wins"]
        );
        assert_eq!(
            speeds(&content, "beasts.toml").unwrap(),
            [("yak".into(), 4.0), ("emu".into(), 5.0), ("cat".into(), 7.0)]
        );
        assert_eq!(speeds(&content, "more-beasts.toml").unwrap(), [("ant".into(), 3.0)]);
    }

    #[test]
    fn every_fault_is_found_at_its_own_line_and_none_that_only_follows() {
        let mut content = plain();
        with(
            &mut content,
            "a",
            "[yak]\nspeed = -1\n[emu]\nlgs = 2\n[cat]\nspeed = 0\nlegs = 4\n[dog]\nspeed = 3\nlegs = 400",
        );
        let faults =
            content.all_faults(&plain(), |content| Vec::from_iter(speeds(content, "beasts.toml").err()));
        let lines: BTreeSet<_> = faults.iter().map(|fault| (fault.file(), fault.line().unwrap())).collect();
        assert_eq!(Vec::from_iter(lines), [2, 4, 6, 10].map(|line| ("a/beasts.toml", line)), "{faults:?}");
        assert!(faults.iter().any(|fault| fault.to_string().ends_with("did you mean `legs`?")));
    }
}

//! The search for every fault in a user's files, and not only the first of each.

use std::sync::Arc;

use crate::{Content, ContentError, Entry, layers::Layer, merging::How};

const MOST_ROUNDS: usize = 40;

impl Content {
    /// Takes each fault that `read` finds out of the content, and gives them all. A faulty line of TOML is blanked, so
    /// that the value in `plain` stands in for it, and any other faulty file is dropped. Then all is read again.
    pub fn take_faults(
        &mut self,
        plain: &Self,
        read: impl Fn(&Self) -> Vec<ContentError>,
    ) -> Vec<ContentError> {
        let (mut all, mut gone) = (Vec::new(), Vec::<String>::new());
        for _ in 0..MOST_ROUNDS {
            let (mut mended, gone_before) = (false, gone.len());
            for fault in read(self) {
                // What only follows from a line having been blanked is no fault of the user's.
                let follows = |name: &String| fault.follows_from_missing(name);
                if !all.contains(&fault) && !gone[..gone_before].iter().any(follows) {
                    all.push(fault.clone());
                }
                mended |= self.remove_cause(&fault, plain, &mut gone).is_some();
            }
            if !mended {
                break;
            }
        }
        all
    }

    fn remove_cause(&mut self, fault: &ContentError, plain: &Self, gone: &mut Vec<String>) -> Option<()> {
        let blames = |path: &str, entry: &Entry| entry.shown == fault.file() && entry.shown != path;
        if let Some((path, entry)) = self.entries.iter().find(|(path, entry)| blames(path, entry)) {
            // A whole file becomes a layer over the game's own, if the game has one.
            let (path, entry) = (path.clone(), entry.clone());
            let Some(own) = plain.entries.get(&path) else {
                gone.extend(
                    path.rsplit('/').next().and_then(|name| name.split('.').next()).map(str::to_owned),
                );
                return self.entries.remove(&path).map(drop);
            };
            self.entries.insert(path.clone(), own.clone());
            self.layers.entry(path).or_default().insert(0, Layer { entry, how: How::Merge });
        }
        let (path, layers, index) = self.layers.iter_mut().find_map(|(path, layers)| {
            let index = layers.iter().position(|layer| blames(path, &layer.entry))?;
            Some((path, layers, index))
        })?;
        let text = layers[index].entry.source().ok().zip(fault.line()).filter(|_| path.ends_with(".toml"));
        match text.and_then(|(source, line)| blanked(source.text(), line - 1, gone)) {
            Some(rest) => layers[index].entry.bytes = Arc::new(rest.into_bytes().into()),
            None => _ = layers.remove(index),
        }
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
    if lines[line].is_empty() {
        return Some(text.to_owned());
    }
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
    use std::collections::BTreeSet;

    use super::*;
    use crate::layers::tests::files;

    #[derive(Debug, serde::Deserialize)]
    #[serde(deny_unknown_fields)]
    #[expect(dead_code, reason = "it is only read for its faults")]
    struct Beast {
        #[serde(deserialize_with = "crate::positive")]
        speed: f32,
        legs: u8,
    }

    fn faults(path: &str, text: &str) -> Vec<ContentError> {
        let mut plain = Content::default();
        plain.insert("riders.toml", &b"[yak]\nspeed = 1\nlegs = 4\n[emu]\nspeed = 5\nlegs = 2"[..]);
        let mut content = plain.clone();
        content.merge(files("a", &[(path, text)]));
        content.take_faults(&plain, |content| {
            Vec::from_iter(content.source("riders.toml").and_then(|source| source.listed::<Beast>()).err())
        })
    }

    #[test]
    fn every_fault_is_found_at_its_own_line_and_none_that_only_follows() {
        let faults = faults(
            "riders.toml",
            "[yak]\nspeed = -1\n[emu]\nlgs = 2\n[cat]\nspeed = 0\nlegs = 4\n[dog]\nspeed = 3\nlegs = 400",
        );
        let lines: BTreeSet<_> = faults.iter().map(|fault| (fault.file(), fault.line().unwrap())).collect();
        assert_eq!(Vec::from_iter(lines), [2, 4, 6, 10].map(|line| ("a/riders.toml", line)), "{faults:?}");
        assert!(faults.iter().any(|fault| fault.to_string().ends_with("did you mean `legs`?")));
    }

    #[test]
    fn one_bad_number_in_a_file_of_one_table_is_one_fault() {
        assert_eq!(faults("riders/cat.toml", "[cat]\nspeed = nan\nlegs = 4").len(), 1);
    }
}

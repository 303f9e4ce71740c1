//! Moves a player's saves and replays between homes.

use bevy::prelude::*;
use keshik_buildings::Town;
use keshik_save::{Bundle, Format, Notice, SaveDir};

use crate::{
    Records, RidePlan,
    ending::mark,
    saving::{self, Latest},
};

/// Every kind of save that the program has.
#[derive(Resource, Clone, Debug, Deref)]
pub struct Formats(Vec<Format>);

impl Formats {
    /// Those of this crate, and these.
    pub fn with(others: &[Format]) -> Self {
        let own = [
            Format::of::<Records>(),
            Format::of::<RidePlan>(),
            Format::of::<Town>(),
            Format::of::<keshik_campaign::Campaigns>(),
            Format::of::<Latest>(),
        ];
        Self([&own[..], &saving::formats(), others].concat())
    }
}

/// All that the game would load from a home as one file, with the replays that its records list or that are kept.
///
/// # Errors
/// When there are no saves, or one cannot be read.
pub fn export(home: &SaveDir, formats: &Formats) -> Result<Vec<u8>, Notice> {
    let mut bundle = home.export(formats)?;
    let records = bundle.get::<Records>().unwrap_or_default();
    let mut files = home.list("replays");
    files.extend(
        records
            .bests
            .iter()
            .chain(&records.recent)
            .map(|ride| ride.replay.clone())
            .filter(|file| home.get(file).is_ok()),
    );
    for file in files
        .into_iter()
        .filter(|file| Bundle::is_replay(file) && (records.lists(file) || records.is_kept(file)))
    {
        bundle.replays.insert(file.clone(), home.get(&file)?);
    }
    bundle.to_bytes()
}

/// Takes up a bundle. No replay that is in the home is replaced, and one that is kept stays so.
///
/// # Errors
/// When it cannot be written. The home is then as it was.
pub fn import(home: &mut SaveDir, mut bundle: Bundle) -> Result<(), Notice> {
    let (own, here) = (home.peek::<Records>().unwrap_or_default().unwrap_or_default(), home.list("replays"));
    let mut records = bundle.get::<Records>();
    for (file, bytes) in std::mem::take(&mut bundle.replays) {
        let taken = home.get(&file).is_ok_and(|held| held != bytes);
        let name = if taken {
            format!("{}-{}.replay", file.trim_end_matches(".replay"), mark(&bytes))
        } else {
            file.clone()
        };
        records.iter_mut().for_each(|records| records.rename_replay(&file, &name));
        bundle.replays.insert(name, bytes);
    }
    if let Some(mut records) = records {
        here.iter().filter(|file| own.is_kept(file)).for_each(|file| records.keep(file));
        bundle.set(&records);
    }
    home.import(bundle)
}

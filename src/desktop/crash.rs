//! Writes a report if the game crashes, with the ride so far, and says where it is.

use std::{
    backtrace::Backtrace,
    panic,
    path::PathBuf,
    sync::{Arc, Mutex},
};

use bevy::prelude::*;
use keshik_replay::{Recorder, Replay};
use keshik_save::SaveDir;

/// Keeps a copy of the recording where a panic can reach it, and has each panic write its report in `folder`.
pub(crate) fn report_in(app: &mut App, folder: PathBuf) {
    let copy = Arc::new(Mutex::new(Replay::default()));
    let (kept, usual) = (copy.clone(), panic::take_hook());
    app.add_systems(Last, move |recorder: Option<Res<Recorder>>| {
        recorder
            .zip(copy.lock().ok())
            .into_iter()
            .for_each(|(recorder, mut copy)| recorder.mirror(&mut copy));
    });
    let written = std::sync::Once::new();
    panic::set_hook(Box::new(move |cause| {
        usual(cause);
        // One panic often brings on others.
        written.call_once(|| {
            let home = SaveDir::at(&folder);
            let name = (1..)
                .map(|number: u32| format!("crashes/{number}"))
                .find(|name| home.get(&format!("{name}.txt")).is_err())
                .unwrap_or_default();
            let ride = kept.try_lock().ok().filter(|ride| ride.ticks() > 0).map(|ride| {
                let saved = home
                    .put(&format!("{name}.replay"), &ride.to_bytes())
                    .map_or_else(|notice| notice.0, |()| format!("{name}.replay"));
                format!(
                    "seed {}, {:?}, after tick {}\nreplay: {saved}",
                    ride.config().seed,
                    ride.config().mode,
                    ride.ticks()
                )
            });
            let (version, system) = (env!("CARGO_PKG_VERSION"), std::env::consts::OS);
            let report = format!(
                "Keshik {version} on {system}\n{}\n\n{cause}\n\n{}",
                ride.as_deref().unwrap_or("no ride"),
                Backtrace::force_capture()
            );
            match home.put(&format!("{name}.txt"), report.as_bytes()) {
                Ok(()) => {
                    say!("keshik: it has crashed. The report is {}.txt", folder.join(name).display())
                }
                Err(notice) => say!("keshik: it has crashed, and {}", notice.0),
            }
        });
    }));
}

//! `keshik town export`: the town as text.

use std::path::PathBuf;

use keshik_content::Content;
use keshik_save::SaveDir;
use keshik_town::{Detail, Plans, Town};

use crate::failure::{Failure, write};

/// The tiles on a side of the town that has every building.
pub(crate) const SHOWCASE: u8 = 27;

#[derive(clap::Args)]
pub(crate) struct ExportArgs {
    /// The text file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// A town with every kind of building, in place of your own
    #[arg(long)]
    showcase: bool,
    /// From the coarser drawings
    #[arg(long)]
    low: bool,
    /// With ANSI colours
    #[arg(long)]
    ansi: bool,
}

impl ExportArgs {
    pub(crate) fn run(self, content: &Content) -> Result<(), Failure> {
        let plans = Plans::load(content)?;
        let (town, notices) = if self.showcase {
            (Some(Town::showcase(&plans, SHOWCASE)), Vec::new())
        } else {
            SaveDir::of_player().load()
        };
        let notices: Vec<_> = notices.into_iter().map(|notice| notice.0).collect();
        if town.is_none() && !notices.is_empty() {
            return Err(Failure::Unmet(notices.join("\n")));
        }
        notices.iter().for_each(|notice| say!("keshik: warning: {notice}"));
        let detail = if self.low { Detail::Low } else { Detail::Full };
        write(
            &self.output,
            keshik_town::to_text(&town.unwrap_or_default(), &plans, detail, self.ansi).as_bytes(),
        )
    }
}

//! How the wins fall with rank.

use std::io::{self, Write};

use keshik_bot::Bot;
use keshik_content::Content;

use super::{deaths, play_all, story, wins};
use crate::failure::Failure;

pub(super) fn study(content: &Content, seeds: u64) -> Result<(), Failure> {
    writeln!(io::stdout(), "| rank | wins of {seeds} | deaths in each third |\n| --- | --- | --- |")?;
    for rank in [3, 6, 10] {
        let run = |seed| {
            let mut config = story(seed);
            config.rank = rank;
            (config, Bot::Skilled)
        };
        let runs = play_all(content, &(1..=seeds).map(run).collect::<Vec<_>>())?;
        writeln!(io::stdout(), "| {rank} | {} | {:?} |", wins(&runs).count(), deaths(&runs))?;
    }
    Ok(writeln!(io::stdout())?)
}

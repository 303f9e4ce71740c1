//! `keshik campaign sim`: a campaign played by a bot.

use std::path::PathBuf;

use keshik_bot::{Bot, campaign_move};
use keshik_campaign::{Aftermath, Campaign, CampaignRules, Campaigns, Phase};
use keshik_content::{Content, read_file};
use keshik_run::{Difficulty, Layout, fnv};
use keshik_save::{decode_named, encode};
use serde::Serialize;
use serde_json::json;

use crate::{
    assets::Loaded,
    desktop::print,
    failure::{Failure, check_writable, write},
    sim::Sim,
};

#[derive(clap::Subcommand)]
pub(crate) enum CampaignJob {
    /// Play a campaign with a bot, and print a line for each fight
    Sim(SimArgs),
}

#[derive(clap::Args)]
pub(crate) struct SimArgs {
    /// [default: 0]
    #[arg(long, conflicts_with = "load")]
    pub(super) seed: Option<u64>,
    #[arg(long, value_enum, default_value_t = Bot::Skilled)]
    bot: Bot,
    /// Stop after this many fights
    #[arg(long)]
    fights: Option<usize>,
    /// Write the campaign to this file, as the first slot of a campaigns.json
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Go on with the first campaign in such a file
    #[arg(long, value_name = "FILE")]
    load: Option<PathBuf>,
    /// Write its chronicle to this HTML file
    #[arg(long, value_name = "FILE")]
    chronicle: Option<PathBuf>,
    /// [default: one for each core]
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..))]
    threads: Option<u8>,
}

/// What is printed of a fight.
#[derive(Debug, Serialize)]
pub(crate) struct Fought {
    place: String,
    kind: &'static str,
    outcome: &'static str,
    enemies: u32,
    ticks: u32,
    army_before: u32,
    army_after: u32,
    riders_lost: u32,
    officers: Vec<String>,
}

/// Has a bot make moves until the campaign waits for something that is `wanted`, or ends.
pub(crate) fn march_until(campaign: &mut Campaign, rules: &CampaignRules, wanted: fn(&Phase) -> bool) {
    while !wanted(&campaign.phase) && campaign.play(rules, campaign_move(campaign, rules)) {}
}

impl Sim {
    /// Has a bot lead a campaign to its next fight, and through it.
    pub(crate) fn fight(&mut self, campaign: &mut Campaign, bot: Bot) -> Option<Fought> {
        let rules = self.app.world().resource::<CampaignRules>().clone();
        march_until(campaign, &rules, |phase| matches!(phase, Phase::Fight(_)));
        let (config, army_before, place) =
            (campaign.config(&rules, 0)?, campaign.army.men(), campaign.here().clone());
        let engagement = config.engagement.clone()?;
        let ticks = self.start(config, bot).play(u32::MAX).ticks;
        let aftermath = Aftermath::of(self.app.world())?;
        campaign.settle(&rules, &aftermath);
        Some(Fought {
            kind: match engagement.layout {
                Layout::Siege => "siege",
                _ if engagement.allied.is_empty() => "skirmish",
                _ => "battle",
            },
            place: place.name,
            outcome: if aftermath.won { "won" } else { "lost" },
            enemies: engagement
                .enemy
                .iter()
                .chain(engagement.columns.iter().flatten())
                .map(|levy| levy.men)
                .sum(),
            ticks,
            army_before,
            army_after: campaign.army.men(),
            riders_lost: aftermath.riders.values().sum(),
            officers: campaign.serving().map(|officer| officer.name.clone()).collect(),
        })
    }
}

impl SimArgs {
    pub(crate) fn run(self, content: &Content) -> Result<(), Failure> {
        self.save.iter().chain(&self.chronicle).try_for_each(|path| check_writable(path))?;
        let mut sim = Sim::new(Loaded::read(content)?, self.threads.map(usize::from), false);
        let mut campaign = match &self.load {
            Some(path) => {
                let name = path.display().to_string();
                let saved: Campaigns =
                    decode_named(&name, &read_file(path)?).map_err(|notice| Failure::Unmet(notice.0))?;
                saved
                    .slots
                    .into_iter()
                    .flatten()
                    .next()
                    .ok_or_else(|| Failure::Unmet(format!("{name}: no campaign is saved")))?
            }
            None => Campaign::new(
                sim.app.world().resource(),
                self.seed.unwrap_or(0),
                Difficulty::Normal,
                vec![String::new()],
            ),
        };
        for _ in 0..self.fights.unwrap_or(usize::MAX) {
            let Some(fought) = sim.fight(&mut campaign, self.bot) else { break };
            print(&fought)?;
        }
        let outcome = match campaign.phase {
            Phase::Ended { won: true } => "won",
            Phase::Ended { won: false } => "lost",
            _ => "running",
        };
        self.chronicle.map_or(Ok(()), |path| write(&path, campaign.page().as_bytes()))?;
        let bytes = encode(&Campaigns { slots: [Some(campaign), None, None] });
        self.save.map_or(Ok(()), |path| write(&path, &bytes))?;
        print(&json!({ "outcome": outcome, "hash": format!("{:016x}", fnv(&bytes)) }))
    }
}

//! `keshik sim --host` and `--join`: a bot in a room, in real time.

use std::time::Duration;

use bevy::{prelude::*, time::TimeUpdateStrategy};
use keshik_bot::Bot;
use keshik_career::RuleLoader;
use keshik_net::{Invite, NetPlugin, Session};
use keshik_run::{Clock, Outcome, RunConfig};
use keshik_save::{Notice, SaveDir};
use serde_json::{Value, json};

use crate::{failure::Failure, sim::Sim};

impl Sim {
    /// Goes into a room with a bot in the saddle. The simulation must have been made with replays.
    pub(crate) fn go_online(&mut self, home: SaveDir, invite: Invite, bot: Bot) {
        self.app.insert_resource(home).insert_resource(RuleLoader(crate::replay::change_rules));
        NetPlugin.build(self.app.insert_resource(bot).insert_resource(TimeUpdateStrategy::Automatic));
        keshik_net::connect(self.app.world_mut(), invite);
    }

    /// One frame, and the session as it then is.
    pub(crate) fn attend(&mut self) -> Result<Mut<'_, Session>, Failure> {
        self.app.update();
        let world = self.app.world_mut();
        let notice = world.resource_mut::<Messages<Notice>>().drain().last();
        world
            .get_resource_mut()
            .ok_or_else(|| Failure::Unmet(notice.map(|notice| notice.0).unwrap_or_default()))
    }

    /// Waits until the session is as `wanted`.
    pub(crate) fn attend_until(&mut self, wanted: impl Fn(&Session, &World) -> bool) -> Result<(), Failure> {
        loop {
            self.attend()?;
            if wanted(self.app.world().resource(), self.app.world()) {
                return Ok(());
            }
            std::thread::sleep(Duration::from_millis(2));
        }
    }

    /// The host begins a run for everyone who is in the room.
    pub(crate) fn share(&mut self, config: RunConfig) {
        let company = *self.app.world().resource::<keshik_career::Company>();
        self.begin(company.share(config));
    }

    /// Follows the room's run until it ends or its clock reads `ticks`, and gives the report.
    pub(crate) fn play_online(&mut self, ticks: u32) -> Result<Value, Failure> {
        self.attend()?.last_tick = ticks;
        self.attend_until(|_, world| {
            !world.resource::<keshik_run::Party>().is_empty()
                && (world.resource::<Clock>().tick() >= ticks
                    || *world.resource::<Outcome>() != Outcome::Running)
        })?;
        let session = self.app.world().resource::<Session>();
        let (seat, statistics) = (session.seat.map(|seat| seat.index() + 1), session.statistics.clone());
        let mut report = json!(self.play(0));
        for (field, value) in [
            ("seat", json!(seat)),
            ("desyncs", json!(statistics.desyncs.len())),
            ("longest_wait_ms", json!((statistics.longest_wait * 1000.0).round())),
            ("bytes_per_second", json!(statistics.bytes * 60 / statistics.steps.max(1))),
            ("state_bytes", json!(statistics.state_bytes)),
        ] {
            report[field] = value;
        }
        Ok(report)
    }
}

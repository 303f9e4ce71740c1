//! The mixer on the default device, and on the next default if that one goes.

use std::{
    num::NonZero,
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{Receiver, SyncSender, sync_channel},
    },
    time::Duration,
};

use bevy::prelude::*;
use rodio::{ChannelCount, DeviceSinkBuilder, SampleRate, Source};

use crate::{
    SAMPLE_RATE,
    mixer::{Mixer, MixerCommand},
};

/// With no device nothing takes the orders, and those past this many are dropped.
const QUEUE: usize = 128;
/// The mixer takes its orders once in this many samples.
const BLOCK: usize = 128;
/// A device that asks for nothing for this long has gone.
const PATIENCE: Duration = Duration::from_millis(1500);

/// What outlasts a device.
struct Desk {
    mixer: Mutex<(Mixer, Receiver<MixerCommand>)>,
    heard: AtomicBool,
}

/// The mixer as one endless source.
struct Playing {
    desk: Arc<Desk>,
    /// Whether the device has one channel, which would be given only the left.
    mono: bool,
    /// The samples that are left of a block, the next one last.
    block: Vec<f32>,
}

impl Iterator for Playing {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.block.is_empty() {
            let (mixer, orders) = &mut *self.desk.mixer.lock().unwrap_or_else(PoisonError::into_inner);
            orders.try_iter().for_each(|order| mixer.obey(order));
            let both =
                |sample: Vec2| if self.mono { [sample.element_sum() / 2.0; 2] } else { sample.to_array() };
            self.block.extend((0..BLOCK).flat_map(|_| both(mixer.sample())));
            self.block.reverse();
            self.desk.heard.store(true, Relaxed);
        }
        self.block.pop()
    }
}

impl Source for Playing {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        NonZero::<u16>::MIN.saturating_add(1)
    }

    fn sample_rate(&self) -> SampleRate {
        const { NonZero::new(SAMPLE_RATE).expect("a rate above zero") }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

/// Keeps a device open for as long as `wait` says to go on. A machine that never had one is not asked again.
fn keep_open<Device>(desk: &Desk, mut open: impl FnMut() -> Option<Device>, mut wait: impl FnMut() -> bool) {
    let Some(first) = open() else { return };
    let mut device = Some(first);
    while wait() {
        if !desk.heard.swap(false, Relaxed) {
            drop(device.take());
            device = open();
        }
    }
}

pub(super) struct Speaker(
    SyncSender<MixerCommand>,
    #[expect(dead_code, reason = "the thread ends when it is dropped")] SyncSender<()>,
);

impl Default for Speaker {
    fn default() -> Self {
        let ((sender, orders), (alive, dropped)) = (sync_channel(QUEUE), sync_channel(0));
        let desk = Arc::new(Desk { mixer: Mutex::new((default(), orders)), heard: default() });
        std::thread::spawn(move || {
            let open = || {
                let mut device = DeviceSinkBuilder::open_default_sink().ok()?;
                let mono = device.config().channel_count().get() == 1;
                device.log_on_drop(false);
                device.mixer().add(Playing { desk: desk.clone(), mono, block: Vec::new() });
                Some(device)
            };
            keep_open(&desk, open, || {
                dropped.recv_timeout(PATIENCE) == Err(std::sync::mpsc::RecvTimeoutError::Timeout)
            });
        });
        Self(sender, alive)
    }
}

impl Speaker {
    pub(super) fn obey(&mut self, order: MixerCommand) {
        _ = self.0.try_send(order);
    }

    /// The device asks for its samples by itself.
    pub(super) fn play(&mut self, _frame: f32) {}
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_device_that_stops_asking_is_opened_again_until_there_is_one() {
        let desk = Desk { mixer: Mutex::new((default(), sync_channel(0).1)), heard: default() };
        let mut present = [true, false, true].into_iter();
        let mut asked = [true, true, false, false, true, true].into_iter();
        let wait = || asked.next().map(|asked| desk.heard.store(asked, Relaxed)).is_some();
        keep_open(&desk, || present.next().unwrap().then_some(()), wait);
        assert_eq!(present.len(), 0);
    }

    #[test]
    fn a_device_of_one_channel_hears_what_is_on_the_right() {
        let mut content = keshik_content::Content::default();
        content.insert("sounds.toml", b"beep = [{ decay = 0.1 }]");
        content.insert("music.toml", b"");
        let songbook = crate::Songbook::load(&content).unwrap();
        let left = [false, true].map(|mono| {
            let (sender, orders) = sync_channel(2);
            sender.send(songbook.order(default(), default())).unwrap();
            sender.send(songbook.cue(&crate::Cue::new("beep").panned(1.0), 1.0).unwrap()).unwrap();
            let desk = Arc::new(Desk { mixer: Mutex::new((default(), orders)), heard: default() });
            Playing { desk, mono, block: Vec::new() }.step_by(2).take(500).map(f32::abs).sum::<f32>()
        });
        assert!(left[1] > left[0] * 1.5, "{left:?}");
    }
}

//! The mixer as one endless Bevy audio source, and the queue that carries orders to it.

use std::{
    num::NonZero,
    sync::{
        Mutex,
        mpsc::{Receiver, SyncSender, sync_channel},
    },
    time::Duration,
};

use bevy::{
    audio::{AddAudioSource, ChannelCount, Decodable, SampleRate, Source},
    platform::collections::HashMap,
    prelude::*,
};
use keshik_shared::HashRng;

use crate::{
    Cue, Music, SAMPLE_RATE, Songbook, Volumes,
    mixer::{Mixer, MixerCommand},
};

/// With no device nothing takes the orders, and those past this many are dropped.
const QUEUE: usize = 128;
/// The mixer takes its orders once in this many samples.
const BLOCK: u32 = 128;
/// A sound is not cued again within this many seconds.
const SPACING: f64 = 0.05;

#[derive(Asset, TypePath)]
struct Stream(Mutex<Option<Receiver<MixerCommand>>>);

struct Playing {
    mixer: Mixer,
    orders: Option<Receiver<MixerCommand>>,
    played: u32,
    /// The right sample, which follows the left.
    right: Option<f32>,
}

impl Decodable for Stream {
    type Decoder = Playing;

    fn decoder(&self) -> Playing {
        Playing {
            mixer: default(),
            orders: self.0.lock().ok().and_then(|mut orders| orders.take()),
            played: 0,
            right: None,
        }
    }
}

impl Iterator for Playing {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if let Some(right) = self.right.take() {
            return Some(right);
        }
        if self.played == 0 {
            self.orders.iter().flat_map(Receiver::try_iter).for_each(|order| self.mixer.obey(order));
        }
        self.played = (self.played + 1) % BLOCK;
        let sample = self.mixer.sample();
        self.right = Some(sample.y);
        Some(sample.x)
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

#[derive(Resource)]
struct Orders(SyncSender<MixerCommand>);

pub(crate) fn plugin(app: &mut App) {
    let (sender, receiver) = sync_channel(QUEUE);
    app.add_audio_source::<Stream>().insert_resource(Orders(sender)).add_systems(Last, send);
    let stream: Handle<Stream> = app.world_mut().add_asset(Stream(Mutex::new(Some(receiver))));
    app.world_mut().spawn(AudioPlayer(stream));
}

fn send(
    orders: Res<Orders>,
    songbook: Res<Songbook>,
    music: Res<Music>,
    volumes: Res<Volumes>,
    time: Res<Time<Real>>,
    mut cues: MessageReader<Cue>,
    mut last_cued: Local<HashMap<std::borrow::Cow<'static, str>, f64>>,
    mut dice: Local<HashRng>,
) {
    orders.0.try_send(songbook.order(*music, *volumes)).ok();
    for cue in cues.read() {
        let last = last_cued.entry(cue.name.clone()).or_insert(f64::MIN);
        if time.elapsed_secs_f64() - *last >= SPACING
            && let Some(order) = songbook.cue(cue, dice.within(0.95..1.05))
        {
            *last = time.elapsed_secs_f64();
            orders.0.try_send(order).ok();
        }
    }
}

//! The game's tunes and effects, rendered and measured.

use keshik_sound::{Cue, Music, SAMPLE_RATE, Songbook};

fn loudness(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

fn tunes() -> Vec<&'static str> {
    Songbook::load(&crate::content()).unwrap().tunes().map(|(name, _)| &*name.to_owned().leak()).collect()
}

fn render(music: Music, cue: Option<&Cue>, seconds: usize) -> Vec<f32> {
    Songbook::load(&crate::content())
        .unwrap()
        .render(music, cue)
        .take(SAMPLE_RATE as usize * seconds)
        .collect()
}

#[test]
fn every_tune_sounds_throughout_and_leaves_room_for_the_effects() {
    for tune in tunes() {
        for second in render(Music::new(tune), None, 30).chunks(SAMPLE_RATE as usize) {
            assert!((0.01..0.2).contains(&loudness(second)), "{tune} is at {}", loudness(second));
        }
    }
}

#[test]
fn the_drums_thicken_with_danger() {
    let [calm, pressed, desperate] = [0.0, 0.4, 1.0].map(|danger| {
        let mut music = Music::new("ride");
        music.danger = danger;
        loudness(&render(music, None, 8))
    });
    assert!(calm < pressed && pressed < desperate);
}

#[test]
fn every_effect_is_heard_and_dies_away() {
    for name in Songbook::load(&crate::content()).unwrap().sounds() {
        let samples = render(Music::default(), Some(&Cue::new(name.to_owned())), 5);
        let peak = samples.iter().fold(0f32, |peak, sample| peak.max(sample.abs()));
        assert!((0.02..0.8).contains(&peak), "{name} peaks at {peak}");
        // The room rings on, 80 decibels down.
        assert!(loudness(&samples[SAMPLE_RATE as usize * 4..]) < 1e-4, "{name}");
    }
}

#[test]
fn the_tunes_are_within_four_decibels_of_one_another() {
    let levels: Vec<_> = tunes()
        .into_iter()
        .map(|tune| (tune, 20.0 * loudness(&render(Music::new(tune), None, 30)).log10()))
        .collect();
    let (quietest, loudest) =
        levels.iter().fold((0f32, -99f32), |(least, most), (_, level)| (least.min(*level), most.max(*level)));
    assert!(levels.len() >= 10 && loudest - quietest < 4.0, "{levels:?}");
}

#[test]
fn the_loudest_battle_does_not_clip() {
    let mut music = Music::new("warlord");
    (music.danger, music.hooves, music.moment) = (1.0, 1.0, Some(keshik_sound::Moment::Charge));
    let songbook = Songbook::load(&crate::content()).unwrap();
    let samples = songbook
        .render_stereo(music, crate::desktop::sound::din(12.0).collect::<Vec<_>>())
        .take(SAMPLE_RATE as usize * 12);
    let peak = samples.flatten().fold(0f32, |peak, sample| peak.max(sample.abs()));
    assert!((0.4..0.99).contains(&peak), "{peak}");
}

#[test]
fn no_tune_clicks_where_it_repeats() {
    let songbook = Songbook::load(&crate::content()).unwrap();
    for (tune, (_, seconds)) in tunes().into_iter().zip(songbook.tunes()) {
        let (samples, seam) =
            (render(Music::new(tune), None, seconds as usize + 2), (seconds * SAMPLE_RATE as f32) as usize);
        let sharpest =
            |samples: &[f32]| samples.windows(2).fold(0f32, |most, pair| most.max((pair[1] - pair[0]).abs()));
        assert!(
            sharpest(&samples[seam - 200..seam + 200]) <= 1.25 * sharpest(&samples[..seam - 200]),
            "{tune}"
        );
    }
}

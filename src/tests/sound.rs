//! The game's tunes and effects, rendered and measured.

use keshik_sound::{Cue, Music, SAMPLE_RATE, Songbook};

fn loudness(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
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
    for tune in ["dusk", "ride", "boss", "chip", "calm"] {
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
        assert_eq!(loudness(&samples[SAMPLE_RATE as usize * 4..]), 0.0, "{name}");
    }
}

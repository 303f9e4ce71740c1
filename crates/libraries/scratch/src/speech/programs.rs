//! Speech through speech-dispatcher or espeak-ng. They are run as programs, from a thread of their own, so
//! the game links to neither.

use std::{
    process::{Command, Stdio},
    sync::mpsc::{Receiver, Sender, channel},
    thread,
    time::Duration,
};

use keshik_text::tr;

use super::Say;

/// A program that has not finished a word in this many steps of waiting is stuck.
const PATIENCE: u32 = 400;
const STEP: Duration = Duration::from_millis(25);

#[derive(Default)]
pub(super) struct Speaker(Option<(Sender<Say>, Receiver<String>)>);

impl Speaker {
    pub(super) fn say(&mut self, say: &Say) {
        let (words, _) = self.0.get_or_insert_with(|| {
            let ((words, queue), (complaints, troubles)) = (channel::<Say>(), channel());
            thread::spawn(move || {
                // speech-dispatcher speaks a language that it lacks in another's voice, and reports no failure.
                let voices =
                    Command::new("spd-say").arg("--list-synthesis-voices").stdin(Stdio::null()).output();
                let voices = voices
                    .map(|output| String::from_utf8_lossy(&output.stdout).into_owned())
                    .unwrap_or_default();
                for say in &queue {
                    // Only the newest word is still on screen.
                    let say = queue.try_iter().last().unwrap_or(say);
                    let lacking = usize::from(!lists(&voices, &say.voice));
                    speak(commands(&say).into_iter().skip(lacking), &say.voice)
                        .err()
                        .map(|advice| complaints.send(advice));
                }
            });
            (words, troubles)
        });
        words.send(say.clone()).ok();
    }

    pub(super) fn trouble(&mut self) -> Option<String> {
        self.0.as_ref()?.1.try_recv().ok()
    }
}

/// Whether speech-dispatcher's table of voices has the language of this tag. A driver that lists none may speak any.
fn lists(voices: &str, tag: &str) -> bool {
    let language = |tag: &str| tag.split(['-', '_']).next().unwrap_or_default().to_lowercase();
    let mut listed = voices.lines().skip(1).filter_map(|row| row.split_whitespace().rev().nth(1)).peekable();
    listed.peek().is_none() || listed.any(|known| language(known) == language(tag))
}

/// Each program to try, with the words as one argument that cannot be taken for an option.
fn commands(Say { words, voice }: &Say) -> [Command; 2] {
    // espeak-ng reads what follows `[[` as phonemes, and a control character as a command.
    let text = words.replace('[', "[ ").replace(char::is_control, " ");
    let voice: String =
        voice.chars().filter(|letter| letter.is_ascii_alphanumeric() || *letter == '-').collect();
    [("spd-say", &["--wait", "--language"][..]), ("espeak-ng", &["-v"])].map(|(program, options)| {
        let mut command = Command::new(program);
        command.args(options).args([&voice, "--", &text]);
        command
    })
}

fn speak(commands: impl IntoIterator<Item = Command>, voice: &str) -> Result<(), String> {
    let mut installed = false;
    for mut command in commands {
        let Ok(mut child) = command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()
        else {
            continue;
        };
        installed = true;
        let ended = (0..PATIENCE).find_map(|_| {
            thread::sleep(STEP);
            child.try_wait().ok().flatten()
        });
        child.kill().and_then(|()| child.wait()).ok();
        if ended.is_some_and(|status| status.success()) {
            return Ok(());
        }
    }
    Err(if installed { tr!("cards-speech-failed", voice = voice) } else { tr!("cards-speech-missing") })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn speech_dispatcher_is_passed_over_for_a_language_that_it_does_not_list() {
        let voices = "NAME LANGUAGE VARIANT\nEnglish (America) en-US none\nFrench fr none";
        assert_eq!(["fr-FR", "mn-MN"].map(|tag| lists(voices, tag)), [true, false]);
        assert!(lists("", "mn-MN"));
    }

    /// Runs the real espeak-ng with the game's arguments, and one more option in front.
    fn espeak(words: &str, voice: &str, option: &[&str]) -> Vec<u8> {
        let [_, espeak] = commands(&Say { words: words.into(), voice: voice.into() });
        let output = Command::new(espeak.get_program()).args(option).args(espeak.get_args()).output();
        output.expect("`scripts/test` installs espeak-ng").stdout
    }

    #[test]
    fn espeak_makes_a_sound_in_the_decks_language() {
        let [english, german] = ["en-US", "de-DE"].map(|voice| espeak("Pferd", voice, &["--stdout"]));
        let loud = german[44..]
            .as_chunks()
            .0
            .iter()
            .filter(|sample| i16::from_le_bytes(**sample).unsigned_abs() > 2000);
        assert!(loud.count() > 1000 && english != german);
    }

    #[test]
    fn options_quotes_and_markup_are_spoken_as_text() {
        let phonemes = |words| String::from_utf8(espeak(words, "en-US", &["-q", "-x"])).unwrap();
        for (words, heard) in [
            ("--version", "v'3:Z@n"),
            ("'; echo \"$HOME", "'EkoU"),
            ("<break/>", "br'eIk"),
            ("[[cat]]", "k'at"),
        ] {
            assert!(phonemes(words).contains(heard), "{words} gave {}", phonemes(words));
        }
    }

    #[test]
    fn a_missing_program_and_a_failing_one_each_give_advice() {
        assert!(speak([Command::new("no-such-voice")], "mn").unwrap_err().contains("install espeak-ng"));
        assert!(speak([Command::new("false")], "mn").unwrap_err().contains("could not speak mn"));
        assert_eq!(speak(["false", "true"].map(Command::new), "mn"), Ok(()));
    }
}

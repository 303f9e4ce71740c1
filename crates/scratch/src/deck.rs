//! A deck, read from CSV as a spreadsheet saves it.

use bevy::{
    platform::collections::{HashMap, HashSet},
    prelude::*,
};
use keshik_core::content::{ContentError, Source};
use serde::Serialize;
use unicode_normalization::UnicodeNormalization;

use crate::picture::Emoji;

/// A question offers this many words.
pub(crate) const CHOICES: usize = 4;
/// The header must be among this many rows at the top.
const DEEPEST_HEADER: usize = 200;
const LONGEST_WORD: usize = 120;
/// Past this many, warnings are counted and not listed.
const MOST_WARNINGS: usize = 200;

/// A picture and its word.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Card {
    /// The emoji, fully qualified.
    pub emoji: &'static str,
    /// Its name.
    pub word: String,
    /// Its topic, which may be empty.
    pub category: String,
    #[serde(skip)]
    pub(crate) picture: Emoji,
    #[serde(skip)]
    pub(crate) colour: Oklaba,
}

/// Cards that can be played: each has a picture, and there are at least four different words.
#[derive(Clone, Debug)]
pub struct Deck {
    pub(crate) cards: Vec<Card>,
    warnings: Vec<ContentError>,
}

/// A row's line in the file, and its cells.
type Row = (usize, csv::StringRecord);

fn rows(source: &Source, separator: u8) -> impl Iterator<Item = Row> {
    let text = source.text().as_bytes();
    let reader =
        csv::ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(text);
    // The reader's position lies before any line ends that it then skips, so lines are counted here.
    let (mut line, mut counted) = (1, 0);
    reader.into_records().map_while(Result::ok).map(move |record| {
        let start = record.position().map_or(counted, |position| position.byte() as usize);
        let start = start + text[start..].iter().take_while(|byte| b"\r\n".contains(byte)).count();
        line += (counted..start)
            .filter(|&at| text[at] == b'\n' || (text[at] == b'\r' && text.get(at + 1) != Some(&b'\n')))
            .count();
        counted = start;
        (line, record)
    })
}

/// A cell with its spaces tidied, and without the quotes that survive after a space.
fn cell(record: &csv::StringRecord, column: usize) -> String {
    let raw = record.get(column).unwrap_or_default();
    let padded_quotes = raw
        .trim()
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'))
        .filter(|_| !raw.starts_with('"'));
    let words: Vec<_> = padded_quotes.unwrap_or(raw).split_whitespace().collect();
    words.join(" ").nfc().filter(|letter| !letter.is_control() && *letter != '\u{200b}').collect()
}

fn column(record: &csv::StringRecord, name: &str) -> Option<usize> {
    (0..record.len()).find(|&column| cell(record, column).eq_ignore_ascii_case(name))
}

impl Deck {
    /// Reads a table with the columns `emoji`, `word` and optionally `category`, separated by commas,
    /// semicolons or tabs. A row that cannot be played is left out, with a [warning](Self::warnings).
    ///
    /// # Errors
    /// When it has no such header, or fewer than four playable cards.
    pub fn parse(source: &Source) -> Result<Self, ContentError> {
        let header = [b',', b';', b'\t'].into_iter().find_map(|separator| {
            let mut top = rows(source, separator).enumerate().take(DEEPEST_HEADER);
            top.find_map(|(index, (_, row))| {
                Some((separator, index, column(&row, "emoji")?, column(&row, "word")?, row))
            })
        });
        let Some((separator, index, emoji, word, header)) = header else {
            return Err(source.fault(
                "there is no header; add a row with `emoji` and `word` above the cards, and save as CSV",
            ));
        };
        let category = column(&header, "category").unwrap_or(usize::MAX);

        let (mut deck, mut skipped) = (Self { cards: Vec::new(), warnings: Vec::new() }, 0);
        let (mut first_rows, mut spellings) = (HashMap::new(), HashMap::new());
        for (line, row) in rows(source, separator).skip(index + 1) {
            let [emoji, word, category] = [emoji, word, category].map(|column| cell(&row, column));
            if (emoji.is_empty() && word.is_empty()) || row == header {
                continue;
            }
            let overflows = row.iter().skip(header.len()).any(|extra| !extra.trim().is_empty());
            match card(&emoji, word, overflows, &first_rows) {
                Ok(card) => {
                    first_rows.insert(card.emoji, line);
                    let category = spellings.entry(category.to_lowercase()).or_insert(category).clone();
                    deck.cards.push(Card { category, ..card });
                }
                Err(_) if deck.warnings.len() == MOST_WARNINGS => skipped += 1,
                Err(cause) => deck.warnings.push(source.fault(format!("row {line} is skipped: {cause}"))),
            }
        }
        deck.warnings.extend((skipped > 0).then(|| source.fault(format!("{skipped} more rows are skipped"))));

        let words = deck.cards.iter().map(|card| card.word.to_lowercase()).collect::<HashSet<_>>().len();
        if words < CHOICES {
            let skipped: String =
                deck.warnings.iter().take(5).map(|warning| format!("\n{warning}")).collect();
            let advice = "add rows that each have an emoji and a word, and save as CSV UTF-8";
            return Err(source.fault(format!("a deck needs at least four playable cards with different words, and this has {words}; {advice}{skipped}")));
        }
        Ok(deck)
    }

    /// The cards, in the file's order.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// Why each skipped row was skipped.
    pub fn warnings(&self) -> &[ContentError] {
        &self.warnings
    }

    /// The first card of each category that has enough cards to be a topic.
    pub(crate) fn topics(&self) -> Vec<&Card> {
        let mut counts = HashMap::<&str, (usize, usize)>::new();
        for (index, card) in self.cards.iter().enumerate().filter(|(_, card)| !card.category.is_empty()) {
            counts.entry(&card.category).or_insert((index, 0)).1 += 1;
        }
        let mut firsts: Vec<_> =
            counts.values().filter(|(_, count)| *count >= CHOICES).map(|(first, _)| *first).collect();
        firsts.sort_unstable();
        firsts.into_iter().map(|first| &self.cards[first]).collect()
    }
}

fn card(
    emoji: &str,
    word: String,
    overflows: bool,
    first_rows: &HashMap<&str, usize>,
) -> Result<Card, String> {
    let no_picture = || match emoji {
        "" => "it has no emoji".to_owned(),
        _ => format!("there is no picture for `{}`", emoji.chars().take(24).collect::<String>()),
    };
    let picture = Emoji::find(emoji).ok_or_else(no_picture)?;
    if let Some(first) = first_rows.get(picture.text) {
        Err(format!("{emoji} is already in row {first}"))
    } else if word.is_empty() {
        Err("it has no word".into())
    } else if word.chars().count() > LONGEST_WORD {
        Err(format!("its word is longer than {LONGEST_WORD} characters; is a closing quote missing?"))
    } else if overflows {
        Err("it has more cells than the header; put quotes around a word that holds the separator".into())
    } else {
        Ok(Card {
            emoji: picture.text,
            word,
            category: String::new(),
            picture,
            colour: picture.probe().ok_or_else(no_picture)?,
        })
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use super::*;

    const SAMPLE: &str = include_str!("../samples/deck-v1.csv");

    pub(crate) fn parse(text: &str) -> Result<Deck, ContentError> {
        Deck::parse(&Source::new("d.csv", text.as_bytes())?)
    }

    fn listed(text: &str) -> Vec<String> {
        parse(text)
            .unwrap()
            .cards
            .iter()
            .map(|card| format!("{} {} {}", card.emoji, card.word, card.category))
            .collect()
    }

    #[test]
    fn the_sample_reads_the_same_however_a_spreadsheet_saves_it() {
        let clean = listed(SAMPLE);
        assert_eq!(
            clean,
            ["❤️ cœur corps", "👍🏽 pouce corps", "🇲🇳 Mongolie pays", "👩‍🚀 astronaute métiers", "🍎 pomme "]
        );
        let reversed = |line: &str| line.rsplit(',').collect::<Vec<_>>().join(",") + "\n";
        for variant in [
            format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n")),
            SAMPLE.replace('\n', "\r"),
            SAMPLE.replace(',', ";"),
            SAMPLE.replace(',', "\t"),
            SAMPLE.replace(',', " ,\u{a0} ").replace("pomme", "\"pomme\""),
            SAMPLE.replace("emoji,word,category", "Emoji,WORD,Category").replacen(
                "pouce,corps",
                "pouce,Corps",
                1,
            ),
            SAMPLE.replace('\n', "\n,,\n\n"),
            SAMPLE.replace('\u{fe0f}', "").replace('é', "e\u{301}"),
            SAMPLE.lines().map(reversed).collect(),
            format!("Week 3; emoji, and the word for each\n\n{}", SAMPLE.replace(',', ";")),
        ] {
            assert_eq!(listed(&variant), clean, "{variant}");
        }
    }

    #[test]
    fn a_row_that_cannot_be_played_is_skipped_and_named() {
        for line_end in ["\n", "\r\n", "\r"] {
            let deck = parse(
                &format!("{SAMPLE}\nxyz,what\n❤,amour\n🐴,\n🐺,loup,gris,bête\n").replace('\n', line_end),
            )
            .unwrap();
            let expected = [
                "row 8 is skipped: there is no picture for `xyz`",
                "row 9 is skipped: ❤ is already in row 2",
                "row 10 is",
                "row 11 is",
            ];
            assert_eq!((deck.cards.len(), deck.warnings.len()), (5, 4));
            assert!(
                deck.warnings
                    .iter()
                    .zip(expected)
                    .all(|(warning, words)| warning.to_string().contains(words)),
                "{:?}",
                deck.warnings
            );
        }
    }

    #[test]
    fn a_deck_that_cannot_be_played_says_what_to_do() {
        assert!(
            parse("emoji,word\n🍎,a\n🍐,b\n🍋,c\n🍌,C").unwrap_err().to_string().contains("at least four")
        );
        assert!(parse("🍎,a").unwrap_err().to_string().contains("add a row with `emoji` and `word`"));
    }
}

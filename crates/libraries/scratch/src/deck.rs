//! A deck, read from CSV as a spreadsheet saves it.

use bevy::{
    platform::collections::{HashMap, HashSet},
    prelude::*,
};
use keshik_content::{ContentError, Source};
use serde::Serialize;

use crate::{
    cells::rows,
    columns::{DEEPEST_HEADER, Layout},
    picture::Emoji,
};

/// A question offers this many words.
pub(crate) const CHOICES: usize = 4;

/// Unicode has about 4,000 emoji.
const MOST_CARDS: usize = 20_000;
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

impl Deck {
    /// Reads a table with the columns `emoji`, `word` and optionally `category`, separated by commas,
    /// semicolons or tabs. Without a header they are in that order, or the word is first.
    /// A row that cannot be played is left out, with a [warning](Self::warnings).
    ///
    /// # Errors
    /// When it has a quote that is never closed, or fewer than four playable cards.
    pub fn parse(source: &Source) -> Result<Self, ContentError> {
        let html = source.text().lines().take(DEEPEST_HEADER).any(|line| line.trim() == "#html:true");
        let layout = Layout::of(source.text(), html).map_err(|cause| source.fault(cause))?;
        let (mut deck, mut skipped) = (Self { cards: Vec::new(), warnings: Vec::new() }, 0);
        let (mut first_rows, mut spellings) = (HashMap::new(), HashMap::new());
        for (line, row) in rows(source.text(), layout.separator).skip(layout.above) {
            let [emoji, word, category] = layout.card(&row, html);
            if layout.swallows(&row) {
                return Err(source.fault(format!(
                    "row {line} opens a quote that it does not close, so the rows below it would be lost"
                )));
            } else if (emoji.is_empty() && word.is_empty()) || layout.header.as_ref() == Some(&row) {
                continue;
            }
            let overflows = row
                .iter()
                .skip(layout.header.as_ref().map_or(usize::MAX, csv::StringRecord::len))
                .any(|extra| !extra.trim().is_empty());
            match card(&emoji, word, overflows, &first_rows) {
                Ok(_) if deck.cards.len() == MOST_CARDS => {
                    return Err(source.fault(format!(
                        "a deck may have at most {MOST_CARDS} cards; split it into several"
                    )));
                }
                Ok(card) => {
                    if layout.ragged && !category.is_empty() && deck.warnings.len() < MOST_WARNINGS {
                        deck.warnings.push(source.fault(format!("in row {line}, `{category}` is taken as a category; if it is part of the word, put the word in quotes")));
                    }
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
    fn the_exports_of_anki_and_quizlet_are_read_in_plain_words() {
        let plain = "🐺\tder Wolf\n🐢\tdie Kröte\n🐻\tBär & Co\n🐄🥛\tdie Milch\n";
        let expected = ["🐺 der Wolf ", "🐢 die Kröte ", "🐻 Bär & Co ", "🐄🥛 die Milch "];
        for export in [
            plain.to_owned(),
            format!("#separator:tab\n#html:false\n#guid column:1\n{}", plain.lines().map(|row| format!("x9\t{row}\n")).collect::<String>()),
            "#html:true\n🐺<br>\tder&nbsp;Wolf\n🐢\t<b>die</b> Kröte[sound:k.mp3]\n🐻\tBär &amp; Co<br>\n🐄 🥛\t<div>die</div>Milch".into(),
            "der Wolf,\u{200e}🐺\ndie Kröte,🐢\u{2060}\nBär & Co,🐻\ndie Milch,🐄🥛".into(),
        ] {
            assert_eq!(listed(&export), expected, "{export}");
        }
        let utf16: Vec<_> = format!("\u{feff}{plain}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(Deck::parse(&Source::new("d.txt", &utf16).unwrap()).unwrap().cards.len(), 4);
    }

    #[test]
    fn a_quote_that_swallows_rows_is_named_and_a_word_of_two_lines_is_not() {
        assert!(
            parse(&format!("{SAMPLE}📺,\"big screen\n🥕,carrot\n"))
                .unwrap_err()
                .to_string()
                .contains("row 7 opens a quote")
        );
        assert_eq!(listed(&format!("{SAMPLE}📺,\"big\nscreen\"\n"))[5], "📺 big screen ");
    }

    #[test]
    fn a_deck_that_cannot_be_played_says_what_to_do() {
        assert!(
            parse("emoji,word\n🍎,a\n🍐,b\n🍋,c\n🍌,C").unwrap_err().to_string().contains("at least four")
        );
        assert!(parse("apple,a").unwrap_err().to_string().contains("add a row with `emoji` and `word`"));
    }

    #[test]
    fn where_the_columns_are_in_doubt_the_message_names_them() {
        for (text, words) in [
            (
                "🐎\tnoun\thorse\n🏃\tverb\trun\n🐺\tnoun\twolf\n🐆\tadverb\tfast\n🟥\tadjective\tred",
                "column 2 or column 3",
            ),
            ("id,emoji,name\n1,🍎,apple\n2,🐎,horse\n3,🐺,wolf\n4,🌙,moon", "column 1 or column 3"),
            ("a,x,🍎\nb,y,🐎\nc,z,🐺\nd,w,🌙", "emoji are in column 3"),
            ("🍎\ta;🐎\tb;🐺\tc;🌙\td;🔥\te;", "row 1 holds several cards"),
        ] {
            let message = parse(text).unwrap_err().to_string();
            assert!(message.contains(words), "{message}");
        }
        let package = Source::new("d.apkg", b"PK\x03\x04....collection.anki2").unwrap_err();
        assert!(package.to_string().contains("Notes in Plain Text"));
    }

    #[test]
    fn a_word_keeps_its_comma_and_loses_its_html() {
        assert_eq!(listed("🍎,a\n👋,hola, buenos días\n🐺,b\n🔥,c")[1], "👋 hola, buenos días ");
        let rows = "☕\tcaf&eacute;\n🍎\t\"la<div style=\"\"color: red\"\">pomme</div>\"\n🐎\t<ruby>馬<rp>(</rp><rt>うま</rt></ruby>\n🐺\tl&apos;eau";
        for text in [format!("#html:true\n{rows}"), rows.to_owned()] {
            assert_eq!(listed(&text), ["☕ café ", "🍎 la pomme ", "🐎 馬 ", "🐺 l'eau "]);
        }
        assert_eq!(listed("🍎,a<b\n👋,R&D\n🐺,b\n🔥,c")[..2], ["🍎 a<b ", "👋 R&D "]);
    }
}

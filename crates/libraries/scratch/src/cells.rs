//! The rows of a deck's file and the text of their cells, as spreadsheets, Anki and Quizlet write them.

use html5gum::{Token, Tokenizer};
use unicode_normalization::UnicodeNormalization;

/// A row's line in the file, and its cells.
pub(crate) type Row = (usize, csv::StringRecord);

pub(crate) fn rows(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let text = text.as_bytes();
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

/// Joiners are not among them: emoji and Persian need theirs.
fn is_unseen(letter: char) -> bool {
    letter.is_control()
        || matches!(letter, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

/// Without whatever lies from each `open` to the next `close`.
fn without(text: &str, open: &str, close: char) -> String {
    let mut parts = text.split(open);
    let mut kept = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        kept.extend(part.split_once(close).map_or([open, part], |(_, rest)| ["", rest]));
    }
    kept
}

/// The text that some HTML shows, without the readings of ruby.
fn plain(html: &str) -> String {
    let (mut text, mut hidden) = (String::new(), false);
    for Ok(token) in Tokenizer::new(html) {
        let (name, opens) = match &token {
            Token::String(words) if !hidden => {
                text += &String::from_utf8_lossy(words);
                continue;
            }
            Token::StartTag(tag) => (&tag.name, true),
            Token::EndTag(tag) => (&tag.name, false),
            _ => continue,
        };
        match &name[..] {
            b"rt" | b"rp" | b"style" | b"script" => hidden = opens,
            b"ruby" => hidden = false,
            b"br" | b"div" | b"p" | b"li" | b"td" | b"tr" | b"hr" => text.push(' '),
            _ => {}
        }
    }
    text
}

/// A cell in plain words: its spaces tidied, and without Anki's sounds, its `html`, or the quotes that survive after a space.
pub(crate) fn cell(record: &csv::StringRecord, column: usize, html: bool) -> String {
    let raw = record.get(column).unwrap_or_default();
    let padded_quotes = raw
        .trim()
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'))
        .filter(|_| !raw.starts_with('"'));
    let mut text = without(padded_quotes.unwrap_or(raw), "[sound:", ']');
    // Older exports have tags and no line to say so.
    if html
        || ["</", "<br", "<img"].iter().any(|tag| text.contains(tag))
        || text.split_once('&').is_some_and(|(_, rest)| rest.contains(';'))
    {
        text = plain(&text);
    }
    let seen: String = text.nfc().filter(|letter| letter.is_whitespace() || !is_unseen(*letter)).collect();
    seen.split_whitespace().collect::<Vec<_>>().join(" ")
}

//! Finds where in a deck's file the emoji, the words and the categories are, or says what is in doubt.

use bevy::platform::collections::HashSet;

use crate::{
    cells::{cell, rows},
    picture::Emoji,
};

/// The header must be among this many rows at the top.
pub(crate) const DEEPEST_HEADER: usize = 200;
const SEPARATORS: &[u8] = b"\t,;|";
const ADVICE: &str = "add a row with `emoji` and `word` above their columns, and save as CSV";

/// Where the cards are in a file.
pub(crate) struct Layout {
    pub(crate) separator: u8,
    /// The rows above the first card.
    pub(crate) above: usize,
    /// The columns of the emoji, the word and the category.
    pub(crate) columns: [usize; 3],
    pub(crate) header: Option<csv::StringRecord>,
    /// Whether it has no header, and some rows have only two cells.
    pub(crate) ragged: bool,
}

impl Layout {
    /// The layout of a file, or what is unclear about it and what to write.
    pub(crate) fn of(text: &str, html: bool) -> Result<Self, String> {
        let Some(layout) = Self::find(text, html) else {
            let column = SEPARATORS.iter().find_map(|&separator| {
                rows(text, separator).take(DEEPEST_HEADER).find_map(|(_, row)| {
                    (2..row.len()).find(|&column| Emoji::find(&cell(&row, column, html)).is_some())
                })
            });
            return Err(match column {
                Some(column) => format!(
                    "the emoji are in column {}, so it is not clear which holds the words; {ADVICE}",
                    column + 1
                ),
                None => format!("there are no cards; {ADVICE}"),
            });
        };
        let cards: Vec<_> = rows(text, layout.separator).skip(layout.above).take(DEEPEST_HEADER).collect();
        let values = |column: usize| {
            cards
                .iter()
                .map(|(_, row)| cell(row, column, html))
                .filter(|value| !value.is_empty())
                .collect::<HashSet<_>>()
        };
        let ([emoji, word, category], is_number) =
            (layout.columns, |value: &String| value.parse::<f64>().is_ok());
        let (words, categories) = (values(word), values(category));
        let crowded = cards.iter().find(|(_, row)| {
            row.iter()
                .flat_map(|cell| cell.split([';', '|', ',', '\t']))
                .filter(|part| Emoji::find(part.trim()).is_some())
                .count()
                > 3
        });
        if let Some((line, _)) = crowded.filter(|_| values(emoji).len() < 4) {
            Err(format!(
                "row {line} holds several cards; export with a new line between cards, and a tab between the emoji and the word"
            ))
        } else if layout.header.is_none()
            && (words.len() < categories.len()
                || words.iter().all(is_number) && !categories.iter().all(is_number))
        {
            Err(format!(
                "it is not clear whether column {} or column {} holds the words; {ADVICE}",
                word + 1,
                category + 1
            ))
        } else {
            // A spreadsheet gives every row as many cells. Quizlet does not quote a word that holds its separator.
            Ok(Self {
                ragged: layout.header.is_none() && cards.iter().any(|(_, row)| row.len() == 2),
                ..layout
            })
        }
    }

    /// A row's emoji, word and category.
    pub(crate) fn card(&self, row: &csv::StringRecord, html: bool) -> [String; 3] {
        let [emoji, word, category] = self.columns.map(|column| cell(row, column, html));
        let spaced = |column: usize| row.get(column).is_some_and(|cell| cell.starts_with(' '));
        if self.ragged && self.columns == [0, 1, 2] && spaced(2) && !spaced(1) {
            let whole = row.iter().skip(1).collect::<Vec<_>>().join(&char::from(self.separator).to_string());
            return [emoji, cell(&vec![whole].into(), 0, html), String::new()];
        }
        [emoji, word, category]
    }

    /// By its header, or else by the first row that has an emoji beside a word, as Anki and Quizlet export them.
    fn find(text: &str, html: bool) -> Option<Self> {
        let search = |find: &dyn Fn(u8, usize, csv::StringRecord) -> Option<Self>| {
            SEPARATORS.iter().find_map(|&separator| {
                rows(text, separator)
                    .enumerate()
                    .take(DEEPEST_HEADER)
                    .find_map(|(index, (_, row))| find(separator, index, row))
            })
        };
        let headed = search(&|separator, index, row| {
            let column = |name: &str| {
                (0..row.len()).find(|&column| cell(&row, column, html).eq_ignore_ascii_case(name))
            };
            let columns = [column("emoji")?, column("word")?, column("category").unwrap_or(usize::MAX)];
            Some(Self { separator, above: index + 1, columns, header: Some(row), ragged: false })
        });
        headed.or_else(|| {
            // Anki names the columns that are not a card's own fields.
            let named = |name: &str| {
                text.lines()
                    .take(DEEPEST_HEADER)
                    .find_map(|line| line.strip_prefix(name)?.trim().parse::<usize>().ok()?.checked_sub(1))
            };
            let (tags, others) =
                (named("#tags column:"), ["#guid column:", "#notetype column:", "#deck column:"].map(named));
            search(&|separator, above, row| {
                let mut fields =
                    (0..).filter(|column| Some(*column) != tags && !others.contains(&Some(*column)));
                let [first, second] = [fields.next()?, fields.next().filter(|column| *column < row.len())?];
                let [emoji, word] = [[first, second], [second, first]]
                    .into_iter()
                    .find(|[emoji, _]| Emoji::find(&cell(&row, *emoji, html)).is_some())?;
                Some(Self {
                    separator,
                    above,
                    columns: [emoji, word, tags.or(fields.next())?],
                    header: None,
                    ragged: false,
                })
            })
        })
    }

    /// Whether a cell has run on over the rows below, as it does after a quote that is never closed.
    pub(crate) fn swallows(&self, row: &csv::StringRecord) -> bool {
        let is_card = |line: &str| {
            line.split(char::from(self.separator))
                .nth(self.columns[0])
                .and_then(|cell| Emoji::find(cell.trim()))
                .is_some()
        };
        row.iter().any(|cell| cell.split(['\n', '\r']).skip(1).take(DEEPEST_HEADER).any(is_card))
    }
}

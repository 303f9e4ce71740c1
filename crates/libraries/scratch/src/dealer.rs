//! Chooses each card, and the wrong words to offer with it.

use std::{collections::VecDeque, path::Path, sync::Arc};

use bevy::{color::color_difference::EuclideanDistance, prelude::*};
use keshik_content::{ContentError, Source};
use keshik_shared::{HashRng, SeededRng};

use crate::{Card, Deck, Library, deck::CHOICES, progress::Knowledge};

/// A card does not come back within this many draws.
const REST: usize = 3;
/// This share of the draws is among the words that are due, if there are any. In a deck of hundreds, their
/// weight alone would seldom bring them back.
const REVISION: f32 = 0.35;
/// How far chance can move a wrong answer up the list, as a distance between colours.
const WHIM: f32 = 0.16;

/// A deck in play.
#[derive(Clone, Debug)]
pub(crate) struct ActiveDeck {
    /// What its progress is saved under.
    pub(crate) key: String,
    pub(crate) name: String,
    pub(crate) voice: String,
    pub(crate) deck: Arc<Deck>,
}

#[derive(Clone, Debug)]
pub(crate) struct Question {
    pub(crate) card: Card,
    /// The card's own word and three others, shuffled.
    pub(crate) words: Vec<String>,
}

/// Holds the deck in play. Until one is chosen, that is the language that the player last used.
#[derive(Resource, Debug)]
pub struct Dealer {
    active: Option<ActiveDeck>,
    /// The player's own deck, once there has been one.
    pub(crate) own: Option<ActiveDeck>,
    recent: VecDeque<&'static str>,
    dice: HashRng,
    /// Whether it has a seed of its own, and not the app's.
    seeded: bool,
}

/// One whose shuffles follow from the app's [`SeededRng`].
impl Default for Dealer {
    fn default() -> Self {
        Self { seeded: false, ..Self::new(0) }
    }
}

pub(crate) fn follow_seed(rng: Res<SeededRng>, mut dealer: ResMut<Dealer>, mut followed: Local<Option<u64>>) {
    if !dealer.seeded && (followed.replace(rng.seed()) != Some(rng.seed()) || dealer.is_added()) {
        dealer.dice = Dealer::new(rng.seed()).dice;
    }
}

impl Dealer {
    /// One whose shuffles follow from this seed.
    pub fn new(seed: u64) -> Self {
        Self {
            active: None,
            own: None,
            recent: VecDeque::new(),
            dice: SeededRng::new(seed).draw("cards"),
            seeded: true,
        }
    }

    /// Takes up the deck of a language.
    ///
    /// # Errors
    /// As for [`Library::deck`].
    pub fn choose(&mut self, library: &Library, code: &str) -> Result<(), ContentError> {
        let deck = Arc::new(library.deck(code)?);
        self.active = library.shelf(code).map(|(language, _)| ActiveDeck {
            key: language.code.clone(),
            name: language.name.clone(),
            voice: language.voice.clone(),
            deck,
        });
        Ok(())
    }

    /// Takes up a player's CSV file, to be spoken in `voice`, a tag such as `en-US`.
    ///
    /// # Errors
    /// As for [`Source::open`] and [`Deck::parse`]. The deck in play then stays.
    pub fn open(&mut self, path: &Path, voice: &str) -> Result<&Deck, ContentError> {
        let deck = Arc::new(Deck::parse(&Source::open(path)?)?);
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        self.own = Some(ActiveDeck { key: format!("own/{name}"), name, voice: voice.to_owned(), deck });
        self.active.clone_from(&self.own);
        Ok(&self.own.as_ref().expect("it was just set").deck)
    }

    pub(crate) fn choose_own(&mut self) {
        self.active.clone_from(&self.own);
    }

    /// The deck in play, falling back on the `usual` language and then on the first.
    pub(crate) fn active(&mut self, library: &Library, usual: &str) -> Result<ActiveDeck, ContentError> {
        if self.active.is_none() {
            self.choose(library, &library.shelf(usual).unwrap_or(&library.shelves[0]).0.code)?;
        }
        Ok(self.active.clone().expect("it was just chosen"))
    }

    /// Draws from a topic, or with an empty one from the whole deck.
    pub(crate) fn deal(
        &mut self,
        deck: &Deck,
        (topic, among): (&str, &[String]),
        known: &Knowledge,
        library: &Library,
    ) -> Question {
        let revising = self.dice.unit() < REVISION;
        let mut draw = |allowed: &dyn Fn(&Card) -> bool| {
            self.dice.weighted(
                deck.cards
                    .iter()
                    .map(|card| if allowed(card) { known.weight(card.emoji).into() } else { 0.0 }),
            )
        };
        let listed = |card: &Card| among.is_empty() || among.iter().any(|emoji| emoji == card.emoji);
        let rested = |card: &Card| {
            (topic.is_empty() || card.category == topic) && listed(card) && !self.recent.contains(&card.emoji)
        };
        let due = draw(&|card| revising && rested(card) && known.is_due(card.emoji));
        let card = &deck.cards[due.or_else(|| draw(&rested)).or_else(|| draw(&|_| true)).unwrap_or(0)];
        self.recent.push_front(card.emoji);
        self.recent.truncate(REST);

        // A lookalike's word is offered only by a deck so small that it has no other.
        let mut doubt = |other: &Card| {
            let apart = f32::from(other.category != card.category) * 10.0
                + f32::from(!listed(other)) * 20.0
                + f32::from(library.alike(card.emoji, other.emoji)) * 100.0;
            apart + card.colour.distance(&other.colour) + self.dice.unit() * WHIM
        };
        let mut others: Vec<_> = deck.cards.iter().map(|other| (doubt(other), &other.word)).collect();
        // Two pictures may share a word, and then the word of a lookalike is as bad under the other picture.
        let risky: Vec<_> =
            others.iter().filter(|(doubt, _)| *doubt >= 100.0).map(|(_, word)| word.to_lowercase()).collect();
        others.sort_by_cached_key(|(doubt, word)| (risky.contains(&word.to_lowercase()), doubt.to_bits()));
        let mut words = vec![card.word.clone()];
        for (_, word) in others {
            if words.len() < CHOICES
                && words.iter().all(|offered| offered.to_lowercase() != word.to_lowercase())
            {
                words.push(word.clone());
            }
        }
        words.sort_by_cached_key(|_| self.dice.bits());
        Question { card: card.clone(), words }
    }
}

#[cfg(test)]
mod tests {
    use keshik_content::Content;

    use super::*;
    use crate::deck::tests::parse;

    const DECK: &str = "emoji,word,category\n🍎,red apple,fruit\n🍏,green apple,fruit\n🍓,strawberry,fruit\n🍒,cherries,fruit\n\
        🍅,tomato,fruit\n🍌,banana,fruit\n🫐,blueberries,fruit\n🚒,fire engine,travel\n🚗,Strawberry,travel\n🚕,Green apple,travel";

    fn deal(known: &Knowledge, topic: &str) -> Vec<Question> {
        let mut content = Content::default();
        content
            .insert("cards/languages.toml", b"languages = [{ code = 'en', voice = 'en', name = 'English' }]");
        content.insert("cards/en.csv", DECK.as_bytes());
        content.insert("cards/alike.txt", "# Apples\n\n🍎 🍏\n".as_bytes());
        let (library, deck, mut dealer) =
            (Library::load(&content).unwrap(), parse(DECK).unwrap(), Dealer::new(1));
        (0..2000).map(|_| dealer.deal(&deck, (topic, &[]), known, &library)).collect()
    }

    #[test]
    fn wrong_words_are_of_the_same_kind_and_colour_and_never_also_right() {
        let questions = deal(&default(), "");
        for Question { card, words } in &questions {
            let different: std::collections::BTreeSet<_> =
                words.iter().map(|word| word.to_lowercase()).collect();
            assert!(different.len() == 4 && words.contains(&card.word), "{words:?}");
            assert!(
                card.emoji != "🍎"
                    || !(different.contains("green apple") || different.contains("fire engine"))
            );
        }
        let apples: Vec<_> = questions.iter().filter(|question| question.card.emoji == "🍎").collect();
        let offered = |word: &str| {
            apples.iter().filter(|question| question.words.iter().any(|other| other == word)).count()
        };
        assert!(offered("tomato") > 5 * offered("blueberries").max(1));
        assert!((0..4).all(|place| apples.iter().any(|question| question.words[place] == "red apple")));
    }

    #[test]
    fn a_missed_word_comes_back_more_often_but_never_at_once() {
        let mut known = Knowledge::default();
        known.note("🍌", false);
        known.note("🍒", true);
        let drawn: Vec<_> = deal(&known, "fruit").iter().map(|question| question.card.emoji).collect();
        let count = |emoji| drawn.iter().filter(|drawn| **drawn == emoji).count();
        assert!(
            count("🍌") * 10 > count("🍓") * 12 && count("🍓") * 10 > count("🍒") * 12 && count("🚒") == 0
        );
        assert!(drawn.windows(2).all(|pair| pair[0] != pair[1]));
    }
}

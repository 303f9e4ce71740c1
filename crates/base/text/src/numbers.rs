//! Numbers as the language in use writes them.

use fluent_bundle::{FluentValue, memoizer::MemoizerKind};
use icu_decimal::{
    DecimalFormatter,
    input::{Decimal, SignDisplay},
};
// Its `sync` feature lets a formatter be shared between threads.
use icu_provider as _;
use intl_memoizer::Memoizable;
use unic_langid::LanguageIdentifier;

use crate::language::with_active;

struct Formatter(DecimalFormatter);

impl Memoizable for Formatter {
    type Args = ();
    type Error = ();

    fn construct(language: LanguageIdentifier, (): ()) -> Result<Self, ()> {
        let locale: icu_locale_core::Locale = language.to_string().parse().map_err(drop)?;
        DecimalFormatter::try_new(locale.into(), Default::default()).map(Self).map_err(drop)
    }
}

impl Formatter {
    /// The game's fonts lack the narrow space that French groups by.
    fn write(&self, number: &Decimal) -> String {
        self.0.format(number).to_string().replace('\u{202f}', "\u{a0}")
    }
}

/// How a message writes a number. It has at most three places, unless `NUMBER()` says otherwise.
pub(crate) fn in_message(value: &FluentValue, memory: &impl MemoizerKind) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    let least = number.options.minimum_fraction_digits.unwrap_or(0).min(20);
    let most = number.options.maximum_fraction_digits.unwrap_or(3).clamp(least, 20);
    let mut digits: Decimal = format!("{:.most$}", number.value).parse().ok()?;
    digits.trim_end();
    digits.pad_end(-(least as i16));
    memory.with_try_get_threadsafe::<Formatter, _, _>((), |formatter| formatter.write(&digits)).ok()
}

fn write(number: &Decimal) -> String {
    let language = with_active(|language| language.code.parse().unwrap_or_default());
    Formatter::construct(language, ())
        .map_or_else(|()| number.to_string(), |formatter| formatter.write(number))
}

/// A count with its thousands set apart: 12,345.
pub fn grouped(number: impl Into<u64>) -> String {
    write(&number.into().into())
}

/// A number with this many places: 1.25.
pub fn decimal(number: f32, places: usize) -> String {
    format!("{number:.places$}").parse().map_or_else(|_| number.to_string(), |digits| write(&digits))
}

/// A change, with its sign: +0.5.
pub fn signed(number: f32) -> String {
    let digits = number.to_string().parse::<Decimal>();
    digits.map_or_else(|_| number.to_string(), |digits| write(&digits.with_sign_display(SignDisplay::Always)))
}

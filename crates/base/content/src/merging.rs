//! How one TOML table is laid over another.

use toml::{
    Spanned,
    de::{DeArray, DeTable, DeValue},
};

/// How a file's tables meet those that are there already.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum How {
    /// Key by key, at any depth.
    Merge,
    /// The same, but a table that has all of these fields stands by itself, and replaces.
    Define(&'static [&'static str]),
    /// They give way to the file itself, and to what has been merged into it.
    Beneath,
}

/// Whether a table is one value of several shapes: a curve over one thing, or one part of a recipe.
pub(crate) fn is_choice(key: &str, table: &DeTable) -> bool {
    let is_points = |value: &DeValue| {
        value.as_array().is_some_and(|points| points.first().is_some_and(|point| point.get_ref().is_array()))
    };
    table.len() == 1
        && (["charge", "aim", "deliver"].contains(&key)
            || table.values().all(|value| is_points(value.get_ref())))
}

/// Tables merge, unless they are different choices. Any other value is replaced.
fn merge<'a>(key: &str, own: &mut Spanned<DeValue<'a>>, over: Spanned<DeValue<'a>>) {
    let span = over.span();
    match (own.get_mut(), over.get_ref()) {
        (DeValue::Table(own), DeValue::Table(over))
            if !is_choice(key, own) || own.keys().eq(over.keys()) || over.is_empty() =>
        {
            for (key, value) in over.clone() {
                match own.get_mut(&key) {
                    Some(own) => merge(key.get_ref(), own, value),
                    None => _ = own.insert(key, value),
                }
            }
        }
        _ => return *own = over,
    }
    // A fault in the table as a whole is blamed on the last file that changed it.
    *own = Spanned::new(span, std::mem::replace(own.get_mut(), DeValue::Boolean(false)));
}

/// Lays a file over the `table` so far. Keys that start before byte `base` are those of the first file.
pub(crate) fn lay<'a>(table: &mut DeTable<'a>, over: DeTable<'a>, how: How, base: usize) {
    for (key, mut value) in over {
        let known = table.keys().find(|known| known.get_ref().eq_ignore_ascii_case(key.get_ref())).cloned();
        let Some((known, mut own)) = known.and_then(|known| table.remove(&known).map(|own| (known, own)))
        else {
            table.insert(key, value);
            continue;
        };
        match how {
            How::Beneath if known.span().start < base => {}
            How::Beneath => {
                merge("", &mut value, own);
                table.insert(key, value);
                continue;
            }
            How::Define(fields) if fields.iter().all(|field| value.get_ref().get(*field).is_some()) => {
                own = value
            }
            _ => merge(known.get_ref(), &mut own, value),
        }
        table.insert(known, own);
    }
}

/// The same table, as if `by` bytes came before its text. A span then tells which file a value is from.
pub(crate) fn shifted(table: DeTable, by: usize) -> DeTable {
    fn shift<T>(spanned: Spanned<T>, by: usize, within: impl FnOnce(T) -> T) -> Spanned<T> {
        Spanned::new(spanned.span().start + by..spanned.span().end + by, within(spanned.into_inner()))
    }
    fn value(own: Spanned<DeValue>, by: usize) -> Spanned<DeValue> {
        shift(own, by, |own| match own {
            DeValue::Table(table) => DeValue::Table(shifted(table, by)),
            DeValue::Array(items) => {
                DeValue::Array(items.into_iter().map(|item| value(item, by)).collect::<DeArray>())
            }
            plain => plain,
        })
    }
    table.into_iter().map(|(key, own)| (shift(key, by, |key| key), value(own, by))).collect()
}

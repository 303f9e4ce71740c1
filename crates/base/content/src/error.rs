//! A mistake in a file.

/// What is wrong with a file, and where. It reads as `file:line:column: cause`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}{}: {cause}", place.map(|(line, column)| format!(":{line}:{column}")).unwrap_or_default())]
pub struct ContentError {
    file: String,
    place: Option<(usize, usize)>,
    cause: String,
}

impl ContentError {
    /// A fault of the file as a whole.
    pub fn new(file: impl ToString, cause: impl ToString) -> Self {
        Self { file: file.to_string(), place: None, cause: cause.to_string() }
    }

    /// The name of the file, as its user knows it.
    pub fn file(&self) -> &str {
        &self.file
    }

    pub(crate) fn line(&self) -> Option<usize> {
        self.place.map(|(line, _)| line)
    }

    /// Whether it says only that something of this name is not there.
    pub(crate) fn follows_from_missing(&self, name: &str) -> bool {
        (self.cause.starts_with("missing field") || self.cause.starts_with("there is no"))
            && self.cause.split('`').nth(1) == Some(name)
    }

    pub(crate) fn because(&self, cause: impl ToString) -> Self {
        Self { cause: cause.to_string(), ..self.clone() }
    }

    /// Says where it is. Lines and columns count from 1.
    #[must_use]
    pub fn at(self, line: usize, column: usize) -> Self {
        Self { place: Some((line, column)), ..self }
    }
}

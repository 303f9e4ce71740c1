//! What in a translation would never be shown, or shown wrongly.

use std::collections::{BTreeMap, BTreeSet};

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use keshik_content::{Content, Source, hint};

use crate::{Language, language::parse};

/// Variables that every message of a family is given, whether or not its English uses them.
const GIVEN: [(&str, &[&str]); 2] = [("stat-", &["change", "count"]), ("achievement-", &["goal"])];

/// What a message refers to, each as it is written: `$count`, `NUMBER`, `-term` or `other.attribute`.
fn references(pattern: &Pattern<&str>, found: &mut Vec<String>) {
    fn inline(own: &InlineExpression<&str>, found: &mut Vec<String>) {
        match own {
            InlineExpression::VariableReference { id } => found.push(format!("${}", id.name)),
            InlineExpression::TermReference { id, .. } => found.push(format!("-{}", id.name)),
            InlineExpression::MessageReference { id, attribute } => {
                found.push(
                    attribute
                        .as_ref()
                        .map_or(id.name.to_owned(), |part| format!("{}.{}", id.name, part.name)),
                );
            }
            InlineExpression::FunctionReference { id, arguments } => {
                found.push(format!("{}()", id.name));
                arguments.positional.iter().for_each(|argument| inline(argument, found));
            }
            InlineExpression::Placeable { expression: inner } => expression(inner, found),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
        }
    }
    fn expression(own: &Expression<&str>, found: &mut Vec<String>) {
        match own {
            Expression::Inline(own) => inline(own, found),
            Expression::Select { selector, variants } => {
                inline(selector, found);
                variants.iter().for_each(|variant| references(&variant.value, found));
            }
        }
    }
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression: own } = element {
            expression(own, found);
        }
    }
}

/// Each message, attribute and term of a file, with the byte where it begins and what it refers to.
fn messages(file: &FluentResource) -> Vec<(String, usize, Vec<String>)> {
    let mut all = Vec::new();
    let mut add = |key: String, name: &str, pattern: &Pattern<&str>| {
        let mut found = Vec::new();
        references(pattern, &mut found);
        // The parser's names are slices of the file's text.
        all.push((key, name.as_ptr().addr() - file.source().as_ptr().addr(), found));
    };
    for entry in file.entries() {
        match entry {
            Entry::Term(term) => add(format!("-{}", term.id.name), term.id.name, &term.value),
            Entry::Message(message) => {
                let key = message.id.name;
                message.value.iter().for_each(|value| add(key.to_owned(), key, value));
                message
                    .attributes
                    .iter()
                    .for_each(|part| add(format!("{key}.{}", part.id.name), part.id.name, &part.value));
            }
            _ => {}
        }
    }
    all
}

impl Language {
    /// Notes a slip for each line of a user's translation that cannot be read, that nothing shows, or that names
    /// something which is not there. `is_shown` knows the keys that the data files give rise to.
    pub fn check(content: &Content, is_shown: impl Fn(&str) -> bool) {
        let english = FluentResource::try_new(Self::english()).expect("the built-in English parses");
        let english: BTreeMap<_, _> =
            messages(&english).into_iter().map(|(key, _, found)| (key, found)).collect();
        for code in
            content.names("lang", "ftl").filter(|code| content.is_overridden(&format!("lang/{code}.ftl")))
        {
            let path = format!("lang/{code}.ftl");
            if crate::tags::serving(code, [code].into_iter()).is_empty() {
                content.slip(&path, format!("`{code}` is not a language's tag, such as `it` or `pt-PT`"));
            }
            let parts: Vec<(Source, _)> = crate::language::parts(content, code)
                .into_iter()
                .map(|part| {
                    let messages = messages(&parse(&part));
                    (part, messages)
                })
                .collect();
            let all = || parts.iter().flat_map(|(_, messages)| messages);
            let (defined, used): (BTreeSet<_>, BTreeSet<_>) =
                (all().map(|(key, ..)| key).collect(), all().flat_map(|(.., found)| found).collect());
            for (part, messages) in parts.iter().filter(|(part, _)| part.is_users(0)) {
                let mut seen = BTreeSet::new();
                for (key, at, found) in messages {
                    if !seen.insert(key) {
                        part.slip_at(*at, format!("`{key}` is given twice, and only this one is shown"));
                    } else if !english.contains_key(key) && !used.contains(key) && !is_shown(key) {
                        part.slip_at(
                            *at,
                            format!(
                                "nothing shows the message `{key}`{}",
                                hint(key, english.keys().map(String::as_str))
                            ),
                        );
                        continue;
                    }
                    let given = GIVEN
                        .iter()
                        .filter(|(family, _)| key.starts_with(family))
                        .flat_map(|(_, given)| *given);
                    let own =
                        english.get(key).into_iter().flatten().filter(|name| name.starts_with('$')).cloned();
                    let variables: BTreeSet<_> = own.chain(given.map(|name| format!("${name}"))).collect();
                    for name in found {
                        let cause = match name.as_bytes()[0] {
                            // What another message takes in has the variables of that one.
                            b'$' if variables.contains(name) || used.contains(key) => continue,
                            b'$' if variables.is_empty() => {
                                format!("`{key}` has no variables, so `{name}` cannot be filled in")
                            }
                            b'$' => format!(
                                "`{key}` has no variable `{name}`; choose from {}",
                                Vec::from_iter(variables.clone()).join(", ")
                            ),
                            _ if name == key => format!("`{key}` refers to itself"),
                            _ if name == "NUMBER()"
                                || defined.contains(name)
                                || code == "en" && english.contains_key(name) =>
                            {
                                continue;
                            }
                            _ => format!("there is no `{name}` in this language"),
                        };
                        part.slip_at(*at, cause);
                    }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::tests::with;

    fn slips(text: &str) -> Vec<String> {
        let content = with(&[("it", text)]);
        Language::check(&content, |key| key == "weapon-dart");
        content.slips(&content).iter().map(ToString::to_string).collect()
    }

    #[test]
    fn each_bad_line_key_variable_and_reference_is_named_at_its_line() {
        let slips = slips(
            "on =\nsetings = a\npercent = { $importo }%\nback = { -brand }\noff = { DATETIME(1) }\nlevel = { $più }\ncodex = { codex }",
        );
        for (line, cause) in [
            (1, ""),
            (2, "did you mean `settings`"),
            (3, "choose from $amount"),
            (4, "`-brand`"),
            (5, "DATETIME"),
            (6, ""),
            (7, "itself"),
        ] {
            assert!(
                slips
                    .iter()
                    .any(|slip| slip.starts_with(&format!("mod/it.ftl:{line}:")) && slip.contains(cause)),
                "{line}: {slips:?}"
            );
        }
        assert_eq!(slips.len(), 7);
    }

    #[test]
    fn terms_numbers_and_a_mods_own_things_are_sound() {
        assert_eq!(
            slips("-game = Keshik\nback = { -game }\npercent = { NUMBER($amount) }%\nweapon-dart = Dardo"),
            [""; 0]
        );
    }
}

//! The fonts for scripts that the two typefaces lack: the theme's own, and then the system's.

use bevy::{prelude::*, text::FontCx};
use fontique::{Collection, CollectionOptions, FamilyId, Script, SourceCache};
use skrifa::{FontRef, MetadataProvider};

use crate::Theme;

/// The scripts that the theme's fonts serve. Chinese and Japanese punctuation also turns up among Latin letters.
const SCRIPTS: [&[u8; 4]; 9] =
    [b"Hani", b"Hira", b"Kana", b"Hang", b"Arab", b"Deva", b"Latn", b"Cyrl", b"Zyyy"];

/// The code of the language whose font is tried first, in place of the interface's. Chinese and Japanese share
/// characters, and draw them differently.
#[derive(Resource, Clone, Debug, Default, PartialEq, Eq)]
pub struct FirstScript(pub Option<String>);

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<FirstScript>().add_systems(
        PostUpdate,
        register
            .after(bevy::text::load_font_assets_into_font_collection)
            .before(bevy::ui::UiSystems::Content),
    );
}

/// Bevy empties its collection whenever a font is replaced, so this looks in each frame.
fn register(
    theme: Res<Theme>,
    first: Res<FirstScript>,
    mut fonts: ResMut<FontCx>,
    mut known: Local<Vec<(String, FamilyId)>>,
) {
    let collection = &mut fonts.bypass_change_detection().collection;
    let lost = known.first().is_none_or(|(_, family)| collection.family(*family).is_none());
    if lost && !theme.scripts.is_empty() || theme.is_changed() {
        let families = theme.scripts.iter().filter_map(|(code, font)| {
            Some((code.clone(), collection.register_fonts(font.data.clone(), None).first()?.0))
        });
        *known = families.collect();
    } else if !first.is_changed() {
        return;
    }
    let first = first.0.clone().unwrap_or_else(keshik_text::code);
    known.sort_by_key(|(code, _)| *code != first);
    for script in SCRIPTS.map(|tag| Script::from_bytes(*tag)) {
        let system: Vec<_> = collection
            .fallback_families(script)
            .filter(|family| known.iter().all(|(_, own)| own != family))
            .collect();
        collection.set_fallbacks(script, known.iter().map(|(_, family)| *family).chain(system));
    }
}

pub(crate) fn has(font: &[u8], letter: char) -> bool {
    FontRef::from_index(font, 0).is_ok_and(|font| font.charmap().map(letter).is_some())
}

/// Whether any of the system's fonts has this character. It opens each, so it is slow.
pub(crate) fn system_has(letter: char) -> bool {
    let (mut collection, mut sources) =
        (Collection::new(CollectionOptions::default()), SourceCache::default());
    let names: Vec<_> = collection.family_names().map(str::to_owned).collect();
    let mut files = names
        .iter()
        .filter_map(|name| collection.family_by_name(name)?.default_font()?.load(Some(&mut sources)));
    files.any(|file| has(file.data(), letter))
}

//! Lettering, panels and layout.

use bevy::{
    asset::{RenderAssetUsages, uuid_handle},
    image::{CompressedImageFormats, ImageSampler, ImageType},
    prelude::*,
    ui::VisualBox,
};
use keshik_content::{Content, ContentError};
use skrifa::FontRef;

use crate::{colours, reflow::Room, scripts};

const DISPLAY: Handle<Font> = uuid_handle!("6b657368-696b-4000-8000-000000000001");
const TEXT: Handle<Font> = uuid_handle!("6b657368-696b-4000-8000-000000000002");
const PANEL: Handle<Image> = uuid_handle!("6b657368-696b-4000-8000-000000000003");

/// The [`TextScale`] makes no lettering larger than this.
const LARGE: f32 = 22.0;

/// The typefaces and the panel's picture.
#[derive(Resource, Clone, Debug)]
pub struct Theme {
    display: Font,
    text: Font,
    panel: Image,
    /// The font of each language that the typefaces do not serve, with its code.
    pub(crate) scripts: Vec<(String, Font)>,
}

/// The built-in fonts and panel.
pub fn files() -> Content {
    static FILES: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/assets");
    Content::from(&FILES)
}

impl Default for Theme {
    fn default() -> Self {
        Self::load(&Content::default()).expect("the built-in theme is sound")
    }
}

impl Theme {
    /// Reads `fonts/display.ttf`, `fonts/text.ttf` and `ui/panel.png`, and each `fonts/script-CODE.ttf`. The built-in
    /// ones stand in for any that is missing.
    ///
    /// # Errors
    /// When one is not of its format.
    pub fn load(content: &Content) -> Result<Self, ContentError> {
        let content = &content.or(files());
        let font = |bytes: &[u8]| match FontRef::new(bytes) {
            Ok(_) => Ok(Font::from_bytes(bytes.to_vec())),
            Err(_) => Err("this is not a TrueType or OpenType font"),
        };
        let picture = |bytes: &[u8]| {
            let (formats, usage) = (CompressedImageFormats::NONE, RenderAssetUsages::default());
            Image::from_buffer(
                bytes,
                ImageType::Extension("png"),
                formats,
                true,
                ImageSampler::linear(),
                usage,
            )
        };
        let codes = content.names("fonts", "ttf").filter_map(|name| name.strip_prefix("script-"));
        let scripts = codes
            .map(|code| Ok((code.to_owned(), content.decode(&format!("fonts/script-{code}.ttf"), font)?)));
        Ok(Self {
            scripts: scripts.collect::<Result<_, ContentError>>()?,
            display: content.decode("fonts/display.ttf", font)?,
            text: content.decode("fonts/text.ttf", font)?,
            panel: content.decode("ui/panel.png", picture)?,
        })
    }

    /// The first letter of `words` that neither the text face nor a script's font can show.
    pub fn lacks(&self, words: &str) -> Option<char> {
        let fonts = || self.scripts.iter().map(|(_, font)| font).chain([&self.text]);
        words.chars().find(|letter| {
            !matches!(letter, '\n' | '\u{200c}' | '\u{200d}')
                && !fonts().rev().any(|font| scripts::has(font.data.data(), *letter))
        })
    }

    /// The first of these words that has a letter which the system's fonts lack too, and that letter. It asks the system about
    /// one letter of each block of Unicode.
    pub fn unshowable<'a>(&self, words: impl Iterator<Item = &'a str>) -> Option<(&'a str, char)> {
        let mut asked = std::collections::BTreeSet::new();
        words.filter_map(|word| Some((word, self.lacks(word)?))).find(|(_, letter)| {
            asked.insert(u32::from(*letter).min(0x3400) >> 7) && !scripts::system_has(*letter)
        })
    }
}

/// Multiplies the size of small lettering. Headings are large enough already.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct TextScale(pub f32);

/// The size that some lettering was laid out for.
#[derive(Component)]
struct Lettering(f32);

fn enlarge(scale: Res<TextScale>, room: Res<Room>, mut texts: Query<(Ref<Lettering>, &mut TextFont)>) {
    for (size, mut font) in
        texts.iter_mut().filter(|(size, _)| size.is_added() || scale.is_changed() || room.is_changed())
    {
        font.font_size = (size.0 * scale.0).min(size.0.max(LARGE)).max(room.least_text()).into();
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.insert_resource(TextScale(1.0))
        .add_systems(PostUpdate, enlarge.before(bevy::ui::UiSystems::Prepare))
        .add_systems(PreUpdate, install.run_if(resource_exists::<Theme>));
}

fn install(theme: Res<Theme>, mut fonts: ResMut<Assets<Font>>, mut images: ResMut<Assets<Image>>) -> Result {
    // Bevy takes in a font only when its id is new. So one that is replaced must be gone for a frame.
    for (handle, font) in [(DISPLAY, &theme.display), (TEXT, &theme.text)] {
        match fonts.get(&handle) {
            None => fonts.insert(&handle, font.clone())?,
            Some(old) if theme.is_changed() && old.data.data() != font.data.data() => {
                _ = fonts.remove(&handle)
            }
            Some(_) => {}
        }
    }
    if theme.is_changed() {
        images.insert(&PANEL, theme.panel.clone())?;
    }
    Ok(())
}

fn lettering(font: Handle<Font>, words: String, size: f32, colour: Color) -> impl Bundle {
    let font = TextFont::from_font_size(size).with_font(font);
    (
        Text(words),
        Lettering(size),
        font,
        TextColor(colour),
        TextLayout::justify(Justify::Center),
        Pickable::IGNORE,
    )
}

pub(crate) fn text_font(size: f32) -> TextFont {
    TextFont::from_font_size(size).with_font(TEXT)
}

/// Words in the display face.
pub fn heading<S: Into<String>>(words: S, size: f32, colour: Color) -> impl Bundle + use<S> {
    lettering(DISPLAY, words.into(), size, colour)
}

/// Words in the text face.
pub fn text<S: Into<String>>(words: S, size: f32, colour: Color) -> impl Bundle + use<S> {
    lettering(TEXT, words.into(), size, colour)
}

/// The shadow that keeps light words legible over scenery.
pub fn over_scenery() -> TextShadow {
    TextShadow { offset: Vec2::new(0.0, 2.0), color: Color::srgba(0.11, 0.1, 0.11, 0.8) }
}

/// A centred column with this gap.
pub fn column(gap: f32) -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: px(gap), ..row(0.0) }
}

/// These, as an entity's children.
pub fn each<B: Bundle, I: IntoIterator<Item = B, IntoIter: Send + Sync + 'static>>(
    children: I,
) -> impl Bundle + use<B, I> {
    Children::spawn(SpawnIter(children.into_iter()))
}

/// Words that wrap at this width.
pub fn wrapped<B: Bundle>(width: f32, words: B) -> impl Bundle + use<B> {
    (Node { width: px(width), flex_shrink: 0.0, ..column(0.0) }, Pickable::IGNORE, children![words])
}

/// A centred row with this gap.
pub fn row(gap: f32) -> Node {
    Node {
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        column_gap: px(gap),
        ..default()
    }
}

/// A centred column that fills the window.
pub fn screen() -> Node {
    Node { position_type: PositionType::Absolute, width: percent(100), height: percent(100), ..column(14.0) }
}

/// A dark plate that keeps light words legible over anything.
pub fn plaque(node: Node) -> impl Bundle {
    let node =
        Node { padding: UiRect::axes(px(14), px(6)), border_radius: BorderRadius::all(px(10)), ..node };
    (node, BackgroundColor(colours::INK.with_alpha(0.94)), Pickable::IGNORE)
}

#[derive(Component)]
#[require(bevy::ui_widgets::ScrollArea)]
pub(crate) struct Panel;

/// A centred column on felt, in the key-pattern border. It scrolls when the window is too short for it.
pub fn panel() -> impl Bundle {
    let tiled = SliceScaleMode::Tile { stretch_value: 1.0 };
    let slicer = TextureSlicer { border: BorderRect::all(48.0), sides_scale_mode: tiled, ..default() };
    (
        Panel,
        Node {
            padding: UiRect::axes(px(56), px(42)),
            max_height: percent(100),
            justify_content: JustifyContent::Start,
            overflow: Overflow::scroll_y(),
            overflow_clip_margin: OverflowClipMargin::content_box().with_margin(6.0),
            ..column(12.0)
        },
        ImageNode {
            visual_box: VisualBox::BorderBox,
            ..ImageNode::new(PANEL).with_mode(NodeImageMode::Sliced(slicer))
        },
        BoxShadow::new(Color::BLACK.with_alpha(0.45), px(0), px(10), px(0), px(18)),
    )
}

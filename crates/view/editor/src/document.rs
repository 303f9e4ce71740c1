//! The drawing in hand, its history, and every change that a button makes to it.

use std::{collections::BTreeSet, path::PathBuf, sync::Arc};

use bevy::prelude::*;
use keshik_text::tr;
use keshik_vector::{Art, Outline};

use crate::sketch::{Corner, Sketch};

const MOST_FRAMES: usize = 256;

/// The art that is being edited.
#[derive(Resource, Debug)]
pub struct Document {
    pub(crate) sketch: Sketch,
    pub(crate) frame: usize,
    /// The chosen shape of that frame.
    pub(crate) shape: Option<usize>,
    /// The corners that are selected, of any of its shapes.
    pub(crate) selected: BTreeSet<Corner>,
    /// The colour of the next new shape.
    pub(crate) colour: Srgba,
    /// Where it came from, or will go.
    pub(crate) path: Option<PathBuf>,
    /// It as the file has it.
    pub(crate) saved: Sketch,
    /// It after the last finished change.
    settled: Sketch,
    /// Earlier and undone states, each with the frame that was changed.
    past: Vec<(Sketch, usize)>,
    future: Vec<(Sketch, usize)>,
    /// The limit that a change went past, until the user has been told.
    pub(crate) refused: Option<String>,
}

impl Default for Document {
    fn default() -> Self {
        Self::with(Sketch::default(), None)
    }
}

impl Document {
    /// This art, as if it had just been opened from `path`.
    pub fn new(art: &Art, path: Option<PathBuf>) -> Self {
        Self::with(art.into(), path)
    }

    fn with(sketch: Sketch, path: Option<PathBuf>) -> Self {
        let (saved, settled, colour) = (sketch.clone(), sketch.clone(), Srgba::rgb_u8(0x8a, 0x56, 0x32));
        let corners = |shape: &usize| sketch.frames[0][*shape].outline.len();
        let shape = (0..sketch.frames[0].len()).max_by_key(corners);
        Self {
            sketch,
            frame: 0,
            shape,
            selected: BTreeSet::new(),
            colour,
            path,
            saved,
            settled,
            past: Vec::new(),
            future: Vec::new(),
            refused: None,
        }
    }

    /// The art as it stands.
    ///
    /// # Errors
    /// Names the limit that it has grown past.
    pub fn art(&self) -> Result<Art, String> {
        self.sketch.to_art()
    }

    pub(crate) fn is_saved(&self) -> bool {
        self.sketch == self.saved
    }

    pub(crate) fn name(&self) -> String {
        self.path
            .as_ref()
            .and_then(|path| path.file_name())
            .map_or_else(|| tr!("editor-untitled"), |name| name.to_string_lossy().into())
    }

    pub(crate) fn shapes(&self) -> &[Arc<Outline>] {
        &self.sketch.frames[self.frame]
    }

    /// Whatever changes them may renumber their corners, so the selection ends.
    fn shapes_mut(&mut self) -> &mut Vec<Arc<Outline>> {
        self.selected.clear();
        &mut self.sketch.frames[self.frame]
    }

    pub(crate) fn chosen(&self) -> Option<&Arc<Outline>> {
        self.shapes().get(self.shape?)
    }

    pub(crate) fn chosen_mut(&mut self) -> Option<&mut Outline> {
        let shape = self.shape?;
        self.shapes_mut().get_mut(shape).map(Arc::make_mut)
    }

    /// Makes all since the last call one step of undo, if anything has changed. A change that would leave the art
    /// impossible to save is taken back.
    pub(crate) fn settle(&mut self) {
        if self.sketch == self.settled {
            return;
        }
        if let Err(limit) = self.art() {
            (self.sketch, self.refused) = (self.settled.clone(), Some(limit));
            self.turn_to(self.frame);
        } else {
            self.past.push((std::mem::replace(&mut self.settled, self.sketch.clone()), self.frame));
            self.future.clear();
        }
    }

    /// Takes one step back, or with `forward` takes an undone step again.
    pub(crate) fn rewind(&mut self, forward: bool) {
        self.settle();
        let (from, to) =
            if forward { (&mut self.future, &mut self.past) } else { (&mut self.past, &mut self.future) };
        let Some((sketch, frame)) = from.pop() else { return };
        to.push((std::mem::replace(&mut self.sketch, sketch.clone()), frame));
        self.settled = sketch;
        self.turn_to(frame);
    }

    /// Shows a frame. The shape at the same place in it stays chosen.
    pub(crate) fn turn_to(&mut self, frame: usize) {
        self.selected.clear();
        self.frame = frame.min(self.sketch.frames.len() - 1);
        self.shape = self.shape.filter(|shape| *shape < self.shapes().len());
    }

    pub(crate) fn add_shape(&mut self, shape: Outline) {
        self.shape = Some(self.shapes().len());
        self.shapes_mut().push(Arc::new(shape));
    }

    pub(crate) fn mirror(&mut self) {
        let around = self.moved().fold(Rect::EMPTY, |around, at| around.union_point(at));
        let middle = if self.shape.is_none() && self.selected.is_empty() {
            self.sketch.hot_spot.x
        } else {
            around.center().x
        };
        self.transform(|corner| corner.with_x(2.0 * middle - corner.x));
    }

    pub(crate) fn copy_shape(&mut self) {
        if let Some(shape) = self.chosen() {
            self.add_shape(Outline::clone(shape));
            self.transform(|corner| corner + 20.0);
        }
    }

    pub(crate) fn delete_shape(&mut self) {
        if let Some(shape) = self.shape.take() {
            self.shapes_mut().remove(shape);
        }
    }

    /// Moves the chosen shape up or down among the others.
    pub(crate) fn restack(&mut self, by: isize) {
        if let Some((from, to)) = self.shape.and_then(|from| {
            Some((from, from.checked_add_signed(by).filter(|to| *to < self.shapes().len())?))
        }) {
            self.shapes_mut().swap(from, to);
            self.shape = Some(to);
        }
    }

    pub(crate) fn paint(&mut self, colour: Srgba) {
        self.colour = colour;
        self.chosen_mut().into_iter().for_each(|shape| shape.colour = colour);
    }

    /// Adds a frame after this one: a `copy` of it, or else an empty one.
    pub(crate) fn add_frame(&mut self, copy: bool) {
        if self.sketch.frames.len() < MOST_FRAMES {
            let shapes = if copy { self.shapes().to_vec() } else { Vec::new() };
            self.sketch.frames.insert(self.frame + 1, shapes);
            self.turn_to(self.frame + 1);
        }
    }

    pub(crate) fn delete_frame(&mut self) {
        self.sketch.frames.remove(self.frame);
        self.sketch.frames.resize(self.sketch.frames.len().max(1), Vec::new());
        self.turn_to(self.frame);
    }

    pub(crate) fn move_frame(&mut self, by: isize) {
        let to = self.frame.saturating_add_signed(by).min(self.sketch.frames.len() - 1);
        self.sketch.frames.swap(self.frame, to);
        self.frame = to;
    }
}

/// A button's action that is one step of undo.
pub(crate) fn edit(change: impl Fn(&mut Document) + Clone) -> impl Fn(&mut World) + Clone {
    move |world| {
        let mut document = world.resource_mut::<Document>();
        change(&mut document);
        document.settle();
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_change_that_could_not_be_saved_is_taken_back() {
        let corners = (0..120_000).map(|index| Vec2::new(99_990.0, (index % 9) as f32)).collect();
        let mut document =
            Document::new(&Art::still(vec![Outline::new(Srgba::RED, corners, Vec::new())]), None);
        document.transform(|corner| corner + 20.0);
        document.settle();
        assert!(document.is_saved() && document.refused.take().unwrap().contains("of the origin"));
        document.add_frame(true);
        document.settle();
        assert!(document.is_saved() && document.frame == 0 && document.refused.unwrap().contains("corners"));
    }

    proptest! {
        #[test]
        fn any_changes_can_all_be_undone_and_redone(changes in prop::collection::vec(0..11u8, 0..60)) {
            let triangle = || Outline::new(Srgba::RED, vec![Vec2::ZERO, Vec2::X, Vec2::Y], Vec::new());
            let mut document = Document::new(&Art::still(vec![triangle()]), None);
            for change in &changes {
                match change {
                    0 => document.add_shape(triangle()),
                    1 => document.copy_shape(),
                    2 => document.delete_shape(),
                    3 => document.mirror(),
                    4 => document.restack(-1),
                    5 | 6 => document.add_frame(*change == 5),
                    7 => document.delete_frame(),
                    8 => document.move_frame(-1),
                    9 => document.paint(Srgba::BLUE),
                    _ => document.rewind(false),
                }
                document.settle();
            }
            let (last, steps) = (document.sketch.clone(), document.past.len());
            (0..steps).for_each(|_| document.rewind(false));
            prop_assert!(document.is_saved());
            (0..steps).for_each(|_| document.rewind(true));
            prop_assert_eq!(document.sketch, last);
        }
    }
}

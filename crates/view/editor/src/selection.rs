//! Several corners at once, of one shape or of many, and what can be done to them.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{Document, sketch::Corner};

impl Document {
    /// Every corner of this frame, with its place.
    fn corners(&self) -> impl Iterator<Item = (Corner, Vec2)> {
        self.shapes().iter().enumerate().flat_map(|(shape, outline)| {
            outline.rings().enumerate().flat_map(move |(ring, corners)| {
                corners.iter().enumerate().map(move |(index, at)| (Corner { shape, ring, index }, *at))
            })
        })
    }

    /// Whether an edit moves this corner: it is selected, or with no selection it is the chosen shape's, or with none any.
    fn is_moved(&self, corner: Corner) -> bool {
        if self.selected.is_empty() {
            self.shape.is_none_or(|shape| shape == corner.shape)
        } else {
            self.selected.contains(&corner)
        }
    }

    /// The places of the corners that an edit moves.
    pub(crate) fn moved(&self) -> impl Iterator<Item = Vec2> {
        self.corners().filter(|(corner, _)| self.is_moved(*corner)).map(|(_, at)| at)
    }

    /// Adds each corner that passes to the selection.
    pub(crate) fn select(&mut self, passes: impl Fn(Corner, Vec2) -> bool) {
        let more: Vec<_> =
            self.corners().filter(|(corner, at)| passes(*corner, *at)).map(|(corner, _)| corner).collect();
        self.selected.extend(more);
    }

    /// Moves the selected corners, or else the chosen shape's, or else the whole frame's.
    pub(crate) fn transform(&mut self, place: impl Fn(Vec2) -> Vec2) {
        let moved: Vec<_> = self.corners().filter(|(corner, _)| self.is_moved(*corner)).collect();
        for (Corner { shape, ring, index }, at) in moved {
            let rings = Arc::make_mut(&mut self.sketch.frames[self.frame][shape]).rings_mut();
            rings.skip(ring).take(1).for_each(|ring| ring[index] = place(at));
        }
    }

    /// Turns them by these degrees and scales them, about their middle.
    pub(crate) fn turn_and_scale(&mut self, degrees: f32, ratio: f32) {
        let middle = self.moved().fold(Rect::EMPTY, |around, at| around.union_point(at)).center();
        let turn = Vec2::from_angle(degrees.to_radians()) * ratio;
        self.transform(|corner| ((middle + turn.rotate(corner - middle)) * 10.0).round() / 10.0);
    }

    /// Copies each shape that has a selected corner, or else the chosen one, to every other frame that lacks it.
    pub(crate) fn copy_to_frames(&mut self) {
        let is_copied = |shape: usize| {
            if self.selected.is_empty() {
                self.shape == Some(shape)
            } else {
                self.selected.iter().any(|corner| corner.shape == shape)
            }
        };
        let copied: Vec<_> =
            self.shapes().iter().cloned().enumerate().filter(|(shape, _)| is_copied(*shape)).collect();
        for frame in &mut self.sketch.frames {
            for (depth, shape) in &copied {
                if !frame.contains(shape) {
                    frame.insert((*depth).min(frame.len()), shape.clone());
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use keshik_vector::Outline;

    use super::*;

    fn two_triangles() -> Document {
        let mut document = Document::default();
        for x in [0.0, 100.0] {
            document.add_shape(Outline::new(
                Srgba::RED,
                vec![Vec2::new(x, 0.0), Vec2::new(x + 20.0, 0.0), Vec2::new(x, 20.0)],
                Vec::new(),
            ));
        }
        document
    }

    #[test]
    fn selected_corners_of_two_shapes_turn_and_scale_about_their_middle_and_the_rest_stay() {
        let mut document = two_triangles();
        document.select(|_, at| at.y > 10.0);
        document.turn_and_scale(90.0, 2.0);
        assert_eq!(
            [0, 1].map(|shape| document.shapes()[shape].outline[2]),
            [Vec2::new(50.0, -80.0), Vec2::new(50.0, 120.0)]
        );
        assert_eq!(document.shapes()[1].outline[..2], [Vec2::new(100.0, 0.0), Vec2::new(120.0, 0.0)]);
    }

    #[test]
    fn selected_shapes_are_copied_to_every_other_frame_once() {
        let mut document = two_triangles();
        document.add_frame(false);
        document.turn_to(0);
        document.select(|_, at| at.y > 10.0);
        (0..2).for_each(|_| document.copy_to_frames());
        assert_eq!(
            (document.sketch.frames[1].len(), &document.sketch.frames[1]),
            (2, &document.sketch.frames[0])
        );
    }
}

//! Fills a path in thin level strips. lyon would find every crossing of its edges, and a shadow has thousands.

use bevy::prelude::*;
use bevy_prototype_lyon::prelude::tess::path::{Path, PathEvent, iterator::PathIterator};

/// However fine they could be, it has no more strips than this.
const MOST: f32 = 400.0;

/// The rectangles, each about `height` high, that cover where the path's winding is not zero. None overlaps another.
pub(crate) fn strips(path: &Path, height: f32) -> Vec<Rect> {
    let edge = |event: PathEvent| {
        event.is_edge().then(|| [event.from(), event.to()].map(|end| Vec2::new(end.x, end.y)))
    };
    let edges: Vec<_> = path.iter().flattened(height).filter_map(edge).collect();
    let bounds = edges.iter().fold(Rect::EMPTY, |bounds, [from, _]| bounds.union_point(*from));
    let height = height.max(bounds.height() / MOST);
    let row_of = |y: f32| ((y - bounds.min.y) / height + 0.5) as usize;
    let mut rows = vec![Vec::<(f32, i32)>::new(); row_of(bounds.max.y)];
    for [from, to] in edges {
        let (first, last, slope) =
            (row_of(from.y.min(to.y)), row_of(from.y.max(to.y)), (to.x - from.x) / (to.y - from.y));
        for (row, crossings) in rows.iter_mut().enumerate().take(last).skip(first) {
            let y = bounds.min.y + (row as f32 + 0.5) * height;
            crossings.push((from.x + (y - from.y) * slope, if to.y > from.y { 1 } else { -1 }));
        }
    }
    let mut strips = Vec::new();
    for (row, crossings) in rows.iter_mut().enumerate() {
        crossings.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        let ([low, high], mut winding, mut left) =
            ([row, row + 1].map(|row| bounds.min.y + row as f32 * height), 0, 0.0);
        for &(x, turn) in crossings.iter() {
            left = if winding == 0 { x } else { left };
            winding += turn;
            strips.extend((winding == 0).then(|| Rect::new(left, low, x, high)));
        }
    }
    strips
}

#[cfg(test)]
mod tests {
    use bevy_prototype_lyon::prelude::tess::{math::Box2D, path::Winding};

    use super::*;

    #[test]
    fn where_two_squares_overlap_is_covered_once() {
        let mut path = Path::builder();
        for corner in [0.0, 50.0] {
            path.add_rectangle(
                &Box2D::new([corner; 2].into(), [corner + 100.0; 2].into()),
                Winding::Positive,
            );
        }
        let area: f32 = strips(&path.build(), 2.0).iter().map(|strip| strip.size().element_product()).sum();
        assert_eq!((area, strips(&Path::new(), 2.0).len()), (17_500.0, 0));
    }
}

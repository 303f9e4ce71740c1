//! In-between outlines, so that art of a few frames moves at any rate.

use bevy::prelude::*;

use crate::Outline;

/// Rings with more corners than this are not matched, since the cost is their product.
const MOST_CORNERS: usize = 400;
/// Halfway, a ring may lose no more than this share of its area, and this share of its length. One that would has a leg
/// that melts into the body or passes through another, and is cut from one frame to the next instead.
const MOST_LOST: (f32, f32) = (0.2, 0.14);

/// The way from one frame's shapes to the next's. Shapes are paired in their order.
#[derive(Clone, Debug)]
pub struct Morph([Vec<Outline>; 2], Vec<Option<Vec<[Vec2; 2]>>>);

fn edges(ring: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> {
    ring.iter().copied().zip(ring.iter().copied().cycle().skip(1))
}

/// Twice its area, with the sign of its winding, and its length.
fn measures(ring: &[Vec2]) -> Vec2 {
    edges(ring).map(|(a, b)| Vec2::new(a.perp_dot(b), a.distance(b))).sum()
}

fn middle(ring: &[Vec2]) -> Vec2 {
    edges(ring).map(|(a, b)| a.midpoint(b) * a.distance(b)).sum::<Vec2>()
        / measures(ring).y.max(f32::MIN_POSITIVE)
}

/// With long edges cut, so that a corner of one ring can meet the side of the other. Each point has its edge's direction.
fn subdivided(ring: &[Vec2]) -> Vec<(Vec2, Vec2)> {
    let longest = measures(ring).y / (ring.len() as f32 * 2.0);
    let cut = |(a, b): (Vec2, Vec2)| {
        let pieces = (a.distance(b) / longest).ceil().max(1.0) as u16;
        (0..pieces)
            .map(move |piece| (a.lerp(b, f32::from(piece) / f32::from(pieces)), (b - a).normalize_or_zero()))
    };
    edges(ring).flat_map(cut).collect()
}

/// Pairs the rings' points in order, so that they move and turn as little as can be (dynamic time warping).
fn matched(from: &[Vec2], to: &[Vec2]) -> Option<Vec<[Vec2; 2]>> {
    if ![from, to].iter().all(|ring| (3..=MOST_CORNERS).contains(&ring.len()) && measures(ring).y > 0.0) {
        return None;
    }
    let mut to = to.to_vec();
    if measures(from).x * measures(&to).x < 0.0 {
        to.reverse();
    }
    let (shift, turning) = (middle(&to) - middle(from), measures(from).y / 60.0);
    let (mut a, mut b) = (subdivided(from), subdivided(&to));
    let cost =
        |a: (Vec2, Vec2), b: (Vec2, Vec2)| (a.0 + shift).distance(b.0) + (1.0 - a.1.dot(b.1)) * turning;
    let pairs = (0..a.len()).flat_map(|i| (0..b.len()).map(move |j| (i, j)));
    let (first_a, first_b) = pairs.min_by(|p, q| cost(a[p.0], b[p.1]).total_cmp(&cost(a[q.0], b[q.1])))?;
    a.rotate_left(first_a);
    b.rotate_left(first_b);
    let mut totals = vec![0.0; a.len() * b.len()];
    let best_before = |totals: &[f32], i: usize, j: usize| {
        let before = [(1, 1), (1, 0), (0, 1)]
            .into_iter()
            .filter_map(|(up, left)| Some((i.checked_sub(up)?, j.checked_sub(left)?)));
        before.min_by(|p, q| totals[p.0 * b.len() + p.1].total_cmp(&totals[q.0 * b.len() + q.1]))
    };
    for index in 0..totals.len() {
        let (i, j) = (index / b.len(), index % b.len());
        totals[index] =
            cost(a[i], b[j]) + best_before(&totals, i, j).map_or(0.0, |(i, j)| totals[i * b.len() + j]);
    }
    let path = std::iter::successors(Some((a.len() - 1, b.len() - 1)), |&(i, j)| best_before(&totals, i, j));
    let mut pairs: Vec<_> = path.map(|(i, j)| [a[i].0, b[j].0]).collect();
    pairs.reverse();
    let halfway: Vec<_> = pairs.iter().map(|[a, b]| a.midpoint(*b)).collect();
    let kept = measures(&halfway).abs() / measures(from).abs().min(measures(&to).abs());
    (kept.x >= 1.0 - MOST_LOST.0 && kept.y >= 1.0 - MOST_LOST.1).then_some(pairs)
}

impl Morph {
    /// Finds it. That takes about a millisecond for a horse, so keep it.
    pub fn new(from: &[Outline], to: &[Outline]) -> Self {
        let alike =
            |a: &Outline, b: &Outline| from.len() == to.len() && a.tag == b.tag && a.colour == b.colour;
        let ways =
            from.iter().zip(to).map(|(a, b)| alike(a, b).then(|| matched(&a.outline, &b.outline)).flatten());
        Self([from.to_vec(), to.to_vec()], ways.collect())
    }

    /// The shapes this share of the way. What cannot be matched is that of the nearer frame, moved along with its pair.
    pub fn at(&self, share: f32) -> Vec<Outline> {
        let nearer = usize::from(share >= 0.5);
        let mut shapes = self.0[nearer].clone();
        for (index, (shape, way)) in
            shapes.iter_mut().zip(&self.1).enumerate().filter(|_| self.0[0].len() == self.0[1].len())
        {
            let moved = (middle(&self.0[1][index].outline) - middle(&self.0[0][index].outline))
                * (share - nearer as f32);
            shape.rings_mut().flatten().for_each(|corner| *corner += moved);
            if let Some(pairs) = way {
                // A ring that is on its way may cross itself a little.
                (shape.outline, shape.nonzero) = (
                    pairs.iter().map(|[a, b]| a.lerp(*b, share)).collect(),
                    shape.nonzero || shape.holes.is_empty(),
                );
            }
        }
        shapes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shape(corners: &[(f32, f32)]) -> Vec<Outline> {
        vec![Outline::new(Srgba::RED, corners.iter().copied().map(Vec2::from).collect(), Vec::new())]
    }

    /// A body with one leg, whose foot is at this x.
    fn legged(foot: f32) -> Vec<(f32, f32)> {
        vec![
            (0.0, 0.0),
            (400.0, 0.0),
            (400.0, 100.0),
            (220.0, 100.0),
            (foot + 15.0, 300.0),
            (foot - 15.0, 300.0),
            (180.0, 100.0),
            (0.0, 100.0),
        ]
    }

    #[test]
    fn a_leg_swings_whatever_corner_each_frame_begins_at_and_whichever_way_it_winds() {
        let mut next = legged(260.0);
        next.rotate_left(3);
        next.reverse();
        let halfway = Morph::new(&shape(&legged(200.0)), &shape(&next)).at(0.5);
        let foot = halfway[0].outline.iter().filter(|corner| corner.y > 290.0);
        assert!(
            foot.clone().count() >= 2 && foot.into_iter().all(|corner| (210.0..=250.0).contains(&corner.x)),
            "{halfway:?}"
        );
    }

    #[test]
    fn a_leg_that_would_melt_is_cut_instead() {
        let far = [
            (0.0, 0.0),
            (400.0, 0.0),
            (400.0, 100.0),
            (0.0, 100.0),
            (0.0, 60.0),
            (-250.0, 60.0),
            (-250.0, 40.0),
            (0.0, 40.0),
        ];
        let before = Morph::new(&shape(&legged(500.0)), &shape(&far)).at(0.4);
        let whole = measures(&shape(&legged(500.0))[0].outline).y;
        assert!(measures(&before[0].outline).y > whole * 0.86);
    }
}

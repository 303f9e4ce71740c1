//! The effects: each says where one bob goes.

#![expect(clippy::disallowed_methods, reason = "only the picture depends on these sines")]

use std::f64::consts::TAU;

/// One lit point of the text, at one moment.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Cell {
    /// Its column on the stage, from 0 to 26. A wide window shows more on both sides.
    pub x: f64,
    /// Its row, from 0 at the top to 15.
    pub y: f64,
    /// `x` plus the frames since its line began: a wave in `t` travels along the text.
    pub t: f64,
}

impl Cell {
    /// Its distance below the middle row, when the rows stand 10 apart.
    pub fn r(self) -> f64 {
        (self.y - 8.0) * 10.0
    }
}

/// Where an [`Effect`] puts a bob.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Spot {
    /// Half its distance from the top of the stage, so 140 is about the middle.
    pub posy: f64,
    /// Moves it sideways from its column, in the stage's pixels.
    pub shift: f64,
    /// From −1, far, dim and behind the others, to 1, near.
    pub depth: f64,
}

impl Spot {
    /// At this height, in its column.
    pub fn at(posy: f64) -> Self {
        Self { posy, ..Self::default() }
    }

    /// The same, at another depth.
    #[must_use]
    pub fn deep(self, depth: f64) -> Self {
        Self { depth, ..self }
    }

    /// The same, moved sideways.
    #[must_use]
    pub fn shifted(self, shift: f64) -> Self {
        Self { shift, ..self }
    }
}

/// A way of moving bobs.
pub type Effect = fn(Cell) -> Spot;

/// The effects that a script may name. The default holds the thirteen built in.
#[derive(Clone, Debug)]
pub struct Effects(Vec<(&'static str, Effect)>);

impl Default for Effects {
    fn default() -> Self {
        Self(vec![
            ("still", |cell| Spot::at(140.0 + cell.r())),
            ("sine", |cell| sine(cell, 8.0)),
            ("sine-fast", |cell| sine(cell, 6.0)),
            ("bounce", |cell| bounce(cell, 8.75)),
            ("bounce-slow", |cell| bounce(cell, 17.5)),
            ("rotate", |cell| turned(cell, 140.0, cell.t / 8.0)),
            ("rotate-fast", |cell| turned(cell, 140.0, cell.t / 5.0)),
            ("cylinder", |cell| {
                let (sin, cos) = ((cell.t + cell.y) / 8.75).sin_cos();
                Spot::at(140.0 + 100.0 * sin).deep(cos)
            }),
            ("triangle", |cell| {
                Spot::at(110.0 + 10.0 * ((cell.t / 8.0).rem_euclid(12.0) - 6.0).abs() + cell.r())
            }),
            ("grow", |cell| Spot::at(140.0 + (cell.y - 8.0) * (10.0 + 3.0 * (cell.t / 10.0).sin()))),
            ("wave", wave),
            ("spiral", spiral),
            ("twist", twist),
        ])
    }
}

impl Effects {
    /// Adds an effect, or replaces the one of that name.
    #[must_use]
    pub fn with(mut self, name: &'static str, effect: Effect) -> Self {
        self.0.retain(|(known, _)| *known != name);
        self.0.push((name, effect));
        self
    }

    /// Each effect, with its name.
    pub fn all(&self) -> &[(&'static str, Effect)] {
        &self.0
    }
}

fn sine(cell: Cell, k: f64) -> Spot {
    Spot::at(140.0 + 30.0 * (cell.t / k).sin() + cell.r())
}

fn bounce(cell: Cell, k: f64) -> Spot {
    Spot::at(160.0 - 40.0 * (cell.t / k).sin().abs() + cell.r())
}

/// The column turned about its middle row. It is upright at a quarter turn.
fn turned(cell: Cell, middle: f64, angle: f64) -> Spot {
    Spot::at(middle + cell.r() * angle.sin()).deep(cell.r() * angle.cos() / 80.0)
}

/// A flag in the wind.
pub(crate) fn wave(cell: Cell) -> Spot {
    let (sin, cos) = ((cell.t + cell.y * 0.9) / 9.0).sin_cos();
    Spot::at(140.0 + cell.r() + 11.0 * sin).shifted(9.0 * cos).deep(0.4 * cos)
}

/// A band wound round a pole.
fn spiral(cell: Cell) -> Spot {
    let (sin, cos) = (cell.t / 14.0 + (cell.y - 8.0) / 9.0).sin_cos();
    Spot::at(140.0 + 110.0 * sin).shifted(cell.r() * 0.7 + 30.0 * cos).deep(cos)
}

/// Mostly upright, so that it can be read; now and then one full turn runs along the text.
pub(crate) fn twist(cell: Cell) -> Spot {
    let turn = ((cell.t + cell.x * 0.4).rem_euclid(330.0) / 70.0).min(1.0);
    let eased = turn * turn * (3.0 - 2.0 * turn);
    turned(cell, 140.0 + 13.0 * (cell.t / 13.0).sin(), TAU * (0.25 + eased) + 0.35 * (cell.t / 19.0).sin())
}

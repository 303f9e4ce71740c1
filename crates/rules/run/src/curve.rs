//! A number in a data file that is either a constant or a curve over some part of the game's state.
//!
//! ```toml
//! top_speed = 200
//! top_speed = { time = [[0, 200], [600, 260]] }
//! ```

use std::fmt;

use serde::{
    Deserialize, Deserializer,
    de::{self, MapAccess, Visitor},
};

use keshik_content::LARGEST;

/// What a [`Curve`] can depend on.
#[derive(Clone, Copy, Debug, Default)]
pub struct Circumstances {
    /// Seconds since the run began.
    pub time: f32,
    /// The highest of the players' levels.
    pub level: f32,
    /// The figure's own speed, in units a second.
    pub speed: f32,
    /// The figure's own health, from 0 to 1.
    pub health: f32,
}

impl Circumstances {
    /// Those of an unhurt figure at rest.
    pub fn at(time: f32, level: u32) -> Self {
        Self { time, level: level as f32, speed: 0.0, health: 1.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Variable {
    Time,
    Level,
    Speed,
    Health,
}

/// A constant, or straight lines between points that stay level beyond the ends. It is never negative.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Curve {
    first: f32,
    curve: Option<(Variable, Vec<[f32; 2]>)>,
}

impl From<f32> for Curve {
    fn from(constant: f32) -> Self {
        Self { first: constant, curve: None }
    }
}

impl Curve {
    /// Its value now, if that is the same for every figure.
    pub fn settled(&self, now: &Circumstances) -> Option<f32> {
        (!matches!(self.curve, Some((Variable::Speed | Variable::Health, _)))).then(|| self.value(now))
    }

    /// Its value now.
    #[inline]
    pub fn value(&self, now: &Circumstances) -> f32 {
        let Some((variable, points)) = &self.curve else { return self.first };
        let x = match variable {
            Variable::Time => now.time,
            Variable::Level => now.level,
            Variable::Speed => now.speed,
            Variable::Health => now.health,
        };
        let mut value = self.first;
        for pair in points.windows(2).take_while(|pair| x > pair[0][0]) {
            let ([x0, y0], [x1, y1]) = (pair[0], pair[1]);
            value = y0 + (y1 - y0) * ((x - x0) / (x1 - x0)).min(1.0);
        }
        value
    }
}

fn in_range<E: de::Error>(value: f32) -> Result<f32, E> {
    if (0.0..=LARGEST).contains(&value) {
        Ok(value)
    } else {
        Err(E::custom(format!("{value} is not from 0 to {LARGEST}")))
    }
}

impl<'de> Deserialize<'de> for Curve {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(CurveVisitor)
    }
}

struct CurveVisitor;

impl<'de> Visitor<'de> for CurveVisitor {
    type Value = Curve;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a number, or a curve such as { time = [[0, 10], [600, 40]] }")
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<Curve, E> {
        self.visit_f64(value as f64)
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<Curve, E> {
        in_range(value as f32).map(Curve::from)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Curve, A::Error> {
        let entry: Option<(Variable, Vec<[f32; 2]>)> = map.next_entry()?;
        let (Some((variable, points)), None) = (entry, map.next_key::<Variable>()?) else {
            return Err(de::Error::custom("a curve is over exactly one of time, level, speed and health"));
        };
        points.iter().flatten().try_for_each(|&number| in_range::<A::Error>(number).map(drop))?;
        if points.is_empty() || !points.is_sorted_by(|a, b| a[0] < b[0]) {
            return Err(de::Error::custom("a curve needs points whose first numbers rise"));
        }
        Ok(Curve { first: points[0][1], curve: Some((variable, points)) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Result<Curve, toml::de::Error> {
        Curve::deserialize(toml::de::ValueDeserializer::parse(text)?)
    }

    #[test]
    fn a_curve_joins_its_points_and_is_level_beyond_them() {
        let curve = parse("{ time = [[10, 100], [20, 200], [40, 0]] }").unwrap();
        let values = [0.0, 15.0, 20.0, 30.0, 99.0].map(|time| curve.value(&Circumstances::at(time, 1)));
        assert_eq!(values, [100.0, 150.0, 200.0, 100.0, 0.0]);
    }

    #[test]
    fn each_variable_is_read() {
        let now = Circumstances { time: 1.0, level: 2.0, speed: 3.0, health: 0.5 };
        let value = |name| parse(&format!("{{ {name} = [[0, 0], [10, 10]] }}")).unwrap().value(&now);
        assert_eq!(["time", "level", "speed", "health"].map(value), [1.0, 2.0, 3.0, 0.5]);
        assert_eq!(parse("7").unwrap().value(&now), 7.0);
    }

    #[test]
    fn impossible_properties_are_refused() {
        for text in ["-1", "nan", "{ time = [] }", "{ time = [[2, 1], [1, 1]] }", "{ mood = [[0, 1]] }", "{}"]
        {
            assert!(parse(text).is_err(), "{text}");
        }
    }
}

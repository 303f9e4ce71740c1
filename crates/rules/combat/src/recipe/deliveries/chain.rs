//! A bolt that leaps from enemy to enemy, to as many as the recipe's count, and never to one twice.

use keshik_content as content;
use keshik_run::Body;
use serde::Deserialize;

use crate::recipe::{Cast, Delivery, Field, Origin, Sort, Stroke};

#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Chain {
    /// The longest leap.
    #[serde(deserialize_with = "content::distance")]
    leap: f32,
    /// The share of its damage that each leap loses.
    #[serde(deserialize_with = "content::share_or_none")]
    fade: f32,
}

impl Default for Chain {
    fn default() -> Self {
        Self { leap: 220.0, fade: 0.0 }
    }
}

impl Delivery for Chain {
    fn deliver(&self, cast: &Cast, origin: &Origin, field: &mut Field) -> bool {
        let Some(mark) = field.mark(cast, origin, 0) else { return false };
        let (mut cast, crowd) = (field.prepare(cast, mark.offset, origin), field.crowd);
        let (mut from, mut near) = (origin.body.place, origin.body.place + mark.offset.as_dvec2());
        let mut struck = vec![origin.spared];
        while struck.len() <= cast.count.into()
            && let Some((offset, foe)) = crowd.nearest(near, self.leap, |_, foe| !struck.contains(&foe.id))
        {
            near += offset.as_dvec2();
            let way = (near - from).as_vec2();
            field.strike(&cast, foe, from, way, way.normalize_or_zero());
            field.show(&cast, Stroke::Link, Body::at(from), way);
            struck.push(foe.id);
            (from, cast.damage) = (near, cast.damage * (1.0 - self.fade));
        }
        struck.len() > 1
    }

    fn launches(&self) -> bool {
        false
    }

    fn sort(&self) -> Sort {
        Sort::Ranged
    }
}

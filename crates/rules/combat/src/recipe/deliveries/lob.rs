//! Something that flies over the crowd, and strikes all within its reach where it comes down.

use keshik_content as content;
use serde::Deserialize;

use crate::recipe::{Cast, Delivery, Field, Missile, Origin, Sort};

#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Lob {
    /// Units a tick.
    #[serde(deserialize_with = "content::distance")]
    speed: f32,
    /// The share of the way that it falls short, so that a chase runs onto it.
    #[serde(deserialize_with = "content::share_or_none")]
    short: f32,
}

impl Default for Lob {
    fn default() -> Self {
        Self { speed: 15.0, short: 0.0 }
    }
}

impl Delivery for Lob {
    fn deliver(&self, cast: &Cast, origin: &Origin, field: &mut Field) -> bool {
        (0..cast.count).fold(false, |struck, index| {
            let Some(mark) = field.mark(cast, origin, index) else { return struck };
            let (cast, way) =
                (field.prepare(cast, mark.offset, origin), mark.lead(self.speed) * (1.0 - self.short));
            field.launch(Missile {
                width: cast.reach,
                ..Missile::along(cast, origin.body.place, way, self.speed)
            });
            true
        })
    }

    fn fly(&self, missile: &mut Missile, field: &mut Field) -> bool {
        missile.body.coast();
        let (place, crowd) = (missile.body.place, field.crowd);
        if !missile.lasts() {
            crowd.touching(place, missile.width, |offset, foe| {
                field.strike(&missile.cast, foe, place, offset, offset.normalize_or_zero());
            });
        }
        missile.lasts()
    }

    fn reach_is_width(&self) -> bool {
        true
    }

    fn sort(&self) -> Sort {
        Sort::Ranged
    }
}

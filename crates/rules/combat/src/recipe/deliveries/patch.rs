//! Ground at each mark that strikes the enemies who cross it, three times a second.

use keshik_content as content;
use keshik_run::ticks;
use serde::Deserialize;

use crate::recipe::{Cast, Delivery, Field, Missile, Origin, Sort};

const PULSE: u16 = 20;

#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Patch {
    #[serde(deserialize_with = "content::seconds")]
    seconds: f32,
    /// It is used up after this many hits.
    bites: u32,
}

impl Default for Patch {
    fn default() -> Self {
        Self { seconds: 3.0, bites: u32::MAX }
    }
}

impl Delivery for Patch {
    fn deliver(&self, cast: &Cast, origin: &Origin, field: &mut Field) -> bool {
        (0..cast.count).fold(false, |struck, index| {
            let Some(mark) = field.mark(cast, origin, index) else { return struck };
            let cast = Cast { pierces: self.bites, ..field.prepare(cast, mark.offset, origin) };
            let place = origin.body.place + mark.offset.as_dvec2();
            field.launch(Missile { width: cast.reach, ..Missile::at(cast, place, ticks(self.seconds)) });
            true
        })
    }

    fn fly(&self, patch: &mut Missile, field: &mut Field) -> bool {
        let (place, cast) = (patch.body.place, &mut patch.cast);
        if patch.age % PULSE == 1 {
            super::on_ground(field, place, patch.width, |field, offset, foe| {
                if cast.pierces > 0 {
                    cast.pierces -= 1;
                    field.strike(cast, foe, place, offset, offset.normalize_or_zero());
                }
            });
        }
        cast.pierces > 0 && patch.lasts()
    }

    fn reach_is_width(&self) -> bool {
        true
    }

    fn sort(&self) -> Sort {
        Sort::Placed
    }
}

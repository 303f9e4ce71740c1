//! What a hit does.

mod condition;
mod force;
mod offspring;
mod riding;
mod status;

use keshik_run::Status;

use super::Parts;

pub(super) fn add(parts: Parts) -> Parts {
    let mut parts = parts
        .with_effect::<force::Damage>("damage")
        .with_effect::<condition::Times>("times")
        .with_effect::<force::Shove>("shove")
        .with_effect::<force::Pull>("pull")
        .with_effect::<force::Dread>("dread")
        .with_effect::<status::Kindle>("kindle")
        .with_effect::<force::Pierce>("pierce")
        .with_effect::<force::Bounce>("bounce")
        .with_effect::<riding::OverTheTail>("over_the_tail")
        .with_effect::<riding::Momentum>("momentum")
        .with_effect::<riding::LongShot>("long_shot")
        .with_effect::<offspring::Split>("split")
        .with_effect::<status::Against>("against")
        .with_effect::<status::Inflict<{ Status::Burning as usize }>>("burning")
        .with_effect::<status::Inflict<{ Status::Bleeding as usize }>>("bleeding")
        .with_effect::<status::Inflict<{ Status::Tangled as usize }>>("tangled")
        .with_effect::<status::Inflict<{ Status::Chilled as usize }>>("chilled")
        .with_effect::<status::Inflict<{ Status::Afraid as usize }>>("afraid");
    parts.effects.insert("when", condition::When::read);
    parts.effects.insert("then", offspring::Then::read);
    parts
}

fn always() -> f32 {
    1.0
}

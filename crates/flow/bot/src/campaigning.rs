//! How a bot leads a campaign between its fights.

use keshik_campaign::{Campaign, CampaignRules, Effects, Fate, Move, Phase, Site};
use keshik_run::SeededRng;

/// A bot's next move. It weighs what the map and the council show, and has whims, so that it does not always take one road.
pub fn campaign_move(campaign: &Campaign, rules: &CampaignRules) -> Move {
    let mut whims = SeededRng::new(campaign.seed).fixed("whims").keyed(campaign.chronicle.len() as i64);
    let (army, allows) = (&campaign.army, |wanted| campaign.allows(rules, wanted));
    let worth = |effects: &Effects| {
        let need = |short: bool| if short { 2.5 } else { 0.6 };
        f32::from(effects.silver) * 0.15
            + (f32::from(effects.forage) - f32::from(effects.weeks) * 2.0) * 2.0 * need(army.forage < 6)
            + f32::from(effects.horses) * 0.2 * need(army.horses < 65)
            + f32::from(effects.riders)
            + (f32::from(effects.foot) - f32::from(effects.hosts)) * 0.6
            + (f32::from(effects.drill) + f32::from(effects.heart)) * 0.3
            + (f32::from(effects.encircle) + f32::from(effects.surprise) + f32::from(effects.heal)) * 10.0
            + effects.fate.map_or(0.0, |fate| match fate {
                Fate::Returns => 10.0,
                Fate::Leaves => -8.0,
                Fate::Dies => -12.0,
                Fate::Deserts => -15.0,
            })
    };
    match &campaign.phase {
        Phase::Council(key) => {
            let better = rules
                .council(key)
                .map_or(0.0, |council| worth(council.answer(true)) - worth(council.answer(false)));
            let first = better + whims.within(-6.0..6.0) > 0.0;
            Move::Answer(first == allows(Move::Answer(first)))
        }
        Phase::Captive(_) => Move::Answer(whims.unit() < 0.6),
        _ if allows(Move::BuyOff) && whims.unit() < 0.5 => Move::BuyOff,
        _ if allows(Move::Turn) && !army.is_blown() && whims.unit() < 0.5 => Move::Turn,
        _ if allows(Move::Rest) && army.horses < 55 && army.forage > 2 => Move::Rest,
        _ => {
            let costs = (0..).zip(&campaign.here().roads).map(|(index, road)| {
                let relief = campaign.atlas.place(road.to).site == Site::Pasture
                    && (army.forage < 5 || army.horses < 60);
                let odds =
                    campaign.foe_on(rules, *road).map_or(0.8, |foe| foe.odds + foe.later.len() as f32 * 0.1);
                (
                    odds + f32::from(campaign.weeks_for(*road)) * 0.06 - f32::from(relief) * 0.4
                        + whims.unit() * 0.45,
                    index,
                )
            });
            Move::March(costs.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(0, |(_, index)| index))
        }
    }
}

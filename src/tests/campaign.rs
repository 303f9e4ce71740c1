//! The campaign's rules between its fights, and its screens.

use bevy::prelude::*;
use keshik_campaign::{Aftermath, Campaign, CampaignRules, Campaigns, Fate, Move, Phase, Season, Site};
use keshik_run::{Clock, Corps, Deeds, Engagement, HashRng, Tactic};
use keshik_screens::Screen;

use super::player::Player;
use crate::desktop::campaign::march_until;

pub(super) fn rules() -> CampaignRules {
    CampaignRules::load(&crate::content()).unwrap()
}

fn new(rules: &CampaignRules, seed: u64) -> Campaign {
    Campaign::new(rules, seed, default(), vec![String::new()])
}

pub(super) fn victory() -> Aftermath {
    Aftermath { won: true, trick: Some(Tactic::Flank), ..default() }
}

fn to_a_fight(campaign: &mut Campaign, rules: &CampaignRules) -> Engagement {
    march_until(campaign, rules, |phase| matches!(phase, Phase::Fight(_)));
    campaign.config(rules, 0).unwrap().engagement.unwrap()
}

/// Makes random moves, and ends each fight in this way, until the campaign ends or is as `wanted`.
pub(super) fn wander(
    rules: &CampaignRules,
    seed: u64,
    aftermath: &Aftermath,
    wanted: impl Fn(&Campaign) -> bool,
) -> Campaign {
    let (mut campaign, mut dice) = (new(rules, seed), HashRng::default().keyed(seed as i64));
    let moves =
        [0, 1, 2].map(Move::March).into_iter().chain([Move::Pace, Move::Rest, Move::Turn, Move::BuyOff]);
    let moves: Vec<_> = moves.chain([true, false].map(Move::Answer)).collect();
    while !wanted(&campaign) && !matches!(campaign.phase, Phase::Ended { .. }) {
        campaign.play(rules, moves[dice.below(moves.len())]);
        if !wanted(&campaign) {
            campaign.settle(rules, aftermath);
        }
    }
    campaign
}

pub(super) fn tells(campaign: &Campaign, key: &str) -> bool {
    campaign.chronicle.iter().any(|entry| entry.key == key)
}

#[test]
fn any_route_has_twelve_to_eighteen_fights_and_grows_an_army_of_thousands() {
    let rules = rules();
    let mut held = std::collections::BTreeSet::new();
    for seed in 0..200 {
        let campaign = wander(&rules, seed, &Aftermath { decisive: seed % 2 == 0, ..victory() }, |_| false);
        assert!((12..=18).contains(&campaign.fights.len()), "{seed}: {}", campaign.fights.len());
        assert!(
            campaign.phase == Phase::Ended { won: true }
                && campaign.army.men() > 1000
                && tells(&campaign, "stormed"),
            "{seed}: {:?}",
            campaign.army
        );
        for entry in &campaign.chronicle {
            assert!(
                !entry.words().contains(['{', '$'])
                    && !entry.words().contains(&format!("chronicle-{}", entry.key)),
                "{}",
                entry.words()
            );
            held.extend((entry.key == "council").then(|| entry.words()));
        }
    }
    assert!(held.len() > 40, "{held:?}");
}

#[test]
fn there_are_thirty_councils_and_twenty_traits_and_each_has_words_and_a_price() {
    let rules = rules();
    let count = |prefix: &str| rules.keys().filter(|key| key.starts_with(prefix)).count();
    assert!(
        count("council-") >= 30
            && count("trait-") >= 20
            && rules.keys().all(|key| keshik_text::lookup(&key).is_some())
    );
    for (key, council) in
        rules.keys().filter_map(|key| Some((key.clone(), rules.council(key.strip_prefix("council-")?)?)))
    {
        for own in [true, false].map(|first| council.answer(first)) {
            let spent = [
                own.silver,
                own.forage.into(),
                own.horses.into(),
                own.engines.into(),
                own.riders.into(),
                own.foot.into(),
                own.heart.into(),
            ];
            assert!(
                spent.iter().any(|change| *change < 0)
                    || own.weeks > 0
                    || own.hosts > 0
                    || own.wound
                    || own.fate.is_some_and(|fate| fate != Fate::Returns),
                "{key}"
            );
        }
    }
}

#[test]
fn losses_stay_lost_survivors_are_veterans_and_a_defeat_goes_on() {
    let rules = rules();
    let [whole, bled, beaten] = [(true, 0), (true, 15), (false, 15)].map(|(won, lost)| {
        let mut campaign = new(&rules, 7);
        to_a_fight(&mut campaign, &rules);
        campaign.settle(&rules, &Aftermath { won, riders: [("archers".into(), lost)].into(), ..default() });
        let next = to_a_fight(&mut campaign, &rules);
        assert!(next.riders.iter().any(|levy| levy.veterans > 0));
        next.riders.iter().map(|levy| levy.men + levy.veterans).sum::<u32>()
    });
    assert!(whole > bled && bled > beaten, "{whole} {bled} {beaten}");
    let riders = ["archers", "lancers", "guards"].map(|kind| (kind.to_owned(), 99)).into();
    let wiped_out = wander(&rules, 7, &Aftermath { riders, ..default() }, |_| false);
    assert_eq!((wiped_out.phase, wiped_out.fights.len()), (Phase::Ended { won: false }, 1));
}

#[test]
fn an_army_that_lost_its_first_act_meets_the_last_at_nearly_the_same_odds() {
    let rules = rules();
    for seed in 0..20 {
        let [ahead, behind] = [true, false].map(|won| {
            let mut campaign = new(&rules, seed);
            loop {
                let enemy = to_a_fight(&mut campaign, &rules);
                let Phase::Fight(foe) = campaign.phase.clone() else { panic!("{enemy:?}") };
                if campaign.here().roads.is_empty() {
                    let men = campaign.numbers(&rules, &foe, campaign.here().stage) as f32 / foe.all_odds();
                    break men / (campaign.army.men() + campaign.army.mounted()) as f32;
                }
                campaign.settle(&rules, &Aftermath { won: won || campaign.act() > 1, ..victory() });
            }
        });
        assert!((0.85..1.15).contains(&(behind / ahead)), "{seed}: {ahead} {behind}");
    }
}

#[test]
fn officers_rise_by_their_deeds_and_are_in_danger_only_where_men_fall() {
    let (rules, mut aftermath) = (rules(), victory());
    aftermath.corps[Corps::Lances as usize] =
        (Deeds { broken: 20, best: Some((77, Some(Tactic::Rear))) }, 0.0);
    aftermath.corps[Corps::Bows as usize].1 = 1.0;
    let campaign = wander(&rules, 7, &aftermath, |_| false);
    let of = |corps| campaign.officers.iter().filter(move |officer| officer.corps == corps);
    // A turning point could take him away, so he is looked at before the first.
    let early = wander(&rules, 7, &aftermath, |campaign| campaign.here().ends_act());
    let lancer = early.officers.iter().find(|officer| officer.corps == Corps::Lances).unwrap();
    assert!(lancer.rank == 3 && lancer.fate.is_none() && lancer.deeds[0].words().contains("77"));
    assert!(
        of(Corps::Bows).count() > 1
            && of(Corps::Bows).all(|officer| officer.deeds.is_empty())
            && tells(&campaign, "died")
    );
}

#[test]
fn a_wound_silences_a_trait_and_tired_horses_hunger_and_winter_reach_the_field() {
    let (rules, leaders) = (rules(), |engagement: Engagement| engagement.leaders[0]);
    let mut campaign = new(&rules, 7);
    let fresh = leaders(to_a_fight(&mut campaign, &rules));
    campaign.officers[0].wound = 1;
    assert!(fresh != default() && leaders(to_a_fight(&mut campaign, &rules)) == default());
    (campaign.army.horses, campaign.army.forage) = (10, 0);
    let worn = leaders(to_a_fight(&mut campaign, &rules));
    assert!(worn.pace < 0.0 && worn.nerve < 0.0);

    let river = keshik_campaign::Road { to: 1, weeks: 2, river: true };
    campaign.atlas.places[usize::from(campaign.route[1])].land = 0;
    let thawed = campaign.weeks_for(river);
    while campaign.season_in(0) != Season::Winter {
        campaign.week += 1;
    }
    assert_eq!((thawed, campaign.weeks_for(river), to_a_fight(&mut campaign, &rules).land), (3, 2, 2));
    campaign.army.engines = 3;
    assert_eq!(campaign.weeks_for(river), 3);
}

#[test]
fn a_hard_march_saves_a_week_and_tires_the_horses_and_hunger_costs_men() {
    let rules = rules();
    let [easy, hard, hungry] = [(false, 8), (true, 8), (false, 0)].map(|(hurried, forage)| {
        let mut campaign = new(&rules, 7);
        (campaign.hurried, campaign.army.forage) = (hurried, forage);
        campaign.play(&rules, Move::March(0));
        (campaign.week, campaign.army.horses, campaign.army.men())
    });
    assert!(hard.0 == easy.0 - 1 && hard.1 < easy.1 && hungry.2 < easy.2);
}

#[test]
fn a_host_joins_the_acts_last_battle_unless_it_is_beaten_or_bought() {
    let rules = rules();
    let ready = |campaign: &Campaign| {
        campaign.here().stage == 4
            && campaign.allows(&rules, Move::Turn)
            && campaign.allows(&rules, Move::BuyOff)
    };
    let start = (0..).map(|seed| wander(&rules, seed, &victory(), ready)).find(ready).unwrap();
    let [joined, beaten, bought] = [Move::Pace, Move::Turn, Move::BuyOff].map(|wanted| {
        let mut campaign = start.clone();
        campaign.play(&rules, wanted);
        campaign.foe_on(&rules, campaign.here().roads[0]).unwrap().all_odds()
    });
    assert!(joined > beaten && beaten == bought);
}

#[test]
fn a_general_who_is_ransomed_returns_wary_and_one_who_is_spared_may_come_over() {
    let (rules, decisive) = (rules(), Aftermath { decisive: true, ..victory() });
    let sworn = (0..20).filter(|seed| {
        let mut campaign = wander(&rules, *seed, &decisive, |campaign| {
            matches!(campaign.phase, Phase::Captive(_)) && campaign.here().ends_act()
        });
        let (Phase::Captive(foe), mut spared) = (campaign.phase.clone(), campaign.clone()) else {
            panic!("{seed}")
        };
        campaign.play(&rules, Move::Answer(false));
        march_until(&mut campaign, &rules, |phase| *phase == Phase::Roads);
        assert!(
            campaign
                .hosts
                .iter()
                .any(|host| host.foe.general == foe.general && host.foe.wary == Some(Tactic::Flank))
        );
        spared.play(&rules, Move::Answer(true));
        spared.serving().any(|officer| officer.name == foe.general)
    });
    assert!((5..20).contains(&sworn.count()));
}

#[test]
fn the_great_hunt_feeds_the_army_and_rings_the_next_enemy() {
    let rules = rules();
    let hunting = |campaign: &Campaign| {
        campaign.here().site == Site::Pasture && campaign.phase == Phase::Council("great_hunt".into())
    };
    let mut campaign = (0..).map(|seed| wander(&rules, seed, &victory(), hunting)).find(hunting).unwrap();
    campaign.army.forage = 2;
    campaign.play(&rules, Move::Answer(true));
    assert!(campaign.army.forage > 8 && to_a_fight(&mut campaign, &rules).encircling);
}

#[test]
fn a_name_stays_text_on_the_chronicles_page() {
    let mut campaign = wander(&rules(), 7, &victory(), |_| false);
    (campaign.officers[0].name, campaign.atlas.places[0].name) = ("<script>".into(), "<img src=x>".into());
    let page = campaign.page();
    assert!(
        page.contains("&lt;script")
            && page.contains("&lt;img")
            && !page.contains("<script")
            && !page.contains("<img")
    );
}

#[test]
fn a_campaign_is_saved_in_its_fight_beside_a_battle_and_leaves_a_stele() {
    let home = tempfile::tempdir().unwrap();
    let mut player = Player::new(Some(home.path()), 20);
    for words in ["Battle", "Ride out"] {
        player.press(words);
    }
    player.tap(KeyCode::Escape);
    for words in ["Save", "Campaign", "New campaign", "1. ", "To battle"] {
        player.wait(0.7);
        player.press(words);
    }
    player.wait(5.0);
    let before = player.get::<Campaigns>().clone();
    drop(player);

    let mut player = Player::new(Some(home.path()), 20);
    for words in ["Campaign", "Act 1", "To battle"] {
        player.wait(0.7);
        player.press(words);
    }
    assert!(
        player.screen() == Screen::Pause
            && player.get::<Clock>().tick() > 100
            && *player.get::<Campaigns>() == before
    );
    let world = player.app.world_mut();
    let mut campaigns = world.resource_mut::<Campaigns>();
    let campaign = campaigns.slots[0].as_mut().unwrap();
    (campaign.fights, campaign.army.riders) = (vec![true], Vec::new());
    keshik_career::conclude(world);
    assert_eq!(world.resource::<Campaigns>().slots[0].as_ref().unwrap().phase, Phase::Ended { won: false });
    assert!(world.resource::<keshik_town::Town>().pieces.iter().any(|piece| piece.kind == "stele"));
    assert!(keshik_career::saved_run(world, None).is_some_and(|battle| battle.config().engagement.is_none()));
}

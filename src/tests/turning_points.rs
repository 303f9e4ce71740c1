//! The councils that end a campaign's acts, and what follows from them.

use std::collections::BTreeSet;

use keshik_campaign::{Aftermath, Campaign, CampaignRules, Move, Phase};
use keshik_run::Tactic;

use super::campaign::{rules, tells, victory, wander};
use crate::desktop::campaign::march_until;

fn is_holding(campaign: &Campaign, key: &str) -> bool {
    campaign.phase == Phase::Council(key.into())
}

/// A campaign that has given this answer at this turning point, and the name of its officer.
fn after(rules: &CampaignRules, key: &str, first: bool) -> (Campaign, String) {
    let held = |campaign: &Campaign| is_holding(campaign, key) && campaign.army.silver >= 40;
    let mut campaign = (0..200).map(|seed| wander(rules, seed, &victory(), held)).find(held).unwrap();
    let name = campaign.subject().unwrap().name.clone();
    assert!(campaign.play(rules, Move::Answer(first)));
    (campaign, name)
}

/// Takes the first road and wins every fight, until the campaign is as `wanted` or ends.
fn go_on(campaign: &mut Campaign, rules: &CampaignRules, wanted: impl Fn(&Campaign) -> bool) {
    while !wanted(campaign) && !matches!(campaign.phase, Phase::Ended { .. }) {
        let moves = [Move::March(0), Move::Answer(true), Move::Answer(false)];
        if !moves.into_iter().any(|wanted| campaign.play(rules, wanted)) {
            campaign.settle(rules, &victory());
        }
    }
}

fn serves(campaign: &Campaign, name: &str) -> bool {
    campaign.serving().any(|officer| officer.name == name)
}

#[test]
fn each_of_the_first_two_acts_ends_in_one_and_few_campaigns_have_the_same() {
    let rules = rules();
    let stories = (0..60).map(|seed| {
        let campaign = wander(&rules, seed, &victory(), |_| false);
        let turns: Vec<_> = campaign.chronicle.iter().filter(|entry| entry.key == "turning").collect();
        assert!((2..=4).contains(&turns.len()) && turns[0].act == 1, "{seed}: {turns:?}");
        let nameless = |words: String| {
            campaign.officers.iter().fold(words, |words, officer| words.replace(&officer.name, ""))
        };
        turns.iter().map(|entry| nameless(entry.words())).collect::<String>()
    });
    assert!(stories.collect::<BTreeSet<_>>().len() > 40);
}

#[test]
fn it_is_about_the_officer_who_has_broken_the_most() {
    let (rules, mut aftermath) = (rules(), victory());
    aftermath.corps[keshik_run::Corps::Lances as usize].0.broken = 3;
    let turning =
        |campaign: &Campaign| matches!(&campaign.phase, Phase::Council(key) if rules.is_fateful(key));
    let campaign = wander(&rules, 7, &aftermath, turning);
    assert_eq!((campaign.here().stage, campaign.subject().unwrap().corps), (5, keshik_run::Corps::Lances));
}

#[test]
fn an_officer_who_is_sent_away_comes_back_to_the_same_post_two_stages_later() {
    let rules = rules();
    let (mut campaign, name) = after(&rules, "summons", true);
    let (stage, post) = (campaign.here().stage, campaign.subject().unwrap().corps);
    assert!(!serves(&campaign, &name) && campaign.serving().any(|officer| officer.corps == post));
    go_on(&mut campaign, &rules, |campaign| is_holding(campaign, "khans_gift"));
    assert!(campaign.here().stage == stage + 2 && campaign.play(&rules, Move::Answer(true)));
    let holders = campaign.officers.iter().filter(|own| own.corps == post && own.fate.is_none());
    assert_eq!(holders.map(|officer| &officer.name).collect::<Vec<_>>(), [&name]);
}

#[test]
fn a_sequel_is_not_held_if_its_officer_has_fallen() {
    let rules = rules();
    for falls in [false, true] {
        let (mut campaign, name) = after(&rules, "rivalry", true);
        let mut aftermath = victory();
        aftermath.corps[campaign.subject().unwrap().corps as usize].1 = if falls { 9.0 } else { 0.0 };
        go_on(&mut campaign, &rules, |campaign| matches!(campaign.phase, Phase::Fight(_)));
        campaign.settle(&rules, &aftermath);
        assert_eq!(serves(&campaign, &name), !falls);
        go_on(&mut campaign, &rules, |campaign| is_holding(campaign, "overreach"));
        assert_eq!(is_holding(&campaign, "overreach"), !falls);
    }
}

#[test]
fn a_deserter_knows_the_last_trick_leads_whoever_he_joins_and_returns_if_spared() {
    let rules = rules();
    let (mut campaign, name) = after(&rules, "rivalry", false);
    let foe = campaign.at_heels().unwrap().foe.clone();
    assert!(foe.general == name && foe.wary == Some(Tactic::Flank) && !serves(&campaign, &name));

    campaign.army.silver = 9000;
    assert!(!campaign.allows(&rules, Move::BuyOff));

    let mut ignored = campaign.clone();
    go_on(&mut ignored, &rules, |own| matches!(&own.phase, Phase::Fight(foe) if foe.general == name));
    assert!(matches!(&ignored.phase, Phase::Fight(joined) if joined.all_odds() > foe.all_odds()));

    assert!(campaign.play(&rules, Move::Turn));
    campaign.settle(&rules, &Aftermath { decisive: true, ..victory() });
    assert!(campaign.play(&rules, Move::Answer(true)));
    march_until(&mut campaign, &rules, |phase| *phase == Phase::Roads);
    assert!(serves(&campaign, &name) && tells(&campaign, "returned") && campaign.hosts.len() <= 2);
}

#[test]
fn an_answer_as_an_act_ends_tells_on_the_next_acts_hosts() {
    let rules = rules();
    let [peace, war] = [true, false].map(|first| after(&rules, "hostage", first).0.hosts[0].foe.odds);
    assert!(peace < war * 0.6, "{peace} {war}");
}

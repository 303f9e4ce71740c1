//! Offers, chests and traders.

use std::collections::BTreeSet;

use bevy::{ecs::system::RunSystemOnce, prelude::*};
use keshik_combat::{Armoury, Build, Experience, Offer, Rarity};
use keshik_run::{
    Body, Choice, Clock, Levels, Party, Paused, PerPlayer, Player, Prompt, Requests, Reward, RunConfig, Stat,
};
use keshik_story::Trader;

use super::scene::Scene;

impl Scene {
    fn choose(&mut self, choice: Choice) -> &mut Self {
        self.input(0).choice = Some(choice);
        self.run(1)
    }

    fn offers(&mut self) -> Vec<Offer> {
        self.own::<PerPlayer<Experience>>(0).offers().to_vec()
    }

    /// All that 300 rerolls offer.
    fn offered(&mut self) -> BTreeSet<String> {
        self.boost(Stat::Rerolls, 300.0).reward(Reward::Levels(Player::FIRST, 1)).run(1);
        (0..300)
            .flat_map(|_| self.choose(Choice::Reroll).offers())
            .map(|offer| format!("{offer:?}"))
            .collect()
    }

    fn open_chest(&mut self, foil: u16) -> Vec<Offer> {
        let place = self.own::<Body>(0).place;
        assert_eq!(self.reward(Reward::Chest(place)).run(5).prompt(0), Some(Prompt::Chest));
        self.choose(Choice::Claim(foil)).offers()
    }

    fn table(&mut self) -> (Vec<(String, u32)>, u32) {
        let read = |trader: Trader, party: Res<Party>| {
            let trader = trader.table(party[0].entity).unwrap();
            (
                trader.stalls().map(|stall| (stall.name.to_owned(), stall.price.unwrap_or(0))).collect(),
                trader.purse(),
            )
        };
        self.world().run_system_once(read).unwrap()
    }

    pub(super) fn visit_trader(&mut self) -> &mut Self {
        self.world().resource_mut::<Requests>().ask(Player::FIRST, Prompt::Camp);
        self.run(1).choose(Choice::Claim(0))
    }
}

#[test]
fn nothing_is_offered_that_is_locked_banished_or_of_no_use() {
    let has = |offered: &BTreeSet<String>, keys: [&str; 3]| {
        keys.map(|key| offered.iter().any(|offer| offer.contains(key)))
    };
    assert_eq!(has(&Scene::trial("bow", "", &[]).offered(), ["bodkins", "ricochet", "axe"]), [true; 3]);
    let mut scene = Scene::trial("mace", "", &[]);
    scene.world().resource_mut::<RunConfig>().locked.insert("weapon/axe".into());
    assert_eq!(has(&scene.offered(), ["bodkins", "ricochet", "axe"]), [false; 3]);

    let banished = [(); 3].map(|()| {
        format!("{:?}", [scene.offers().remove(0), scene.choose(Choice::Banish(0)).offers().remove(0)][0])
    });
    let offered = scene.offered();
    assert_eq!(
        banished.map(|offer| offered.contains(&offer)),
        [false, false, true],
        "there are two banishes"
    );
}

#[test]
fn an_offer_names_what_it_works_with_in_the_build() {
    let mut scene = Scene::trial("horn", "", &[]);
    let (armoury, build) =
        (scene.give("bow").world().resource::<Armoury>().clone(), scene.own::<PerPlayer<Build>>(0).0.clone());
    let pairing = |key: &str| Offer::Relic(key.into()).text(&build, &armoury, &default()).pairing;
    assert_eq!(
        ["ice_pick", "barbs", "otter_skin"].map(pairing),
        ["Works with your Winter horn", "Works with your Winter horn, Horn bow", ""]
    );
}

#[test]
fn the_foil_that_is_left_on_a_chest_buys_the_choice_of_relics() {
    let mut scene = Scene::trial("bow", "", &[]);
    let armoury = scene.world().resource::<Armoury>().clone();
    let rarity = |offer: &Offer| if let Offer::Relic(key) = offer { armoury.rarity(key) } else { None };
    for (foil, count) in [(0, 0), (69, 1), (70, 2), (90, 3), (100, 3), (95, 3)] {
        let offers = scene.open_chest(foil);
        assert!(
            offers.len() == count && (count < 3 || rarity(&offers[0]) >= Some(Rarity::Rare)),
            "{offers:?}"
        );
        assert!(!offers.contains(&Offer::Relic("ice_pick".into())), "nothing in the build chills");
        scene.choose(Choice::Take(0));
    }
    assert_eq!(
        (scene.own::<PerPlayer<Build>>(0).relics(&armoury).count(), scene.own::<PerPlayer<Levels>>(0).0.0),
        (5, 0)
    );
    assert_eq!(scene.prompt(0), None);
}

#[test]
fn a_trader_has_more_than_any_purse_buys_rerolls_for_silver_and_keeps_what_is_locked() {
    for silver in [20, 300, 50_000] {
        let mut scene = Scene::trial("bow", "", &[]);
        let (table, purse) = scene.reward(Reward::Silver(silver)).visit_trader().table();
        assert!(table.len() == 6 && table.iter().map(|(_, price)| price).sum::<u32>() > purse, "{table:?}");
        let (rerolled, left) = scene.choose(Choice::Lock(5)).choose(Choice::Reroll).table();
        assert!(left == purse - 15 && rerolled.contains(&table[5]) && rerolled != table);
        assert!(scene.choose(Choice::Skip).run(5).visit_trader().table().0.contains(&table[5]));
    }
}

#[test]
fn a_relic_that_is_bought_is_held() {
    let mut scene = Scene::trial("bow", "", &[]);
    let (table, _) = scene.reward(Reward::Silver(900)).visit_trader().table();
    let (armoury, purse) =
        (scene.world().resource::<Armoury>().clone(), scene.choose(Choice::Take(4)).table().1);
    let held: Vec<_> =
        scene.own::<PerPlayer<Build>>(0).relics(&armoury).map(|relic| relic.name.to_owned()).collect();
    assert_eq!((held, purse), (vec![table[4].0.clone()], 900 - table[4].1));
}

#[test]
fn the_rules_tick_on_while_choices_wait_and_only_the_driver_pauses_them() {
    let mut scene = Scene::trial("bow", "", &[]);
    scene
        .reward(Reward::Levels(Player::FIRST, 1))
        .run(2)
        .world()
        .resource_mut::<Requests>()
        .ask(Player::FIRST, Prompt::Camp);
    let tick = scene.world().resource::<Clock>().tick();
    assert_eq!(
        (scene.run(10).prompt(0), scene.world().resource::<Clock>().tick()),
        (Some(Prompt::LevelUp), tick + 10)
    );
    scene.world().insert_resource(Paused(true));
    assert_eq!(
        (scene.run(10).choose(Choice::Take(0)).prompt(0), scene.world().resource::<Clock>().tick()),
        (Some(Prompt::Camp), tick + 10)
    );
}

#[test]
fn a_chest_keeps_its_promise_of_a_rare_relic_when_every_rare_one_is_locked() {
    let mut scene = Scene::new(&[], |_| {});
    let build = scene.own::<PerPlayer<Build>>(0).0.clone();
    let (mut config, mut dice) = (RunConfig::new(7, keshik_run::Mode::Story), keshik_run::HashRng::default());
    let armoury = scene.world().resource::<Armoury>();
    let common = ["tinderbox", "forge_felt", "otter_skin", "felt_boots"];
    config
        .locked
        .extend(armoury.relics().filter(|key| !common.contains(key)).map(|key| format!("relic/{key}")));
    let [plain, promised] = [Rarity::Common, Rarity::Rare].map(|least| {
        let drawn = armoury.draw_relics((&build, &config), 3, least, &mut dice);
        drawn.iter().map(|key| common.contains(&key.as_str())).collect::<Vec<_>>()
    });
    assert_eq!((plain, promised), (vec![true; 3], vec![false, true, true]));
}

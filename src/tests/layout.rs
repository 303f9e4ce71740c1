//! Every screen, full of content, on a desktop and on a phone both ways up.

use bevy::{prelude::*, ui::CalculatedClip};
use keshik_campaign::Phase;
use keshik_run::{Mode, RunConfig, Stat};
use keshik_scratch::CardsPage;
use keshik_screens::{CampaignPage, Screen};
use keshik_text::tr;
use keshik_theme::{OnBack, OnPress};

use super::player::Player;

const DESKTOP: Vec2 = Vec2::new(1280.0, 720.0);
const PHONE: Vec2 = Vec2::new(360.0, 740.0);

/// What is wrong with the screen that is up. A panel is looked at scrolled to each end.
fn faults(player: &mut Player, window: Vec2) -> Vec<String> {
    player.frames(4);
    let world = player.app.world_mut();
    let scale = world.resource::<UiScale>().0;
    let (mut faults, mut buttons) = (Vec::new(), Vec::new());
    let mut nodes = world.query::<(
        Entity,
        &ComputedNode,
        &UiGlobalTransform,
        &InheritedVisibility,
        Option<&Text>,
        Has<OnPress>,
    )>();
    let area =
        |node: &ComputedNode, at: &UiGlobalTransform| Rect::from_center_size(at.translation, node.size);
    for (entity, node, at, visible, text, button) in nodes.iter(world) {
        let words = text.map(|text| text.0.trim()).filter(|words| !words.is_empty());
        if !visible.get() || node.size.min_element() == 0.0 || words.is_none() && !button {
            continue;
        }
        let ancestors =
            std::iter::successors(Some(entity), |entity| world.get::<ChildOf>(*entity).map(ChildOf::parent));
        let scroller = ancestors
            .skip(1)
            .find(|entity| world.get::<Node>(*entity).unwrap().overflow.y == OverflowAxis::Scroll);
        let mut reachable = Rect::from_corners(Vec2::ZERO, window);
        if let Some(panel) = scroller.and_then(|panel| world.get::<ComputedNode>(panel)) {
            reachable = reachable.intersect(world.get::<CalculatedClip>(entity).unwrap().clip);
            reachable.min.y -= panel.scroll_position.y;
            reachable.max.y += (panel.content_size.y - panel.size.y).max(0.0) - panel.scroll_position.y;
        }
        let (name, area) = (words.unwrap_or("a button"), area(node, at));
        if reachable.inflate(2.5).union(area) != reachable.inflate(2.5) {
            faults.push(format!("`{name}` is cut off: {area:?} in {reachable:?}"));
        }
        if let (Some(_), Some(FontSize::Px(size))) =
            (words, world.get::<TextFont>(entity).map(|font| font.font_size))
            && size * scale < 11.99
        {
            faults.push(format!("`{name}` is {} pixels", size * scale));
        }
        if let Some(holder) = words.and(world.get::<ChildOf>(entity)).and_then(|parent| {
            world.entity(parent.parent()).get_components::<(&ComputedNode, &OnPress)>().ok()
        }) && world
            .get::<bevy::text::TextLayoutInfo>(entity)
            .unwrap()
            .size
            .cmpgt(holder.0.size * holder.0.inverse_scale_factor + 2.5)
            .any()
        {
            faults.push(format!("`{name}` is larger than its button"));
        }
        if let Some(panel) = scroller.filter(|_| button) {
            let covers = |(other, covered): &(Entity, Rect)| {
                *other == panel && area.intersect(*covered).size().min_element() > 6.0
            };
            faults.extend(buttons.iter().any(covers).then(|| format!("a button covers another: {area:?}")));
            buttons.push((panel, area));
        }
        if button && window.min_element() < 400.0 && area.size().min_element() < 39.5 {
            faults.push(format!("a button is {}", area.size()));
        }
    }
    let has_way_back = world.query::<&OnBack>().iter(world).next().is_some();
    // A touch screen has no Escape, so it needs something to press as well.
    let has_button = world.query::<&OnPress>().iter(world).next().is_some();
    if !(matches!(player.screen(), Screen::Title | Screen::Ride) || has_way_back && has_button) {
        faults.push("there is no way back".into());
    }
    faults
}

#[test]
fn every_screen_fits_a_desktop_and_a_phone_and_has_a_way_back() {
    look_at_every_screen([DESKTOP, PHONE, PHONE.yx()].map(|window| ("en", window)));
}

#[test]
fn every_screen_fits_in_the_longest_languages() {
    look_at_every_screen([("de", DESKTOP), ("mn", PHONE), ("ja", PHONE.yx())]);
}

fn look_at_every_screen(trials: [(&str, Vec2); 3]) {
    let mut all = Vec::new();
    for (language, window) in trials {
        super::languages::speak(language);
        let mut player = Player::new(None, 20);
        player.resize(window);
        let mut look = |player: &mut Player, name: &str| {
            all.extend(
                faults(player, window)
                    .into_iter()
                    .map(|fault| format!("{name} in {language} at {window}: {fault}")),
            );
        };
        player.press(&tr!("settings"));
        player.app.insert_resource(keshik_theme::TextScale(1.3));
        look(&mut player, "settings");
        player.press(&tr!("language-name"));
        look(&mut player, "languages");
        (0..2).for_each(|_| player.press(&tr!("back")));
        for page in ["choose-ride", "mode-horde", "mode-battle", "codex", "credits", "online"] {
            player.press(&tr!(page));
            look(&mut player, page);
            player.tap(KeyCode::Escape);
        }
        let rules = player.get::<keshik_campaign::CampaignRules>().clone();
        let won = keshik_campaign::Aftermath { won: true, ..default() };
        let phases: [fn(&Phase) -> bool; 3] = [
            |phase| *phase == Phase::Roads,
            |phase| matches!(phase, Phase::Fight(_)),
            |phase| matches!(phase, Phase::Council(_)),
        ];
        let slots = phases.map(|wanted| {
            Some(super::campaign::wander(&rules, 7, &won, |campaign| {
                campaign.here().stage > 5 && wanted(&campaign.phase)
            }))
        });
        player.app.insert_resource(keshik_campaign::Campaigns { slots });
        let pages = [CampaignPage::Slots, CampaignPage::Officers(0), CampaignPage::Chronicle(0)];
        for page in pages.into_iter().chain([0, 1, 2].map(CampaignPage::Map)) {
            player
                .app
                .insert_resource(page)
                .world_mut()
                .resource_mut::<NextState<Screen>>()
                .set(Screen::Campaign);
            look(&mut player, &format!("{page:?}"));
        }
        player.wait(0.6);
        player.tap(KeyCode::Escape);
        player.press(&tr!("title-cards"));
        for page in
            [CardsPage::Lobby, CardsPage::Round, CardsPage::Review, CardsPage::Learnt, CardsPage::Closed]
        {
            player.app.world_mut().resource_mut::<NextState<CardsPage>>().set(page);
            look(&mut player, &format!("{page:?}"));
        }
        player.press(&tr!("title-town"));
        look(&mut player, "town");
        player.press(&tr!("town-tool-build"));
        look(&mut player, "catalogue");
        (0..2).for_each(|_| player.tap(KeyCode::Escape));

        let mut config = RunConfig::new(7, Mode::Story);
        (config.partners, config.perks) =
            (vec![String::new(); 3], [(Stat::Levels, 30.0), (Stat::Revivals, 99.0)].into());
        keshik_screens::ride_out(player.app.world_mut(), config);
        for screen in [Screen::LevelUp, Screen::Chest, Screen::Camp, Screen::Shop] {
            player.ride_to(screen);
            look(&mut player, &format!("{screen:?}"));
        }
        let riding = |player: &Player| player.screen() == Screen::Ride;
        player.app.insert_resource(keshik_bot::Bot::Skilled);
        while !riding(&player) {
            player.frames(5);
        }
        look(&mut player, "ride");
        player.app.world_mut().remove_resource::<keshik_bot::Bot>();
        player.tap(KeyCode::Escape);
        look(&mut player, "pause");
        for button in
            ["pause-end", "pause-end.yes", "results-replay", "replay-leave", "to-the-title", "records"]
        {
            player.wait(0.6);
            player.press(&tr!(button));
            look(&mut player, button);
        }
    }
    all.dedup();
    assert!(all.is_empty(), "{}", all.join("\n"));
}

#[test]
fn a_panel_scrolls_to_the_button_that_takes_the_focus() {
    let mut player = Player::new(None, 20);
    player.resize(Vec2::new(360.0, 740.0));
    player.press("Settings");
    (0..45).for_each(|_| player.tap(KeyCode::ArrowDown));
    let focused = player.get::<bevy::input_focus::InputFocus>().get().unwrap();
    let (at, clip) = player.app.world().entity(focused).components::<(&UiGlobalTransform, &CalculatedClip)>();
    assert!(clip.clip.contains(at.translation));
    player.tap(KeyCode::Enter);
    assert_eq!(player.screen(), Screen::Title, "{}", player.words());
}

//! The column beside the map: the army, the latest news, and the choice that the campaign waits for.

use bevy::{prelude::*, ui::InteractionDisabled};
use keshik_campaign::{Campaign, CampaignRules, Foe, Move, Phase, Site};
use keshik_career::{fight_campaign, play_campaign};
use keshik_run::Layout;
use keshik_stage::PoseCache;
use keshik_text::{grouped, tr};
use keshik_theme::{FirstFocus, button, chip, colours, column, heading, row, text, tile, wrapped};

use super::{CampaignPage, chart::sign, progress, roll::face, turn_to};
use crate::{Screen, hud::tactic_name, screen::go};

pub(super) const WIDTH: f32 = 510.0;

/// A button's action that makes a move.
pub(super) fn playing(slot: usize, wanted: Move) -> impl Fn(&mut World) + Clone {
    move |world| {
        play_campaign(world, slot, wanted);
        go(Screen::Campaign)(world);
    }
}

struct Column<'a> {
    world: &'a mut World,
    node: Entity,
    campaign: &'a Campaign,
    rules: CampaignRules,
    slot: usize,
    focused: bool,
}

impl Column<'_> {
    fn add(&mut self, bundle: impl Bundle) -> Entity {
        self.world.spawn((bundle, ChildOf(self.node))).id()
    }

    fn say(&mut self, words: String, colour: Color) {
        self.add(wrapped(WIDTH, text(words, 15.0, colour)));
    }

    /// Makes a button that of a move: it is dead unless the move is allowed, and the first that is takes the focus.
    fn offer(&mut self, button: Entity, wanted: Move) {
        let allowed = self.campaign.allows(&self.rules, wanted);
        if !allowed {
            self.world.entity_mut(button).insert(InteractionDisabled);
        } else if !std::mem::replace(&mut self.focused, true) {
            self.world.entity_mut(button).insert(FirstFocus);
        }
    }

    fn card(&mut self, wanted: Move, icon: Option<&str>, title: String, about: String) {
        let card = self.add(tile(Vec2::new(WIDTH, 0.0), playing(self.slot, wanted)));
        let head = self.world.spawn((row(8.0), Pickable::IGNORE, ChildOf(card))).id();
        if let Some(icon) = icon.map(|name| self.world.resource::<PoseCache>().icon(name, 24.0)) {
            self.world.spawn((icon, Pickable::IGNORE, ChildOf(head)));
        }
        self.world.spawn((heading(title, 20.0, colours::INK), ChildOf(head)));
        self.world.spawn((text(about, 15.0, colours::FADED), ChildOf(card)));
        self.offer(card, wanted);
    }

    fn army(&mut self) {
        let (army, stores) = (&self.campaign.army, self.add(row(16.0)));
        let figures = [
            ("riders", army.mounted(), false),
            ("foot", army.men() - army.mounted(), false),
            ("veterans", army.veterans(), false),
            ("horses", army.horses.into(), army.is_blown()),
            ("forage", army.forage.into(), army.forage < 4),
            ("silver", army.silver, false),
            ("engines", army.engines.into(), false),
        ];
        for (key, number, short) in
            figures.into_iter().filter(|(key, number, short)| *number > 0 || *short || *key == "silver")
        {
            let figure = heading(grouped(number), 22.0, if short { colours::LACQUER } else { colours::INK });
            self.world.spawn((
                column(0.0),
                ChildOf(stores),
                children![figure, text(tr!(format!("campaign-{key}")), 13.0, colours::FADED)],
            ));
        }
    }

    fn enemy(&self, foe: &Foe, stage: u8) -> String {
        let enemy = tr!(
            "campaign-enemy",
            people = tr!(format!("people-{}", foe.people)),
            men = grouped(self.campaign.numbers(&self.rules, foe, stage))
        );
        if foe.columns() > 1 {
            format!("{enemy} · {}", tr!("campaign-columns", count = foe.columns()))
        } else {
            enemy
        }
    }

    fn roads(&mut self) {
        let campaign = self.campaign;
        for (number, &road) in (0..).zip(&campaign.here().roads) {
            let (place, foe) = (campaign.atlas.place(road.to), campaign.foe_on(&self.rules, road));
            let title = format!(
                "{}. {} · {}",
                number + 1,
                place.name,
                tr!("campaign-weeks", count = campaign.weeks_for(road))
            );
            let about = [
                (place.site != Site::Field).then(|| tr!(format!("site-{:?}", place.site).to_lowercase())),
                foe.as_ref().map(|foe| self.enemy(foe, place.stage)),
                foe.map(|_| tr!("effect-silver", change = keshik_text::signed(place.plunder() as f32))),
                campaign
                    .hosts
                    .iter()
                    .any(|host| campaign.meets(host, road))
                    .then(|| tr!("campaign-with-host")),
                road.river.then(|| tr!("campaign-river")),
            ];
            self.card(
                Move::March(number),
                Some(&sign(place.site)),
                title,
                about.into_iter().flatten().collect::<Vec<_>>().join(" · "),
            );
        }
        let mut moves = vec![(
            Move::Pace,
            if campaign.hurried { tr!("campaign-pace.hard") } else { tr!("campaign-pace") },
        )];
        if let Some(host) = campaign.at_heels() {
            let men = grouped(campaign.numbers(&self.rules, &host.foe, campaign.here().stage));
            self.say(tr!("campaign-heels", name = host.foe.general.clone(), men = men), colours::LACQUER);
            moves.extend([
                (Move::Turn, tr!("campaign-turn")),
                (Move::BuyOff, tr!("campaign-buy-off", silver = campaign.bribe())),
            ]);
        } else {
            moves.push((Move::Rest, tr!("campaign-rest")));
        }
        if campaign.is_laden() {
            self.say(tr!("campaign-laden"), colours::FADED);
        }
        let chips = self.add(row(6.0));
        for (wanted, caption) in moves {
            let chip = self.world.spawn((chip(caption, playing(self.slot, wanted)), ChildOf(chips))).id();
            self.offer(chip, wanted);
        }
    }

    fn briefing(&mut self, foe: &Foe) {
        let (slot, habit) = (self.slot, tr!(format!("general-{}", foe.habit)));
        self.add(heading(self.enemy(foe, self.campaign.here().stage), 26.0, colours::LACQUER));
        self.add(heading(
            if foe.general.is_empty() { habit } else { format!("{} · {habit}", foe.general) },
            20.0,
            colours::INK,
        ));
        self.say(
            if foe.layout == Layout::Siege {
                tr!("hint-siege")
            } else {
                tr!(format!("general-{}.about", foe.habit))
            },
            colours::INK,
        );
        let wary = foe.wary.map(|trick| tr!("campaign-wary", about = tactic_name(trick)));
        wary.into_iter()
            .chain(self.campaign.conditions().map(|key| tr!(key)))
            .for_each(|words| self.say(words, colours::LACQUER));
        let fight = move |world: &mut World| {
            let riding = fight_campaign(world, slot);
            let resumed = world.resource::<keshik_run::Clock>().tick() > 0;
            go(if !riding {
                Screen::Campaign
            } else if resumed {
                Screen::Pause
            } else {
                Screen::Ride
            })(world);
        };
        self.add((button(tr!("campaign-fight"), fight), FirstFocus));
    }

    fn council(&mut self, key: &str) {
        let (officer, head) = (self.campaign.subject(), self.add(row(10.0)));
        let who = officer.map_or("", |officer| &officer.name);
        officer
            .filter(|_| self.rules.is_fateful(key))
            .into_iter()
            .for_each(|officer| face(self.world, head, officer, 60.0));
        self.world.spawn((heading(tr!(format!("council-{key}")), 26.0, colours::LACQUER), ChildOf(head)));
        self.add(wrapped(WIDTH, text(tr!(format!("council-{key}.about"), name = who), 17.0, colours::INK)));
        for (first, name) in [(true, "first"), (false, "second")] {
            let effects = self
                .rules
                .council(key)
                .map(|council| council.answer(first).describe(self.campaign.here().act(), who));
            self.card(
                Move::Answer(first),
                None,
                tr!(format!("council-{key}.{name}"), name = who),
                effects
                    .iter()
                    .flatten()
                    .map(|words| words.trim_end_matches(['.', '。']))
                    .collect::<Vec<_>>()
                    .join(" · "),
            );
        }
    }
}

pub(super) fn choices(world: &mut World, campaign: &Campaign, slot: usize) -> Entity {
    let (node, rules) = (
        world.spawn(Node { width: px(WIDTH), justify_content: JustifyContent::Start, ..column(6.0) }).id(),
        world.resource::<CampaignRules>().clone(),
    );
    let mut column = Column { world, node, campaign, rules, slot, focused: false };
    let season = tr!(format!("season-{:?}", campaign.season_in(0)).to_lowercase());
    column.add(heading(format!("{} · {season}", progress(campaign)), 26.0, colours::INK));
    column.army();
    let faces = column.add(row(10.0));
    campaign.serving().for_each(|officer| face(column.world, faces, officer, 52.0));
    let news: Vec<_> = campaign
        .news()
        .iter()
        .filter(|entry| entry.key != "council" && entry.key != "turning")
        .map(keshik_campaign::Entry::words)
        .collect();
    column.say(news.join(" "), colours::INK);
    match &campaign.phase {
        Phase::Roads => column.roads(),
        Phase::Fight(foe) => column.briefing(foe),
        Phase::Council(key) => column.council(key),
        Phase::Captive(foe) => {
            column.add(heading(tr!("campaign-captive", name = foe.general.clone()), 24.0, colours::LACQUER));
            let mercy = if foe.traitor {
                tr!("effect-returned", name = foe.general.clone())
            } else {
                tr!("campaign-spare.about")
            };
            column.card(Move::Answer(true), None, tr!("campaign-spare"), mercy);
            column.card(
                Move::Answer(false),
                None,
                tr!("campaign-ransom"),
                tr!("campaign-ransom.about", silver = campaign.ransom()),
            );
        }
        Phase::Ended { .. } => {}
    }
    let pages = children![
        chip(tr!("campaign-officers"), turn_to(CampaignPage::Officers(slot))),
        chip(tr!("campaign-chronicle"), turn_to(CampaignPage::Chronicle(slot))),
        chip(tr!("back"), go(Screen::Title)),
    ];
    column.add((Node { margin: UiRect::top(px(8)), ..row(6.0) }, pages));
    node
}

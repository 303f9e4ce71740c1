//! Building: the tool in the player's hand, what it would do where it points, and undo.

mod catalogue;
mod controls;
mod menus;

use bevy::prelude::*;
use keshik_buildings::{Lie, Refusal, Site, Survey, Town};
use keshik_save::{Notice, SaveDir};
use keshik_text::tr;

use crate::{
    Detail, Lens, Open, Plans, TownPage, TownStyle,
    canvas::{standing, text},
    view::{Overlay, ViewSystems},
};

const WHITE: Srgba = Srgba::new(1.0, 1.0, 1.0, 0.8);
const GOOD: Srgba = Srgba::rgb(0.5, 0.95, 0.5);
const BAD: Srgba = Srgba::rgb(1.0, 0.3, 0.2);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Tool {
    #[default]
    Look,
    /// The plan of this index.
    Build(usize),
    /// Whatever stands on this tile.
    Move(IVec2),
    PullDown,
}

#[derive(Resource, Debug, Default)]
struct Hand {
    tool: Tool,
    /// Where the pointer is. With keys or a pad it is the middle of the window.
    pixel: Option<Vec2>,
    /// The tile where a line began.
    anchor: Option<IVec2>,
    /// The tile of the building whose menu is up.
    chosen: IVec2,
    /// The town before each change.
    history: Vec<Town>,
    /// What the tool would do, and whether it is refused.
    advice: (String, bool),
    /// What it has just done, which is said in place of that.
    did: Option<String>,
    /// The map takes no press before this second.
    deaf_until: f32,
}

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Hand>()
        .add_plugins((controls::plugin, menus::plugin))
        .add_systems(OnExit(Open), |mut hand: ResMut<Hand>| *hand = default())
        .add_systems(Update, preview.after(crate::take_stock).before(ViewSystems).run_if(in_state(Open)));
}

fn go(page: TownPage) -> impl Fn(&mut World) + Clone {
    move |world| world.resource_mut::<NextState<TownPage>>().set(page)
}

fn take(tool: Tool) -> impl Fn(&mut World) + Clone {
    move |world| {
        let mut hand = world.resource_mut::<Hand>();
        (hand.tool, hand.anchor) = (tool, None);
        go(TownPage::Map)(world);
    }
}

/// Along the longer side first, and then round the corner.
fn line(from: IVec2, to: IVec2) -> Vec<IVec2> {
    let first = if (to - from).x.abs() >= (to - from).y.abs() { IVec2::X } else { IVec2::Y };
    let step = |at: &IVec2| {
        [first, 1 - first].map(|axis| (to - *at).signum() * axis).into_iter().find(|way| *way != IVec2::ZERO)
    };
    std::iter::successors(Some(from), |at| Some(*at + step(at)?)).collect()
}

/// What is drawn at a point of the map: a roof stands in front of the tiles behind it.
fn drawn_at<'a>(point: Vec2, survey: &'a Survey, plans: &'a Plans) -> Option<&'a Site> {
    let (tile, cells) = (point.floor().as_ivec2(), Detail::Full.tile());
    let covers = |site: &&Site| {
        let drawing = plans.looks[site.plan].at(Detail::Full);
        let corner = (site.at + IVec2::Y * site.tiles.y) * cells - IVec2::Y * drawing.size.y as i32;
        drawing.cells(0).any(|(at, _)| at + corner == (point * cells.as_vec2()).floor().as_ivec2())
    };
    standing(IRect::from_corners(tile, tile + 1), survey, plans).filter(covers).last().or(survey.at(tile))
}

/// What a building is and does.
fn describe(site: &Site, town: &Town, plans: &Plans) -> String {
    let (plan, level) = (&plans.list[site.plan], town.pieces[site.piece].level);
    let Some(perk) = &plan.perk else {
        return if plan.lie == Lie::Ground { String::new() } else { plan.name.clone() };
    };
    let gives = perk.describe(level.into()).join(", ");
    if site.door.is_some() {
        tr!("town-perk-joined", name = plan.name.as_str(), level = level, perks = gives)
    } else {
        tr!("town-perk-cut-off", name = plan.name.as_str(), level = level, perks = gives)
    }
}

impl Hand {
    /// The top left tile and the size of each place that the tool would touch.
    fn reach(&self, lens: &Lens, survey: &Survey, plans: &Plans) -> (Vec<IVec2>, IVec2) {
        let point = lens.point(self.pixel);
        let centred = |size: IVec2| (vec![(point - size.as_vec2() / 2.0).round().as_ivec2()], size);
        let tile = point.floor().as_ivec2();
        match (self.tool, self.anchor) {
            (Tool::Build(_), Some(anchor)) => (line(anchor, tile), IVec2::ONE),
            (Tool::Build(plan), None) => centred(plans.list.get(plan).map_or(IVec2::ONE, |plan| plan.tiles)),
            (Tool::Move(from), _) => centred(survey.at(from).map_or(IVec2::ONE, |site| site.tiles)),
            _ => drawn_at(point, survey, plans)
                .map_or((vec![tile], IVec2::ONE), |site| (vec![site.at], site.tiles)),
        }
    }

    /// Uses the tool on a town, and says what it did.
    fn work(&self, town: &mut Town, lens: &Lens, survey: &Survey, plans: &Plans) -> Result<String, Refusal> {
        let (tiles, silver) = (self.reach(lens, survey, plans).0, town.silver);
        let site = |tile: IVec2| survey.at(tile).ok_or_else(|| tr!("town-nothing-here"));
        match self.tool {
            Tool::Look => Ok(survey.at(tiles[0]).map_or(String::new(), |site| describe(site, town, plans))),
            Tool::Build(plan) => {
                let plan = plans.list.get(plan).ok_or_else(|| tr!("town-plan-gone"))?;
                town.build(plan, &tiles, survey, plans)?;
                let built = Survey::new(town, plans)
                    .at(tiles[0])
                    .filter(|_| plan.perk.is_some())
                    .map(|site| describe(site, town, plans));
                Ok(tr!(
                    "town-would-build",
                    // A building that did not fit is paid back, which can come to more than the price.
                    cost = silver.saturating_sub(town.silver),
                    about = built.unwrap_or_else(|| plan.about.clone())
                ))
            }
            Tool::Move(from) => {
                town.shift(site(from)?.piece, tiles[0], survey, plans).map(|()| tr!("town-would-move"))
            }
            Tool::PullDown => {
                let site = site(tiles[0])?;
                town.pull_down(site.piece)?;
                Ok(tr!(
                    "town-would-pull-down",
                    name = plans.list[site.plan].name.as_str(),
                    amount = town.silver - silver
                ))
            }
        }
    }

    fn draws_lines(&self, plans: &Plans) -> bool {
        matches!(self.tool, Tool::Build(plan) if plans.list.get(plan).is_some_and(|plan| plan.lie != Lie::Standing))
    }
}

fn preview(
    (town, survey, plans, lens): (Res<Town>, Res<Survey>, Res<Plans>, Res<Lens>),
    mut hand: ResMut<Hand>,
    mut last: Local<(Tool, Vec<IVec2>)>,
    mut overlay: ResMut<Overlay>,
) {
    let (tiles, size) = hand.reach(&lens, &survey, &plans);
    if (hand.tool, &tiles) == (last.0, &last.1) && !survey.is_changed() {
        return;
    }
    let outcome = hand.work(&mut town.clone(), &lens, &survey, &plans);
    let colour = match hand.tool {
        Tool::Look => WHITE,
        _ if outcome.is_ok() => GOOD,
        _ => BAD,
    };
    overlay.marks = tiles.iter().map(|at| (IRect::from_corners(*at, *at + size), colour)).collect();
    let cut_off =
        survey.sites.iter().filter(|site| site.door.is_none() && plans.list[site.plan].perk.is_some());
    overlay.marks.extend(
        cut_off.map(|site| (IRect::from_corners(site.at, site.at + site.tiles), BAD.with_alpha(0.6))),
    );
    let carried = match hand.tool {
        Tool::Build(plan) => Some(plan).filter(|_| !hand.draws_lines(&plans)),
        Tool::Move(from) => survey.at(from).map(|site| site.plan),
        _ => None,
    };
    overlay.ghost = carried.map(|look| (look, tiles[0] + IVec2::Y * size.y));
    let advice = (outcome.clone().unwrap_or_else(|refusal| refusal), outcome.is_err());
    (hand.advice, *last) = (hand.did.take().map_or(advice, |did| (did, false)), (hand.tool, tiles));
}

/// Makes a change that can be undone, and tells whether it was allowed.
fn change(world: &mut World, change: impl FnOnce(&mut Town, &World) -> Result<(), Refusal>) -> bool {
    let mut town = world.resource::<Town>().clone();
    let allowed = change(&mut town, world).is_ok();
    if allowed && town != *world.resource::<Town>() {
        let before = std::mem::replace(&mut *world.resource_mut::<Town>(), town);
        world.resource_mut::<Hand>().history.push(before);
        crate::resurvey(world);
    }
    allowed
}

/// The press of a button or a finger, which begins a line.
fn press(world: &mut World) {
    world.resource_scope(|world, mut hand: Mut<Hand>| {
        hand.anchor = hand
            .draws_lines(world.resource())
            .then(|| world.resource::<Lens>().point(hand.pixel).floor().as_ivec2());
    });
}

/// Its release, which uses the tool.
fn release(world: &mut World) {
    let (silver, lens) = (world.resource::<Town>().silver, world.resource::<Lens>());
    let point = lens.point(world.resource::<Hand>().pixel);
    let tile =
        drawn_at(point, world.resource(), world.resource()).map_or(point.floor().as_ivec2(), |site| site.at);
    let done = change(world, |town, world| {
        world.resource::<Hand>().work(town, world.resource(), world.resource(), world.resource()).map(drop)
    });
    let (hand, plans) = (world.resource::<Hand>(), world.resource::<Plans>());
    let left = world.resource::<Town>().silver;
    let did = match hand.tool {
        Tool::Build(plan) if done && plans.list[plan].perk.is_none() => {
            Some(tr!("town-did-build", cost = silver.saturating_sub(left)))
        }
        Tool::PullDown if done => Some(tr!("town-did-pull-down", amount = left - silver)),
        _ => None,
    };
    let next = match hand.tool {
        Tool::Look if world.resource::<Survey>().at(tile).is_some() => {
            go(TownPage::Building)(world);
            Tool::Look
        }
        Tool::Build(plan) if done && plans.list[plan].perk.is_some() => Tool::Look,
        Tool::Move(_) if done => Tool::Look,
        tool => tool,
    };
    let mut hand = world.resource_mut::<Hand>();
    (hand.tool, hand.anchor, hand.chosen, hand.did) = (next, None, tile, did);
}

fn undo(world: &mut World) {
    if let Some(before) = world.resource_mut::<Hand>().history.pop() {
        *world.resource_mut::<Town>() = before;
        crate::resurvey(world);
    }
}

fn restyle(world: &mut World) {
    let mut style = world.resource_mut::<TownStyle>();
    *style = [TownStyle::Dense, TownStyle::Low, TownStyle::Painted][*style as usize];
}

/// Saves the view as text, under a name that is not taken.
fn save_text(colours: bool) -> impl Fn(&mut World) {
    move |world| {
        let (area, home) = (world.resource::<Lens>().area(), world.resource::<SaveDir>());
        let text =
            text(area, world.resource::<TownStyle>().detail(), colours, world.resource(), world.resource());
        let name = (1..)
            .map(|number: u32| format!("karakorum-{number}.txt"))
            .find(|name| home.get(name).is_err())
            .unwrap_or_default();
        let saved = home
            .folder()
            .map(|folder| tr!("town-view-saved", path = folder.join(&name).display().to_string()));
        let saved = Notice(saved.unwrap_or_else(|| tr!("town-no-folder")));
        world.write_message(home.put(&name, text.as_bytes()).err().unwrap_or(saved));
    }
}

//! Shows on the ground what an order would do, while it is held, and when a player's own blow is ready.

use std::f32::consts::TAU;

use bevy::{math::DVec2, prelude::*};
use keshik_combat::DrawnShot;
use keshik_enemies::{Formation, Regiment};
use keshik_input::Aiming;
use keshik_run::{Body, Corps, Order, Party, PerPlayer, Player, Tactic, Telegraph};
use keshik_sound::Cue;
use keshik_stage::{Accessibility, Placement, PoseCache, Stage, StageLayer};
use keshik_warband::{CIRCLING, Planner, SELF, Warband};

const GOLD: Srgba = Srgba::rgb(1.0, 0.8, 0.2);
const INK: Srgba = Srgba::new(0.11, 0.1, 0.11, 0.8);
const SKY: Srgba = Srgba::rgb(0.1, 0.42, 0.95);

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Aiming>().add_systems(Update, (preview, number_the_corps, show_draw));
}

/// Paints on the ground. A band lies under the figures, and thin lines over the tall grass that would hide them.
struct Chalk<'a> {
    stage: &'a mut Stage,
    cache: &'a PoseCache,
    colour: Srgba,
}

impl Chalk<'_> {
    fn line(&mut self, from: DVec2, way: Vec2, width: f32, opacity: f32) {
        let at = Placement {
            scale: Vec2::new(way.length(), width) / 10.0,
            angle: way.to_angle(),
            tint: self.colour.with_alpha(opacity),
            ..Placement::at(from + (way / 2.0).as_dvec2())
        };
        let block = self.cache.figure("block").pose(0);
        if opacity < 0.5 {
            return self.stage.draw(StageLayer::Shadow, block, &at);
        }
        // An edge of ink keeps gold apart from dry grass.
        let edge = Placement { scale: at.scale + self.stage.pixel() * 0.26, tint: INK, ..at };
        [edge, at].iter().for_each(|at| self.stage.draw(StageLayer::Air, block, at));
    }

    /// A band with chevrons that run along it.
    fn lane(&mut self, from: DVec2, way: Vec2, width: f32, seconds: f32) {
        let (ahead, pitch) = (way.normalize_or_zero(), 46.0 * self.stage.pixel());
        self.line(from, way, width, 0.3);
        for step in 0..(way.length() / pitch) as u16 {
            let tip = from + (ahead * (f32::from(step) + (seconds * 2.0).fract()) * pitch).as_dvec2();
            [-1.0, 1.0].into_iter().for_each(|side| {
                self.line(
                    tip,
                    (ahead.perp() * side - ahead * 0.7) * width * 0.42,
                    3.5 * self.stage.pixel(),
                    0.95,
                )
            });
        }
    }

    fn ring(&mut self, centre: DVec2, axes: Vec2) {
        for dash in 0..36u8 {
            let [from, to] =
                [0.0, 0.65].map(|along| Vec2::from_angle((f32::from(dash) + along) / 36.0 * TAU) * axes);
            self.line(centre + from.as_dvec2(), to - from, 4.0 * self.stage.pixel(), 0.95);
        }
    }

    /// Its outline, with the front drawn heavily while its ranks hold.
    fn regiment(&mut self, regiment: &Regiment, danger: Srgba) {
        let (half, own) = (regiment.shape.half() + 34.0, self.colour);
        let corners = [(1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0)]
            .map(|corner| regiment.facing.rotate(half * Vec2::from(corner)));
        for side in 0..4 {
            let front = regiment.is_firm() && (side == 0 || regiment.formation() == Formation::Square);
            self.colour = if front { danger } else { own };
            self.line(
                regiment.place + corners[side].as_dvec2(),
                corners[(side + 1) % 4] - corners[side],
                if front { 8.0 } else { 3.0 } * self.stage.pixel(),
                0.9,
            );
        }
        self.colour = own;
    }
}

fn preview(
    players: Query<(&Player, &Body, &PerPlayer<Warband>)>,
    (aiming, planner, accessibility): (Res<Aiming>, Planner, Res<Accessibility>),
    (cache, time, regiments): (Res<PoseCache>, Res<Time<Real>>, Res<keshik_enemies::Regiments>),
    party: Res<Party>,
    mut stage: ResMut<Stage>,
) {
    let (seconds, danger, tilt) =
        (time.elapsed_secs_wrapped(), accessibility.danger()[0], Vec2::new(1.0, Telegraph::TILT));
    for (player, body, warband) in players.iter().filter(|(.., own)| own.rival == party.is_rivals_screen()) {
        let mut chalk = Chalk { stage: &mut stage, cache: &cache, colour: SKY };
        if warband.rival {
            chalk.colour = player.colour();
            chalk.ring(body.between_ticks(chalk.stage.blend()), tilt * SELF);
            chalk.colour = SKY;
        }
        // Where each division has been sent stays marked until it is there.
        for corps in Corps::ALL {
            let bound = |own: &Regiment| {
                if let Order::Wait(place) = own.orders { Some(place - own.place) } else { None }
            };
            let way =
                regiments.division(!warband.rival, corps).find_map(bound).filter(|way| way.length() > 220.0);
            if let Some((from, way)) = regiments.middle_of(!warband.rival, corps).zip(way) {
                chalk.line(from, way.as_vec2(), 14.0 * chalk.stage.pixel(), 0.25);
                chalk.ring(from + way, tilt * 190.0);
            }
        }
        // A faint band joins each wing and division to whom it is attacking.
        for (corps, from) in planner.corps(warband) {
            let mut orders = regiments.division(!warband.rival, corps).map(|own| own.orders);
            let order = warband.wing(corps).map(|wing| wing.order).or_else(|| orders.next());
            if let Some(Order::Charge(target) | Order::Harass(target)) = order
                && let Some(body) = planner.find(target)
            {
                chalk.line(from, -body.offset_to(from), 7.0 * chalk.stage.pixel(), 0.3);
            }
        }
        // Where each wing has been sent stays marked too.
        for wing in &warband.wings {
            if let Order::Wait(place) = wing.order
                && wing.standard.offset_to(place).length() > 120.0
            {
                chalk.ring(place, tilt * 90.0);
            }
        }
        let Some(plan) =
            aiming.gesture(*player).and_then(|gesture| planner.plan(warband, body.place, gesture))
        else {
            continue;
        };
        let favoured = plan.tactic.is_some_and(|tactic| !matches!(tactic, Tactic::Charge | Tactic::Volley));
        chalk.colour = if plan.warning.is_some() {
            danger
        } else if favoured {
            GOLD
        } else {
            SKY
        };
        let (way, regiment) = (
            (plan.to - plan.from).as_vec2(),
            plan.order.target().and_then(|target| match target {
                keshik_run::Target::Regiment(number) => regiments.get(number),
                keshik_run::Target::Soldier(_) => None,
            }),
        );
        let short = |by: f32| {
            way.clamp_length_max(
                (regiment.map_or(way.length(), |regiment| regiment.gap(plan.from)) - by).max(0.0),
            )
        };
        regiment.inspect(|regiment| chalk.regiment(regiment, danger));
        plan.corps
            .into_iter()
            .flat_map(|corps| regiments.division(!warband.rival, corps))
            .for_each(|own| chalk.regiment(own, SKY));
        match plan.order {
            Order::Follow => {
                chalk.ring(body.place, tilt * SELF);
                let away = warband.wings.iter().zip(Corps::WINGS).filter(|(wing, corps)| {
                    wing.order != Order::Follow && plan.corps.is_none_or(|meant| meant == *corps)
                });
                away.for_each(|(wing, _)| {
                    chalk.lane(wing.standard.place, wing.standard.offset_to(body.place), 70.0, seconds)
                });
            }
            Order::Wait(place) => {
                chalk.lane(plan.from, way, 70.0, seconds);
                chalk.ring(place, tilt * 190.0);
            }
            Order::Charge(_) => chalk.lane(plan.from, way, 170.0, seconds),
            Order::Harass(_) if plan.corps == Some(Corps::Bows) => {
                chalk.lane(plan.from, short(CIRCLING), 70.0, seconds);
                chalk.ring(
                    plan.to,
                    Vec2::splat(regiment.map_or(0.0, |regiment| regiment.radius() * 0.7) + CIRCLING),
                );
            }
            Order::Harass(_) => chalk.lane(plan.from, short(40.0), 110.0, seconds),
            Order::Feint(_) => {
                let (out, aside) = (short(250.0), way.normalize_or_zero().perp() * 60.0);
                chalk.lane(plan.from + aside.as_dvec2(), out, 60.0, seconds);
                chalk.lane(
                    plan.from + (out - aside).as_dvec2(),
                    way.normalize_or_zero() * -900.0,
                    60.0,
                    seconds,
                );
            }
        }
    }
}

/// While a player deploys or points, the number that calls each division stands over it, and over each wing that is away.
fn number_the_corps(
    warbands: Query<&PerPlayer<Warband>>,
    (party, planner, cache): (Res<Party>, Planner, Res<PoseCache>),
    (aiming, regiments): (Res<Aiming>, Res<keshik_enemies::Regiments>),
    mut stage: ResMut<Stage>,
) {
    let own = party.entity(party.first_seated()).filter(|_| {
        party.local().any(|member| regiments.deploying || aiming.gesture(member.player).is_some())
    });
    let Some(warband) = own.and_then(|own| warbands.get(own).ok()) else { return };
    let (disc, digits) = (cache.figure("disc").pose(0), cache.figure("digits"));
    let away = |(corps, _): &(Corps, _)| warband.wing(*corps).is_none_or(|wing| wing.order != Order::Follow);
    for (corps, place) in planner.corps(warband).filter(away) {
        let at =
            |size: f32, tint: Srgba| Placement { scale: Vec2::splat(size), tint, ..Placement::at(place) };
        stage.mark(disc, &at(0.105, INK), 44.0);
        stage.mark(digits.pose(corps as usize + 1), &at(0.75, GOLD), 44.0);
    }
}

/// A ring closes on the banner as the bow is drawn, and turns gold at full draw.
fn show_draw(
    shots: Query<(&Player, &DrawnShot)>,
    cache: Res<PoseCache>,
    mut full: Local<[bool; Player::ALL.len()]>,
    (mut stage, mut cues): (ResMut<Stage>, MessageWriter<Cue>),
) {
    for (player, shot) in &shots {
        let drawn = shot.mark.zip(shot.draw());
        let ready = drawn.is_some_and(|(_, draw)| draw >= 1.0);
        cues.write_batch(
            (!std::mem::replace(&mut full[player.index()], ready) && ready).then(|| Cue::new("tick")),
        );
        if let Some((place, draw)) = drawn {
            let mut chalk =
                Chalk { stage: &mut stage, cache: &cache, colour: if ready { GOLD } else { Srgba::WHITE } };
            chalk.ring(place, Vec2::new(1.0, Telegraph::TILT) * (270.0 - 200.0 * draw));
        }
    }
}

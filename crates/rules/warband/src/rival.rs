//! A player in the enemy general's place. They have no horse: they move a point of view, and give orders from it.

use bevy::{math::DVec2, prelude::*};
use keshik_enemies::{Duty, Regiments};
use keshik_run::{
    Body, Gesture, Hero, Ids, Momentum, Order, Party, PerPlayer, Player, PlayerInput, RunConfig, Tactic,
    Target,
};

use crate::{Plan, Planner, SELF, Warband, planning::SNAP};

/// The units a second at which a rival's view moves, and what is left of that speed after a tick.
const PAN: (f32, f32) = (1500.0, 0.86);
/// Pointing this near to a player who can be seen means the riders.
const RIDERS: f32 = 320.0;

fn appoint(player: Player, place: DVec2, ids: &mut Ids, commands: &mut Commands) {
    commands.spawn((player, ids.fresh(), Body::at(place), PerPlayer(Warband::of_rival())));
}

pub(crate) fn take_command(config: Res<RunConfig>, mut ids: ResMut<Ids>, mut commands: Commands) {
    let rivals = config.players().filter(|player| config.is_rival(*player));
    rivals.for_each(|player| appoint(player, DVec2::ZERO, &mut ids, &mut commands));
}

/// Moves each rival's view, lets another join, and keeps the riders on their own ground while they deploy.
pub(crate) fn look_about(
    mut players: Query<(&mut Body, &PerPlayer<PlayerInput>, Has<Hero>)>,
    (config, party, regiments, clock): (Res<RunConfig>, Res<Party>, Res<Regiments>, Res<keshik_run::Clock>),
    mut ids: ResMut<Ids>,
    mut commands: Commands,
) {
    if regiments.versus.is_none() {
        return;
    }
    let own = || regiments.iter().filter(|own| !own.allied && own.duty == Duty::Battle).map(|own| own.place);
    let middle = || own().sum::<DVec2>() / own().count().max(1) as f64;
    let joining = players.iter().any(|(_, input, _)| input.join);
    if let Some(player) = party.vacancy().filter(|player| joining && config.is_rival(*player)) {
        appoint(player, middle(), &mut ids, &mut commands);
    }
    for (mut body, input, rides) in &mut players {
        if !rides && clock.tick() == 1 {
            *body = Body::at(middle());
        } else if !rides {
            body.ride(input.urge(), Momentum::new(PAN.0, PAN.1));
            let edge = config.mode.field().as_dvec2() * 1.5;
            body.place = body.place.clamp(-edge, edge);
        } else {
            let back = body.offset_to(regiments.allowed(true, body.place));
            body.shift(back);
        }
    }
}

impl Planner<'_, '_> {
    /// Whether a battle between players waits for this side to finish deploying.
    pub fn is_awaited(&self, own: &Warband) -> bool {
        self.regiments.versus.is_some_and(|versus| !versus.ready[usize::from(!own.rival)])
    }

    /// What a rival can attack, each with its place and the distance from another place to its edge.
    fn foes_of_rival(&self, from: DVec2) -> impl Iterator<Item = (Target, DVec2, f32)> {
        let regiments = self.regiments.numbered().filter(|(_, other)| other.opposes(false));
        let regiments =
            regiments.map(move |(number, other)| (Target::Regiment(number), other.place, other.gap(from)));
        let riders = self
            .party
            .standing()
            .filter(|member| !self.regiments.overlook(member, &self.terrain, &self.fire));
        let riders = riders.map(move |member| {
            (
                Target::Regiment(0),
                member.body.place,
                (member.body.offset_to(from).length() - RIDERS + SNAP).max(0.0),
            )
        });
        regiments.chain(riders).filter(|_| !self.regiments.are_unseen())
    }

    /// The gestures are a rider's. Without a division that is meant, the nearest that is free goes.
    pub(crate) fn plan_for_rival(&self, own: &Warband, leader: DVec2, gesture: Gesture) -> Option<Plan> {
        if gesture.at.map_or(self.regiments.deploying, |at| at.length() < SELF && !self.regiments.deploying) {
            return Some(Plan::recall(gesture.corps, leader));
        }
        let pointed = leader + gesture.at.unwrap_or_default().as_dvec2();
        let foes = self.foes_of_rival(pointed).filter(|(.., gap)| gesture.at.is_none() || *gap < SNAP);
        let foe = foes.min_by(|a, b| a.2.total_cmp(&b.2));
        let to = foe.map(|(_, place, _)| place).or(gesture.at.map(|_| pointed))?;
        let cost = |(corps, from): &(_, DVec2)| {
            let busy = self.regiments.division(false, *corps).any(|own| own.orders.target().is_some());
            from.distance(to) + f64::from(u8::from(busy)) * 1e5
        };
        let meant = self.corps(own).filter(|(corps, _)| gesture.corps.is_none_or(|meant| meant == *corps));
        let (corps, from) = meant.min_by(|a, b| cost(a).total_cmp(&cost(b)))?;
        let (order, tactic) = match foe {
            Some((target, ..)) if gesture.feint => (Order::Feint(target), None),
            Some((target @ Target::Regiment(number), ..)) => (
                Order::Charge(target),
                self.regiments.get(number).map(|other| other.opening((to - from).as_vec2())),
            ),
            _ => (Order::Wait(to), self.fire.hides(&self.terrain, to).then_some(Tactic::Ambush)),
        };
        Some(Plan { corps: Some(corps), order, from, to, tactic, warning: None })
    }
}

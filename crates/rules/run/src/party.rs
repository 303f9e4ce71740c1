//! Where the players are, for everything that follows them.

use bevy::{math::DVec2, prelude::*};

use crate::{Ability, Body, Boosts, Choices, Fallen, Hero, Levels, PerPlayer, Player, PlayerInput, Prompt};

/// One of the [`Party`].
#[derive(Clone, Copy, Debug)]
pub struct Member {
    /// Their entity.
    pub entity: Entity,
    /// Which player they are.
    pub player: Player,
    /// Where they are.
    pub body: Body,
    /// Whether they are in the saddle.
    pub standing: bool,
    /// Whether tall grass hides them at any speed.
    pub stealthy: bool,
    /// What they are being asked.
    pub prompt: Option<Prompt>,
}

/// Every player who rides, in order. It is gathered before each step, after the players move, and before each frame.
#[derive(Resource, Clone, Debug, Default, Deref)]
pub struct Party {
    #[deref]
    members: Vec<Member>,
    centre: Body,
    level: u32,
    /// The players who command the enemy, in order. The body of each is only where they look from.
    pub rivals: Vec<Member>,
    watched: Body,
    leaving: Option<Player>,
    /// Online, the players who are at this screen: none for someone who watches. No rule reads it.
    pub viewers: Option<Vec<Player>>,
}

impl Party {
    /// The mean of those who stand, or of all when none does.
    pub fn centre(&self) -> &Body {
        &self.centre
    }

    /// The highest level among them, from 1.
    pub fn level(&self) -> u32 {
        self.level + 1
    }

    /// Those who are in the saddle.
    pub fn standing(&self) -> impl Iterator<Item = &Member> + Clone {
        self.iter().filter(|member| member.standing)
    }

    /// Whom an enemy at this place goes for: the nearest who stands.
    #[inline]
    pub fn target(&self, place: DVec2) -> &Body {
        if self.len() == 1 {
            return &self.centre;
        }
        let distance = |body: &&Body| body.offset_to(place).length_squared();
        let bodies = self.standing().map(|member| &member.body);
        bodies.min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(&self.centre)
    }

    /// Those who ride, and then the rivals.
    pub fn everyone(&self) -> impl Iterator<Item = &Member> + Clone {
        self.iter().chain(&self.rivals)
    }

    /// Who would join next, if there is room.
    pub fn vacancy(&self) -> Option<Player> {
        Player::ALL.into_iter().find(|player| self.entity(*player).is_none())
    }

    /// The one who leaves at the end of this tick.
    pub fn leaving(&self) -> Option<&Member> {
        self.iter().find(|member| Some(member.player) == self.leaving)
    }

    /// Those who are at this screen.
    pub fn local(&self) -> impl Iterator<Item = &Member> + Clone {
        self.everyone().filter(|member| self.seat(member.player).is_some())
    }

    /// A player's seat at this screen. The first seat has the mouse and the touch screen.
    pub fn seat(&self, player: Player) -> Option<usize> {
        match &self.viewers {
            Some(viewers) => viewers.iter().position(|viewer| *viewer == player),
            None => self.iter().position(|member| member.player == player),
        }
    }

    /// The player in that first seat, or else the first who rides.
    pub fn first_seated(&self) -> Player {
        let viewer = self.viewers.iter().flatten().next().copied();
        viewer.or(self.first().map(|first| first.player)).unwrap_or(Player::FIRST)
    }

    /// Whether this screen is a rival's.
    pub fn is_rivals_screen(&self) -> bool {
        self.rivals.iter().any(|rival| rival.player == self.first_seated())
    }

    /// Whom this screen follows.
    pub fn watched(&self) -> &Body {
        &self.watched
    }

    /// The first at this screen who is being asked something, and what.
    pub fn asked(&self) -> Option<(&Member, Prompt)> {
        self.local().find_map(|member| Some((member, member.prompt?)))
    }

    /// The entity of this player.
    pub fn entity(&self, player: Player) -> Option<Entity> {
        self.everyone().find(|member| member.player == player).map(|member| member.entity)
    }
}

pub(crate) fn gather(
    heroes: Query<
        (Entity, &Player, &Body, &PerPlayer<Levels>, &PerPlayer<Boosts>, &Choices, Has<Fallen>),
        With<Hero>,
    >,
    players: Query<(Entity, &Player, &Body, &PerPlayer<PlayerInput>, Has<Hero>)>,
    mut party: ResMut<Party>,
) {
    let party = &mut *party;
    party.members.clear();
    party.level = 0;
    for (entity, &player, &body, levels, boosts, choices, fallen) in &heroes {
        party.members.push(Member {
            entity,
            player,
            body,
            standing: !fallen,
            stealthy: boosts.has(Ability::Stealth),
            prompt: choices.current(),
        });
        party.level = party.level.max(levels.0.0);
    }
    party.members.sort_unstable_by_key(|member| member.player);
    let all_fallen = party.standing().next().is_none();
    party.centre =
        Body::mean(party.iter().filter(|member| member.standing || all_fallen).map(|member| &member.body));
    party.rivals.clear();
    for (entity, &player, &body, ..) in players.iter().filter(|(.., rides)| !rides) {
        party.rivals.push(Member { entity, player, body, standing: true, stealthy: false, prompt: None });
    }
    party.rivals.sort_unstable_by_key(|rival| rival.player);
    let leaves = |member: &&Member| players.get(member.entity).is_ok_and(|(.., input, _)| input.leave);
    party.leaving = party.iter().find(leaves).filter(|_| party.len() > 1).map(|member| member.player);
    let online = party.viewers.is_some() && party.local().next().is_some();
    party.watched = if online { Body::mean(party.local().map(|member| &member.body)) } else { party.centre };
}

pub(crate) fn see_off(party: Res<Party>, mut commands: Commands) {
    party.leaving().into_iter().for_each(|member| commands.entity(member.entity).despawn());
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_enemy_goes_for_the_nearest_player_who_stands() {
        let mut world = World::new();
        world.init_resource::<Party>();
        let [_, near, _] = [0.0, 400.0, 900.0]
            .into_iter()
            .zip(Player::ALL)
            .map(|(x, player)| world.spawn((Hero, player, Body::at(DVec2::new(x, 0.0)))).id())
            .collect::<Vec<_>>()[..]
        else {
            unreachable!()
        };
        let target = |world: &mut World| {
            world.run_system_cached(gather).unwrap();
            world.resource::<Party>().target(DVec2::new(500.0, 0.0)).place.x
        };
        assert_eq!(target(&mut world), 400.0);
        world.entity_mut(near).insert(Fallen::default());
        assert_eq!(target(&mut world), 900.0);
        assert_eq!(world.resource::<Party>().centre().place.x, 450.0);
    }
}

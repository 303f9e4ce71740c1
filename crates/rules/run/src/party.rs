//! Where the players are, for everything that follows them.

use bevy::{math::DVec2, prelude::*};

use crate::{Ability, Body, Boosts, Choices, Fallen, Hero, Levels, PerPlayer, Player, Prompt};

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

/// Every player, in order. It is gathered before each step, after the players move, and before each frame.
#[derive(Resource, Clone, Debug, Default, Deref)]
pub struct Party {
    #[deref]
    members: Vec<Member>,
    centre: Body,
    level: u32,
    /// Online, the one player who is at this screen, or none for someone who watches. No rule reads it.
    pub viewer: Option<Option<Player>>,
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

    /// Those who are at this screen.
    pub fn local(&self) -> impl Iterator<Item = &Member> + Clone {
        self.iter().filter(|member| self.seat(member.player).is_some())
    }

    /// A player's seat at this screen. The first seat has the mouse and the touch screen.
    pub fn seat(&self, player: Player) -> Option<usize> {
        self.viewer.map_or(Some(player.index()), |viewer| (viewer == Some(player)).then_some(0))
    }

    /// The player in that first seat.
    pub fn first_seated(&self) -> Player {
        self.viewer.flatten().unwrap_or(Player::FIRST)
    }

    /// Whom this screen follows.
    pub fn watched(&self) -> &Body {
        let own = self.viewer.and_then(|_| self.iter().find(|member| member.player == self.first_seated()));
        own.map_or(&self.centre, |own| &own.body)
    }

    /// The first at this screen who is being asked something, and what.
    pub fn asked(&self) -> Option<(&Member, Prompt)> {
        self.local().find_map(|member| Some((member, member.prompt?)))
    }

    /// The entity of this player.
    pub fn entity(&self, player: Player) -> Option<Entity> {
        self.iter().find(|member| member.player == player).map(|member| member.entity)
    }
}

pub(crate) fn gather(
    heroes: Query<
        (Entity, &Player, &Body, &PerPlayer<Levels>, &PerPlayer<Boosts>, &Choices, Has<Fallen>),
        With<Hero>,
    >,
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

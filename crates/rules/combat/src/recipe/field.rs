//! What a part can see and do.

use bevy::{math::DVec2, prelude::*};
use keshik_run::{Afflictions, Body, Boosts, Crowd, Foe, HashRng, Hits, Obstacles, Player, Striker};

use super::{Blow, Cast, Change, Mark, Missile, Missiles, Origin, Recipe, Stroke};
use crate::{Armoury, feedback::Feedback};

/// A recipe that sets off another, which sets off another, stops this many deep.
pub(crate) const DEEPEST: u8 = 5;
/// The most recipes that others set off in one pass. The rest fizzle.
const MOST_SET_OFF: usize = 200;
/// The most hits of one tick.
const MOST_HITS: usize = 50_000;
/// The most of them that the view is told of.
const MOST_SHOWN: usize = 8;

/// A player, as their recipes see them.
pub(crate) struct Wielder<'a> {
    pub(crate) player: Player,
    pub(crate) body: Body,
    pub(crate) boosts: &'a Boosts,
    /// Each with the level of its passive.
    pub(crate) changes: Vec<(&'a Change, u8)>,
}

/// Lists that keep their room from tick to tick.
#[derive(Default)]
pub(crate) struct Scratch {
    set_off: Vec<(Cast, Origin)>,
    pub(crate) feedback: Vec<Feedback>,
}

/// The battlefield during one tick.
pub struct Field<'a> {
    /// The enemies.
    pub crowd: &'a Crowd,
    /// What stops an arrow.
    pub obstacles: &'a Obstacles,
    /// The land.
    pub terrain: &'a keshik_terrain::Terrain,
    /// Its burning grass.
    pub fire: &'a mut keshik_terrain::Wildfire,
    /// The only chance that a part may use.
    pub dice: HashRng,
    /// Where to put a status.
    pub afflictions: &'a mut Afflictions,
    pub(crate) armoury: &'a Armoury,
    pub(crate) wielders: &'a [Wielder<'a>],
    pub(crate) hits: &'a mut Hits,
    pub(crate) missiles: &'a mut Missiles,
    pub(crate) scratch: &'a mut Scratch,
}

impl<'a> Field<'a> {
    pub(crate) fn recipe(&self, cast: &Cast) -> Option<&'a Recipe> {
        self.armoury.recipes.get(cast.recipe)
    }

    fn wielder(&self, cast: &Cast) -> Option<&'a Wielder<'a>> {
        self.wielders.iter().find(|wielder| wielder.player == cast.by.0)
    }

    fn changes(&self, cast: &Cast) -> impl Iterator<Item = &'a (&'a Change, u8)> + use<'a> {
        let (recipe, changes) =
            (self.recipe(cast), self.wielder(cast).map_or(&[][..], |wielder| &wielder.changes));
        changes.iter().filter(move |(change, _)| recipe.is_some_and(|recipe| recipe.has(&change.has)))
    }

    fn effects(&self, cast: &Cast) -> impl Iterator<Item = &'a dyn super::Effect> + use<'a> {
        let own = self.recipe(cast).into_iter().flat_map(|recipe| &recipe.hit);
        // What a hit has set off has only its own effects, or each would set off the next.
        let first = !cast.offspring;
        own.chain(self.changes(cast).filter(move |_| first).flat_map(|(change, _)| &change.add))
            .map(|effect| &**effect)
    }

    /// The player who is using it.
    pub fn owner(&self, cast: &Cast) -> Body {
        self.wielder(cast).map(|wielder| wielder.body).unwrap_or_default()
    }

    /// Asks the recipe's [`Targeting`](super::Targeting).
    pub fn mark(&mut self, cast: &Cast, origin: &Origin, index: u8) -> Option<Mark> {
        self.recipe(cast)?.aim.mark(cast, origin, index, self)
    }

    /// The numbers of one shot or cut that leaves along `way`, once its effects have had their say.
    pub fn prepare(&self, cast: &Cast, way: Vec2, origin: &Origin) -> Cast {
        let mut shot = *cast;
        if let Some(wielder) = self.wielder(cast) {
            self.effects(cast)
                .for_each(|effect| effect.prepare(&mut shot, way, origin, wielder.boosts, self));
        }
        shot
    }

    /// Hits an enemy who is at `offset` from a place, with something that is going in `direction`.
    pub fn strike(&mut self, cast: &Cast, foe: &Foe, from: DVec2, offset: Vec2, direction: Vec2) {
        if self.hits.len() >= MOST_HITS {
            return;
        }
        let place = from + offset.as_dvec2();
        let mut blow = Blow {
            cast: *cast,
            foe: *foe,
            place,
            offset,
            direction,
            damage: 0.0,
            shove: Vec2::ZERO,
            dread: 0.0,
            burning: false,
        };
        for effect in self.effects(cast) {
            effect.apply(&mut blow, self);
        }
        if blow.damage > 0.0 || blow.shove != Vec2::ZERO || blow.dread > 0.0 {
            let hit = self.hits.add(foe.entity, cast.by, blow.damage, blow.shove);
            (hit.critical, hit.dread, hit.burning) = (blow.cast.critical, blow.dread, blow.burning);
            hit.tactic = (cast.recipe == super::RecipeId::VOLLEY).then_some(keshik_run::Tactic::Volley);
            if self.scratch.feedback.len() < MOST_SHOWN && cast.by.1 != Striker::Warband && blow.damage > 0.0
            {
                self.scratch.feedback.push(Feedback::Hit {
                    recipe: cast.recipe,
                    place,
                    direction,
                    critical: blow.cast.critical,
                });
            }
        }
    }

    /// Puts a missile in the air.
    pub fn launch(&mut self, missile: Missile) {
        self.missiles.add(missile);
    }

    /// Uses a recipe from another place, later in this tick. A chain of these is cut short.
    pub fn set_off(&mut self, cast: Cast, origin: Origin) {
        if cast.depth < DEEPEST && self.scratch.set_off.len() < MOST_SET_OFF {
            self.scratch.set_off.push((Cast { depth: cast.depth + 1, ..cast }, origin));
        }
    }

    pub(crate) fn show(&mut self, cast: &Cast, stroke: Stroke, from: Body, way: Vec2) {
        self.scratch.feedback.push(Feedback::Stroke { recipe: cast.recipe, stroke, from, way });
    }

    /// Uses a recipe as the player's passives have changed it, and tells whether it struck.
    pub(crate) fn cast(&mut self, mut cast: Cast, origin: &Origin) -> bool {
        // What a recipe sets off has been changed with it already.
        for (change, level) in self.changes(&cast).filter(move |_| cast.depth == 0) {
            cast.damage *= 1.0 + change.damage * f32::from(*level);
            cast.count = cast.count.saturating_add(change.count.saturating_mul(*level));
        }
        let struck = self.hits.len() < MOST_HITS
            && self.recipe(&cast).is_some_and(|recipe| recipe.deliver.deliver(&cast, origin, self));
        if struck {
            self.scratch.feedback.push(Feedback::Used(
                cast.recipe,
                (cast.depth == 0 && matches!(cast.by.1, Striker::Weapon(_))).then_some(cast.by.0),
            ));
        }
        struck
    }

    /// Uses all that has been set off, and all that that sets off.
    pub(crate) fn settle(&mut self) {
        let mut next = 0;
        while let Some(&(cast, origin)) = self.scratch.set_off.get(next) {
            self.cast(cast, &origin);
            next += 1;
        }
        self.scratch.set_off.clear();
    }
}

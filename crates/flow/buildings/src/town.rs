//! The town as it is saved, and the changes that a player can make to it.

use bevy::{math::U8Vec2, prelude::*};
use keshik_run::Boosts;
use keshik_save::Stored;
use keshik_text::tr;
use serde::{Deserialize, Serialize};

use crate::{
    Buildings,
    buildings::{Lie, Plan},
    survey::Survey,
};

/// The key of the gate, which every road must reach.
pub const GATE: &str = "gate";
/// The key of a tile of road.
pub const ROAD: &str = "road";

/// One thing on the map.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Piece {
    /// Its key in `town.toml`. A piece that the plans no longer know is kept, but not shown.
    pub kind: String,
    /// Its top left tile.
    pub(crate) at: U8Vec2,
    /// How often it has been improved.
    pub level: u8,
    /// The silver that has gone into it, and that pulling it down gives back.
    pub paid: u32,
}

/// Why a change cannot be made.
pub type Refusal = String;

/// What the player has built, and the silver that is left.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Town {
    /// Its width and height, in tiles.
    pub size: U8Vec2,
    /// What is left to build with.
    pub silver: u64,
    /// All that is built.
    pub pieces: Vec<Piece>,
    /// The warband that came back from the latest ride.
    #[serde(default)]
    pub riders: u32,
}

impl Stored for Town {
    const NAME: &'static str = "town";
    const VERSION: u32 = 2;
}

impl Town {
    /// The silver that has not been spent.
    pub fn silver(&self) -> u64 {
        self.silver
    }

    /// Adds silver.
    pub fn deposit(&mut self, silver: u32) {
        self.silver = self.silver.saturating_add(silver.into());
    }

    /// What the buildings that are joined to the gate give the next ride.
    pub fn perks(&self, plans: &Buildings) -> Boosts {
        let mut perks = Boosts::default();
        for site in Survey::new(self, plans).sites.iter().filter(|site| site.door.is_some()) {
            let (plan, level) = (&plans.list[site.plan], self.pieces[site.piece].level);
            plan.perk.iter().for_each(|perk| perks.add(perk, level.min(plan.levels.max(1)).into()));
        }
        perks
    }

    /// What the buildings would open that are not built, or not joined to the gate.
    pub fn unopened(&self, plans: &Buildings) -> Vec<String> {
        let sites = Survey::new(self, plans).sites;
        let stands = |plan: &Plan| sites.iter().any(|site| site.plan == plan.index && site.door.is_some());
        plans
            .list
            .iter()
            .filter(|plan| !plan.opens.is_empty() && !stands(plan))
            .map(|plan| plan.opens.clone())
            .collect()
    }

    /// Raises a monument for nothing, on the free ground that is nearest to the gate.
    pub fn raise(&mut self, kind: &str, plans: &Buildings) {
        let (survey, Some(plan)) = (Survey::new(self, plans), plans.find(kind)) else { return };
        let gate = self
            .pieces
            .iter()
            .find(|piece| piece.kind == crate::GATE)
            .map_or(IVec2::ZERO, |gate| gate.at.as_ivec2());
        let free = crate::tiles(IVec2::ZERO, self.size.as_ivec2())
            .filter(|at| survey.admits(*at, plan.tiles, None, plans).is_ok());
        if let Some(at) = free.min_by_key(|at| at.distance_squared(gate - IVec2::Y * 3)) {
            self.put(kind, at);
        }
    }

    /// Adds a piece for nothing, whether or not it fits.
    pub(crate) fn put(&mut self, kind: &str, at: IVec2) {
        self.pieces.push(Piece { kind: kind.to_owned(), at: at.as_u8vec2(), level: 1, paid: 0 });
    }

    fn pay(&mut self, cost: u32) -> Result<u32, Refusal> {
        let short = || tr!("town-too-dear", cost = cost, amount = self.silver);
        self.silver = self.silver.checked_sub(cost.into()).ok_or_else(short)?;
        Ok(cost)
    }

    /// Builds one of a plan on each of these tiles. A line of road or wall passes over its own kind.
    pub fn build(
        &mut self,
        plan: &Plan,
        tiles: &[IVec2],
        survey: &Survey,
        plans: &Buildings,
    ) -> Result<(), Refusal> {
        if plan.perk.is_some() && survey.shows(plan) {
            return Err(tr!("town-already-built", name = plan.name.as_str()));
        }
        let laid = |at: &&IVec2| {
            plan.lie != Lie::Standing && survey.at(**at).is_some_and(|site| site.plan == plan.index)
        };
        let tiles: Vec<_> = tiles.iter().filter(|at| !laid(at)).collect();
        tiles.iter().try_for_each(|at| survey.admits(**at, plan.tiles, None, plans))?;
        // One that a larger drawing has crowded off the map is paid back.
        if let Some(hidden) =
            self.pieces.iter().position(|piece| plan.perk.is_some() && piece.kind == plan.key)
        {
            self.pull_down(hidden)?;
        }
        self.pay(u32::from(plan.cost) * tiles.len() as u32)?;
        let piece = |at: &IVec2| Piece {
            kind: plan.key.clone(),
            at: at.as_u8vec2(),
            level: 1,
            paid: plan.cost.into(),
        };
        self.pieces.extend(tiles.into_iter().map(piece));
        Ok(())
    }

    /// The cost of a piece's next level, if it has one.
    pub fn upgrade_cost(&self, piece: usize, plan: &Plan) -> Option<u32> {
        let level = self.pieces[piece].level;
        (level < plan.levels).then(|| u32::from(plan.cost) * (u32::from(level) + 1))
    }

    /// Improves a piece, if it can be improved and paid for.
    pub fn upgrade(&mut self, piece: usize, plan: &Plan) -> Result<(), Refusal> {
        let paid = self.pay(self.upgrade_cost(piece, plan).ok_or_else(|| tr!("town-top-level"))?)?;
        let piece = &mut self.pieces[piece];
        (piece.level, piece.paid) = (piece.level + 1, piece.paid.saturating_add(paid));
        Ok(())
    }

    /// Moves a piece, if there is room.
    pub fn shift(
        &mut self,
        piece: usize,
        to: IVec2,
        survey: &Survey,
        plans: &Buildings,
    ) -> Result<(), Refusal> {
        let plan = plans.find(&self.pieces[piece].kind).ok_or_else(|| tr!("town-unknown-building"))?;
        survey.admits(to, plan.tiles, Some(piece), plans)?;
        self.pieces[piece].at = to.as_u8vec2();
        Ok(())
    }

    /// Gives back all that was paid. The gate stays, as it first was.
    pub fn pull_down(&mut self, piece: usize) -> Result<(), Refusal> {
        let Piece { kind, level, paid, .. } = &mut self.pieces[piece];
        if kind == GATE && *level <= 1 {
            return Err(tr!("town-needs-gate"));
        }
        let (refund, stays) = (std::mem::take(paid), kind == GATE);
        *level = 1;
        self.deposit(refund);
        if !stays {
            self.pieces.remove(piece);
        }
        Ok(())
    }
}

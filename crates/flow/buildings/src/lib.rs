//! The town as the rules know it: what can be built, what stands where, and what that gives a ride.

mod buildings;
mod founding;
mod survey;
mod town;

pub use buildings::{Building, Buildings, Lie, Plan};
pub use survey::{Site, Survey, WAYS, tiles};
pub use town::{GATE, Piece, ROAD, Refusal, Town};

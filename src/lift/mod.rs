//! The lift's own face on the core: floors, buttons and presses, in place of nodes and moves.

mod building;
mod cost;
mod fewest_presses;
mod search;
mod step;
mod timeline;

pub use building::{Building, Button, Floor, MAX_FLOORS, MAX_JUMP, Puzzle, PuzzleError};
pub use cost::Cost;
pub use fewest_presses::fewest_presses;
pub use search::{Search, TooTall};
pub use step::{Outcome, Route, Step};
pub use timeline::Timeline;

//! Shortest paths, one small step at a time.
//!
//! Each floor of a building shows a number K. UP goes K floors up, DOWN goes K floors down, and
//! neither leaves the building. How few presses take the lift from one floor to another?
//!
//! ```
//! use strange_lift::{Algorithm, Cost, Puzzle, Search, Step};
//!
//! let puzzle = Puzzle::new(vec![3, 3, 1, 2, 5], 1, 5)?;
//! for step in Search::new(&puzzle, Algorithm::Bfs, Cost::Presses)? {
//!     if let Step::Finish { route: Some(route), .. } = step {
//!         assert_eq!(route.cost, 3);
//!     }
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Puzzle`] is valid by construction. A [`Search`] runs an [`Algorithm`] on it as a lazy
//! iterator of [`Step`]s. A [`Timeline`] moves to any position among them, and gives the [`Board`]
//! there.

mod building;
mod cost;
mod fewest_presses;
mod floor_map;
pub mod generate;
pub mod input;
#[doc(hidden)]
pub mod mistakes;
mod per_floor;
mod random;
mod search;
mod timeline;
#[cfg(feature = "wasm")]
mod wasm;

// These serve the page and the command, and may change in any release.
#[doc(hidden)]
pub mod practice;
#[doc(hidden)]
pub mod study;
#[doc(hidden)]
pub mod view;

pub use building::{Building, Button, Floor, MAX_FLOORS, MAX_JUMP, Puzzle, PuzzleError};
pub use cost::Cost;
#[doc(hidden)]
pub use fewest_presses::fewest_presses;
pub use search::{Algorithm, Outcome, Route, Search, Side, Step, TooTall};
pub use timeline::{Board, Counters, Timeline};

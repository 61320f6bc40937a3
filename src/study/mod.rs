//! Puzzles that make a point, and the reason when a search goes wrong.

mod breaking;
mod flaw;
mod showcase;

pub use breaking::{breaking_building, breaking_figure, breaking_maze};
pub use flaw::{Flaw, flaw};
pub(crate) use showcase::Events;
pub use showcase::{showcase, shows_point, telling_cost};

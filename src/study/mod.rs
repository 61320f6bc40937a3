//! Buildings that make a point, and the reason when a search goes wrong.

mod flaw;
mod showcase;

pub use flaw::{Flaw, counterexample, flaw};
pub(crate) use showcase::Events;
pub use showcase::{showcase, shows_point, telling_cost};

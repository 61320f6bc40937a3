//! Exercises: their buildings, their questions and their marking.

mod drive;
mod exercise;
mod quiz;
mod slip;

pub use drive::{Review, review};
pub use exercise::{drive_puzzle, quiz_puzzle};
pub use quiz::{Answer, Question, Quiz};
pub use slip::Slip;

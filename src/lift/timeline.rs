//! Moving to any position in the search of a building.

use super::{Search, Step};
use crate::timeline::{self, Board};

/// A search that remembers its steps. A position is a number of steps taken, and a move costs
/// time in proportion to the steps that it crosses, whatever the height of the building.
///
/// ```
/// use strange_lift::{Algorithm, Cost, Puzzle, Search, Timeline};
///
/// let puzzle = Puzzle::new(vec![3, 3, 1, 2, 5], 1, 5)?;
/// let mut timeline = Timeline::new(Search::new(&puzzle, Algorithm::Bfs, Cost::Presses)?);
/// timeline.seek(usize::MAX);
/// assert_eq!(timeline.board().cost(puzzle.goal()), Some(3));
/// timeline.seek(1);
/// assert_eq!(timeline.board().frontier(), [puzzle.start()]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Timeline {
    timeline: timeline::Timeline,
    step: Option<Step>,
}

impl Timeline {
    /// The most steps that a timeline records. Each takes 24 bytes.
    pub const MAX_STEPS: usize = timeline::Timeline::MAX_STEPS;

    /// Starts at position 0. Give it a search whose steps have not been taken yet.
    ///
    /// # Panics
    /// If the search has already been advanced.
    pub fn new(search: Search) -> Timeline {
        Timeline { timeline: timeline::Timeline::new(search.0), step: None }
    }

    /// Moves to a position, running the search as far as that needs. It stops early at the end of
    /// the search or at [`MAX_STEPS`](Self::MAX_STEPS), and returns the position reached.
    pub fn seek(&mut self, position: usize) -> usize {
        let timeline = &mut self.timeline;
        if timeline.position() != timeline.seek(position) {
            self.step = timeline.step().map(|step| Step::of(step, || timeline.ending().cloned()));
        }
        timeline.position()
    }

    /// The number of steps taken.
    pub fn position(&self) -> usize {
        self.timeline.position()
    }

    /// What is known at this position.
    pub fn board(&self) -> &Board {
        self.timeline.board()
    }

    /// The step that led to this position, or `None` at position 0.
    pub fn step(&self) -> Option<&Step> {
        self.step.as_ref()
    }

    /// The number of steps that the search has been run for: its length, once it has finished.
    pub fn recorded(&self) -> usize {
        self.timeline.recorded()
    }
}

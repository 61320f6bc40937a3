//! Searches as lazy iterators of steps, with one file for each algorithm.

mod a_star;
mod algorithm;
mod bellman_ford;
mod best;
mod bfs;
mod bidirectional;
mod dfs;
mod dijkstra;
mod dijkstra_matrix;
mod floyd;
mod moves_into;
mod step;
mod walker;

pub(crate) use a_star::Estimate;
pub(crate) use algorithm::Shape;
pub use algorithm::{Algorithm, TooTall};
pub(crate) use best::{Best, Way, read_back};
pub(crate) use floyd::direct_ways;
pub(crate) use moves_into::MovesInto;
pub use step::{Outcome, Route, Side, Step};
pub(crate) use walker::{Steps, Task, Walker};

use crate::{Cost, Puzzle};

/// A running search. It works only as its steps are asked for, at most one round of the
/// algorithm's main loop ahead, and its last step is always [`Step::Finish`].
pub struct Search {
    pub(crate) task: Task,
    pub(crate) shape: Shape,
    /// `None` once it has finished, so that a timeline doesn't hold on to its memory.
    walker: Option<Box<dyn Walker>>,
    steps: Steps,
    /// How many of the waiting steps have been handed out.
    handed_out: usize,
}

impl Search {
    /// Starts a search. An algorithm that [is not right](Algorithm::is_right_for) for the cost
    /// still runs, and reports what its route really costs.
    ///
    /// # Errors
    /// If the building is too tall for the algorithm.
    pub fn new(puzzle: &Puzzle, algorithm: Algorithm, cost: Cost) -> Result<Search, TooTall> {
        Search::of_task(Task::new(puzzle, cost), algorithm)
    }

    pub(crate) fn of_task(task: Task, algorithm: Algorithm) -> Result<Search, TooTall> {
        let floors = task.building.height();
        if floors > algorithm.max_floors() {
            return Err(TooTall { algorithm, floors, instead: Algorithm::best_for(task.cost) });
        }
        let entry = algorithm.entry();
        Ok(Search::custom(task, entry.shape, entry.start))
    }

    /// Starts a walker that is not in the table of algorithms.
    pub(crate) fn custom(
        task: Task,
        shape: Shape,
        start: impl FnOnce(&Task, &mut Steps) -> Box<dyn Walker>,
    ) -> Search {
        let mut steps = Steps::default();
        let walker = Some(start(&task, &mut steps));
        Search { task, shape, walker, steps, handed_out: 0 }
    }

    pub(crate) fn has_advanced(&self) -> bool {
        self.handed_out > 0
    }

    /// The next `count` steps or a few more, in place of taking them one by one. `None` at the end.
    pub(crate) fn reel(&mut self, count: usize) -> Option<Vec<Step>> {
        // Most rounds are short, so the one that fills the reel seldom makes it grow.
        self.steps.waiting.reserve_exact(count + 8);
        if let Some(walker) = &mut self.walker {
            walker.run(&self.task, &mut self.steps, count);
        }
        self.walker.take_if(|_| self.steps.finished);
        let mut reel = std::mem::take(&mut self.steps.waiting);
        reel.shrink_to_fit();
        Some(reel).filter(|reel| !reel.is_empty())
    }

    /// Runs to the end and gives the route, or `None` if there is none.
    ///
    /// ```
    /// use strange_lift::{Algorithm, Cost, Puzzle, Search};
    ///
    /// let puzzle = Puzzle::new(vec![1, 1, 1, 1, 4], 4, 1)?;
    /// let ride = |algorithm| Search::new(&puzzle, algorithm, Cost::Floors).map(Search::route);
    /// assert_eq!(ride(Algorithm::Bfs)?.unwrap().cost, 5);
    /// assert_eq!(ride(Algorithm::Dijkstra)?.unwrap().cost, 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn route(self) -> Option<Route> {
        match self.last() {
            Some(Step::Finish { route }) => route.map(|route| *route),
            _ => None,
        }
    }
}

impl Iterator for Search {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.handed_out == self.steps.waiting.len() && !self.steps.finished {
            self.steps.waiting.clear();
            self.handed_out = 0;
            self.walker.as_mut()?.run(&self.task, &mut self.steps, 1);
        }
        let step = self.steps.waiting.get(self.handed_out)?.clone();
        self.handed_out += 1;
        Some(step)
    }
}

impl std::iter::FusedIterator for Search {}

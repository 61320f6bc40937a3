//! What an algorithm is handed, and what it must provide.

use super::{Outcome, Route, Side, Step};
use crate::{Building, Button, Cost, Floor, Puzzle};

/// An algorithm's own state, paused between two rounds of its main loop.
pub(crate) trait Walker: Send {
    /// Runs one round and reports its steps. It is not called again after [`Steps::finish`].
    fn round(&mut self, task: &Task, steps: &mut Steps);

    /// Runs rounds until there are `count` steps or the search is over, with no dynamic call
    /// between them.
    fn run(&mut self, task: &Task, steps: &mut Steps, count: usize) {
        while steps.waiting.len() < count && !steps.finished {
            self.round(task, steps);
        }
    }
}

/// What a search is asked.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Task {
    pub(crate) building: Building,
    pub(crate) start: Floor,
    pub(crate) goal: Floor,
    pub(crate) cost: Cost,
    /// Floors that win ties, in this order. It lets a search follow a learner's choices.
    pub(crate) favourites: Vec<Floor>,
}

impl Task {
    pub(crate) fn new(puzzle: &Puzzle, cost: Cost) -> Task {
        let building = puzzle.building().clone();
        Task { building, start: puzzle.start(), goal: puzzle.goal(), cost, favourites: Vec::new() }
    }

    /// Among equal priorities the lowest rank goes first: favourites, then the lower floor.
    pub(crate) fn rank(&self, floor: Floor) -> u32 {
        let favourite = self.favourites.iter().position(|&favourite| favourite == floor);
        favourite.unwrap_or(self.favourites.len() + floor.index()) as u32
    }

    /// Prices a route.
    pub(crate) fn route(&self, floors: Vec<Floor>) -> Route {
        Route { cost: self.cost.of_route(&floors), floors }
    }
}

/// The steps of the current round, waiting to be handed out.
#[derive(Default)]
pub(crate) struct Steps {
    pub(super) waiting: Vec<Step>,
    pub(super) finished: bool,
}

impl Steps {
    #[inline]
    pub(crate) fn push(&mut self, step: Step) {
        self.waiting.push(step);
    }

    pub(crate) fn start(&mut self, floor: Floor) {
        self.push(Step::Start { side: Side::Forward, floor, cost: 0 });
    }

    #[inline]
    pub(crate) fn take(&mut self, floor: Floor, cost: i64) {
        self.push(Step::Take { side: Side::Forward, floor, cost });
    }

    #[inline]
    pub(crate) fn tried(&mut self, floor: Floor, button: Button, outcome: Outcome) {
        self.push(Step::Try { side: Side::Forward, floor, button, outcome });
    }

    pub(crate) fn finish(&mut self, route: Option<Route>) {
        self.push(Step::Finish { route: route.map(Box::new) });
        self.finished = true;
    }
}

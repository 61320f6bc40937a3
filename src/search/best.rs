//! The best way found so far to each floor.

use super::{Outcome, Route, Task};
use crate::{Button, Floor, per_floor::PerFloor};

/// A total cost, and the floor before the last move. The start comes from itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Way {
    pub(crate) cost: i64,
    pub(crate) from: Floor,
}

/// The bookkeeping of every search that can improve a floor.
pub(crate) struct Best {
    ways: PerFloor<Option<Way>>,
    settled: PerFloor<bool>,
}

impl Best {
    /// Only the start is known, at no cost.
    pub(crate) fn new(task: &Task) -> Best {
        let mut ways = PerFloor::new(&task.building, None);
        ways[task.start] = Some(Way { cost: 0, from: task.start });
        Best { ways, settled: PerFloor::new(&task.building, false) }
    }

    pub(crate) fn cost(&self, floor: Floor) -> Option<i64> {
        self.ways[floor].map(|way| way.cost)
    }

    /// Makes a floor final: later offers are refused, however good.
    pub(crate) fn settle(&mut self, floor: Floor) {
        self.settled[floor] = true;
    }

    pub(crate) fn is_settled(&self, floor: Floor) -> bool {
        self.settled[floor]
    }

    /// Keeps a way to `floor` if it is the first or the cheapest.
    pub(crate) fn offer(&mut self, floor: Floor, way: Way) -> Outcome {
        let cost = way.cost;
        let outcome = match self.cost(floor) {
            None => Outcome::New { floor, cost },
            Some(known) if cost >= known => return Outcome::NoBetter { floor, cost },
            Some(_) if self.settled[floor] => return Outcome::TooLate { floor, cost },
            Some(_) => Outcome::Improved { floor, cost },
        };
        self.ways[floor] = Some(way);
        outcome
    }

    /// Presses a button on a floor that was reached at `cost`, and offers the move.
    pub(crate) fn relax(&mut self, task: &Task, from: Floor, cost: i64, button: Button) -> Outcome {
        match task.building.press(from, button) {
            None => Outcome::Outside,
            Some(next) if next == from => Outcome::Stays,
            Some(next) => {
                self.offer(next, Way { cost: cost + task.cost.of_move(from, next), from })
            }
        }
    }

    /// The best route to the goal so far.
    pub(crate) fn route(&self, task: &Task) -> Option<Route> {
        self.ways[task.goal]?;
        Some(task.route(read_back(task.goal, |floor| self.ways[floor].map(|way| way.from))))
    }
}

/// Follows predecessors from `end` to the floor that comes from itself, and turns the list round.
pub(crate) fn read_back(end: Floor, came_from: impl Fn(Floor) -> Option<Floor>) -> Vec<Floor> {
    let before = |&floor: &Floor| came_from(floor).filter(|&from| from != floor);
    let mut floors: Vec<Floor> = std::iter::successors(Some(end), before).collect();
    floors.reverse();
    floors
}

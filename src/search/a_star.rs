//! A*: Dijkstra's algorithm, ordered by the cost so far plus an estimate of the cost to come.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{Best, Step, Steps, Task, Walker};
use crate::{Button, Cost, Floor};

/// A lower bound on the cost from a floor to the goal.
///
/// No move lowers it by more than the move costs, which is what makes a taken floor final. That
/// holds under `energy` too, because this estimate cancels the pay-back of going down. A* does
/// not handle negative moves in general.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Estimate {
    goal: Floor,
    cost: Cost,
    longest_jump: u32,
}

impl Estimate {
    pub(crate) fn new(task: &Task) -> Estimate {
        let building = &task.building;
        let mut longest_jump = 1;
        for floor in building.floors() {
            if building.jump(floor) > longest_jump && building.moves(floor).next().is_some() {
                longest_jump = building.jump(floor);
            }
        }
        Estimate { goal: task.goal, cost: task.cost, longest_jump }
    }

    pub(crate) fn of(&self, floor: Floor) -> i64 {
        let distance = floor.number().abs_diff(self.goal.number());
        match self.cost {
            Cost::Presses => distance.div_ceil(self.longest_jump).into(),
            cost => cost.of_move(floor, self.goal),
        }
    }
}

pub(super) struct AStar {
    /// Cost plus estimate, then rank to break ties, then the floor.
    heap: BinaryHeap<Reverse<(i64, u32, Floor)>>,
    best: Best,
    estimate: Estimate,
}

impl AStar {
    pub(super) fn start(task: &Task, steps: &mut Steps) -> Box<dyn Walker> {
        let estimate = Estimate::new(task);
        let heap = BinaryHeap::from([Reverse((estimate.of(task.start), 0, task.start))]);
        steps.start(task.start);
        Box::new(AStar { heap, best: Best::new(task), estimate })
    }
}

impl Walker for AStar {
    fn round(&mut self, task: &Task, steps: &mut Steps) {
        let Some(Reverse((priority, _, floor))) = self.heap.pop() else {
            return steps.finish(None);
        };
        let cost = priority - self.estimate.of(floor);
        if self.best.is_settled(floor) {
            return steps.push(Step::Drop { floor, cost });
        }
        self.best.settle(floor);
        steps.take(floor, cost);
        if floor == task.goal {
            return steps.finish(self.best.route(task));
        }
        for button in Button::BOTH {
            let outcome = self.best.relax(task, floor, cost, button);
            if let Some((next, total)) = outcome.gain() {
                let priority = total + self.estimate.of(next);
                self.heap.push(Reverse((priority, task.rank(next), next)));
            }
            steps.tried(floor, button, outcome);
        }
    }
}

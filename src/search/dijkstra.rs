//! Dijkstra's algorithm with a binary heap: take the cheapest open floor, and call it final.
//!
//! An improved floor gets a second entry, and the old one is dropped when it comes to the top.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{Best, Step, Steps, Task, Walker};
use crate::{Button, Floor};

pub(super) struct Dijkstra {
    /// Cost, then rank to break ties, then the floor.
    heap: BinaryHeap<Reverse<(i64, u32, Floor)>>,
    best: Best,
}

impl Dijkstra {
    pub(super) fn start(task: &Task, steps: &mut Steps) -> Box<dyn Walker> {
        steps.start(task.start);
        let heap = BinaryHeap::from([Reverse((0, 0, task.start))]);
        Box::new(Dijkstra { heap, best: Best::new(task) })
    }
}

impl Walker for Dijkstra {
    fn round(&mut self, task: &Task, steps: &mut Steps) {
        let Some(Reverse((cost, _, floor))) = self.heap.pop() else {
            return steps.finish(None);
        };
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
                self.heap.push(Reverse((total, task.rank(next), next)));
            }
            steps.tried(floor, button, outcome);
        }
    }
}

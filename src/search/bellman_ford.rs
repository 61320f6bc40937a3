//! Bellman–Ford with a queue (SPFA): a floor rejoins the queue whenever it improves, and nothing
//! is final until the queue is empty.

use std::collections::VecDeque;

use super::{Best, Steps, Task, Walker};
use crate::{Button, Floor, per_floor::PerFloor};

pub(super) struct BellmanFord {
    queue: VecDeque<Floor>,
    queued: PerFloor<bool>,
    best: Best,
}

impl BellmanFord {
    pub(super) fn start(task: &Task, steps: &mut Steps) -> Box<dyn Walker> {
        steps.start(task.start);
        Box::new(BellmanFord {
            queue: VecDeque::from([task.start]),
            queued: PerFloor::new(&task.building, false),
            best: Best::new(task),
        })
    }
}

impl Walker for BellmanFord {
    fn round(&mut self, task: &Task, steps: &mut Steps) {
        let Some(floor) = self.queue.pop_front() else {
            return steps.finish(self.best.route(task));
        };
        self.queued[floor] = false;
        let cost = self.best.cost(floor).unwrap_or_default();
        steps.take(floor, cost);
        for button in Button::BOTH {
            let outcome = self.best.relax(task, floor, cost, button);
            if let Some((next, _)) = outcome.gain()
                && !self.queued[next]
            {
                self.queued[next] = true;
                self.queue.push_back(next);
            }
            steps.tried(floor, button, outcome);
        }
    }
}

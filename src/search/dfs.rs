//! Depth-first search that goes on only where it improves a floor. A floor is done again each
//! time that a cheaper way to it turns up.

use super::{Best, Step, Steps, Task, Walker};
use crate::{Button, Floor};

/// What a recursive call would keep on the call stack.
struct Visit {
    floor: Floor,
    cost: i64,
    buttons_tried: usize,
}

pub(super) struct Dfs {
    stack: Vec<Visit>,
    best: Best,
}

impl Dfs {
    pub(super) fn start(task: &Task, steps: &mut Steps) -> Box<dyn Walker> {
        let mut dfs = Dfs { stack: Vec::new(), best: Best::new(task) };
        steps.start(task.start);
        dfs.enter(task.start, 0, steps);
        Box::new(dfs)
    }

    fn enter(&mut self, floor: Floor, cost: i64, steps: &mut Steps) {
        self.stack.push(Visit { floor, cost, buttons_tried: 0 });
        steps.take(floor, cost);
    }
}

impl Walker for Dfs {
    fn round(&mut self, task: &Task, steps: &mut Steps) {
        let Some(visit) = self.stack.last_mut() else {
            return steps.finish(self.best.route(task));
        };
        let Some(&button) = Button::BOTH.get(visit.buttons_tried) else {
            steps.push(Step::Backtrack { floor: visit.floor });
            self.stack.pop();
            return;
        };
        visit.buttons_tried += 1;
        let outcome = self.best.relax(task, visit.floor, visit.cost, button);
        steps.tried(visit.floor, button, outcome);
        if let Some((next, cost)) = outcome.gain() {
            self.enter(next, cost, steps);
        }
    }
}

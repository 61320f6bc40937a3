//! Depth-first search that turns back at the goal, with a place for each mistake made in it.

use super::{
    Mistake::*,
    rules::{Habit::*, Rules},
};
use crate::{
    Button, Floor, Outcome, Route, Step,
    per_floor::PerFloor,
    search::{Steps, Task, Walker},
};

const SMALL_INFINITY: i64 = 0x3f;

pub(super) struct DepthFirst {
    rules: Rules,
    /// The path so far, with the number of buttons tried on each floor.
    stack: Vec<(Floor, usize)>,
    presses: PerFloor<Option<i64>>,
    best: Option<Route>,
}

impl DepthFirst {
    pub(super) fn start(rules: Rules, task: &Task, steps: &mut Steps) -> Box<dyn Walker> {
        let presses = PerFloor::new(&task.building, None);
        let mut search = DepthFirst { rules, stack: Vec::new(), presses, best: None };
        steps.start(task.start);
        search.enter(task, task.start, 0, steps);
        Box::new(search)
    }

    fn enter(&mut self, task: &Task, floor: Floor, presses: i64, steps: &mut Steps) {
        self.presses[floor] = Some(presses);
        self.stack.push((floor, 0));
        steps.take(floor, presses);
        if floor == task.goal {
            self.best = Some(task.route(self.stack.iter().map(|&(floor, _)| floor).collect()));
            if self.rules.makes(FirstFound) {
                steps.finish(self.best.take());
            }
        }
    }

    fn press(&self, task: &Task, from: Floor, button: Button) -> Outcome {
        let rules = self.rules;
        let Some(floor) = task.building.press(from, button) else { return Outcome::Outside };
        let cost = self.stack.len() as i64;
        let infinity = SMALL_INFINITY + i64::from(rules.has(AllowsInfinity));
        let hopeless = rules.makes(SmallInfinity) && cost >= infinity
            || rules.has(Prunes) && self.best.as_ref().is_some_and(|best| cost >= best.cost);
        match self.presses[floor] {
            _ if floor == from => Outcome::Stays,
            _ if hopeless => Outcome::NoBetter { floor, cost },
            None => Outcome::New { floor, cost },
            Some(known) if cost >= known => Outcome::NoBetter { floor, cost },
            Some(_) if rules.makes(NeverRevisits) && floor != task.goal => {
                Outcome::TooLate { floor, cost }
            }
            Some(_) => Outcome::Improved { floor, cost },
        }
    }
}

impl Walker for DepthFirst {
    fn round(&mut self, task: &Task, steps: &mut Steps) {
        let Some((floor, buttons_tried)) = self.stack.pop() else {
            return steps.finish(self.best.take());
        };
        let untried = self.rules.buttons().get(buttons_tried).copied();
        let Some(button) = untried.filter(|_| floor != task.goal) else {
            if self.rules.makes(EveryPath) && floor != task.goal {
                self.presses[floor] = None;
            }
            return steps.push(Step::Backtrack { floor });
        };
        self.stack.push((floor, buttons_tried + 1));
        let outcome = self.press(task, floor, button);
        steps.tried(floor, button, outcome);
        if let Some((next, presses)) = outcome.gain() {
            self.enter(task, next, presses, steps);
        }
    }
}

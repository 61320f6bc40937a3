//! Breadth-first search: floors leave a queue in the order that they joined it, so each floor is
//! first reached with the fewest presses.

use std::collections::VecDeque;

use super::{Outcome, Steps, Task, Walker, read_back};
use crate::{Button, Floor, per_floor::PerFloor};

pub(super) struct Bfs {
    /// Each floor with its presses.
    queue: VecDeque<(Floor, u32)>,
    came_from: PerFloor<Option<Floor>>,
}

impl Bfs {
    pub(super) fn start(task: &Task, steps: &mut Steps) -> Box<dyn Walker> {
        let mut came_from = PerFloor::new(&task.building, None);
        came_from[task.start] = Some(task.start);
        steps.start(task.start);
        Box::new(Bfs { queue: VecDeque::from([(task.start, 0)]), came_from })
    }
}

impl Walker for Bfs {
    fn round(&mut self, task: &Task, steps: &mut Steps) {
        let Some((floor, presses)) = self.queue.pop_front() else {
            return steps.finish(None);
        };
        steps.take(floor, presses.into());
        if floor == task.goal {
            return steps.finish(Some(task.route(read_back(floor, |at| self.came_from[at]))));
        }
        let cost = i64::from(presses) + 1;
        for button in Button::BOTH {
            let outcome = match task.building.press(floor, button) {
                None => Outcome::Outside,
                Some(next) if next == floor => Outcome::Stays,
                Some(next) if self.came_from[next].is_some() => {
                    Outcome::NoBetter { floor: next, cost }
                }
                Some(next) => {
                    self.came_from[next] = Some(floor);
                    self.queue.push_back((next, presses + 1));
                    Outcome::New { floor: next, cost }
                }
            };
            steps.tried(floor, button, outcome);
        }
    }
}

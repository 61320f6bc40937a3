//! Breadth-first search: floors leave a queue in the order that they joined it, so each floor is
//! first reached with the fewest presses.

use std::collections::VecDeque;

use super::{Outcome, Steps, Task, Walker, read_back};
use crate::{Button, Floor, floor_map::FloorMap};

pub(super) struct Bfs {
    /// Each floor waits with the number of presses that reached it.
    queue: VecDeque<(Floor, u32)>,
    /// The predecessor of each floor that has been reached. The start comes from itself.
    came_from: FloorMap<Floor>,
}

impl Bfs {
    pub(super) fn start(task: &Task, steps: &mut Steps) -> Box<dyn Walker> {
        let mut came_from = FloorMap::new(&task.building);
        came_from.insert(task.start, task.start);
        steps.start(task.start);
        Box::new(Bfs { queue: VecDeque::from([(task.start, 0)]), came_from })
    }
}

impl Walker for Bfs {
    fn round(&mut self, task: &Task, steps: &mut Steps) {
        let Some((here, presses)) = self.queue.pop_front() else {
            return steps.finish(None);
        };
        steps.take(here, presses.into());
        if here == task.goal {
            let floors = read_back(here, |floor| self.came_from.get(floor));
            return steps.finish(Some(task.route(floors)));
        }
        let cost = i64::from(presses + 1);
        for button in Button::BOTH {
            let outcome = match task.building.press(here, button) {
                None => Outcome::Outside,
                Some(to) if to == here => Outcome::Stays,
                Some(to) if self.came_from.contains(to) => Outcome::NoBetter { floor: to, cost },
                Some(to) => {
                    self.came_from.insert(to, here);
                    self.queue.push_back((to, presses + 1));
                    Outcome::New { floor: to, cost }
                }
            };
            steps.tried(here, button, outcome);
        }
    }
}

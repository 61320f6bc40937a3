//! Breadth-first search: floors leave a queue in the order that they joined it, so each floor is
//! first reached with the fewest presses.

use super::{Outcome, Steps, Task, Walker};
use crate::{Button, Floor, per_floor::FloorSet};

#[derive(Clone, Copy)]
struct Arrival {
    floor: Floor,
    presses: u32,
    /// The place in the queue of the floor that it came from.
    from: u32,
}

pub(super) struct Bfs {
    /// Every floor that has joined. Those before `front` have left, and stay to tell the route.
    queue: Vec<Arrival>,
    front: usize,
    seen: FloorSet,
}

impl Bfs {
    pub(super) fn start(task: &Task, steps: &mut Steps) -> Box<dyn Walker> {
        let mut queue = Vec::with_capacity(task.building.height() as usize);
        let mut seen = FloorSet::new(&task.building);
        queue.push(Arrival { floor: task.start, presses: 0, from: 0 });
        seen.insert(task.start);
        steps.start(task.start);
        Box::new(Bfs { queue, front: 0, seen })
    }

    /// Tries a button on the floor that has just left the queue.
    #[inline(always)]
    fn try_button(&mut self, task: &Task, here: Arrival, button: Button, steps: &mut Steps) {
        let (floor, presses) = (here.floor, here.presses + 1);
        let cost = presses.into();
        let outcome = match task.building.press(floor, button) {
            None => Outcome::Outside,
            Some(next) if next == floor => Outcome::Stays,
            Some(next) if self.seen.insert(next) => {
                self.queue.push(Arrival { floor: next, presses, from: self.front as u32 - 1 });
                Outcome::New { floor: next, cost }
            }
            Some(next) => Outcome::NoBetter { floor: next, cost },
        };
        steps.tried(floor, button, outcome);
    }

    fn route_to(&self, last: Arrival) -> Vec<Floor> {
        let before = |at: &Arrival| (at.presses > 0).then(|| self.queue[at.from as usize]);
        let mut floors: Vec<Floor> =
            std::iter::successors(Some(last), before).map(|at| at.floor).collect();
        floors.reverse();
        floors
    }
}

impl Walker for Bfs {
    #[inline(always)]
    fn round(&mut self, task: &Task, steps: &mut Steps) {
        let Some(&here @ Arrival { floor, presses, .. }) = self.queue.get(self.front) else {
            return steps.finish(None);
        };
        self.front += 1;
        steps.take(floor, presses.into());
        if floor == task.goal {
            return steps.finish(Some(task.route(self.route_to(here))));
        }
        self.try_button(task, here, Button::Up, steps);
        self.try_button(task, here, Button::Down, steps);
    }

    fn warm_up(&self, task: &Task, steps: usize) {
        task.building.warm_up(self.queue[self.front..].iter().take(steps / 3).map(|at| at.floor));
    }
}

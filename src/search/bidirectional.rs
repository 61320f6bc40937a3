//! Breadth-first search from both ends, a whole layer at a time.
//!
//! Before a layer the two sides share no floor, so the first floor that they come to share lies
//! on a shortest route.

use std::collections::VecDeque;

use super::{MovesInto, Outcome, Side, Step, Steps, Task, Walker, read_back};
use crate::{Button, Floor, per_floor::PerFloor};

/// One of the two searches.
struct Half {
    /// Each floor with its presses from this side's end.
    queue: VecDeque<(Floor, u32)>,
    came_from: PerFloor<Option<Floor>>,
}

impl Half {
    fn start(task: &Task, side: Side, floor: Floor, steps: &mut Steps) -> Half {
        let mut came_from = PerFloor::new(&task.building, None);
        came_from[floor] = Some(floor);
        steps.push(Step::Start { side, floor, cost: 0 });
        Half { queue: VecDeque::from([(floor, 0)]), came_from }
    }

    fn reach(&mut self, floor: Floor, from: Floor, presses: u32) -> Outcome {
        if floor == from {
            return Outcome::Stays;
        }
        if self.came_from[floor].is_some() {
            return Outcome::NoBetter { floor, cost: presses.into() };
        }
        self.came_from[floor] = Some(from);
        self.queue.push_back((floor, presses));
        Outcome::New { floor, cost: presses.into() }
    }

    fn trail(&self, floor: Floor) -> Vec<Floor> {
        read_back(floor, |at| self.came_from[at])
    }
}

pub(super) struct Bidirectional {
    forward: Half,
    backward: Half,
    moves_into: MovesInto,
    side: Side,
    left_in_layer: usize,
}

impl Bidirectional {
    pub(super) fn start(task: &Task, steps: &mut Steps) -> Box<dyn Walker> {
        let forward = Half::start(task, Side::Forward, task.start, steps);
        let backward = Half::start(task, Side::Backward, task.goal, steps);
        if task.start == task.goal {
            meet(task, &forward, &backward, task.start, steps);
        }
        let moves_into = MovesInto::new(&task.building);
        let side = Side::Forward;
        Box::new(Bidirectional { forward, backward, moves_into, side, left_in_layer: 0 })
    }
}

impl Walker for Bidirectional {
    fn round(&mut self, task: &Task, steps: &mut Steps) {
        let Bidirectional { forward, backward, moves_into, side, left_in_layer } = self;
        if *left_in_layer == 0 {
            let (ahead, behind) = (forward.queue.len(), backward.queue.len());
            *side = if ahead <= behind { Side::Forward } else { Side::Backward };
            *left_in_layer = ahead.min(behind);
        }
        let side = *side;
        let (half, other) = match side {
            Side::Forward => (&mut *forward, &*backward),
            Side::Backward => (&mut *backward, &*forward),
        };
        let Some((floor, presses)) = half.queue.pop_front() else {
            return steps.finish(None);
        };
        *left_in_layer -= 1;
        steps.push(Step::Take { side, floor, cost: presses.into() });

        // Tries one move, and gives its floor if the other side has been there.
        let mut follow = |button: Button, next: Option<Floor>| {
            let outcome =
                next.map_or(Outcome::Outside, |next| half.reach(next, floor, presses + 1));
            steps.push(Step::Try { side, floor, button, outcome });
            next.filter(|&next| other.came_from[next].is_some())
        };
        let shared = match side {
            Side::Forward => Button::BOTH
                .into_iter()
                .find_map(|button| follow(button, task.building.press(floor, button))),
            Side::Backward => moves_into
                .of(floor)
                .find_map(|from| follow(Button::between(from, floor), Some(from))),
        };
        if let Some(floor) = shared {
            meet(task, forward, backward, floor, steps);
        }
    }
}

/// Joins the two halves of the route.
fn meet(task: &Task, forward: &Half, backward: &Half, floor: Floor, steps: &mut Steps) {
    let mut floors = forward.trail(floor);
    floors.extend(backward.trail(floor).into_iter().rev().skip(1));
    steps.push(Step::Meet { floor, cost: floors.len() as i64 - 1 });
    steps.finish(Some(task.route(floors)));
}

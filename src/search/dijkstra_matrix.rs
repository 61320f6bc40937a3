//! Dijkstra's algorithm on an N×N matrix, with a scan for the nearest open floor.
//!
//! A row holds at most two moves, yet all N cells are read: that is the N² of this version.

use super::{Best, Step, Steps, Task, Walker, Way};
use crate::{Button, per_floor::Matrix};

pub(super) struct DijkstraMatrix {
    matrix: Matrix<Option<i32>>,
    best: Best,
}

impl DijkstraMatrix {
    pub(super) fn start(task: &Task, steps: &mut Steps) -> Box<dyn Walker> {
        let mut matrix = Matrix::square(&task.building, None);
        for floor in task.building.floors() {
            matrix[floor][floor] = Some(0);
            // A jump of 0 is no move, so nothing overwrites the diagonal.
            for next in task.building.moves(floor) {
                matrix[floor][next] = Some(task.cost.of_move(floor, next) as i32);
            }
            steps.push(Step::FillRow { floor, diagonal: 0 });
        }
        steps.start(task.start);
        Box::new(DijkstraMatrix { matrix, best: Best::new(task) })
    }
}

impl Walker for DijkstraMatrix {
    fn round(&mut self, task: &Task, steps: &mut Steps) {
        steps.push(Step::Scan {});
        let open = task.building.floors().filter(|&floor| !self.best.is_settled(floor));
        let known =
            open.filter_map(|floor| Some((self.best.cost(floor)?, task.rank(floor), floor)));
        let Some((cost, _, floor)) = known.min() else {
            return steps.finish(None);
        };
        self.best.settle(floor);
        steps.take(floor, cost);
        if floor == task.goal {
            return steps.finish(self.best.route(task));
        }
        steps.push(Step::ReadRow { floor, middle: None });
        // From the top floor down, so that UP comes before DOWN.
        let row = &self.matrix[floor];
        for next in task.building.floors().rev() {
            if let Some(cell) = row[next].filter(|_| next != floor) {
                let outcome =
                    self.best.offer(next, Way { cost: cost + i64::from(cell), from: floor });
                steps.tried(floor, Button::between(floor, next), outcome);
            }
        }
    }
}

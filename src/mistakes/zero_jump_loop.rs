//! Dijkstra's algorithm on a matrix that stores a jump of 0 as a move like any other.

use crate::{
    Button, Route, Side, Step,
    per_floor::Matrix,
    search::{Best, Steps, Task, Walker, Way},
};

pub(super) struct ZeroJumpLoop {
    matrix: Matrix<Option<u8>>,
    best: Best,
}

impl ZeroJumpLoop {
    pub(super) fn start(task: &Task, steps: &mut Steps) -> Box<dyn Walker> {
        let mut matrix = Matrix::square(&task.building, None);
        for floor in task.building.floors() {
            matrix[floor][floor] = Some(0);
            for next in Button::BOTH.iter().filter_map(|&way| task.building.press(floor, way)) {
                matrix[floor][next] = Some(1);
            }
            steps.push(Step::FillRow { floor, diagonal: matrix[floor][floor].unwrap_or(0).into() });
        }
        let search = ZeroJumpLoop { matrix, best: Best::new(task) };
        let cost = search.cost_of_start(task);
        steps.push(Step::Start { side: Side::Forward, floor: task.start, cost });
        Box::new(search)
    }

    /// The program reads this from the diagonal, and every later cost builds on it.
    fn cost_of_start(&self, task: &Task) -> i64 {
        self.matrix[task.start][task.start].unwrap_or(0).into()
    }
}

impl Walker for ZeroJumpLoop {
    fn round(&mut self, task: &Task, steps: &mut Steps) {
        steps.push(Step::Scan {});
        let open = task.building.floors().filter(|&floor| !self.best.is_settled(floor));
        let nearest = open.filter_map(|floor| Some((self.best.cost(floor)?, floor))).min();
        let Some((presses, floor)) = nearest else { return steps.finish(None) };
        let cost = self.cost_of_start(task) + presses;
        self.best.settle(floor);
        steps.take(floor, cost);
        if floor == task.goal {
            return steps.finish(self.best.route(task).map(|route| Route { cost, ..route }));
        }
        steps.push(Step::ReadRow { floor, middle: None });
        for next in task.building.floors().rev() {
            if let Some(cell) = self.matrix[floor][next].filter(|_| next != floor) {
                let way = Way { cost: presses + i64::from(cell), from: floor };
                steps.tried(floor, Button::between(floor, next), self.best.offer(next, way));
            }
        }
    }
}

//! Floyd–Warshall with the middle floor as the innermost loop. Each cell is done once, perhaps
//! before the cells that it needs.

use super::rules::claimed_route;
use crate::{
    Step,
    per_floor::Matrix,
    search::{Steps, Task, Walker, Way, direct_ways},
};

pub(super) struct FloydOrder {
    table: Matrix<Option<Way>>,
    rows_done: u32,
}

impl FloydOrder {
    pub(super) fn start(task: &Task, steps: &mut Steps) -> Box<dyn Walker> {
        let mut table = Matrix::square(&task.building, None);
        for floor in task.building.floors() {
            table[floor] = direct_ways(task, floor);
            steps.push(Step::FillRow { floor, diagonal: 0 });
        }
        Box::new(FloydOrder { table, rows_done: 0 })
    }
}

impl Walker for FloydOrder {
    fn round(&mut self, task: &Task, steps: &mut Steps) {
        let Some(floor) = task.building.floor(self.rows_done + 1) else {
            let row = &self.table[task.start];
            let route = row[task.goal].map(|way| claimed_route(task, way.cost, |at| row[at]));
            return steps.finish(route);
        };
        self.rows_done += 1;
        steps.push(Step::ReadRow { floor, middle: None });
        for to in task.building.floors() {
            for middle in task.building.floors() {
                let halves = self.table[floor][middle].zip(self.table[middle][to]);
                let Some((first, second)) = halves else { continue };
                let cost = first.cost + second.cost;
                if self.table[floor][to].is_none_or(|known| cost < known.cost) {
                    self.table[floor][to] = Some(Way { cost, from: second.from });
                    steps.push(Step::Shorten { floor, to, middle, cost });
                }
            }
        }
    }
}

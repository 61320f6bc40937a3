//! Floyd–Warshall: the cheapest way between every pair of floors, allowing one more middle floor
//! at a time.

use super::{Step, Steps, Task, Walker, Way, read_back};
use crate::{
    Floor,
    per_floor::{Matrix, PerFloor},
};

/// The ways out of `floor` that need no middle floor: staying, and its own moves.
pub(crate) fn direct_ways(task: &Task, floor: Floor) -> PerFloor<Option<Way>> {
    let mut row = PerFloor::new(&task.building, None);
    row[floor] = Some(Way { cost: 0, from: floor });
    for next in task.building.moves(floor) {
        row[next] = Some(Way { cost: task.cost.of_move(floor, next), from: floor });
    }
    row
}

pub(super) struct Floyd {
    table: Matrix<Option<Way>>,
    /// The two outer loops, as one count.
    rows_done: u32,
}

impl Floyd {
    pub(super) fn start(task: &Task, steps: &mut Steps) -> Box<dyn Walker> {
        let mut table = Matrix::square(&task.building, None);
        for floor in task.building.floors() {
            table[floor] = direct_ways(task, floor);
            steps.push(Step::FillRow { floor, diagonal: 0 });
        }
        Box::new(Floyd { table, rows_done: 0 })
    }
}

impl Walker for Floyd {
    fn round(&mut self, task: &Task, steps: &mut Steps) {
        let building = &task.building;
        let middle = building.floor(self.rows_done / building.height() + 1);
        let floor = building.floor(self.rows_done % building.height() + 1);
        let (Some(middle), Some(floor)) = (middle, floor) else {
            let row = &self.table[task.start];
            let floors = row[task.goal].map(|_| read_back(task.goal, |at| Some(row[at]?.from)));
            return steps.finish(floors.map(|floors| task.route(floors)));
        };
        self.rows_done += 1;
        if floor.number() == 1 {
            steps.push(Step::Middle { floor: middle });
        }
        steps.push(Step::ReadRow { floor, middle: Some(middle) });
        let first = self.table[floor][middle];
        for to in building.floors() {
            let (Some(first), Some(second)) = (first, self.table[middle][to]) else { continue };
            let cost = first.cost + second.cost;
            if self.table[floor][to].is_none_or(|known| cost < known.cost) {
                self.table[floor][to] = Some(Way { cost, from: second.from });
                steps.push(Step::Shorten { floor, to, middle, cost });
            }
        }
    }
}

//! What each step does to the board. One description serves both directions, since the marks and
//! the frontier each know how to take their own changes back.

use super::{Board, Direction, Mark, Stage};
use crate::{
    graph::Node,
    search::{Outcome, Side, Step, Way, direct_ways},
};

impl Direction {
    fn add(self, counter: &mut u32, amount: u32) {
        *counter = if self == Direction::On { *counter + amount } else { *counter - amount };
    }
}

impl Board {
    #[inline]
    pub(crate) fn replay(&mut self, direction: Direction, step: Step) {
        if direction == Direction::Back {
            self.position -= 1;
            self.peaks.pop_if(|&mut position| position == self.position);
        }
        match step {
            Step::Try { side, node, to, cost, outcome, .. } => {
                direction.add(&mut self.counters.tried, 1);
                if let Some(to) = to.filter(|_| outcome.gains()) {
                    self.reach(direction, side, to, cost, Some(node), outcome);
                }
            }
            Step::Take { side, node, cost } => self.take(direction, side, node, cost),
            _ => self.replay_rare(direction, step),
        }
        self.position += u32::from(direction == Direction::On);
    }

    fn replay_rare(&mut self, direction: Direction, step: Step) {
        match step {
            Step::Start { side, node, cost } => {
                self.reach(direction, side, node, cost, None, Outcome::New)
            }
            Step::Drop { node, cost } => self.leave(direction, Side::Forward, node, cost),
            Step::Backtrack { node } => {
                self.halves[0].marks.work_on(direction, self.position, node, Stage::Done, 0);
                self.leave(direction, Side::Forward, node, 0);
            }
            Step::FillRow { node, diagonal } => self.fill_row(direction, node, diagonal),
            Step::Scan {} | Step::ReadRow { .. } => {
                direction.add(&mut self.counters.cells, self.task.graph.nodes())
            }
            Step::Middle { .. } => direction.add(&mut self.counters.taken, 1),
            Step::Shorten { node, to, middle, cost } => {
                let from = self.matrix[middle][to].map_or(middle, |last_leg| last_leg.from);
                let way = match direction {
                    Direction::On => Some(Way { cost, from }),
                    Direction::Back => self.replaced_cells.pop().flatten(),
                };
                let old = self.set_cell(node, to, way);
                self.replaced_cells.extend((direction == Direction::On).then_some(old));
            }
            Step::Pass { .. } => direction.add(&mut self.passes, 1),
            Step::Try { .. } | Step::Take { .. } | Step::Meet { .. } | Step::Finish {} => {}
        }
    }

    #[inline]
    fn take(&mut self, direction: Direction, side: Side, node: Node, cost: i64) {
        let half = &mut self.halves[side as usize];
        let stays = self.shape.keeps_taken();
        let stage = if stays { Stage::Waiting } else { Stage::Done };
        let old = half.marks.work_on(direction, self.position, node, stage, 1);
        direction.add(&mut self.counters.taken, 1);
        direction.add(&mut self.counters.retaken, u32::from(old.takes > 0));
        if !stays {
            self.leave(direction, side, node, cost);
        }
    }

    #[inline]
    fn leave(&mut self, direction: Direction, side: Side, node: Node, cost: i64) {
        let priority = || super::board::priority(&self.task, self.shape, node, cost);
        self.halves[side as usize].frontier.leave(direction, node, priority);
    }

    #[inline]
    fn reach(
        &mut self,
        direction: Direction,
        side: Side,
        node: Node,
        cost: i64,
        from: Option<Node>,
        outcome: Outcome,
    ) {
        let half = &mut self.halves[side as usize];
        let old = half.marks.reach(direction, self.position, node, cost, from);
        if outcome == Outcome::New || old.stage != Stage::Waiting || half.frontier.holds_repeats() {
            half.frontier.join(direction, node, || {
                super::board::priority(&self.task, self.shape, node, cost)
            });
        }
        if direction == Direction::On
            && self.halves.iter().map(|half| half.waiting()).sum::<usize>() > self.peaks.len()
        {
            self.peaks.push(self.position);
        }
    }

    fn fill_row(&mut self, direction: Direction, node: Node, diagonal: i64) {
        let mut row = direct_ways(&self.task, node);
        row[node] = Some(Way { cost: diagonal, from: node });
        direction.add(&mut self.rows_filled, 1);
        let columns = Node::all(self.task.graph.nodes());
        match direction {
            Direction::On => columns.for_each(|to| _ = self.set_cell(node, to, row[to])),
            Direction::Back => columns.rev().for_each(|to| _ = self.set_cell(node, to, None)),
        }
    }

    /// Sets a cell and gives the old one. Floyd's marks are the start's row of its table.
    fn set_cell(&mut self, node: Node, to: Node, way: Option<Way>) -> Option<Way> {
        if self.shape.solves_all_pairs() && node == self.task.start {
            let mark = way.map_or(Mark::default(), |Way { cost, from }| Mark {
                cost,
                from: Some(from).filter(|&from| from != to),
                stage: Stage::Waiting,
                takes: 0,
            });
            self.halves[0].marks.set(to, mark);
        }
        std::mem::replace(&mut self.matrix[node][to], way)
    }
}

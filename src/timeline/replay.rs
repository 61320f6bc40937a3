//! What each step does to the board, and how it is taken back.

use super::{
    Board,
    marks::{Mark, Stage},
};
use crate::{
    Floor, Outcome, Side, Step,
    search::{Shape, Way, direct_ways},
};

impl Board {
    #[inline]
    pub(super) fn apply(&mut self, step: &Step) {
        match *step {
            Step::Start { side, floor, cost } => self.reach(side, floor, cost, None, true),
            Step::Take { side, floor, .. } => self.take(side, floor),
            Step::Try { side, floor, outcome, .. } => {
                self.counters.tried += 1;
                if let Some((next, cost)) = outcome.gain() {
                    self.reach(side, next, cost, Some(floor), is_new(outcome));
                }
            }
            Step::Drop { .. } => {
                self.heap.pop();
                self.frontier_size -= 1;
            }
            Step::Backtrack { floor } => {
                self.half(Side::Forward).line.pop_back();
                self.frontier_size -= 1;
                let mark = Mark { stage: Stage::Done, ..self.marks().get(floor) };
                self.write(Side::Forward, floor, mark, Stage::Waiting);
            }
            Step::FillRow { floor, diagonal } => {
                let mut row = direct_ways(&self.task, floor);
                row[floor] = Some(Way { cost: diagonal, from: floor });
                self.rows_filled += 1;
                for to in self.task.building.floors() {
                    self.set_cell(floor, to, row[to]);
                }
            }
            Step::Scan {} | Step::ReadRow { .. } => self.counters.cells += self.height(),
            Step::Middle { .. } => self.counters.taken += 1,
            Step::Shorten { floor, to, middle, cost } => {
                let last_leg = self.matrix.as_ref().and_then(|matrix| matrix[middle][to]);
                let way = Way { cost, from: last_leg.map_or(middle, |way| way.from) };
                let old = self.set_cell(floor, to, Some(way));
                self.overwritten_cells.push(old);
            }
            Step::Meet { .. } | Step::Finish { .. } => {}
        }
        self.position += 1;
    }

    pub(super) fn undo(&mut self, step: &Step) {
        self.position -= 1;
        self.peaks.pop_if(|&mut position| position == self.position);
        match *step {
            Step::Start { side, floor, .. } => self.undo_reach(side, floor, true),
            Step::Take { side, floor, cost } => self.undo_take(side, floor, cost),
            Step::Try { side, outcome, .. } => {
                self.counters.tried -= 1;
                if let Some((next, _)) = outcome.gain() {
                    self.undo_reach(side, next, is_new(outcome));
                }
            }
            Step::Drop { floor, cost } => {
                self.heap.undo_pop(self.heap_entry(floor, cost));
                self.frontier_size += 1;
            }
            Step::Backtrack { floor } => {
                self.half(Side::Forward).line.push_back(floor);
                self.frontier_size += 1;
                let usual = Mark { stage: Stage::Waiting, ..self.marks().get(floor) };
                self.unwrite(Side::Forward, floor, usual);
            }
            Step::FillRow { floor, .. } => {
                self.rows_filled -= 1;
                for to in self.task.building.floors().rev() {
                    self.set_cell(floor, to, None);
                }
            }
            Step::Scan {} | Step::ReadRow { .. } => self.counters.cells -= self.height(),
            Step::Middle { .. } => self.counters.taken -= 1,
            Step::Shorten { floor, to, .. } => {
                let old = self.overwritten_cells.pop().flatten();
                self.set_cell(floor, to, old);
            }
            Step::Meet { .. } | Step::Finish { .. } => {}
        }
    }

    #[inline]
    fn take(&mut self, side: Side, floor: Floor) {
        let old = self.half(side).marks.get(floor);
        self.counters.taken += 1;
        self.counters.retaken += u32::from(old.takes > 0);
        let mut mark = Mark { stage: Stage::Done, takes: old.takes.wrapping_add(1), ..old };
        match self.shape {
            // A floor stays on the stack until the search backtracks from it.
            Shape::Stack => mark.stage = old.stage,
            Shape::Heap | Shape::GuidedHeap => self.heap.pop(),
            _ => drop(self.half(side).line.pop_front()),
        }
        self.frontier_size -= u32::from(self.shape != Shape::Stack);
        self.write(side, floor, mark, Stage::Waiting);
    }

    fn undo_take(&mut self, side: Side, floor: Floor, cost: i64) {
        let mark = self.half(side).marks.get(floor);
        let takes = mark.takes.wrapping_sub(1);
        self.unwrite(side, floor, Mark { stage: Stage::Waiting, takes, ..mark });
        self.counters.taken -= 1;
        self.counters.retaken -= u32::from(takes > 0);
        match self.shape {
            Shape::Stack | Shape::Matrix | Shape::Table => {}
            Shape::Heap | Shape::GuidedHeap => self.heap.undo_pop(self.heap_entry(floor, cost)),
            _ => self.half(side).line.push_front(floor),
        }
        self.frontier_size += u32::from(self.shape != Shape::Stack);
    }

    #[inline]
    fn reach(&mut self, side: Side, floor: Floor, cost: i64, from: Option<Floor>, is_new: bool) {
        let old = self.half(side).marks.get(floor);
        self.write(side, floor, Mark { cost, from, stage: Stage::Waiting, ..old }, Stage::Unseen);
        if !self.joins(is_new, old) {
            return;
        }
        match self.shape {
            Shape::Matrix | Shape::Table => {}
            Shape::Heap | Shape::GuidedHeap => self.heap.push(self.heap_entry(floor, cost)),
            _ => self.half(side).line.push_back(floor),
        }
        self.frontier_size += 1;
        if self.frontier_size as usize > self.peaks.len() {
            self.peaks.push(self.position);
        }
    }

    fn undo_reach(&mut self, side: Side, floor: Floor, is_new: bool) {
        let old = self.unwrite(side, floor, Mark::default());
        if !self.joins(is_new, old) {
            return;
        }
        match self.shape {
            Shape::Heap | Shape::GuidedHeap => self.heap.undo_push(),
            _ => drop(self.half(side).line.pop_back()),
        }
        self.frontier_size -= 1;
    }

    /// Whether a floor that has just been reached gets an entry in the frontier. In a queue or a
    /// scan, an improved floor that is still waiting keeps the place that it has.
    fn joins(&self, is_new: bool, old: Mark) -> bool {
        is_new
            || old.stage != Stage::Waiting
            || matches!(self.shape, Shape::Heap | Shape::GuidedHeap | Shape::Stack)
    }

    /// Sets a mark. The old one is kept only if it wasn't at the usual stage for this step.
    #[inline]
    fn write(&mut self, side: Side, floor: Floor, mark: Mark, usual: Stage) {
        let old = self.half(side).marks.replace(floor, mark);
        if old.stage != usual {
            self.overwritten_marks.push((self.position, old));
        }
    }

    fn unwrite(&mut self, side: Side, floor: Floor, usual: Mark) -> Mark {
        let kept = self.overwritten_marks.pop_if(|(position, _)| *position == self.position);
        let old = kept.map_or(usual, |(_, mark)| mark);
        self.half(side).marks.replace(floor, old);
        old
    }

    /// Sets a cell and gives the old one. Floyd's marks are the start's row of its table.
    fn set_cell(&mut self, floor: Floor, to: Floor, way: Option<Way>) -> Option<Way> {
        if self.shape == Shape::Table && floor == self.task.start {
            let mark = way.map_or(Mark::default(), |Way { cost, from }| Mark {
                cost,
                from: Some(from).filter(|&from| from != to),
                stage: Stage::Waiting,
                takes: 0,
            });
            self.half(Side::Forward).marks.replace(to, mark);
        }
        std::mem::replace(&mut self.matrix.as_mut()?[floor][to], way)
    }

    fn height(&self) -> u32 {
        self.task.building.height()
    }
}

fn is_new(outcome: Outcome) -> bool {
    matches!(outcome, Outcome::New { .. })
}

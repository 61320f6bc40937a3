//! What is known at one position of a search.

use std::collections::VecDeque;

use serde::Serialize;

use super::{
    heap::{Heap, HeapEntry},
    marks::{Mark, Marks, Stage},
};
use crate::{
    Floor, Side,
    per_floor::Matrix,
    search::{Estimate, Shape, Task, Way},
};

/// How much work a search has done. Set-up that reads each jump once is not counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Counters {
    /// Floors taken from the frontier. For Floyd, middle floors.
    pub taken: u32,
    /// How many of those had been taken before.
    pub retaken: u32,
    /// Moves tried, failed ones included.
    pub tried: u32,
    /// Cells read in a matrix, or in a scan of the costs.
    pub cells: u32,
    /// The most entries that the frontier has held at once.
    pub largest: u32,
}

/// One side's marks, and its queue or stack.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Half {
    pub(crate) marks: Marks,
    pub(crate) line: VecDeque<Floor>,
}

/// What a search knows after some of its steps. It is derived from the steps alone, so it serves
/// every algorithm.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub(crate) task: Task,
    pub(crate) shape: Shape,
    pub(crate) estimate: Option<Estimate>,
    /// Forward, then backward if the search has such a side.
    pub(crate) halves: Vec<Half>,
    pub(crate) heap: Heap,
    /// The rows written so far, for the two matrix algorithms.
    pub(crate) matrix: Option<Matrix<Option<Way>>>,
    pub(crate) rows_filled: u32,
    pub(crate) position: u32,
    pub(super) counters: Counters,
    pub(super) frontier_size: u32,
    // What the steps themselves don't say, kept so that they can be taken back.
    pub(super) overwritten_marks: Vec<(u32, Mark)>,
    pub(super) overwritten_cells: Vec<Option<Way>>,
    pub(super) peaks: Vec<u32>,
}

impl Board {
    pub(super) fn new(task: Task, shape: Shape) -> Board {
        let sides = if shape == Shape::BothEnds { 2 } else { 1 };
        let half = |_| Half { marks: Marks::new(&task.building), line: VecDeque::new() };
        let has_matrix = matches!(shape, Shape::Matrix | Shape::Table);
        Board {
            estimate: (shape == Shape::GuidedHeap).then(|| Estimate::new(&task)),
            halves: (0..sides).map(half).collect(),
            heap: Heap::default(),
            matrix: has_matrix.then(|| Matrix::square(&task.building, None)),
            rows_filled: 0,
            position: 0,
            counters: Counters::default(),
            frontier_size: 0,
            overwritten_marks: Vec::new(),
            overwritten_cells: Vec::new(),
            peaks: Vec::new(),
            task,
            shape,
        }
    }

    fn mark(&self, floor: Floor) -> Option<Mark> {
        self.marks().known(self.task.building.floor(floor.number())?)
    }

    /// The best known cost from the start, if the floor has been reached.
    pub fn cost(&self, floor: Floor) -> Option<i64> {
        self.mark(floor).map(|mark| mark.cost)
    }

    /// The floor before this one on its best known route.
    pub fn came_from(&self, floor: Floor) -> Option<Floor> {
        self.mark(floor)?.from
    }

    /// The floors that wait on the start's side, in the order of the algorithm's own structure:
    /// a queue from its front, a stack from its bottom, a heap as its array.
    pub fn frontier(&self) -> Vec<Floor> {
        match self.shape {
            Shape::Heap | Shape::GuidedHeap => self.heap.entries.iter().map(|e| e.2).collect(),
            Shape::Matrix => self.waiting().collect(),
            _ => self.halves[0].line.iter().copied().collect(),
        }
    }

    /// The work done so far.
    pub fn counters(&self) -> Counters {
        Counters { largest: self.peaks.len() as u32, ..self.counters }
    }

    pub(crate) fn marks(&self) -> &Marks {
        &self.halves[0].marks
    }

    pub(super) fn half(&mut self, side: Side) -> &mut Half {
        &mut self.halves[side as usize]
    }

    /// The open floors, lowest first.
    pub(crate) fn waiting(&self) -> impl Iterator<Item = Floor> {
        self.task.building.floors().filter(|&floor| self.marks().get(floor).stage == Stage::Waiting)
    }

    pub(crate) fn estimate_of(&self, floor: Floor) -> Option<i64> {
        self.estimate.map(|estimate| estimate.of(floor))
    }

    pub(crate) fn heap_entry(&self, floor: Floor, cost: i64) -> HeapEntry {
        (cost + self.estimate_of(floor).unwrap_or(0), self.task.rank(floor), floor)
    }

    /// The cost that the last `Shorten` replaced.
    pub(crate) fn replaced_cost(&self) -> Option<i64> {
        self.overwritten_cells.last()?.map(|way| way.cost)
    }

    /// The mark that the last step replaced, if it reached a known floor.
    pub(crate) fn replaced_mark(&self) -> Option<Mark> {
        let &(position, mark) = self.overwritten_marks.last()?;
        (position + 1 == self.position).then_some(mark)
    }
}

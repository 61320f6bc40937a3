//! Positions worth jumping to.

use super::Viewer;
use crate::{Side, Step, search::Shape};

/// How far to jump.
#[derive(Clone, Copy, PartialEq)]
pub enum Stride {
    /// To the next floor taken, or Floyd's next row.
    Floor,
    /// To the first floor taken at another cost or on the other side, or Floyd's next middle floor.
    Layer,
}

impl Viewer {
    /// The position after the current one where the next floor or layer begins, or else the end.
    pub fn next(&self, stride: Stride) -> usize {
        let timeline = &self.timeline;
        let board = timeline.board();
        let layer = timeline.step().and_then(|step| match *step {
            Step::Take { side, cost, .. } => Some((side, cost)),
            Step::Try { side, floor, .. } => {
                Some((side, board.halves[side as usize].marks.get(floor).cost))
            }
            Step::ReadRow { floor, .. } => Some((Side::Forward, board.cost(floor)?)),
            _ => None,
        });
        let begins = |step: &Step| match *step {
            Step::Take { side, cost, .. } => stride == Stride::Floor || layer != Some((side, cost)),
            Step::ReadRow { .. } => stride == Stride::Floor && board.shape == Shape::Table,
            Step::Middle { .. } => true,
            _ => false,
        };
        let found = timeline.steps_after(timeline.position()).find(|(_, step)| begins(step));
        found.map_or(timeline.recorded(), |(position, _)| position)
    }

    /// The first position at which two recorded searches have taken different steps.
    pub fn parting(&self, other: &Viewer) -> Option<usize> {
        let mut pairs = self.timeline.steps_after(0).zip(other.timeline.steps_after(0));
        pairs.find(|(ours, theirs)| ours != theirs).map(|((position, _), _)| position)
    }
}

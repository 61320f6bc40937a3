//! Positions worth jumping to.

use super::Viewer;
use crate::search::{Side, Step};

/// How far to jump.
#[derive(Clone, Copy, PartialEq)]
pub enum Stride {
    /// To the next node taken, or Floyd's next row.
    Node,
    /// To the first node taken at another cost or on the other side, the next pass, or Floyd's
    /// next middle node.
    Layer,
}

impl Viewer {
    /// The position after the current one where the next node or layer begins, or else the end.
    pub fn next(&self, stride: Stride) -> usize {
        let timeline = &self.timeline;
        let board = timeline.board();
        let layer = timeline.step().and_then(|step| match step {
            Step::Take { side, cost, .. } => Some((side, cost)),
            Step::Try { side, node, .. } => {
                Some((side, board.halves[side as usize].marks.get(node).cost))
            }
            Step::ReadRow { node, .. } => Some((Side::Forward, board.cost(node)?)),
            _ => None,
        });
        let begins = |step: Step| match step {
            Step::Take { side, cost, .. } => {
                stride == Stride::Node || board.passes == 0 && layer != Some((side, cost))
            }
            Step::ReadRow { .. } => stride == Stride::Node && board.shape.solves_all_pairs(),
            Step::Middle { .. } | Step::Pass { .. } => true,
            _ => false,
        };
        let found = timeline.steps_after(timeline.position()).find(|&(_, step)| begins(step));
        found.map_or(timeline.recorded(), |(position, _)| position)
    }

    /// The first position at which two recorded searches have taken different steps, or have come
    /// to different ends.
    pub fn parting(&self, other: &Viewer) -> Option<usize> {
        let ends_differ = self.timeline.ending() != other.timeline.ending();
        let mut pairs = self.timeline.steps_after(0).zip(other.timeline.steps_after(0));
        let differ = |ours: Step, theirs: Step| match (ours, theirs) {
            (Step::Finish {}, Step::Finish {}) => ends_differ,
            // A blocked move has no total to speak of.
            (
                Step::Try { node, by, to: None, .. },
                Step::Try { node: other, by: same, to: None, .. },
            ) => (node, by) != (other, same),
            _ => ours != theirs,
        };
        pairs
            .find(|&((_, ours), (_, theirs))| differ(ours, theirs))
            .map(|((position, _), _)| position)
    }
}

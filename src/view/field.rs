//! Every node at once, as arrays, for a picture that is painted and not built of parts.

use super::Viewer;
use crate::timeline::Stage;

/// One entry for each node, in order.
pub struct Field {
    /// NaN until the node is reached.
    pub costs: Vec<f32>,
    /// The sum of 1 for waiting, and 2 for reached from the goal alone.
    pub states: Vec<u8>,
    /// The number of the node that it came from, or 0.
    pub from: Vec<u32>,
}

impl Viewer {
    /// What is known of every node.
    pub fn field(&self) -> Field {
        let board = self.timeline.board();
        let count = board.task.graph.nodes() as usize;
        let mut field =
            Field { costs: vec![f32::NAN; count], states: vec![0; count], from: vec![0; count] };
        let (unit, is_final) = (self.on_board(1), self.is_table_final());
        for (side, half) in board.halves.iter().enumerate().rev() {
            for (node, mark) in half.marks.entries() {
                field.costs[node.index()] = (mark.cost as f64 * unit) as f32;
                field.states[node.index()] =
                    u8::from(mark.stage == Stage::Waiting && !is_final) + 2 * side as u8;
                field.from[node.index()] = mark.from.map_or(0, |from| from.number());
            }
        }
        field
    }

    /// The least and the greatest cost on the board.
    pub fn cost_range(&self) -> [f64; 2] {
        let costs = self
            .timeline
            .board()
            .halves
            .iter()
            .flat_map(|half| half.marks.entries())
            .map(|(_, mark)| mark.cost);
        costs
            .fold([0, 0], |[least, most], cost| [cost.min(least), cost.max(most)])
            .map(|cost| self.on_board(cost))
    }
}

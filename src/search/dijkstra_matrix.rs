//! Dijkstra's algorithm on an N×N matrix, with a scan for the nearest open node.
//!
//! However few moves a row holds, all N cells are read: that is the N² of this version.

use std::num::NonZeroU32;

use super::{Best, Step, Steps, Task, Walker};
use crate::graph::{Graph, Matrix, Move, Node};

pub(super) struct DijkstraMatrix {
    /// A cell holds the place in `moves`, from 1, of the cheapest move from its row to its column.
    matrix: Matrix<Option<NonZeroU32>>,
    moves: Vec<Move>,
    best: Best,
}

impl DijkstraMatrix {
    pub(super) fn start(graph: &impl Graph, task: &Task, steps: &mut Steps) -> Self {
        let mut search = DijkstraMatrix {
            matrix: Matrix::square(graph.node_count(), None),
            moves: Vec::new(),
            best: Best::new(task),
        };
        for node in Node::all(graph.node_count()) {
            graph.moves(node).for_each(|by| search.write(node, by));
            steps.push(Step::FillRow { node, diagonal: 0 });
        }
        steps.start(task.start);
        search
    }

    fn write(&mut self, from: Node, by: Move) {
        // Staying is free, so nothing overwrites the diagonal.
        let Some(to) = by.to.filter(|&to| to != from) else { return };
        if self.matrix[from][to].is_none_or(|known| by.cost < self.move_in(known).cost) {
            self.moves.push(by);
            self.matrix[from][to] = NonZeroU32::new(self.moves.len() as u32);
        }
    }

    fn move_in(&self, cell: NonZeroU32) -> Move {
        self.moves[cell.get() as usize - 1]
    }
}

impl<G: Graph> Walker<G> for DijkstraMatrix {
    fn round(&mut self, graph: &G, task: &Task, steps: &mut Steps) {
        steps.push(Step::Scan {});
        let known =
            Node::all(graph.node_count()).filter_map(|node| Some((node, self.best.cost(node)?)));
        let open = known.filter(|&(node, _)| !self.best.is_settled(node));
        let Some((cost, _, here)) = open.map(|(node, cost)| task.priority(node, cost)).min() else {
            return steps.finish(self.best.ending(task));
        };
        self.best.settle(here);
        steps.take(here, cost);
        if task.is_goal(here) {
            return steps.finish(self.best.ending(task));
        }
        steps.push(Step::ReadRow { node: here, middle: None });
        let mut cells: Vec<NonZeroU32> = self.matrix[here].values().flatten().copied().collect();
        // In the order of their writing, so that every algorithm tries moves in the same order.
        cells = crate::sorting::sorted(cells);
        for cell in cells {
            self.best.relax(here, cost, self.move_in(cell), steps);
        }
    }
}

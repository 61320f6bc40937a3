//! A graph read backwards: which moves lead here?

use super::{Graph, Node};

/// The moves into each node, as one array in which each node has a stretch.
pub(crate) struct MovesInto {
    starts: Vec<u32>,
    moves: Vec<(Node, u32)>,
}

impl MovesInto {
    pub(crate) fn new(graph: &impl Graph) -> MovesInto {
        let mut starts = vec![0; graph.node_count() as usize + 1];
        each_move(graph, |_, _, to| starts[to.index()] += 1);
        let mut total = 0;
        for start in &mut starts {
            total += std::mem::replace(start, total);
        }
        let mut moves = vec![(Node::at(0), 0); total as usize];
        each_move(graph, |from, id, to| {
            moves[starts[to.index()] as usize] = (from, id);
            starts[to.index()] += 1;
        });
        // Each start has moved on to the next one's place.
        starts.rotate_right(1);
        starts[0] = 0;
        MovesInto { starts, moves }
    }

    /// Where each move into `node` begins, lowest first, and its id there.
    pub(crate) fn of(&self, node: Node) -> impl Iterator<Item = (Node, u32)> {
        let [start, end] = [0, 1].map(|next| self.starts[node.index() + next] as usize);
        self.moves[start..end].iter().copied()
    }
}

fn each_move(graph: &impl Graph, mut visit: impl FnMut(Node, u32, Node)) {
    for from in Node::all(graph.node_count()) {
        for found in graph.moves(from) {
            if let Some(to) = found.to.filter(|&to| to != from) {
                visit(from, found.id, to);
            }
        }
    }
}

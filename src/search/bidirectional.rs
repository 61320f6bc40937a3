//! Breadth-first search from both ends, a whole layer at a time.
//!
//! Before a layer the two sides share no node, so the first node that they come to share lies on
//! a shortest route.

use std::collections::VecDeque;

use super::{Ending, Outcome, Route, Side, Step, Steps, Task, Walker, read_back};
use crate::graph::{Graph, MovesInto, Node, PerNode};

/// One of the two searches.
struct Half {
    /// Each node with its moves from this side's end.
    queue: VecDeque<(Node, u32)>,
    came_from: PerNode<Option<Node>>,
}

impl Half {
    fn start(graph: &impl Graph, side: Side, node: Node, steps: &mut Steps) -> Half {
        let mut came_from = PerNode::new(graph.node_count(), None);
        came_from[node] = Some(node);
        steps.push(Step::Start { side, node, cost: 0 });
        Half { queue: VecDeque::from([(node, 0)]), came_from }
    }

    fn reach(&mut self, node: Node, from: Node, moves: u32) -> Outcome {
        if node == from {
            return Outcome::Stays;
        }
        if self.came_from[node].is_some() {
            return Outcome::NoBetter;
        }
        self.came_from[node] = Some(from);
        self.queue.push_back((node, moves));
        Outcome::New
    }

    fn trail(&self, node: Node) -> Vec<Node> {
        read_back(node, |at| self.came_from[at])
    }
}

pub(super) struct Bidirectional {
    forward: Half,
    backward: Half,
    moves_into: MovesInto,
    side: Side,
    left_in_layer: usize,
}

impl Bidirectional {
    pub(super) fn start(graph: &impl Graph, start: Node, goal: Node, steps: &mut Steps) -> Self {
        let forward = Half::start(graph, Side::Forward, start, steps);
        let backward = Half::start(graph, Side::Backward, goal, steps);
        if start == goal {
            meet(graph, &forward, &backward, start, steps);
        }
        let moves_into = MovesInto::new(graph);
        Bidirectional { forward, backward, moves_into, side: Side::Forward, left_in_layer: 0 }
    }
}

impl<G: Graph> Walker<G> for Bidirectional {
    fn round(&mut self, graph: &G, _: &Task, steps: &mut Steps) {
        let Bidirectional { forward, backward, moves_into, side, left_in_layer } = self;
        if *left_in_layer == 0 {
            let (ahead, behind) = (forward.queue.len(), backward.queue.len());
            *side = if ahead <= behind { Side::Forward } else { Side::Backward };
            *left_in_layer = ahead.min(behind);
        }
        let side = *side;
        let (half, other) = match side {
            Side::Forward => (&mut *forward, &*backward),
            Side::Backward => (&mut *backward, &*forward),
        };
        let Some((node, moves)) = half.queue.pop_front() else {
            return steps.finish(Ending::Unreachable);
        };
        *left_in_layer -= 1;
        steps.push(Step::Take { side, node, cost: moves.into() });

        // Tries one move, and gives its node if the other side has been there.
        let mut follow = |by: u32, to: Option<Node>| {
            let outcome = to.map_or(Outcome::Blocked, |to| half.reach(to, node, moves + 1));
            steps.push(Step::Try { side, node, by, to, cost: (moves + 1).into(), outcome });
            to.filter(|&to| other.came_from[to].is_some())
        };
        let shared = match side {
            Side::Forward => graph.moves(node).find_map(|by| follow(by.id, by.to)),
            Side::Backward => moves_into.of(node).find_map(|(from, by)| follow(by, Some(from))),
        };
        if let Some(node) = shared {
            meet(graph, forward, backward, node, steps);
        }
    }
}

/// Joins the two halves of the route.
fn meet(graph: &impl Graph, forward: &Half, backward: &Half, node: Node, steps: &mut Steps) {
    let mut nodes = forward.trail(node);
    nodes.extend(backward.trail(node).into_iter().rev().skip(1));
    steps.push(Step::Meet { node, cost: nodes.len() as i64 - 1 });
    steps.finish(Ending::Found(Route::by_first_moves(graph, nodes)));
}

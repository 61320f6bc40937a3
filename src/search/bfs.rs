//! Breadth-first search: nodes leave a queue in the order that they joined it, so each node is
//! first reached with the fewest moves.

use std::collections::VecDeque;

use super::{Ending, Outcome, Reached, Route, Steps, Task, Walker, read_back};
use crate::graph::{Graph, Node, NodeMap, PerNode};

pub(super) struct Bfs {
    /// Each node with its number of moves from the start.
    queue: VecDeque<(Node, u32)>,
    came_from: NodeMap<Node>,
}

impl Bfs {
    pub(super) fn start(graph: &impl Graph, task: &Task, steps: &mut Steps) -> Bfs {
        let mut came_from = NodeMap::new(graph.node_count());
        came_from.insert(task.start, task.start);
        steps.start(task.start);
        Bfs { queue: VecDeque::from([(task.start, 0)]), came_from }
    }

    /// The search counted moves, so its tree has yet to be priced.
    fn tree(&self, graph: &impl Graph, start: Node) -> Ending {
        let mut tree = PerNode::new(graph.node_count(), None);
        tree[start] = Some(Reached { cost: 0, from: start });
        for (from, _) in self.came_from.entries() {
            let so_far = tree[from].map_or(0, |reached| reached.cost);
            for (to, cost) in graph.moves(from).filter_map(|by| Some((by.to?, by.cost))) {
                tree[to].get_or_insert(Reached { cost: so_far + cost, from });
            }
        }
        Ending::Everywhere(tree.into_vec())
    }
}

impl<G: Graph> Walker<G> for Bfs {
    fn round(&mut self, graph: &G, task: &Task, steps: &mut Steps) {
        let Some((here, moves)) = self.queue.pop_front() else {
            return steps.finish(match task.goal {
                Some(_) => Ending::Unreachable,
                None => self.tree(graph, task.start),
            });
        };
        steps.take(here, moves.into());
        if task.is_goal(here) {
            let nodes = read_back(here, |node| self.came_from.get(node));
            return steps.finish(Ending::Found(Route::by_first_moves(graph, nodes)));
        }
        for by in graph.moves(here) {
            let outcome = match by.to {
                None => Outcome::Blocked,
                Some(to) if to == here => Outcome::Stays,
                Some(to) if self.came_from.contains(to) => Outcome::NoBetter,
                Some(to) => {
                    self.came_from.insert(to, here);
                    self.queue.push_back((to, moves + 1));
                    Outcome::New
                }
            };
            steps.tried(here, by, i64::from(moves + 1), outcome);
        }
    }
}

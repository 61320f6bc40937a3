//! A*: Dijkstra's algorithm, ordered by the cost so far plus an estimate of the cost to come.
//!
//! A taken node is final only if no move lowers the estimate by more than the move costs.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{Best, Priority, Step, Steps, Task, Walker};
use crate::graph::{Graph, Node};

pub(super) struct AStar {
    heap: BinaryHeap<Reverse<Priority>>,
    best: Best,
    goal: Node,
}

impl AStar {
    pub(super) fn start(graph: &impl Graph, task: &Task, goal: Node, steps: &mut Steps) -> AStar {
        let mut search = AStar { heap: BinaryHeap::new(), best: Best::new(task), goal };
        search.push(graph, task, task.start, 0);
        steps.start(task.start);
        search
    }

    fn push(&mut self, graph: &impl Graph, task: &Task, node: Node, cost: i64) {
        let guidance = (graph.estimate(node, self.goal), graph.rank(node, self.goal));
        self.heap.push(Reverse(task.guided_priority(node, cost, guidance)));
    }
}

impl<G: Graph> Walker<G> for AStar {
    fn round(&mut self, graph: &G, task: &Task, steps: &mut Steps) {
        let Some(Reverse((sum, _, here))) = self.heap.pop() else {
            return steps.finish(self.best.ending(task));
        };
        let cost = sum - graph.estimate(here, self.goal);
        if !self.best.settle(here) {
            return steps.push(Step::Drop { node: here, cost });
        }
        steps.take(here, cost);
        if here == self.goal {
            return steps.finish(self.best.ending(task));
        }
        for by in graph.moves(here) {
            if let Some((to, total)) = self.best.relax(here, cost, by, steps) {
                self.push(graph, task, to, total);
            }
        }
    }
}

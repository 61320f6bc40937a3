//! Bellman–Ford with a queue (SPFA): a node rejoins the queue whenever it improves, and nothing
//! is final until the queue is empty.
//!
//! On a negative cycle the queue never empties, and sooner or later the predecessors form a ring.

use std::collections::VecDeque;

use super::{Best, Steps, Task, Walker, best::RUNAWAY_COST};
use crate::graph::{Graph, Node, NodeSet};

pub(super) struct BellmanFord {
    queue: VecDeque<Node>,
    queued: NodeSet,
    best: Best,
    taken: u64,
}

impl BellmanFord {
    pub(super) fn start(graph: &impl Graph, task: &Task, steps: &mut Steps) -> BellmanFord {
        steps.start(task.start);
        let queued = NodeSet::new(graph.node_count());
        BellmanFord { queue: VecDeque::from([task.start]), queued, best: Best::new(task), taken: 0 }
    }
}

impl<G: Graph> Walker<G> for BellmanFord {
    fn round(&mut self, graph: &G, task: &Task, steps: &mut Steps) {
        let Some(here) = self.queue.pop_front() else {
            return steps.finish(self.best.ending(task));
        };
        self.queued.remove(here);
        let cost = self.best.cost(here).unwrap_or_default();
        steps.take(here, cost);
        for by in graph.moves(here) {
            if let Some((to, _)) = self.best.relax(here, cost, by, steps)
                && self.queued.insert(to)
            {
                self.queue.push_back(to);
            }
        }
        // Looking for a ring reads every node, so it is done once in that many rounds.
        self.taken += 1;
        if (self.taken.is_multiple_of(graph.node_count().into()) || cost < RUNAWAY_COST)
            && let Some(cycle) = self.best.negative_cycle(task)
        {
            steps.finish(cycle);
        }
    }
}

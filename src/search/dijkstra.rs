//! Dijkstra's algorithm with a binary heap: take the cheapest open node, and call it final.
//!
//! An improved node gets a second entry, and the old one is dropped when it comes to the top.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{Best, Priority, Step, Steps, Task, Walker};
use crate::graph::Graph;

pub(super) struct Dijkstra {
    heap: BinaryHeap<Reverse<Priority>>,
    best: Best,
}

impl Dijkstra {
    pub(super) fn start(_: &impl Graph, task: &Task, steps: &mut Steps) -> Dijkstra {
        steps.start(task.start);
        Dijkstra {
            heap: BinaryHeap::from([Reverse(task.priority(task.start, 0))]),
            best: Best::new(task),
        }
    }
}

impl<G: Graph> Walker<G> for Dijkstra {
    fn round(&mut self, graph: &G, task: &Task, steps: &mut Steps) {
        let Some(Reverse((cost, _, here))) = self.heap.pop() else {
            return steps.finish(self.best.ending(task));
        };
        if !self.best.settle(here) {
            return steps.push(Step::Drop { node: here, cost });
        }
        steps.take(here, cost);
        if task.is_goal(here) {
            return steps.finish(self.best.ending(task));
        }
        for by in graph.moves(here) {
            if let Some((to, total)) = self.best.relax(here, cost, by, steps) {
                self.heap.push(Reverse(task.priority(to, total)));
            }
        }
    }
}

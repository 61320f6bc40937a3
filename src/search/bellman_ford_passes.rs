//! Bellman–Ford as the books have it: relax every move, and do that V − 1 times.
//!
//! After pass K, every route of up to K moves has been counted. A pass that changes nothing ends
//! the search early. No route needs V moves, so a change in pass V shows a negative cycle.

use super::{Best, Step, Steps, Task, Walker, best::RUNAWAY_COST};
use crate::graph::{Graph, Node};

pub(super) struct Passes {
    best: Best,
    pass: u32,
    /// How many nodes this pass has been through.
    visited: u32,
    has_changed: bool,
}

impl Passes {
    pub(super) fn start(_: &impl Graph, task: &Task, steps: &mut Steps) -> Passes {
        steps.start(task.start);
        steps.push(Step::Pass { number: 1 });
        Passes { best: Best::new(task), pass: 1, visited: 0, has_changed: false }
    }
}

impl<G: Graph> Walker<G> for Passes {
    fn round(&mut self, graph: &G, task: &Task, steps: &mut Steps) {
        let Some(here) = Node::among(graph.node_count(), self.visited + 1) else {
            if !self.has_changed {
                return steps.finish(self.best.ending(task));
            }
            (self.pass, self.visited, self.has_changed) = (self.pass + 1, 0, false);
            return steps.push(Step::Pass { number: self.pass });
        };
        self.visited += 1;
        // A move out of a node that costs ∞ can improve nothing.
        let Some(cost) = self.best.cost(here) else { return };
        steps.take(here, cost);
        for by in graph.moves(here) {
            if self.best.relax(here, cost, by, steps).is_none() {
                continue;
            }
            self.has_changed = true;
            if (self.pass >= graph.node_count() || cost < RUNAWAY_COST)
                && let Some(cycle) = self.best.negative_cycle(task)
            {
                return steps.finish(cycle);
            }
        }
    }
}

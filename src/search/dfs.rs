//! Depth-first search that goes on only where it improves a node. A node is done again each time
//! that a cheaper way to it turns up.

use super::{Best, Step, Steps, Task, Walker};
use crate::graph::{Graph, Move, Node, NodeSet};

/// What a recursive call would keep on the call stack.
struct Visit {
    node: Node,
    cost: i64,
    /// How many of `untried` belong to the visits below this one.
    below: usize,
}

pub(super) struct Dfs {
    stack: Vec<Visit>,
    on_stack: NodeSet,
    /// The moves that the visits have yet to try, the next one last.
    untried: Vec<Move>,
    best: Best,
}

impl Dfs {
    pub(super) fn start(graph: &impl Graph, task: &Task, steps: &mut Steps) -> Dfs {
        let on_stack = NodeSet::new(graph.node_count());
        let mut dfs =
            Dfs { stack: Vec::new(), on_stack, untried: Vec::new(), best: Best::new(task) };
        steps.start(task.start);
        dfs.enter(graph, task.start, 0, steps);
        dfs
    }

    fn enter(&mut self, graph: &impl Graph, node: Node, cost: i64, steps: &mut Steps) {
        let below = self.untried.len();
        self.stack.push(Visit { node, cost, below });
        self.on_stack.insert(node);
        self.untried.extend(graph.moves(node));
        self.untried[below..].reverse();
        steps.take(node, cost);
    }
}

impl<G: Graph> Walker<G> for Dfs {
    fn round(&mut self, graph: &G, task: &Task, steps: &mut Steps) {
        let Some(&Visit { node, cost, below }) = self.stack.last() else {
            return steps.finish(self.best.ending(task));
        };
        let has_untried = self.untried.len() > below;
        let Some(by) = self.untried.pop_if(|_| has_untried) else {
            self.stack.pop();
            self.on_stack.remove(node);
            return steps.push(Step::Backtrack { node });
        };
        let Some((to, total)) = self.best.relax(node, cost, by, steps) else { return };
        // The way here passes that node, so coming back to it for less is a negative cycle.
        if self.on_stack.contains(to)
            && let Some(cycle) = self.best.negative_cycle(task)
        {
            return steps.finish(cycle);
        }
        self.enter(graph, to, total, steps);
    }
}

//! A graph of any world, for the code that only looks on. The searches keep the graph's own type,
//! and so its speed.

use std::sync::Arc;

use super::{Estimate, Graph, Move, Node, Weights};
use crate::search::{Algorithm, Search, Task};

/// Every [`Graph`] is one. Each method is that of the graph.
#[doc(hidden)]
pub trait AnyGraph: Send + Sync {
    fn nodes(&self) -> u32;
    fn moves_of(&self, from: Node) -> Vec<Move>;
    fn costs_are(&self) -> Weights;
    fn decimal_places(&self) -> u32;
    fn estimate_is(&self) -> Estimate;
    fn estimate_and_rank(&self, from: Node, goal: Node) -> (i64, u32);
    /// Starts a search of this graph, with the ends and the tie-breaks of a task.
    fn start(self: Arc<Self>, task: &Task, algorithm: Algorithm) -> Search;
}

impl<G: Graph> AnyGraph for G {
    fn nodes(&self) -> u32 {
        self.node_count()
    }

    fn moves_of(&self, from: Node) -> Vec<Move> {
        self.moves(from).collect()
    }

    fn costs_are(&self) -> Weights {
        self.weights()
    }

    fn decimal_places(&self) -> u32 {
        self.decimals()
    }

    fn estimate_is(&self) -> Estimate {
        self.estimate_kind()
    }

    fn estimate_and_rank(&self, from: Node, goal: Node) -> (i64, u32) {
        (self.estimate(from, goal), self.rank(from, goal))
    }

    fn start(self: Arc<Self>, task: &Task, algorithm: Algorithm) -> Search {
        algorithm.start(self, task.clone())
    }
}

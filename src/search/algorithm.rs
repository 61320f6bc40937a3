//! The table of algorithms.

use std::fmt;

use serde::Serialize;

use super::{
    Steps, Task, Walker, a_star::AStar, bellman_ford::BellmanFord, bfs::Bfs,
    bidirectional::Bidirectional, dfs::Dfs, dijkstra::Dijkstra, dijkstra_matrix::DijkstraMatrix,
    floyd::Floyd,
};
use crate::{Cost, MAX_FLOORS};

/// The height limit of the two matrix algorithms.
const MAX_MATRIX_FLOORS: u32 = 500;

/// A way to search. UP is tried before DOWN, and among equal priorities the lower floor is first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Algorithm {
    /// Breadth-first search.
    Bfs,
    /// Breadth-first search from both ends.
    Bidirectional,
    /// Dijkstra's algorithm on an N×N matrix.
    DijkstraMatrix,
    /// Dijkstra's algorithm with a binary heap.
    Dijkstra,
    /// A*.
    AStar,
    /// Bellman–Ford with a queue (SPFA).
    BellmanFord,
    /// Depth-first search that goes on only where it improves a floor.
    Dfs,
    /// Floyd–Warshall.
    Floyd,
}

/// The data structure behind a search. It tells the board what each step does to the frontier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Shape {
    /// A queue whose floors are final on arrival, so it holds at most two layers of presses.
    Layers,
    /// Two such queues.
    BothEnds,
    /// A queue that floors may rejoin.
    Queue,
    /// A stack: a floor is pushed when it is reached, and popped by `Backtrack`.
    Stack,
    /// A heap by cost.
    Heap,
    /// A heap by cost plus estimate.
    GuidedHeap,
    /// A matrix of moves, and a row of costs to scan.
    Matrix,
    /// A table of all pairs.
    Table,
}

pub(super) struct Entry {
    name: &'static str,
    pub(super) start: fn(&Task, &mut Steps) -> Box<dyn Walker>,
    pub(super) shape: Shape,
    right_for: &'static [Cost],
}

impl Algorithm {
    /// Every algorithm.
    pub const ALL: &[Algorithm] = &[
        Algorithm::Bfs,
        Algorithm::Bidirectional,
        Algorithm::DijkstraMatrix,
        Algorithm::Dijkstra,
        Algorithm::AStar,
        Algorithm::BellmanFord,
        Algorithm::Dfs,
        Algorithm::Floyd,
    ];

    pub(super) fn entry(self) -> Entry {
        use Shape::*;
        let equal: &[Cost] = &[Cost::Presses];
        let positive: &[Cost] = &[Cost::Presses, Cost::Floors];
        let entry = |name, start, shape, right_for| Entry { name, start, shape, right_for };
        match self {
            Self::Bfs => entry("bfs", Bfs::start, Layers, equal),
            Self::Bidirectional => entry("bidirectional", Bidirectional::start, BothEnds, equal),
            Self::DijkstraMatrix => {
                entry("dijkstra-matrix", DijkstraMatrix::start, Matrix, positive)
            }
            Self::Dijkstra => entry("dijkstra", Dijkstra::start, Heap, positive),
            Self::AStar => entry("a-star", AStar::start, GuidedHeap, Cost::ALL),
            Self::BellmanFord => entry("bellman-ford", BellmanFord::start, Queue, Cost::ALL),
            Self::Dfs => entry("dfs", Dfs::start, Stack, Cost::ALL),
            Self::Floyd => entry("floyd", Floyd::start, Table, Cost::ALL),
        }
    }

    /// The name used in links and on the command line.
    pub fn name(self) -> &'static str {
        self.entry().name
    }

    /// The algorithm with this [name](Algorithm::name).
    pub fn named(name: &str) -> Option<Algorithm> {
        Algorithm::ALL.iter().copied().find(|algorithm| algorithm.name() == name)
    }

    /// Whether it finds a cheapest route under this cost in every building.
    pub fn is_right_for(self, cost: Cost) -> bool {
        self.entry().right_for.contains(&cost)
    }

    /// An algorithm that is right for this cost, and fast at any height.
    pub fn best_for(cost: Cost) -> Algorithm {
        match cost {
            Cost::Presses => Algorithm::Bfs,
            Cost::Floors => Algorithm::Dijkstra,
            Cost::Energy => Algorithm::AStar,
        }
    }

    /// The tallest building that it accepts.
    pub fn max_floors(self) -> u32 {
        match self.entry().shape {
            Shape::Matrix | Shape::Table => MAX_MATRIX_FLOORS,
            _ => MAX_FLOORS,
        }
    }
}

/// The building is past an algorithm's [height limit](Algorithm::max_floors).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TooTall {
    /// The algorithm that refused.
    pub algorithm: Algorithm,
    /// The height of the building.
    pub floors: u32,
    /// An algorithm to use instead.
    pub instead: Algorithm,
}

impl fmt::Display for TooTall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, limit) = (self.algorithm.name(), self.algorithm.max_floors());
        let (floors, instead) = (self.floors, self.instead.name());
        write!(
            f,
            "{name} takes at most {limit} floors, and this building has {floors}; use {instead}"
        )
    }
}

impl std::error::Error for TooTall {}

//! How a search ends.

use super::read_back;
use crate::graph::{Graph, Node};

/// What a search has found. Its costs are what the moves really cost, whatever the algorithm.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// A route from the start to the goal.
    Found(Route),
    /// No route leads to the goal.
    Unreachable,
    /// There was no goal. For each node in order, how it is reached, if it is: the tree of the
    /// shortest paths.
    Everywhere(Vec<Option<Reached>>),
    /// The start reaches this round trip, whose total is below 0. It begins and ends at its
    /// lowest node.
    NegativeCycle(Route),
}

/// A way through a graph.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Route {
    /// The nodes in order, both ends included.
    pub nodes: Vec<Node>,
    /// The total.
    pub cost: i64,
}

/// One node of a tree of shortest paths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reached {
    /// The total from the start.
    pub cost: i64,
    /// The node before it. The start comes from itself.
    pub from: Node,
}

impl Ending {
    /// The route to the goal, if one was found.
    pub fn route(&self) -> Option<&Route> {
        match self {
            Ending::Found(route) => Some(route),
            _ => None,
        }
    }

    /// After a search with no goal, the route to any node that it reached.
    pub fn route_to(&self, end: Node) -> Option<Route> {
        let Ending::Everywhere(tree) = self else { return None };
        let cost = (*tree.get(end.index())?)?.cost;
        Some(Route { nodes: read_back(end, |node| Some(tree[node.index()]?.from)), cost })
    }
}

impl Route {
    /// Prices a route by the first move between each two of its nodes, which is the one that a
    /// breadth-first search takes.
    pub(crate) fn by_first_moves(graph: &impl Graph, nodes: Vec<Node>) -> Route {
        let first = |leg: &[Node]| graph.moves(leg[0]).find(|found| found.to == Some(leg[1]));
        Route { cost: nodes.windows(2).filter_map(first).map(|found| found.cost).sum(), nodes }
    }
}

/// A ring of nodes as a round trip from its lowest node.
pub(super) fn round_trip(mut ring: Vec<Node>) -> Vec<Node> {
    let lowest = (0..ring.len()).min_by_key(|&place| ring[place]).unwrap_or(0);
    ring.rotate_left(lowest);
    ring.extend(ring.first().copied());
    ring
}

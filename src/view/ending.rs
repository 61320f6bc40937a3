//! How a search ended, in a few numbers.

use serde::Serialize;

use crate::{
    graph::Node,
    search::{Ending, Route, Side, Task},
    timeline::{Board, Stage},
};

/// How many nodes of a long route are kept at each end.
const ROUTE_ENDS: usize = 8;
/// How many nodes' costs are listed after a search with no goal.
const LISTED_COSTS: usize = 24;

/// How a search ended.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct EndingView {
    route: Option<RouteView>,
    cycle: Option<RouteView>,
    /// With no goal: the first nodes that were reached, each with its cost.
    costs: Option<Vec<(Node, f64)>>,
    /// Without a route, the side that ran out of nodes. Otherwise forward.
    side: Side,
    /// How many nodes that side reached.
    reached: u32,
}

/// A route, shortened in the middle if it is long.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct RouteView {
    cost: f64,
    moves: u32,
    head: Vec<Node>,
    /// Empty unless nodes were left out after `head`.
    tail: Vec<Node>,
}

impl RouteView {
    pub(crate) fn new(task: &Task, Route { nodes, cost }: &Route) -> RouteView {
        let (head, tail) = if nodes.len() > 2 * ROUTE_ENDS + 1 {
            (&nodes[..ROUTE_ENDS], &nodes[nodes.len() - ROUTE_ENDS..])
        } else {
            (&nodes[..], &[][..])
        };
        let moves = nodes.len().saturating_sub(1) as u32;
        RouteView { cost: task.amount(*cost), moves, head: head.to_vec(), tail: tail.to_vec() }
    }
}

impl EndingView {
    pub(super) fn new(board: &Board, ending: &Ending) -> EndingView {
        let task = &board.task;
        let ran_out_backward = *ending == Ending::Unreachable
            && board.halves.len() > 1
            && board.halves[0].waiting() > 0;
        let side = if ran_out_backward { Side::Backward } else { Side::Forward };
        let reached = task.graph.nodes() - board.halves[side as usize].marks.count(Stage::Unseen);
        let mut view = EndingView { route: None, cycle: None, costs: None, side, reached };
        match ending {
            Ending::Found(route) => view.route = Some(RouteView::new(task, route)),
            Ending::NegativeCycle(cycle) => view.cycle = Some(RouteView::new(task, cycle)),
            Ending::Everywhere(tree) => {
                let nodes = Node::all(task.graph.nodes()).zip(tree);
                let costs = nodes.filter_map(|(node, way)| Some((node, task.amount((*way)?.cost))));
                view.costs = Some(costs.take(LISTED_COSTS).collect());
            }
            Ending::Unreachable => {}
        }
        view
    }
}

//! The same searches in each library, from the first node to the last.

use std::hint::black_box;

use pathfinding::prelude::{astar, bfs, dijkstra};
use petgraph::{algo, csr::Csr, visit::Bfs};
use strange_lift::paths::{Algorithm, Step};

use crate::worlds::World;

/// It gives the number of moves for BFS, or else the cost.
pub type Solver<'a> = Box<dyn Fn(Algorithm) -> i64 + 'a>;

pub fn ours(world: &impl World) -> Solver<'_> {
    let task = world.task();
    Box::new(move |algorithm| {
        let mut search = task.search(algorithm).unwrap();
        for step in &mut search {
            if let Step::Take { node, cost, .. } | Step::Try { node, cost, .. } = step {
                black_box((node, cost));
            }
        }
        let route = search.finished().and_then(|ending| ending.route()).unwrap();
        if algorithm == Algorithm::Bfs { route.nodes.len() as i64 - 1 } else { route.cost }
    })
}

/// `Csr` is its most compact graph.
pub fn petgraph(world: &impl World) -> Solver<'_> {
    let (goal, estimate) = (world.goal(), world.estimate());
    let arcs = |from| world.arcs(from).map(move |(to, cost)| (from, to, cost));
    let mut edges = Vec::from_iter((0..=goal).flat_map(arcs));
    edges.sort_unstable();
    let graph = Csr::<(), i64>::from_sorted_edges(&edges).unwrap();
    Box::new(move |algorithm| match algorithm {
        Algorithm::Bfs => petgraph_bfs(&graph, goal),
        Algorithm::Dijkstra => algo::dijkstra(&graph, 0, Some(goal), |edge| *edge.weight())[&goal],
        _ => algo::astar(&graph, 0, |at| at == goal, |edge| *edge.weight(), &estimate).unwrap().0,
    })
}

/// Its walker keeps no route, so each node that joins the queue is given its predecessor here.
fn petgraph_bfs(graph: &Csr<(), i64>, goal: u32) -> i64 {
    let (mut walker, mut came_from) = (Bfs::new(graph, 0), vec![0; graph.node_count()]);
    let mut waiting = 1;
    while let Some(here) = walker.next(graph).filter(|&here| here != goal) {
        walker.stack.range(waiting - 1..).for_each(|&new| came_from[new as usize] = here);
        waiting = walker.stack.len();
    }
    let route = std::iter::successors(Some(goal), |&at| (at != 0).then(|| came_from[at as usize]));
    route.count() as i64 - 1
}

/// It has no graph of its own, and reads the world's.
pub fn pathfinding(world: &impl World) -> Solver<'_> {
    let (goal, estimate) = (world.goal(), world.estimate());
    Box::new(move |algorithm| {
        let (arcs, is_goal) = (|&from: &u32| world.arcs(from), |&at: &u32| at == goal);
        match algorithm {
            Algorithm::Bfs => {
                bfs(&0, |from| arcs(from).map(|(to, _)| to), is_goal).unwrap().len() as i64 - 1
            }
            Algorithm::Dijkstra => dijkstra(&0, arcs, is_goal).unwrap().1,
            _ => astar(&0, arcs, |&at| estimate(at), is_goal).unwrap().1,
        }
    })
}

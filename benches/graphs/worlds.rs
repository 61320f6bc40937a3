//! Seeded square worlds. The top row and the right column are whole, so a route always exists.

use fastrand::Rng;
use strange_lift::paths::{Edge, Estimate, Graph, Maze, Move, Moves, Network, Node, Task, Weights};

/// A world in plain arrays, as the user of another library would keep it. The start is node 0.
pub trait World {
    /// The memory of its moves.
    fn bytes(&self) -> usize;
    /// The last node.
    fn goal(&self) -> u32;
    /// Where each move leads, and its cost.
    fn arcs(&self, from: u32) -> impl Iterator<Item = (u32, i64)>;
    /// A*'s estimate, which owns what it reads so that its memory is counted.
    fn estimate(&self) -> impl Fn(u32) -> i64 + Send + Sync + 'static;
    fn task(&self) -> Task;
}

fn node(index: u32) -> Node {
    Node::at(index as usize)
}

/// A quarter of the squares are walls, and the rest cost from 1 to 9.
pub struct Grid {
    side: u32,
    squares: Vec<u8>,
}

impl Grid {
    pub fn seeded(side: u32) -> Grid {
        let mut rng = Rng::with_seed(1);
        let square = |at| {
            let is_wall = rng.u8(..4) == 0 && at >= side && at % side != side - 1;
            if is_wall { 0 } else { rng.u8(1..=9) }
        };
        Grid { side, squares: (0..side * side).map(square).collect() }
    }
}

impl World for Grid {
    fn bytes(&self) -> usize {
        self.squares.len()
    }

    fn goal(&self) -> u32 {
        self.side * self.side - 1
    }

    fn arcs(&self, from: u32) -> impl Iterator<Item = (u32, i64)> {
        let (side, row, column) = (self.side, from / self.side, from % self.side);
        let beside = [
            from.checked_sub(side),
            (column + 1 < side).then(|| from + 1),
            (row + 1 < side).then(|| from + side),
            (column > 0).then(|| from - 1),
        ];
        let is_open = self.squares[from as usize] > 0;
        let arcs = beside.into_iter().flatten().map(|to| (to, self.squares[to as usize].into()));
        arcs.filter(move |&(_, cost)| is_open && cost > 0)
    }

    fn estimate(&self) -> impl Fn(u32) -> i64 + Send + Sync + 'static {
        let side = self.side;
        move |from| (2 * (side - 1) - from / side - from % side).into()
    }

    fn task(&self) -> Task {
        let maze = Maze::new(self.side, self.squares.clone(), Moves::Four).unwrap();
        Task::new(maze, node(0), Some(node(self.goal()))).unwrap()
    }
}

/// Junctions near the points of a grid, with two thirds of the two-way roads between neighbours.
/// A road costs from one to two times its length.
pub struct Roads {
    places: Vec<[i32; 2]>,
    starts: Vec<u32>,
    arcs: Vec<(u32, i64)>,
}

fn distance(from: [i32; 2], to: [i32; 2]) -> f64 {
    let [across, down] = [0, 1].map(|axis| f64::from(from[axis] - to[axis]));
    (across * across + down * down).sqrt()
}

impl Roads {
    pub fn seeded(side: u32) -> Roads {
        let (mut rng, count) = (Rng::with_seed(1), side * side);
        let place = |at| [at % side, at / side].map(|line| line as i32 * 100 + rng.i32(0..80));
        let places = Vec::from_iter((0..count).map(place));
        let mut edges = Vec::new();
        for from in 0..count {
            let is_last = from % side == side - 1;
            let right = (!is_last && (from < side || rng.u8(..3) > 0)).then_some(from + 1);
            let down = (from + side < count && (is_last || rng.u8(..3) > 0)).then_some(from + side);
            for to in right.into_iter().chain(down) {
                let length = distance(places[from as usize], places[to as usize]);
                let cost = (length * (1.0 + rng.f64())).ceil() as i64;
                edges.extend([(from, to, cost), (to, from, cost)]);
            }
        }
        edges.sort_unstable();
        let starts = (0..=count).map(|at| edges.partition_point(|edge| edge.0 < at) as u32);
        let arcs = edges.iter().map(|&(_, to, cost)| (to, cost)).collect();
        Roads { places, starts: starts.collect(), arcs }
    }
}

impl World for Roads {
    fn bytes(&self) -> usize {
        size_of_val(&self.starts[..]) + size_of_val(&self.arcs[..])
    }

    fn goal(&self) -> u32 {
        self.places.len() as u32 - 1
    }

    fn arcs(&self, from: u32) -> impl Iterator<Item = (u32, i64)> {
        let [start, end] = [from, from + 1].map(|at| self.starts[at as usize] as usize);
        self.arcs[start..end].iter().copied()
    }

    fn estimate(&self) -> impl Fn(u32) -> i64 + Send + Sync + 'static {
        let (places, goal) = (self.places.clone(), self.places[self.goal() as usize]);
        move |from| distance(places[from as usize], goal) as i64
    }

    fn task(&self) -> Task {
        let edges_of = |from| {
            self.arcs(from).map(move |(to, weight)| Edge { from: node(from), to: node(to), weight })
        };
        let edges = Vec::from_iter((0..=self.goal()).flat_map(edges_of));
        let network = Network::directed(self.goal() + 1, &edges).unwrap();
        Task::new(Guided(network, self.estimate()), node(0), Some(node(self.goal()))).unwrap()
    }
}

/// A network with an estimate, which it lacks by itself.
struct Guided<F>(Network, F);

impl<F: Fn(u32) -> i64 + Send + Sync + 'static> Graph for Guided<F> {
    fn node_count(&self) -> u32 {
        self.0.node_count()
    }

    fn moves(&self, from: Node) -> impl Iterator<Item = Move> {
        self.0.moves(from)
    }

    fn weights(&self) -> Weights {
        self.0.weights()
    }

    fn estimate(&self, from: Node, _: Node) -> i64 {
        self.1(from.index() as u32)
    }

    fn estimate_kind(&self) -> Estimate {
        Estimate::Right
    }
}

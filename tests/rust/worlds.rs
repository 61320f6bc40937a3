//! Mazes and jugs against solvers that share nothing with the crate.

use std::collections::{HashMap, VecDeque};

use fastrand::Rng;
use strange_lift::{
    paths::{Algorithm, Ending, Estimate, Maze, Moves, Node, Task},
    worlds::Jugs,
};

use crate::graphs::ending;

#[derive(Debug)]
pub struct Grid {
    columns: usize,
    squares: Vec<u8>,
    moves: Moves,
    estimate: Estimate,
    start: usize,
    goal: Option<usize>,
}

impl Grid {
    pub fn seeded(rng: &mut Rng, widest: usize) -> Grid {
        let (rows, columns) = (rng.usize(1..=widest), rng.usize(1..=widest));
        let palette =
            rng.choice([&[1][..], &[0, 1, 1, 1], &[0, 3, 3], &[0, 1, 1, 2, 5, 9]]).unwrap();
        let mut squares =
            Vec::from_iter((0..rows * columns).map(|_| *rng.choice(palette).unwrap()));
        let [start, goal] = [0; 2].map(|_| rng.usize(..squares.len()));
        squares[start] = *palette.last().unwrap();
        let moves = *rng.choice(Moves::ALL).unwrap();
        let estimate = rng.choice([Estimate::None, Estimate::Right, Estimate::Bold]).unwrap();
        Grid { columns, squares, moves, estimate, start, goal: (rng.u8(..4) > 0).then_some(goal) }
    }

    pub fn task(&self) -> Task {
        let maze = Maze::new(self.columns as u32, self.squares.clone(), self.moves).unwrap();
        let (start, goal) = (Node::at(self.start), self.goal.map(Node::at));
        Task::new(maze.with_estimate(self.estimate), start, goal).unwrap()
    }

    /// What it costs to go from one square to another in one move, if that is allowed.
    fn price(&self, from: usize, to: usize) -> Option<f64> {
        let [(row, column), (to_row, to_column)] =
            [from, to].map(|at| (at / self.columns, at % self.columns));
        let is_open = |row: usize, column: usize| self.squares[row * self.columns + column] > 0;
        let length = match (self.moves, row.abs_diff(to_row), column.abs_diff(to_column)) {
            (Moves::Four | Moves::Eight, 0, 1) | (Moves::Four | Moves::Eight, 1, 0) => 1.0,
            (Moves::Eight, 1, 1) if is_open(row, to_column) && is_open(to_row, column) => {
                2f64.sqrt()
            }
            (Moves::Knight, 1, 2) | (Moves::Knight, 2, 1) => 1.0,
            _ => return None,
        };
        is_open(to_row, to_column).then(|| length * f64::from(self.squares[to]))
    }

    /// The cost of each square, by sweeping over all pairs until nothing changes.
    fn cheapest(&self) -> Vec<f64> {
        let count = self.squares.len();
        let mut best = vec![f64::INFINITY; count];
        best[self.start] = 0.0;
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for (from, to) in (0..count).flat_map(|from| (0..count).map(move |to| (from, to))) {
                let total = best[from] + self.price(from, to).unwrap_or(f64::INFINITY);
                changed |= total < best[to] - 1e-9;
                best[to] = best[to].min(total);
            }
        }
        best
    }
}

#[test]
fn mazes_are_solved_under_each_kind_of_move() {
    let mut rng = Rng::with_seed(5);
    for _ in 0..600 {
        let grid = Grid::seeded(&mut rng, 7);
        let (task, cheapest) = (grid.task(), grid.cheapest());
        for &algorithm in Algorithm::ALL {
            let ending = ending(&task, algorithm);
            for end in grid.goal.map_or(0..cheapest.len(), |goal| goal..goal + 1) {
                let route = ending.route().cloned().or_else(|| ending.route_to(Node::at(end)));
                assert_eq!(route.is_some(), cheapest[end].is_finite(), "{algorithm:?} in {grid:?}");
                let Some(route) = route else { continue };
                let squares = Vec::from_iter(route.nodes.iter().map(|node| node.index()));
                assert_eq!((squares[0], squares.last()), (grid.start, Some(&end)));
                let total: f64 =
                    squares.windows(2).map(|leg| grid.price(leg[0], leg[1]).unwrap()).sum();
                let cost = route.cost as f64 / 10f64.powi(task.decimals() as i32);
                assert!((cost - total).abs() < 1e-6, "{algorithm:?} in {grid:?}");
                let is_cheapest = total < cheapest[end] + 1e-6;
                assert!(is_cheapest || !task.suits(algorithm), "{algorithm:?} in {grid:?}");
            }
        }
    }
}

#[test]
fn a_bold_estimate_takes_the_straight_way_through_the_mud() {
    let cost = |estimate| {
        let squares = vec![1, 3, 3, 1, 1, 1, 1, 1];
        let grid =
            Grid { columns: 4, squares, moves: Moves::Four, estimate, start: 0, goal: Some(3) };
        ending(&grid.task(), Algorithm::AStar).route().unwrap().cost
    };
    assert_eq!([Estimate::None, Estimate::Right, Estimate::Bold].map(cost), [5, 5, 7]);
}

/// The fewest fillings, emptyings and pourings after which a jug holds the amount.
fn fewest_pours([big, small]: [u32; 2], wanted: u32) -> Option<i64> {
    let (mut pours, mut queue) = (HashMap::from([((0, 0), 0)]), VecDeque::from([(0, 0)]));
    while let Some((a, b)) = queue.pop_front() {
        let so_far = pours[&(a, b)];
        if a == wanted || b == wanted {
            return Some(so_far);
        }
        let (in_big, in_small) = (big.min(a + b), small.min(a + b));
        let poured = [(in_big, a + b - in_big), (a + b - in_small, in_small)];
        for next in [(big, b), (a, small), (0, b), (a, 0)].into_iter().chain(poured) {
            pours.entry(next).or_insert_with(|| {
                queue.push_back(next);
                so_far + 1
            });
        }
    }
    None
}

#[test]
fn jugs_are_solved_in_the_fewest_pours() {
    let small = (1..=6).flat_map(|first| (1..=6).map(move |second| [first, second]));
    for sizes in small.chain([[Jugs::MAX_SIZE, Jugs::MAX_SIZE - 1]]) {
        for wanted in (1..=7).chain([15]) {
            let jugs = || Jugs::new(sizes, wanted).unwrap();
            for &algorithm in Algorithm::ALL {
                let ending = ending(&jugs().task(), algorithm);
                let pours = ending.route().map(|route| route.cost);
                assert_eq!(
                    pours,
                    fewest_pours(sizes, wanted),
                    "{algorithm:?}, {sizes:?}, {wanted}"
                );
                let Ending::Found(route) = ending else { continue };
                let jugs = jugs();
                for leg in route.nodes.windows(2) {
                    let [from, to] = [0, 1].map(|end| jugs.states().get(leg[end].index()));
                    let mut results = (0..6).map(|id| jugs.after(*from.unwrap(), id));
                    assert!(
                        results.any(|after| to.map_or(after.contains(&wanted), |&to| to == after))
                    );
                }
            }
        }
    }
}

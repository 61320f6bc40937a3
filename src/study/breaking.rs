//! Small puzzles on which an algorithm misses the cheapest route.
//!
//! Each function looks through a few milliseconds' worth. Call it again with another seed if it
//! finds none.

use crate::{
    Cost, Puzzle,
    generate::{Generator, Wish},
    graph::{Estimate, Node},
    random::Random,
    search::{Algorithm, Task},
    worlds::{
        Lift, Maze, Moves, Network,
        seeded::{Figure, figure},
    },
};

/// A search that counts moves must lose to a route of more moves. Losing a tie would be bad luck,
/// and would not show what is wrong with counting them.
fn makes_the_point(task: &Task, algorithm: Algorithm) -> bool {
    let route = |algorithm| task.search(algorithm).ok()?.ending().route().cloned();
    let counts_moves = matches!(algorithm, Algorithm::Bfs | Algorithm::Bidirectional);
    route(algorithm).zip(route(task.best_algorithm())).is_some_and(|(found, cheapest)| {
        found.cost > cheapest.cost && (!counts_moves || cheapest.nodes.len() > found.nodes.len())
    })
}

/// A building, the lowest first.
pub fn breaking_building(algorithm: Algorithm, cost: Cost, seed: u32) -> Option<Puzzle> {
    let mut generator = Generator::new(seed.into());
    let wish = Wish::Reachable { least_presses: 2 };
    (0..3000)
        .filter_map(|attempt| generator.puzzle(5 + attempt / 500, wish).ok())
        .find(|puzzle| makes_the_point(&Lift::task(puzzle, cost), algorithm))
}

/// A directed graph, from its first node to its last. Its weights are negative only if they must be.
pub fn breaking_figure(algorithm: Algorithm, seed: u32) -> Option<Figure> {
    let negatives = !matches!(algorithm, Algorithm::Bfs | Algorithm::Bidirectional);
    (0..1000).map(|attempt| figure(seed.wrapping_add(attempt), 2, negatives)).find(
        |Figure { places, edges }| {
            let network = Network::directed(places.len() as u32, edges).ok();
            let task = network
                .and_then(|it| Task::new(it, Node::at(0), Some(Node::at(places.len() - 1))).ok());
            task.is_some_and(|task| makes_the_point(&task, algorithm))
        },
    )
}

/// The squares of a maze of 5 rows and 9 columns, to be crossed along its middle row.
pub fn breaking_maze(
    algorithm: Algorithm,
    moves: Moves,
    estimate: Estimate,
    seed: u32,
) -> Option<Vec<u8>> {
    const COLUMNS: u32 = 9;
    let (start, goal) = (Node::at(18), Node::at(26));
    let mut random = Random::new(seed.into());
    let draw = |_| {
        let mut squares: Vec<u8> =
            (0..5 * COLUMNS).map(|_| [0, 5, 1, 1, 1, 1][random.between(0, 5) as usize]).collect();
        (squares[start.index()], squares[goal.index()]) = (1, 1);
        squares
    };
    (0..300).map(draw).find(|squares| {
        let maze = Maze::new(COLUMNS, squares.clone(), moves).ok();
        let task =
            maze.and_then(|maze| Task::new(maze.with_estimate(estimate), start, Some(goal)).ok());
        task.is_some_and(|task| makes_the_point(&task, algorithm))
    })
}

//! Every algorithm against an independent solver.

use std::fmt::Write;

use strange_lift::{Algorithm, Cost, MAX_FLOORS, MAX_JUMP, Puzzle, Search, Step};

use crate::common::{assert_legal, cheapest, every_puzzle, seeded_puzzles};

fn answer(puzzle: &Puzzle, algorithm: Algorithm, cost: Cost) -> Option<i64> {
    let route = Search::new(puzzle, algorithm, cost).unwrap().route()?;
    assert_legal(puzzle, cost, &route);
    Some(route.cost)
}

fn check(puzzle: &Puzzle, algorithms: &[Algorithm]) {
    for &cost in Cost::ALL {
        let expected = cheapest(puzzle, cost);
        for &algorithm in algorithms {
            let found = answer(puzzle, algorithm, cost);
            if algorithm.is_right_for(cost) {
                assert_eq!(found, expected, "{algorithm:?} on {cost:?}:\n{puzzle}");
            } else {
                assert_eq!(found.is_some(), expected.is_some(), "{algorithm:?}:\n{puzzle}");
            }
        }
    }
}

#[test]
fn every_building_of_up_to_five_floors() {
    every_puzzle(5).for_each(|puzzle| check(&puzzle, Algorithm::ALL));
}

#[test]
fn seeded_buildings() {
    seeded_puzzles(1, 1500, 24).for_each(|puzzle| check(&puzzle, Algorithm::ALL));
    seeded_puzzles(2, 20, 200).for_each(|puzzle| check(&puzzle, Algorithm::ALL));
    let fast = [Algorithm::Bfs, Algorithm::Bidirectional, Algorithm::Dijkstra, Algorithm::AStar];
    seeded_puzzles(3, 20, 5000).for_each(|puzzle| check(&puzzle, &fast));
}

#[test]
fn each_pair_that_is_not_right_has_a_counterexample() {
    let few_presses_far = Puzzle::new(vec![1, 1, 1, 1, 4], 4, 1).unwrap();
    let pays_back_late = Puzzle::new(vec![4, 1, 1, 3, 2, 1, 1], 4, 2).unwrap();
    let mut pairs = 0;
    for &algorithm in Algorithm::ALL {
        for &cost in Cost::ALL.iter().filter(|&&cost| !algorithm.is_right_for(cost)) {
            let weighs_moves = algorithm.is_right_for(Cost::Floors);
            let puzzle = if weighs_moves { &pays_back_late } else { &few_presses_far };
            assert!(answer(puzzle, algorithm, cost) > cheapest(puzzle, cost), "{algorithm:?}");
            pairs += 1;
        }
    }
    assert_eq!(pairs, 6);
}

#[test]
fn totals_pass_32_bits_at_the_height_limit() {
    // The only route zigzags between the two ends of the building: 1, N, 2, N − 1, …
    let (n, presses) = (MAX_FLOORS, 2000);
    let mut jumps = vec![MAX_JUMP; n as usize];
    let stop = |i: u32| if i.is_multiple_of(2) { i / 2 + 1 } else { n - i / 2 };
    for i in 0..presses {
        jumps[stop(i) as usize - 1] = stop(i).abs_diff(stop(i + 1));
    }
    let puzzle = Puzzle::new(jumps, 1, stop(presses)).unwrap();
    let ridden: i64 = (1..=presses).map(|i| i64::from(n - i)).sum();
    assert!(ridden > u32::MAX.into());
    assert_eq!(answer(&puzzle, Algorithm::Dijkstra, Cost::Floors), Some(ridden));
}

#[test]
fn matrix_algorithms_refuse_a_tall_building_and_name_a_better_one() {
    let puzzle = Puzzle::new(vec![1; 501], 1, 2).unwrap();
    let refusal =
        |algorithm, cost| Search::new(&puzzle, algorithm, cost).err().unwrap().to_string();
    assert_eq!(
        refusal(Algorithm::Floyd, Cost::Presses),
        "floyd takes at most 500 floors, and this building has 501; use bfs"
    );
    assert!(refusal(Algorithm::DijkstraMatrix, Cost::Floors).ends_with("use dijkstra"));
}

#[test]
fn a_search_is_lazy() {
    // Run to its end, this search would take billions of steps.
    let jumps = (0..300_000).map(|floor| floor % 3 + 1).collect();
    let puzzle = Puzzle::new(jumps, 150_000, 1).unwrap();
    let mut steps = Search::new(&puzzle, Algorithm::Dfs, Cost::Presses).unwrap();
    assert!(matches!(steps.nth(1), Some(Step::Take { .. })));
}

/// A link names a step by its number, so these lists must never change.
#[test]
fn the_steps_are_pinned() {
    let puzzle = Puzzle::new(vec![4, 1, 1, 3, 2, 0, 2], 4, 2).unwrap();
    let tangled = strange_lift::generate::seeded(40, 3).unwrap();
    for &algorithm in Algorithm::ALL {
        let mut text = String::new();
        for &cost in Cost::ALL {
            let count = Search::new(&tangled, algorithm, cost).unwrap().count();
            writeln!(text, "40 floors, {}: {count} steps", cost.name()).unwrap();
        }
        for step in Search::new(&puzzle, algorithm, Cost::Energy).unwrap() {
            writeln!(text, "{}", serde_json::to_string(&step).unwrap()).unwrap();
        }
        insta::assert_snapshot!(algorithm.name(), text);
    }
}

//! Buildings that make a point really make it, and a wrong answer is traced to its step.

use strange_lift::{
    Algorithm, Cost, Outcome, Puzzle, Search, Step,
    generate::seeded,
    paths::{self, Timeline},
    study::{breaking_building, flaw, showcase, telling_cost},
    worlds::Lift,
};

use crate::common::cheapest;

#[test]
fn a_showcase_is_found_for_every_algorithm_and_cost() {
    for &algorithm in Algorithm::ALL {
        for (&cost, floors) in Cost::ALL.iter().flat_map(|cost| [(cost, 9), (cost, 30)]) {
            let cost = telling_cost(algorithm, cost);
            for first_seed in [1, 100_000, 700_000] {
                let seed = showcase(floors, algorithm, cost, first_seed);
                let seed = seed.unwrap_or_else(|| panic!("{algorithm:?} {cost:?} {floors}"));
                let puzzle = seeded(floors, seed.into()).unwrap();
                let steps: Vec<Step> = Search::new(&puzzle, algorithm, cost).unwrap().collect();
                let improves = steps.iter().any(|step| {
                    matches!(step, Step::Try { outcome: Outcome::Improved { .. }, .. })
                });
                let drops = steps.iter().any(|step| matches!(step, Step::Drop { .. }));
                match algorithm.name() {
                    "dijkstra" => assert!(improves && drops),
                    "dijkstra-matrix" | "bellman-ford" | "dfs" => assert!(improves),
                    _ => assert!(cheapest(&puzzle, Cost::Presses) >= Some(3)),
                }
            }
        }
    }
}

fn explain(
    puzzle: &Puzzle,
    algorithm: Algorithm,
    cost: Cost,
) -> (Timeline, Option<(u32, f64, f64)>) {
    let mut timeline = Timeline::new(Lift::task(puzzle, cost).search(algorithm).unwrap());
    timeline.seek(usize::MAX);
    let best = Lift::task(puzzle, cost).search(Algorithm::BellmanFord).unwrap().ending();
    let flaw = flaw(&timeline, &best);
    timeline.seek(flaw.as_ref().map_or(0, |flaw| flaw.position as usize));
    (timeline, flaw.map(|flaw| (flaw.node.number(), flaw.kept, flaw.possible)))
}

#[test]
fn every_pair_that_is_not_right_can_be_broken_by_search() {
    for &algorithm in Algorithm::ALL {
        for &cost in Cost::ALL {
            let found = (0..6).find_map(|seed| breaking_building(algorithm, cost, seed));
            assert_eq!(found.is_none(), algorithm.is_right_for(cost), "{algorithm:?} {cost:?}");
            let Some(puzzle) = found else { continue };
            let route = Search::new(&puzzle, algorithm, cost).unwrap().route().unwrap();
            assert!(Some(route.cost) > cheapest(&puzzle, cost));
            if matches!(algorithm, Algorithm::Bfs | Algorithm::Bidirectional) {
                let best =
                    Search::new(&puzzle, Algorithm::BellmanFord, cost).unwrap().route().unwrap();
                assert!(best.floors.len() > route.floors.len(), "it only lost a tie:\n{puzzle}");
            }
            assert!(explain(&puzzle, algorithm, cost).1.is_some());
        }
    }
}

#[test]
fn a_flaw_points_at_the_step_that_made_it_final() {
    let puzzle = Puzzle::new(vec![1, 1, 1, 1, 4], 4, 1).unwrap();
    let (timeline, flaw) = explain(&puzzle, Algorithm::Bfs, Cost::Floors);
    assert_eq!(flaw, Some((1, 5.0, 3.0)));
    assert!(matches!(timeline.step(), Some(paths::Step::Try { node, .. }) if node.number() == 5));
    assert_eq!(explain(&puzzle, Algorithm::Dijkstra, Cost::Floors).1, None);

    let puzzle = Puzzle::new(vec![4, 1, 1, 3, 2, 1, 1], 4, 2).unwrap();
    let (timeline, flaw) = explain(&puzzle, Algorithm::Dijkstra, Cost::Energy);
    let (floor, ..) = flaw.unwrap();
    assert!(
        matches!(timeline.step(), Some(paths::Step::Take { node, .. }) if node.number() == floor)
    );
}

//! An independent solver, and buildings to try it on. Nothing here calls the crate's searches.

use strange_lift::{Cost, Puzzle, Route};

pub fn price(cost: Cost, from: i64, to: i64) -> i64 {
    match cost.name() {
        "presses" => 1,
        "floors" => (to - from).abs(),
        _ if to > from => 2 * (to - from),
        _ => to - from,
    }
}

/// The cheapest cost to the goal, by sweeping over all moves until nothing changes.
pub fn cheapest(puzzle: &Puzzle, cost: Cost) -> Option<i64> {
    let jumps = puzzle.building().jumps();
    let mut best = vec![None; jumps.len() + 1];
    best[puzzle.start().number() as usize] = Some(0);
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for (from, &jump) in (1i64..).zip(jumps) {
            let Some(so_far) = best[from as usize] else { continue };
            for to in [from + i64::from(jump), from - i64::from(jump)] {
                let total = so_far + price(cost, from, to);
                let inside = (1..=jumps.len() as i64).contains(&to);
                if inside && best[to as usize].is_none_or(|known| total < known) {
                    best[to as usize] = Some(total);
                    changed = true;
                }
            }
        }
    }
    best[puzzle.goal().number() as usize]
}

pub fn assert_legal(puzzle: &Puzzle, cost: Cost, route: &Route) {
    assert_eq!(route.floors.first(), Some(&puzzle.start()), "{puzzle}");
    assert_eq!(route.floors.last(), Some(&puzzle.goal()), "{puzzle}");
    let mut total = 0;
    for pair in route.floors.windows(2) {
        let (from, to) = (pair[0].number(), pair[1].number());
        assert_eq!(from.abs_diff(to), puzzle.building().jumps()[from as usize - 1], "{puzzle}");
        total += price(cost, from.into(), to.into());
    }
    assert_eq!(total, route.cost, "{puzzle}");
}

/// Every building of up to `tallest` floors, with every start and goal. A jump of N stands for
/// all the jumps that leave the building.
pub fn every_puzzle(tallest: u32) -> impl Iterator<Item = Puzzle> {
    (1..=tallest).flat_map(|n| {
        (0..(n + 1).pow(n) * n * n).map(move |code| {
            let jumps = (0..n).map(|floor| code / (n * n) / (n + 1).pow(floor) % (n + 1)).collect();
            Puzzle::new(jumps, code % n + 1, code / n % n + 1).unwrap()
        })
    })
}

pub fn seeded_puzzles(seed: u64, count: usize, tallest: u32) -> impl Iterator<Item = Puzzle> {
    let mut rng = fastrand::Rng::with_seed(seed);
    (0..count).map(move |_| {
        let n = rng.u32(1..=tallest);
        let longest = [3, 6, 20, n][rng.usize(..4)];
        let shortest = rng.u32(0..=1);
        let jumps = (0..n).map(|_| rng.u32(shortest..=longest)).collect();
        Puzzle::new(jumps, rng.u32(1..=n), rng.u32(1..=n)).unwrap()
    })
}

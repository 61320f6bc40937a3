//! Where an algorithm goes wrong on a cost that it is not right for.

use serde::Serialize;

use crate::{
    Algorithm, Cost, Floor, Outcome, Puzzle, Route, Search, Side, Step, Timeline,
    generate::{Generator, Wish},
    per_floor::PerFloor,
    search::Shape,
    view::RouteView,
};

/// A wrong answer, explained.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Flaw {
    /// A cheapest route.
    pub cheaper: RouteView,
    /// The first floor of the wrong route that the cheapest one reaches for less.
    pub floor: Floor,
    /// What the wrong route has spent on reaching it.
    pub kept: i64,
    /// What the cheapest route has spent there.
    pub possible: i64,
    /// The position just after the step that made the dearer way final.
    pub position: u32,
}

/// Explains a finished search whose route costs more than `cheapest`.
pub fn flaw(timeline: &Timeline, cheapest: &Route) -> Option<Flaw> {
    let found = timeline.conclusion()?.filter(|found| found.cost > cheapest.cost)?;
    let board = timeline.board();
    let mut least = PerFloor::new(&board.task.building, None);
    for (floor, spent) in spending(cheapest, board.task.cost) {
        least[floor] = Some(spent);
    }
    let (floor, kept, possible) = spending(found, board.task.cost).find_map(|(floor, kept)| {
        least[floor].filter(|&possible| possible < kept).map(|possible| (floor, kept, possible))
    })?;
    let final_on_arrival = matches!(board.shape, Shape::Layers | Shape::BothEnds);
    let (position, _) = timeline.steps_after(0).find(|(_, step)| match **step {
        Step::Try { side: Side::Forward, outcome: Outcome::New { floor: next, .. }, .. } => {
            final_on_arrival && next == floor
        }
        Step::Take { side: Side::Forward, floor: taken, .. } => taken == floor,
        Step::Meet { .. } => true,
        _ => false,
    })?;
    Some(Flaw { cheaper: cheapest.into(), floor, kept, possible, position: position as u32 })
}

/// Each floor after the start, with the total spent on arriving there.
fn spending(route: &Route, cost: Cost) -> impl Iterator<Item = (Floor, i64)> {
    route.floors.windows(2).scan(0, move |spent, pair| {
        *spent += cost.of_move(pair[0], pair[1]);
        Some((pair[1], *spent))
    })
}

/// Looks through a few milliseconds' worth of small buildings, lowest first, for one on which the
/// algorithm's route is not the cheapest. Call it again with another seed if it finds none.
pub fn counterexample(algorithm: Algorithm, cost: Cost, seed: u32) -> Option<Puzzle> {
    let mut generator = Generator::new(seed.into());
    let answer = |puzzle: &Puzzle, algorithm| {
        Search::new(puzzle, algorithm, cost).ok()?.route().map(|route| route.cost)
    };
    let wish = Wish::Reachable { least_presses: 2 };
    (0..3000)
        .filter_map(|attempt| generator.puzzle(5 + attempt / 600, wish).ok())
        .find(|puzzle| answer(puzzle, algorithm) != answer(puzzle, Algorithm::best_for(cost)))
}

//! The facts about one position.

use serde::Serialize;

use super::{Frontier, Viewer};
use crate::{
    Counters, Floor, Outcome, Route, Side, Step,
    search::Shape,
    timeline::{Board, Stage},
};

/// How many floors of a long route are kept at each end.
const ROUTE_ENDS: usize = 8;

/// Everything about a position that is not listed floor by floor.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Frame {
    position: u32,
    shape: Shape,
    /// The step just taken. A finishing step's route is in `ending` instead.
    step: Option<Step>,
    /// The jump of the floor where the step's button is pressed, or else of the step's floor.
    jump: u32,
    /// The cost that was known, before this step, for the floor or cell that it looks at.
    known: Option<i64>,
    /// A*'s estimate for that floor.
    estimate: Option<i64>,
    /// How often that floor has been taken, up to and including this step.
    takes: u16,
    /// Whether the step put an improved floor back into the frontier.
    rejoined: bool,
    counters: Counters,
    frontiers: Vec<Frontier>,
    rows_filled: u32,
    ending: Option<Ending>,
}

/// How a search ended.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Ending {
    route: Option<RouteView>,
    /// Without a route, the side that ran out of floors. Otherwise forward.
    side: Side,
    /// How many floors that side reached.
    reached: u32,
}

/// A route, shortened in the middle if it is long.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct RouteView {
    cost: i64,
    presses: u32,
    head: Vec<Floor>,
    /// Empty unless floors were left out after `head`.
    tail: Vec<Floor>,
}

impl From<&Route> for RouteView {
    fn from(Route { floors, cost }: &Route) -> RouteView {
        let (head, tail) = if floors.len() > 2 * ROUTE_ENDS + 1 {
            (&floors[..ROUTE_ENDS], &floors[floors.len() - ROUTE_ENDS..])
        } else {
            (&floors[..], &[][..])
        };
        let presses = floors.len().saturating_sub(1) as u32;
        RouteView { cost: *cost, presses, head: head.to_vec(), tail: tail.to_vec() }
    }
}

impl Viewer {
    /// The facts about the current position.
    pub fn frame(&self) -> Frame {
        let board = self.timeline.board();
        let mut frame = Frame {
            position: board.position,
            shape: board.shape,
            step: None,
            jump: 0,
            known: None,
            estimate: None,
            takes: 0,
            rejoined: false,
            counters: board.counters(),
            frontiers: Frontier::all(board),
            rows_filled: board.rows_filled,
            ending: None,
        };
        match self.timeline.step() {
            Some(Step::Finish { route }) => {
                frame.step = Some(Step::Finish { route: None });
                frame.ending = Some(Ending::new(board, route.as_deref()));
            }
            Some(step) => frame.describe(board, step),
            None => {}
        }
        frame
    }
}

impl Frame {
    fn describe(&mut self, board: &Board, step: &Step) {
        self.step = Some(step.clone());
        let (side, floor, looked_at) = match *step {
            Step::Start { side, floor, .. } | Step::Take { side, floor, .. } => {
                (side, floor, floor)
            }
            Step::Try { side, floor, outcome, .. } => {
                (side, floor, outcome.floor().unwrap_or(floor))
            }
            Step::Drop { floor, .. } | Step::Backtrack { floor } | Step::FillRow { floor, .. } => {
                (Side::Forward, floor, floor)
            }
            Step::Shorten { .. } => return self.known = board.replaced_cost(),
            _ => return,
        };
        let mark = board.halves[side as usize].marks.known(looked_at);
        self.jump = board.task.building.jump(if side == Side::Forward { floor } else { looked_at });
        self.estimate = board.estimate_of(looked_at);
        self.takes = mark.map_or(0, |mark| mark.takes);
        self.known = mark.map(|mark| mark.cost);
        if let Step::Try { outcome: Outcome::New { .. } | Outcome::Improved { .. }, .. } = step {
            let old = board.replaced_mark();
            self.known = old.map(|mark| mark.cost);
            self.rejoined = old.is_some_and(|mark| mark.stage == Stage::Done);
        }
    }
}

impl Ending {
    fn new(board: &Board, route: Option<&Route>) -> Ending {
        let ran_out_backward =
            route.is_none() && board.shape == Shape::BothEnds && !board.halves[0].line.is_empty();
        let side = if ran_out_backward { Side::Backward } else { Side::Forward };
        let unseen = board.halves[side as usize].marks.count(Stage::Unseen);
        let reached = board.task.building.height() - unseen;
        Ending { route: route.map(RouteView::from), side, reached }
    }
}

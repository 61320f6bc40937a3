//! The floors, moves and cells that are in view.

use serde::Serialize;

use super::Viewer;
use crate::{
    Button, Floor, Side,
    search::Shape,
    timeline::{Mark, Stage},
};

/// One floor, with all that is known about it.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Row {
    floor: Floor,
    jump: u32,
    moves: Vec<Move>,
    forward: Option<Label>,
    backward: Option<Label>,
    /// The presses from the start to here, if the route is shown and passes this floor.
    place: Option<u32>,
}

/// A press that stays inside the building.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
struct Move {
    button: Button,
    to: Floor,
    cost: i64,
}

/// What one side knows about a floor that it has reached.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
struct Label {
    cost: i64,
    from: Option<Floor>,
    waiting: bool,
    /// The algorithm will not change this cost again.
    settled: bool,
    takes: u16,
}

/// A move that some floor's best way ends with, in the direction that the lift would ride it.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Arc {
    from: Floor,
    to: Floor,
    side: Side,
    route: bool,
}

impl Viewer {
    fn floors(&self, low: u32, high: u32) -> impl Iterator<Item = Floor> {
        let building = &self.timeline.board().task.building;
        (low..high.min(building.height()) + 1).filter_map(|number| building.floor(number))
    }

    /// The floors from `low` to `high` that the building has.
    pub fn rows(&self, low: u32, high: u32) -> Vec<Row> {
        let board = self.timeline.board();
        let task = &board.task;
        let label = |side: Side, floor| {
            Some(self.label(board.halves.get(side as usize)?.marks.known(floor)?))
        };
        let row = |floor| Row {
            floor,
            jump: task.building.jump(floor),
            moves: Vec::from_iter(Button::BOTH.into_iter().filter_map(|button| {
                let to = task.building.press(floor, button)?;
                Some(Move { button, to, cost: task.cost.of_move(floor, to) })
            })),
            forward: label(Side::Forward, floor),
            backward: label(Side::Backward, floor),
            place: self.place_on_route(floor),
        };
        self.floors(low, high).map(row).collect()
    }

    fn label(&self, Mark { cost, from, stage, takes }: Mark) -> Label {
        let shape = self.timeline.board().shape;
        let settled = match shape {
            Shape::Layers | Shape::BothEnds => true,
            Shape::Heap | Shape::GuidedHeap | Shape::Matrix => stage == Stage::Done,
            Shape::Queue | Shape::Stack | Shape::Table => self.has_ended(),
        };
        let waiting = stage == Stage::Waiting && !self.is_table_final();
        Label { cost, from, waiting, settled, takes }
    }

    /// The discovered moves that begin or end between `low` and `high`.
    pub fn arcs(&self, low: u32, high: u32) -> Vec<Arc> {
        let board = self.timeline.board();
        let mut arcs = Vec::new();
        for (half, side) in board.halves.iter().zip([Side::Forward, Side::Backward]) {
            let mut add = |found: Floor, parent: Floor| {
                let (from, to) =
                    if side == Side::Forward { (parent, found) } else { (found, parent) };
                let next_place = self.place_on_route(from).map(|place| place + 1);
                let route = next_place.is_some() && next_place == self.place_on_route(to);
                arcs.push(Arc { from, to, side, route });
            };
            for floor in self.floors(low, high) {
                if let Some(parent) = half.marks.get(floor).from {
                    add(floor, parent);
                }
                for next in board.task.building.moves(floor) {
                    let out_of_view = next.number() < low || next.number() > high;
                    if out_of_view && half.marks.get(next).from == Some(floor) {
                        add(next, floor);
                    }
                }
            }
        }
        arcs
    }

    /// The cells of one row from column `low` to `high`, with NaN for an empty one. They come from
    /// the algorithm's own matrix if it has one, and otherwise straight from the building.
    pub fn cells(&self, row: u32, low: u32, high: u32) -> Vec<f64> {
        let board = self.timeline.board();
        let task = &board.task;
        let Some(row) = task.building.floor(row) else { return Vec::new() };
        let cell = |to: Floor| match &board.matrix {
            Some(matrix) => matrix[row][to].map(|way| way.cost),
            None if to == row => Some(0),
            None => task.building.moves(row).any(|f| f == to).then(|| task.cost.of_move(row, to)),
        };
        self.floors(low, high).map(|to| cell(to).map_or(f64::NAN, |cost| cost as f64)).collect()
    }
}

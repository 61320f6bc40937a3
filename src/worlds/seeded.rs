//! Seeded graphs and mazes. Links and exercise codes name them, so they must never change.

use super::Edge;
use crate::{graph::Node, random::Random, sorting::sorted};

/// A small graph as books draw them: the start, columns of two nodes, and the goal.
pub struct Figure {
    /// Each node's column, and its row: 0 for the top, 1 for the middle and 2 for the bottom.
    pub places: Vec<[u32; 2]>,
    /// No two of them cross, and they form no directed cycle.
    pub edges: Vec<Edge>,
}

/// A figure of `columns` columns between its ends. With `negatives`, some weights are below 0.
pub fn figure(seed: u32, columns: u32, negatives: bool) -> Figure {
    let mut random = Random::new(seed.into());
    let pairs = (1..=columns).flat_map(|column| [[column, 0], [column, 2]]);
    let places: Vec<_> = [[0, 1]].into_iter().chain(pairs).chain([[columns + 1, 1]]).collect();
    let last = places.len() - 1;
    let mut ends = vec![(0, 1), (0, 2), (last - 2, last), (last - 1, last)];
    for top in (1..last).step_by(2) {
        ends.push(if random.between(0, 1) == 0 { (top, top + 1) } else { (top + 1, top) });
        if top + 2 < last {
            let diagonal =
                if random.between(0, 1) == 0 { (top, top + 3) } else { (top + 1, top + 2) };
            ends.extend([(top, top + 2), (top + 1, top + 3), diagonal]);
        }
    }
    let edge = |(from, to)| {
        let weight = i64::from(random.between(1, 9));
        let is_negative = negatives && from > 0 && random.between(0, 3) == 0;
        Edge {
            from: Node::at(from),
            to: Node::at(to),
            weight: if is_negative { -1 - weight / 2 } else { weight },
        }
    };
    Figure { edges: sorted(ends).into_iter().map(edge).collect(), places }
}

/// The squares of a maze with winding passages, a few loops, and perhaps patches of mud. Every
/// square whose row and column are both even, counted from 0, can be reached from every other.
pub fn maze(seed: u32, rows: u32, columns: u32, has_mud: bool) -> Vec<u8> {
    const MUD: u8 = 5;
    let mut random = Random::new(seed.into());
    let at = |row: u32, column: u32| (row * columns + column) as usize;
    let mut squares = vec![0; (rows * columns) as usize];
    let mut trail =
        Vec::from_iter(squares.first_mut().map(|first| *first = 1).map(|()| (0u32, 0u32)));
    while let Some(&(row, column)) = trail.last() {
        let around = [
            (row.wrapping_sub(2), column),
            (row, column + 2),
            (row + 2, column),
            (row, column.wrapping_sub(2)),
        ];
        let inside = around.into_iter().filter(|&(row, column)| row < rows && column < columns);
        let closed: Vec<_> =
            inside.filter(|&(row, column)| squares[at(row, column)] == 0).collect();
        match random.pick(&closed) {
            Some(next) => {
                squares[at(next.0, next.1)] = 1;
                squares[at((row + next.0) / 2, (column + next.1) / 2)] = 1;
                trail.push(next);
            }
            None => drop(trail.pop()),
        }
    }
    // With one route only, there would be no shortest one to find.
    for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        if (row + column) % 2 == 1 && random.between(0, 4) == 0 {
            squares[at(row, column)] = 1;
        }
    }
    for _ in 0..if has_mud { (rows * columns).div_ceil(45) } else { 0 } {
        let (top, left) = (random.between(0, rows - 1), random.between(0, columns - 1));
        for row in top..rows.min(top + 3) {
            for square in &mut squares[at(row, left)..at(row, columns.min(left + 3))] {
                *square = MUD * (*square).min(1);
            }
        }
    }
    squares
}

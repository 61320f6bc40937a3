//! The lift's rule read backwards: from which floors does one press lead here?

use crate::{Building, Button, Floor, per_floor::PerFloor};

/// For each floor, a linked list of the floors that lead to it.
pub(crate) struct MovesInto {
    first: PerFloor<Option<Floor>>,
    /// A floor is on at most two lists, one for each button.
    later: PerFloor<[Option<Floor>; 2]>,
}

impl MovesInto {
    pub(crate) fn new(building: &Building) -> MovesInto {
        let (first, later) = (PerFloor::new(building, None), PerFloor::new(building, [None; 2]));
        let mut lists = MovesInto { first, later };
        building.floors().rev().for_each(|from| lists.add(building, from));
        lists
    }

    /// Not inlined, since a browser swaps in its optimised code only between calls.
    #[inline(never)]
    fn add(&mut self, building: &Building, from: Floor) {
        for to in building.moves(from) {
            self.later[from][Button::between(from, to) as usize] = self.first[to].replace(from);
        }
    }

    /// The floors that lead to `floor`, lowest first, which puts UP before DOWN.
    pub(crate) fn of(&self, floor: Floor) -> impl Iterator<Item = Floor> {
        std::iter::successors(self.first[floor], move |&from| {
            self.later[from][Button::between(from, floor) as usize]
        })
    }
}

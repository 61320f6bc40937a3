//! Arrays that are indexed by floor.

use std::ops::{Index, IndexMut};

use crate::{Building, Floor};

/// One value for each floor.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PerFloor<T>(Vec<T>);

impl<T: Clone> PerFloor<T> {
    pub(crate) fn new(building: &Building, value: T) -> Self {
        PerFloor(vec![value; building.height() as usize])
    }
}

/// One value for each ordered pair of floors, read as `matrix[row][column]`.
pub(crate) type Matrix<T> = PerFloor<PerFloor<T>>;

impl<T: Clone> Matrix<T> {
    pub(crate) fn square(building: &Building, value: T) -> Self {
        PerFloor::new(building, PerFloor::new(building, value))
    }
}

impl<T> Index<Floor> for PerFloor<T> {
    type Output = T;

    #[inline]
    fn index(&self, floor: Floor) -> &T {
        &self.0[floor.index()]
    }
}

impl<T> IndexMut<Floor> for PerFloor<T> {
    #[inline]
    fn index_mut(&mut self, floor: Floor) -> &mut T {
        &mut self.0[floor.index()]
    }
}

/// One bit for each floor, so that a million of them stay in the processor's cache.
#[derive(Clone, Debug)]
pub(crate) struct FloorSet(Vec<u32>);

impl FloorSet {
    pub(crate) fn new(building: &Building) -> FloorSet {
        FloorSet(vec![0; building.height().div_ceil(32) as usize])
    }

    #[inline]
    pub(crate) fn contains(&self, floor: Floor) -> bool {
        self.0[floor.index() / 32] & (1 << (floor.index() % 32)) != 0
    }

    /// Adds a floor, and says whether it is new.
    #[inline]
    pub(crate) fn insert(&mut self, floor: Floor) -> bool {
        let (word, bit) = (&mut self.0[floor.index() / 32], 1 << (floor.index() % 32));
        let is_new = *word & bit == 0;
        *word |= bit;
        is_new
    }

    pub(crate) fn remove(&mut self, floor: Floor) {
        self.0[floor.index() / 32] &= !(1 << (floor.index() % 32));
    }
}

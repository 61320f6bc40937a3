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

    #[inline(always)]
    fn index(&self, floor: Floor) -> &T {
        &self.0[floor.index()]
    }
}

impl<T> IndexMut<Floor> for PerFloor<T> {
    #[inline(always)]
    fn index_mut(&mut self, floor: Floor) -> &mut T {
        &mut self.0[floor.index()]
    }
}

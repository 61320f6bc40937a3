//! What one side of a search knows about each floor.

use crate::{Building, Floor, per_floor::PerFloor};

/// The most slices that a building is cut into for its overview.
const MAX_BANDS: u32 = 512;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Stage {
    #[default]
    Unseen,
    /// In the frontier.
    Waiting,
    /// Reached, and out of the frontier.
    Done,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Mark {
    pub(crate) cost: i64,
    pub(crate) from: Option<Floor>,
    pub(crate) stage: Stage,
    /// How often the floor has been taken.
    pub(crate) takes: u16,
}

/// The marks, with running totals so that no summary has to read them all.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Marks {
    marks: PerFloor<Mark>,
    /// For each slice of the building, its number of floors at each [`Stage`].
    pub(crate) bands: Vec<[u32; 3]>,
    band_shift: u32,
}

impl Marks {
    pub(super) fn new(building: &Building) -> Marks {
        let height = building.height();
        let size = height.div_ceil(MAX_BANDS).next_power_of_two();
        let bands = (0..height.div_ceil(size)).map(|band| [size.min(height - band * size), 0, 0]);
        let marks = PerFloor::new(building, Mark::default());
        Marks { marks, bands: bands.collect(), band_shift: size.ilog2() }
    }

    #[inline(always)]
    pub(crate) fn band_of(&self, floor: Floor) -> usize {
        floor.index() >> self.band_shift
    }

    #[inline(always)]
    pub(crate) fn get(&self, floor: Floor) -> Mark {
        self.marks[floor]
    }

    /// The mark of a floor that has been reached.
    pub(crate) fn known(&self, floor: Floor) -> Option<Mark> {
        Some(self.get(floor)).filter(|mark| mark.stage != Stage::Unseen)
    }

    #[inline(always)]
    pub(super) fn replace(&mut self, floor: Floor, mark: Mark) -> Mark {
        let old = std::mem::replace(&mut self.marks[floor], mark);
        let band = self.band_of(floor);
        let band = &mut self.bands[band];
        band[old.stage as usize] -= 1;
        band[mark.stage as usize] += 1;
        old
    }

    pub(crate) fn count(&self, stage: Stage) -> u32 {
        self.bands.iter().map(|band| band[stage as usize]).sum()
    }
}

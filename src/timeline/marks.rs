//! What one side of a search knows about each floor.

use crate::{Building, Floor, floor_map::FloorMap};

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
    /// Only the floors that have been reached.
    marks: FloorMap<Mark>,
    /// For each slice of the building, its number of floors at each [`Stage`].
    pub(crate) bands: Vec<[u32; 3]>,
    band_shift: u32,
}

impl Marks {
    pub(super) fn new(building: &Building) -> Marks {
        let height = building.height();
        let size = height.div_ceil(MAX_BANDS).next_power_of_two();
        let bands = (0..height.div_ceil(size)).map(|band| [size.min(height - band * size), 0, 0]);
        Marks { marks: FloorMap::new(building), bands: bands.collect(), band_shift: size.ilog2() }
    }

    pub(crate) fn band_of(&self, floor: Floor) -> usize {
        floor.index() >> self.band_shift
    }

    #[inline]
    pub(crate) fn get(&self, floor: Floor) -> Mark {
        self.known(floor).unwrap_or_default()
    }

    /// The mark of a floor that has been reached.
    #[inline]
    pub(crate) fn known(&self, floor: Floor) -> Option<Mark> {
        self.marks.get(floor)
    }

    /// Sets a mark and gives the old one. Floors become unseen again latest first.
    #[inline]
    pub(super) fn replace(&mut self, floor: Floor, mark: Mark) -> Mark {
        let old = match mark.stage {
            Stage::Unseen if self.marks.contains(floor) => self.marks.pop(),
            Stage::Unseen => None,
            _ => self.marks.insert(floor, mark),
        };
        let (old, band) = (old.unwrap_or_default(), self.band_of(floor));
        self.bands[band][old.stage as usize] -= 1;
        self.bands[band][mark.stage as usize] += 1;
        old
    }

    pub(crate) fn count(&self, stage: Stage) -> u32 {
        self.bands.iter().map(|band| band[stage as usize]).sum()
    }
}

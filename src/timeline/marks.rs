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
    /// The mark of every unseen floor, and then one for each floor in the order of its arrival.
    /// A search mostly takes floors in that order too, which spares it many cache misses.
    marks: Vec<Mark>,
    slots: PerFloor<u32>,
    /// For each slice of the building, its number of floors at each [`Stage`].
    pub(crate) bands: Vec<[u32; 3]>,
    band_shift: u32,
}

impl Marks {
    pub(super) fn new(building: &Building) -> Marks {
        let height = building.height();
        let size = height.div_ceil(MAX_BANDS).next_power_of_two();
        let bands = (0..height.div_ceil(size)).map(|band| [size.min(height - band * size), 0, 0]);
        let mut marks = Vec::with_capacity(height as usize + 1);
        marks.push(Mark::default());
        Marks {
            marks,
            slots: PerFloor::new(building, 0),
            bands: bands.collect(),
            band_shift: size.ilog2(),
        }
    }

    #[inline(always)]
    pub(crate) fn band_of(&self, floor: Floor) -> usize {
        floor.index() >> self.band_shift
    }

    #[inline(always)]
    pub(crate) fn get(&self, floor: Floor) -> Mark {
        self.marks[self.slots[floor] as usize]
    }

    /// The mark of a floor that has been reached.
    pub(crate) fn known(&self, floor: Floor) -> Option<Mark> {
        Some(self.get(floor)).filter(|mark| mark.stage != Stage::Unseen)
    }

    /// Sets a mark and gives the old one. Floors become unseen again latest first.
    pub(super) fn replace(&mut self, floor: Floor, mark: Mark) -> Mark {
        let old = self.get(floor);
        match (old.stage, mark.stage) {
            (Stage::Unseen, Stage::Unseen) => {}
            (Stage::Unseen, _) => {
                self.slots[floor] = self.marks.len() as u32;
                self.marks.push(mark);
            }
            (_, Stage::Unseen) => {
                self.slots[floor] = 0;
                self.marks.pop();
            }
            _ => self.marks[self.slots[floor] as usize] = mark,
        }
        self.recount(floor, old.stage, mark.stage);
        old
    }

    /// Marks unseen floors as waiting, without looking them up.
    pub(super) fn arrive(&mut self, floors: &[Floor], marks: impl Iterator<Item = Mark>) {
        for (slot, &floor) in (self.marks.len() as u32..).zip(floors) {
            self.slots[floor] = slot;
        }
        self.marks.extend(marks);
        floors.iter().for_each(|&floor| self.recount(floor, Stage::Unseen, Stage::Waiting));
    }

    /// Marks the floor that arrived after `earlier` others as taken, without looking it up.
    #[inline(always)]
    pub(super) fn leave(&mut self, floor: Floor, earlier: usize) {
        let mark = &mut self.marks[earlier + 1];
        (mark.stage, mark.takes) = (Stage::Done, 1);
        self.recount(floor, Stage::Waiting, Stage::Done);
    }

    #[inline(always)]
    fn recount(&mut self, floor: Floor, was: Stage, is: Stage) {
        let band = self.band_of(floor);
        let band = &mut self.bands[band];
        band[was as usize] -= 1;
        band[is as usize] += 1;
    }

    pub(crate) fn count(&self, stage: Stage) -> u32 {
        self.bands.iter().map(|band| band[stage as usize]).sum()
    }
}

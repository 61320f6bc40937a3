//! A map from floors to values, for searches that fill a tall building.
//!
//! A search reaches floors all over the building, and each touch of an array of a million floors
//! waits for memory. With plain arrays, the page's search takes more than twice the time that its
//! benchmark allows. So values are kept in the order of their arrival, which is also the order in
//! which a queue comes back to them.

use crate::{
    Building, Floor,
    per_floor::{FloorSet, PerFloor},
};

/// How many arrivals are entered in `places` together. In one short loop, their waits overlap.
const BATCH: usize = 64;

#[derive(Clone, Debug)]
pub(crate) struct FloorMap<T> {
    members: FloorSet,
    floors: Vec<Floor>,
    values: Vec<T>,
    /// Where each floor is in those two lists, from 1. It is 0 until the floor's batch is full.
    places: PerFloor<u32>,
    /// The place after the one that was last changed, which is looked at first.
    likely: usize,
}

impl<T: Copy> FloorMap<T> {
    pub(crate) fn new(building: &Building) -> Self {
        let height = building.height() as usize;
        FloorMap {
            members: FloorSet::new(building),
            floors: Vec::with_capacity(height),
            values: Vec::with_capacity(height),
            places: PerFloor::new(building, 0),
            likely: 0,
        }
    }

    #[inline]
    pub(crate) fn contains(&self, floor: Floor) -> bool {
        self.members.contains(floor)
    }

    #[inline]
    pub(crate) fn get(&self, floor: Floor) -> Option<T> {
        Some(self.values[self.place_of(floor)?])
    }

    /// Sets a floor's value, and gives the old one.
    #[inline]
    pub(crate) fn insert(&mut self, floor: Floor, value: T) -> Option<T> {
        if let Some(place) = self.place_of(floor) {
            self.likely = place + 1;
            return Some(std::mem::replace(&mut self.values[place], value));
        }
        self.members.insert(floor);
        self.floors.push(floor);
        self.values.push(value);
        let count = self.floors.len();
        if count.is_multiple_of(BATCH) {
            for place in count - BATCH..count {
                self.places[self.floors[place]] = place as u32 + 1;
            }
        }
        None
    }

    /// Removes the floor that arrived last, and gives its value.
    pub(crate) fn pop(&mut self) -> Option<T> {
        let floor = self.floors.pop()?;
        self.members.remove(floor);
        self.places[floor] = 0;
        self.values.pop()
    }

    #[inline]
    fn place_of(&self, floor: Floor) -> Option<usize> {
        if !self.contains(floor) {
            return None;
        }
        if self.floors.get(self.likely) == Some(&floor) {
            return Some(self.likely);
        }
        let among_latest = || self.floors.iter().rposition(|&other| other == floor);
        (self.places[floor] as usize).checked_sub(1).or_else(among_latest)
    }
}

impl<T: PartialEq> PartialEq for FloorMap<T> {
    fn eq(&self, other: &Self) -> bool {
        self.floors == other.floors && self.values == other.values
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_a_plain_list_as_it_grows_and_shrinks_across_batches() {
        let building = crate::generate::seeded(400, 1).unwrap().building().clone();
        let (mut map, mut list) = (FloorMap::new(&building), Vec::<(Floor, u32)>::new());
        let mut rng = fastrand::Rng::with_seed(1);
        for turn in 0..4000 {
            let pops_in_ten = if turn % 1000 < 600 { 1 } else { 8 };
            let floor = building.floor(rng.u32(1..=400)).unwrap();
            if rng.u32(..10) < pops_in_ten {
                assert_eq!(map.pop(), list.pop().map(|(_, value)| value));
            } else if let Some((_, value)) = list.iter_mut().find(|(other, _)| *other == floor) {
                assert_eq!(map.insert(floor, turn), Some(std::mem::replace(value, turn)));
            } else {
                assert_eq!(map.insert(floor, turn), None);
                list.push((floor, turn));
            }
            assert!(list.iter().all(|&(floor, value)| map.get(floor) == Some(value)));
            assert_eq!(building.floors().filter(|&floor| map.contains(floor)).count(), list.len());
        }
    }
}

//! The steps recorded so far.

use std::ops::Range;

use crate::search::Step;

/// The steps in the reels that the search wrote them into. Millions of steps are never copied, and
/// never need twice their room.
#[derive(Default)]
pub(super) struct Tape {
    /// Each reel with the index of its first step.
    reels: Vec<(usize, Vec<Step>)>,
}

impl Tape {
    pub(super) fn len(&self) -> usize {
        self.reels.last().map_or(0, |(first, reel)| first + reel.len())
    }

    pub(super) fn add(&mut self, reel: Vec<Step>) {
        self.reels.push((self.len(), reel));
    }

    /// The recorded steps in a range, a reel at a time.
    pub(super) fn slices(&self, range: Range<usize>) -> impl DoubleEndedIterator<Item = &[Step]> {
        let low = self.reels.partition_point(|(first, reel)| first + reel.len() <= range.start);
        let high = self.reels.partition_point(|(first, _)| *first < range.end);
        self.reels[low..high.max(low)].iter().map(move |(first, reel)| {
            let end = reel.len().min(range.end - first);
            &reel[range.start.saturating_sub(*first).min(end)..end]
        })
    }

    pub(super) fn get(&self, index: usize) -> Option<&Step> {
        self.slices(index..index + 1).next()?.first()
    }
}

//! The steps recorded so far.

use crate::Step;

const REEL: usize = 1 << 14;

/// A list that grows a reel at a time, so that millions of steps are never copied, and never
/// need twice their room.
#[derive(Default)]
pub(super) struct Tape {
    full: Vec<Vec<Step>>,
    last: Vec<Step>,
}

impl Tape {
    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.full.len() * REEL + self.last.len()
    }

    #[inline(always)]
    pub(super) fn push(&mut self, step: Step) {
        if self.last.len() == REEL {
            self.full.push(std::mem::replace(&mut self.last, Vec::with_capacity(REEL)));
        }
        self.last.push(step);
    }

    #[inline(always)]
    pub(super) fn get(&self, index: usize) -> Option<&Step> {
        match self.full.get(index / REEL) {
            Some(reel) => reel.get(index % REEL),
            None => self.last.get(index - self.full.len() * REEL),
        }
    }
}

//! A binary heap whose every change can be taken back, so that it is drawn as it really is.

use crate::search::Priority;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Heap {
    pub(crate) entries: Vec<Priority>,
    /// Where the moving entry came to rest in each push and pop. That fixes its whole path.
    rests: Vec<u32>,
}

fn parent(slot: usize) -> usize {
    (slot - 1) / 2
}

impl Heap {
    pub(super) fn push(&mut self, entry: Priority) {
        let mut slot = self.entries.len();
        self.entries.push(entry);
        while slot > 0 && entry < self.entries[parent(slot)] {
            self.entries.swap(slot, parent(slot));
            slot = parent(slot);
        }
        self.rests.push(slot as u32);
    }

    pub(super) fn undo_push(&mut self) {
        let rest = self.rests.pop().unwrap_or_default() as usize;
        let mut slot = self.entries.len() - 1;
        let Some(mut carried) = self.entries.pop() else { return };
        while slot > rest {
            slot = parent(slot);
            std::mem::swap(&mut carried, &mut self.entries[slot]);
        }
    }

    pub(super) fn pop(&mut self) {
        self.entries.swap_remove(0);
        let mut slot = 0;
        loop {
            let children = 2 * slot + 1..self.entries.len().min(2 * slot + 3);
            match children.min_by_key(|&child| self.entries[child]) {
                Some(child) if self.entries[child] < self.entries[slot] => {
                    self.entries.swap(slot, child);
                    slot = child;
                }
                _ => return self.rests.push(slot as u32),
            }
        }
    }

    pub(super) fn undo_pop(&mut self, top: Priority) {
        let mut slot = self.rests.pop().unwrap_or_default() as usize;
        while slot > 0 {
            self.entries.swap(slot, parent(slot));
            slot = parent(slot);
        }
        self.entries.push(top);
        let last = self.entries.len() - 1;
        self.entries.swap(0, last);
    }
}

//! Sorting of short lists.

use std::collections::BinaryHeap;

/// A heap sort, since each use of the standard sort adds 5 kB to the page's module.
pub(crate) fn sorted<T: Ord>(items: Vec<T>) -> Vec<T> {
    BinaryHeap::from(items).into_sorted_vec()
}

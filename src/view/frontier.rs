//! The front of each frontier, and the size of the rest.

use std::ops::Range;

use serde::Serialize;

use crate::{Floor, search::Shape, timeline::Board};

/// The most entries shown of one group: four levels of a heap.
const SHOWN: usize = 15;

/// One side's queue, stack, heap or open floors.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Frontier {
    total: u32,
    /// A breadth-first queue has one group for each layer. Other frontiers have one group.
    groups: Vec<Group>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
struct Group {
    total: u32,
    /// The entries that leave first: the front of a queue, the top of a stack or a heap.
    entries: Vec<Entry>,
    /// The entry at the far end, where a queue's newest floor is.
    last: Option<Entry>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
struct Entry {
    floor: Floor,
    cost: i64,
    estimate: Option<i64>,
    /// The floor has been improved since this entry was made.
    stale: bool,
}

impl Frontier {
    pub(super) fn all(board: &Board) -> Vec<Frontier> {
        (0..board.halves.len()).map(|side| Frontier::new(board, side)).collect()
    }

    fn new(board: &Board, side: usize) -> Frontier {
        let (marks, line) = (&board.halves[side].marks, &board.halves[side].line);
        let entry = |floor, priority: Option<i64>| {
            let (best, estimate) = (marks.get(floor).cost, board.estimate_of(floor));
            let cost = priority.map_or(best, |priority| priority - estimate.unwrap_or(0));
            Entry { floor, cost, estimate, stale: cost != best }
        };
        let group = |slots: Range<usize>, entry_at: &dyn Fn(usize) -> Entry| Group {
            total: slots.len() as u32,
            last: slots.clone().next_back().map(entry_at),
            entries: slots.take(SHOWN).map(entry_at).collect(),
        };
        let queued = |slot: usize| entry(line[slot], None);
        let mut groups = match board.shape {
            Shape::Layers | Shape::BothEnds => {
                let front = line.front().map(|&floor| marks.get(floor).cost);
                let split = line.partition_point(|&floor| Some(marks.get(floor).cost) == front);
                vec![group(0..split, &queued), group(split..line.len(), &queued)]
            }
            Shape::Queue => vec![group(0..line.len(), &queued)],
            Shape::Stack => vec![group(0..line.len(), &|depth| queued(line.len() - 1 - depth))],
            Shape::Heap | Shape::GuidedHeap => {
                let heap = &board.heap.entries;
                vec![group(0..heap.len(), &|slot| entry(heap[slot].2, Some(heap[slot].0)))]
            }
            Shape::Matrix | Shape::Table => {
                let open: Vec<Floor> = board.waiting().collect();
                vec![group(0..open.len(), &|slot| entry(open[slot], None))]
            }
        };
        groups.retain(|group| group.total > 0);
        Frontier { total: groups.iter().map(|group| group.total).sum(), groups }
    }
}

//! Breadth-first search for the answer alone: no steps and no route. It is tested equal to
//! `search/bfs.rs`, which is the one to learn from.

use crate::Puzzle;

/// The fewest presses from the start to the goal, or `None` if there is no route.
pub fn fewest_presses(puzzle: &Puzzle) -> Option<u32> {
    let jumps = puzzle.building().jumps();
    let (start, goal) = (puzzle.start().index(), puzzle.goal().index());
    // Every move that leaves the building lands on one spare floor, which counts as seen.
    let outside = jumps.len();
    let mut seen = vec![false; outside + 1];
    let mut queue = vec![0u32; outside + 1];
    (seen[start], seen[outside], queue[0]) = (true, true, start as u32);
    let (mut head, mut tail, mut presses) = (0, 1, 0);
    while !seen[goal] {
        if head == tail {
            return None;
        }
        for taken in std::mem::replace(&mut head, tail)..tail {
            let floor = queue[taken] as usize;
            let jump = jumps[floor] as usize;
            for next in [floor + jump, floor.wrapping_sub(jump)] {
                let next = next.min(outside);
                queue[tail] = next as u32;
                tail += usize::from(!seen[next]);
                seen[next] = true;
            }
        }
        presses += 1;
    }
    Some(presses)
}

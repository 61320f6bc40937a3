//! What a search may do when it is free to break ties either way.

use super::quiz::allowed_takes;
use crate::{Algorithm, Cost, Puzzle, Search, Step, Timeline, search::Task};

/// Every number of floors that the algorithm may take on a small puzzle, least first.
pub fn taken_counts(puzzle: &Puzzle, algorithm: Algorithm, cost: Cost) -> Vec<u32> {
    let mut counts = counts_after(Task::new(puzzle, cost), algorithm);
    counts.sort_unstable();
    counts.dedup();
    counts
}

/// Follows the task's favourites, and tries each choice at the first tie after them.
fn counts_after(task: Task, algorithm: Algorithm) -> Vec<u32> {
    let Ok(search) = Search::of_task(task.clone(), algorithm) else { return Vec::new() };
    let has_ties =
        matches!(algorithm, Algorithm::Dijkstra | Algorithm::DijkstraMatrix | Algorithm::AStar);
    let mut timeline = Timeline::new(search);
    let (mut taken, mut allowed) = (Vec::new(), Vec::new());
    while timeline.position() < timeline.seek(timeline.position() + 1) {
        if let Some(&Step::Take { floor, .. }) = timeline.step() {
            if has_ties && allowed.len() > 1 && taken.len() >= task.favourites.len() {
                let choose = |&choice| {
                    let favourites = [&taken[..], &[choice]].concat();
                    counts_after(Task { favourites, ..task.clone() }, algorithm)
                };
                return allowed.iter().flat_map(choose).collect();
            }
            taken.push(floor);
        }
        allowed = allowed_takes(timeline.board());
    }
    vec![timeline.board().counters().taken]
}

//! A long run of breadth-first steps, applied in bulk.
//!
//! In a tall building nearly every mark is a cache miss. Step by step, the processor waits for
//! each in turn; in a tight loop the waits overlap, which is several times faster. This works
//! because a breadth-first search reaches each floor once and takes it once.

use super::{Board, Mark, Stage};
use crate::{Floor, Outcome, Step};

impl Board {
    /// Applies the takes and tries that `steps` begins with, and gives the rest.
    pub(super) fn apply_layers<'a>(&mut self, steps: &'a [Step]) -> &'a [Step] {
        let mut arrivals = vec![0; steps.len() + 1];
        let (mut done, mut taken, mut arrived) = (0, 0, 0);
        let waiting = self.frontier_size as usize;
        for step in steps {
            let is_take = matches!(step, Step::Take { .. });
            if !is_take & !matches!(step, Step::Try { .. }) {
                break;
            }
            // Counted without a branch, since no processor can guess whether a floor is new.
            arrivals[arrived] = done as u32;
            arrived += usize::from(matches!(step, Step::Try { outcome: Outcome::New { .. }, .. }));
            taken += usize::from(is_take);
            if waiting + arrived - taken > self.peaks.len() {
                self.peaks.push(self.position + done as u32);
            }
            done += 1;
        }

        let half = &mut self.halves[0];
        arrivals.truncate(arrived);
        let found = arrivals.iter().map(|&index| match steps[index as usize] {
            Step::Try { floor: from, outcome: Outcome::New { floor, cost }, .. } => {
                (floor, Mark { cost, from: Some(from), stage: Stage::Waiting, takes: 0 })
            }
            _ => unreachable!("only arrivals were kept"),
        });
        let floors: Vec<Floor> = found.clone().map(|(floor, _)| floor).collect();
        half.marks.arrive(&floors, found.map(|(_, mark)| mark));
        half.line.extend(&floors);
        for (earlier, floor) in (self.counters.taken as usize..).zip(half.line.drain(..taken)) {
            half.marks.leave(floor, earlier);
        }

        self.position += done as u32;
        self.counters.taken += taken as u32;
        self.counters.tried += (done - taken) as u32;
        self.frontier_size = half.line.len() as u32;
        &steps[done..]
    }
}

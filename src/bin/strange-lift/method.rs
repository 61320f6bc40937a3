//! The choice of algorithm and cost, which `solve` and `trace` share.

use std::io;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use strange_lift::{Algorithm, Cost, Puzzle, Search, Step};

use crate::failure::{Failure, tell};

/// Enough for a search that takes each floor once, at the height limit.
pub const MAX_STEPS: u64 = 200_000_000;

#[derive(clap::Args)]
pub struct MethodOptions {
    /// How to search [default: one that is right for the cost]
    #[arg(short, long, value_parser = one_of(Algorithm::ALL, Algorithm::name, Algorithm::named))]
    algorithm: Option<Algorithm>,

    /// What a move of K floors costs: 1, K, or 2K up and -K down
    #[arg(short, long, default_value = "presses")]
    #[arg(value_parser = one_of(Cost::ALL, Cost::name, Cost::named))]
    cost: Cost,

    /// Give up on a search that needs more steps than this
    #[arg(long, value_name = "STEPS", default_value_t = MAX_STEPS)]
    max_steps: u64,
}

pub fn one_of<T: Copy + Send + Sync + 'static>(
    all: &[T],
    name: fn(T) -> &'static str,
    named: fn(&str) -> Option<T>,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().copied().map(name))
        .try_map(move |name| named(&name).ok_or("unknown name"))
}

pub struct Method {
    pub algorithm: Algorithm,
    pub cost: Cost,
    max_steps: u64,
}

impl Method {
    /// Settles the algorithm, with a warning if it isn't right for the cost.
    pub fn choose(&MethodOptions { algorithm, cost, max_steps }: &MethodOptions) -> Method {
        let best = Algorithm::best_for(cost);
        let algorithm = algorithm.unwrap_or(best);
        if !algorithm.is_right_for(cost) {
            let (name, cost, best) = (algorithm.name(), cost.name(), best.name());
            let warning = format!("{name} can miss the cheapest route in {cost}; {best} cannot");
            tell("warning", warning);
        }
        Method { algorithm, cost, max_steps }
    }

    /// Whether it is breadth-first search for presses, and no building can reach the step limit.
    pub fn is_plain_bfs(&self) -> bool {
        (self.algorithm, self.cost) == (Algorithm::Bfs, Cost::Presses)
            && self.max_steps >= MAX_STEPS
    }

    /// Runs one case's search to its end, and shows each step to `visit`.
    pub fn search(
        &self,
        case: u64,
        puzzle: &Puzzle,
        mut visit: impl FnMut(Step) -> io::Result<()>,
    ) -> Result<(), Failure> {
        let search = Search::new(puzzle, self.algorithm, self.cost)
            .map_err(|too_tall| Failure::Refused(format!("case {case}: {too_tall}")))?;
        for (taken, step) in (0..).zip(search) {
            if taken == self.max_steps {
                let cause = too_long(self.algorithm, Algorithm::best_for(self.cost), taken);
                return Err(Failure::Refused(format!("case {case}: {cause}")));
            }
            visit(step)?;
        }
        Ok(())
    }
}

/// What to say of a search that has reached the step limit.
pub fn too_long(algorithm: Algorithm, best: Algorithm, limit: u64) -> String {
    let or_use = if best == algorithm { String::new() } else { format!(" or use {}", best.name()) };
    format!("{} has not finished after {limit} steps; raise --max-steps{or_use}", algorithm.name())
}

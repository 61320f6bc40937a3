//! `generate`: seeded cases in the judge's format.

use std::{
    io::{self, BufWriter, Write},
    process::ExitCode,
};

use clap::{ValueEnum, value_parser};
use strange_lift::{
    MAX_FLOORS,
    generate::{Generator, Wish},
};

use crate::failure::Failure;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Options {
    /// The height of each building
    #[arg(long, default_value_t = 10, value_parser = value_parser!(u32).range(1..=MAX_FLOORS.into()))]
    floors: u32,

    /// How many cases to print, before the closing 0
    #[arg(long, default_value_t = 1)]
    cases: u64,

    /// The same seed and options give the same cases, in every release
    #[arg(long, default_value_t = 1)]
    seed: u64,

    /// Whether the lift can reach the goal
    #[arg(long, value_enum, default_value_t = Goal::Any)]
    goal: Goal,

    /// Make the goal reachable, in no fewer presses than this
    #[arg(long, value_name = "PRESSES")]
    min_presses: Option<u32>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Goal {
    Any,
    Reachable,
    Unreachable,
}

const EXAMPLES: &str = "\
Examples:
  strange-lift generate --floors 200 --cases 50 --seed 7 > input.txt
  strange-lift generate --floors 12 --min-presses 5
  strange-lift generate --goal unreachable";

pub fn run(options: &Options) -> Result<ExitCode, Failure> {
    let wish = match (options.goal, options.min_presses) {
        (Goal::Any, None) => Wish::Any,
        (Goal::Unreachable, None) => Wish::Unreachable,
        (Goal::Unreachable, Some(_)) => {
            return Err(Failure::refused("--min-presses needs a goal that can be reached"));
        }
        (_, presses) => Wish::Reachable { least_presses: presses.unwrap_or(0) },
    };
    let mut generator = Generator::new(options.seed);
    let mut out = BufWriter::new(io::stdout().lock());
    for _ in 0..options.cases {
        let puzzle = generator.puzzle(options.floors, wish).map_err(|cause| {
            Failure::Refused(format!("impossible with --floors {}: {cause}", options.floors))
        })?;
        write!(out, "{puzzle}")?;
    }
    out.write_all(b"0\n")?;
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

//! `check`: looks for an input that someone's program gets wrong.

mod hunt;
mod interrupt;
mod judge;
mod naming;
mod process;
mod progress;
mod report;
mod shrink;
mod wording;

use std::{
    ffi::OsString,
    io::{self, Write},
    process::ExitCode,
    time::Duration,
};

use crate::failure::Failure;
use judge::{Format, Judge};
use process::Program;
use report::Report;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Options {
    /// The form of input that the program reads
    #[arg(long, value_enum, default_value_t = Format::Hdu)]
    format: Format,

    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,

    /// Stop a run after this long [default: 2, and more for a program that is slow throughout]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,

    /// Print a link that opens the failing building in the page at this address
    #[arg(long, value_name = "URL")]
    page: Option<String>,

    /// The program and its arguments. They go to it as given, not through a shell
    #[arg(required = true, trailing_var_arg = true, value_name = "PROGRAM")]
    command: Vec<OsString>,
}

const EXAMPLES: &str = "\
Examples:
  strange-lift check -- ./a.out
  strange-lift check --format luogu -- python3 lift.py
  strange-lift check --json --time-limit 5 -- java Main

The exit status is 0 if no failing input is found, 1 if one is, and 2 for bad usage.";

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds from 0.001 to 86400")
}

pub fn run(options: &Options) -> Result<ExitCode, Failure> {
    let program = Program::new(&options.command)?;
    let mut judge = Judge::new(program, options.format, options.time_limit);
    let report = investigate(&mut judge, options.page.as_deref())?;
    drop(judge);
    let text = if options.json { report.json() } else { report.text() };
    match io::stdout().write_all(text.as_bytes()) {
        // The status is the verdict, whether or not anyone reads the rest.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(ExitCode::from(u8::from(matches!(report, Report::Fail { .. })))),
    }
}

fn investigate(judge: &mut Judge, page: Option<&str>) -> Result<Report, Failure> {
    let Some(found) = hunt::hunt(judge)? else {
        return Ok(Report::Pass { cases: judge.cases_passed(), slowest: judge.slowest() });
    };
    let finding = shrink::shrink(judge, found)?;
    let mistake = naming::mistake(judge, &finding)?;
    let hint = naming::hint(judge, &finding)?;
    let link = page.map(|page| report::link(page, finding.culprit(), mistake));
    Ok(Report::Fail { finding: Box::new(finding), mistake, hint, link })
}

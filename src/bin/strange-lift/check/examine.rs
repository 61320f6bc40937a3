//! Answers the judge's questions with a process.

use std::{path::Path, time::Duration};

use strange_lift::judge::{self, Ending, Judge, Options, Report, Turn, Verdict};

use super::{
    compile::{CompileError, Source},
    crash::Crash,
    process::{End, Program, Run},
    progress::Progress,
};
use crate::failure::Failure;

pub enum Outcome {
    Judged(Box<Judged>),
    DoesNotCompile(CompileError),
}

/// The judge's report, with what only a process can tell.
pub struct Judged {
    pub report: Report,
    /// The run that the report's failure shows.
    pub shown: Option<Run>,
    pub slowest: Duration,
    /// Every run ended well and printed the same, without reading its standard input.
    pub ignores_input: bool,
    /// Set for a program that was built from its source.
    pub built: Option<Built>,
}

pub struct Built {
    pub crash: Option<Crash>,
}

impl From<Judged> for Outcome {
    fn from(judged: Judged) -> Outcome {
        Outcome::Judged(Box::new(judged))
    }
}

impl Outcome {
    pub fn has_passed(&self) -> bool {
        matches!(self, Outcome::Judged(judged) if judged.report.verdict == Verdict::Pass)
    }
}

pub fn examine(
    program: &Program,
    options: Options,
    progress: &mut Progress,
) -> Result<Judged, Failure> {
    let (mut judge, mut runs) = (Judge::new(options), Vec::new());
    let report = loop {
        let ask = match judge.turn() {
            Turn::Ask(ask) => ask,
            Turn::Done(report) => break report.clone(),
        };
        progress.show(runs.len());
        let run = program.run(&ask.input, Duration::from_millis(ask.time_limit_ms.into()))?;
        judge.tell(told(&run));
        runs.push(run);
    };
    let is_deaf = |run: &Run| run.succeeded() && !run.read_input && run.stdout == runs[0].stdout;
    Ok(Judged {
        slowest: runs.iter().map(|run| run.elapsed).max().unwrap_or_default(),
        ignores_input: runs.iter().all(is_deaf),
        shown: report.failure.as_ref().map(|failure| runs.swap_remove(failure.run)),
        report,
        built: None,
    })
}

fn told(run: &Run) -> judge::Run {
    let ending = match run.end {
        End::Exited(status) if status.success() => Ending::Exited,
        End::Exited(_) => Ending::Crashed,
        End::OutOfTime(_) => Ending::TimeLimit,
        End::OutOfMemory => Ending::MemoryLimit,
        End::Flooded => Ending::OutputLimit,
    };
    judge::Run { ending, output: run.stdout.clone(), millis: run.elapsed.as_millis() as u32 }
}

pub fn examine_source(
    file: &Path,
    options: Options,
    progress: &mut Progress,
) -> Result<Outcome, Failure> {
    let source = Source::read(file)?;
    let program = match source.compile()? {
        Ok(program) => program,
        Err(error) => return Ok(Outcome::DoesNotCompile(error)),
    };
    let judged = examine(&program, options, progress)?;
    let crash = match (&judged.report.failure, &judged.shown) {
        (Some(failure), Some(run)) if matches!(run.end, End::Exited(_)) && !run.succeeded() => {
            Crash::locate(&source, &failure.input, run)?
        }
        _ => None,
    };
    // It may read a named file instead.
    Ok(Judged { ignores_input: false, built: Some(Built { crash }), ..judged }.into())
}

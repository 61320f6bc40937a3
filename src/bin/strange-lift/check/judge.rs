//! Sends cases to the program, and says what is wrong with the result.

use std::{process::ExitStatus, time::Duration};

use strange_lift::{Puzzle, judge::read_answers, mistakes::right_answer};

use super::{
    process::{End, Program, Run},
    progress::Progress,
};
use crate::failure::Failure;

/// The first run may have to load an interpreter from a cold disk.
const FIRST_LIMIT: Duration = Duration::from_secs(4);
const BASE_LIMIT: Duration = Duration::from_secs(2);
const LONGEST_LIMIT: Duration = Duration::from_secs(60);

/// The hunt grows its inputs gradually, so that even N³ work grows by less from run to run.
const ROOM_TO_GROW: u32 = 20;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
    /// Many cases, and a closing 0 (HDU 1548)
    Hdu,
    /// One case per run, with no closing 0 (Luogu P1135)
    Luogu,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Fault {
    /// The place of the lowest building with a wrong answer.
    WrongAnswer(usize),
    TooFewAnswers,
    TooManyAnswers,
    /// The line of output, from 1.
    NotANumber(usize),
    Flood,
    Crash(ExitStatus),
    OutOfMemory,
    Timeout(Duration),
}

/// A run that went wrong.
pub struct Finding {
    pub cases: Vec<Puzzle>,
    pub input: String,
    pub fault: Fault,
    pub run: Run,
}

impl Finding {
    /// The case to look at.
    pub fn culprit(&self) -> &Puzzle {
        match self.fault {
            Fault::WrongAnswer(place) => &self.cases[place],
            _ => &self.cases[self.cases.len() - 1],
        }
    }

    pub fn answers(&self) -> Vec<i64> {
        read_answers(&self.run.stdout).unwrap_or_default()
    }
}

pub struct Judge {
    program: Program,
    pub format: Format,
    pub progress: Progress,
    chosen_limit: Option<Duration>,
    /// The shortest and the longest of the runs that ended by themselves.
    pace: Option<(Duration, Duration)>,
    cases_passed: usize,
    first_output: Option<String>,
    heeds_input: bool,
}

impl Judge {
    pub fn new(program: Program, format: Format, chosen_limit: Option<Duration>) -> Judge {
        Judge {
            program,
            format,
            progress: Progress::new(),
            chosen_limit,
            pace: None,
            cases_passed: 0,
            first_output: None,
            heeds_input: false,
        }
    }

    pub fn cases_passed(&self) -> usize {
        self.cases_passed
    }

    /// About what it costs to start the program. `None` until a run has ended by itself.
    pub fn fastest(&self) -> Option<Duration> {
        self.pace.map(|(fastest, _)| fastest)
    }

    pub fn slowest(&self) -> Duration {
        self.pace.map_or(Duration::ZERO, |(_, slowest)| slowest)
    }

    /// Whether any run has read its input, or printed something else than the first did.
    pub fn heeds_input(&self) -> bool {
        self.heeds_input
    }

    pub fn limit(&self) -> Duration {
        self.chosen_limit.unwrap_or(match self.pace {
            Some((_, slowest)) => LONGEST_LIMIT.min(BASE_LIMIT + slowest * ROOM_TO_GROW),
            None => FIRST_LIMIT,
        })
    }

    /// For a run that is expected to hang. No program is called slow on this limit alone.
    pub fn short_limit(&self) -> Duration {
        self.limit().min(Duration::from_millis(400) + self.fastest().unwrap_or_default() * 3)
    }

    /// Runs the program once on these cases. `None` means that all was right.
    pub fn test(&mut self, cases: &[Puzzle]) -> Result<Option<Finding>, Failure> {
        self.test_with(cases, self.format, self.limit())
    }

    pub fn test_with(
        &mut self,
        cases: &[Puzzle],
        format: Format,
        limit: Duration,
    ) -> Result<Option<Finding>, Failure> {
        let mut input: String = cases.iter().map(Puzzle::to_string).collect();
        if format == Format::Hdu {
            input += "0\n";
        }
        self.progress.show(self.cases_passed);
        let run = self.program.run(&input, limit)?;
        self.learn_from(&run);
        let fault = match run.end {
            End::OutOfTime => Some(Fault::Timeout(limit)),
            End::OutOfMemory => Some(Fault::OutOfMemory),
            End::Flooded => Some(Fault::Flood),
            End::Exited(status) if !status.success() => Some(Fault::Crash(status)),
            End::Exited(_) => fault_in(&run.stdout, cases),
        };
        if fault.is_none() {
            self.cases_passed += cases.len();
        }
        Ok(fault.map(|fault| Finding { cases: cases.to_vec(), input, fault, run }))
    }

    fn learn_from(&mut self, run: &Run) {
        if let End::Exited(_) = run.end {
            let (fastest, slowest) = self.pace.unwrap_or((run.elapsed, run.elapsed));
            self.pace = Some((fastest.min(run.elapsed), slowest.max(run.elapsed)));
        }
        let first_output = self.first_output.get_or_insert_with(|| run.stdout.clone());
        self.heeds_input |= run.read_input || *first_output != run.stdout;
    }
}

fn fault_in(output: &str, cases: &[Puzzle]) -> Option<Fault> {
    let answers = match read_answers(output) {
        Ok(answers) if answers.len() < cases.len() => return Some(Fault::TooFewAnswers),
        Ok(answers) if answers.len() > cases.len() => return Some(Fault::TooManyAnswers),
        Ok(answers) => answers,
        Err(line) => return Some(Fault::NotANumber(line)),
    };
    let wrong = (0..cases.len()).filter(|&place| answers[place] != right_answer(&cases[place]));
    wrong.min_by_key(|&place| cases[place].building().height()).map(Fault::WrongAnswer)
}

//! From a program's output to what is wrong with it.

use serde::Serialize;

use super::{
    Mistake, Reply, likely_mistake, right_answer,
    suspects::{is_wrong, lost_on_repeat},
};
use crate::{Floor, Puzzle};

/// The largest whole number that JavaScript holds exactly.
const LARGEST_ANSWER: i64 = (1 << 53) - 1;

/// A puzzle as plain data.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "the parts of a puzzle")]
pub struct Case {
    pub jumps: Vec<u32>,
    pub start: Floor,
    pub goal: Floor,
}

impl From<&Puzzle> for Case {
    fn from(puzzle: &Puzzle) -> Case {
        let jumps = puzzle.building().jumps().to_vec();
        Case { jumps, start: puzzle.start(), goal: puzzle.goal() }
    }
}

/// What a program's answers show. A case's `number` and a `line` count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Diagnosis {
    /// All `cases` have the right answer.
    Pass { cases: usize },
    /// `case` is the smallest with a wrong answer. Where it goes wrong only after another case,
    /// that one is `before`.
    Wrong {
        number: usize,
        case: Case,
        before: Option<Case>,
        expected: i64,
        got: i64,
        mistake: Option<Mistake>,
    },
    /// There is no output at all.
    Empty {},
    /// The first case has the right answer, and nothing follows.
    OnlyFirst {},
    /// The answers are right as far as they go, and `case` has none.
    Stopped { number: usize, case: Case, expected: i64, mistake: Option<Mistake> },
    /// Every answer is right, and one more follows: the closing 0 was taken for a case.
    ClosingZero {},
    /// There are at least two more `answers` than `cases`.
    TooMany { cases: usize, answers: usize },
    /// This `line` is neither blank nor one whole number.
    NotANumber { line: usize },
}

/// Reads one answer from each line that is not blank. Spaces around it do not matter.
///
/// # Errors
/// The number of the first line that holds anything else.
pub fn read_answers(output: &str) -> Result<Vec<i64>, usize> {
    let lines = (1..).zip(output.trim_start_matches('\u{feff}').lines().map(str::trim));
    let read = |(number, line): (usize, &str)| match line.parse::<i64>() {
        Ok(answer) => Ok(answer.clamp(-LARGEST_ANSWER, LARGEST_ANSWER)),
        Err(_) => Err(number),
    };
    lines.filter(|(_, line)| !line.is_empty()).map(read).collect()
}

/// Judges what one run of a program printed for these cases, such as those of
/// [`test_input`](super::cases::test_input).
pub fn diagnose(cases: &[Puzzle], output: &str) -> Diagnosis {
    let answers = match read_answers(output) {
        Ok(answers) if answers.is_empty() => return Diagnosis::Empty {},
        Ok(answers) if answers.len() > cases.len() + 1 => {
            return Diagnosis::TooMany { cases: cases.len(), answers: answers.len() };
        }
        Ok(answers) => answers,
        Err(line) => return Diagnosis::NotANumber { line },
    };
    let then_silence = answers.iter().copied().map(Some).chain([None]);
    let replies: Vec<Reply> = cases.iter().cloned().zip(then_silence).collect();
    match judge(&replies) {
        Diagnosis::Stopped { .. } if answers.len() == 1 => Diagnosis::OnlyFirst {},
        Diagnosis::Pass { .. } if answers.len() > cases.len() => Diagnosis::ClosingZero {},
        diagnosis => diagnosis,
    }
}

/// Picks the failure that is easiest to understand: a wrong answer before a missing one, and a
/// low building before a tall one.
pub(super) fn judge(replies: &[Reply]) -> Diagnosis {
    let smallest = |fails: fn(&Reply) -> bool| {
        let failures = (0..replies.len()).filter(|&place| fails(&replies[place]));
        failures.min_by_key(|&place| replies[place].0.building().height())
    };
    let repeat = lost_on_repeat(replies);
    let failure =
        repeat.or_else(|| smallest(is_wrong)).or_else(|| smallest(|reply| reply.1.is_none()));
    let Some(place) = failure else { return Diagnosis::Pass { cases: replies.len() } };
    let (puzzle, answer) = &replies[place];
    let (number, case, expected) = (place + 1, Case::from(puzzle), right_answer(puzzle));
    let (before, mistake) = (repeat.map(|_| case.clone()), likely_mistake(replies));
    match *answer {
        Some(got) => Diagnosis::Wrong { number, case, before, expected, got, mistake },
        None => Diagnosis::Stopped { number, case, expected, mistake },
    }
}

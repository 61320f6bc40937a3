//! The sentences of the report.

use strange_lift::mistakes::Mistake;

use super::{
    judge::{Fault, Finding},
    naming::Hint,
    process::{MOST_MEMORY, MOST_OUTPUT},
};

pub fn headline(finding: &Finding) -> String {
    let (cases, answers) = (finding.cases.len(), finding.answers().len());
    match finding.fault {
        Fault::WrongAnswer(_) if cases == 1 => "Wrong answer.".into(),
        Fault::WrongAnswer(place) => format!("Wrong answer to case {}.", place + 1),
        Fault::TooFewAnswers if answers == 0 => "No answer: the program printed nothing.".into(),
        Fault::TooFewAnswers => format!("Too few answers: {answers} for {cases} cases."),
        Fault::TooManyAnswers => format!("Too many answers: {answers} instead of {cases}."),
        Fault::NotANumber(line) => format!("Wrong output: line {line} is not one whole number."),
        Fault::Flood => format!("Too much output: stopped at {} MiB.", MOST_OUTPUT >> 20),
        Fault::Crash(status) => format!("Crash: the program ended with {status}."),
        Fault::OutOfMemory => format!("Too much memory: stopped at {} MiB.", MOST_MEMORY >> 20),
        Fault::Timeout(limit) => format!(
            "Too slow, or never ends: stopped after {:.1} s. --time-limit gives it longer.",
            limit.as_secs_f64()
        ),
    }
}

pub fn hint(hint: Hint) -> &'static str {
    match hint {
        Hint::IgnoresInput => {
            "The program doesn't seem to read its standard input. Is a freopen left in?"
        }
        Hint::OnlyFirstCase => {
            "Only the first case was answered. HDU sends many, so loop until N is 0.\n\
             For a program that reads one case, as on Luogu, use --format luogu."
        }
        Hint::NeedsClosingZero => {
            "It is right with a closing 0, which Luogu doesn't send. Stop at the end of the\n\
             input too, or use --format hdu."
        }
        Hint::AnswersClosingZero => {
            "It is right without the closing 0, which is not a case. Stop when N is 0,\n\
             or use --format luogu."
        }
        Hint::CarriesOver => "It takes more than one case. Is everything reset between them?",
        Hint::OnlyWhenTall => {
            "Low buildings are fine. Is there room for floor 200, and for a route of 199 presses?"
        }
    }
}

/// The faulty rule, and how to mend it.
pub fn advice(mistake: Mistake) -> &'static str {
    use Mistake::*;
    match mistake {
        CeilingAtGoal => "A route may pass above the goal. The ceiling is N, not B.",
        ZeroJumpLoop => "A jump of 0 writes 1 over the 0 on the matrix's diagonal. Skip that move.",
        AlreadyThere => "The goal is tested only after a move. When A is B, the answer is 0.",
        NeverRevisits => {
            "Depth-first search must enter a floor again when it arrives with fewer presses."
        }
        FirstFound => "The first route that depth-first search finds need not be the shortest.",
        LateMark => "Mark a floor when it joins the queue. Any later, its count is overwritten.",
        CountsTakes => "The count goes up for each floor taken. It should go up for each layer.",
        OneButton => "One button is tried only where the other fails. Always try both.",
        NoGroundFloor => "Floor 1 is left out. The test is >= 1, not > 1.",
        NoTopFloor => "Floor N is left out. The test is <= N, not < N.",
        TwoWay => "Each move is stored in both directions, but the way back has its own jump.",
        Greedy => "Heading for the goal can end in a dead end. Try the other button too.",
        FloydOrder => "The middle floor must be Floyd's outermost loop.",
        SmallInfinity => "0x3f is only 63, and a route can take 199 presses. Use 0x3f3f3f3f.",
        StaleMarks => "The marks of one case are still there in the next. Clear them.",
        EveryPath => "Every path is tried. Keep each floor's fewest presses; go on only if better.",
        NoMarks => "Floors are never marked, so the search goes round a loop for ever.",
    }
}

//! The result of a check, as text and as JSON.

use std::{fmt::Display, time::Duration};

use serde_json::json;
use strange_lift::{
    Algorithm, Cost, Puzzle, Route, Search,
    mistakes::{Mistake, right_answer},
};

use super::{
    judge::{Fault, Finding},
    naming::Hint,
    wording,
};

/// Of the program's own output, this many lines are shown beyond those that were expected.
const SPARE_LINES: usize = 10;
const LONGEST_LINE: usize = 200;

pub enum Report {
    Pass {
        cases: usize,
        slowest: Duration,
    },
    Fail {
        finding: Box<Finding>,
        mistake: Option<Mistake>,
        hint: Option<Hint>,
        link: Option<String>,
    },
}

impl Report {
    pub fn json(&self) -> String {
        let object = match self {
            Report::Pass { cases, .. } => json!({ "verdict": "pass", "cases": cases }),
            Report::Fail { finding, mistake, hint, link } => {
                let (verdict, reason) = verdict_and_reason(finding.fault);
                json!({
                    "verdict": verdict,
                    "reason": reason,
                    "input": finding.input,
                    "expected": expected(finding),
                    "got": got(finding),
                    "route": route(finding.culprit()).map(|route| route.floors),
                    "mistake": mistake,
                    "hint": hint.map(|hint| wording::hint(hint).replace('\n', " ")),
                    "link": link,
                })
            }
        };
        format!("{object}\n")
    }

    pub fn text(&self) -> String {
        let (finding, mistake, hint, link) = match self {
            Report::Fail { finding, mistake, hint, link } => (finding, mistake, hint, link),
            Report::Pass { cases, slowest } => {
                let seconds = slowest.as_secs_f64();
                return format!(
                    "Pass: all {cases} answers are right. The slowest run took {seconds:.2} s.\n"
                );
            }
        };
        let ride = route(finding.culprit()).map(|route| joined(&route.floors, " → "));
        let cause = mistake.map(|known| format!("{}\n{}", known.name(), wording::advice(known)));
        let stderr = finding.run.end_of_stderr.lines();
        let last_words = stderr.clone().skip(stderr.count().saturating_sub(SPARE_LINES));
        let output = Some(got(finding)).filter(|output| !output.trim().is_empty());
        let rows = [
            ("Input", Some(finding.input.clone())),
            ("Expected", Some(expected(finding))),
            ("Got", output.or(Some("(nothing)".into()))),
            ("Stderr", Some(excerpt(last_words))),
            ("Route", ride.or(Some("none".into()))),
            ("Mistake", cause.or(Some("unknown".into()))),
            ("Hint", hint.filter(|_| mistake.is_none()).map(|hint| wording::hint(hint).into())),
            ("Watch", link.clone()),
        ];
        let mut text = wording::headline(finding) + "\n\n";
        for (mut label, value) in rows {
            for line in value.iter().flat_map(|value| value.lines()) {
                text += format!("{:10}{line}", std::mem::take(&mut label)).trim_end();
                text += "\n";
            }
        }
        text
    }
}

/// The page's address for this puzzle. Anything after a `#` in `page` is replaced.
pub fn link(page: &str, puzzle: &Puzzle, mistake: Option<Mistake>) -> String {
    let page = page.split_once('#').map_or(page, |(address, _)| address);
    let (jumps, from, to) = (joined(puzzle.building().jumps(), ","), puzzle.start(), puzzle.goal());
    let mode = mistake.map(|mistake| format!("&mode=mistakes&mistake={}", mistake.name()));
    format!("{page}#jumps={jumps}&from={from}&to={to}{}", mode.unwrap_or_default())
}

fn verdict_and_reason(fault: Fault) -> (&'static str, &'static str) {
    match fault {
        Fault::WrongAnswer(_) => ("wrong", "wrong-answer"),
        Fault::TooFewAnswers => ("wrong", "too-few-answers"),
        Fault::TooManyAnswers => ("wrong", "too-many-answers"),
        Fault::NotANumber(_) => ("wrong", "not-a-number"),
        Fault::Flood => ("wrong", "output-limit"),
        Fault::Crash(_) => ("crash", "exit-status"),
        Fault::OutOfMemory => ("crash", "memory-limit"),
        Fault::Timeout(_) => ("timeout", "time-limit"),
    }
}

fn route(puzzle: &Puzzle) -> Option<Route> {
    Search::new(puzzle, Algorithm::Bfs, Cost::Presses).ok()?.route()
}

fn expected(finding: &Finding) -> String {
    finding.cases.iter().map(|case| format!("{}\n", right_answer(case))).collect()
}

fn got(finding: &Finding) -> String {
    excerpt(finding.run.stdout.lines().take(finding.cases.len() + SPARE_LINES))
}

/// Lines from the program, made short and safe to show on a terminal.
fn excerpt<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let visible = |letter: char| if letter.is_control() && letter != '\t' { '�' } else { letter };
    let show = |line: &'a str| line.chars().take(LONGEST_LINE).map(visible).chain(['\n']);
    lines.flat_map(show).collect()
}

fn joined(items: &[impl Display], separator: &str) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(separator)
}

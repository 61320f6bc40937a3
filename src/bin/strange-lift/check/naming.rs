//! Follow-up questions to a program that has failed, to find out why.

use std::time::Duration;

use strange_lift::{
    Puzzle,
    generate::Generator,
    mistakes::{Mistake, Reply, cases, likely_mistake, right_answer},
};

use super::{
    hunt::random_cases,
    judge::{Fault, Finding, Format, Judge},
};
use crate::failure::Failure;

/// Advice about a failure that is not in the search itself.
#[derive(Clone, Copy)]
pub enum Hint {
    IgnoresInput,
    OnlyFirstCase,
    NeedsClosingZero,
    AnswersClosingZero,
    CarriesOver,
    OnlyWhenTall,
}

/// The known mistake that gives the same answers as the program, if exactly one does.
pub fn mistake(judge: &mut Judge, finding: &Finding) -> Result<Option<Mistake>, Failure> {
    judge.progress.begin("cases that tell mistakes apart");
    let replies = match (finding.fault, finding.cases.len()) {
        (Fault::WrongAnswer(_), 1) => about_wrong_answer(judge, finding)?,
        (Fault::WrongAnswer(_), _) => about_repeats(judge)?,
        (Fault::Timeout(_) | Fault::Crash(_) | Fault::OutOfMemory, 1) => {
            about_silence(judge, finding.culprit())?
        }
        _ => Vec::new(),
    };
    Ok(likely_mistake(&replies))
}

fn about_wrong_answer(judge: &mut Judge, finding: &Finding) -> Result<Vec<Reply>, Failure> {
    let mut questions = cases::small();
    // A case that is wrong by itself is not explained by stale marks, so none is repeated.
    questions.dedup();
    if finding.culprit().building().height() > 30 {
        questions.extend([63, 65, 120].map(cases::corridor));
    }
    let mut many = questions.clone();
    many.extend(random_cases(&mut Generator::new(1135), 200, &[4, 6, 8, 10]));
    let mut replies = match judge.format {
        Format::Hdu => ask(judge, &many, judge.limit())?,
        Format::Luogu => Vec::new(),
    };
    if replies.iter().all(|(_, answer)| answer.is_none()) {
        replies.clear();
        for question in questions {
            let reply = ask(judge, &[question], judge.limit())?;
            if reply[0].1.is_none() {
                return Ok(Vec::new());
            }
            replies.extend(reply);
        }
    }
    replies.push((finding.culprit().clone(), finding.answers().first().copied()));
    replies.dedup_by(|one, other| one.0 == other.0);
    Ok(replies)
}

/// The replies to a case that is sent twice, if those alone name the mistake.
fn about_repeats(judge: &mut Judge) -> Result<Vec<Reply>, Failure> {
    for pair in cases::small().windows(2).filter(|pair| pair[0] == pair[1]) {
        let replies = ask(judge, pair, judge.limit())?;
        if likely_mistake(&replies) == Some(Mistake::StaleMarks) {
            return Ok(replies);
        }
    }
    Ok(Vec::new())
}

fn about_silence(judge: &mut Judge, unanswered: &Puzzle) -> Result<Vec<Reply>, Failure> {
    let (full, short) = (judge.limit(), judge.short_limit());
    let questions = if *unanswered == cases::maze() {
        vec![(cases::shuttle(), full), (cases::corridor(cases::JUDGE_FLOORS), full)]
    } else if unanswered.building().height() <= 3 && judge.cases_passed() > 0 {
        vec![(cases::dead_end(), full), (cases::shuttle(), short)]
    } else {
        Vec::new()
    };
    let mut replies = vec![(unanswered.clone(), None)];
    for (question, limit) in questions.into_iter().filter(|(case, _)| case != unanswered) {
        replies.extend(ask(judge, &[question], limit)?);
    }
    // A wrong answer here is another bug than the one being reported.
    replies.retain(|(case, answer)| answer.is_none_or(|answer| answer == right_answer(case)));
    Ok(replies)
}

/// One run. Unless it gives one answer to each case, none of them counts as answered.
fn ask(judge: &mut Judge, cases: &[Puzzle], limit: Duration) -> Result<Vec<Reply>, Failure> {
    let answers = match judge.test_with(cases, judge.format, limit)? {
        None => cases.iter().map(right_answer).collect(),
        Some(finding) if matches!(finding.fault, Fault::WrongAnswer(_)) => finding.answers(),
        Some(_) => Vec::new(),
    };
    let reply = |(place, case): (usize, &Puzzle)| (case.clone(), answers.get(place).copied());
    Ok(cases.iter().enumerate().map(reply).collect())
}

pub fn hint(judge: &mut Judge, finding: &Finding) -> Result<Option<Hint>, Failure> {
    let (cases, answers) = (&finding.cases, finding.answers().len());
    let mut passes_as = |format| -> Result<bool, Failure> {
        let is_other = judge.format != format && cases.len() == 1;
        Ok(is_other && judge.test_with(cases, format, judge.short_limit())?.is_none())
    };
    Ok(match finding.fault {
        Fault::TooFewAnswers if answers == 1 => Some(Hint::OnlyFirstCase),
        _ if passes_as(Format::Hdu)? => Some(Hint::NeedsClosingZero),
        _ if passes_as(Format::Luogu)? => Some(Hint::AnswersClosingZero),
        _ if !judge.heeds_input() => Some(Hint::IgnoresInput),
        Fault::WrongAnswer(_) if cases.len() > 1 => Some(Hint::CarriesOver),
        Fault::Timeout(_) | Fault::OutOfMemory => None,
        _ if cases.len() == 1 && cases[0].building().height() > 30 => Some(Hint::OnlyWhenTall),
        _ => None,
    })
}

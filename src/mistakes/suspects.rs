//! Which mistake explains a program's answers?

use super::{Mistake, cases, rules::Rules};
use crate::{Algorithm, Cost, Puzzle, Search, Step};

/// A prediction is given up after this many steps.
const MOST_STEPS: usize = 20_000;

/// Past this height, the N³ of a prediction for Floyd would hold up the page.
const TALLEST_FOR_FLOYD: u32 = 70;

/// A case, and what a program printed for it. `None` means that it hung or crashed there.
pub type Reply = (Puzzle, Option<i64>);

/// The fewest presses, or -1.
pub fn right_answer(puzzle: &Puzzle) -> i64 {
    let route = Search::new(puzzle, Algorithm::Bfs, Cost::Presses).ok().and_then(Search::route);
    route.map_or(-1, |route| route.cost)
}

/// What a program with these rules prints, unless that is too much work to find out.
pub(super) fn predict(rules: Rules, puzzle: &Puzzle) -> Option<i64> {
    let tallest = match rules.mistake {
        Mistake::FloydOrder => TALLEST_FOR_FLOYD,
        _ => cases::JUDGE_FLOORS,
    };
    if puzzle.building().height() > tallest {
        return None;
    }
    match rules.search(puzzle).take(MOST_STEPS).last()? {
        Step::Finish { route } => Some(route.map_or(-1, |route| route.cost)),
        _ => None,
    }
}

/// The variants that would have printed every one of these answers. The three mistakes that show
/// in something other than the answer to one case are not among them.
pub(super) fn suspects(replies: &[Reply]) -> Vec<Rules> {
    use Mistake::*;
    let fits = |&rules: &Rules| {
        replies.iter().all(|(puzzle, answer)| {
            answer.is_none_or(|answer| predict(rules, puzzle).is_none_or(|said| said == answer))
        })
    };
    let mistakes = Mistake::ALL.iter().filter(|m| !matches!(m, StaleMarks | EveryPath | NoMarks));
    mistakes.flat_map(|&mistake| Rules::variants(mistake)).filter(fits).collect()
}

pub(super) fn is_wrong((puzzle, answer): &Reply) -> bool {
    answer.is_some_and(|answer| answer != right_answer(puzzle))
}

/// The place of a case that was answered rightly just before, and now has no route.
pub(super) fn lost_on_repeat(replies: &[Reply]) -> Option<usize> {
    let first = replies.windows(2).position(|pair| {
        let ((puzzle, answer), (again, second_answer)) = (&pair[0], &pair[1]);
        let was_right = || *answer == Some(right_answer(puzzle));
        puzzle == again && *second_answer == Some(-1) && answer != second_answer && was_right()
    });
    first.map(|first| first + 1)
}

/// The one mistake that explains the replies, which are in the order that they were given.
/// It is `None` if the program did nothing wrong, if no mistake fits, or if several do.
pub fn likely_mistake(replies: &[Reply]) -> Option<Mistake> {
    if lost_on_repeat(replies).is_some() {
        return Some(Mistake::StaleMarks);
    }
    let wrong: Vec<&Reply> = replies.iter().filter(|reply| is_wrong(reply)).collect();
    if wrong.is_empty() {
        return cause_of_silence(replies);
    }
    let foresaw_one = |&rules: &Rules| wrong.iter().any(|(case, _)| predict(rules, case).is_some());
    let mut mistakes = suspects(replies).into_iter().filter(foresaw_one).map(|rules| rules.mistake);
    mistakes.next().filter(|&first| mistakes.all(|other| other == first))
}

/// Each of these is named by a case that gets no answer, beside a like one that does.
fn cause_of_silence(replies: &[Reply]) -> Option<Mistake> {
    let answered = |case: Puzzle| {
        replies.iter().find(|(puzzle, _)| *puzzle == case).map(|(_, answer)| answer.is_some())
    };
    let full_height = cases::corridor(cases::JUDGE_FLOORS);
    match (answered(cases::shuttle()), answered(cases::maze())) {
        (Some(false), _) if answered(cases::dead_end())? => Some(Mistake::NoMarks),
        (Some(true), Some(false)) if answered(full_height)? => Some(Mistake::EveryPath),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mistakes::{Diagnosis, Turn, interview};

    #[test]
    fn every_variant_is_named_from_the_test_input_and_in_an_interview() {
        for rules in suspects(&[]) {
            let reply = |case: Puzzle| predict(rules, &case).map(|said| (case, Some(said)));
            let replies: Vec<Reply> = cases::test_input().into_iter().filter_map(reply).collect();
            assert_eq!(likely_mistake(&replies), Some(rules.mistake));

            let mut replies = Vec::new();
            let diagnosis = loop {
                match interview(&replies) {
                    Turn::Ask(case) => replies.push(reply(case).unwrap()),
                    Turn::Done(diagnosis) => break diagnosis,
                }
            };
            let Diagnosis::Wrong { mistake, .. } = diagnosis else { panic!("{diagnosis:?}") };
            assert_eq!(mistake, Some(rules.mistake));
        }
    }
}

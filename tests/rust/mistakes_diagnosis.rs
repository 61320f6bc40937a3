//! The diagnosis that the page gives, from pasted answers and from one case at a time.

use strange_lift::{
    Cost, Puzzle, Step,
    mistakes::{Diagnosis, Mistake, Turn, cases, diagnose, interview},
};

use crate::common;

fn right(puzzle: &Puzzle) -> Option<i64> {
    Some(common::cheapest(puzzle, Cost::Presses).unwrap_or(-1))
}

/// What a program with this mistake prints for a case of its own, unless it hangs.
fn faulty(mistake: Mistake, puzzle: &Puzzle) -> Option<i64> {
    match mistake.search(puzzle).take(200_000).last()? {
        Step::Finish { route, .. } => Some(route.map_or(-1, |route| route.cost)),
        _ => None,
    }
}

fn output(program: impl FnMut(&Puzzle) -> Option<i64>) -> String {
    cases::test_input().iter().map_while(program).map(|answer| format!("{answer}\n")).collect()
}

fn pasted(output: &str) -> Diagnosis {
    diagnose(&cases::test_input(), output)
}

/// The diagnosis, and the number of cases that it took.
fn asked(program: impl Fn(&Puzzle) -> Option<i64>) -> (Diagnosis, usize) {
    let mut replies = Vec::new();
    loop {
        match interview(&replies) {
            Turn::Ask(puzzle) => replies.push((puzzle.clone(), program(&puzzle))),
            Turn::Done(diagnosis) => return (diagnosis, replies.len()),
        }
    }
}

/// The named mistake, and the height of the failing building.
fn finding(diagnosis: Diagnosis) -> (Option<Mistake>, u32) {
    match diagnosis {
        Diagnosis::Wrong { mistake, case, .. } | Diagnosis::Stopped { mistake, case, .. } => {
            (mistake, case.jumps.len() as u32)
        }
        other => panic!("no failing case in {other:?}"),
    }
}

#[test]
fn both_ways_name_each_mistake_on_a_small_building() {
    for &mistake in Mistake::ALL.iter().filter(|&&mistake| mistake != Mistake::StaleMarks) {
        let program = |puzzle: &Puzzle| faulty(mistake, puzzle);
        let (interviewed, questions) = asked(program);
        assert!(questions <= 7, "{mistake:?} took {questions} cases");
        for diagnosis in [pasted(&output(program)), interviewed] {
            let (named, height) = finding(diagnosis);
            assert_eq!(named, Some(mistake));
            let is_silent = matches!(mistake, Mistake::EveryPath | Mistake::NoMarks);
            assert!(is_silent || height <= mistake.example().building().height(), "{mistake:?}");
        }
    }
}

#[test]
fn a_program_that_tries_down_first_gets_the_same_name() {
    use Mistake::*;
    for mistake in [NeverRevisits, FirstFound, LateMark, CountsTakes, OneButton] {
        let program = |puzzle: &Puzzle| faulty(mistake, &cases::mirrored(puzzle));
        assert_eq!(finding(pasted(&output(program))).0, Some(mistake));
        assert_eq!(finding(asked(program).0).0, Some(mistake));
    }
}

#[test]
fn stale_marks_is_shown_with_the_case_before() {
    let mut first = true;
    let program = |puzzle: &Puzzle| match std::mem::take(&mut first) {
        true => right(puzzle),
        false => faulty(Mistake::StaleMarks, puzzle),
    };
    let Diagnosis::Wrong { number: 2, case, before, expected: 1, got: -1, mistake } =
        pasted(&output(program))
    else {
        panic!("the second case should be wrong");
    };
    assert_eq!((before, mistake), (Some(case), Some(Mistake::StaleMarks)));
}

#[test]
fn a_right_program_passes() {
    let cases = cases::test_input().len();
    assert_eq!(pasted(&output(right)), Diagnosis::Pass { cases });
    let untidy = format!("\u{feff}\n{}\n", output(right).replace('\n', " \r\n"));
    assert_eq!(pasted(&untidy), Diagnosis::Pass { cases });
    assert!(matches!(asked(right).0, Diagnosis::Pass { cases: ..=7 }));
}

#[test]
fn other_bugs_get_no_name() {
    let bugs: [fn(i64) -> i64; 5] = [
        |presses| presses + 1,
        |presses| presses.max(0),
        |presses| presses.min(2),
        |presses| if presses > 100 { -1 } else { presses },
        |_| -1,
    ];
    for bug in bugs {
        let program = |puzzle: &Puzzle| right(puzzle).map(bug);
        assert_eq!(finding(pasted(&output(program))).0, None);
        assert_eq!(finding(asked(program).0).0, None);
    }
    let small_arrays = |puzzle: &Puzzle| right(puzzle).filter(|_| puzzle.building().height() < 100);
    assert_eq!(finding(pasted(&output(small_arrays))), (None, 200));
    assert_eq!(finding(asked(small_arrays).0), (None, 200));
}

#[test]
fn output_of_the_wrong_shape_is_told_apart() {
    let (all, cases) = (output(right), cases::test_input().len());
    assert_eq!(pasted(" \n"), Diagnosis::Empty {});
    assert_eq!(pasted("1\n"), Diagnosis::OnlyFirst {});
    assert!(matches!(pasted("1\n1\n"), Diagnosis::Stopped { number: 3, mistake: None, .. }));
    assert_eq!(pasted(&format!("{all}-1\n")), Diagnosis::ClosingZero {});
    assert_eq!(pasted(&all.repeat(2)), Diagnosis::TooMany { cases, answers: 2 * cases });
    assert_eq!(pasted("1\n\nCase 2: 1\n"), Diagnosis::NotANumber { line: 3 });
}

#[test]
fn the_test_input_is_short_and_within_the_judges_limits() {
    let input = cases::test_input();
    assert!(input.iter().map(|puzzle| puzzle.to_string().len()).sum::<usize>() < 4000);
    for building in input.iter().map(Puzzle::building) {
        assert!(building.height() <= 200);
        assert!(building.jumps().iter().all(|&jump| jump <= building.height()));
    }
}

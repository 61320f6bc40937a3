//! Exercises contain what they test, and the marking accepts exactly what the algorithm allows.

use strange_lift::{
    Algorithm, Button, Cost, Puzzle,
    paths::{Outcome, Step},
    practice::{Answer, Question, Quiz, Slip, drive_puzzle, quiz_puzzle, review},
};

use crate::common::cheapest;

const PLAYED: [Algorithm; 5] = [
    Algorithm::Bfs,
    Algorithm::DijkstraMatrix,
    Algorithm::Dijkstra,
    Algorithm::AStar,
    Algorithm::BellmanFord,
];

/// Guesses in a random order until the quiz is over, so that ties go every way.
fn guess_through(quiz: &mut Quiz, rng: &mut fastrand::Rng) {
    while let Some(question) = quiz.question() {
        let mut answers: Vec<Answer> = match question {
            Question::Effect { .. } => vec![Answer::New, Answer::Improved, Answer::Unchanged],
            Question::Total { .. } => (-20..70).map(Answer::Cost).collect(),
            _ => (0..=10).map(|n| Answer::Floor(Some(n).filter(|&n| n > 0))).collect(),
        };
        rng.shuffle(&mut answers);
        assert!(answers.into_iter().any(|answer| quiz.answer(answer).is_ok()), "{question:?}");
    }
}

#[test]
fn every_exercise_can_be_finished_and_contains_its_event() {
    let mut rng = fastrand::Rng::with_seed(4);
    for algorithm in PLAYED {
        for (level, seed) in (1..=3).flat_map(|level| (0..25).map(move |seed| (level, seed))) {
            let (puzzle, cost) = quiz_puzzle(algorithm, level, seed).unwrap();
            let mut quiz = Quiz::new(&puzzle, algorithm, cost).unwrap();
            guess_through(&mut quiz, &mut rng);
            let timeline = &mut quiz.timeline;
            assert_eq!(timeline.board().cost(puzzle.goal()), cheapest(&puzzle, cost));
            assert!(matches!(timeline.step(), Some(Step::Finish { .. })));
            let improved = (1..timeline.recorded()).any(|position| {
                timeline.seek(position);
                matches!(timeline.step(), Some(Step::Try { outcome: Outcome::Improved, .. }))
            });
            assert!(improved || matches!(algorithm, Algorithm::Bfs | Algorithm::AStar), "{puzzle}");
        }
    }
}

/// Floor 3 leads to floors 4 and 2 at equal cost. Returns at the question of which to take.
fn at_a_tie(algorithm: Algorithm) -> Quiz {
    let puzzle = Puzzle::new(vec![1, 1, 1, 1, 1], 3, 5).unwrap();
    let mut quiz = Quiz::new(&puzzle, algorithm, Cost::Floors).unwrap();
    quiz.answer(Answer::Floor(Some(3))).unwrap();
    for next in [4, 2] {
        for answer in [Answer::Floor(Some(next)), Answer::New, Answer::Cost(1)] {
            quiz.answer(answer).unwrap();
        }
    }
    quiz
}

#[test]
fn a_tie_is_accepted_either_way_and_the_search_follows_the_choice() {
    for algorithm in [Algorithm::Dijkstra, Algorithm::DijkstraMatrix] {
        for choice in [2, 4] {
            let mut quiz = at_a_tie(algorithm);
            assert_eq!(quiz.answer(Answer::Floor(Some(choice))), Ok(()));
            let question = quiz.question();
            assert!(
                matches!(question, Some(Question::Lead { floor, .. }) if floor.number() == choice)
            );
        }
    }
}

#[test]
fn each_wrong_answer_gets_its_own_reason_and_another_try() {
    let floor = |number| Answer::Floor(Some(number));
    let mut quiz = at_a_tie(Algorithm::Bfs);
    for (answer, marking) in [
        (floor(2), Err(Slip::Newest)),
        (floor(3), Err(Slip::AlreadyTaken)),
        (floor(5), Err(Slip::NotReached)),
        (Answer::Floor(None), Err(Slip::StoppedEarly)),
        (floor(4), Ok(())),
        (floor(3), Err(Slip::WrongWay)),
        (floor(1), Err(Slip::JumpAsFloor)),
        (Answer::Floor(None), Err(Slip::StaysInside)),
        (floor(5), Ok(())),
        (Answer::Unchanged, Err(Slip::NeverSeen)),
        (Answer::New, Ok(())),
        (Answer::Cost(1), Err(Slip::ForgotMove)),
        (Answer::Cost(2), Ok(())),
        (floor(3), Ok(())),
        (Answer::New, Err(Slip::SeenBefore)),
        (Answer::Improved, Err(Slip::NotCheaper)),
    ] {
        assert_eq!(quiz.answer(answer), marking, "{answer:?}");
    }
    assert_eq!(at_a_tie(Algorithm::AStar).answer(floor(2)), Err(Slip::IgnoredEstimate));
}

#[test]
fn a_ride_is_judged_by_its_first_wasted_press() {
    let puzzle = Puzzle::new(vec![1, 1, 1, 1, 0], 2, 4).unwrap();
    let judged = |numbers: &[u32]| {
        let ride: Vec<_> = numbers.iter().map(|&n| puzzle.building().floor(n).unwrap()).collect();
        let review = review(&puzzle, &ride);
        (review.wasted, review.left, review.hint)
    };
    assert_eq!(judged(&[2]), (None, Some(2), Some(Button::Up)));
    assert_eq!(judged(&[2, 3, 4]), (None, Some(0), None));
    assert_eq!(judged(&[2, 3, 2, 1]), (Some(2), Some(3), Some(Button::Up)));
    assert_eq!(judged(&[2, 3, 4, 5]), (Some(3), None, None));
}

/// A code on a blackboard must give the same exercise in every release.
#[test]
fn the_exercises_are_pinned() {
    let mut text = String::new();
    for level in 1..=3 {
        for seed in [1, 3] {
            text += &drive_puzzle(level, seed).unwrap().to_string();
        }
        for algorithm in PLAYED {
            text += &quiz_puzzle(algorithm, level, 1).unwrap().0.to_string();
        }
    }
    insta::assert_snapshot!(text);
}

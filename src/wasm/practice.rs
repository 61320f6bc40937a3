//! Exercises.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{
    Fallible, algorithm_of, cost_of, plain,
    puzzle::{JsPuzzle, PuzzleData, plain_puzzle},
    refusal,
};
use crate::{
    Algorithm, Cost, Floor,
    practice::{self, Answer, Question, Quiz, Review, Slip},
};

const NO_EXERCISE: &str = "there is no such exercise";

#[wasm_bindgen(js_name = drivePuzzle)]
pub fn drive_puzzle(level: u32, seed: u32) -> Fallible<Ts<PuzzleData>> {
    plain_puzzle(&practice::drive_puzzle(level, seed).ok_or_else(|| refusal(NO_EXERCISE))?)
}

#[wasm_bindgen(js_name = reviewRide)]
pub fn review_ride(puzzle: &JsPuzzle, ride: &[u32]) -> Fallible<Ts<Review>> {
    let puzzle = puzzle.read()?;
    let ride: Vec<Floor> =
        ride.iter().filter_map(|&floor| puzzle.building().floor(floor)).collect();
    plain(&practice::review(&puzzle, &ride))
}

#[derive(Serialize, Tsify)]
pub struct QuizPuzzle {
    puzzle: PuzzleData,
    cost: Cost,
}

#[wasm_bindgen(js_name = quizPuzzle)]
pub fn quiz_puzzle(algorithm: &Ts<Algorithm>, level: u32, seed: u32) -> Fallible<Ts<QuizPuzzle>> {
    let found = practice::quiz_puzzle(algorithm_of(algorithm)?, level, seed);
    let (puzzle, cost) = found.ok_or_else(|| refusal(NO_EXERCISE))?;
    plain(&QuizPuzzle { puzzle: PuzzleData::of(&puzzle), cost })
}

#[wasm_bindgen(js_name = Quiz)]
pub struct JsQuiz(Quiz);

#[wasm_bindgen(js_class = Quiz)]
impl JsQuiz {
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &JsPuzzle, algorithm: &Ts<Algorithm>, cost: &Ts<Cost>) -> Fallible<JsQuiz> {
        let quiz = Quiz::new(&puzzle.read()?, algorithm_of(algorithm)?, cost_of(cost)?);
        quiz.map(JsQuiz).map_err(refusal)
    }

    pub fn question(&self) -> Fallible<Option<Ts<Question>>> {
        self.0.question().as_ref().map(plain).transpose()
    }

    /// Marks a floor, a cost or a word, and gives the slip if it is wrong.
    pub fn answer(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number | string")] said: &JsValue,
    ) -> Fallible<Option<Ts<Slip>>> {
        let asks_total = matches!(self.0.question(), Some(Question::Total { .. }));
        let answer = match (said.as_f64(), said.as_string().as_deref()) {
            (Some(cost), _) if asks_total => Answer::Cost(cost as i64),
            (Some(floor), _) => Answer::Floor(Some(floor as u32)),
            (_, Some("new")) => Answer::New,
            (_, Some("improved")) => Answer::Improved,
            (_, Some("unchanged")) => Answer::Unchanged,
            _ => Answer::Floor(None),
        };
        self.0.answer(answer).err().as_ref().map(plain).transpose()
    }

    /// How many steps have been given so far.
    #[wasm_bindgen(getter)]
    pub fn position(&self) -> usize {
        self.0.timeline.position()
    }

    /// The floors that the learner has taken, in order.
    pub fn taken(&self) -> Vec<u32> {
        self.0.taken().iter().map(|floor| floor.number()).collect()
    }
}

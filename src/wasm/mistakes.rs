//! Known wrong searches, and the diagnosis of a user's program.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{
    Fallible, named, plain, plain_list,
    puzzle::{JsPuzzle, PuzzleData},
    refusal,
    timeline::JsTimeline,
};
use crate::{
    Algorithm,
    mistakes::{self, Diagnosis, Mistake, Reply, Turn, cases::test_input},
};

#[derive(Serialize, Tsify)]
pub struct MistakeFacts {
    name: Mistake,
    algorithm: Algorithm,
    example: PuzzleData,
}

#[wasm_bindgen(js_name = listMistakes)]
pub fn list_mistakes() -> Fallible<Vec<Ts<MistakeFacts>>> {
    let facts = |&name: &Mistake| MistakeFacts {
        name,
        algorithm: name.algorithm(),
        example: PuzzleData::of(&name.example()),
    };
    plain_list(&Vec::from_iter(Mistake::ALL.iter().map(facts)))
}

#[wasm_bindgen(js_name = mistakeTimeline)]
pub fn mistake_timeline(
    puzzle: &JsPuzzle,
    name: &Ts<Mistake>,
    mended: bool,
) -> Fallible<JsTimeline> {
    let (puzzle, mistake) = (puzzle.read()?, named(name, Mistake::named, "mistake")?);
    if puzzle.building().height() > mistake.algorithm().max_floors() {
        return Err(refusal("the building is too tall for this mistake"));
    }
    Ok(if mended { mistake.right_search(&puzzle) } else { mistake.search(&puzzle) }.0.into())
}

/// The input for a program that reads many cases.
#[wasm_bindgen(js_name = testInput)]
pub fn test_text() -> String {
    test_input().iter().map(ToString::to_string).collect::<String>() + "0\n"
}

/// Judges what a program printed for the test input.
#[wasm_bindgen]
pub fn diagnose(output: &str) -> Fallible<Ts<Diagnosis>> {
    plain(&mistakes::diagnose(&test_input(), output))
}

#[derive(Serialize, Tsify)]
pub struct InterviewTurn {
    ask: Option<PuzzleData>,
    diagnosis: Option<Diagnosis>,
}

/// Questions for a program that reads one case per run.
#[wasm_bindgen]
pub struct Interview {
    replies: Vec<Reply>,
    turn: Turn,
}

#[wasm_bindgen]
impl Interview {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Interview {
        Interview { replies: Vec::new(), turn: mistakes::interview(&[]) }
    }

    pub fn turn(&self) -> Fallible<Ts<InterviewTurn>> {
        plain(&match &self.turn {
            Turn::Ask(puzzle) => {
                InterviewTurn { ask: Some(PuzzleData::of(puzzle)), diagnosis: None }
            }
            Turn::Done(found) => InterviewTurn { ask: None, diagnosis: Some(found.clone()) },
        })
    }

    /// Gives the program's answer to the open case, or nothing if it crashed or hung.
    pub fn reply(&mut self, answer: Option<f64>) {
        if let Turn::Ask(puzzle) = &self.turn {
            self.replies.push((puzzle.clone(), answer.map(|answer| answer as i64)));
            self.turn = mistakes::interview(&self.replies);
        }
    }
}

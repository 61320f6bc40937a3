//! A puzzle crosses the boundary as a plain object, with its jumps in a typed array.

use js_sys::Uint32Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Fallible, plain, refusal};
use crate::{Puzzle, PuzzleError};

/// The jumps from the ground floor up, with a start and a goal counted from 1.
#[derive(Serialize, Tsify)]
#[tsify(rename = "Puzzle")]
pub struct PuzzleData {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint32Array | readonly number[]")]
    jumps: Uint32Array,
    from: u32,
    to: u32,
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Puzzle")]
    pub type JsPuzzle;

    #[wasm_bindgen(method, getter)]
    fn jumps(this: &JsPuzzle) -> JsValue;
    #[wasm_bindgen(method, getter, js_name = from)]
    fn start(this: &JsPuzzle) -> JsValue;
    #[wasm_bindgen(method, getter, js_name = to)]
    fn goal(this: &JsPuzzle) -> JsValue;
}

/// Refuses what a cast would quietly round or wrap.
fn whole(value: JsValue) -> Option<u32> {
    value.as_f64().filter(|&number| number == f64::from(number as u32)).map(|number| number as u32)
}

impl JsPuzzle {
    pub(super) fn read(&self) -> Fallible<Puzzle> {
        let jumps = match self.jumps().dyn_into::<Uint32Array>() {
            Ok(typed) => Some(typed.to_vec()),
            Err(other) => other
                .dyn_ref::<js_sys::Array>()
                .and_then(|array| array.iter().map(whole).collect::<Option<Vec<u32>>>()),
        };
        let jumps =
            jumps.ok_or_else(|| refusal("jumps is an array of whole numbers, 0 or more"))?;
        let start = whole(self.start()).ok_or_else(|| refusal(PuzzleError::Start))?;
        let goal = whole(self.goal()).ok_or_else(|| refusal(PuzzleError::Goal))?;
        Puzzle::new(jumps, start, goal).map_err(refusal)
    }
}

impl PuzzleData {
    pub(super) fn new(jumps: &[u32], from: u32, to: u32) -> PuzzleData {
        PuzzleData { jumps: jumps.into(), from, to }
    }

    pub(super) fn of(puzzle: &Puzzle) -> PuzzleData {
        PuzzleData::new(puzzle.building().jumps(), puzzle.start().number(), puzzle.goal().number())
    }
}

pub(super) fn plain_puzzle(puzzle: &Puzzle) -> Fallible<Ts<PuzzleData>> {
    plain(&PuzzleData::of(puzzle))
}

/// One case in the judge's format.
#[wasm_bindgen(js_name = judgeText)]
pub fn judge_text(puzzle: &JsPuzzle) -> Fallible<String> {
    Ok(puzzle.read()?.to_string())
}

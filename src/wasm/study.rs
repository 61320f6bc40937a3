//! The catalogue of algorithms, and buildings made to order.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{
    Fallible, algorithm_of, cost_of, plain,
    puzzle::{PuzzleData, plain_puzzle},
    refusal,
};
use crate::{Algorithm, Cost, MAX_JUMP, Timeline, generate, study};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Catalogue {
    algorithms: Vec<AlgorithmFacts>,
    costs: Vec<Cost>,
    max_jump: u32,
    max_steps: u32,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct AlgorithmFacts {
    name: Algorithm,
    right_for: Vec<Cost>,
    max_floors: u32,
}

#[wasm_bindgen]
pub fn catalogue() -> Fallible<Ts<Catalogue>> {
    let facts = |&name: &Algorithm| AlgorithmFacts {
        name,
        right_for: Cost::ALL.iter().copied().filter(|&cost| name.is_right_for(cost)).collect(),
        max_floors: name.max_floors(),
    };
    plain(&Catalogue {
        algorithms: Algorithm::ALL.iter().map(facts).collect(),
        costs: Cost::ALL.to_vec(),
        max_jump: MAX_JUMP,
        max_steps: Timeline::MAX_STEPS as u32,
    })
}

#[wasm_bindgen(js_name = bestFor)]
pub fn best_for(cost: &Ts<Cost>) -> Fallible<Ts<Algorithm>> {
    plain(&Algorithm::best_for(cost_of(cost)?))
}

#[wasm_bindgen]
pub fn seeded(floors: u32, seed: u32) -> Fallible<Ts<PuzzleData>> {
    plain_puzzle(&generate::seeded(floors, seed.into()).map_err(refusal)?)
}

#[wasm_bindgen(js_name = tellingCost)]
pub fn telling_cost(algorithm: &Ts<Algorithm>, cost: &Ts<Cost>) -> Fallible<Ts<Cost>> {
    plain(&study::telling_cost(algorithm_of(algorithm)?, cost_of(cost)?))
}

#[wasm_bindgen]
pub fn showcase(
    floors: u32,
    algorithm: &Ts<Algorithm>,
    cost: &Ts<Cost>,
    first_seed: u32,
) -> Fallible<Option<u32>> {
    Ok(study::showcase(floors, algorithm_of(algorithm)?, cost_of(cost)?, first_seed))
}

#[wasm_bindgen]
pub fn counterexample(
    algorithm: &Ts<Algorithm>,
    cost: &Ts<Cost>,
    seed: u32,
) -> Fallible<Option<Ts<PuzzleData>>> {
    let found = study::counterexample(algorithm_of(algorithm)?, cost_of(cost)?, seed);
    found.as_ref().map(plain_puzzle).transpose()
}

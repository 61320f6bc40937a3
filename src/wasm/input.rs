//! The reader, fed a slice at a time so that a long file never holds up the page.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{
    Fallible, plain, plain_list,
    puzzle::{PuzzleData, plain_puzzle},
};
use crate::input::{Case, Error, Event, Notice, Reader};

/// The first few notices say enough, and a file may hold thousands.
const KEPT_NOTICES: usize = 20;

#[wasm_bindgen]
pub struct Cases {
    reader: Option<Reader>,
    cases: Vec<Case>,
    notices: Vec<Notice>,
    /// Each of these belongs to one case, given by its index.
    above_roof: Vec<(usize, Notice)>,
}

#[wasm_bindgen]
impl Cases {
    #[wasm_bindgen(constructor)]
    pub fn new(max_floors: u32) -> Cases {
        Cases {
            reader: Some(Reader::new(max_floors)),
            cases: Vec::new(),
            notices: Vec::new(),
            above_roof: Vec::new(),
        }
    }

    /// Reads more text. An error is returned, not thrown: it is data for the page to word.
    pub fn push(&mut self, text: &[u8]) -> Fallible<Option<Ts<Error>>> {
        let mut events = Vec::new();
        let error = self.reader.as_mut().and_then(|reader| reader.push(text, &mut events).err());
        self.keep(events, error)
    }

    pub fn finish(&mut self) -> Fallible<Option<Ts<Error>>> {
        let mut events = Vec::new();
        let error = self.reader.take().and_then(|reader| reader.finish(&mut events).err());
        self.keep(events, error)
    }

    fn keep(&mut self, events: Vec<Event>, error: Option<Error>) -> Fallible<Option<Ts<Error>>> {
        for event in events {
            match event {
                Event::Case(case) => self.cases.push(case),
                Event::Notice(notice @ Notice::AboveRoof { .. }) => {
                    self.above_roof.push((self.cases.len(), notice));
                }
                Event::Notice(notice) if self.notices.len() < KEPT_NOTICES => {
                    self.notices.push(notice);
                }
                Event::Notice(_) => {}
            }
        }
        error.as_ref().map(plain).transpose()
    }

    #[wasm_bindgen(getter)]
    pub fn count(&self) -> usize {
        self.cases.len()
    }

    pub fn notices(&self) -> Fallible<Vec<Ts<Notice>>> {
        plain_list(&self.notices)
    }

    #[wasm_bindgen(js_name = aboveRoof)]
    pub fn above_roof(&self, index: usize) -> Fallible<Option<Ts<Notice>>> {
        let found = self.above_roof.iter().find(|(case, _)| *case == index);
        found.map(|(_, notice)| plain(notice)).transpose()
    }

    /// A case as it was written: its start or goal may be above its roof.
    pub fn get(&self, index: usize) -> Fallible<Option<Ts<PuzzleData>>> {
        let data = self.cases.get(index).map(|case| match case {
            Case::Puzzle(puzzle) => plain_puzzle(puzzle),
            Case::AboveRoof { jumps, start, goal } => plain(&PuzzleData::new(jumps, *start, *goal)),
        });
        data.transpose()
    }
}

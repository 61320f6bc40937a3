//! Seeded properties of the reader, and of the search that `solve` runs on what it reads.

use fastrand::Rng;
use strange_lift::{
    Algorithm, Cost, MAX_FLOORS, MAX_JUMP, Puzzle, Search, fewest_presses,
    input::{self, Case, Error, Event, Reader},
};

use crate::common;

fn read<'a>(pieces: impl IntoIterator<Item = &'a [u8]>) -> (Vec<Event>, Result<(), Error>) {
    let mut reader = Reader::new(MAX_FLOORS);
    let mut events = Vec::new();
    let pushed = pieces.into_iter().try_for_each(|piece| reader.push(piece, &mut events));
    let outcome = pushed.and_then(|()| reader.finish(&mut events));
    (events, outcome)
}

/// Puzzles whose jumps have any number of digits, mixed or all short.
fn puzzles(rng: &mut Rng) -> Vec<Puzzle> {
    let puzzle = |_| {
        let (floors, digits) = (rng.u32(1..120), rng.u32(1..=10));
        let jump = |_| {
            let bound = 10u64.pow(rng.u32(1..=digits));
            rng.u64(..bound).min(MAX_JUMP.into()) as u32
        };
        let jumps = (0..floors).map(jump).collect();
        Puzzle::new(jumps, rng.u32(1..=floors), rng.u32(1..=floors)).unwrap()
    };
    (0..3).map(puzzle).collect()
}

/// A good input, with a few things dropped in, cut out or changed.
fn damaged(rng: &mut Rng) -> Vec<u8> {
    let scraps: Vec<&str> = "\n|\r|\r\n| |  |\t|,|,000|\"|0|\n0\n|-|+|.0|e3|# |//|\nCase 2\n|\
        \nOutput\n|\n输出\n|n=|５|\u{3000}|\u{feff}|\u{200b}|😀|123456789|\0"
        .split('|')
        .collect();
    let mut bytes = puzzles(rng).iter().map(Puzzle::to_string).collect::<String>().into_bytes();
    for _ in 0..rng.usize(..6) {
        let at = rng.usize(..=bytes.len());
        let end = (at + rng.usize(..3)).min(bytes.len());
        let noise: Vec<u8> = match rng.u8(..8) {
            0 => (0..rng.usize(..5)).map(|_| rng.u8(..)).collect(),
            _ => scraps[rng.usize(..scraps.len())].into(),
        };
        bytes.splice(at..end, noise);
    }
    bytes
}

/// Single bytes never take the fast path, so this also holds that path to the general one.
#[test]
fn the_result_does_not_depend_on_where_the_input_is_cut() {
    let mut rng = Rng::with_seed(1548);
    let mut accepted = 0;
    for _ in 0..20_000 {
        let bytes = damaged(&mut rng);
        let whole = read([&bytes[..]]);
        for size in [1, rng.usize(2..300)] {
            assert_eq!(read(bytes.chunks(size)), whole, "{}", bytes.escape_ascii());
        }
        accepted += usize::from(whole.1.is_ok());
    }
    assert!((2_000..18_000).contains(&accepted), "too one-sided: {accepted}");
}

#[test]
fn any_bytes_read_as_their_lossy_text_and_give_messages_safe_to_print() {
    let mut rng = Rng::with_seed(1135);
    for _ in 0..50_000 {
        let byte = |_| match rng.u8(..3) {
            0 => rng.u8(..),
            _ => rng.choice("0123 \n,é输😀".bytes().collect::<Vec<_>>()).unwrap(),
        };
        let mut bytes: Vec<u8> = (0..80).map(byte).collect();
        bytes.truncate(rng.usize(..80));
        let (events, outcome) = read([&bytes[..]]);
        let lossy = String::from_utf8_lossy(&bytes);
        assert_eq!(read([lossy.as_bytes()]), (events.clone(), outcome.clone()), "{lossy:?}");

        let notices = events.iter().filter_map(|event| match event {
            Event::Notice(notice) => Some(notice.to_string()),
            _ => None,
        });
        for message in notices.chain(outcome.err().map(|error| error.to_string())) {
            assert!(!message.contains(char::is_control), "{message:?}");
        }
    }
}

#[test]
fn what_is_written_is_read_back_without_a_notice() {
    let mut rng = Rng::with_seed(7);
    let small = common::every_puzzle(3).map(|puzzle| vec![puzzle]);
    for written in small.chain((0..3_000).map(|_| puzzles(&mut rng))) {
        let text: String = written.iter().map(Puzzle::to_string).collect();
        let cases: Vec<Case> = written.into_iter().map(Case::Puzzle).collect();
        for text in [text.clone() + "0\n", text.replace('\n', "\r\n"), text.replace(' ', ", ")] {
            let input = input::read(&text, MAX_FLOORS).unwrap();
            assert_eq!((&input.cases, input.notices), (&cases, vec![]), "{text}");
        }
    }
}

#[test]
fn the_tight_search_agrees_with_the_stepping_one_and_the_independent_solver() {
    let mut rng = Rng::with_seed(3);
    let long_jumps = (0..500).flat_map(|_| puzzles(&mut rng));
    for puzzle in
        common::every_puzzle(5).chain(common::seeded_puzzles(11, 3_000, 400)).chain(long_jumps)
    {
        let tight = fewest_presses(&puzzle).map(i64::from);
        let stepped = Search::new(&puzzle, Algorithm::Bfs, Cost::Presses).unwrap().route();
        assert_eq!(tight, stepped.map(|route| route.cost), "{puzzle}");
        assert_eq!(tight, common::cheapest(&puzzle, Cost::Presses), "{puzzle}");
    }
}

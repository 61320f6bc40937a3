//! A program that uses every public name of the Rust library, with its type spelled out.

use std::{error::Error, fmt::Debug, hash::Hash, iter::FusedIterator, panic::RefUnwindSafe};

use strange_lift::{
    Algorithm, Board, Building, Button, Cost, Counters, Floor, MAX_FLOORS, MAX_JUMP, Outcome,
    Puzzle, PuzzleError, Route, Search, Side, Step, Timeline, TooTall,
    generate::{Generator, Impossible, Wish, seeded},
    input::{self, Case, Event, Field, Input, Notice, Place, Reader},
};

fn sample() -> Puzzle {
    Puzzle::new(vec![3, 3, 1, 2, 5], 1, 5).unwrap()
}

fn numbers(floors: &[Floor]) -> Vec<u32> {
    floors.iter().map(|floor| floor.number()).collect()
}

// These compile only while the types keep their traits.
const _: fn() = || {
    fn data<T: Clone + Debug + PartialEq + Send + Sync + RefUnwindSafe + 'static>() {}
    fn name<T: Copy + Eq + Hash + serde::Serialize>() {}
    fn error<T: Error + Clone + Eq + Send + Sync + 'static>() {}
    fn running<T: Send + 'static>() {}
    fn steps<T: FusedIterator<Item = Step>>() {}
    data::<(Puzzle, Building, Step, Outcome, Route, Side, Board, Counters, Wish)>();
    data::<(Input, Case, Event, Notice, Place, Field)>();
    name::<(Floor, Button, Algorithm, Cost)>();
    error::<PuzzleError>();
    error::<TooTall>();
    error::<Impossible>();
    error::<input::Error>();
    running::<(Search, Timeline, Reader, Generator)>();
    steps::<Search>();
};

#[test]
fn a_puzzle_and_its_building() {
    let puzzle = sample();
    let building: &Building = puzzle.building();
    let (start, goal): (Floor, Floor) = (puzzle.start(), puzzle.goal());
    assert_eq!((building.height(), building.jumps()), (5u32, &[3u32, 3, 1, 2, 5][..]));
    assert_eq!((building.jump(start), building.floors().next_back()), (3u32, Some(goal)));
    let pressed = Button::BOTH.map(|button| match button {
        Button::Up | Button::Down => building.press(start, button),
    });
    assert_eq!(pressed, [building.floor(4), None]);
    assert_eq!(format!("{puzzle}{goal} {}", start < goal), "5 1 5\n3 3 1 2 5\n5 true");
    assert_eq!((MAX_FLOORS, MAX_JUMP), (20_000_000u32, 1_000_000_000u32));
    let refused = [(vec![], 1, 1), (vec![u32::MAX], 1, 1), (vec![1], 0, 1), (vec![1], 1, 2)];
    assert_eq!(
        refused.map(|(jumps, start, goal)| Puzzle::new(jumps, start, goal).unwrap_err()),
        [PuzzleError::Height, PuzzleError::Jump, PuzzleError::Start, PuzzleError::Goal]
    );
}

#[test]
fn the_algorithms_and_the_costs() {
    use Algorithm::*;
    let eight = [Bfs, Bidirectional, DijkstraMatrix, Dijkstra, AStar, BellmanFord, Dfs, Floyd];
    assert_eq!(Algorithm::ALL[..8], eight);
    assert_eq!(Cost::ALL[..3], [Cost::default(), Cost::Floors, Cost::Energy]);
    assert_eq!(
        (Algorithm::named(AStar.name()), Cost::named("energy")),
        (Some(AStar), Some(Cost::Energy))
    );
    assert_eq!(
        [Cost::Presses, Cost::Floors, Cost::Energy].map(Algorithm::best_for),
        [Bfs, Dijkstra, AStar]
    );
    let right = eight.map(|algorithm| {
        Cost::ALL[..3].iter().filter(|&&cost| algorithm.is_right_for(cost)).count()
    });
    assert_eq!(right, [1, 1, 2, 2, 3, 3, 3, 3]);
    assert_eq!(Cost::Energy.of_move(sample().start(), sample().goal()), 8i64);
    assert_eq!((Floyd.max_floors(), Dfs.max_floors()), (500, MAX_FLOORS));
    let refused = Search::new(&seeded(501, 1).unwrap(), Floyd, Cost::Floors).err();
    let Some(TooTall { algorithm, floors, instead, .. }) = refused else { panic!() };
    assert_eq!((algorithm, floors, instead), (Floyd, 501u32, Dijkstra));
}

#[test]
fn the_steps_and_their_fields() {
    let mut seen = std::collections::BTreeSet::new();
    let puzzle = Puzzle::new(vec![1, 3, 1, 1, 2, 3, 2, 4], 6, 7).unwrap();
    for &algorithm in &Algorithm::ALL[..8] {
        for step in Search::new(&puzzle, algorithm, Cost::Floors).unwrap() {
            let (kind, _, _): (&str, Option<Floor>, i64) = match step {
                Step::Start { side: Side::Forward | Side::Backward, floor, cost, .. } => {
                    ("start", Some(floor), cost)
                }
                Step::Take { side: _, floor, cost, .. } => ("take", Some(floor), cost),
                Step::Try {
                    side: _, floor: _, button: Button::Up | Button::Down, outcome, ..
                } => match outcome {
                    Outcome::Outside | Outcome::Stays => ("nowhere", None, 0),
                    Outcome::New { floor, cost, .. }
                    | Outcome::Improved { floor, cost, .. }
                    | Outcome::NoBetter { floor, cost, .. }
                    | Outcome::TooLate { floor, cost, .. } => ("somewhere", Some(floor), cost),
                    _ => panic!("{outcome:?}"),
                },
                Step::Drop { floor, cost, .. } => ("drop", Some(floor), cost),
                Step::Backtrack { floor, .. } => ("backtrack", Some(floor), 0),
                Step::Meet { floor, cost, .. } => ("meet", Some(floor), cost),
                Step::FillRow { floor, diagonal, .. } => ("fill-row", Some(floor), diagonal),
                Step::Scan { .. } => ("scan", None, 0),
                Step::ReadRow { floor, middle, .. } => ("read-row", middle.or(Some(floor)), 0),
                Step::Middle { floor, .. } => ("middle", Some(floor), 0),
                Step::Shorten { floor, to, middle, cost, .. } => {
                    ("shorten", Some(floor.max(to).max(middle)), cost)
                }
                Step::Finish { route, .. } => {
                    let Route { floors, cost, .. }: Route = *route.unwrap();
                    ("finish", floors.last().copied(), cost)
                }
                _ => panic!("{step:?}"),
            };
            seen.insert(kind);
        }
    }
    assert_eq!(seen.len(), 13);
}

#[test]
fn a_timeline_and_its_board() {
    let search = || Search::new(&sample(), Algorithm::Bfs, Cost::Presses).unwrap();
    let route: Route = search().route().unwrap();
    assert_eq!((numbers(&route.floors), route.cost), (vec![1, 4, 2, 5], 3));
    let mut timeline = Timeline::new(search());
    assert_eq!(timeline.step(), None::<&Step>);
    assert_eq!(timeline.seek(Timeline::MAX_STEPS), 12usize);
    assert_eq!((timeline.seek(7), timeline.position(), timeline.recorded()), (7, 7, 12));
    assert_eq!(timeline.step(), search().nth(6).as_ref());
    let board: &Board = timeline.board();
    let (second, fourth) = (route.floors[2], route.floors[1]);
    assert_eq!((board.cost(second), board.came_from(second)), (Some(2i64), Some(fourth)));
    assert_eq!(numbers(&board.frontier()), [2]);
    let Counters { taken, retaken, tried, cells, largest, .. } = board.counters();
    assert_eq!([taken, retaken, tried, cells, largest], [2u32, 0, 4, 0, 1]);
}

#[test]
fn the_generator() {
    let mut generator = Generator::new(7u64);
    let wishes = [Wish::Any, Wish::Reachable { least_presses: 3 }, Wish::Unreachable];
    assert_eq!(wishes.map(|wish| generator.puzzle(9, wish).unwrap().building().height()), [9; 3]);
    assert_eq!(
        [0, 1, 2].map(|n| generator.puzzle(n.min(1), wishes[n as usize]).unwrap_err()),
        [Impossible::Height, Impossible::TooManyPresses, Impossible::AlwaysReachable]
    );
}

#[test]
fn the_reader() {
    let Input { cases, notices, .. } =
        input::read("Sample\n5 1 5 3 3 1 2 5\n1 1 2 0\n", 9).unwrap();
    let [Case::Puzzle(first), Case::AboveRoof { jumps, start: 1, goal: 2, .. }] = &cases[..] else {
        panic!("{cases:?}")
    };
    assert_eq!((first, &jumps[..]), (&sample(), &[0][..]));
    let [Notice::Label { found, .. }, roof @ Notice::AboveRoof { field: Field::Goal, .. }] =
        &notices[..]
    else {
        panic!("{notices:?}")
    };
    let Place { line, column, .. } = roof.place();
    assert_eq!((&found[..], line, column), ("Sample", 3u32, 5u32));

    let (mut reader, mut events) = (Reader::new(9), Vec::new());
    reader.push(b"1 1 1 0\n0\n", &mut events).unwrap();
    assert!(reader.is_closed() && matches!(events[..], [Event::Case(_)]));
    reader.finish(&mut events).unwrap();

    let kind = |text| match input::read(text, 9).unwrap_err() {
        input::Error::NoCase { closed: false, .. } => 0,
        input::Error::NotText { place: _, .. } => 1,
        input::Error::NotWhole { field: Field::Start, found: _, .. } => 2,
        input::Error::TooSmall { field: Field::Jump, found: _, .. } => 3,
        input::Error::TooLarge { field: Field::Floors, limit: 9, .. } => 4,
        input::Error::Thousands { found: _, .. } => 5,
        input::Error::Named { found: _, .. } => 6,
        input::Error::ShortHeader { field: Field::Goal, .. } => 7,
        input::Error::ShortJumps { floors: 2, jumps: 1, .. } => 8,
        other => panic!("{}: {other}", other.place()),
    };
    let texts = ["", "\0", "1 x", "1 1 1 -1", "10", "1 1 1 1.000", "N=5", "1 1", "2 1 1 1"];
    assert_eq!(texts.map(kind), [0, 1, 2, 3, 4, 5, 6, 7, 8]);
}

//! `graphs WORLD SIDE ROUNDS`: races three libraries across a `maze` or `roads` of SIDE × SIDE
//! nodes, and prints a line of JSON for each library and algorithm.

mod libraries;
mod worlds;

use std::time::Duration;

use cpu_time::ProcessTime;
use libraries::Solver;
use peak_alloc::PeakAlloc;
use strange_lift::paths::Algorithm;
use worlds::{Grid, Roads, World};

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

fn main() {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let [world, side, rounds] = &arguments[..] else { panic!("give WORLD SIDE ROUNDS") };
    let [side, rounds] = [side, rounds].map(|number| number.parse().expect("a whole number"));
    match &world[..] {
        "maze" => race(&Grid::seeded(side), rounds),
        "roads" => race(&Roads::seeded(side), rounds),
        _ => panic!("the worlds are maze and roads"),
    }
}

/// The libraries take turns, so that a busy spell hits them alike.
fn race<W: World>(world: &W, rounds: u32) {
    let entrants = [
        Entrant::new("ours", 0, || libraries::ours(world)),
        Entrant::new("petgraph", 0, || libraries::petgraph(world)),
        Entrant::new("pathfinding", world.bytes(), || libraries::pathfinding(world)),
    ];
    for algorithm in [Algorithm::Bfs, Algorithm::Dijkstra, Algorithm::AStar] {
        let mut runs = Vec::new();
        for _ in 0..rounds {
            runs.extend(entrants.iter().map(|entrant| entrant.run(algorithm)));
        }
        assert!(runs.iter().all(|run| run.answer == runs[0].answer), "the answers differ");
        for (place, Entrant { name, graph_bytes, .. }) in entrants.iter().enumerate() {
            let own = runs.iter().skip(place).step_by(entrants.len());
            let Run { time, bytes, .. } = own.min_by_key(|run| run.time).expect("a round");
            println!(
                r#"{{"algorithm":"{}","library":"{name}","ms":{},"graph":{graph_bytes},"search":{bytes}}}"#,
                algorithm.name(),
                time.as_secs_f64() * 1e3,
            );
        }
    }
}

struct Entrant<'a> {
    name: &'static str,
    solve: Solver<'a>,
    graph_bytes: usize,
}

struct Run {
    answer: i64,
    time: Duration,
    /// The peak, beyond the graph.
    bytes: usize,
}

impl<'a> Entrant<'a> {
    /// Its graph is what `build` keeps, and `borrowed` bytes of the world's.
    fn new(name: &'static str, borrowed: usize, build: impl FnOnce() -> Solver<'a>) -> Entrant<'a> {
        let before = HEAP.current_usage();
        let solve = build();
        Entrant { name, solve, graph_bytes: borrowed + HEAP.current_usage() - before }
    }

    fn run(&self, algorithm: Algorithm) -> Run {
        HEAP.reset_peak_usage();
        let (before, started) = (HEAP.current_usage(), ProcessTime::now());
        let answer = (self.solve)(algorithm);
        Run { answer, time: started.elapsed(), bytes: HEAP.peak_usage() - before }
    }
}

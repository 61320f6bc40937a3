//! In every world, seeking agrees with stepping, and so does all that the page is shown.

use fastrand::Rng;
use serde_json::{Value, json};
use strange_lift::{
    paths::{Algorithm, Ending, Node, Step, Task, Timeline},
    view::{Stride, Viewer},
    worlds::Jugs,
};

use crate::{graphs::cases, worlds::Grid};

/// No world here has more nodes.
const MOST_NODES: u32 = 16;

fn every_search(graphs: usize, mazes: usize, check: impl Fn(&dyn Fn() -> Timeline, &str)) {
    let mut rng = Rng::with_seed(6);
    let graphs = cases(2, graphs).map(|case| (case.task(), format!("{case:?}")));
    let mazes =
        (0..mazes).map(|_| Grid::seeded(&mut rng, 4)).map(|it| (it.task(), format!("{it:?}")));
    let jugs =
        [[3, 5], [2, 6]].map(|sizes| (Jugs::new(sizes, 1).unwrap().task(), format!("{sizes:?}")));
    for (task, world) in graphs.chain(mazes).chain(jugs) {
        for &algorithm in Algorithm::ALL {
            let task: &Task = &task;
            check(
                &|| Timeline::new(task.search(algorithm).unwrap()),
                &format!("{algorithm:?} in {world}"),
            );
        }
    }
}

#[test]
fn seeking_gives_the_same_board_as_stepping_from_either_side() {
    every_search(400, 40, |timeline, about| {
        let mut stepper = timeline();
        let mut boards = vec![stepper.board().clone()];
        while stepper.seek(boards.len()) == boards.len() {
            boards.push(stepper.board().clone());
        }
        for (position, board) in boards.iter().enumerate().rev() {
            stepper.seek(position);
            assert!(stepper.board() == board, "back to {position}: {about}");
        }
        let (mut seeker, mut rng) = (timeline(), Rng::with_seed(9));
        for _ in 0..8 {
            let position = seeker.seek(rng.usize(..boards.len() + 2));
            assert!(seeker.board() == &boards[position], "at {position}: {about}");
        }
    });
}

#[test]
fn the_board_follows_the_steps_and_ends_with_the_tree_that_the_search_found() {
    every_search(400, 40, |timeline, about| {
        let mut timeline = timeline();
        let has_order = !["DijkstraMatrix", "BellmanFordPasses", "Dfs", "Bidirectional"]
            .iter()
            .any(|name| about.starts_with(name));
        loop {
            let (position, head) =
                (timeline.position(), timeline.board().frontier().first().copied());
            timeline.seek(position + 1);
            match timeline.step().unwrap() {
                Step::Take { node, .. } | Step::Drop { node, .. } if has_order => {
                    assert_eq!(head, Some(node), "{about}")
                }
                Step::Finish { .. } => break,
                _ => {}
            }
        }
        let Some(Ending::Everywhere(tree)) = timeline.ending() else { return };
        for (node, way) in (0..).map(Node::at).zip(tree) {
            let from = way.map(|way| way.from).filter(|&from| from != node);
            assert_eq!(timeline.board().came_from(node), from, "{about}");
            assert_eq!(timeline.board().cost(node).is_some(), way.is_some(), "{about}");
        }
    });
}

fn all_views(viewer: &Viewer) -> Value {
    let field = viewer.field();
    json!([
        viewer.frame(),
        viewer.rows(1, MOST_NODES),
        [viewer.arcs(1, MOST_NODES), viewer.arcs(2, 3)],
        viewer.cells(1, 1, MOST_NODES),
        viewer.rounds(4),
        viewer.cost_range(),
        (field.costs, field.states, field.from),
        viewer.overview([1, 2, 3, 4]).iter().map(|&byte| u32::from(byte)).sum::<u32>(),
        [viewer.next(Stride::Node), viewer.next(Stride::Layer)],
    ])
}

#[test]
fn every_view_is_the_same_on_the_way_back_as_on_the_way_there() {
    every_search(40, 3, |timeline, about| {
        let mut viewer = Viewer::new(timeline());
        let length = viewer.seek(usize::MAX, usize::MAX);
        assert!(viewer.has_ended(), "{about}");
        let mut at = |position| {
            viewer.seek(position, usize::MAX);
            all_views(&viewer)
        };
        let positions = (0..=length).rev().step_by(1 + length / 30);
        let back = Vec::from_iter(positions.map(|position| (position, at(position))));
        for (position, views) in back.into_iter().rev() {
            assert_eq!(at(position), views, "at {position}: {about}");
        }
    });
}

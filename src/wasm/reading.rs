//! The reader of graphs and mazes.

use js_sys::{Float64Array, Uint8Array, Uint32Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Fallible, named, plain};
use crate::{
    graph::Node,
    reading::{Form, Layout, ReadError, ReadNotice, ReadOptions, Reading, World, read},
    worlds::Moves,
};

/// A graph, a maze or an error. `form` is the one that the text was read in, or refused in.
#[derive(Serialize, Tsify)]
pub struct WorldReading {
    #[tsify(optional)]
    form: Option<Form>,
    #[tsify(optional)]
    graph: Option<ReadGraph>,
    #[tsify(optional)]
    maze: Option<ReadMaze>,
    #[tsify(optional)]
    error: Option<ReadError>,
    notices: Vec<ReadNotice>,
}

/// Nodes count from 1. It has a start or a goal only if the text names one.
#[derive(Serialize, Tsify)]
struct ReadGraph {
    /// One on each line.
    names: String,
    /// Two nodes for each edge.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    ends: Uint32Array,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    weights: Float64Array,
    #[tsify(optional, type = "number")]
    start: Option<Node>,
    #[tsify(optional, type = "number")]
    goal: Option<Node>,
}

/// Its nodes are its squares, row by row, from 1.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct ReadMaze {
    columns: u32,
    /// 0 is a wall, and 1 to 9 is the cost of entering.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    squares: Uint8Array,
    #[tsify(optional, type = "number")]
    start: Option<Node>,
    #[tsify(optional, type = "number")]
    goal: Option<Node>,
    is_moving_ai: bool,
}

/// An error is returned, not thrown: it is data for the page to word.
#[wasm_bindgen(js_name = readWorld)]
pub fn read_world(
    text: &str,
    form: Option<Ts<Form>>,
    prefers_maze: bool,
    max_nodes: u32,
    max_edges: u32,
    max_squares: u32,
) -> Fallible<Ts<WorldReading>> {
    let form = form.map(|name| named(&name, Form::named, "form")).transpose()?;
    let prefers_maze = Some(prefers_maze);
    let options = ReadOptions { form, prefers_maze, max_nodes, max_edges, max_squares };
    let Reading { form, world, notices } = read(text, &options);
    let mut data = WorldReading { form, graph: None, maze: None, error: None, notices };
    match world {
        Ok(world) => data.fill(&world),
        Err(error) => data.error = Some(error),
    }
    plain(&data)
}

impl WorldReading {
    fn fill(&mut self, world: &World) {
        let World { start, goal, .. } = *world;
        match &world.layout {
            Layout::Graph { list, .. } => {
                let mut names = String::new();
                for node in world.nodes() {
                    names.push_str(&world.name(node));
                    names.push('\n');
                }
                names.pop();
                let unit = 10u32.pow(list.decimals) as f64;
                let edges = list.edges.iter();
                let weights: Vec<_> = edges.clone().map(|edge| edge.weight as f64 / unit).collect();
                let ends: Vec<_> =
                    edges.flat_map(|edge| [edge.from.number(), edge.to.number()]).collect();
                let (ends, weights) = (ends[..].into(), weights[..].into());
                self.graph = Some(ReadGraph { names, ends, weights, start, goal });
            }
            &Layout::Maze { columns, ref squares, moves } => {
                let (squares, is_moving_ai) = (squares[..].into(), moves == Moves::Eight);
                self.maze = Some(ReadMaze { columns, squares, start, goal, is_moving_ai });
            }
        }
    }
}

//! A search that can be moved about in, and asked for what is in view.

use tsify::Ts;
use wasm_bindgen::{Clamped, prelude::*};
use web_sys::{CanvasRenderingContext2d, ImageData};

use super::{Fallible, algorithm_of, cost_of, plain, plain_list, puzzle::JsPuzzle, refusal};
use crate::{
    Algorithm, Cost, Search, Timeline,
    search::Task,
    study::{Flaw, flaw},
    view::{Arc, Frame, OVERVIEW_WIDTH, Row, Stride, Viewer},
};

#[wasm_bindgen(js_name = Timeline)]
pub struct JsTimeline(pub(super) Viewer);

impl From<Search> for JsTimeline {
    fn from(search: Search) -> JsTimeline {
        JsTimeline(Viewer::new(Timeline::new(search)))
    }
}

#[wasm_bindgen(js_class = Timeline)]
impl JsTimeline {
    #[wasm_bindgen(constructor)]
    pub fn new(
        puzzle: &JsPuzzle,
        algorithm: &Ts<Algorithm>,
        cost: &Ts<Cost>,
        favourites: Option<Vec<u32>>,
    ) -> Fallible<JsTimeline> {
        let mut task = Task::new(&puzzle.read()?, cost_of(cost)?);
        task.favourites =
            favourites.into_iter().flatten().filter_map(|at| task.building.floor(at)).collect();
        let search = Search::of_task(task, algorithm_of(algorithm)?);
        Ok(search.map_err(refusal)?.into())
    }

    /// Moves towards a position by at most `budget` steps, and returns the position reached.
    pub fn seek(&mut self, target: usize, budget: usize) -> usize {
        self.0.seek(target, budget)
    }

    #[wasm_bindgen(getter)]
    pub fn position(&self) -> usize {
        self.0.timeline.position()
    }

    /// Whether the position is at the search's last step.
    #[wasm_bindgen(getter)]
    pub fn finished(&self) -> bool {
        self.0.has_ended()
    }

    pub fn frame(&self) -> Fallible<Ts<Frame>> {
        plain(&self.0.frame())
    }

    pub fn rows(&self, low: u32, high: u32) -> Fallible<Vec<Ts<Row>>> {
        plain_list(&self.0.rows(low, high))
    }

    pub fn arcs(&self, low: u32, high: u32) -> Fallible<Vec<Ts<Arc>>> {
        plain_list(&self.0.arcs(low, high))
    }

    pub fn cells(&self, row: u32, low: u32, high: u32) -> Vec<f64> {
        self.0.cells(row, low, high)
    }

    /// Every floor of the route, once the search has been run to its end.
    pub fn route(&self) -> Vec<u32> {
        self.0.route().iter().flat_map(|route| &route.floors).map(|floor| floor.number()).collect()
    }

    /// The floor that the route is on after this many presses.
    #[wasm_bindgen(js_name = routeFloor)]
    pub fn route_floor(&self, presses: usize) -> Option<u32> {
        Some(self.0.route()?.floors.get(presses)?.number())
    }

    #[wasm_bindgen(js_name = nextFloor)]
    pub fn next_floor(&self) -> usize {
        self.0.next(Stride::Floor)
    }

    #[wasm_bindgen(js_name = nextLayer)]
    pub fn next_layer(&self) -> usize {
        self.0.next(Stride::Layer)
    }

    pub fn parting(&self, other: &JsTimeline) -> Option<usize> {
        self.0.parting(&other.0)
    }

    /// Why this search's route costs more than that of a right one, if it does.
    pub fn flaw(&self, right: &JsTimeline) -> Fallible<Option<Ts<Flaw>>> {
        let found = right.0.route().and_then(|cheapest| flaw(&self.0.timeline, cheapest));
        found.as_ref().map(plain).transpose()
    }

    /// Paints the whole building, at one pixel for each band of floors. CSS stretches it.
    pub fn paint(&self, context: &CanvasRenderingContext2d, palette: &[u32]) -> Fallible<()> {
        let pixels = self.0.overview(palette.try_into().map_err(refusal)?);
        let image = ImageData::new_with_u8_clamped_array(Clamped(&pixels), OVERVIEW_WIDTH as u32)?;
        if let Some(canvas) = context.canvas().filter(|canvas| canvas.height() != image.height()) {
            canvas.set_height(image.height());
        }
        context.put_image_data(&image, 0.0, 0.0)
    }
}

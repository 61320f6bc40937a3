//! Plain data for the page's views. Each answer is as small as what fits on a screen, however tall
//! the building is, and holds facts only: the sentences belong to the page.

mod frame;
mod frontier;
mod landmarks;
mod overview;
mod rows;

pub use frame::{Ending, Frame, RouteView};
pub use frontier::Frontier;
pub use landmarks::Stride;
pub use overview::{OVERVIEW_WIDTH, Palette};
pub use rows::{Arc, Row};

use crate::{Floor, Route, Timeline, per_floor::PerFloor, search::Shape};

/// A timeline, with what its views need on top.
pub struct Viewer {
    /// The search being shown.
    pub timeline: Timeline,
    route_index: Option<RouteIndex>,
}

/// Where the route passes, so that drawing never has to read a long route.
struct RouteIndex {
    /// Each floor's place on the route, from 1; 0 if it is not on it.
    places: PerFloor<u32>,
    bands: Vec<bool>,
}

impl Viewer {
    /// Wraps a timeline.
    pub fn new(timeline: Timeline) -> Viewer {
        Viewer { timeline, route_index: None }
    }

    /// Moves towards a position by at most `budget` steps, and returns the position reached.
    pub fn seek(&mut self, target: usize, budget: usize) -> usize {
        let timeline = &mut self.timeline;
        let from = if timeline.is_nearer_from_start(target) { 0 } else { timeline.position() };
        let position =
            timeline.seek(target.clamp(from.saturating_sub(budget), from.saturating_add(budget)));
        if let (None, Some(Some(route))) = (&self.route_index, timeline.conclusion()) {
            let board = timeline.board();
            let mut places = PerFloor::new(&board.task.building, 0);
            let mut bands = vec![false; board.marks().bands.len()];
            for (place, &floor) in (1..).zip(&route.floors) {
                places[floor] = place;
                bands[board.marks().band_of(floor)] = true;
            }
            self.route_index = Some(RouteIndex { places, bands });
        }
        position
    }

    /// The route, wherever the position is, once the search has been run to its end.
    pub fn route(&self) -> Option<&Route> {
        self.timeline.conclusion().flatten()
    }

    /// Whether the position is at the search's last step.
    pub fn has_ended(&self) -> bool {
        matches!(self.timeline.step(), Some(crate::Step::Finish { .. }))
    }

    /// Floyd takes no floor, so its floors stop waiting all at once, at the end.
    fn is_table_final(&self) -> bool {
        self.timeline.board().shape == Shape::Table && self.has_ended()
    }

    /// The route is shown only at the last position.
    fn shown_route(&self) -> Option<&RouteIndex> {
        self.route_index.as_ref().filter(|_| self.has_ended())
    }

    fn place_on_route(&self, floor: Floor) -> Option<u32> {
        self.shown_route()?.places[floor].checked_sub(1)
    }
}

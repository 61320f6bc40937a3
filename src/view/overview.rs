//! The whole building as a narrow picture.

use super::Viewer;
use crate::timeline::Stage;

/// The width of the picture in pixels. Its height is one pixel for each band of floors.
pub const OVERVIEW_WIDTH: usize = 32;

const ROUTE_WIDTH: usize = 5;

/// Colours as `0xRRGGBB`: done, waiting, found from the goal, and the route.
pub type Palette = [u32; 4];

impl Viewer {
    /// RGBA pixels, top floor first. Each line is a bar of the share of its floors reached.
    pub fn overview(&self, [done, waiting, backward, route]: Palette) -> Vec<u8> {
        let halves = &self.timeline.board().halves;
        let bands = &halves[0].marks.bands;
        let mut pixels = vec![[0; 4]; bands.len() * OVERVIEW_WIDTH];
        let rgba = |colour: u32| (colour << 8 | 0xff).to_be_bytes();
        for (band, line) in pixels.chunks_mut(OVERVIEW_WIDTH).rev().enumerate() {
            let counts = bands[band];
            let floors: u32 = counts.iter().sum();
            let (bar, edge) = line.split_at_mut(OVERVIEW_WIDTH - ROUTE_WIDTH);
            // Rounding up keeps a lone floor visible among thousands.
            let full = bar.len();
            let width = |count: u32| (count * full as u32).div_ceil(floors) as usize;
            let (taken, open) = (counts[Stage::Done as usize], counts[Stage::Waiting as usize]);
            let reached = width(taken + open);
            bar[..reached].fill(rgba(done));
            if !self.is_table_final() {
                bar[reached - width(open)..reached].fill(rgba(waiting));
            }
            if let Some(half) = halves.get(1) {
                let found = floors - half.marks.bands[band][Stage::Unseen as usize];
                bar[full - width(found)..].fill(rgba(backward));
            }
            if self.shown_route().is_some_and(|index| index.bands[band]) {
                edge[1..].fill(rgba(route));
            }
        }
        pixels.into_flattened()
    }
}

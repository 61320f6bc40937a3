//! What one side of a search knows about each node.

use super::Direction;
use crate::graph::{Node, NodeMap};

/// The most slices that the nodes are cut into for an overview.
const MAX_BANDS: u32 = 512;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Stage {
    #[default]
    Unseen,
    /// In the frontier.
    Waiting,
    /// Reached, and out of the frontier.
    Done,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Mark {
    pub(crate) cost: i64,
    pub(crate) from: Option<Node>,
    pub(crate) stage: Stage,
    /// How often the node has been taken.
    pub(crate) takes: u16,
}

/// The marks, with running totals so that no summary has to read them all.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Marks {
    marks: NodeMap<Mark>,
    /// For each slice of the nodes, how many are at each [`Stage`].
    pub(crate) bands: Vec<[u32; 3]>,
    band_shift: u32,
    /// The marks that can't be worked out from their successors, each with its step's position.
    replaced: Vec<(u32, Mark)>,
}

impl Marks {
    pub(super) fn new(nodes: u32) -> Marks {
        let size = nodes.div_ceil(MAX_BANDS).next_power_of_two();
        let bands = (0..nodes.div_ceil(size)).map(|band| [size.min(nodes - band * size), 0, 0]);
        Marks {
            marks: NodeMap::new(nodes),
            bands: bands.collect(),
            band_shift: size.ilog2(),
            replaced: Vec::new(),
        }
    }

    pub(crate) fn band_of(&self, node: Node) -> usize {
        node.index() >> self.band_shift
    }

    #[inline]
    pub(crate) fn get(&self, node: Node) -> Mark {
        self.known(node).unwrap_or_default()
    }

    /// The mark of a node that has been reached.
    #[inline]
    pub(crate) fn known(&self, node: Node) -> Option<Mark> {
        self.marks.get(node)
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = (Node, Mark)> {
        self.marks.entries()
    }

    pub(crate) fn count(&self, stage: Stage) -> u32 {
        self.bands.iter().map(|band| band[stage as usize]).sum()
    }

    /// The mark that the step at this position replaced, if that was not a usual one.
    pub(crate) fn replaced_at(&self, position: u32) -> Option<Mark> {
        self.replaced.last().filter(|&&(at, _)| at == position).map(|&(_, mark)| mark)
    }

    /// Gives a node a way, and so makes it wait. Either way it returns the mark before the step.
    #[inline]
    pub(super) fn reach(
        &mut self,
        direction: Direction,
        position: u32,
        node: Node,
        cost: i64,
        from: Option<Node>,
    ) -> Mark {
        let reached = |old| Mark { cost, from, stage: Stage::Waiting, ..old };
        self.change(direction, position, node, reached, |_| Mark::default())
    }

    /// Moves a waiting node to a stage, and adds to its takes.
    #[inline]
    pub(super) fn work_on(
        &mut self,
        direction: Direction,
        position: u32,
        node: Node,
        stage: Stage,
        takes: u16,
    ) -> Mark {
        let worked = |old: Mark| Mark { stage, takes: old.takes.wrapping_add(takes), ..old };
        let usual =
            |new: Mark| Mark { stage: Stage::Waiting, takes: new.takes.wrapping_sub(takes), ..new };
        self.change(direction, position, node, worked, usual)
    }

    /// `usual_old` guesses the old mark from the new one. Only where it is wrong is one kept.
    #[inline]
    fn change(
        &mut self,
        direction: Direction,
        position: u32,
        node: Node,
        new: impl Fn(Mark) -> Mark,
        usual_old: impl Fn(Mark) -> Mark,
    ) -> Mark {
        let now = self.get(node);
        if direction == Direction::Back {
            let kept = self.replaced.pop_if(|(at, _)| *at == position);
            let old = kept.map_or(usual_old(now), |(_, mark)| mark);
            self.set(node, old);
            return old;
        }
        if now.stage != usual_old(new(now)).stage {
            self.replaced.push((position, now));
        }
        self.set(node, new(now));
        now
    }

    /// Nodes become unseen again latest first.
    #[inline]
    pub(super) fn set(&mut self, node: Node, mark: Mark) {
        let old = match mark.stage {
            Stage::Unseen if self.marks.contains(node) => self.marks.pop(),
            Stage::Unseen => None,
            _ => self.marks.insert(node, mark),
        };
        let band = self.band_of(node);
        self.bands[band][old.unwrap_or_default().stage as usize] -= 1;
        self.bands[band][mark.stage as usize] += 1;
    }
}

//! A map from nodes to values, for searches that fill a large graph.
//!
//! A search reaches nodes all over the graph, and each touch of an array of a million nodes
//! waits for memory. With plain arrays, the page's search takes more than twice the time that its
//! benchmark allows. So values are kept in the order of their arrival, which is also the order in
//! which a queue comes back to them.

use super::{Node, NodeSet, PerNode};

/// How many arrivals are entered in `places` together. In one short loop, their waits overlap.
const BATCH: usize = 64;

#[derive(Clone, Debug)]
pub(crate) struct NodeMap<T> {
    members: NodeSet,
    nodes: Vec<Node>,
    values: Vec<T>,
    /// Where each node is in those two lists, from 1. It is 0 until the node's batch is full.
    places: PerNode<u32>,
    /// The place after the one that was last changed, which is looked at first.
    likely: usize,
}

impl<T: Copy> NodeMap<T> {
    pub(crate) fn new(count: u32) -> Self {
        NodeMap {
            members: NodeSet::new(count),
            nodes: Vec::with_capacity(count as usize),
            values: Vec::with_capacity(count as usize),
            places: PerNode::new(count, 0),
            likely: 0,
        }
    }

    #[inline]
    pub(crate) fn contains(&self, node: Node) -> bool {
        self.members.contains(node)
    }

    #[inline]
    pub(crate) fn get(&self, node: Node) -> Option<T> {
        Some(self.values[self.place_of(node)?])
    }

    /// The nodes and their values, in the order of their arrival.
    pub(crate) fn entries(&self) -> impl Iterator<Item = (Node, T)> {
        self.nodes.iter().copied().zip(self.values.iter().copied())
    }

    /// Sets a node's value, and gives the old one.
    #[inline]
    pub(crate) fn insert(&mut self, node: Node, value: T) -> Option<T> {
        if let Some(place) = self.place_of(node) {
            self.likely = place + 1;
            return Some(std::mem::replace(&mut self.values[place], value));
        }
        self.members.insert(node);
        self.nodes.push(node);
        self.values.push(value);
        let count = self.nodes.len();
        if count.is_multiple_of(BATCH) {
            for place in count - BATCH..count {
                self.places[self.nodes[place]] = place as u32 + 1;
            }
        }
        None
    }

    /// Removes the node that arrived last, and gives its value.
    pub(crate) fn pop(&mut self) -> Option<T> {
        let node = self.nodes.pop()?;
        self.members.remove(node);
        self.places[node] = 0;
        self.values.pop()
    }

    #[inline]
    fn place_of(&self, node: Node) -> Option<usize> {
        if !self.contains(node) {
            return None;
        }
        if self.nodes.get(self.likely) == Some(&node) {
            return Some(self.likely);
        }
        let among_latest = || self.nodes.iter().rposition(|&other| other == node);
        (self.places[node] as usize).checked_sub(1).or_else(among_latest)
    }
}

impl<T: PartialEq> PartialEq for NodeMap<T> {
    fn eq(&self, other: &Self) -> bool {
        self.nodes == other.nodes && self.values == other.values
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_a_plain_list_as_it_grows_and_shrinks_across_batches() {
        let (mut map, mut list) = (NodeMap::new(400), Vec::<(Node, u32)>::new());
        let mut rng = fastrand::Rng::with_seed(1);
        for turn in 0..4000 {
            let pops_in_ten = if turn % 1000 < 600 { 1 } else { 8 };
            let node = Node::at(rng.usize(..400));
            if rng.u32(..10) < pops_in_ten {
                assert_eq!(map.pop(), list.pop().map(|(_, value)| value));
            } else if let Some((_, value)) = list.iter_mut().find(|(other, _)| *other == node) {
                assert_eq!(map.insert(node, turn), Some(std::mem::replace(value, turn)));
            } else {
                assert_eq!(map.insert(node, turn), None);
                list.push((node, turn));
            }
            assert!(list.iter().all(|&(node, value)| map.get(node) == Some(value)));
            assert_eq!(Node::all(400).filter(|&node| map.contains(node)).count(), list.len());
        }
    }
}

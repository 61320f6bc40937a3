//! The nodes that wait. Each kind of frontier owns its joining and leaving, in both directions.

use std::collections::VecDeque;

use super::{Direction, heap::Heap};
use crate::{
    graph::Node,
    search::{Holder, Priority},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Frontier {
    Queue(VecDeque<Node>),
    Stack(Vec<Node>),
    Heap(Heap),
    /// The waiting nodes are in no order, and are known by their marks alone.
    Row,
}

impl Frontier {
    pub(super) fn new(holder: Holder) -> Frontier {
        match holder {
            Holder::Queue => Frontier::Queue(VecDeque::new()),
            Holder::Stack => Frontier::Stack(Vec::new()),
            Holder::Heap => Frontier::Heap(Heap::default()),
            Holder::Row => Frontier::Row,
        }
    }

    /// How many entries it holds, if it holds them itself.
    #[inline]
    pub(crate) fn len(&self) -> Option<usize> {
        match self {
            Frontier::Queue(queue) => Some(queue.len()),
            Frontier::Stack(stack) => Some(stack.len()),
            Frontier::Heap(heap) => Some(heap.entries.len()),
            Frontier::Row => None,
        }
    }

    /// Whether a waiting node that improves gets a second entry. In a queue it keeps its place.
    pub(super) fn holds_repeats(&self) -> bool {
        matches!(self, Frontier::Stack(_) | Frontier::Heap(_))
    }

    #[inline]
    pub(super) fn join(
        &mut self,
        direction: Direction,
        node: Node,
        priority: impl Fn() -> Priority,
    ) {
        match (self, direction) {
            (Frontier::Queue(queue), Direction::On) => queue.push_back(node),
            (Frontier::Queue(queue), Direction::Back) => drop(queue.pop_back()),
            (Frontier::Stack(stack), Direction::On) => stack.push(node),
            (Frontier::Stack(stack), Direction::Back) => drop(stack.pop()),
            (Frontier::Heap(heap), Direction::On) => heap.push(priority()),
            (Frontier::Heap(heap), Direction::Back) => heap.undo_push(),
            (Frontier::Row, _) => {}
        }
    }

    #[inline]
    pub(super) fn leave(
        &mut self,
        direction: Direction,
        node: Node,
        priority: impl Fn() -> Priority,
    ) {
        match (self, direction) {
            (Frontier::Queue(queue), Direction::On) => drop(queue.pop_front()),
            (Frontier::Queue(queue), Direction::Back) => queue.push_front(node),
            (Frontier::Stack(stack), Direction::On) => drop(stack.pop()),
            (Frontier::Stack(stack), Direction::Back) => stack.push(node),
            (Frontier::Heap(heap), Direction::On) => heap.pop(),
            (Frontier::Heap(heap), Direction::Back) => heap.undo_pop(priority()),
            (Frontier::Row, _) => {}
        }
    }
}

//! Breadth-first search, with a place for each mistake that is made in it.

use std::collections::VecDeque;

use super::{
    Mistake::*,
    rules::{Habit::*, Rules, claimed_route},
};
use crate::{
    Building, Button, Floor, Puzzle,
    graph::{Move, MovesInto, PerNode},
    search::{Ending, Outcome, Step, Steps, Task, Walker, Way},
    worlds::Lift,
};

/// Added to a button's id for a move that is followed the wrong way.
const REVERSED: u32 = 2;

pub(super) struct BreadthFirst {
    rules: Rules,
    building: Building,
    goal: Floor,
    /// Each floor with its presses.
    queue: VecDeque<(Floor, i64)>,
    marked: PerNode<bool>,
    ways: PerNode<Option<Way>>,
    taken: i64,
    reversed_moves: Option<MovesInto>,
}

impl BreadthFirst {
    pub(super) fn start(
        rules: Rules,
        puzzle: &Puzzle,
        lift: &Lift,
        task: &Task,
        steps: &mut Steps,
    ) -> BreadthFirst {
        let floors = puzzle.building().height();
        let mut search = BreadthFirst {
            rules,
            building: puzzle.building().clone(),
            goal: puzzle.goal(),
            queue: VecDeque::new(),
            marked: PerNode::new(floors, false),
            ways: PerNode::new(floors, None),
            taken: 0,
            reversed_moves: rules.makes(TwoWay).then(|| MovesInto::new(lift)),
        };
        if rules.makes(StaleMarks) {
            search.keep_marks_of_last_case(puzzle);
        }
        steps.start(task.start);
        if !rules.has(ChecksStart) || search.is_inside(task.start, Button::Up) {
            search.enqueue(task.start, Way { cost: 0, from: task.start });
        }
        search.marked[task.start] &= !rules.has(LeavesStartUnmarked);
        let tests_start = search.tests_on_arrival() || rules.has(AnswersZeroFirst);
        if tests_start && task.is_goal(task.start) && !rules.makes(AlreadyThere) {
            search.answer(task, 0, steps);
        }
        search
    }

    fn keep_marks_of_last_case(&mut self, puzzle: &Puzzle) {
        for step in Rules::mended(StaleMarks).search(puzzle).0 {
            if let Step::Try { to: Some(floor), outcome: Outcome::New, .. } = step {
                self.marked[floor] = true;
            }
        }
    }

    fn tests_on_arrival(&self) -> bool {
        let rules = self.rules;
        rules.mistake == AlreadyThere || rules.has(TestsOnArrival) || rules.has(TestsBeforeChecks)
    }

    fn buttons(&self, floor: Floor) -> [Button; 2] {
        let heads_down = self.rules.mistake == Greedy && self.goal < floor;
        if heads_down { [Button::Down, Button::Up] } else { self.rules.buttons() }
    }

    fn is_inside(&self, floor: Floor, button: Button) -> bool {
        let rules = self.rules;
        let has_ceiling = button == Button::Up || !rules.has(CeilingForUpOnly);
        !(rules.makes(CeilingAtGoal) && has_ceiling && floor > self.goal
            || rules.makes(NoGroundFloor) && floor.number() == 1
            || rules.makes(NoTopFloor) && floor.number() == self.building.height())
    }

    fn enqueue(&mut self, floor: Floor, way: Way) {
        self.marked[floor] = !self.rules.makes(LateMark) && !self.rules.makes(NoMarks);
        if self.ways[floor].is_none() || self.rules.makes(LateMark) {
            self.ways[floor] = Some(way);
        }
        self.queue.push_back((floor, way.cost));
    }

    fn reach(&mut self, next: Option<Floor>, button: Button, way: Way) -> Outcome {
        let Some(floor) = next else { return Outcome::Blocked };
        let stays = floor == way.from;
        if stays && self.rules.has(SkipsZeroJumps) {
            return Outcome::Stays;
        }
        let unchecked = floor == self.goal && self.rules.has(TestsBeforeChecks);
        if !unchecked && !self.is_inside(floor, button) {
            return Outcome::Blocked;
        }
        if !unchecked && self.marked[floor] {
            return if stays { Outcome::Stays } else { Outcome::NoBetter };
        }
        self.enqueue(floor, way);
        Outcome::New
    }

    fn try_move(&mut self, by: Move, way: Way, steps: &mut Steps) -> Outcome {
        let outcome = self.reach(by.to, Button::BOTH[by.id as usize % 2], way);
        steps.tried(
            way.from,
            Move { to: by.to.filter(|_| outcome != Outcome::Blocked), ..by },
            way.cost,
            outcome,
        );
        outcome
    }

    fn answer(&self, task: &Task, presses: i64, steps: &mut Steps) {
        steps.finish(claimed_route(task, presses, |floor| self.ways[floor]));
    }
}

impl Walker<Lift> for BreadthFirst {
    fn round(&mut self, lift: &Lift, task: &Task, steps: &mut Steps) {
        let rules = self.rules;
        let Some((floor, mut presses)) = self.queue.pop_front() else {
            return match self.ways[self.goal] {
                Some(way) if rules.has(SearchesToTheEnd) => self.answer(task, way.cost, steps),
                _ => steps.finish(Ending::Unreachable),
            };
        };
        if rules.makes(LateMark) {
            if std::mem::replace(&mut self.marked[floor], true) && rules.has(SkipsRepeats) {
                return;
            }
            presses = self.ways[floor].map_or(presses, |way| way.cost);
        }
        if rules.makes(CountsTakes) {
            presses = self.taken;
        }
        self.taken += 1;
        steps.take(floor, presses);
        if floor == self.goal && !self.tests_on_arrival() && !rules.has(SearchesToTheEnd) {
            return self.answer(task, presses, steps);
        }
        let way = Way { cost: presses + 1, from: floor };
        for button in self.buttons(floor) {
            let by = lift.press(floor, button);
            let outcome = self.try_move(by, way, steps);
            if self.tests_on_arrival() && outcome.gains() && by.to == task.goal {
                return self.answer(task, way.cost, steps);
            }
            let worked = outcome.gains() || rules.has(ElseOnBounds) && outcome != Outcome::Blocked;
            if worked && (rules.makes(OneButton) || rules.makes(Greedy)) {
                break;
            }
        }
        if let Some(reversed) = self.reversed_moves.take() {
            let is_own_move = |to| lift.building.moves(floor).any(|own| own == to);
            for (next, _) in reversed.of(floor).filter(|&(to, _)| !is_own_move(to)) {
                self.try_move(
                    Move::new(REVERSED + Button::between(floor, next) as u32, next, 1),
                    way,
                    steps,
                );
            }
            self.reversed_moves = Some(reversed);
        }
    }
}

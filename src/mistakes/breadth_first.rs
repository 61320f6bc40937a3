//! Breadth-first search, with a place for each mistake that is made in it.

use std::collections::VecDeque;

use super::{
    Mistake::*,
    rules::{Habit::*, Rules, claimed_route},
};
use crate::{
    Button, Floor, Outcome, Search, Step,
    per_floor::PerFloor,
    search::{MovesInto, Shape, Steps, Task, Walker, Way},
};

pub(super) struct BreadthFirst {
    rules: Rules,
    /// Each floor with its presses.
    queue: VecDeque<(Floor, i64)>,
    marked: PerFloor<bool>,
    ways: PerFloor<Option<Way>>,
    taken: i64,
    reversed_moves: Option<MovesInto>,
}

impl BreadthFirst {
    pub(super) fn start(rules: Rules, task: &Task, steps: &mut Steps) -> Box<dyn Walker> {
        let mut search = BreadthFirst {
            rules,
            queue: VecDeque::new(),
            marked: PerFloor::new(&task.building, false),
            ways: PerFloor::new(&task.building, None),
            taken: 0,
            reversed_moves: rules.makes(TwoWay).then(|| MovesInto::new(&task.building)),
        };
        if rules.makes(StaleMarks) {
            search.keep_marks_of_last_case(task);
        }
        steps.start(task.start);
        if !rules.has(ChecksStart) || search.is_inside(task, task.start, Button::Up) {
            search.enqueue(task.start, Way { cost: 0, from: task.start });
        }
        search.marked[task.start] &= !rules.has(LeavesStartUnmarked);
        let tests_start = search.tests_on_arrival() || rules.has(AnswersZeroFirst);
        if tests_start && task.start == task.goal && !rules.makes(AlreadyThere) {
            search.answer(task, 0, steps);
        }
        Box::new(search)
    }

    fn keep_marks_of_last_case(&mut self, task: &Task) {
        let last_case = Search::custom(task.clone(), Shape::Layers, |task, steps| {
            BreadthFirst::start(Rules::mended(StaleMarks), task, steps)
        });
        for step in last_case {
            if let Step::Try { outcome: Outcome::New { floor, .. }, .. } = step {
                self.marked[floor] = true;
            }
        }
    }

    fn tests_on_arrival(&self) -> bool {
        let rules = self.rules;
        rules.mistake == AlreadyThere || rules.has(TestsOnArrival) || rules.has(TestsBeforeChecks)
    }

    fn buttons(&self, task: &Task, floor: Floor) -> [Button; 2] {
        let heads_down = self.rules.mistake == Greedy && task.goal < floor;
        if heads_down { [Button::Down, Button::Up] } else { self.rules.buttons() }
    }

    fn is_inside(&self, task: &Task, floor: Floor, button: Button) -> bool {
        let rules = self.rules;
        let has_ceiling = button == Button::Up || !rules.has(CeilingForUpOnly);
        !(rules.makes(CeilingAtGoal) && has_ceiling && floor > task.goal
            || rules.makes(NoGroundFloor) && floor.number() == 1
            || rules.makes(NoTopFloor) && floor.number() == task.building.height())
    }

    fn enqueue(&mut self, floor: Floor, way: Way) {
        self.marked[floor] = !self.rules.makes(LateMark) && !self.rules.makes(NoMarks);
        if self.ways[floor].is_none() || self.rules.makes(LateMark) {
            self.ways[floor] = Some(way);
        }
        self.queue.push_back((floor, way.cost));
    }

    fn reach(&mut self, task: &Task, next: Option<Floor>, button: Button, way: Way) -> Outcome {
        let Some(floor) = next else { return Outcome::Outside };
        let stays = floor == way.from;
        if stays && self.rules.has(SkipsZeroJumps) {
            return Outcome::Stays;
        }
        let unchecked = floor == task.goal && self.rules.has(TestsBeforeChecks);
        if !unchecked && !self.is_inside(task, floor, button) {
            return Outcome::Outside;
        }
        if !unchecked && self.marked[floor] {
            return if stays {
                Outcome::Stays
            } else {
                Outcome::NoBetter { floor, cost: way.cost }
            };
        }
        self.enqueue(floor, way);
        Outcome::New { floor, cost: way.cost }
    }

    fn answer(&self, task: &Task, presses: i64, steps: &mut Steps) {
        steps.finish(Some(claimed_route(task, presses, |floor| self.ways[floor])));
    }
}

impl Walker for BreadthFirst {
    fn round(&mut self, task: &Task, steps: &mut Steps) {
        let rules = self.rules;
        let Some((floor, mut presses)) = self.queue.pop_front() else {
            return match self.ways[task.goal] {
                Some(way) if rules.has(SearchesToTheEnd) => self.answer(task, way.cost, steps),
                _ => steps.finish(None),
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
        if floor == task.goal && !self.tests_on_arrival() && !rules.has(SearchesToTheEnd) {
            return self.answer(task, presses, steps);
        }

        let way = Way { cost: presses + 1, from: floor };
        for button in self.buttons(task, floor) {
            let outcome = self.reach(task, task.building.press(floor, button), button, way);
            steps.tried(floor, button, outcome);
            if self.tests_on_arrival() && outcome.gain().is_some_and(|(to, _)| to == task.goal) {
                return self.answer(task, way.cost, steps);
            }
            let worked =
                outcome.gain().is_some() || rules.has(ElseOnBounds) && outcome != Outcome::Outside;
            if worked && (rules.makes(OneButton) || rules.makes(Greedy)) {
                break;
            }
        }
        if let Some(reversed) = self.reversed_moves.take() {
            let is_own_move = |to| task.building.moves(floor).any(|own| own == to);
            for next in reversed.of(floor).filter(|&to| !is_own_move(to)) {
                let button = Button::between(floor, next);
                let outcome = self.reach(task, Some(next), button, way);
                steps.tried(floor, button, outcome);
            }
            self.reversed_moves = Some(reversed);
        }
    }
}

//! The generator meets every wish that can be met, and never changes.

use strange_lift::{
    Cost,
    generate::{Generator, Impossible, Wish, seeded},
};

use crate::common::cheapest;

#[test]
fn every_possible_wish_is_met() {
    let mut generator = Generator::new(5);
    for floors in (1..=14).chain([60, 200]) {
        for least_presses in 0..floors {
            let puzzle = generator.puzzle(floors, Wish::Reachable { least_presses }).unwrap();
            assert_eq!(puzzle.building().height(), floors);
            assert!(cheapest(&puzzle, Cost::Presses) >= Some(least_presses.into()), "{puzzle}");
            if floors > 1 {
                let puzzle = generator.puzzle(floors, Wish::Unreachable).unwrap();
                assert_eq!(cheapest(&puzzle, Cost::Presses), None, "{puzzle}");
            }
            let puzzle = generator.puzzle(floors, Wish::Any).unwrap();
            assert!(puzzle.building().jumps().iter().all(|&jump| jump <= floors), "{puzzle}");
        }
    }
}

#[test]
fn an_impossible_wish_says_why() {
    let wish = |floors, wish| Generator::new(1).puzzle(floors, wish).unwrap_err();
    assert_eq!(wish(0, Wish::Any), Impossible::Height);
    assert_eq!(wish(u32::MAX, Wish::Any), Impossible::Height);
    assert_eq!(wish(5, Wish::Reachable { least_presses: 5 }), Impossible::TooManyPresses);
    assert_eq!(wish(1, Wish::Unreachable), Impossible::AlwaysReachable);
}

/// Links carry only `floors` and `seed`, so these must never change.
#[test]
fn the_buildings_are_pinned() {
    let mut text = String::new();
    for floors in [1, 2, 4, 9, 30] {
        text += &seeded(floors, 1).unwrap().to_string();
    }
    for wish in [Wish::Any, Wish::Unreachable, Wish::Reachable { least_presses: 9 }] {
        text += &Generator::new(2).puzzle(12, wish).unwrap().to_string();
    }
    let tall = seeded(1_000_000, 1).unwrap();
    let sum: u64 = tall.building().jumps().iter().map(|&jump| u64::from(jump)).sum();
    text +=
        &format!("a million floors: {} to {}, jumps add up to {sum}", tall.start(), tall.goal());
    insta::assert_snapshot!(text);
}

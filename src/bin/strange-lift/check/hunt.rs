//! The order in which cases are tried: tiny ones, aimed ones, tall ones, and then random ones.

use std::time::{Duration, Instant};

use strange_lift::{
    Puzzle,
    generate::{Generator, Wish},
    mistakes::{
        Mistake,
        cases::{self, JUDGE_FLOORS},
    },
};

use super::judge::{Finding, Format, Judge};
use crate::failure::Failure;

const RANDOM_TIME: Duration = Duration::from_millis(1500);
const MOST_RANDOM_CASES: usize = 20_000;
const CASES_PER_RUN: usize = 200;

/// The first run that goes wrong, if any does.
pub fn hunt(judge: &mut Judge) -> Result<Option<Finding>, Failure> {
    let mut generator = Generator::new(1548);
    let mut small = cases::small();
    small.extend(random_cases(&mut generator, CASES_PER_RUN, &[4, 6, 9, 12]));
    // A run that hangs shows no case, so those that may hang go alone.
    let tiny = [Mistake::AlreadyThere.example(), Mistake::NoMarks.example(), cases::shuttle()];
    let stages = [
        ("edge cases", alone(tiny)),
        ("cases aimed at known mistakes", together(judge.format, small)),
        ("tall buildings", alone(tall_cases())),
    ];
    for (stage, runs) in stages {
        judge.progress.begin(stage);
        for cases in runs {
            if let Some(finding) = judge.test(&cases)? {
                return Ok(Some(finding));
            }
        }
    }
    judge.progress.begin("random buildings");
    try_random(judge, &mut generator)
}

fn alone(cases: impl IntoIterator<Item = Puzzle>) -> Vec<Vec<Puzzle>> {
    cases.into_iter().map(|case| vec![case]).collect()
}

/// One run if the format allows. Otherwise each case costs a run, and only the first are sent.
fn together(format: Format, cases: Vec<Puzzle>) -> Vec<Vec<Puzzle>> {
    match format {
        Format::Hdu => vec![cases],
        Format::Luogu => alone(cases.into_iter().take(cases::small().len())),
    }
}

/// The heights rise gradually, because each run's time limit comes from the runs before it.
fn tall_cases() -> Vec<Puzzle> {
    let mut tall = vec![cases::corridor(30), cases::corridor(120)];
    tall.extend(strange_lift::judge::cases::fixed());
    tall.sort_by_key(|case| (*case == cases::maze(), case.building().height()));
    // Both buttons overshoot as far as the limits allow, from the roof and from the ground.
    let overshoot = Puzzle::new(vec![JUDGE_FLOORS; JUDGE_FLOORS as usize], JUDGE_FLOORS, 1);
    tall.extend(overshoot.into_iter().flat_map(|case| [cases::mirrored(&case), case]));
    tall.push(cases::ladder(JUDGE_FLOORS / 3 * 3));
    tall
}

fn try_random(judge: &mut Judge, generator: &mut Generator) -> Result<Option<Finding>, Failure> {
    let per_run = if judge.format == Format::Hdu { CASES_PER_RUN } else { 1 };
    let tall_case_time = judge.slowest() - judge.fastest().unwrap_or_default();
    let is_quick = tall_case_time * 40 < judge.limit().min(RANDOM_TIME);
    let tallest = if is_quick { JUDGE_FLOORS } else { 30 };
    let heights = [3, 5, 6, 8, 10, 12, 16, 20, 30, tallest];
    let started = Instant::now();
    let mut cases = random_cases(generator, MOST_RANDOM_CASES, &heights);
    while started.elapsed() < RANDOM_TIME {
        let batch: Vec<Puzzle> = cases.by_ref().take(per_run).collect();
        if batch.is_empty() {
            break;
        }
        if let Some(finding) = judge.test(&batch)? {
            return Ok(Some(finding));
        }
    }
    Ok(None)
}

/// Takes the heights in turn. Left to chance, most goals would be out of reach.
pub fn random_cases(
    generator: &mut Generator,
    count: usize,
    heights: &[u32],
) -> impl Iterator<Item = Puzzle> {
    (0..count).filter_map(move |number| {
        let wish = match number / heights.len() % 4 {
            0 | 1 => Wish::Any,
            2 => Wish::Reachable { least_presses: 2 },
            _ => Wish::Unreachable,
        };
        generator.puzzle(heights[number % heights.len()], wish).ok()
    })
}

//! Makes a failing input smaller, for as long as it still fails in the same way.

use std::{
    collections::HashSet,
    mem::discriminant,
    ops::Range,
    time::{Duration, Instant},
};

use strange_lift::{
    Puzzle,
    mistakes::{Mistake, cases},
};

use super::judge::{Fault, Finding, Format, Judge};
use crate::failure::Failure;

const SHRINK_TIME: Duration = Duration::from_millis(1500);

/// A slow program, or a busy machine, gets up to `OVERTIME` to make this many runs.
const LEAST_RUNS: usize = 200;
const OVERTIME: Duration = Duration::from_secs(15);

pub fn shrink(judge: &mut Judge, found: Finding) -> Result<Finding, Failure> {
    judge.progress.begin("a smaller failing input");
    let Fault::Timeout(_) = found.fault else {
        return Ok(smaller(judge, &found, judge.limit())?.unwrap_or(found));
    };
    // Waiting out the whole limit each time would take minutes, so only the last try does.
    let Some(suspect) = smaller(judge, &found, judge.short_limit())? else { return Ok(found) };
    Ok(judge.test(&suspect.cases)?.unwrap_or(found))
}

fn smaller(
    judge: &mut Judge,
    found: &Finding,
    limit: Duration,
) -> Result<Option<Finding>, Failure> {
    let started = Instant::now();
    let mut tried: HashSet<String> = HashSet::new();
    let mut best: Option<Finding> = None;
    'smaller: loop {
        let current = best.as_ref().unwrap_or(found);
        let current_size = size(&current.cases);
        for cases in candidates(current, judge.format).filter(|cases| size(cases) < current_size) {
            let gets_overtime = tried.len() < LEAST_RUNS && !hit_a_limit(found);
            if started.elapsed() > if gets_overtime { OVERTIME } else { SHRINK_TIME } {
                break;
            }
            if !tried.insert(cases.iter().map(Puzzle::to_string).collect()) {
                continue;
            }
            let finding = judge.test_with(&cases, judge.format, limit)?;
            if let Some(finding) = finding
                && discriminant(&finding.fault) == discriminant(&found.fault)
            {
                best = Some(finding);
                continue 'smaller;
            }
        }
        return Ok(best);
    }
}

fn hit_a_limit(finding: &Finding) -> bool {
    matches!(finding.fault, Fault::Timeout(_) | Fault::OutOfMemory)
}

/// Cases, then floors, then the sum of the jumps.
fn size(cases: &[Puzzle]) -> (usize, usize, u32) {
    let jumps = cases.iter().flat_map(|case| case.building().jumps());
    (cases.len(), jumps.clone().count(), jumps.sum())
}

/// Other inputs to try, the boldest first.
fn candidates(finding: &Finding, format: Format) -> impl Iterator<Item = Vec<Puzzle>> + use<> {
    let cases = finding.cases.clone();
    let mut first = Vec::new();
    if let Fault::WrongAnswer(place) = finding.fault {
        first.extend([place, place.saturating_sub(1), 0].map(|from| cases[from..=place].to_vec()));
    }
    // A smaller building would only be less slow or less greedy, and would prove less.
    let keeps_buildings = hit_a_limit(finding);
    if keeps_buildings {
        // Here a run that passes is cheap and one that fails is dear, so halving does not pay.
        first.extend(cases.iter().map(|case| vec![case.clone()]));
    } else if cases.len() <= 2 {
        first.extend(known_cases(format));
    }
    let all = cases.clone();
    let fewer_cases = gaps(cases.len()).map(move |gap| without(&all, gap));
    let to_simplify = if keeps_buildings { 0 } else { cases.len() };
    let simpler_buildings = (0..to_simplify).flat_map(move |place| {
        let cases = cases.clone();
        simpler(&cases[place]).into_iter().map(move |case| {
            let mut changed = cases.clone();
            changed[place] = case;
            changed
        })
    });
    first.into_iter().chain(fewer_cases).chain(simpler_buildings)
}

/// The smallest input for each known mistake, which trimming another may never arrive at.
fn known_cases(format: Format) -> Vec<Vec<Puzzle>> {
    let mut known = cases::small();
    known.retain(|case| case.building().height() <= 4);
    known.sort_by_key(|case| case.building().height());
    known.dedup();
    let twice = Mistake::StaleMarks.example();
    let pair = (format == Format::Hdu).then(|| vec![twice.clone(), twice]);
    known.into_iter().map(|case| vec![case]).chain(pair).collect()
}

/// Stretches to cut from a list: its halves, then its quarters, and so on down to single items.
fn gaps(length: usize) -> impl Iterator<Item = Range<usize>> {
    let widths = std::iter::successors(Some(length / 2), |width| Some(width / 2));
    widths.take_while(|&width| width > 0).flat_map(move |width| {
        (0..length).step_by(width).rev().map(move |from| from..length.min(from + width))
    })
}

fn without<T: Clone>(items: &[T], gap: Range<usize>) -> Vec<T> {
    [&items[..gap.start], &items[gap.end..]].concat()
}

/// The puzzle with floors cut out, or with jumps made shorter.
fn simpler(puzzle: &Puzzle) -> Vec<Puzzle> {
    let jumps = puzzle.building().jumps();
    let (start, goal) = (puzzle.start().number(), puzzle.goal().number());
    let mut simpler = Vec::new();
    for gap in gaps(jumps.len()) {
        let (kept_below, cut) = (gap.start as u32, gap.len() as u32);
        let height = jumps.len() as u32 - cut;
        let moved = |floor: u32| (floor - floor.saturating_sub(kept_below).min(cut)).max(1);
        // Each floor keeps its number, or the floor that UP leads to, or the one that DOWN does.
        let ways: [&dyn Fn(u32, u32) -> u32; 3] =
            [&|_, jump| jump, &|floor, jump| moved(floor + jump) - moved(floor), &|floor, jump| {
                if jump < floor { moved(floor) - moved(floor - jump) } else { jump }
            }];
        for way in ways {
            let all: Vec<u32> = (1..).zip(jumps).map(|(at, &k)| way(at, k).min(height)).collect();
            simpler.extend(Puzzle::new(without(&all, gap.clone()), moved(start), moved(goal)));
        }
    }
    for gap in gaps(jumps.len()) {
        for shorter in [0, 1] {
            let mut changed = jumps.to_vec();
            changed[gap.clone()].iter_mut().for_each(|jump| *jump = shorter.min(*jump));
            simpler.extend(Puzzle::new(changed, start, goal));
        }
    }
    simpler.dedup();
    simpler
}

// A building, as the rest of the page sees it.

import { type Cost, judgeText, maxFloorsOf, World } from '../../core';
import { aimed, type Problem } from '../../playback/problem';
import type { Lift } from './lift';
import { vocabulary } from './words';

export function liftProblem(lift: Lift, cost: Cost): Problem<Lift> {
  const to = lift.isAll ? undefined : lift.to;
  return {
    world: 'lift',
    puzzle: lift,
    key: [lift.jumps, lift.from, to, cost],
    nodes: lift.jumps.length,
    from: lift.from,
    to,
    open: () => aimed(World.lift(lift, cost), lift.from, to),
    name: String,
    limit: maxFloorsOf,
    words: (language) => vocabulary(lift, cost, language),
    variants: [cost],
    text: () => judgeText(lift),
  };
}

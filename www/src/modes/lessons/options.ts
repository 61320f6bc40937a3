// The choices for a lesson's prediction.

import { signed } from '../../text/numbers';
import { range } from '../../ui/controls';
import type { LessonFacts } from './facts';
import type { LessonScreen } from './plan';

function numbersAround(ask: string, answer: number, facts: LessonFacts): number[] {
  if (ask === 'up') return range(1, Number(facts.floors));
  // The waiting floors, and the goal as a temptation.
  if (ask === 'next') return [...String(facts.queue).split(', '), facts.to].map(Number);
  // The wrong sign, and the price of going up.
  if (answer < 0) return [answer, -1, 0, -answer, -2 * answer];
  // The answer's place in the row varies, so it gives nothing away.
  const lowest = Math.max(0, answer - 1 - ((answer + Number(facts.floors)) % 3));
  return range(lowest, lowest + 4);
}

/** The options to choose from, and the place of the right one. */
export function options(
  { ask }: LessonScreen,
  worded: string[],
  facts: LessonFacts,
): [string[], number] {
  if (typeof ask !== 'string') return [worded, ask ?? 0];
  const answer = Number(facts[ask]);
  const numbers = [...new Set(numbersAround(ask, answer, facts))].sort((a, b) => a - b);
  return [numbers.map(signed), numbers.indexOf(answer)];
}

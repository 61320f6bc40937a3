// What a finished ride should teach: where it first went wrong, if it did.

import { text } from '../../../text';
import { type DriveMarking, review } from './marking';

export function moral({ puzzle, ride, astray, presses }: DriveMarking, reached: number): string {
  const t = text().practise;
  const least = review(puzzle, [puzzle.from]).left;
  if (least === undefined) return t.rightlyNoRoute(reached);
  const judged = astray ?? ride;
  const { wasted } = review(puzzle, judged);
  if (!wasted) return presses === least ? t.perfectRide : t.restarted(presses - least);
  const [from = 0, to = 0] = judged.slice(wasted - 1);
  return t.firstWasted(wasted, from, to, review(puzzle, judged.slice(0, wasted)).hint ?? 'up');
}

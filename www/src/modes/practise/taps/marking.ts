// Be the algorithm on a graph or a maze. Only its choices are asked for, and the core marks each.

import type { Answer } from '../../../app/progress';
import { rememberLast } from '../../../app/remember';
import type { TrackSpec } from '../../../playback/track';
import type { SlipName } from '../../../text/slips';
import { type Exercise, KINDS } from '../exercise';
import { graphFor, mazeFor } from '../instances';
import { withoutRepeats } from '../repeats';
import { slipIn, visitsOf, waitingAt } from '../visits';

export interface TapsMarking {
  kind: 'taps';
  spec: TrackSpec;
  /** The step on show while a question is open. */
  position?: number;
  /** The node that was taken last. */
  inHand?: number;
  asked: number;
  rightAtOnce: number;
  slips: SlipName[];
  /** What is wrong with the last answer to the open question. */
  objection?: SlipName;
  percent?: number;
}

const problemFor = rememberLast((exercise: Exercise) =>
  (exercise.kind === 'G' ? graphFor : mazeFor)(exercise),
);

export function markTaps(exercise: Exercise, answers: Answer[]): TapsMarking {
  const [problem, { algorithm }] = [problemFor(exercise), KINDS[exercise.kind]];
  const tally: Pick<TapsMarking, 'asked' | 'rightAtOnce' | 'slips' | 'objection'> = {
    asked: 0,
    rightAtOnce: 0,
    slips: [],
  };
  let visits = visitsOf(problem, algorithm);
  const choiceFrom = (first: number) =>
    visits.findIndex((visit, turn) => turn >= first && waitingAt(visit).length > 1);
  let turn = choiceFrom(0);
  for (const node of withoutRepeats(answers).map(Number)) {
    const visit = visits[turn];
    if (!visit?.rows[node - 1]) continue;
    const followed =
      visit.node === node
        ? visits
        : visitsOf(problem, algorithm, [...visits.slice(0, turn).map(({ node }) => node), node]);
    if (followed[turn]?.node === node) {
      Object.assign(tally, {
        asked: tally.asked + 1,
        rightAtOnce: tally.rightAtOnce + Number(!tally.objection),
        objection: undefined,
      });
      visits = followed;
      turn = choiceFrom(turn + 1);
    } else {
      tally.objection = slipIn(visit, node, algorithm);
      tally.slips.push(tally.objection);
    }
  }
  const [before, next] = [visits[turn - 1], visits[turn]];
  // On a graph, the learner relaxes the edges of the node in hand in their head.
  const position = next && (exercise.kind === 'G' ? before?.position : next.position - 1);
  return {
    kind: 'taps',
    spec: { problem, algorithm, favourites: visits.map(({ node }) => node) },
    position,
    inHand: before?.node,
    percent: next ? undefined : Math.round((100 * tally.rightAtOnce) / tally.asked),
    ...tally,
  };
}

// The nodes that the core's search takes, when ties go the learner's way.

import { type Algorithm, type Row, Timeline } from '../../core';
import { consult, type Problem } from '../../playback/problem';
import type { SlipName } from '../../text/slips';

export interface Visit {
  node: number;
  /** The step that takes it. */
  position: number;
  /** Every node just before that. */
  rows: Row[];
  /** The costs that have fallen so far. */
  improvements: number;
}

export function visitsOf(
  problem: Problem,
  algorithm: Algorithm,
  favourites: number[] = [],
): Visit[] {
  const timeline = consult(
    problem,
    (world) => new Timeline(world, algorithm, Uint32Array.from(favourites)),
  );
  const visits: Visit[] = [];
  let improvements = 0;
  while (!timeline.finished) {
    const position = timeline.seek(timeline.position + 1, 1);
    const { step } = timeline.frame();
    if (step?.kind === 'try' && step.outcome === 'improved') improvements++;
    if (step?.kind !== 'take') continue;
    timeline.seek(position - 1, 1);
    visits.push({ node: step.node, position, rows: timeline.rows(1, problem.nodes), improvements });
    timeline.seek(position, 1);
  }
  timeline.free();
  return visits;
}

export const waitingAt = ({ rows }: Visit): Row[] => rows.filter(({ forward }) => forward?.waiting);

/** Why the search would not have taken this node at that visit. */
export function slipIn(visit: Visit, node: number, algorithm: Algorithm): SlipName {
  const label = visit.rows[node - 1]?.forward;
  if (!label) return 'unreached';
  if (!label.waiting) return 'taken-before';
  if (algorithm === 'bfs') return 'out-of-turn';
  const isCheapest = waitingAt(visit).every(({ forward }) => label.cost <= (forward?.cost ?? 0));
  return algorithm === 'dijkstra' ? 'dearer' : isCheapest ? 'no-estimate' : 'larger-sum';
}

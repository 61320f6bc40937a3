// Exam questions on Dijkstra: one submission, marked up to where it first departs from a right run.

import type { Answer } from '../../../app/progress';
import { rememberLast } from '../../../app/remember';
import { MAX_STEPS, type Round, Timeline } from '../../../core';
import { consult, type Problem } from '../../../playback/problem';
import type { TrackSpec } from '../../../playback/track';
import type { SlipName } from '../../../text/slips';
import { range } from '../../../ui/numbers';
import { edgesOf, type Graph } from '../../../worlds/graph/graph';
import type { Exercise } from '../exercise';
import { graphFor } from '../instances';
import { slipIn, type Visit, visitsOf } from '../visits';

/** An answer is its boxes, with this between them. */
export const BOX_GAP = '|';

export interface Departure {
  /** The box that is wrong, and what could have stood there. */
  box: number;
  right: string;
  slip: SlipName;
  /** The step that shows it. */
  position: number;
}

export interface ExamMarking {
  kind: 'exam';
  spec: TrackSpec;
  /** What was handed in. */
  boxes?: string[];
  departure?: Departure;
  slips: SlipName[];
  percent?: number;
}

interface Found {
  share: number;
  departure?: Departure;
  favourites?: number[];
}

const problemFor = rememberLast(graphFor);

const plain = (typed = ''): string => typed.normalize('NFKC').toUpperCase().trim();
const nodeNamed = (problem: Problem, name: string): number =>
  range(1, problem.nodes).find((node) => problem.name(node) === plain(name)) ?? 0;

export function roundsOf(problem: Problem, favourites: number[] = []): Round[] {
  const timeline = consult(
    problem,
    (world) => new Timeline(world, 'dijkstra', Uint32Array.from(favourites)),
  );
  timeline.seek(MAX_STEPS, MAX_STEPS);
  const rounds = timeline.rounds(problem.nodes + 1).filter(({ node }) => node);
  timeline.free();
  return rounds;
}

/** The start is given, so `names` are those of the visits after it. Ties go their way. */
function follow(problem: Problem, names: string[]): { order: number[]; visits: Visit[] } {
  const order = [problem.from, ...names.map((name) => nodeNamed(problem, name))];
  return { order, visits: visitsOf(problem, 'dijkstra', order.filter(Boolean)) };
}

function wrongVisit(
  problem: Problem,
  visit: Visit,
  node: number | undefined,
  box: number,
): Departure | undefined {
  if (visit.node === node) return undefined;
  const slip = node ? slipIn(visit, node, 'dijkstra') : 'left-out';
  return { box, slip, right: problem.name(visit.node), position: visit.position - 1 };
}

function markOrder(problem: Problem, boxes: string[]): Found {
  const { order, visits } = follow(problem, boxes);
  const [departure] = visits.flatMap(
    (visit, turn) => wrongVisit(problem, visit, order[turn], turn - 1) ?? [],
  );
  return {
    share: departure ? departure.box / (visits.length - 1) : 1,
    departure,
    favourites: visits.map(({ node }) => node),
  };
}

/** The boxes are those of the nodes after the start. */
function markDistances(problem: Problem, boxes: string[]): Found {
  const visits = visitsOf(problem, 'dijkstra').slice(1);
  const wrong = visits.flatMap(({ node, rows, position }): Departure[] => {
    const [said, right] = [plain(boxes[node - 2]), String(rows[node - 1]?.forward?.cost)];
    const wasOnce = visits.some(
      (earlier) => String(earlier.rows[node - 1]?.forward?.cost) === said,
    );
    const slip = !said ? 'left-out' : wasOnce ? 'kept-first' : 'wrong-cost';
    return said.replace(/^0+\B/, '') === right ? [] : [{ box: node - 2, right, slip, position }];
  });
  return { share: 1 - wrong.length / visits.length, departure: wrong[0] };
}

/** An empty cell keeps the value above it. A predecessor need not be given, and any equal one will do. */
function cellSlip(
  problem: Problem<Graph>,
  round: Round,
  node: number,
  typed: string,
): SlipName | undefined {
  const cell = round.cells[node - 1];
  if (/^[-–—]?$/.test(typed)) return cell?.isChanged ? 'missed-change' : undefined;
  if (/^(∞|INF|OO)$/.test(typed)) return cell && 'missed-change';
  const [, cost, name] = /^(\d+)\W*([A-Z])?\W*$/.exec(typed) ?? [];
  if (!cell || Number(cost) !== cell.cost) return 'wrong-cost';
  const from = name && nodeNamed(problem, name);
  const before = from ? round.cells[from - 1] : undefined;
  const joins = (a: number, b: number) =>
    (a === from && b === node) || (problem.puzzle.isUndirected && a === node && b === from);
  const isEqual =
    (before?.wasFinal || from === round.node) &&
    edgesOf(problem.puzzle).some(
      ([a, b, weight]) => joins(a, b) && before?.cost === cell.cost - weight,
    );
  return !name || isEqual ? undefined : 'wrong-from';
}

/** A row has a box for the node taken, and one for each node after the start. The last round changes nothing. */
function markRounds(problem: Problem<Graph>, boxes: string[]): Found {
  const { nodes } = problem;
  const { order, visits } = follow(
    problem,
    range(1, nodes - 2).map((row) => boxes[row * nodes] ?? ''),
  );
  const favourites = visits.map(({ node }) => node);
  const [departure] = roundsOf(problem, favourites)
    .slice(0, -1)
    .flatMap((round, row): Departure[] => {
      const [visit, next] = [visits[row], visits[row + 1]];
      const taken = visit && wrongVisit(problem, visit, order[row], row * nodes);
      if (taken) return [taken];
      return range(2, nodes).flatMap((node) => {
        const [box, cell] = [row * nodes + node - 1, round.cells[node - 1]];
        const slip = cellSlip(problem, round, node, plain(boxes[box]));
        const right = cell ? `${cell.cost} (${problem.name(cell.from ?? node)})` : '∞';
        return slip ? [{ box, right, slip, position: (next?.position ?? 1) - 1 }] : [];
      });
    });
  return {
    share: departure ? Math.floor(departure.box / nodes) / (nodes - 1) : 1,
    departure,
    favourites,
  };
}

export function markExam(exercise: Exercise, [answer]: Answer[]): ExamMarking {
  const problem = problemFor(exercise);
  const open: ExamMarking = { kind: 'exam', spec: { problem, algorithm: 'dijkstra' }, slips: [] };
  if (answer === undefined) return open;
  const boxes = String(answer).split(BOX_GAP);
  const marker =
    exercise.kind === 'O' ? markOrder : exercise.kind === 'E' ? markDistances : markRounds;
  const { share, departure, favourites } = marker(problem, boxes);
  return {
    ...open,
    spec: { ...open.spec, favourites },
    boxes,
    departure,
    slips: departure ? [departure.slip] : [],
    percent: Math.round(100 * share),
  };
}

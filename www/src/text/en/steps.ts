import type { Button, Cost, Counters, Puzzle, Shape } from '../../core';
import type { EndFacts, RouteFacts, Sentences, StepFacts } from '../facts';
import { count } from '../numbers';

const RULE = 'Each floor shows a number, and UP or DOWN moves the lift that many floors.';

const floors = (number: number): string => `${count(number)} ${number === 1 ? 'floor' : 'floors'}`;

const startQueue = (f: StepFacts['start']): string =>
  `We begin on **floor ${f.floor}**, ${f.cost.words} away. It is the first to join the queue.`;
const startOpen = (f: StepFacts['start']): string =>
  `We begin on **floor ${f.floor}**, at ${f.cost.words}. It is the only open floor.`;
const goalToo = (f: StepFacts['take']): string => (f.isGoal ? ' It is the goal!' : '');
const takeCheapest = (f: StepFacts['take']): string =>
  `Take **floor ${f.floor}**: at ${f.cost.words} it is the cheapest open floor, so its cost is now final.${goalToo(f)}`;
const foundFinal = (f: RouteFacts): string =>
  `The goal’s cost is final: **${f.total}**. Following each floor back to the one it came from gives the route.`;
const foundAtLast = (f: RouteFacts): string =>
  `Nothing is left to improve, so only now is every cost final. The goal’s is **${f.total}**.`;

const JOINS: Partial<Record<Shape, string>> = {
  stack: 'The search goes straight there.',
  heap: 'It goes into the heap.',
  matrix: 'It is now open.',
};

const STARTS: Record<Shape, Sentences['start']> = {
  layers: startQueue,
  'both-ends': (f) =>
    f.isBackward
      ? `A second search begins at the goal, **floor ${f.floor}**, and will follow moves backwards.`
      : startQueue(f),
  queue: startQueue,
  stack: (f) => `We begin on **floor ${f.floor}**, at ${f.cost.words}. It goes on the stack.`,
  heap: startOpen,
  'guided-heap': (f) =>
    `We begin on **floor ${f.floor}**. Its cost so far plus an estimate of the rest is ${f.sum}.`,
  matrix: startOpen,
  table: startOpen,
};

const TAKES: Record<Shape, Sentences['take']> = {
  layers: (f) =>
    `Take **floor ${f.floor}**, ${f.cost.words} away. It has waited longest, so no floor in the queue is nearer.${goalToo(f)}`,
  'both-ends': (f) =>
    f.isBackward
      ? `The goal’s side takes **floor ${f.floor}**, and looks for the moves that lead into it. The side with fewer floors waiting does a whole layer.`
      : `The start’s side takes **floor ${f.floor}**, ${f.cost.words} away. The side with fewer floors waiting does a whole layer.`,
  queue: (f) =>
    f.isAgain
      ? `Take **floor ${f.floor}** again, now at ${f.cost.words}. It has improved, so the floors after it may improve too.`
      : `Take **floor ${f.floor}** from the front of the queue, at ${f.cost.words} so far.${f.isGoal ? ' It is the goal, but its cost may still fall.' : ''}`,
  stack: (f) =>
    f.isAgain
      ? `Enter **floor ${f.floor}** again, now at ${f.cost.words}. All the work beyond it must be redone.`
      : `Enter **floor ${f.floor}** at ${f.cost.words}.${f.isGoal ? ' It is the goal, but a cheaper way may still turn up.' : f.waiting > 1 ? ' The way here waits on the stack.' : ''}`,
  heap: takeCheapest,
  'guided-heap': (f) =>
    `Take **floor ${f.floor}**: its cost so far plus its estimate, ${f.sum}, is the least in the heap.${goalToo(f)}`,
  matrix: takeCheapest,
  table: takeCheapest,
};

const each: Sentences = {
  start: (f) => STARTS[f.shape](f),
  take: (f) => TAKES[f.shape](f),
  outside: (f) =>
    `${f.move} would go ${f.button === 'up' ? 'through the roof' : 'below the ground floor'}, so the button does nothing.`,
  stays: (f) => `${f.move} leaves the lift where it is, so there is nothing new.`,
  new: (f) => {
    if (f.isBackward)
      return `${f.move} leads into floor ${f.floor}, so **floor ${f.other}** is ${f.cost.words} from the goal and joins the goal’s queue.`;
    const first = `${f.move} reaches **floor ${f.other}** for the first time`;
    if (f.shape === 'layers' || f.shape === 'both-ends')
      return `${first}, so it is ${f.cost.words} away and joins the back of the queue.`;
    if (f.shape === 'guided-heap')
      return `${first}. It goes into the heap with its cost plus its estimate: ${f.sum}.`;
    return `${first}, at ${f.cost.words} in all. ${JOINS[f.shape] ?? 'It joins the queue.'}`;
  },
  improved: (f) => {
    const better = `${f.move} is a cheaper way to **floor ${f.other}**: ${f.cost.words} instead of ${f.known.words}.`;
    if (f.shape === 'queue')
      return `${better} ${f.hasRejoined ? 'It returns to the queue, to pass the saving on.' : 'It is still in the queue.'}`;
    if (f.shape === 'stack') return `${better} The search goes there again.`;
    return f.shape === 'matrix'
      ? better
      : `${better} It gets a new heap entry, and the old one is stale.`;
  },
  'no-better': (f) => {
    if (f.isBackward)
      return `${f.move} leads into floor ${f.floor}, but the goal’s side has found **floor ${f.other}** already.`;
    return f.shape === 'layers' || f.shape === 'both-ends'
      ? `${f.move} leads to **floor ${f.other}**, which was already reached in ${f.known.words}. Nothing changes.`
      : `${f.move} reaches **floor ${f.other}** at ${f.cost.words}, which is no better than the ${f.known.words} it has.`;
  },
  'too-late': (f) =>
    `${f.move} reaches **floor ${f.other}** at ${f.cost.words}, less than its ${f.known.words}. But that floor is already final, so the saving is lost.`,
  drop: (f) =>
    `The top entry says **floor ${f.floor}** at ${f.cost.words}, but that floor was taken at ${f.known.words}. The entry is stale, so it is dropped.`,
  backtrack: (f) =>
    `Both buttons of **floor ${f.floor}** have been tried. It leaves the stack, and the search backs up.`,
  meet: (f) =>
    `Both sides have reached **floor ${f.floor}**. The two halves join into a route of ${f.cost.words}.`,
  'fill-row': (f) =>
    f.isStill
      ? `**Floor ${f.floor}** shows 0, so its row has no move. The 0 on the diagonal must stay: standing still is free.`
      : `Write the moves of **floor ${f.floor}** into its row of the matrix, and 0 on the diagonal. Every other cell stays empty.`,
  scan: (f) =>
    `With no heap to ask, **scan the costs** of all ${floors(f.floors)} for the cheapest open one.`,
  middle: (f) =>
    `From now on, ways may also pass through **floor ${f.floor}**. Every pair of floors is checked against it.`,
  'read-row': (f) =>
    f.middle
      ? `Row ${f.floor}: is any way from **floor ${f.floor}** cheaper through **floor ${f.middle}**? That reads ${f.floors} cells.`
      : `Read all ${f.floors} cells in the row of **floor ${f.floor}**, though at most two hold a move.`,
  shorten: (f) =>
    `Through floor ${f.middle}, the way from **floor ${f.floor}** to **floor ${f.other}** takes ${f.cost.words}. Until now ${f.known ? `it took ${f.known.words}` : 'there was none'}.`,
};

export const steps = {
  move: (button: Button, jump: number, floor: number) =>
    `**${button.toUpperCase()} ${jump}** from floor ${floor}`,
  reversedMove: (floor: number, other: number) =>
    `From floor ${floor}, **back along** the move from floor ${other}`,
  intro: {
    presses: (f) =>
      `${RULE} How few presses take it from **floor ${f.from}** to **floor ${f.to}**?`,
    floors: (f) =>
      `${RULE} Which way from **floor ${f.from}** to **floor ${f.to}** rides the fewest floors?`,
    energy: (f) =>
      `Each floor up uses 2 energy, and each floor down pays 1 back. Which way from **floor ${f.from}** to **floor ${f.to}** uses the least?`,
  } as Record<Cost, (trip: Puzzle) => string>,
  each,
  found: {
    layers: (f) =>
      `Floors leave the queue nearest first, so no route beats **${f.presses}**. Following each floor back to the one it came from gives the route.`,
    'both-ends': (f) =>
      `The sides shared no floor until now, so no route beats **${f.presses}**. Together they took ${floors(f.taken)}.`,
    queue: foundAtLast,
    stack: foundAtLast,
    heap: foundFinal,
    'guided-heap': (f) =>
      `The goal’s cost is final: **${f.total}**. It took ${floors(f.taken)}${f.unopened ? `, and left ${count(f.unopened)} waiting whose cost plus estimate was no less` : ''}.`,
    matrix: foundFinal,
    table: (f) =>
      `Every floor has been the middle, so the table is final. Row ${f.from}, column ${f.to} says **${f.total}**, and that row’s predecessors give the route.`,
  } as Record<Shape, (f: RouteFacts) => string>,
  foundDearer: (f: RouteFacts) =>
    `The search ends with a route of **${f.total}**. It is not the cheapest one.`,
  alreadyThere: (f: EndFacts) =>
    `The lift is already on **floor ${f.to}**, so it needs no press at all.`,
  noRoute: (f: EndFacts) =>
    `Nothing is left to try. The lift can reach only ${floors(f.reached)}, and **floor ${f.to}** is outside them, so there is no route.`,
  noWayIn: (f: EndFacts) =>
    `The goal’s queue is empty. The goal can be reached from only ${floors(f.reached)}, and **floor ${f.from}** is outside them, so there is no route.`,
  rushing: ({ taken, tried, cells }: Counters) =>
    `Searching: **${count(taken)}** floors taken, **${count(tried + cells)}** ${cells ? 'cells read' : 'moves tried'}. Pause to read a step.`,
  stepLimit: (limit: number) =>
    `This search has reached the limit of **${count(limit)} steps** without ending. Try a lower building, or another algorithm.`,
  cancelled: 'You stopped the search here. Change the building or the algorithm to start again.',
};

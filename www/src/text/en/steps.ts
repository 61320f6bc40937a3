import type { Button, Cost, Counters, Shape } from '../../core';
import type { Facts, Sentence } from '../facts';
import { count, signed } from '../numbers';

const RULE = 'Each floor shows a number, and UP or DOWN moves the lift that many floors.';

const sum = (f: Facts): string =>
  `${signed(f.value)} + ${signed(f.estimate)} = ${signed(f.value + f.estimate)}`;
const floors = (number: number): string => `${count(number)} ${number === 1 ? 'floor' : 'floors'}`;

const startQueue: Sentence = (f) =>
  `We begin on **floor ${f.floor}**, ${f.cost} away. It is the first to join the queue.`;
const startOpen: Sentence = (f) =>
  `We begin on **floor ${f.floor}**, at ${f.cost}. It is the only open floor.`;
const goalToo = (f: Facts): string => (f.isGoal ? ' It is the goal!' : '');
const takeCheapest: Sentence = (f) =>
  `Take **floor ${f.floor}**: at ${f.cost} it is the cheapest open floor, so its cost is now final.${goalToo(f)}`;
const foundFinal: Sentence = (f) =>
  `The goal’s cost is final: **${f.total}**. Following each floor back to the one it came from gives the route.`;
const foundAtLast: Sentence = (f) =>
  `Nothing is left to improve, so only now is every cost final. The goal’s is **${f.total}**.`;

const JOINS: Partial<Record<Shape, string>> = {
  stack: 'The search goes straight there.',
  heap: 'It goes into the heap.',
  matrix: 'It is now open.',
};

export const steps = {
  move: (button: Button, jump: number, floor: number) =>
    `**${button.toUpperCase()} ${jump}** from floor ${floor}`,
  intro: {
    presses: (f) =>
      `${RULE} How few presses take it from **floor ${f.from}** to **floor ${f.to}**?`,
    floors: (f) =>
      `${RULE} Which way from **floor ${f.from}** to **floor ${f.to}** rides the fewest floors?`,
    energy: (f) =>
      `Each floor up uses 2 energy, and each floor down pays 1 back. Which way from **floor ${f.from}** to **floor ${f.to}** uses the least?`,
  } as Record<Cost, Sentence>,
  start: {
    layers: startQueue,
    'both-ends': (f) =>
      f.isBackward
        ? `A second search begins at the goal, **floor ${f.floor}**, and will follow moves backwards.`
        : startQueue(f),
    queue: startQueue,
    stack: (f) => `We begin on **floor ${f.floor}**, at ${f.cost}. It goes on the stack.`,
    heap: startOpen,
    'guided-heap': (f) =>
      `We begin on **floor ${f.floor}**. Its cost so far plus an estimate of the rest is ${sum(f)}.`,
    matrix: startOpen,
    table: startOpen,
  } as Record<Shape, Sentence>,
  take: {
    layers: (f) =>
      `Take **floor ${f.floor}**, ${f.cost} away. It has waited longest, so no floor in the queue is nearer.${goalToo(f)}`,
    'both-ends': (f) =>
      f.isBackward
        ? `The goal’s side takes **floor ${f.floor}**, and looks for the moves that lead into it. The side with fewer floors waiting does a whole layer.`
        : `The start’s side takes **floor ${f.floor}**, ${f.cost} away. The side with fewer floors waiting does a whole layer.`,
    queue: (f) =>
      f.again
        ? `Take **floor ${f.floor}** again, now at ${f.cost}. It has improved, so the floors after it may improve too.`
        : `Take **floor ${f.floor}** from the front of the queue, at ${f.cost} so far.${f.isGoal ? ' It is the goal, but its cost may still fall.' : ''}`,
    stack: (f) =>
      f.again
        ? `Enter **floor ${f.floor}** again, now at ${f.cost}. All the work beyond it must be redone.`
        : `Enter **floor ${f.floor}** at ${f.cost}.${f.isGoal ? ' It is the goal, but a cheaper way may still turn up.' : ' The floors before it wait on the stack.'}`,
    heap: takeCheapest,
    'guided-heap': (f) =>
      `Take **floor ${f.floor}**: its cost so far plus its estimate, ${sum(f)}, is the least in the heap.${goalToo(f)}`,
    matrix: takeCheapest,
    table: takeCheapest,
  } as Record<Shape, Sentence>,
  outside: (f: Facts) =>
    `${f.move} would go ${f.button === 'up' ? 'through the roof' : 'below the ground floor'}, so the button does nothing.`,
  stays: (f: Facts) => `${f.move} leaves the lift where it is, so there is nothing new.`,
  new: (f: Facts, shape: Shape) => {
    if (f.isBackward)
      return `${f.move} leads into floor ${f.floor}, so **floor ${f.other}** is ${f.cost} from the goal and joins the goal’s queue.`;
    const first = `${f.move} reaches **floor ${f.other}** for the first time`;
    if (shape === 'layers' || shape === 'both-ends')
      return `${first}, so it is ${f.cost} away and joins the back of the queue.`;
    if (shape === 'guided-heap')
      return `${first}. It goes into the heap with its cost plus its estimate: ${sum(f)}.`;
    return `${first}, at ${f.cost} in all. ${JOINS[shape] ?? 'It joins the queue.'}`;
  },
  improved: (f: Facts, shape: Shape) => {
    const better = `${f.move} is a cheaper way to **floor ${f.other}**: ${f.cost} instead of ${f.known}.`;
    if (shape === 'queue')
      return `${better} ${f.rejoined ? 'It returns to the queue, to pass the saving on.' : 'It is still in the queue.'}`;
    if (shape === 'stack') return `${better} The search goes there again.`;
    return shape === 'matrix'
      ? better
      : `${better} It gets a new heap entry, and the old one is stale.`;
  },
  'no-better': (f: Facts, shape: Shape) => {
    if (f.isBackward)
      return `${f.move} leads into floor ${f.floor}, but the goal’s side has found **floor ${f.other}** already.`;
    return shape === 'layers' || shape === 'both-ends'
      ? `${f.move} leads to **floor ${f.other}**, which was already reached in ${f.known}. Nothing changes.`
      : `${f.move} reaches **floor ${f.other}** at ${f.cost}, which is no better than the ${f.known} it has.`;
  },
  'too-late': (f: Facts) =>
    `${f.move} reaches **floor ${f.other}** at ${f.cost}, less than its ${f.known}. But that floor is already final, so the saving is lost.`,
  drop: (f: Facts) =>
    `The top entry says **floor ${f.floor}** at ${f.cost}, but that floor was taken at ${f.known}. The entry is stale, so it is dropped.`,
  backtrack: (f: Facts) =>
    `Both buttons of **floor ${f.floor}** have been tried. It leaves the stack, and the search backs up.`,
  meet: (f: Facts) =>
    `Both sides have reached **floor ${f.floor}**. The two halves join into a route of ${f.cost}.`,
  'fill-row': (f: Facts) =>
    f.jump === 0
      ? `**Floor ${f.floor}** shows 0, so its row has no move. The 0 on the diagonal must stay: standing still is free.`
      : `Write the moves of **floor ${f.floor}** into its row of the matrix, and 0 on the diagonal. Every other cell stays empty.`,
  scan: (f: Facts) =>
    `With no heap to ask, **scan the costs** of all ${floors(f.floors)} for the cheapest open one.`,
  readRow: (f: Facts) =>
    `Read all ${f.floors} cells in the row of **floor ${f.floor}**, though at most two hold a move.`,
  middle: (f: Facts) =>
    `From now on, ways may also pass through **floor ${f.floor}**. Every pair of floors is checked against it.`,
  compareRow: (f: Facts) =>
    `Row ${f.floor}: is any way from **floor ${f.floor}** cheaper through **floor ${f.middle}**? That reads ${f.floors} cells.`,
  shorten: (f: Facts) =>
    `Through floor ${f.middle}, the way from **floor ${f.floor}** to **floor ${f.other}** takes ${f.cost}. Until now ${f.known ? `it took ${f.known}` : 'there was none'}.`,
  found: {
    layers: (f) =>
      `Floors leave the queue nearest first, so no route beats **${f.presses}**. Following each floor back to the one it came from gives the route.`,
    'both-ends': (f) =>
      `The sides shared no floor until now, so no route beats **${f.presses}**. Together they took ${floors(f.taken)}.`,
    queue: foundAtLast,
    stack: foundAtLast,
    heap: foundFinal,
    'guided-heap': (f) =>
      `The goal’s cost is final: **${f.total}**. Guided by the estimate, the search never opened ${floors(f.floors - f.taken)} of the ${count(f.floors)}.`,
    matrix: foundFinal,
    table: (f) =>
      `Every floor has been the middle, so the table is final. Row ${f.from}, column ${f.to} says **${f.total}**, and that row’s predecessors give the route.`,
  } as Record<Shape, Sentence>,
  foundDearer: (f: Facts) =>
    `The search ends with a route of **${f.total}**. It is not the cheapest one.`,
  alreadyThere: (f: Facts) =>
    `The lift is already on **floor ${f.to}**, so it needs no press at all.`,
  noRoute: (f: Facts) =>
    `Nothing is left to try. The lift can reach only ${floors(f.reached)}, and **floor ${f.to}** is outside them, so there is no route.`,
  noWayIn: (f: Facts) =>
    `The goal’s queue is empty. The goal can be reached from only ${floors(f.reached)}, and **floor ${f.from}** is outside them, so there is no route.`,
  rushing: ({ taken, tried, cells }: Counters) =>
    `Searching: **${count(taken)}** floors taken, **${count(tried + cells)}** ${cells ? 'cells read' : 'moves tried'}. Pause to read a step.`,
  stepLimit: (limit: number) =>
    `This search has reached the limit of **${count(limit)} steps** without ending. Try a lower building, or another algorithm.`,
  cancelled: 'You stopped the search here. Change the building or the algorithm to start again.',
};

import type { Diagnosis, Puzzle } from '../../core';
import type { Sentences } from '../facts';
import { count } from '../numbers';

const passesOver: Sentences['no-better'] = (f) => `${f.move}: passes over **${f.other}**.`;

const does: Sentences = {
  start: (f) => `Starts on **${f.node}**, with a count of ${f.cost}.`,
  take: (f) => `Takes **${f.node}**, with a count of ${f.cost}.`,
  blocked: (f) => `${f.move}: rejected as out of bounds.`,
  stays: (f) => `${f.move}: stays put.`,
  new: (f) => `${f.move}: gives **${f.other}** a count of ${f.cost}.`,
  improved: (f) => `${f.move}: changes the count of **${f.other}** to ${f.cost}.`,
  'no-better': passesOver,
  'too-late': passesOver,
  drop: (f) => `Drops an old entry for **${f.node}**.`,
  backtrack: (f) => `Backs out of **${f.node}**.`,
  meet: (f) => `Meets the other side on **${f.node}**.`,
  'fill-row': (f) => `Fills row ${f.name}, with **${f.diagonal}** on the diagonal.`,
  pass: (f) => `Begins pass ${f.number}.`,
  scan: () => 'Scans for the nearest waiting floor.',
  'read-row': (f) => `Reads row ${f.name}.`,
  middle: (f) => `Lets ways pass through **${f.node}**.`,
  shorten: (f) =>
    `Sets the way from ${f.node} to ${f.other} to **${f.cost}**, through ${f.middle}.`,
};

const lines = (number: number, sign: string): string =>
  `the ${sign} ${number > 1 ? 'lines' : 'line'}`;

function headline(found: Diagnosis): string {
  switch (found.kind) {
    case 'pass':
      return `All ${found.cases} answers are right. That is no proof, but none of the known mistakes shows.`;
    case 'wrong':
      return `Wrong answer. The smallest failing input is case ${found.number}:`;
    case 'stopped':
      return `The program gave no answer to case ${found.number}. It may have crashed or run too long:`;
    case 'empty':
      return 'There are no answers here yet. Paste what your program printed.';
    case 'only-first':
      return 'Only the first case was answered. For HDU, read cases in a loop until N is 0. For Luogu, choose “One case per run”.';
    case 'closing-zero':
      return 'Every answer is right, but there is one too many: the closing 0 was answered as if it were a case.';
    case 'too-many':
      return `There are ${found.answers} answers for ${found.cases} cases. Print exactly one line for each case.`;
    case 'not-a-number':
      return `Line ${found.line} is not one whole number. Remove any prompts or debugging output.`;
  }
}

export const mistakes = {
  heading: 'How real solutions go wrong',
  intro:
    'Each of these programs has one faulty rule, and nearly all pass the judge’s sample. Pick one, and predict what it prints.',
  groups: {
    rules: 'Misreading the rules',
    order: 'Searching in the wrong order',
    counting: 'Marking and counting',
    endless: 'Too slow, or never ending',
  },
  unnamed: (number: number) => `Program ${number}`,
  choose: 'Mistake',
  faulty: 'Faulty',
  right: 'Right',
  steps: 'Steps',
  program: 'The faulty program',
  faultyLine: 'The faulty line is marked',
  missing: 'a line is missing here',
  theFix: (removed: number, added: number) =>
    `The fix: ${[removed && `remove ${lines(removed, '−')}`, added && `add ${lines(added, '+')}`].filter(Boolean).join(', ')}`,
  useOwn: 'Try my building',
  useExample: 'Use the example',
  tooTall: (floors: number) =>
    `Mistakes run on up to ${floors} floors, the judge’s limit. This is the example instead.`,
  predict: 'Prediction',
  predictQuestion: 'Read the marked line. What will the program print?',
  neverEnds: 'It never ends',
  watchForIt: 'Watch for the step where the two searches part.',
  watchBoth: 'Watch the two searches.',
  parted: (step: number) => `They part at step ${count(step)}.`,
  goToParting: 'Go to where they part',
  goToEnd: 'See the answer and the fix',
  guessedRight: 'You predicted it.',
  guessedWrong: 'That is not what you predicted.',
  wrongAnswer: (got: string, expected: string) =>
    `It prints **${got}**, and the right answer is **${expected}**.`,
  runsAway: (steps: number, right: number) =>
    `It is **still running** after ${count(steps)} steps. The right search needs ${count(right)}.`,
  slow: (steps: number, right: number) =>
    `The answer is right, but it takes **${count(steps)} steps** instead of ${count(right)}, and that gap explodes with the height.`,
  hidden:
    '**This building hides the mistake:** both programs print the same answer. That is how it passes a sample and fails the judge.',
  ready: ({ from, to }: Puzzle) => `From **floor ${from}** to **floor ${to}**.`,
  prints: (answer: string) => `Prints **${answer}**.`,
  stillRunning: (steps: number) => `Still running after **${count(steps)}** steps.`,
  does,
  /** Each mistake's name, and why it is one. */
  each: {
    'ceiling-at-goal': {
      name: 'The building ends at the goal',
      why: 'The upper bound is the goal and not the top floor, but a route may have to pass above the goal.',
    },
    'zero-jump-loop': {
      name: 'A jump of 0 overwrites the diagonal',
      why: 'A jump of 0 writes 1 over the 0 on the matrix’s diagonal, so standing still costs a press.',
    },
    'already-there': {
      name: 'The goal is tested only after a move',
      why: 'When the start is the goal, the answer is 0 before any move.',
    },
    'never-revisits': {
      name: 'DFS never enters a floor twice',
      why: 'Depth-first search may reach a floor by a long way first, so it must go on when a shorter one turns up.',
    },
    'first-found': {
      name: 'DFS returns its first route',
      why: 'The first route that depth-first search finds need not be the shortest.',
    },
    'late-mark': {
      name: 'Marked when taken, not when queued',
      why: 'A waiting floor still looks new, so a longer way overwrites its count.',
    },
    'counts-takes': {
      name: 'Counts floors taken, not layers',
      why: 'A floor’s count is that of the floor before it plus 1, however many others were taken in between.',
    },
    'one-button': {
      name: 'DOWN only where UP fails',
      why: 'The loop stops at the first button that works, so DOWN is never tried where UP finds a new floor.',
    },
    'no-ground-floor': {
      name: 'Floor 1 is left out',
      why: 'The bounds test turns floor 1 away, but floor 1 is in the building.',
    },
    'no-top-floor': {
      name: 'The top floor is left out',
      why: 'The bounds test turns the top floor away, but it is in the building.',
    },
    'two-way': {
      name: 'Moves are stored both ways',
      why: 'The way back depends on the other floor’s jump, so a move is a one-way edge.',
    },
    greedy: {
      name: 'Always heads for the goal',
      why: 'The floor nearest to the goal may be a dead end, and this search never backs up.',
    },
    'floyd-order': {
      name: 'Floyd’s loops are in the wrong order',
      why: 'The middle floor must be the outermost loop, or cells are used before they are ready.',
    },
    'small-infinity': {
      name: 'Infinity is only 63',
      why: '0x3f is 63, so a route of 63 presses or more looks like no route.',
    },
    'stale-marks': {
      name: 'Marks survive between cases',
      why: 'This is the second of two equal cases, and floors are still marked from the first.',
    },
    'every-path': {
      name: 'Tries every path',
      why: 'Unmarking a floor on the way back makes the search try every path, and their number grows exponentially.',
    },
    'no-marks': {
      name: 'Nothing is marked',
      why: 'Without marks, floors that lead back to each other are queued for ever.',
    },
  },
  check: {
    title: 'Check my program',
    pitch: 'Wrong Answer? Get a tiny failing building, and the likely cause.',
    intro: 'You run your own program. Nothing is installed, and nothing leaves this page.',
    format: 'How your program reads',
    formats: { hdu: 'Many cases (HDU)', luogu: 'One case per run (Luogu)' },
    runThis: '1. Run your program on this input',
    pasteBack: '2. Paste what it printed',
    testInput: 'Test input',
    download: 'Download',
    output: 'Your program’s output',
    diagnose: 'Diagnose',
    diagnosis: 'Diagnosis',
    runCase: (number: number) => `Case ${number}: run your program on this input`,
    itPrinted: 'It printed',
    next: 'Next',
    noAnswer: 'It crashed or hung',
    startOver: 'Start over',
    terminal: 'In a terminal, this runs thousands of cases for you:',
    headline,
    failingInput: 'Failing input',
    needsTwo: 'It fails only on the second of these two cases.',
    expected: 'Right answer',
    got: 'Your answer',
    nothing: 'none',
    route: 'Right route',
    likely: (name: string) => `Likely mistake: **${name}**`,
    unknown:
      'The cause is unknown: these answers match none of the known mistakes. Follow your program through this building by hand.',
    openBuilding: 'Open this building',
  },
};

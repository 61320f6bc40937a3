import { count } from '../numbers';
import type { Nouns } from '../vocabulary';
import { capital } from './words';

interface Flawed {
  algorithm: string;
  node: string;
  kept: string;
  possible: string;
}

export const compare = {
  invitation: ({ whole }: Nouns) =>
    `Two algorithms, one ${whole}. Press Play, and watch their counters part.`,
  counters: ({ nouns }: Nouns) => ({
    taken: `${capital(nouns)} taken`,
    tried: 'Moves tried',
    cells: 'Cells read',
    largest: 'Most waiting',
  }),
  sameWork: (work: number, { nouns }: Nouns) =>
    `Both did the same work here: ${count(work)} ${nouns}, moves and cells in all.`,
  lessWork: (name: string, less: number, more: number, isWrong: boolean, { nouns }: Nouns) =>
    `**${name} did less work**${isWrong ? ', for a wrong answer' : ''}: ${count(less)} ${nouns}, moves and cells in all, against ${count(more)}.`,
  numbersAre: (measure: string) => `The numbers: ${measure.toLowerCase()}`,
  because: ({ noun, nouns }: Nouns) => ({
    tooHasty: (name: string) => `${name} called a ${noun} final too soon.`,
    matrix: (name: string, cells: number) =>
      `${name} reads whole rows to find the moves in them: ${count(cells)} cells.`,
    allPairs: (name: string, cells: number) =>
      `${name} solves every pair of ${nouns}: ${count(cells)} cells.`,
    passes: (name: string, passes: number) =>
      `${name} goes over every move in each of its ${count(passes)} passes.`,
    retaken: (name: string, times: number) =>
      `${name} had to redo a ${noun} that had improved (${count(times)} in all).`,
    bothEnds: (name: string) => `With ${name}, each side covers only part of the way.`,
    smallSide: (name: string) => `${name} can stop as soon as either side runs out of ${nouns}.`,
    estimate: (name: string, saved: number) =>
      `The estimate steered ${name} towards the goal, and it took ${count(saved)} fewer.`,
    noEarlyStop: (name: string) =>
      `${name} cannot stop at the goal, since none of its costs is final before the end.`,
    twoSides: (name: string) => `Here the second side of ${name} does not pay for itself.`,
    order: (name: string, ours: number, theirs: number) =>
      `They go in different orders, and that of ${name} ended sooner here (${nouns} taken: ${count(ours)} and ${count(theirs)}).`,
  }),
  showAll: 'Every algorithm',
  survey: ({ whole }: Nouns) => `Every algorithm on this ${whole}`,
  surveyLimit: (nodes: number, { nouns }: Nouns) =>
    `This table is for up to ${count(nodes)} ${nouns}.`,
  wrong: '✗ wrong',
  cycle: 'cycle',
  tooLarge: 'Too large for it',
  tooLong: 'Passed the step limit',
  plot: 'Work against height',
  plotMethod: (buildings: number) =>
    `Across: floors. Up: floors taken + moves tried + cells read, as the mean of ${buildings} real runs. Both scales are logarithmic, so a steeper line is a higher power of N.`,
  misfit: {
    counts: (name: string) => `${name} is not always right here: it treats all moves as equal.`,
    trusts: (name: string) =>
      `${name} is not always right here: it assumes that no move pays back.`,
    overrates: (name: string) =>
      `${name} is not always right here: its estimate can be more than the true cost.`,
  },
  noEstimate: 'A* has no estimate here, so it takes the very steps of Dijkstra.',
  noGoal: (name: string, instead: string) =>
    `${name} needs a goal. Without one, it takes the steps of ${instead}.`,
  refuses: (name: string, limit: number, nodes: number, instead: string, { nouns, whole }: Nouns) =>
    `${name} takes at most ${count(limit)} ${nouns}, and this ${whole} has ${count(nodes)}. Here is ${instead} instead.`,
  breakIt: 'Break it',
  lucky: (name: string, { whole }: Nouns) => `${name} happens to be right on this ${whole}.`,
  cheaper: (route: string) => `Cheaper: ${route}`,
  flaw: {
    counts: (f: Flawed) =>
      `${f.algorithm} counts moves, so it kept its first way to **${f.node}**, which costs ${f.kept}. Another way gets there for ${f.possible}.`,
    trusts: (f: Flawed) =>
      `${f.algorithm} called **${f.node}** final at ${f.kept}. A way that looked dearer pays back later, and gets there for ${f.possible}.`,
    overrates: (f: Flawed) =>
      `${f.algorithm} called **${f.node}** final at ${f.kept}. Its estimate put it off a way that gets there for ${f.possible}.`,
  },
  showMistake: (step: number) => `Go to the mistake (${count(step)})`,
  thisStep: 'This makes the mistake final.',
};

import { count } from '../numbers';

export const compare = {
  invitation: 'Two algorithms, one building. Press Play, and watch their counters part.',
  counters: {
    taken: 'Floors taken',
    tried: 'Moves tried',
    cells: 'Cells read',
    largest: 'Largest frontier',
  },
  sameWork: (work: number) =>
    `Both did the same work here: ${count(work)} floors, moves and cells in all.`,
  lessWork: (name: string, less: number, more: number, isWrong: boolean) =>
    `**${name} did less work**${isWrong ? ', for a wrong answer' : ''}: ${count(less)} floors, moves and cells in all, against ${count(more)}.`,
  numbersAre: (measure: string) => `On the floors: ${measure.toLowerCase()}`,
  because: {
    tooHasty: (name: string) => `${name} saved that work by making a floor final too soon.`,
    matrix: (name: string, cells: number) =>
      `${name} reads whole rows to find one or two moves: ${count(cells)} cells.`,
    allPairs: (name: string, cells: number) =>
      `${name} solves every pair of floors to answer one: ${count(cells)} cells.`,
    retaken: (name: string, times: number) =>
      `${name} had to redo a floor that had improved (${count(times)} in all).`,
    bothEnds: (name: string) => `With ${name}, each side covers only part of the way.`,
    smallSide: (name: string) => `${name} can stop as soon as either side runs out of floors.`,
    estimate: (name: string, saved: number) =>
      `The estimate steered ${name} towards the goal, and it took ${count(saved)} fewer.`,
    noEarlyStop: (name: string) =>
      `${name} cannot stop at the goal, since none of its costs is final before the end.`,
    twoSides: (name: string) =>
      `This search is too small for the second side of ${name} to pay for itself.`,
    order: (name: string, ours: number, theirs: number) =>
      `They take floors in different orders, and that of ${name} ended sooner here (floors taken: ${count(ours)} and ${count(theirs)}).`,
  },
  survey: 'All eight on this building',
  surveyLimit: (floors: number) =>
    `The table of all eight is for buildings of up to ${count(floors)} floors.`,
  wrong: '✗ wrong',
  tooTall: 'Too tall for a matrix',
  tooLong: 'Passed the step limit',
  plot: 'Work against height',
  plotMethod: (buildings: number) =>
    `Across: floors. Up: floors taken + moves tried + cells read, as the mean of ${buildings} real runs. Both scales are logarithmic, so a steeper line is a higher power of N.`,
  misfit: (name: string, weighsMoves: boolean) =>
    weighsMoves
      ? `${name} is not always right here: it assumes that no move pays back.`
      : `${name} is not always right here: it treats all moves as equal.`,
  breakIt: 'Break it',
  lucky: (name: string) => `${name} happens to be right on this building.`,
  cheaper: (route: string) => `Cheaper: ${route}`,
  countedPresses: (name: string, floor: number, kept: string, possible: string) =>
    `${name} counts presses, so it kept its first way to **floor ${floor}**, at ${kept}. Another way gets there at ${possible}.`,
  tookTooSoon: (name: string, floor: number, kept: string, possible: string) =>
    `${name} made **floor ${floor}** final at ${kept}. A way that looked dearer pays back on the way down, and gets there at ${possible}.`,
  showMistake: (step: number) => `Go to the mistake (${count(step)})`,
  thisStep: 'This makes the mistake final.',
};

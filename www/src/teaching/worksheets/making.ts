// Finding different buildings of equal difficulty.

import { inSlices, type Job } from '../../app/jobs';
import { quizPuzzle, search } from '../../core';
import { type Exercise, exerciseOf, KINDS } from '../../modes/practise/exercise';
import type { Sheet } from './sheet';

/** After this many seeds in a row that add nothing, a level has no more to give. */
const MAX_FRUITLESS = 1000;

function sheetOf(exercise: Exercise): Sheet {
  const algorithm = KINDS[exercise.kind] ?? 'bfs';
  const { puzzle, cost } = quizPuzzle(algorithm, exercise.level, exercise.seed);
  return { exercise, algorithm, cost, puzzle, steps: [...search(puzzle, algorithm, cost)] };
}

/** Sheets are equally hard when they take as many floors, for routes of as many presses. */
function difficulty({ steps }: Sheet): string {
  const last = steps.at(-1);
  return `${steps.filter(({ kind }) => kind === 'take').length} ${last?.kind === 'finish' && last.route?.floors.length}`;
}

/** Sorts buildings by difficulty, from the seed on, until one pile is big enough. */
export const sheetsJob = ({ code, kind, level, seed }: Exercise, wanted: number): Job<Sheet[]> => ({
  key: ['sheets', code, wanted],
  async run(signal, report) {
    const piles = new Map<string, Map<string, Sheet>>();
    let [largest, tried, grewAt]: [Sheet[], number, number] = [[], 0, 0];
    await inSlices(signal, () => {
      const sheet = sheetOf(exerciseOf(kind, level, (seed * 1000 + tried++) % 1e9));
      const pile = piles.get(difficulty(sheet)) ?? new Map<string, Sheet>();
      // Buildings that differ only where the search never goes would share one answer.
      piles.set(difficulty(sheet), pile.set(JSON.stringify(sheet.steps), sheet));
      if (pile.size > largest.length) [largest, grewAt] = [[...pile.values()], tried];
      return largest.length < wanted && tried < grewAt + MAX_FRUITLESS;
    });
    report(largest);
  },
});

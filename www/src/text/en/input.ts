import type { InputError, InputNotice, Place } from '../../core';
import { count } from '../numbers';

const FIELDS = {
  floors: 'the number of floors',
  start: 'the start',
  goal: 'the goal',
  jump: 'a jump',
};

export const at = ({ line, column }: Place): string => `Line ${line}, column ${column}: `;

export function cause(error: InputError): string {
  switch (error.kind) {
    case 'no-case':
      return 'there is no case here. Write N A B and then N jumps, as in 5 1 5 and 3 3 1 2 5.';
    case 'not-text':
      return 'this is not plain text. Save it as UTF-8 text or CSV.';
    case 'not-whole':
      return `${FIELDS[error.field]} is a whole number, but found “${error.found}”.`;
    case 'too-small':
      if (error.field === 'floors')
        return `the number of floors is 1 or more, or 0 to end, but found “${error.found}”.`;
      if (error.field === 'jump') return `a jump is 0 or more, but found “${error.found}”.`;
      return `floors count from 1, but ${FIELDS[error.field]} is “${error.found}”.`;
    case 'too-large':
      return `${FIELDS[error.field]} is at most ${count(error.limit)} in this page, but found “${error.found}”.`;
    case 'thousands':
      return `“${error.found}” seems to have a thousands separator. Write plain digits, with spaces between numbers.`;
    case 'named':
      return `“${error.found}” names its numbers. Write only the numbers, as in 5 1 5.`;
    case 'short-header':
      return `a case begins with N A B, and the input ends before ${FIELDS[error.field]}.`;
    case 'short-jumps':
      return `${error.floors === 1 ? '1 floor needs 1 jump' : `${error.floors} floors need ${error.floors} jumps`}, and the input ends after ${error.jumps}.`;
  }
}

export function remark(notice: InputNotice): string {
  switch (notice.kind) {
    case 'label':
      return `skipped the label “${notice.found}”.`;
    case 'unread':
      return `the input has ended, so nothing from “${notice.found}” on is read.`;
    case 'zero-as-jump':
      return `took this 0 as the jump of floor ${notice.floors}. If it is the closing 0, a jump is missing.`;
    case 'shared-line':
      return `a new case begins in mid-line. Check that the one before has exactly ${notice.floors} jumps.`;
    case 'case-count':
      return `took ${notice.floors} as the number of floors. If it is a count of cases, remove it: this format has none.`;
    case 'above-roof':
      return `${FIELDS[notice.field]} is floor ${notice.floor}, but the top floor is ${notice.floors}, so a judge expects -1. Choose another floor to watch a search.`;
  }
}

export const input = {
  label: 'Input',
  help: {
    lift: 'N A B, then the N jumps, as the judge gives them, for one case or many.',
    maze: 'Rows of squares: # is a wall, a dot is clear, a digit costs that much, S is the start and G the goal.',
    graph:
      'One edge on each line, as in A B 7. A first line N M START GOAL may give the counts and the ends. A matrix works too.',
    jugs: 'The two sizes, and the amount to measure.',
  },
  alsoWorks: 'You can also paste a shared link, or drop a file on the page.',
  readAs: 'Read as',
  forms: { auto: 'Whatever fits', building: 'Building', jugs: 'Jugs' },
  undirected: 'Edges go both ways',
  load: 'Load',
  openFile: 'Open a file',
  generateFloors: 'Floors of a new building',
  generate: 'Generate',
  useFloors: 'Use these floors',
  showCurrent: 'Use the puzzle on the screen',
  held: (characters: number) => `Only the beginning of ${count(characters)} characters is shown.`,
  clear: 'Clear',
};

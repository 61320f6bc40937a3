// English grammar that the sentences share.

import { count } from '../numbers';
import type { Nouns } from '../vocabulary';

export const capital = (words: string): string =>
  words.replace(/^(\*\*)?[a-z]/, (start) => start.toUpperCase());

/** "1 floor", "3 floors". */
export const some = (number: number, { noun, nouns }: Pick<Nouns, 'noun' | 'nouns'>): string =>
  `${count(number)} ${number === 1 ? noun : nouns}`;

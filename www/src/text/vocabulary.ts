// The words in which a world's searches are told. Each world has its own, in both languages.

export interface Vocabulary {
  /** What the whole is called: "building". */
  whole: string;
  /** What a node is called: "floor", and "floors". */
  noun: string;
  nouns: string;
  /** A node in a sentence: "floor 4". */
  node(name: string): string;
  /** A number of moves: "3 presses". */
  moves(count: number): string;
  /** The heading of a column of moves, and of one of costs. */
  movesHeading: string;
  costHeading: string;
  /** A route's total, at the head of the Result: "3 presses", "Cost 6". */
  total(cost: string): string;
  /** The question that the search answers, about nodes as a sentence has them. */
  intro(from: string, to: string | undefined): string;
  /** A move as the subject of a sentence: "UP 3 from floor 1". */
  move(from: number, by: number, to: number | undefined): string;
  /** The same before a sum, where the books have a word for that. */
  relax?(from: number, by: number, to: number): string;
  /** What becomes of a move that leads nowhere. */
  blocked?(by: number): string;
}

/** What a sentence needs to speak of a world's things. */
export type Nouns = Pick<Vocabulary, 'whole' | 'noun' | 'nouns'>;

/** A user's name can't close or open the stress that `**` marks in a sentence. */
export const asText = (name: string): string => name.replaceAll('*', '*\u200b');

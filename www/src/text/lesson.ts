// The words of a lesson. They write no number: a name in braces is filled in by the core.

export interface ScreenWords {
  words: string;
  question?: string;
  /** The right answer, with its reason. */
  answer?: string;
  /** For a choice among words. The options for a number are worked out. */
  options?: string[];
}

export interface LessonWords {
  title: string;
  summary: string;
  screens: ScreenWords[];
}

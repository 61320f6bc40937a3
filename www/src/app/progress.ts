// What the browser remembers between visits, and how its stored forms are read.

import * as v from 'valibot';

export const PROGRESS_VERSION = 2;

/** A table that drops a damaged entry, and keeps the others. */
const tableOf = <Entry extends v.GenericSchema>(entry: Entry) =>
  v.pipe(
    v.fallback(v.record(v.string(), v.unknown()), {}),
    v.transform((table) => {
      const entries = Object.entries(table).flatMap(([key, value]) => {
        const { success, output } = v.safeParse(entry, value);
        return success ? [[key, output]] : [];
      });
      return Object.fromEntries(entries) as Record<string, v.InferOutput<Entry>>;
    }),
  );

const Count = v.pipe(v.number(), v.integer(), v.minValue(0));
const Answer = v.union([v.number(), v.string()]);

const LessonProgress = v.object({
  isDone: v.boolean(),
  /** The screen at which it was left. */
  screen: v.fallback(Count, 1),
  /** Everything that was said on each screen, slips included. */
  answers: tableOf(v.array(Answer)),
});

const Progress = v.object({
  shortcuts: v.fallback(v.boolean(), true),
  /** Unset, the colours follow the system's. */
  scheme: v.fallback(v.optional(v.picklist(['light', 'dark'])), undefined),
  /** The name that homework was last done under, and the answers by homework, pupil and task. */
  pupil: v.fallback(v.optional(v.string()), undefined),
  lastHomework: v.fallback(
    v.optional(v.object({ tasks: v.array(v.string()), set: Count })),
    undefined,
  ),
  homework: v.optional(tableOf(v.array(Answer)), {}),
  /** By kind and level, such as `B2`: exercises finished, and the best score in percent. */
  exercises: v.optional(tableOf(v.object({ finished: Count, best: Count })), {}),
  lessons: v.optional(tableOf(LessonProgress), {}),
  /** The learner's own source in each language, and the one in hand. */
  program: v.fallback(
    v.object({
      language: v.picklist(['cpp', 'python']),
      cpp: v.optional(v.string()),
      python: v.optional(v.string()),
    }),
    { language: 'cpp' },
  ),
});

export type Answer = v.InferOutput<typeof Answer>;
export type LessonProgress = v.InferOutput<typeof LessonProgress>;
export type Progress = v.InferOutput<typeof Progress>;

export const NO_PROGRESS: Progress = v.parse(Progress, {});

/** Version 1 listed the numbers of the finished lessons. */
function fromVersion1(stored: Record<string, unknown>): object {
  const finished: unknown[] = Array.isArray(stored.lessons) ? stored.lessons : [];
  const done: LessonProgress = { isDone: true, screen: 1, answers: {} };
  return { ...stored, lessons: Object.fromEntries(finished.map((lesson) => [lesson, done])) };
}

/** Whatever can be read of what was stored. A later release's format is not guessed at. */
export function readProgress(stored: unknown): Progress | 'newer' {
  if (!v.is(v.looseObject({ version: v.number() }), stored)) return NO_PROGRESS;
  if (stored.version > PROGRESS_VERSION) return 'newer';
  return v.parse(Progress, stored.version === 1 ? fromVersion1(stored) : stored);
}

/** Applies one tab's changes to what is stored, which another tab may have added to. */
export function mergeProgress(stored: Progress, before: Progress, after: Progress): Progress {
  const changes = <Table extends object>(old: Table, now: Table): Partial<Table> =>
    Object.fromEntries(
      Object.entries(now).filter(([key, value]) => value !== old[key as keyof Table]),
    ) as Partial<Table>;
  const exercises = { ...stored.exercises };
  for (const [key, now] of Object.entries(changes(before.exercises, after.exercises))) {
    const { finished = 0, best = 0 } = exercises[key] ?? {};
    if (now)
      exercises[key] = {
        finished: Math.max(finished + 1, now.finished),
        best: Math.max(best, now.best),
      };
  }
  const lessons = Object.assign({}, stored.lessons, changes(before.lessons, after.lessons));
  const homework = Object.assign({}, stored.homework, changes(before.homework, after.homework));
  return { ...stored, ...changes(before, after), exercises, lessons, homework };
}

import { expect, test } from 'vitest';
import { mergeProgress, NO_PROGRESS, readProgress } from '../../www/src/app/progress';

const H2 = { finished: 3, best: 85 };
const lesson = { isDone: false, screen: 2, answers: { 1: [0] } };

test('version 1 keeps its switch, its best scores and its finished lessons', () => {
  const progress = readProgress({
    version: 1,
    shortcuts: false,
    exercises: { H2 },
    lessons: [2, 8],
  });
  expect(progress).toMatchObject({
    shortcuts: false,
    exercises: { H2 },
    lessons: { 2: { isDone: true }, 8: { isDone: true } },
  });
  expect(Object.keys(progress.lessons)).toEqual(['2', '8']);
});

test('a damaged entry costs no other', () => {
  const progress = readProgress({
    version: 2,
    shortcuts: 'yes',
    scheme: 7,
    exercises: { H2, B1: null, A1: { best: 'x' } },
    lessons: { 1: lesson, 2: [], 3: { ...lesson, answers: { 1: [0], 2: [{}] } } },
  });
  expect(progress).toEqual({
    ...NO_PROGRESS,
    exercises: { H2 },
    lessons: { 1: lesson, 3: lesson },
  });
});

test('anything else is no progress, and a newer format is not read', () => {
  for (const stored of [
    null,
    5,
    'text',
    [],
    {},
    { version: 1, exercises: 5, lessons: 'x' },
    { version: 2 },
  ]) {
    expect(readProgress(stored)).toEqual(NO_PROGRESS);
  }
  expect(readProgress({ version: 3, exercises: { H2 } })).toBe('newer');
});

test('two tabs keep each other’s progress', () => {
  const stored = { ...NO_PROGRESS, shortcuts: false, exercises: { H2 }, lessons: { 1: lesson } };
  const ours = {
    ...NO_PROGRESS,
    exercises: { H2: { finished: 1, best: 40 } },
    lessons: { 2: lesson },
  };
  expect(mergeProgress(stored, NO_PROGRESS, ours)).toEqual({
    ...stored,
    exercises: { H2: { finished: 4, best: 85 } },
    lessons: { 1: lesson, 2: lesson },
  });
});

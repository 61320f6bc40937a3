// An exercise in hand is its code and everything that the learner has said. The rest is worked out.

import { type Action, changeScreen, openScreen, type Rule } from '../../app/actions';
import type { Answer } from '../../app/progress';
import type { Screen, ScreenLink } from '../screens';
import { type Exercise, parseExercise } from './exercise';
import { mark } from './marking';

/** What a screen that holds an exercise has. */
export interface Answering {
  exercise?: Exercise;
  /** Slips included. */
  answers: Answer[];
  /** An answer that has not been entered yet. */
  typed?: string;
}

export interface ExerciseScreen extends Answering {
  name: 'exercise';
  exercise: Exercise;
}

const ANSWERING = ['exercise', 'lesson', 'homework'] as const;

export const beginExercise = (exercise: Exercise): Action =>
  openScreen({ name: 'exercise', exercise, answers: [] });

export const giveAnswer = (said: Answer): Action =>
  changeScreen(ANSWERING, ({ answers }) => ({ answers: [...answers, said], typed: undefined }));

export const typeAnswer = (typed: string): Action =>
  changeScreen([...ANSWERING, 'practise'], () => ({ typed }));

const answersOf = (screen: Screen): Answer[] | undefined =>
  'answers' in screen ? screen.answers : undefined;

/** The answer that ends an exercise records its score. */
export const keepScore: Rule = (state, before) => {
  const { screen, progress } = state;
  const isAnswer = state.visit === before.visit && answersOf(screen) !== answersOf(before.screen);
  if (!isAnswer || !('answers' in screen) || !screen.exercise) return state;
  const percent = mark(screen.exercise, screen.answers).percent;
  if (percent === undefined) return state;
  const key = screen.exercise.kind + screen.exercise.level;
  const { finished = 0, best = 0 } = progress.exercises[key] ?? {};
  const record = { finished: finished + 1, best: Math.max(best, percent) };
  return {
    ...state,
    progress: { ...progress, exercises: { ...progress.exercises, [key]: record } },
  };
};

export const exerciseLink: ScreenLink<ExerciseScreen> = {
  mode: 'practise',
  read(link) {
    const code = link.text('exercise');
    const exercise = code ? parseExercise(code) : undefined;
    if (code && !exercise) link.refuse('exercise', code, { kind: 'exercise' });
    return exercise && { name: 'exercise', exercise, answers: [] };
  },
  write: ({ exercise }) => ({ exercise: exercise.code }),
};

// One screen of a lesson. Its answers are also kept with the learner's progress, so that the
// lesson resumes where it was left.

import { type Action, changeProgress, inTurn, openScreen, type Rule, set } from '../../app/actions';
import { Parameters } from '../../app/parameters';
import type { Answer, LessonProgress } from '../../app/progress';
import { rememberLast } from '../../app/remember';
import type { State } from '../../app/state';
import { FIRST_STATE } from '../../app/state';
import { clamp } from '../../ui/numbers';
import { searchOf } from '../../worlds/search';
import { type Check, checkLink, newCheck } from '../check/state';
import { mark } from '../practise/marking';
import { type Answering, exerciseLink } from '../practise/state';
import type { ScreenLink } from '../screens';
import { LESSONS, type Plan } from './plan';

export interface LessonScreen extends Answering {
  name: 'lesson';
  /** Both count from 1. */
  lesson: number;
  screen: number;
  check?: Check;
}

export const searchIn = rememberLast(searchOf);

const UNTOUCHED: LessonProgress = { isDone: false, screen: 1, answers: {} };

export const progressIn = ({ progress }: State, lesson: number): LessonProgress =>
  progress.lessons[lesson] ?? UNTOUCHED;

export const plansOf = (lesson: number): Plan[] => LESSONS[lesson - 1] ?? [];

export const planOf = ({ lesson, screen }: LessonScreen): Plan =>
  plansOf(lesson)[screen - 1] ?? { link: '' };

const exerciseIn = ({ link }: Plan) =>
  exerciseLink.read?.(new Parameters(link), FIRST_STATE)?.exercise;

/** Without a screen's number, it is the one at which the lesson was left. */
function lessonScreen(state: State, lesson: number, number?: number): LessonScreen {
  const screen = number ?? clamp(progressIn(state, lesson).screen, 1, plansOf(lesson).length);
  const answers = progressIn(state, lesson).answers[screen] ?? [];
  const opened: LessonScreen = { name: 'lesson', lesson, screen, answers };
  const plan = planOf(opened);
  return {
    ...opened,
    exercise: exerciseIn(plan),
    check: checkLink.read?.(new Parameters(plan.link), state)?.check,
  };
}

export const openLesson =
  (lesson: number, screen?: number): Action =>
  (state) => {
    const opened = lessonScreen(state, lesson, screen);
    return inTurn(openScreen(opened), set({ step: searchIn(planOf(opened).link).step }))(state);
  };

const changeLesson =
  (lesson: number, change: Partial<LessonProgress>): Action =>
  (state) =>
    changeProgress({
      lessons: { ...state.progress.lessons, [lesson]: { ...progressIn(state, lesson), ...change } },
    })(state);

/** Forgets the answers to one screen, or to all. A lesson that was done stays done. */
export const answerAgain =
  (lesson: number, screen?: number): Action =>
  (state) => {
    const answers = screen ? { ...progressIn(state, lesson).answers, [screen]: [] } : {};
    return inTurn(changeLesson(lesson, { answers }), openLesson(lesson, screen ?? 1))(state);
  };

export function isAnswered(plan: Plan, answers: Answer[] = []): boolean {
  const exercise = exerciseIn(plan);
  if (!exercise) return plan.ask === undefined || answers.length > 0;
  return answers.length > 0 && mark(exercise, answers).percent !== undefined;
}

/** The first screen of a lesson that still has a question open. */
export function firstUnanswered(
  lesson: number,
  answers: LessonProgress['answers'],
): number | undefined {
  const index = plansOf(lesson).findIndex((plan, index) => !isAnswered(plan, answers[index + 1]));
  return index < 0 ? undefined : index + 1;
}

/** A question about one step is answered on that step's picture. */
export const pinnedStep = (shown: LessonScreen): number | undefined =>
  shown.answers.length === 0 ? searchIn(planOf(shown).link).step || undefined : undefined;

export const keepLesson: Rule = (state, before) => {
  if (state.screen.name !== 'lesson' || state.screen === before.screen) return state;
  const { lesson, screen, answers: given } = state.screen;
  const known = progressIn(state, lesson);
  if (known.screen === screen && (given.length === 0 || given === known.answers[screen]))
    return state;
  const answers = given.length > 0 ? { ...known.answers, [screen]: given } : known.answers;
  return changeLesson(lesson, {
    screen,
    answers,
    isDone: known.isDone || !firstUnanswered(lesson, answers),
  })(state);
};

export const lessonLink: ScreenLink<LessonScreen> = {
  mode: 'lessons',
  read(link, state) {
    const lesson = link.whole('lesson', 1, LESSONS.length);
    const screen = link.whole('screen', 1, plansOf(lesson ?? 1).length);
    const opened = lesson ? lessonScreen(state, lesson, screen) : undefined;
    const format = opened?.check && checkLink.read?.(link, state)?.check.format;
    return opened && format ? { ...opened, check: newCheck(format) } : opened;
  },
  write: (shown, { step }) => ({
    lesson: shown.lesson,
    screen: shown.screen,
    step: pinnedStep(shown) ?? step,
    check: shown.check?.format,
  }),
  firstStep: (screen) => searchIn(planOf(screen).link).step,
};

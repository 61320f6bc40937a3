// The three screens of homework: setting it, doing it and marking it.

import {
  type Action,
  changeProgress,
  changeScreen,
  inTurn,
  newVisit,
  type Rule,
} from '../../app/actions';
import type { Fields, Parameters } from '../../app/parameters';
import type { Answer } from '../../app/progress';
import { rememberLast } from '../../app/remember';
import type { State } from '../../app/state';
import type { Answering } from '../practise/state';
import type { ScreenLink } from '../screens';
import { type Assignment, areTasks, exercisesOf, idOf, nameKey } from './assignment';

export interface SettingScreen {
  name: 'setting';
  assignment: Assignment;
}

export interface HomeworkScreen extends Answering {
  name: 'homework';
  assignment: Assignment;
  /** Unset until they have said who they are. */
  pupil?: string;
  /** The place of the exercise in hand. */
  task?: number;
}

export interface ReceiptsScreen {
  name: 'receipts';
  assignment?: Assignment;
  pasted: string;
  /** One pupil's task, after this many of their answers. */
  replay?: { row: number; task: number; count: number };
}

const ownExercises = rememberLast(exercisesOf);

const keyOf = ({ assignment, pupil = '' }: HomeworkScreen): string =>
  `${idOf(assignment)} ${nameKey(pupil)}`;

export const answersIn = ({ progress }: State, screen: HomeworkScreen): Answer[][] =>
  screen.assignment.tasks.map((_, task) => progress.homework[`${keyOf(screen)} ${task}`] ?? []);

/** What is typed but not handed in is kept beside a task's answers. */
const draftKey = (screen: HomeworkScreen, task: number | undefined): string =>
  `${keyOf(screen)} ${task} typed`;

export const beginAs =
  (pupil: string | undefined): Action =>
  (state) =>
    inTurn(
      newVisit,
      changeScreen('homework', () => ({ pupil, typed: undefined })),
      changeProgress(
        pupil && state.screen.name === 'homework'
          ? { pupil, lastHomework: state.screen.assignment }
          : {},
      ),
    )(state);

export const openTask =
  (task: number | undefined): Action =>
  (state) =>
    inTurn(
      newVisit,
      changeScreen('homework', (screen) => ({
        task,
        typed: state.progress.homework[draftKey(screen, task)]?.join(),
        exercise:
          task === undefined
            ? undefined
            : ownExercises(screen.assignment, screen.pupil ?? '')[task],
        answers: answersIn(state, screen)[task ?? -1] ?? [],
      })),
    )(state);

/** What is stored counts, so going Back to an earlier screen takes no answer back. */
export const keepHomework: Rule = (state, before) => {
  const { screen } = state;
  if (screen.name !== 'homework' || screen.task === undefined || before.screen.name !== 'homework')
    return state;
  if (state.visit !== before.visit || screen === before.screen) return state;
  const given = answersIn(state, screen)[screen.task] ?? [];
  const answers =
    screen.answers === before.screen.answers ? given : [...given, ...screen.answers.slice(-1)];
  const homework = {
    ...state.progress.homework,
    ...(answers !== given && { [`${keyOf(screen)} ${screen.task}`]: answers }),
    [draftKey(screen, screen.task)]: [screen.typed ?? ''],
  };
  return inTurn(
    changeScreen('homework', () => ({ answers })),
    changeProgress({ homework }),
  )(state);
};

function readAssignment(link: Parameters): Assignment | undefined {
  const listed = link.text('homework');
  const tasks = listed?.toUpperCase().split(/[\s,]+/) ?? [];
  if (listed && !areTasks(tasks))
    link.refuse('homework', listed, { kind: 'like', example: 'D1,G2,R1' });
  return listed && areTasks(tasks) ? { tasks, set: link.whole('set', 0, 999_999) ?? 1 } : undefined;
}

const fieldsOf = (assignment: Assignment | undefined): Fields =>
  assignment?.tasks.length ? { homework: assignment.tasks.join(), set: assignment.set } : {};

const TEACHERS_SCREENS = ['set', 'mark'];

export const settingLink: ScreenLink<SettingScreen> = {
  mode: 'practise',
  read: (link) =>
    link.oneOf('teacher', TEACHERS_SCREENS) === 'set'
      ? {
          name: 'setting',
          assignment: readAssignment(link) ?? {
            tasks: [],
            set: link.whole('set', 0, 999_999) ?? 1,
          },
        }
      : undefined,
  write: ({ assignment }) => ({ teacher: 'set', ...fieldsOf(assignment), set: assignment.set }),
};

export const receiptsLink: ScreenLink<ReceiptsScreen> = {
  mode: 'practise',
  read: (link) =>
    link.text('teacher') === 'mark'
      ? { name: 'receipts', assignment: readAssignment(link), pasted: '' }
      : undefined,
  write: ({ assignment }) => ({ teacher: 'mark', ...fieldsOf(assignment) }),
};

export const homeworkLink: ScreenLink<HomeworkScreen> = {
  mode: 'practise',
  read(link, { progress }) {
    const assignment = readAssignment(link);
    return assignment && { name: 'homework', assignment, answers: [], typed: progress.pupil };
  },
  write: ({ assignment }) => fieldsOf(assignment),
};

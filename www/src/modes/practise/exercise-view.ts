// An exercise being done, on its own screen or in a lesson.

import { html, nothing, type TemplateResult } from 'lit-html';
import { openScreen } from '../../app/actions';
import { LAST_STEP } from '../../app/state';
import { act } from '../../app/store';
import type { Scene } from '../../playback/scene';
import { stage } from '../../playback/stage';
import { text } from '../../text';
import { focusNext } from '../../ui/after-drawing';
import { button, type Content } from '../../ui/controls';
import { split } from '../../ui/layout';
import { randomSeed } from '../../ui/numbers';
import { building } from '../../worlds/lift/picture';
import { liftProblem } from '../../worlds/lift/problem';
import type { ScreenView } from '../view';
import { drivePanel } from './drive';
import { type Exercise, exerciseOf, type Kind } from './exercise';
import { mark } from './marking';
import { answer, quizPanel, quizReminder, spotlightOn } from './quiz';
import { exerciseName } from './score';
import { type Answering, beginExercise, type ExerciseScreen } from './state';

/** Three digits are enough for a class, and quick to copy from a blackboard. */
const SEEDS = 1000;

export function begin(exercise: Exercise): void {
  act(beginExercise(exercise));
  focusNext('.answers button');
}

export const beginNew = (kind: Kind, level: number): void =>
  begin(exerciseOf(kind, level, randomSeed(SEEDS)));

export function exerciseScene(exercise: Exercise, { answers }: Answering): Scene {
  const marking = mark(exercise, answers);
  if (marking.kind === 'quiz') {
    return {
      lanes: [{ spec: marking.spec, spotlight: spotlightOn(marking.question) }],
      pinnedAt: marking.position,
    };
  }
  const { puzzle, ride, percent } = marking;
  return {
    lanes: [{ spec: { problem: liftProblem(puzzle, 'presses'), algorithm: 'bfs' }, ride }],
    pinnedAt: percent === undefined ? 0 : LAST_STEP,
  };
}

export function drawExercise(
  exercise: Exercise,
  { answers, typed }: Answering,
  top: Content,
  after: Content,
): TemplateResult {
  const [marking, track] = [mark(exercise, answers), stage.first];
  const isQuiz = marking.kind === 'quiz';
  const wantsFloor =
    isQuiz && (marking.question?.kind === 'take' || marking.question?.kind === 'lead');
  return split({
    look: 'answering',
    top,
    picture: building({ ...stage.lanes[0], track, onNode: wantsFloor ? answer : undefined }),
    lead: isQuiz
      ? quizPanel(exercise, marking, track, typed)
      : drivePanel(exercise, marking, track),
    rest: html`${isQuiz ? quizReminder(marking, track) : nothing}${after}`,
  });
}

export const exerciseView: ScreenView<ExerciseScreen> = {
  scene: (screen) => exerciseScene(screen.exercise, screen),
  draw(screen) {
    const t = text().practise;
    const { exercise } = screen;
    const isOver = mark(exercise, screen.answers).percent !== undefined;
    const showAll = (): void => {
      act(openScreen({ name: 'practise' }));
      focusNext('.gallery button');
    };
    return drawExercise(
      exercise,
      screen,
      html`<div class="row spread"><h2 class="big">${exerciseName(exercise)}</h2>
        <span class="quiet">${t.code} <b class="code">${exercise.code}</b></span></div>`,
      html`<div class="row">${button(t.another, () => beginNew(exercise.kind, exercise.level), isOver ? 'primary' : '')}
        ${isOver ? button(t.again, () => begin(exercise)) : nothing}${button(t.all, showAll)}</div>`,
    );
  },
};

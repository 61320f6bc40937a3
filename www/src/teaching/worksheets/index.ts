// Printable worksheets: different buildings of equal difficulty, and a separate answer key.

import { html, nothing, type TemplateResult } from 'lit-html';
import { redraw, state, update } from '../app/state';
import { quizPuzzle, type Step, search } from '../core';
import {
  type Exercise,
  exerciseOf,
  KINDS,
  type Kind,
  LEVELS,
  parseExercise,
} from '../modes/practise/exercise';
import type { Screen } from '../modes/screen';
import { nextTask, workSlice } from '../playback/track';
import { languageButton } from '../shell/header';
import { MAX_SHEETS } from '../shell/link';
import { text } from '../text';
import { button, checkbox, numberField, select } from '../ui/controls';
import { answerKey, type Sheet, worksheet } from './sheet';

/** After this many seeds in a row that add nothing, a level has no more to give. */
const MAX_FRUITLESS = 1000;
const TRACED = (Object.keys(KINDS) as Kind[]).filter((kind) => KINDS[kind]);

let made: { key: string; sheets: Sheet[]; isDone: boolean } | undefined;
const included = { sheets: true, key: true };

function firstExercise(): Exercise {
  const exercise = parseExercise(state.exercise ?? '');
  return exercise && KINDS[exercise.kind] ? exercise : exerciseOf('B', 1, 1);
}

function sheetOf(exercise: Exercise): Sheet {
  const algorithm = KINDS[exercise.kind] ?? 'bfs';
  const { puzzle, cost } = quizPuzzle(algorithm, exercise.level, exercise.seed);
  const steps: Step[] = [...search(puzzle, algorithm, cost)];
  return { exercise, algorithm, cost, puzzle, steps };
}

/** Sheets are equally hard when they take as many floors, for routes of as many presses. */
function difficulty({ steps }: Sheet): string {
  const last = steps.at(-1);
  return `${steps.filter(({ kind }) => kind === 'take').length} ${last?.kind === 'finish' && last.route?.floors.length}`;
}

/** Sorts buildings by difficulty, from the seed on, until one pile is big enough. */
async function make(
  own: NonNullable<typeof made>,
  { kind, level, seed }: Exercise,
  wanted: number,
): Promise<void> {
  const piles = new Map<string, Map<string, Sheet>>();
  let [tried, grewAt] = [0, 0];
  const addOne = (): boolean => {
    const sheet = sheetOf(exerciseOf(kind, level, (seed * 1000 + tried++) % 1e9));
    const pile = piles.get(difficulty(sheet)) ?? new Map<string, Sheet>();
    // Buildings that differ only where the search never goes would share one answer.
    piles.set(difficulty(sheet), pile.set(JSON.stringify(sheet.steps), sheet));
    if (pile.size > own.sheets.length) [own.sheets, grewAt] = [[...pile.values()], tried];
    return own.sheets.length < wanted && tried < grewAt + MAX_FRUITLESS;
  };
  while (made === own && workSlice(addOne)) await nextTask();
  own.isDone = true;
  redraw();
}

function settings(first: Exercise): TemplateResult {
  const t = text();
  const change = ({
    kind = first.kind,
    level = first.level,
    seed = first.seed,
  }: Partial<Exercise>) => update({ exercise: exerciseOf(kind, level, seed).code });
  const include = (part: keyof typeof included) =>
    checkbox(t.teach.include[part], included[part], (isOn) => {
      included[part] = isOn;
      redraw();
    });
  return html`<div class="card stack unprinted"><div class="row spread"><h1>${t.teach.aids.worksheets.name}</h1>
      <div class="row">${languageButton()}${button(t.teach.leave, () => update({ display: 'page' }))}</div></div>
    <div class="row">${select(
      t.ui.algorithm,
      TRACED,
      (kind) => t.algorithms[KINDS[kind] ?? 'bfs'],
      first.kind,
      (kind) => change({ kind }),
    )}
      ${select(
        t.teach.level,
        LEVELS.map(String),
        (level) => t.practise.level(Number(level)),
        String(first.level),
        (level) => change({ level: Number(level) }),
      )}
      ${numberField(t.teach.sheets, state.sheets, [1, MAX_SHEETS], (sheets) => update({ sheets }))}
      ${numberField(t.teach.seed, first.seed, [0, 999_999], (seed) => change({ seed }))}
      ${include('sheets')}${include('key')}${button(t.teach.print, () => print(), 'primary')}</div></div>`;
}

export const worksheets: Screen = {
  tracks: () => [],
  view() {
    const t = text();
    const first = firstExercise();
    const key = `${first.code} ${state.sheets}`;
    if (made?.key !== key) {
      made = { key, sheets: [], isDone: false };
      make(made, first, state.sheets);
    }
    const sheets = made.isDone ? made.sheets : [];
    const isShort = made.isDone && sheets.length < state.sheets;
    return html`<main class="gallery narrow papers">${settings(first)}
      <p role="status" class="quiet unprinted">${made.isDone ? (isShort ? t.teach.onlySheets(sheets.length) : '') : t.ui.working}</p>
      ${included.sheets ? sheets.map(worksheet) : nothing}${included.key && sheets.length ? answerKey(sheets) : nothing}</main>`;
  },
};

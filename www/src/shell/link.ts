// The state as the part of an address after `#`, and back.

import type { Message } from '../app/messages';
import {
  CODES,
  DISPLAYS,
  defaultState,
  FORMATS,
  LANGUAGES,
  MODES,
  SPEEDS,
  type State,
  VIEWS,
} from '../app/state';
import { ALGORITHMS, COSTS, MAX_FLOORS, MAX_JUMP, MISTAKES, type Puzzle, seeded } from '../core';
import { LESSONS } from '../modes/lessons/plan';
import { parseExercise } from '../modes/practise/exercise';

const MAX_SEED = 2 ** 32 - 1;
export const MAX_SHEETS = 40;

/** An address holds this many jumps without slowing the browser. */
const MAX_ADDRESS_FLOORS = 2000;

/** Algorithms whose own data structure is the Matrix view. */
export const viewFor = (algorithm: State['algorithm']): State['view'] =>
  algorithm === 'floyd' || algorithm === 'dijkstra-matrix' ? 'matrix' : undefined;

/** Reads parameters, and remembers the ones that it had to pass over. */
class Parameters {
  readonly problems: Message[] = [];
  private readonly values: URLSearchParams;

  constructor(link: string) {
    this.values = new URLSearchParams(link.slice(link.indexOf('#') + 1));
  }

  text(name: string): string | undefined {
    return this.values.get(name)?.trim() || undefined;
  }

  refuse(name: string, found: string, expected: Message): undefined {
    const quoted = found.length > 24 ? `${found.slice(0, 24)}…` : found;
    this.problems.push((t) => t.input.badParameter(name, quoted, expected(t)));
  }

  oneOf<T extends string>(name: string, choices: readonly T[]): T | undefined {
    const found = this.text(name);
    if (found === undefined) return undefined;
    const choice = choices.find((choice) => choice === found.toLowerCase());
    return choice ?? this.refuse(name, found, (t) => t.input.oneOf(choices));
  }

  whole(name: string, least: number, most: number, found = this.text(name)): number | undefined {
    if (found === undefined) return undefined;
    const isValid = /^\d+$/.test(found) && Number(found) >= least && Number(found) <= most;
    return isValid ? Number(found) : this.refuse(name, found, (t) => t.input.between(least, most));
  }
}

function readJumps(parameters: Parameters): Uint32Array | undefined {
  const words = parameters
    .text('jumps')
    ?.replace(/[,，]$/, '')
    .split(/\s*[,，]\s*|\s+/, MAX_FLOORS + 1);
  if (!words) return undefined;
  if (words.length > MAX_FLOORS) {
    return parameters.refuse('jumps', '…', (t) => t.input.atMostFloors(MAX_FLOORS));
  }
  const jumps = new Uint32Array(words.length);
  for (const [index, word] of words.entries()) {
    const jump = parameters.whole('jumps', 0, MAX_JUMP, word);
    if (jump === undefined) return undefined;
    jumps[index] = jump;
  }
  return jumps;
}

function readBuilding(parameters: Parameters, usual: Puzzle): Pick<State, 'puzzle' | 'seed'> {
  const jumps = readJumps(parameters);
  const floors = parameters.whole('floors', 1, MAX_FLOORS);
  const given = parameters.whole('seed', 0, MAX_SEED);
  if (parameters.text('omitted')) parameters.problems.push((t) => t.input.omitted);
  const seed = jumps || !floors ? undefined : (given ?? 1);
  let puzzle = jumps ? { jumps, from: 1, to: jumps.length } : usual;
  if (floors && seed !== undefined) puzzle = seeded(floors, seed);
  // The trip of a building that could not be read means nothing in another one.
  if (puzzle === usual && parameters.problems.length > 0) return { puzzle, seed };
  const from = parameters.whole('from', 1, puzzle.jumps.length) ?? puzzle.from;
  const to = parameters.whole('to', 1, puzzle.jumps.length) ?? puzzle.to;
  return { puzzle: { jumps: puzzle.jumps, from, to }, seed };
}

const MODE_PARAMETERS = {
  lesson: 'lessons',
  exercise: 'practise',
  mistake: 'mistakes',
  check: 'mistakes',
} as const;

/** The mode that a link must mean, when it names none but has one's parameter. */
const impliedMode = (parameters: Parameters): State['mode'] | undefined =>
  Object.entries(MODE_PARAMETERS).find(([name]) => parameters.text(name))?.[1];

/** The state that a link describes. What is broken keeps its default, and is reported. */
export function readLink(link: string, lang?: State['lang']): [State, Message[]] {
  const parameters = new Parameters(link);
  const usual = defaultState();
  const building = readBuilding(parameters, usual.puzzle);
  const algorithm = parameters.oneOf('algorithm', ALGORITHMS) ?? usual.algorithm;
  const view = parameters.oneOf('view', [...VIEWS, 'none']) ?? viewFor(algorithm);
  const lesson = parameters.whole('lesson', 1, LESSONS.length);
  const code = parameters.text('exercise');
  const exercise = code && parseExercise(code)?.code;
  if (code && !exercise) parameters.refuse('exercise', code, (t) => t.input.exerciseCode);
  const mistake = parameters.oneOf(
    'mistake',
    MISTAKES.map(({ name }) => name),
  );
  const state: State = {
    ...building,
    mode:
      parameters.oneOf('mode', MODES) ??
      (parameters.problems.length === 0 ? impliedMode(parameters) : undefined) ??
      usual.mode,
    lang: parameters.oneOf('lang', LANGUAGES) ?? lang ?? usual.lang,
    display: parameters.oneOf('display', DISPLAYS) ?? usual.display,
    algorithm,
    versus: parameters.oneOf('versus', ALGORITHMS) ?? usual.versus,
    cost: parameters.oneOf('cost', COSTS) ?? usual.cost,
    step: parameters.whole('step', 0, Number.POSITIVE_INFINITY) ?? 0,
    code: parameters.oneOf('code', CODES),
    view: view === 'none' ? undefined : view,
    speed: parameters.oneOf('speed', SPEEDS),
    large: parameters.whole('large', 0, 1) === 1,
    ask: parameters.whole('ask', 0, 1) === 1,
    exercise,
    sheets: parameters.whole('sheets', 1, MAX_SHEETS) ?? usual.sheets,
    mistake,
    ownBuilding: building.puzzle.jumps !== usual.puzzle.jumps,
    check: parameters.oneOf('check', FORMATS),
    lesson,
    screen: parameters.whole('screen', 1, LESSONS[(lesson ?? 1) - 1]?.length ?? 1) ?? 1,
  };
  return [state, parameters.problems];
}

type Fields = Record<string, string | number | undefined>;

function buildingFields({ puzzle, seed }: State, maxFloors: number): Fields {
  const { jumps, from, to } = puzzle;
  if (seed !== undefined) return { floors: jumps.length, seed, from, to };
  return jumps.length > maxFloors ? { omitted: jumps.length } : { jumps: jumps.join(), from, to };
}

function modeFields(state: State, maxFloors: number): Fields {
  const { algorithm, cost, step, exercise, mistake, check, lesson, code } = state;
  if (state.display === 'worksheets') return { exercise, sheets: state.sheets };
  const search = () => ({ ...buildingFields(state, maxFloors), algorithm, cost, step });
  const view = state.view === viewFor(algorithm) ? undefined : (state.view ?? 'none');
  switch (state.mode) {
    case 'watch':
      return { ...search(), code, view, large: state.large ? 1 : undefined };
    case 'compare':
      return { ...search(), versus: state.versus };
    case 'practise':
      return { exercise };
    case 'mistakes':
      if (check || !mistake) return { check };
      return { ...(state.ownBuilding && buildingFields(state, maxFloors)), mistake, step };
    case 'lessons':
      return lesson ? { lesson, screen: state.screen, step, check } : {};
  }
}

/** Every value is a number or one of our own names, so none needs escaping. */
export function writeLink(state: State, maxFloors = MAX_ADDRESS_FLOORS): string {
  const fields: Fields = {
    ...modeFields(state, maxFloors),
    mode: state.mode === 'watch' ? undefined : state.mode,
    display: state.display === 'page' ? undefined : state.display,
    ask: state.ask && state.display === 'presenter' ? 1 : undefined,
    speed: state.speed,
    lang: state.lang,
  };
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  return `#${given.map((field) => field.join('=')).join('&')}`;
}

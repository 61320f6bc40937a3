// The one state, from which the link and every view are drawn.

import type { Algorithm, Cost, Mistake, Puzzle } from '../core';

export const MODES = ['watch', 'compare', 'practise', 'mistakes', 'lessons'] as const;
export const LANGUAGES = ['en', 'zh'] as const;
export const DISPLAYS = ['page', 'presenter', 'embed', 'worksheets'] as const;
export const CODES = ['pseudocode', 'cpp', 'python', 'rust'] as const;
export const VIEWS = ['tree', 'table', 'graph', 'matrix'] as const;
export const SPEEDS = ['0.25', '0.5', '1', '2', '4', '20', '100', 'whole'] as const;
export const FORMATS = ['hdu', 'luogu'] as const;

export type Mode = (typeof MODES)[number];
export type Language = (typeof LANGUAGES)[number];
export type Code = (typeof CODES)[number];
export type View = (typeof VIEWS)[number];
export type Speed = (typeof SPEEDS)[number];

export interface State {
  mode: Mode;
  lang: Language;
  display: (typeof DISPLAYS)[number];
  puzzle: Puzzle;
  /** Set while the jumps are exactly those that this seed generates. */
  seed: number | undefined;
  algorithm: Algorithm;
  versus: Algorithm;
  cost: Cost;
  step: number;
  code: Code | undefined;
  view: View | undefined;
  /** The code and the view take the room of the toolbar and the frontier. */
  large: boolean;
  /** Unset, the speed suits the height of the building. */
  speed: Speed | undefined;
  /** The presenter view asks the class before each step. */
  ask: boolean;
  exercise: string | undefined;
  sheets: number;
  mistake: Mistake | undefined;
  /** The mistake runs on `puzzle`, and not on its own example. */
  ownBuilding: boolean;
  check: (typeof FORMATS)[number] | undefined;
  lesson: number | undefined;
  screen: number;
}

export const FIRST_PUZZLE: Puzzle = { jumps: [8, 1, 1, 4, 2, 3, 1, 5, 1], from: 5, to: 9 };

export function defaultState(): State {
  return {
    mode: 'watch',
    lang: navigator.language.toLowerCase().startsWith('zh') ? 'zh' : 'en',
    display: 'page',
    puzzle: FIRST_PUZZLE,
    seed: undefined,
    algorithm: 'bfs',
    versus: 'dijkstra',
    cost: 'presses',
    step: 0,
    code: undefined,
    view: undefined,
    large: false,
    speed: undefined,
    ask: false,
    exercise: undefined,
    sheets: 6,
    mistake: undefined,
    ownBuilding: false,
    check: undefined,
    lesson: undefined,
    screen: 1,
  };
}

export const state: State = defaultState();

let draw = (): void => {};
let isQueued = false;
let isResting = false;

/** Making a building this tall is work enough for one task, so drawing it waits for the next. */
const HEAVY_FLOORS = 100_000;

export function onRedraw(listener: () => void): void {
  draw = listener;
}

/** Draws once, however many changes the current event makes. */
export function redraw(): void {
  if (isQueued) return;
  isQueued = true;
  queueMicrotask(() => {
    isQueued = false;
    if (!isResting) draw();
  });
}

export function update(change: Partial<State>): void {
  Object.assign(state, change);
  if ((change.puzzle?.jumps.length ?? 0) > HEAVY_FLOORS) {
    isResting = true;
    setTimeout(() => {
      isResting = false;
      redraw();
    });
  }
  redraw();
}

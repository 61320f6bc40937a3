// Your program: what the last check found, and which run is being stepped through.

import type { CompileError, Crash, Language } from '../../../../runners/contract';
import { type Action, changeProgress, changeScreen, inTurn, set } from '../../app/actions';
import type { Message } from '../../app/messages';
import type { State } from '../../app/state';
import type { Puzzle, Report } from '../../core';
import type { ScreenLink } from '../screens';
import { STARTERS } from './starters';

export interface Source {
  language: Language;
  text: string;
}

/** What checking a source came to. `crash` and `files` are those of the run that is reported. */
export type Outcome = CompileError | { report: Report; crash?: Crash; files: string[] };

/** An input, and the building in it that is drawn. */
export interface Trial {
  input: string;
  puzzle: Puzzle;
}

export interface Checked {
  source: Source;
  outcome: Outcome;
}

/** One pupil's file. */
export interface Marked {
  file: string;
  checked?: Checked;
  trouble?: Message;
}

export interface ProgramScreen {
  name: 'program';
  checked?: Checked;
  /** A class's files that have been marked so far, of how many. */
  marks?: { rows: Marked[]; files: number };
  showsMarks?: boolean;
  /** In place of the failing input. */
  own?: Trial;
  /** A building of the user's own, while it is being typed. */
  typed?: string;
}

/** The text is kept with the learner's progress, so that neither Back nor a new visit loses it. */
export function sourceIn({ progress: { program } }: State): Source {
  const { language } = program;
  return { language, text: program[language] ?? STARTERS[language] };
}

export const chooseLanguage =
  (language: Language): Action =>
  (state) =>
    changeProgress({ program: { ...state.progress.program, language } })(state);

export const setSource =
  ({ language, text }: Source): Action =>
  (state) =>
    changeProgress({ program: { ...state.progress.program, language, [language]: text } })(state);

export const changeProgram = (change: Partial<ProgramScreen>): Action =>
  changeScreen('program', () => change);

export const showRun = (change: Partial<ProgramScreen>): Action =>
  inTurn(changeProgram({ own: undefined, typed: undefined, ...change }), set({ step: 0 }));

/** Whether the last check was of the text as it stands. */
export function isCurrent({ checked }: ProgramScreen, state: State): boolean {
  const { language, text } = sourceIn(state);
  return checked?.source.language === language && checked.source.text === text;
}

export function trialOf({ checked, own, showsMarks }: ProgramScreen): Trial | undefined {
  const failure =
    checked && 'report' in checked.outcome ? checked.outcome.report.failure : undefined;
  const failing = failure?.cases[failure.failing];
  if (showsMarks) return undefined;
  if (own || !failure || !failing) return own;
  return {
    input: failure.input,
    puzzle: { jumps: failing.jumps, from: failing.start, to: failing.goal },
  };
}

export const programLink: ScreenLink<ProgramScreen> = { mode: 'program' };

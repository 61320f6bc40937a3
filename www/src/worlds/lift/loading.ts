// From text in the judge's format to a building on the screen.

import { type Action, inTurn, tell } from '../../app/actions';
import { changeDraft, type Refusal, refuseDraft } from '../../app/draft';
import { type Errand, inSlices, jobs } from '../../app/jobs';
import { message } from '../../app/messages';
import { act, state } from '../../app/store';
import { Cases, type InputError, type InputNotice } from '../../core';
import { openSetup } from '../changing';
import { type Lift, MAX_FLOORS } from './lift';

const SLICE_CHARACTERS = 1 << 18;
const SHOWN_NOTICES = 3;

/** Feeds the core a slice at a time. */
async function read(
  text: string,
  cases: Cases,
  signal: AbortSignal,
  report: (errand: Errand) => void,
): Promise<InputError | undefined> {
  const encoder = new TextEncoder();
  let [start, error]: [number, InputError | undefined] = [0, undefined];
  await inSlices(signal, () => {
    if (start > 0) report({ label: message('reading'), share: start / text.length });
    let end = start + SLICE_CHARACTERS;
    // Never cut between the two halves of one character.
    if ((text.codePointAt(end - 1) ?? 0) > 0xffff) end++;
    error = cases.push(encoder.encode(text.slice(start, end)));
    start = end;
    return !error && start < text.length;
  });
  return error ?? cases.finish();
}

/** A notice is often the real cause of what follows it. A count of cases always is. */
function refusalOf(trouble: InputError | InputNotice, notices: InputNotice[]): Refusal {
  const count = notices.find(({ kind }) => kind === 'case-count');
  if (count) return { reasons: [message('inputNotice', count)], at: { place: count.place } };
  const at = { place: trouble.place, found: 'found' in trouble ? trouble.found : undefined };
  if (trouble.kind === 'above-roof') return { reasons: [message('inputNotice', trouble)], at };
  const clue = notices.findLast(({ kind }) => kind !== 'label') ?? notices.at(-1);
  const isGarbled = [trouble, ...notices].some(
    (each) => 'found' in each && each.found.includes('\ufffd'),
  );
  const clues = isGarbled ? [message('notUtf8')] : clue ? [message('inputNotice', clue)] : [];
  return { reasons: [message('inputError', trouble as InputError), ...clues], at };
}

export const acceptLift = (lift: Lift): Action =>
  inTurn(
    changeDraft({ isUnloaded: false, refusal: undefined }),
    openSetup({ world: 'lift', lift }),
  );

function caseAction(text: string, cases: Cases, chosen: number): Action {
  const puzzle = cases.get(chosen - 1) as Lift;
  const aboveRoof = cases.aboveRoof(chosen - 1);
  if (aboveRoof) {
    const floors = puzzle.jumps.length;
    const lift = {
      ...puzzle,
      from: Math.min(puzzle.from, floors),
      to: Math.min(puzzle.to, floors),
    };
    const refusal = { ...refusalOf(aboveRoof, cases.notices()), aboveRoof: lift };
    return inTurn(changeDraft({ text }), refuseDraft(refusal));
  }
  const source = cases.count > 1 ? { text, chosen, cases: cases.count } : undefined;
  const lift = { ...puzzle, source };
  // Another case of the same text leaves any other text that is being typed alone.
  return state.dialog === 'input' || state.draft.text === text
    ? acceptLift(lift)
    : openSetup({ lift });
}

/** Shows one case of a text. Loading the text that is on the screen keeps its case.
 * If the text is refused, `instead` may find another use for it. */
export function loadBuildings(
  text: string,
  chosen?: number,
  instead?: () => Action | undefined,
): void {
  const { source } = state.setup.lift;
  const number = chosen ?? (source?.text === text ? source.chosen : 1);
  jobs.runErrand(async (signal, report) => {
    const cases = new Cases(MAX_FLOORS);
    try {
      const error = await read(text, cases, signal, report);
      const notices = cases.notices();
      const other = error || cases.aboveRoof(0) ? instead?.() : undefined;
      if (other) return act(other);
      if (error) return act(refuseDraft(refusalOf(error, notices)));
      // Skipped labels matter least, so they come last.
      notices.sort((a, b) => Number(a.kind === 'label') - Number(b.kind === 'label'));
      const notes = notices.slice(0, SHOWN_NOTICES).map((each) => message('inputNotice', each));
      act(inTurn(caseAction(text, cases, number), tell(...(chosen ? [] : notes))));
    } finally {
      cases.free();
    }
  });
}

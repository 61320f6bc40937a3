// A class's receipts, marked again from their answers.

import { inSlices, type Job } from '../../app/jobs';
import type { SlipName } from '../../text/slips';
import type { Exercise } from '../practise/exercise';
import { mark } from '../practise/marking';
import { type Assignment, exercisesOf, idOf, nameKey } from './assignment';
import { type Found, findReceipts, type Receipt } from './receipt';

const MOST_RECEIPTS = 500;
export const MOST_PASTED = 2_000_000;

export interface Row {
  receipt: Receipt;
  exercises: Exercise[];
  /** Unset for a task that was not finished, which counts as 0. */
  percents: (number | undefined)[];
  total: number;
  slips: SlipName[];
}

export interface Remark {
  trouble: 'damaged' | 'newer' | 'foreign' | 'repeated' | 'same-name' | 'too-many';
  line: number;
  name: string;
}

export interface ClassMarks {
  assignment?: Assignment;
  rows: Row[];
  remarks: Remark[];
}

export function rowOf(receipt: Receipt): Row {
  const exercises = exercisesOf(receipt, receipt.name);
  const markings = exercises.map((exercise, task) => mark(exercise, receipt.answers[task] ?? []));
  const percents = markings.map(({ percent }) => percent);
  const total = Math.round(
    percents.reduce((sum: number, percent = 0) => sum + percent, 0) / (percents.length || 1),
  );
  return { receipt, exercises, percents, total, slips: markings.flatMap(({ slips }) => slips) };
}

function commonest(found: Found[]): Assignment | undefined {
  const receipts = found.flatMap((each) => ('receipt' in each ? each.receipt : []));
  const ids = receipts.map(idOf);
  const counts = ids.map((id) => ids.filter((other) => other === id).length);
  return receipts[counts.indexOf(Math.max(...counts))];
}

/** Sorts out what can be marked. Without `wanted`, the homework is the one that most receipts are for. */
export function sortReceipts(
  text: string,
  wanted: Assignment | undefined,
): Omit<ClassMarks, 'rows'> & { receipts: Receipt[] } {
  const found = findReceipts(text);
  const assignment = wanted ?? commonest(found.slice(0, MOST_RECEIPTS));
  const [receipts, remarks]: [Receipt[], Remark[]] = [[], []];
  for (const each of found.slice(0, MOST_RECEIPTS)) {
    const note = (trouble: Remark['trouble']) =>
      remarks.push({ trouble, line: each.line, name: each.name });
    const namesakes = receipts.filter(({ name }) => nameKey(name) === nameKey(each.name));
    if ('trouble' in each) note(each.trouble);
    else if (assignment && idOf(each.receipt) !== idOf(assignment)) note('foreign');
    else if (
      namesakes.some(
        ({ answers }) => JSON.stringify(answers) === JSON.stringify(each.receipt.answers),
      )
    )
      note('repeated');
    else {
      // It may be a second try or a namesake, and only the teacher can tell.
      if (namesakes.length > 0) note('same-name');
      receipts.push(each.receipt);
    }
  }
  const extra = found[MOST_RECEIPTS];
  if (extra) remarks.push({ trouble: 'too-many', line: extra.line, name: extra.name });
  return { assignment, receipts, remarks };
}

export const classMarksJob = (text: string, wanted: Assignment | undefined): Job<ClassMarks> => ({
  key: ['receipts', text, wanted && idOf(wanted)],
  async run(signal, report) {
    const { receipts, ...rest } = sortReceipts(text.slice(0, MOST_PASTED), wanted);
    const rows: Row[] = [];
    await inSlices(signal, () => {
      const receipt = receipts[rows.length];
      return receipt !== undefined && rows.push(rowOf(receipt)) > 0;
    });
    report({ ...rest, rows });
  },
});

/** Each slip with the number of pupils who made it, the commonest first. */
export function commonSlips(rows: Row[]): [SlipName, number][] {
  const pupils = new Map<SlipName, Set<string>>();
  for (const { slips, receipt } of rows)
    for (const slip of slips)
      pupils.set(slip, (pupils.get(slip) ?? new Set<string>()).add(nameKey(receipt.name)));
  return [...pupils]
    .map(([slip, { size }]): [SlipName, number] => [slip, size])
    .sort((a, b) => b[1] - a[1]);
}

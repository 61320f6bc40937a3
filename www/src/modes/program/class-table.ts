// A class's source files, marked one after another on the fixed cases.

import { strToU8, zipSync } from 'fflate';
import { html, nothing, type TemplateResult } from 'lit-html';
import { changeScreen, inTurn, newVisit, warn } from '../../app/actions';
import { jobs } from '../../app/jobs';
import { message, worded } from '../../app/messages';
import { rememberLast } from '../../app/remember';
import { act } from '../../app/store';
import { fixedCases } from '../../core';
import { text } from '../../text';
import { button } from '../../ui/controls';
import { download, saveTable } from '../../ui/files';
import { judgeSource, MAX_SOURCE_KB, withRunners } from './checking';
import { openSource, sourceOfFile } from './opening';
import {
  type Checked,
  changeProgram,
  type Marked,
  type ProgramScreen,
  type Source,
  setSource,
  showRun,
} from './state';
import { causesOf, verdictOf } from './verdict';

const MOST_FILES = 200;

async function markFile(file: File, signal: AbortSignal, report: () => void): Promise<Marked> {
  const source = await sourceOfFile(file);
  if (typeof source === 'string')
    return { file: file.name, trouble: message('badSource', file.name, source, MAX_SOURCE_KB) };
  return judgeSource(source, true, signal, report).then(
    (outcome) => ({ file: file.name, checked: { source, outcome } }),
    (error) => ({ file: file.name, trouble: message('runnersFailed', String(error)) }),
  );
}

/** One file goes into the editor, and several are marked. */
export function openFiles(files: File[], usual: Source['language']): void {
  const [first] = files;
  if (files.length > MOST_FILES) act(warn(message('tooManyFiles', MOST_FILES)));
  else if (files.length > 1)
    markAll(files.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true })));
  else if (first) openSource(first, usual);
}

function markAll(files: File[]): void {
  act(changeProgram({ marks: { rows: [], files: files.length }, showsMarks: true }));
  withRunners(async (signal, report) => {
    for (const [done, file] of files.entries()) {
      const show = () =>
        report({
          label: message('marking', file.name, done + 1, files.length),
          share: done / files.length,
        });
      show();
      const row = await markFile(file, signal, show);
      signal.throwIfAborted();
      act(
        changeScreen('program', ({ marks }) => ({
          marks: marks && { ...marks, rows: [...marks.rows, row] },
        })),
      );
    }
  });
}

function cellsOf({ file, checked, trouble }: Marked) {
  const t = text();
  const outcome = checked?.outcome;
  const {
    failure,
    passed = 0,
    total = fixedCount(),
  } = outcome && 'report' in outcome ? outcome.report : {};
  const causes = outcome ? causesOf(outcome) : trouble ? [worded(t, trouble)] : [];
  const cause = causes.join(t.space) || (failure ? t.program.noCause : '');
  const shown =
    failure &&
    t.program.feedback(
      ...([failure.input, failure.got || t.mistakes.check.nothing, failure.expected].map(
        onOneLine,
      ) as [string, string, string]),
    );
  return {
    file,
    verdict: outcome ? t.program.verdicts[verdictOf(outcome)] : t.program.notMarked,
    passed: outcome ? passed : '',
    total: outcome ? total : '',
    cause,
    shown: shown ?? '',
  };
}

const fixedCount = rememberLast((): number => fixedCases().length);

function onOneLine(lines: string): string {
  const line = lines.trim().replace(/\s*\n\s*/g, ' / ');
  return line.length > 80 ? `${line.slice(0, 80)}…` : line;
}

export function saveCases(): void {
  const files = fixedCases().flatMap(({ input, output }, index) => [
    [`${index + 1}.in`, strToU8(input)],
    [`${index + 1}.out`, strToU8(output)],
  ]);
  download('lift-cases.zip', zipSync(Object.fromEntries(files)).slice(), 'application/zip');
}

export function classTable({ rows, files }: NonNullable<ProgramScreen['marks']>): TemplateResult {
  const t = text().program;
  const cells = rows.map(cellsOf);
  const { file, verdict, passed, total, cause, shown } = t.columns;
  const save = () =>
    saveTable('programs.csv', [
      [file, verdict, passed, total, cause, shown],
      ...cells.map(Object.values),
    ]);
  const look = (checked: Checked): void =>
    act(inTurn(newVisit, setSource(checked.source), showRun({ checked, showsMarks: false })));
  const line = (row: ReturnType<typeof cellsOf>, place: number) => {
    const checked = rows[place]?.checked;
    return html`<tr><th scope="row">${checked && !jobs.errand ? button(row.file, () => look(checked), 'small') : row.file}</th>
      <td class="unbroken ${checked && row.passed === row.total ? 'earned' : 'wrong'}">${row.verdict}</td><td>${checked ? html`${row.passed}&nbsp;/&nbsp;${row.total}` : '–'}</td>
      <td class="cause">${row.cause}${row.shown ? html`<br><span class="quiet">${row.shown}</span>` : nothing}</td></tr>`;
  };
  return html`<div class="row spread"><h2 class="big">${t.markedFiles(rows.length, files)}</h2>
      <div class="row">${button(text().homework.saveCsv, save, 'primary')}${button(t.saveCases, saveCases)}${button(t.toEditor, () => act(changeProgram({ showsMarks: false })))}</div></div>
    <p class="quiet">${t.marksHelp}</p>
    <div class="card scrolls marks" role="group" tabindex="0" aria-label=${text().homework.classTable}><table>
      <thead><tr>${[file, verdict, passed, cause].map((head) => html`<th scope="col">${head}</th>`)}</tr></thead><tbody>${cells.map(line)}</tbody></table></div>`;
}

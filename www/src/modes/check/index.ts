// Check my program: the user runs our input through it, and brings the answers back.

import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { warn } from '../../app/actions';
import { message } from '../../app/messages';
import { rememberLast } from '../../app/remember';
import { act } from '../../app/store';
import { diagnose, Interview, type InterviewTurn, judgeText, testInput } from '../../core';
import { text } from '../../text';
import { afterDrawing, focusNext } from '../../ui/after-drawing';
import { button, toggle } from '../../ui/controls';
import { copyBox } from '../../ui/copy';
import { entryForm } from '../../ui/fields';
import { download } from '../../ui/files';
import { gallery } from '../../ui/layout';
import type { ScreenView } from '../view';
import { diagnosisCard } from './diagnosis';
import { type Check, type CheckScreen, changeCheck, FORMATS } from './state';

/** Far more than the answers to the test input can need. */
const MAX_OUTPUT_CHARACTERS = 200_000;

const inputForMany = rememberLast(testInput);
const diagnosisOf = rememberLast((output: string) =>
  diagnose(output.slice(0, MAX_OUTPUT_CHARACTERS)),
);

const turnAfter = rememberLast((replies: Check['replies']): InterviewTurn => {
  const interview = new Interview();
  for (const reply of replies) interview.reply(reply);
  const turn = interview.turn();
  interview.free();
  return turn;
});

function changeAndShow(change: Partial<Check>): void {
  act(changeCheck(change));
  focusNext('.diagnosis h3, .interview .entry');
  afterDrawing.add(() =>
    document.querySelector('.diagnosis')?.scrollIntoView({ block: 'nearest' }),
  );
}

function manyCases({ output, isDiagnosed }: Check): TemplateResult {
  const t = text().mistakes.check;
  const save = button(t.download, () => download('lift-test.txt', inputForMany()));
  const onInput = ({ target }: Event) =>
    act(changeCheck({ output: (target as HTMLTextAreaElement).value, isDiagnosed: false }));
  return html`<div class="card stack"><h3>${t.runThis}</h3>${copyBox(t.testInput, inputForMany(), 4, save)}
      <h3>${t.pasteBack}</h3><textarea aria-label=${t.output} rows="4" spellcheck="false" .value=${output} @input=${onInput}></textarea>
      <div class="row">${button(t.diagnose, () => changeAndShow({ isDiagnosed: true }), 'primary')}</div></div>
    ${isDiagnosed ? diagnosisCard(diagnosisOf(output), 'hdu') : nothing}`;
}

function oneCase({ replies, typed }: Check): TemplateResult {
  const t = text().mistakes.check;
  const { ask, diagnosis } = turnAfter(replies);
  const again = button(t.startOver, () => changeAndShow({ replies: [], typed: '' }));
  if (!ask)
    return html`${diagnosis && diagnosisCard(diagnosis, 'luogu')}<div class="row">${again}</div>`;
  const reply = (answer: number | null) =>
    changeAndShow({ replies: [...replies, answer], typed: '' });
  const form = entryForm({
    label: t.itPrinted,
    action: t.next,
    typed,
    type: (typed) => act(changeCheck({ typed })),
    submit: (typed) =>
      /^[+-]?\d{1,15}$/.test(typed) ? reply(Number(typed)) : act(warn(message('wholeNumber'))),
  });
  return html`<div class="card stack interview"><h3>${t.runCase(replies.length + 1)}</h3>${copyBox(t.testInput, judgeText(ask), 3)}
    ${keyed(replies.length, form)}
    <div class="row">${button(t.noAnswer, () => reply(null))}${replies.length ? again : nothing}</div></div>`;
}

export function checkPanel(check: Check): TemplateResult {
  const t = text().mistakes.check;
  const isMany = check.format === 'hdu';
  return html`<h2 class="big">${t.title}</h2><p class="quiet">${t.intro}</p>
    <div class="row" role="group" aria-label=${t.format}>${FORMATS.map((format) => toggle(t.formats[format], format === check.format, () => act(changeCheck({ format }))))}</div>
    ${isMany ? manyCases(check) : oneCase(check)}
    <p class="quiet">${t.terminal} <code>strange-lift check ${isMany ? '' : '--format luogu '}-- ./a.out</code></p>`;
}

export const checkView: ScreenView<CheckScreen> = {
  draw: ({ check }) => gallery(checkPanel(check), 'narrow'),
};

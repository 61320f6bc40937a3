// Check my program: the user runs our input through it, and brings the answers back.

import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { FORMATS, redraw, state, update } from '../../app/state';
import { type Diagnosis, diagnose, Interview, judgeText, testInput } from '../../core';
import { text } from '../../text';
import { afterDrawing, button, copyBox, entryForm, focusNext, toggle } from '../../ui/controls';
import { download } from '../../ui/files';
import { diagnosisCard } from './diagnosis';

/** Far more than the answers to the test input can need. */
const MAX_OUTPUT_CHARACTERS = 200_000;

let input: string | undefined;
let output = '';
let diagnosis: Diagnosis | undefined;
let interview: Interview | undefined;
let replies = 0;
let isReplyBad = false;

function showDiagnosis(otherwise: string): void {
  focusNext(`.diagnosis h3${otherwise}`);
  afterDrawing.add(() =>
    document.querySelector('.diagnosis')?.scrollIntoView({ block: 'nearest' }),
  );
}

function manyCases(): TemplateResult {
  const t = text().mistakes.check;
  input ??= testInput();
  const save = button(t.download, () => download('lift-test.txt', input ?? ''));
  const judge = (): void => {
    diagnosis = diagnose(output.slice(0, MAX_OUTPUT_CHARACTERS));
    showDiagnosis('');
  };
  const onInput = (event: Event): void => {
    output = (event.target as HTMLTextAreaElement).value;
  };
  return html`<div class="card stack"><h3>${t.runThis}</h3>${copyBox(t.testInput, input, 4, save)}
      <h3>${t.pasteBack}</h3><textarea aria-label=${t.output} rows="4" spellcheck="false" .value=${output} @input=${onInput}></textarea>
      <div class="row">${button(t.diagnose, judge, 'primary')}</div></div>
    ${diagnosis ? diagnosisCard(diagnosis) : nothing}`;
}

function reply(answer: number | undefined): void {
  interview?.reply(answer);
  [replies, isReplyBad] = [replies + 1, false];
  showDiagnosis(', .interview .entry');
}

function startOver(): void {
  interview?.free();
  [interview, replies, isReplyBad] = [undefined, 0, false];
  focusNext('.interview .entry');
}

function oneCase(): TemplateResult {
  const t = text().mistakes.check;
  interview ??= new Interview();
  const { ask, diagnosis } = interview.turn();
  const again = button(t.startOver, startOver);
  if (!ask) return html`${diagnosis && diagnosisCard(diagnosis)}<div class="row">${again}</div>`;
  const submit = (typed: string): void => {
    isReplyBad = !/^[+-]?\d{1,15}$/.test(typed);
    if (isReplyBad) redraw();
    else reply(Number(typed));
  };
  return html`<div class="card stack interview"><h3>${t.runCase(replies + 1)}</h3>${copyBox(t.testInput, judgeText(ask), 3)}
    ${keyed(replies, entryForm(t.itPrinted, t.next, submit))}
    ${isReplyBad ? html`<p role="alert" class="note bad">${text().practise.wholeNumber}</p>` : nothing}
    <div class="row">${button(t.noAnswer, () => reply(undefined))}${replies ? again : nothing}</div></div>`;
}

export function checkPanel(): TemplateResult {
  const t = text().mistakes.check;
  const format = state.check ?? 'hdu';
  return html`<h2 class="big">${t.title}</h2><p class="quiet">${t.intro}</p>
    <div class="row" role="group" aria-label=${t.format}>${FORMATS.map((check) => toggle(t.formats[check], check === format, () => update({ check })))}</div>
    ${format === 'hdu' ? manyCases() : oneCase()}
    <p class="quiet">${t.terminal} <code>strange-lift check ${format === 'hdu' ? '' : '--format luogu '}-- ./a.out</code></p>`;
}

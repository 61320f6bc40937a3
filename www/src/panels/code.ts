// The program, with the line that the current step runs.

import { html, nothing, type TemplateResult } from 'lit-html';
import { CODES, type Code } from '../app/state';
import { state } from '../app/store';
import type { Frame } from '../core';
import { clock } from '../playback/clock';
import type { Track } from '../playback/track';
import { text } from '../text';
import { revealCurrent } from '../ui/after-drawing';
import { toggle } from '../ui/controls';
import { type Line, prepare } from './listing';

const SOURCES = import.meta.glob<string>('../../listings/**/*.*', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export const sourceOf = (file: string): string | undefined => SOURCES[`../../listings/${file}`];

function tagOf({ step, ending }: Frame): string | undefined {
  if (ending) return ending.route ? 'found' : 'no-route';
  return step?.kind === 'try' ? step.outcome.kind : step?.kind;
}

export const codeLines = (lines: Line[], lookOf: (line: Line) => string): TemplateResult[] =>
  lines.map((line) => {
    const look = lookOf(line);
    const indent = line.text.search(/\S|$/);
    return html`<code class=${look} style="--indent:${indent}" aria-current=${look === 'current' ? 'step' : nothing}>${line.text || ' '}</code>`;
  });

export function listing(lines: Line[], lookOf: (line: Line) => string): TemplateResult {
  revealCurrent('.listing.scrolls');
  return html`<div class="listing scrolls" role="group" tabindex="0" aria-label=${text().views.listing}>${codeLines(lines, lookOf)}</div>`;
}

export function codePanel(
  track: Track,
  wanted: Code,
  choose?: (code: Code) => void,
): TemplateResult {
  const t = text().views;
  const { algorithm, cost } = track.spec;
  const endings = { pseudocode: `${state.lang}.txt`, cpp: 'cpp', python: 'py', rust: 'rs' };
  const source = (code: Code) => sourceOf(`${algorithm}.${endings[code]}`);
  const code = source(wanted) ? wanted : 'pseudocode';
  const tag = clock.isRushing ? undefined : tagOf(track.frame);
  const tabs = choose
    ? CODES.filter(source).map((option) =>
        toggle(t.codes[option], option === code, () => choose(option)),
      )
    : html`<h2>${t.codes[code]}</h2>`;
  return html`<section class="card panel" aria-label=${t.code}><div class="row tabs">${tabs}</div>
    ${listing(prepare(source(code) ?? '', cost), (line) => (tag && line.tags.includes(tag) ? 'current' : ''))}</section>`;
}

// A mistake's program, with its faulty line marked, and then its fix.

import { html, type TemplateResult } from 'lit-html';
import type { Mistake } from '../../core';
import { codeLines, listing, sourceOf } from '../../panels/code';
import { type Line, prepare } from '../../panels/listing';
import { text } from '../../text';

const has = (lines: Line[], tag: string): boolean => lines.some(({ tags }) => tags.includes(tag));

const lookOf = ({ tags }: Line): string =>
  tags.includes('fix') ? 'fix current' : tags.includes('fault') ? 'fault current' : '';

export const linesOf = (mistake: Mistake): Line[] =>
  prepare(sourceOf(`mistakes/${mistake}.cpp`) ?? '');

/** Until the fix is shown, a fault that is a missing line appears as a gap. */
function faultyLines(mistake: Mistake): Line[] {
  const lines = linesOf(mistake);
  const gap = (line: Line) => ({
    text: line.text.replace(/\S.*/, `// ${text().mistakes.missing}`),
    tags: ['fault'],
  });
  return lines.flatMap((line) =>
    !line.tags.includes('fix') ? line : has(lines, 'fault') ? [] : gap(line),
  );
}

export function faultExcerpt(mistake: Mistake): TemplateResult {
  const lines = faultyLines(mistake);
  const fault = lines.findIndex(({ tags }) => tags.includes('fault'));
  const near = lines.slice(Math.max(0, fault - 3), fault + 4);
  const indent = Math.min(...near.filter(({ text }) => text).map(({ text }) => text.search(/\S/)));
  return html`<div class="listing excerpt" role="group" tabindex="0" aria-label=${text().views.listing}>${codeLines(
    near.map((line) => ({ ...line, text: line.text.slice(indent) })),
    lookOf,
  )}</div>`;
}

/** The fix in words, which go by the lines that the listing has. */
export function fixHeading(mistake: Mistake): string {
  const count = (tag: string) => linesOf(mistake).filter(({ tags }) => tags.includes(tag)).length;
  return text().mistakes.theFix(count('fault'), count('fix'));
}

export function programPanel(mistake: Mistake, showsFix: boolean): TemplateResult {
  const t = text().mistakes;
  return html`<section class="card panel" aria-label=${t.program}><h2>${showsFix ? fixHeading(mistake) : t.faultyLine}</h2>
    ${listing(showsFix ? linesOf(mistake) : faultyLines(mistake), lookOf)}</section>`;
}

// Choosing the building and the cost.

import { html, nothing, type TemplateResult } from 'lit-html';
import { changeSetup } from '../../app/actions';
import { act, state } from '../../app/store';
import { undo } from '../../app/undo';
import { type Algorithm, COSTS, isRightFor } from '../../core';
import { text } from '../../text';
import { button, type Content, select } from '../../ui/controls';
import { numberField } from '../../ui/fields';
import { randomSeed } from '../../ui/numbers';
import { breakIt, editLift, randomLift } from './editing';
import { openInput } from './input-dialog';
import { withTrip } from './lift';
import { loadBuildings } from './loading';

export function costSelect(): TemplateResult {
  const t = text();
  return select(
    t.ui.cost,
    COSTS,
    (name) => t.costs[name],
    state.setup.cost,
    (cost) => act(changeSetup({ cost })),
  );
}

export function caseChooser(): Content {
  const t = text().ui;
  const { source } = state.setup.lift;
  if (!source) return nothing;
  return html`<span class="field">${numberField({
    name: 'case',
    label: t.case,
    value: source.chosen,
    range: [1, source.cases],
    change: (chosen) => loadBuildings(source.text, chosen),
  })}${t.ofCases(source.cases)}${source.isEdited ? t.edited : nothing}</span>`;
}

export function buildingButtons(isOwn = true): TemplateResult {
  const t = text().ui;
  return html`${button(t.paste, openInput)}${button(t.random, () => act(randomLift(randomSeed())), 'repeats')}
    ${state.undo.length > 0 && isOwn ? button(t.undo, () => act(undo), 'repeats') : nothing}`;
}

export function tripFields(): TemplateResult {
  const t = text().ui;
  const { lift } = state.setup;
  const field = (end: 'from' | 'to') =>
    numberField({
      name: end,
      label: t[end],
      value: lift[end],
      range: [1, lift.jumps.length],
      change: (floor) => act(editLift((lift) => withTrip(lift, { [end]: floor }))),
    });
  return html`<span class="field trip">${field('from')}${field('to')}</span>`;
}

/** Says so when an algorithm isn't right for the cost, and offers to prove it. */
export function misfitNote(algorithm: Algorithm): Content {
  const t = text();
  if (isRightFor(algorithm, state.setup.cost)) return nothing;
  const why = t.compare.misfit(t.algorithms[algorithm], isRightFor(algorithm, 'floors'));
  return html`<div class="note row spread nowrap"><span>${why}</span>${button(t.compare.breakIt, () => breakIt(algorithm))}</div>`;
}

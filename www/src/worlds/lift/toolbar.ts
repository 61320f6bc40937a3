// Choosing the building, the algorithm and the cost.

import { html, nothing, type TemplateResult } from 'lit-html';
import { state } from '../../app/state';
import { ALGORITHMS, type Algorithm, COSTS, isRightFor } from '../../core';
import { viewFor } from '../../shell/link';
import { text } from '../../text';
import { button, type Content, numberField, select } from '../../ui/controls';
import { breakIt, canUndo, randomBuilding, restart, setTrip, undo } from './editing';
import { EXAMPLE_NAMES, openExample } from './examples';
import { openInput } from './input-dialog';
import { chooseCase, loading } from './loading';

export function algorithmSelect(slot: 'algorithm' | 'versus'): TemplateResult {
  const t = text();
  const choose = (algorithm: Algorithm): void => {
    const own = state.view === viewFor(state.algorithm) ? undefined : state.view;
    restart({
      [slot]: algorithm,
      ...(slot === 'algorithm' && { view: viewFor(algorithm) ?? own }),
    });
  };
  return select(t.ui[slot], ALGORITHMS, (name) => t.algorithms[name], state[slot], choose);
}

export function costSelect(): TemplateResult {
  const t = text();
  return select(
    t.ui.cost,
    COSTS,
    (name) => t.costs[name],
    state.cost,
    (cost) => restart({ cost }),
  );
}

function caseChooser(): Content {
  const t = text().ui;
  const count = loading.cases?.count ?? 0;
  if (count < 2) return nothing;
  const choose = (number: number) => chooseCase(number - 1);
  return html`<span class="field">${numberField(t.case, loading.chosen + 1, [1, count], choose)}${t.ofCases(count)}</span>`;
}

export function buildingButtons(): TemplateResult {
  const t = text().ui;
  return html`${button(t.paste, openInput)}${button(t.random, randomBuilding)}
    ${canUndo() ? button(t.undo, undo) : nothing}${caseChooser()}`;
}

export function examplesSelect(): TemplateResult {
  const t = text();
  const nameOf = (name: (typeof EXAMPLE_NAMES)[number] | '') =>
    name ? t.examples[name].name : t.ui.examples;
  return html`<span class="examples">${select(t.ui.examples, ['', ...EXAMPLE_NAMES], nameOf, '', (name) => name && openExample(name))}</span>`;
}

export function tripFields(): TemplateResult {
  const t = text().ui;
  const { puzzle } = state;
  const field = (end: 'from' | 'to') =>
    numberField(t[end], puzzle[end], [1, puzzle.jumps.length], (floor) =>
      setTrip({ [end]: floor }),
    );
  return html`<span class="field trip">${field('from')}${field('to')}</span>`;
}

/** Says so when an algorithm isn't right for the cost, and offers to prove it. */
export function misfitNote(algorithm: Algorithm): Content {
  const t = text();
  if (isRightFor(algorithm, state.cost)) return nothing;
  const why = t.compare.misfit(t.algorithms[algorithm], isRightFor(algorithm, 'floors'));
  return html`<div class="note row spread nowrap"><span>${why}</span>${button(t.compare.breakIt, () => breakIt(algorithm))}</div>`;
}

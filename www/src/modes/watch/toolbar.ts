// Choosing an example and an algorithm.

import { html, type TemplateResult } from 'lit-html';
import { type Action, inTurn, set, tell } from '../../app/actions';
import { message } from '../../app/messages';
import { act, state } from '../../app/store';
import { ALGORITHMS } from '../../core';
import { text } from '../../text';
import { select } from '../../ui/controls';
import { openSetup } from '../../worlds/lift/editing';
import { EXAMPLES, type ExampleName } from '../../worlds/lift/examples';
import { chooseAlgorithm, type Slot, searchOf, showOwnView } from './state';

export function algorithmSelect(slot: Slot): TemplateResult {
  const t = text();
  return select(
    t.ui[slot],
    ALGORITHMS,
    (name) => t.algorithms[name],
    state.setup[slot],
    (name) => act(chooseAlgorithm(slot, name)),
  );
}

function openExample(name: ExampleName): Action {
  const { lift, algorithm, cost } = searchOf(EXAMPLES[name]).setup;
  return inTurn(
    openSetup({ lift, algorithm, cost }),
    showOwnView,
    set({ speed: undefined }),
    tell(message('example', name)),
  );
}

export function examplesSelect(): TemplateResult {
  const t = text();
  const names = Object.keys(EXAMPLES) as ExampleName[];
  const nameOf = (name: ExampleName | '') => (name ? t.examples[name].name : t.ui.examples);
  return html`<span class="examples">${select(t.ui.examples, ['', ...names], nameOf, '', (name) => name && act(openExample(name)))}</span>`;
}

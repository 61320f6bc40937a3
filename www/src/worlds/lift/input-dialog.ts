// What "Paste or edit" asks when a case names a floor above its roof.

import { html, type TemplateResult } from 'lit-html';
import { changeDraft, type Refusal } from '../../app/draft';
import { act, state } from '../../app/store';
import { text } from '../../text';
import { button } from '../../ui/controls';
import { hasRefusedField, numberField } from '../../ui/fields';
import type { Lift } from './lift';
import { acceptLift } from './loading';

export function anotherFloor(refusal: Refusal, lift: Lift): TemplateResult {
  const t = text();
  const field = (end: 'from' | 'to') =>
    numberField({
      name: `other-${end}`,
      label: t.ui[end],
      value: lift[end],
      range: [1, lift.jumps.length],
      change: (floor) =>
        act(changeDraft({ refusal: { ...refusal, aboveRoof: { ...lift, [end]: floor } } })),
    });
  const use = () => hasRefusedField() || act(acceptLift(state.draft.refusal?.aboveRoof ?? lift));
  return html`<div class="row">${field('from')}${field('to')}${button(t.input.useFloors, use)}</div>`;
}

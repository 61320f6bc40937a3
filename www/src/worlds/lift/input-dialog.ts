// The lift's own parts of "Paste or edit".

import { html, type TemplateResult } from 'lit-html';
import { openDialog } from '../../app/actions';
import { changeDraft, type Refusal } from '../../app/draft';
import { act, state } from '../../app/store';
import { judgeText } from '../../core';
import { stage } from '../../playback/stage';
import { text } from '../../text';
import { afterDrawing } from '../../ui/after-drawing';
import { button } from '../../ui/controls';
import { hasRefusedField, numberField } from '../../ui/fields';
import { randomSeed } from '../../ui/numbers';
import { randomLift } from './editing';
import { type Lift, MAX_FLOORS } from './lift';
import { acceptLift } from './loading';

/** Past this height, writing the building out for editing would hold the page up. */
const MAX_EDITED_FLOORS = 10_000;

/** Opens on the building that is on the screen, unless there is text that was never loaded. */
export function openInput(): void {
  const lift: Lift = stage.tracks[0]?.spec.puzzle ?? state.setup.lift;
  if (!state.draft.isUnloaded) {
    const written = lift.jumps.length > MAX_EDITED_FLOORS ? '' : judgeText(lift);
    act(
      changeDraft({
        text: lift.source && !lift.source.isEdited ? lift.source.text : written,
        refusal: undefined,
      }),
    );
  }
  act(openDialog('input'));
  afterDrawing.last(() =>
    document.querySelector<HTMLTextAreaElement>('.text-box textarea')?.select(),
  );
}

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

export function randomForm(): TemplateResult {
  const t = text().input;
  const generate = () => hasRefusedField() || act(randomLift(randomSeed(), state.draft.floors));
  return html`<div class="row divided">${numberField({
    name: 'floors',
    label: t.generateFloors,
    value: state.draft.floors,
    range: [1, MAX_FLOORS],
    change: (floors) => act(changeDraft({ floors })),
  })}${button(t.generate, generate)}</div>`;
}

// Changing the building in place, from a small panel on the chosen floor.

import { html, nothing, type TemplateResult } from 'lit-html';
import type { Action } from '../../../app/actions';
import { act, state } from '../../../app/store';
import { MAX_JUMP } from '../../../core';
import type { Shown } from '../../../pictures/shown';
import { clock } from '../../../playback/clock';
import { text } from '../../../text';
import { afterDrawing, focusNext } from '../../../ui/after-drawing';
import { button, iconButton } from '../../../ui/controls';
import { hasRefusedField, numberField } from '../../../ui/fields';
import { isTouchScreen } from '../../../ui/media';
import { editingIn, pickUp } from '../../changing';
import { editLift } from '../editing';
import { type Lift, MAX_FLOORS, withFloorAbove, withJump, withoutFloor, withTrip } from '../lift';
import { words } from '../words';
import { focusFloor } from '.';

export interface Edited extends Shown {
  popup?: { floor: number; content: TemplateResult };
}

const edit = (editing: number | undefined): Action => pickUp({ node: editing });

const edited = (): number | undefined =>
  state.setup.world === 'lift' ? editingIn(state).node : undefined;

function close(floor: number): void {
  act(edit(undefined));
  afterDrawing.add(() => focusFloor(Math.min(floor, state.setup.lift.jumps.length)));
}

function open(floor: number): void {
  clock.pause();
  act(edit(floor));
  // On a touch screen, focusing the box would raise a keyboard over the building.
  focusNext(isTouchScreen() ? '.popup button' : '.popup input');
  afterDrawing.last(() => document.querySelector<HTMLInputElement>('.popup input:focus')?.select());
}

export function closeEditorOnPress(): void {
  addEventListener('pointerdown', ({ target }) => {
    if (!edited() || (target as Element).closest('.popup, .floor')) return;
    // A number that is being typed is entered before its box goes.
    document.querySelector<HTMLElement>('.popup input')?.blur();
    act(edit(undefined));
  });
}

function editor(floor: number): TemplateResult {
  const t = { ...text().ui, ...words() };
  const { jumps } = state.setup.lift;
  const choice = (label: string, change: (lift: Lift) => Lift) =>
    button(label, () => {
      act(editLift(change));
      close(floor);
    });
  const onKey = (event: KeyboardEvent): void => {
    const input = event.target instanceof HTMLInputElement ? event.target : undefined;
    if (event.key !== 'Escape' && !(event.key === 'Enter' && input)) return;
    event.preventDefault();
    if (input && event.key === 'Escape') input.value = input.defaultValue;
    input?.blur();
    if (event.key === 'Enter' && hasRefusedField()) input?.select();
    else close(floor);
  };
  const jumpField = numberField({
    name: 'jump',
    label: t.jumpOf(floor),
    value: jumps[floor - 1] ?? 0,
    range: [0, MAX_JUMP],
    change: (jump) => act(editLift((lift) => withJump(lift, floor, jump))),
  });
  return html`<div role="group" aria-label=${t.editFloor(floor)} @keydown=${onKey}>
    <div class="row spread nowrap">${jumpField}${iconButton('close', t.close, () => close(floor))}</div>
    <div class="pairs">
      ${choice(t.startHere, (lift) => withTrip(lift, { from: floor }))}
      ${choice(t.goalHere, (lift) => withTrip(lift, { to: floor }))}
      ${jumps.length < MAX_FLOORS ? choice(t.addFloor, (lift) => withFloorAbove(lift, floor)) : nothing}
      ${jumps.length > 1 ? choice(t.removeFloor, (lift) => withoutFloor(lift, floor)) : nothing}
    </div></div>`;
}

/** The part of a picture that lets the user edit their building. */
export function editable(): Pick<Edited, 'onNode' | 'popup'> {
  const floor = edited();
  const isOpen = floor && floor <= state.setup.lift.jumps.length && !clock.isPlaying;
  return {
    onNode: (chosen) => (chosen === floor ? close(chosen) : open(chosen)),
    popup: isOpen ? { floor, content: editor(floor) } : undefined,
  };
}

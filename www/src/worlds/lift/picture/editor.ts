// Changing the building in place, from a small panel on the chosen floor.

import { html, nothing, type TemplateResult } from 'lit-html';
import { redraw, state } from '../../../app/state';
import { MAX_FLOORS, MAX_JUMP } from '../../../core';
import { isPlaying, pause } from '../../../playback/clock';
import { text } from '../../../text';
import { afterDrawing, button, focusNext, iconButton, numberField } from '../../../ui/controls';
import { addFloorAbove, removeFloor, setJump, setTrip } from '../editing';
import { focusFloor } from '.';
import type { Scene } from './scene';

let edited: number | undefined;

function close(): void {
  const floor = Math.min(edited ?? 1, state.puzzle.jumps.length);
  edited = undefined;
  afterDrawing.add(() => focusFloor(floor));
  redraw();
}

function open(floor: number): void {
  if (floor === edited) {
    close();
    return;
  }
  edited = floor;
  pause();
  // On a touch screen, focusing the box would raise a keyboard over the building.
  focusNext(matchMedia('(pointer: coarse)').matches ? '.popup button' : '.popup input');
  afterDrawing.add(() => document.querySelector<HTMLInputElement>('.popup input:focus')?.select());
}

addEventListener('pointerdown', ({ target }) => {
  if (!edited || (target as Element).closest('.popup, .floor')) return;
  edited = undefined;
  redraw();
});

function editor(floor: number): TemplateResult {
  const t = text().ui;
  const { jumps } = state.puzzle;
  const finishing = (change: () => void) => (): void => {
    change();
    close();
  };
  const onKey = (event: KeyboardEvent): void => {
    const input = event.target instanceof HTMLInputElement ? event.target : undefined;
    if (event.key !== 'Escape' && !(event.key === 'Enter' && input)) return;
    event.preventDefault();
    if (input && event.key === 'Escape') input.value = String(jumps[floor - 1]);
    input?.blur();
    close();
  };
  return html`<div role="group" aria-label=${t.editFloor(floor)} @keydown=${onKey}>
    <div class="row spread nowrap">${numberField(t.jumpOf(floor), jumps[floor - 1] ?? 0, [0, MAX_JUMP], (jump) => setJump(floor, jump))}
      ${iconButton('close', t.close, close)}</div>
    <div class="pairs">
      ${button(
        t.startHere,
        finishing(() => setTrip({ from: floor })),
      )}
      ${button(
        t.goalHere,
        finishing(() => setTrip({ to: floor })),
      )}
      ${
        jumps.length < MAX_FLOORS
          ? button(
              t.addFloor,
              finishing(() => addFloorAbove(floor)),
            )
          : nothing
      }
      ${
        jumps.length > 1
          ? button(
              t.removeFloor,
              finishing(() => removeFloor(floor)),
            )
          : nothing
      }</div></div>`;
}

/** The part of a scene that lets the user edit the state's building. */
export function editable(): Pick<Scene, 'onFloor' | 'popup'> {
  if (isPlaying() || (edited ?? 0) > state.puzzle.jumps.length) edited = undefined;
  return { onFloor: open, popup: edited ? { floor: edited, content: editor(edited) } : undefined };
}

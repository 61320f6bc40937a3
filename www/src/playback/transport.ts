// Play, pause, step and seek.

import { html, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { SPEEDS, type Speed, state, update } from '../app/state';
import { text } from '../text';
import { count } from '../text/numbers';
import { button, type Content, icon, iconButton, select } from '../ui/controls';
import { goTo, isPlaying, skipTo, speed, stepBy, togglePlay } from './clock';
import { stage } from './stage';

/** `move` is what Step and Back do. `extras` replaces the two skipping buttons. */
export function transport(
  move: (steps: number) => void = stepBy,
  extras?: Content,
): TemplateResult {
  const t = text().ui;
  const { length } = stage;
  const step = Math.min(state.step, length);
  const playing = isPlaying();
  const onInput = (event: Event) => goTo((event.target as HTMLInputElement).valueAsNumber);
  const nameOf = (option: Speed) => (option === 'whole' ? t.wholeSearch : `${option}×`);
  return html`<section class="transport" aria-label=${t.transport}>
    <div class="row keys-row">
      ${iconButton('first', t.first, () => goTo(0))}
      <button type="button" aria-label=${t.back} @click=${() => move(-1)}>${icon('back')}<span>${t.back}</span></button>
      <button type="button" class="primary play" @click=${togglePlay}>${icon(playing ? 'pause' : 'play')}${playing ? t.pause : t.play}</button>
      <button type="button" aria-label=${t.step} @click=${() => move(1)}><span>${t.step}</span>${icon('step')}</button>
      ${iconButton('last', t.last, () => goTo(stage.isRecorded ? length : Number.POSITIVE_INFINITY))}
    </div>
    <input type="range" aria-label=${t.progress} min="0" max=${length} .value=${live(String(step))}
      aria-valuetext=${t.stepOf(step, length)} @input=${onInput}>
    <span class="count" style="--digits:${2 * count(length).length + 3}">${count(step)} / ${count(length)}</span>
    <div class="row skips">${extras ?? [button(t.nextFloor, () => skipTo('nextFloor')), button(t.nextLayer, () => skipTo('nextLayer'))]}</div>
    ${select(t.speed, SPEEDS, nameOf, speed(), (speed) => update({ speed }))}
  </section>`;
}

// The presenter view: large enough for the back of a room, and driven by a clicker.

import { html, nothing } from 'lit-html';
import { redraw, state, update } from '../app/state';
import type { Screen } from '../modes/screen';
import { chosenSearch, progressOf } from '../modes/watch';
import { viewPanel } from '../panels';
import { narration, sentence } from '../panels/narration';
import { isPlaying, pause, stepBy } from '../playback/clock';
import { actionOf } from '../playback/focus';
import { stage } from '../playback/stage';
import type { Track } from '../playback/track';
import { transport } from '../playback/transport';
import { text } from '../text';
import { button, toggle } from '../ui/controls';
import { building } from '../worlds/lift/picture';

/** The step after which the class is being asked what happens next. */
let askedAt: number | undefined;

const isAsking = (): boolean => state.ask && askedAt === state.step && !isPlaying();

/** With questions on, going forward alternates between asking and revealing. */
function move(steps: number): void {
  const wasAsking = isAsking();
  const asksNow = state.ask && steps > 0 && !wasAsking && !stage.isAtEnd;
  askedAt = asksNow ? state.step : undefined;
  if (asksNow || (wasAsking && steps < 0)) pause();
  else stepBy(steps);
}

export function present(): void {
  const [{ puzzle, algorithm, cost }, { step }] = [stage.tracks[0]?.spec ?? state, state];
  const seed = puzzle === state.puzzle ? state.seed : undefined;
  update({ display: 'presenter', mode: 'watch', puzzle, seed, algorithm, cost, step });
  // A browser may refuse, and the view works in a window too.
  document.documentElement.requestFullscreen?.().catch(redraw);
}

function leave(): void {
  if (document.fullscreenElement) document.exitFullscreen();
  update({ display: 'page' });
}

export const presenterKeys: Record<string, () => void> = {
  PageDown: () => move(1),
  PageUp: () => move(-1),
  Escape: leave,
};

function question(track: Track): string {
  const t = text();
  const coming = track.frameAt(state.step + 1);
  const { floor = 0, button: pressed, isBackward } = actionOf(coming);
  if (pressed && !isBackward) return t.teach.askTry(t.steps.move(pressed, coming.jump, floor));
  return coming.step?.kind === 'take' ? t.teach.askTake : t.teach.askNext;
}

export const presenter: Screen = {
  slots: ['algorithm'],
  tracks: () => [chosenSearch()],
  view() {
    const t = text();
    const track = stage.first;
    const extras = html`${toggle(t.teach.askFirst, state.ask, () => update({ ask: !state.ask }))}${button(t.teach.leave, leave)}`;
    return html`<main class="split"><h1 class="unseen">${t.ui.title}</h1>
      <div class="card scene">${building({ track })}</div>
      <div class="side"><div class="card lead ${isAsking() ? 'asking' : ''}">${narration(isAsking() ? question(track) : sentence(track))}</div>
        <div class="lead">${state.view && !track.frame.ending ? nothing : progressOf(track)}</div>
        <div class="panels">${state.view ? viewPanel(track, state.view) : nothing}</div></div></main>${transport(move, extras)}`;
  },
};

// The sentence for the current step.

import { html, type TemplateResult } from 'lit-html';
import { type Ending, MAX_STEPS } from '../core';
import { clock } from '../playback/clock';
import type { Track } from '../playback/track';
import { text } from '../text';
import { say } from '../text/facts';
import { rich } from '../ui/controls';
import { factsOf } from './facts';

function closingSentence(track: Track, { route, side, reached }: Ending): string {
  const t = text();
  const {
    puzzle: { from, to },
    cost,
  } = track.spec;
  const {
    counters: { taken },
    shape,
  } = track.frame;
  const end = { from, to, taken, reached, unopened: reached - taken };
  if (!route) return t.steps[side === 'backward' ? 'noWayIn' : 'noRoute'](end);
  if (from === to) return t.steps.alreadyThere(end);
  const facts = {
    ...end,
    total: t.amount(cost, route.cost),
    presses: t.amount('presses', route.presses),
  };
  return track.flaw ? t.steps.foundDearer(facts) : t.steps.found[shape](facts);
}

export function sentence(track: Track): string {
  const t = text().steps;
  const { frame, spec } = track;
  if (track.isCutShort) return track.wasCancelled ? t.cancelled : t.stepLimit(MAX_STEPS);
  if (frame.ending) return closingSentence(track, frame.ending);
  const facts = factsOf(track, frame);
  if (!facts) return t.intro[spec.cost](spec.puzzle);
  return clock.isRushing ? t.rushing(frame.counters) : say(t.each, facts);
}

/** A step made by hand is read out by screen readers. Playing is not. */
export function narration(words: string, label = text().ui.narration): TemplateResult {
  return html`<section class="narration" aria-label=${label} aria-live=${clock.isPlaying ? 'off' : 'polite'}
    aria-atomic="true"><p>${rich(words)}</p></section>`;
}

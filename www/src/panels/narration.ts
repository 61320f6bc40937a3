// The sentence for the current step.

import { html, type TemplateResult } from 'lit-html';
import { type Frame, MAX_STEPS, type Step } from '../core';
import { isPlaying, isRushing } from '../playback/clock';
import { actionOf } from '../playback/focus';
import type { Track } from '../playback/track';
import { text } from '../text';
import type { Facts } from '../text/facts';
import { rich } from '../ui/controls';

export function factsOf(track: Track, frame: Frame): Facts {
  const t = text();
  const { puzzle, cost } = track.spec;
  const { floor = 0, other = 0, button = 'up', isBackward = false } = actionOf(frame);
  const { step, known, jump, estimate = 0 } = frame;
  const source = step?.kind === 'try' ? step.outcome : step;
  const value =
    (source && ('cost' in source ? source.cost : 'diagonal' in source && source.diagonal)) || 0;
  const amount = (number: number) => t.amount(track.measure, number);
  const route = frame.ending?.route;
  return {
    ...puzzle,
    floors: track.height,
    floor,
    other,
    middle: step && 'middle' in step ? (step.middle ?? 0) : 0,
    button,
    jump,
    move: t.steps.move(button, jump, isBackward ? other : floor),
    isBackward,
    isGoal: floor === puzzle.to,
    value,
    cost: amount(value),
    known: known === undefined ? undefined : amount(known),
    estimate,
    again: frame.takes > 1,
    rejoined: frame.rejoined,
    total: route ? t.amount(cost, route.cost) : '',
    presses: route ? t.amount('presses', route.presses) : '',
    taken: frame.counters.taken,
    reached: frame.ending?.reached ?? 0,
  };
}

function sentenceOf(track: Track, frame: Frame, step: Step): string {
  const t = text().steps;
  const { shape, ending } = frame;
  const facts = factsOf(track, frame);
  switch (step.kind) {
    case 'start':
      return t.start[shape](facts);
    case 'take':
      return t.take[shape](facts);
    case 'try': {
      const { kind } = step.outcome;
      if (kind === 'new' || kind === 'improved' || kind === 'no-better')
        return t[kind](facts, shape);
      return t[kind](facts);
    }
    case 'read-row':
      return t[step.middle ? 'compareRow' : 'readRow'](facts);
    case 'finish':
      if (!ending?.route) return t[ending?.side === 'backward' ? 'noWayIn' : 'noRoute'](facts);
      if (facts.from === facts.to) return t.alreadyThere(facts);
      return track.flaw ? t.foundDearer(facts) : t.found[shape](facts);
    default:
      return t[step.kind](facts);
  }
}

export function sentence(track: Track): string {
  const t = text().steps;
  const { frame } = track;
  if (track.isCutShort) return track.wasCancelled ? t.cancelled : t.stepLimit(MAX_STEPS);
  if (!frame.step) return t.intro[track.spec.cost](factsOf(track, frame));
  if (isRushing() && !frame.ending) return t.rushing(frame.counters);
  return sentenceOf(track, frame, frame.step);
}

/** A step made by hand is read out by screen readers. Playing is not. */
export function narration(words: string, label = text().ui.narration): TemplateResult {
  return html`<section class="narration" aria-label=${label} aria-live=${isPlaying() ? 'off' : 'polite'}
    aria-atomic="true"><p>${rich(words)}</p></section>`;
}

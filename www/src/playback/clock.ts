// Playback, as a small machine that is driven by time.

import { redraw, type Speed, state, update } from '../app/state';
import { stage } from './stage';

type Playback =
  | { name: 'paused' }
  | { name: 'playing'; since: number; from: number; rate: number; speed?: Speed; stopAt: number }
  | { name: 'riding'; since: number; presses: number; total: number; wasPlaying: boolean };

const STEPS_PER_SECOND = 0.75;
const WHOLE_SEARCH_SECONDS = 5;
const PRESS_MS = 950;
const LONGEST_RIDE_MS = 12_000;
/** Above this rate, what changes with every step is not drawn, so that nothing flashes. */
const CALM_STEPS_PER_SECOND = 3;

let playback: Playback = { name: 'paused' };
let frameRequest = 0;
let breakpoint: number | undefined;

export function speed(): Speed {
  const height = stage.tracks[0]?.height ?? 0;
  return state.speed ?? (height > 1000 ? 'whole' : height > 40 ? '4' : '1');
}

function rate(): number {
  const chosen = speed();
  if (chosen === 'whole') return Math.max(1, stage.length / WHOLE_SEARCH_SECONDS);
  return Number(chosen) * STEPS_PER_SECOND;
}

export const isPlaying = (): boolean =>
  playback.name === 'playing' || (playback.name === 'riding' && playback.wasPlaying);

export const isRushing = (): boolean =>
  playback.name === 'playing' && playback.rate > CALM_STEPS_PER_SECOND;

/** The presses that the real car has made, while it rides. */
export const ridePresses = (): number | undefined =>
  playback.name === 'riding' ? playback.presses : undefined;

/** A long route is ridden faster, but never at more than three stops a second. */
const stopMs = (total: number): number =>
  Math.max(340, Math.min(PRESS_MS, LONGEST_RIDE_MS / total));

/** How long one movement may take. */
export function travelMs(): number {
  if (playback.name === 'riding') return 0.8 * stopMs(playback.total);
  return playback.name === 'playing' ? Math.min(1100, 750 / playback.rate) : 700;
}

/** Play stops once when it comes to this step. */
export function setBreakpoint(step: number | undefined): void {
  breakpoint = step;
}

function enter(next: Playback): void {
  playback = next;
  cancelAnimationFrame(frameRequest);
  if (next.name !== 'paused') frameRequest = requestAnimationFrame(tick);
  redraw();
}

function tick(): void {
  frameRequest = requestAnimationFrame(tick);
  if (playback.name === 'paused' || !stage.isRecorded) return;
  const elapsed = performance.now() - playback.since;
  if (playback.name === 'playing') {
    if (playback.speed !== speed()) {
      play();
      return;
    }
    const due = playback.from + Math.floor((elapsed * playback.rate) / 1000);
    const step = Math.min(due, playback.stopAt, stage.length);
    if (step !== state.step) update({ step });
    if (step === stage.length) ride(true);
    else if (step === playback.stopAt) pause();
    return;
  }
  const stop = stopMs(playback.total);
  const stride = Math.ceil((playback.total * stop) / LONGEST_RIDE_MS - 0.001);
  const presses = Math.floor(elapsed / stop) * stride;
  if (presses >= playback.total + stride) pause();
  else if (presses !== playback.presses) enter({ ...playback, presses });
}

/** With `seconds`, it plays fast enough to end within them. */
export function play(seconds = Number.POSITIVE_INFINITY): void {
  const wasPlaying = playback.name === 'playing';
  const here = stage.isRecorded && state.step >= stage.length ? 0 : state.step;
  // The first step comes at once, so that pressing Play is seen to do something.
  const from = wasPlaying ? here : here + 1;
  const stopAt =
    breakpoint !== undefined && breakpoint > here ? breakpoint : Number.POSITIVE_INFINITY;
  const pace = Math.max(rate(), (stage.length - here) / seconds);
  enter({
    name: 'playing',
    since: performance.now(),
    from,
    rate: pace,
    // Unset until the search is recorded, so that the pace is worked out again then.
    speed: stage.isRecorded ? speed() : undefined,
    stopAt,
  });
  update({ step: from });
}

export function pause(): void {
  enter({ name: 'paused' });
}

export const togglePlay = (): void => (isPlaying() ? pause() : play());

export function ride(wasPlaying = false): void {
  const total = Math.max(...stage.tracks.map((track) => track.last?.ending?.route?.presses ?? 0));
  if (total > 0) enter({ name: 'riding', since: performance.now(), presses: 0, total, wasPlaying });
  else pause();
}

/** Goes to a step by hand. Arriving at the end starts the ride. */
export function goTo(target: number): void {
  const step = Math.max(0, stage.isRecorded ? Math.min(target, stage.length) : target);
  if (step === state.step && playback.name === 'riding') return;
  if (step === stage.length && step !== state.step) ride();
  else pause();
  update({ step });
}

export const stepBy = (steps: number): void => goTo(state.step + steps);

/** Goes to the nearest position, in any track, at which the next floor or layer begins. */
export function skipTo(landmark: 'nextFloor' | 'nextLayer'): void {
  const ahead = stage.tracks.map(({ timeline }) => timeline[landmark]());
  goTo(Math.min(stage.length, ...ahead.filter((position) => position > state.step)));
}

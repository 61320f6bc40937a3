// Practise: the list of exercises, and the one in hand.

import { html, nothing, type TemplateResult } from 'lit-html';
import { warn } from '../../app/messages';
import { state } from '../../app/state';
import { saved } from '../../app/storage';
import { stage } from '../../playback/stage';
import type { TrackSpec } from '../../playback/track';
import { text } from '../../text';
import { button, type Content, entryForm, focusNext } from '../../ui/controls';
import { randomSeed, restart } from '../../worlds/lift/editing';
import { building } from '../../worlds/lift/picture';
import type { Screen } from '../screen';
import { Drive } from './drive';
import { exerciseOf, KINDS, type Kind, LEVELS, parseExercise } from './exercise';
import { BeTheAlgorithm } from './quiz';
import { exerciseName, type Session } from './session';

/** Three digits are enough for a class, and quick to copy from a blackboard. */
const SEEDS = 1000;

let session: Session | undefined;

export function endSession(): void {
  session?.free();
  session = undefined;
}

/** The session for a code, begun if it isn't the one in hand. */
export function sessionFor(code: string | undefined): Session | undefined {
  const exercise = code ? parseExercise(code) : undefined;
  if (!exercise) return undefined;
  if (session?.exercise.code !== exercise.code) {
    endSession();
    const algorithm = KINDS[exercise.kind];
    session = algorithm ? new BeTheAlgorithm(exercise, algorithm) : new Drive(exercise);
  }
  return session;
}

export function sessionTracks(session: Session): TrackSpec[] {
  const [spec, step] = session.search();
  state.step = step;
  return [spec];
}

export function sessionView(session: Session, before: Content, after: Content): TemplateResult {
  return html`<main class="split"><div class="card scene">${building(session.scene(stage.first))}</div>
    <div class="side">${before}<div class="lead stack">${session.panel(stage.first)}</div>${after}</div></main>`;
}

function begin(exercise: string | undefined): void {
  endSession();
  restart({ exercise });
  focusNext('.answers button, .gallery button');
}

const beginNew = (kind: Kind, level: number): void =>
  begin(exerciseOf(kind, level, randomSeed(SEEDS)).code);

function menu(): TemplateResult {
  const t = text().practise;
  const levelButton = (kind: Kind, level: number) => {
    const best = saved.exercises[kind + level]?.best;
    return html`<button type="button" @click=${() => beginNew(kind, level)}>${t.level(level)}${
      best === undefined ? nothing : html`<small class="earned">✓ ${best}%</small>`
    }</button>`;
  };
  const card = (kind: Kind) => html`<section class="card stack" aria-label=${t.kinds[kind].name}>
    <h3>${t.kinds[kind].name}</h3><p class="quiet">${t.kinds[kind].summary}</p>
    <div class="row">${LEVELS.map((level) => levelButton(kind, level))}</div></section>`;
  const enter = (code: string): void => {
    const exercise = parseExercise(code);
    if (exercise) begin(exercise.code);
    else warn((t) => t.practise.badCode);
  };
  return html`<main class="gallery"><h2 class="big">${t.heading}</h2><p class="quiet">${t.intro}</p>
    <div class="tiles">${(Object.keys(KINDS) as Kind[]).map(card)}</div>${entryForm(t.code, t.open, enter)}</main>`;
}

export const practise: Screen = {
  tracks() {
    const current = sessionFor(state.exercise);
    return current ? sessionTracks(current) : [];
  },
  view() {
    const t = text().practise;
    const current = sessionFor(state.exercise);
    if (!current) return menu();
    const { kind, level, code } = current.exercise;
    return sessionView(
      current,
      html`<div class="row spread"><h2 class="big">${exerciseName(current.exercise)}</h2>
        <span class="quiet">${t.code} <b class="code">${code}</b></span></div>`,
      html`<div class="row">${button(t.another, () => beginNew(kind, level), current.isOver ? 'primary' : '')}
        ${current.isOver ? button(t.again, () => begin(code)) : nothing}${button(t.all, () => begin(undefined))}</div>`,
    );
  },
};

// One mistake: see the faulty line, predict the answer, watch it beside the right search, fix it.

import { html, nothing, type TemplateResult } from 'lit-html';
import { FIRST_PUZZLE, state } from '../../app/state';
import { MISTAKES, type Mistake, mistakeTimeline } from '../../core';
import { codeLines, listing, sourceOf } from '../../panels/code';
import { frontier } from '../../panels/frontier';
import { type Line, prepare } from '../../panels/listing';
import { factsOf } from '../../panels/narration';
import { goTo, isRushing, play } from '../../playback/clock';
import { stage } from '../../playback/stage';
import type { Track, TrackSpec } from '../../playback/track';
import { transport } from '../../playback/transport';
import { text } from '../../text';
import { signed } from '../../text/numbers';
import { button, type Content, focusNext, rich, select } from '../../ui/controls';
import { restart } from '../../worlds/lift/editing';
import { buildingButtons } from '../../worlds/lift/toolbar';
import { counterList, lane } from '../lanes';

/** The faulty programs were written for the judge, and so is this limit. */
const MAX_FLOORS = 200;
/** A faulty search that needs more steps than this counts as never ending. */
const MAX_STEPS = 1_000_000;

/** What a program prints, or undefined if it never ends. */
type Printed = number | undefined;

let guess: { on: Track; said: Printed } | undefined;
let parting: { on: Track; step: number | undefined } | undefined;

const isTooTall = (): boolean => state.ownBuilding && state.puzzle.jumps.length > MAX_FLOORS;

export function studyTracks(mistake: Mistake): TrackSpec[] {
  const { algorithm = 'bfs', example = FIRST_PUZZLE } =
    MISTAKES.find(({ name }) => name === mistake) ?? {};
  const puzzle = state.ownBuilding && !isTooTall() ? state.puzzle : example;
  return [false, true].map((isMended) => ({
    puzzle,
    algorithm,
    cost: 'presses',
    variant: {
      key: `${mistake} ${isMended}`,
      open: () => mistakeTimeline(puzzle, mistake, isMended),
      maxSteps: MAX_STEPS,
    },
  }));
}

/** The first step at which the faulty search does something else than the right one. */
export function partingStep(): number | undefined {
  const [faulty, right] = stage.tracks;
  if (!faulty || !right || !stage.isRecorded) return undefined;
  if (parting?.on !== faulty)
    parting = { on: faulty, step: faulty.timeline.parting(right.timeline) };
  return parting.step;
}

const printed = ({ last }: Track): Printed => last?.ending && (last.ending.route?.cost ?? -1);

/** Says only what the program does. The usual sentences give reasons that a faulty one lacks. */
function plainSentence(track: Track): string {
  const t = text();
  const { frame } = track;
  const { step } = frame;
  if (track.isCutShort) return t.mistakes.stillRunning(frame.position);
  if (!step) return t.mistakes.ready(track.spec.puzzle);
  if (step.kind === 'finish') return t.mistakes.prints(signed(printed(track) ?? -1));
  if (isRushing()) return t.steps.rushing(frame.counters);
  const kind = step.kind === 'try' ? step.outcome.kind : step.kind;
  return t.mistakes.does(kind, factsOf(track, frame));
}

/** Until the fix is shown, a fault that is a missing line appears as a gap. */
function programLines(mistake: Mistake, showsFix: boolean): Line[] {
  const lines = prepare(sourceOf(`mistakes/${mistake}.cpp`) ?? '', 'presses');
  if (showsFix) return lines;
  const isMissing = !lines.some(({ tags }) => tags.includes('fault'));
  const gap = (line: Line) => ({
    text: line.text.replace(/\S.*/, `// ${text().mistakes.missing}`),
    tags: ['fault'],
  });
  return lines.flatMap((line) => (!line.tags.includes('fix') ? line : isMissing ? gap(line) : []));
}

const lookOf = ({ tags }: Line): string =>
  tags.includes('fix') ? 'fix current' : tags.includes('fault') ? 'fault current' : '';

function prediction(mistake: Mistake, faulty: Track, right: Track): TemplateResult {
  const t = text().mistakes;
  const answers = [printed(faulty), printed(right), -1, (printed(right) ?? 0) + 1, 1];
  const numbers = [...new Set(answers)]
    .filter((answer) => answer !== undefined)
    .slice(0, 4)
    .sort((a, b) => a - b);
  const lines = programLines(mistake, false);
  const fault = lines.findIndex(({ tags }) => tags.includes('fault'));
  const choose = (said: Printed): void => {
    guess = { on: faulty, said };
    play();
    focusNext('.play');
  };
  return html`<section class="card stack" aria-label=${t.predict}><h2>${t.each[mistake].name}</h2>
    <div class="listing excerpt">${codeLines(lines.slice(Math.max(0, fault - 2), fault + 3), lookOf)}</div>
    <h3>${t.predictQuestion}</h3>
    <div class="row guesses">${numbers.map((answer) => button(signed(answer), () => choose(answer), 'large square'))}
      ${button(t.neverEnds, () => choose(undefined), 'large')}</div></section>`;
}

function outcome(faulty: Track, right: Track): string {
  const t = text().mistakes;
  const [got, expected] = [printed(faulty), printed(right) ?? -1];
  if (got === undefined) return t.runsAway(faulty.length, right.length);
  if (got !== expected) return t.wrongAnswer(signed(got), signed(expected));
  return faulty.length > 3 * right.length ? t.slow(faulty.length, right.length) : t.hidden;
}

function explanation(mistake: Mistake, faulty: Track, right: Track): Content {
  const t = text().mistakes;
  const step = partingStep();
  const hasParted = step !== undefined && state.step >= step;
  const said = guess?.on === faulty ? guess : undefined;
  if (!said && !hasParted && !stage.isAtEnd) return prediction(mistake, faulty, right);
  const isRight = said?.said === printed(faulty);
  const mark =
    said &&
    html`<p class="feedback ${isRight ? 'good' : 'bad'}">${isRight ? t.guessedRight : t.guessedWrong}</p>`;
  return html`<section class="card stack" aria-label=${text().ui.result}>
    ${hasParted ? html`<p><b>${t.parted(step)}</b> ${t.each[mistake].why}</p>` : nothing}
    ${stage.isAtEnd ? html`<p class="note">${rich(outcome(faulty, right))}</p>${mark}` : nothing}
    ${hasParted || stage.isAtEnd ? nothing : html`<p>${t.watchForIt}</p>`}
    <div class="row">${step && step !== state.step ? button(t.goToParting, () => goTo(step)) : nothing}
      ${stage.isAtEnd ? nothing : button(t.goToEnd, () => goTo(stage.length), 'primary')}</div></section>`;
}

function program(mistake: Mistake): TemplateResult {
  const t = text().mistakes;
  const showsFix = stage.isAtEnd;
  const lines = programLines(mistake, showsFix);

  return html`<section class="card panel" aria-label=${t.program}><h2>${showsFix ? t.theFix : t.faultyLine}</h2>${listing(lines, lookOf)}</section>`;
}

export function studyView(mistake: Mistake): TemplateResult {
  const t = text();
  const [faulty, right = faulty] = [stage.first, stage.tracks[1]];
  const laneOf = (track: Track, name: string, look: string) =>
    lane(
      track,
      name,
      html`<h2 class="lane-name ${look}">${name}</h2>`,
      plainSentence(track),
      html`${track.spec.algorithm === 'bfs' || track.spec.algorithm === 'dfs' ? frontier(track) : nothing}${counterList(
        [
          [t.mistakes.steps, track.frame.position],
          [t.compare.counters.taken, track.frame.counters.taken],
        ],
      )}`,
    );
  const names = MISTAKES.map(({ name }) => name);
  const switchBuilding = () => restart({ ownBuilding: !state.ownBuilding });
  return html`<main class="split wide">
    <div class="lanes">${laneOf(faulty, t.mistakes.faulty, 'wrong')}${laneOf(right, t.mistakes.right, '')}</div>
    <div class="side">
      <div class="toolbar row">${select(
        t.mistakes.choose,
        names,
        (name) => t.mistakes.each[name].name,
        mistake,
        (mistake) => restart({ mistake }),
      )}
        ${button(state.ownBuilding ? t.mistakes.useExample : t.mistakes.useOwn, switchBuilding)}${buildingButtons()}</div>
      ${isTooTall() ? html`<p class="note">${t.mistakes.tooTall(MAX_FLOORS)}</p>` : nothing}
      <div class="lead">${stage.isRecorded ? explanation(mistake, faulty, right) : nothing}</div>
      <div class="panels">${program(mistake)}</div></div></main>${transport()}`;
}

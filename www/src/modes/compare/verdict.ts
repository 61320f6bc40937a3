// Who did less, and why.

import { html, nothing, type TemplateResult } from 'lit-html';
import { flawNote, resultLine } from '../../panels/result';
import { stage } from '../../playback/stage';
import type { Track } from '../../playback/track';
import { text } from '../../text';
import { rich } from '../../ui/controls';
import { workOf } from './pairing';

/** The first reason that these two runs bear out. */
function reason(less: Track, more: Track): string {
  const t = text();
  const why = t.compare.because(less.problem.words());
  const [ours, theirs] = [less.frame.counters, more.frame.counters];
  const [winner, loser] = [t.algorithms[less.spec.algorithm], t.algorithms[more.spec.algorithm]];
  const stopsAtGoal = (track: Track) =>
    !['queue', 'stack', 'table', 'passes'].includes(track.frame.shape);
  if (less.flaw && !more.flaw && !theirs.cells && !less.countsMoves) return why.tooHasty(winner);
  if (theirs.cells > ours.cells)
    return why[more.frame.shape === 'table' ? 'allPairs' : 'matrix'](loser, theirs.cells);
  if (more.frame.passes > 0) return why.passes(loser, more.frame.passes);
  if (theirs.retaken > ours.retaken) return why.retaken(loser, theirs.retaken);
  if (less.frame.shape === 'both-ends')
    return why[less.frame.ending?.route ? 'bothEnds' : 'smallSide'](winner);
  if (less.frame.shape === 'guided-heap' && ours.taken < theirs.taken)
    return why.estimate(winner, theirs.taken - ours.taken);
  if (stopsAtGoal(less) && !stopsAtGoal(more) && less.frame.ending?.route)
    return why.noEarlyStop(loser);
  if (more.frame.shape === 'both-ends') return why.twoSides(loser);
  return why.order(winner, ours.taken, theirs.taken);
}

function closingSentence(first: Track, second: Track): string {
  const t = text();
  const work = (track: Track) => workOf(track.frame.counters);
  if (work(first) === work(second)) return t.compare.sameWork(work(first), first.problem.words());
  const [less, more] = work(first) < work(second) ? [first, second] : [second, first];
  const lessWork = t.compare.lessWork(
    t.algorithms[less.spec.algorithm],
    work(less),
    work(more),
    Boolean(less.flaw ?? less.missedCycle),
    less.problem.words(),
  );
  return `${lessWork}${t.space}${reason(less, more)}`;
}

export function verdict(): TemplateResult {
  const t = text();
  const [first, second] = stage.tracks;
  const ended = stage.tracks.filter((track) => track.frame.ending);
  if (ended.length === 0)
    return html`<p class="card invitation">${t.compare.invitation(stage.first.problem.words())}</p>`;
  const line = (track: Track) =>
    html`<p><small>${t.algorithms[track.spec.algorithm]}</small> <b>${resultLine(track)}</b></p>`;
  return html`<section class="card verdict" aria-label=${t.ui.result}>${ended.map(line)}
    ${ended.filter((track) => track.flaw ?? track.missedCycle).map(flawNote)}
    ${first && second && ended.length === 2 ? html`<p>${rich(closingSentence(first, second))}</p>` : nothing}</section>`;
}

// The answer, and what is wrong with it if the algorithm doesn't suit the world.

import { html, nothing, type TemplateResult } from 'lit-html';
import { openDialog } from '../app/actions';
import { act } from '../app/store';
import type { RouteView } from '../core';
import { clock } from '../playback/clock';
import type { Problem } from '../playback/problem';
import { stage } from '../playback/stage';
import type { Track } from '../playback/track';
import { text } from '../text';
import { signed } from '../text/numbers';
import { button, type Content, rich } from '../ui/controls';
import { copyBox } from '../ui/copy';
import { download } from '../ui/files';
import { nodeInWords } from './facts';

const MAX_LISTED_NODES = 20;
const MAX_LISTED_COSTS = 10;
/** A longer route would slow its text box down, so it is only offered as a file. */
const MAX_COPIED_NODES = 10_000;

export function routeNodes(problem: Problem, { head, tail }: RouteView): string {
  const names = (nodes: number[]) => nodes.map((node) => problem.name(node));
  return [...names(head), ...(tail.length ? ['…', ...names(tail)] : [])].join(' → ');
}

export function routeLine(problem: Problem, route: RouteView | undefined): string {
  const t = text().ui;
  return route
    ? t.labelled(
        problem.words().total(signed(route.cost, problem.decimals)),
        routeNodes(problem, route),
      )
    : t.noRoute;
}

const cycleLine = (problem: Problem, cycle: RouteView): string =>
  text().ui.labelled(text().ui.negativeCycle, routeNodes(problem, cycle));

/** What an ended search found, in one line. */
export function resultLine(track: Track): string {
  const t = text();
  const { problem } = track;
  const { route, cycle, costs, reached = 0 } = track.frame.ending ?? {};
  if (cycle) return cycleLine(problem, cycle);
  if (!costs) return routeLine(problem, route);
  const listed = costs
    .slice(0, MAX_LISTED_COSTS)
    .map(([node, cost]) => `${problem.name(node)}\u00a0=\u00a0${track.number(cost)}`);
  return t.ui.labelled(
    t.ui.everyCost,
    [...listed, ...(reached > listed.length ? ['…'] : [])].join(t.views.comma),
  );
}

/** Which of its assumptions an algorithm that doesn't suit the world is relying on. */
export const weakness = (track: Track): 'counts' | 'trusts' | 'overrates' =>
  track.countsMoves
    ? 'counts'
    : track.frame.shape === 'guided-heap' && track.estimate === 'bold'
      ? 'overrates'
      : 'trusts';

function flawReason(track: Track): string {
  const t = text();
  if (!track.flaw) return '';
  const { node, kept, possible } = track.flaw;
  const algorithm = t.algorithms[track.spec.algorithm];
  return t.compare.flaw[weakness(track)]({
    algorithm,
    node: nodeInWords(track, node),
    kept: track.number(kept),
    possible: track.number(possible),
  });
}

export function flawNote(track: Track): Content {
  const t = text();
  const { flaw, missedCycle, problem } = track;
  const { route, costs } = track.frame.ending ?? {};
  if (missedCycle) return html`<p class="note bad"><b>${cycleLine(problem, missedCycle)}</b></p>`;
  if (track.isSuited || !(route || costs) || track.wasCancelled) return nothing;
  if (!flaw)
    return html`<p class="quiet">${t.compare.lucky(t.algorithms[track.spec.algorithm], problem.words())}</p>`;
  return html`<div class="note bad"><p><b class="cheaper-key">${t.compare.cheaper(routeLine(problem, flaw.cheaper))}</b></p>
    <div class="row spread"><p>${rich(flawReason(track))}</p>
      ${button(t.compare.showMistake(flaw.position), () => clock.goTo(flaw.position), 'small')}</div></div>`;
}

/** At the very step that made the mistake final, says so. */
export function flawMoment(track: Track): Content {
  if (track.flaw?.position !== track.frame.position) return nothing;
  return html`<p class="note bad"><b>${text().compare.thisStep}</b> ${rich(flawReason(track))}</p>`;
}

/** Why there is no route: the nodes that the search did reach. Past a few, the picture tells. */
function reachedNodes(track: Track): Content {
  const t = text();
  const { ending } = track.frame;
  const isUnreachable = ending && !ending.route && !ending.cycle && !ending.costs;
  if (!isUnreachable || ending.reached > MAX_LISTED_NODES || track.problem.nodes > 1000)
    return nothing;
  const names = track
    .rows()
    .filter((row) => row[ending.side])
    .map((row) => track.problem.name(row.node));
  const label = ending.side === 'forward' ? t.views.reachable : t.views.reachesGoal;
  return html`<p class="quiet">${t.ui.labelled(label, names.join(t.views.comma))}</p>`;
}

export function result(track: Track): TemplateResult {
  const t = text().ui;
  const { route, cycle, costs } = track.frame.ending ?? {};
  const look =
    track.flaw || track.missedCycle ? 'dearer' : route ? 'found' : costs ? 'found' : 'none';
  const isLong = Boolean((route ?? cycle)?.tail.length);
  return html`<div class="result ${look} ${resultLine(track).length > 44 ? 'many' : ''}"><div class="row spread">
    <section aria-label=${t.result}>${resultLine(track)}</section>
    <div class="row">${isLong ? button(t.wholeRoute, () => act(openDialog('route')), 'small') : nothing}
      ${route?.moves ? button(t.rideAgain, () => clock.ride(), 'small') : nothing}</div></div>
    ${reachedNodes(track)}${flawNote(track)}</div>`;
}

/** A route that is too long for the Result, to read or to take away. */
export function wholeRoute(): TemplateResult {
  const t = text().ui;
  const { route, problem } = stage.first;
  const names = () => Array.from(route, (node) => problem.name(node));
  const save = button(t.saveAsFile, () => download('route.txt', `${names().join(' ')}\n`));
  if (route.length > MAX_COPIED_NODES) return html`<div class="row">${save}</div>`;
  return copyBox(t.wholeRoute, names().join(' → '), 10, save);
}

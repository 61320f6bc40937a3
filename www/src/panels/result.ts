// The answer, and what is wrong with it if the algorithm isn't right for the cost.

import { html, nothing, type TemplateResult } from 'lit-html';
import { openDialog } from '../app/actions';
import { act } from '../app/store';
import { type Cost, isRightFor, type RouteView } from '../core';
import { clock } from '../playback/clock';
import { stage } from '../playback/stage';
import type { Track } from '../playback/track';
import { text } from '../text';
import { button, type Content, rich } from '../ui/controls';
import { copyBox } from '../ui/copy';
import { download } from '../ui/files';

const MAX_LISTED_FLOORS = 20;
/** A longer route would slow its text box down, so it is only offered as a file. */
const MAX_COPIED_FLOORS = 10_000;

export const routeFloors = ({ head, tail }: RouteView): string =>
  [...head, ...(tail.length ? ['…', ...tail] : [])].join(' → ');

export function routeLine(route: RouteView | undefined, cost: Cost): string {
  const t = text();
  return route ? t.ui.routeLine(t.amount(cost, route.cost), routeFloors(route)) : t.ui.noRoute;
}

export function flawNote(track: Track): Content {
  const t = text();
  const { flaw, spec } = track;
  if (isRightFor(spec.algorithm, spec.cost) || !track.frame.ending?.route || track.wasCancelled)
    return nothing;
  if (!flaw) return html`<p class="quiet">${t.compare.lucky(t.algorithms[spec.algorithm])}</p>`;
  return html`<div class="note bad"><p><b class="cheaper-key">${t.compare.cheaper(routeLine(flaw.cheaper, spec.cost))}</b></p>
    <div class="row spread"><p>${rich(flawReason(track))}</p>
    ${button(t.compare.showMistake(flaw.position), () => clock.goTo(flaw.position))}</div></div>`;
}

function flawReason({ flaw, spec }: Track): string {
  const t = text();
  if (!flaw) return '';
  const [kept, possible] = [t.amount(spec.cost, flaw.kept), t.amount(spec.cost, flaw.possible)];
  const reason = isRightFor(spec.algorithm, 'floors')
    ? t.compare.tookTooSoon
    : t.compare.countedPresses;
  return reason(t.algorithms[spec.algorithm], flaw.floor, kept, possible);
}

/** At the very step that made the mistake final, says so. */
export function flawMoment(track: Track): Content {
  if (track.flaw?.position !== track.frame.position) return nothing;
  return html`<p class="note bad"><b>${text().compare.thisStep}</b> ${rich(flawReason(track))}</p>`;
}

/** Why there is no route: the floors that the search did reach. Past a few, the picture tells. */
function reachedFloors(track: Track): Content {
  const t = text();
  const { ending } = track.frame;
  if (!ending || ending.route || ending.reached > MAX_LISTED_FLOORS || track.height > 1000)
    return nothing;
  const floors = track
    .rows()
    .filter((row) => row[ending.side])
    .map((row) => row.floor);
  const label = ending.side === 'forward' ? t.views.reachable : t.views.reachesGoal;
  return html`<p class="quiet">${t.ui.labelled(label, floors.join(', '))}</p>`;
}

export function result(track: Track): TemplateResult {
  const t = text().ui;
  const route = track.frame.ending?.route;
  return html`<div class="card result ${route ? (track.flaw ? 'dearer' : 'found') : 'none'}">
    <div class="row spread"><h2>${t.result}</h2>${
      route?.presses
        ? html`<div class="row">${route.tail.length ? button(t.wholeRoute, () => act(openDialog('route')), 'small') : nothing}
      ${button(t.rideAgain, () => clock.ride(), 'small')}</div>`
        : nothing
    }</div>
    <section aria-label=${t.result}>${routeLine(route, track.spec.cost)}</section>
    ${reachedFloors(track)}${flawNote(track)}</div>`;
}

/** A route that is too long for the Result, to read or to take away. */
export function wholeRoute(): TemplateResult {
  const t = text().ui;
  const floors = stage.tracks[0]?.timeline.route() ?? [];
  const save = button(t.saveAsFile, () => download('route.txt', `${floors.join(' ')}\n`));
  if (floors.length > MAX_COPIED_FLOORS) return html`<div class="row">${save}</div>`;
  return copyBox(t.wholeRoute, floors.join(' → '), 10, save);
}

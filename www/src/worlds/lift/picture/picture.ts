// One still picture of the building, with everything on it.

import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from 'lit-html';
import type { Arc } from '../../../core';
import { lookOf } from '../../../pictures/look';
import type { Shown } from '../../../pictures/shown';
import { type Focus, shownFocus } from '../../../playback/focus';
import { clamp } from '../../../ui/numbers';
import { words } from '../words';
import { arc, deadEnd, stub } from './arcs';
import { car, ghost } from './cars';
import { buttonOf, carStop, jumpOf, legs } from './cast';
import { type Geometry, type Level, levelOf } from './geometry';
import { floorRow, shell } from './tower';

/** The moving parts at one instant. */
export interface Pose {
  camera: number;
  car: number;
  ghost: number;
  /** How far the current try has got, from 0 to 1. */
  trying: number;
  isCarMoving: boolean;
  tabStop: number;
}

export const focusIn = ({ track, spotlight }: Shown): Focus => spotlight ?? shownFocus(track.frame);

function triedArc(g: Geometry, level: Level, focus: Focus): SVGTemplateResult | typeof nothing {
  const { node: floor, other, gains, isBackward } = focus;
  const button = buttonOf(focus);
  if (!button || !floor) return nothing;
  if (!other || other === floor)
    return deadEnd(g, level, floor, button === 'up' ? 1 : -1, other === floor);
  const [from, to] = isBackward ? [other, floor] : [floor, other];
  return arc(g, level, from, to, gains ? 'active' : 'refused');
}

/** The ghost goes out and stays if the try gains something. Otherwise it is turned back. */
function ghostFloor(scene: Shown, focus: Focus, pose: Pose): number {
  const { node: floor = 0, other, gains } = focus;
  const button = buttonOf(focus);
  if (!button || scene.spotlight) return pose.ghost;
  const height = scene.track.problem.nodes;
  const aim = floor + (button === 'up' ? 1 : -1) * Math.max(0.2, jumpOf(scene.track, floor));
  const turn = other ?? clamp(aim, 0.6, height + 0.4);
  return floor + (turn - floor) * (gains ? pose.trying : 1 - Math.abs(2 * pose.trying - 1));
}

export function picture(scene: Shown, g: Geometry, pose: Pose): TemplateResult {
  const { track } = scene;
  const { frame } = track;
  const level = levelOf(g, pose.camera);
  const [low, high] = [Math.floor(pose.camera), Math.ceil(pose.camera) + g.shown - 1];
  const focus = focusIn(scene);
  const press = pose.isCarMoving || scene.ride ? carStop(scene).press : undefined;
  const litFloor = press?.floor ?? (focus.isBackward ? focus.other : focus.node);
  const litButton = press?.button ?? buttonOf(focus);
  const isStranded = frame.ending && !frame.ending.route && !frame.ending.costs;
  const tabStop = clamp(pose.tabStop, low, high);

  const floors = track
    .rows(low, high)
    .reverse()
    .map((row) => {
      const isCutOff = isStranded && !row[frame.ending?.side ?? 'forward'];
      return floorRow(track, row, g, level(row.node), {
        look: `${lookOf(row, focus)} ${isCutOff ? 'cut-off' : ''}`,
        lit: row.node === litFloor ? litButton : undefined,
        isButton: Boolean(scene.onNode),
        isTabStop: row.node === tabStop,
      });
    });
  const found = track.arcs(low, high).sort((a, b) => (a.place ?? -1) - (b.place ?? -1));
  const faded = frame.ending?.route ? 'faded' : '';
  const isInView = (floor: number) => floor >= low && floor <= high;
  const discovered = ({ from, to, side, place }: Arc) => {
    if (place !== undefined) return arc(g, level, from, to, 'route');
    return isInView(to)
      ? (isInView(from) ? arc : stub)(g, level, from, to, `${side} ${faded}`)
      : nothing;
  };
  const cheaper = frame.ending && track.flaw?.cheaper;
  const extra = scene.ride ?? (cheaper && cheaper.tail.length === 0 ? cheaper.head : []);
  const hasGhost = focus.node && frame.shape !== 'table' && frame.step?.kind !== 'fill-row';
  const beyond = (count: number, y: number, sign: string) =>
    count > 0 && Number.isInteger(pose.camera)
      ? svg`<text class="minor beyond" x=${(g.shaft + g.shaftWidth + g.right) / 2} y=${y}>${sign} ${words().moreFloors(count)}</text>`
      : nothing;

  return html`<svg class="picture" role="group" aria-label=${scene.name ?? words().building}
      viewBox="0 0 ${g.width} ${g.height}" style="width:${g.width / 16}em">
    ${shell(g, level)}${floors}
    <g class="moves" aria-hidden="true">
      ${beyond(g.floors - high, g.top - 14, '▲')}${beyond(low - 1, g.bottom + 13, '▼')}
      ${legs(extra).map(([from, to]) => arc(g, level, from, to, scene.ride ? 'active' : 'cheaper'))}
      ${found.map(discovered)}
      ${triedArc(g, level, focus)}
      ${car(g, level(pose.car), level(g.floors + 0.5), pose.isCarMoving ? press?.button : undefined)}
      ${hasGhost ? ghost(g, level(ghostFloor(scene, focus, pose)), buttonOf(focus), focus.gains === false && pose.trying > 0.5) : nothing}
    </g></svg>`;
}

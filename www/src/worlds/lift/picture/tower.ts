// The floors, the shaft and the roof.

import { nothing, type SVGTemplateResult, svg } from 'lit-html';
import type { Button, Row } from '../../../core';
import { bound, glowOf, spokenNode } from '../../../pictures/look';
import { flag } from '../../../pictures/node';
import type { Track } from '../../../playback/track';
import { text } from '../../../text';
import { capital } from '../../../text/en/words';
import { words } from '../words';
import { jumpOf } from './cast';
import type { Geometry, Level } from './geometry';

export function shell(g: Geometry, level: Level): SVGTemplateResult {
  const [roof, ground] = [level(g.floors + 0.5), level(0.5)];
  const [top, bottom] = [Math.max(roof, 0), Math.min(ground, g.height)];
  const house = g.shaft + g.shaftWidth / 2;
  return svg`<path class="roof" d="M${g.left - 7} ${roof}l9-14H${house - 20}v-10h40v10H${g.right - 2}l9 14z"/>
    <rect class="shaft" x=${g.shaft} y=${top} width=${g.shaftWidth} height=${Math.max(0, bottom - top)}/>
    <path class="wall" d="M${g.left} ${top}V${bottom}M${g.right} ${top}V${bottom}"/>
    <path class="ground" d="M${Math.max(4, g.left - 50)} ${ground + 3}H${Math.min(g.width - 4, g.right + 50)}"/>`;
}

function status(track: Track, row: Row, g: Geometry): SVGTemplateResult | typeof nothing {
  const t = text();
  const { from, to } = track.problem;
  const label = row.forward ?? row.backward;
  if (label) {
    const both = row.forward && row.backward ? ` + ${row.backward.cost}` : '';
    const unit = row.forward ? '' : words().toGo;
    return svg`<tspan class=${label.settled ? 'strong' : 'tentative'}>${bound(track, label)}${both}</tspan>
      <tspan class="minor">${g.isRoomy && !both ? ` ${unit}` : ''}</tspan>`;
  }
  if (row.node === to) return svg`<tspan class="goal-word">${t.views.goal}</tspan>`;
  return row.node === from ? svg`<tspan class="minor">${t.views.start}</tspan>` : nothing;
}

export interface FloorProps {
  look: string;
  /** The button that is being pressed on this floor. */
  lit: Button | undefined;
  isButton: boolean;
  isTabStop: boolean;
}

export function floorRow(
  track: Track,
  row: Row,
  g: Geometry,
  y: number,
  props: FloorProps,
): SVGTemplateResult {
  const { from, to } = track.problem;
  const floor = row.node;
  const jump = jumpOf(track, floor);
  const half = g.row / 2;
  const pillHalf = Math.min(14, half - 3);
  const room = g.shaft + g.shaftWidth;
  const name = capital(spokenNode(track, row, words().jump(jump)));
  const sign = props.lit ? (props.lit === 'up' ? '▲' : '▼') : '±';
  const plate = floor === to ? 'goal' : floor === from ? 'start' : '';
  return svg`<g class="floor ${props.look}" style=${glowOf(track, row)} data-node=${floor} transform="translate(0,${y})"
      role=${props.isButton ? 'button' : 'img'} tabindex=${props.isTabStop ? 0 : -1}><title>${name}</title>
    <path class="body" d="M${g.left} ${-half}H${g.shaft}v${g.row}H${g.left}zM${room} ${-half}H${g.right}v${g.row}H${room}z"/>
    <g class="plate ${plate}"><rect x=${g.left + 3} y=${-pillHalf} width=${g.shaft - g.left - 6} height=${2 * pillHalf} rx="6"/>
      <text x=${(g.left + g.shaft) / 2}>${floor}</text></g>
    ${floor === to && g.right - g.pill - g.pillWidth > 115 ? flag(g.pill + g.pillWidth + 9, 0) : nothing}
    <g class="pill ${props.lit ? 'pressed' : ''}"><rect x=${g.pill} y=${-pillHalf} width=${g.pillWidth} height=${2 * pillHalf} rx=${pillHalf}/>
      <text x=${g.pill + g.pillWidth / 2}>${sign}${jump}</text></g>
    <text class="right" x=${g.right - (g.width < 260 ? 5 : 10)}>${status(track, row, g)}</text>
    <rect class="outline" x=${room + 2.5} y=${2.5 - half} width=${g.right - room - 5} height=${g.row - 5} rx="4"/>
    <rect class="ring" x=${g.left + 1} y=${1 - half} width=${g.right - g.left - 2} height=${g.row - 2} rx="3"/></g>`;
}

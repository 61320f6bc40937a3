// The walls, the roof, the street and the town behind.

import { type SVGTemplateResult, svg } from 'lit-html';
import type { Plan } from './geometry';

/** The neighbours' edges and heights, as shares of the picture. */
const TOWN = [
  [0, 0.07, 0.2],
  [0.07, 0.15, 0.12],
  [0.15, 0.21, 0.26],
  [0.78, 0.85, 0.15],
  [0.85, 0.92, 0.1],
  [0.92, 1.3, 0.24],
] as const;

/** `measure` says what the floors' large numbers are. */
export function shell(g: Plan, measure: string): SVGTemplateResult {
  const [roof, ground] = [g.level(g.floors + 0.5), g.level(0.5)];
  const middle = g.shaft + g.shaftWidth / 2;
  const town = TOWN.map(
    ([from, to, height]) =>
      `M${from * g.width} ${ground}v${-height * g.height}H${to * g.width}V${ground}z`,
  );
  return svg`<g opacity=${1 - (g.spread?.share ?? 0)}><path class="town" d=${town.join('')}/>
    <rect class="street" y=${ground} width=${2 * g.width} height=${g.height}/>
    <rect class="wall" x=${g.left} y=${roof - 3} width=${g.right - g.left} height=${ground - roof + 3}/>
    <rect class="wall" x=${g.left - 7} y=${roof - 13} width=${g.right - g.left + 14} height="11" rx="4"/>
    <rect class="wall" x=${g.shaft - 3} y=${roof - 31} width=${g.shaftWidth + 6} height="24" rx="6"/>
    <circle class="wheel" cx=${middle} cy=${roof - 19} r="6"/>
    <rect class="shaft" x=${g.shaft} y=${roof} width=${g.shaftWidth} height=${ground - roof}/>
    <text class="minor right strong measure" x=${g.right - 6} y=${ground + 9}>${measure && `${measure} ↑`}</text></g>`;
}

// The real car, and the ghost that tries the buttons.

import { nothing, type SVGTemplateResult, svg } from 'lit-html';
import type { Button } from '../../../core';
import type { Geometry } from './geometry';

function size(g: Geometry): [number, number] {
  return [g.shaftWidth / 2 - 3, Math.min(g.row / 2 - 2, 26)];
}

const arrow = (button: Button | undefined): SVGTemplateResult | typeof nothing =>
  button
    ? svg`<path class="arrow" d=${button === 'up' ? 'M0-6l7 11H-7z' : 'M0 6l7-11H-7z'}/>`
    : nothing;

export function car(
  g: Geometry,
  y: number,
  roof: number,
  button: Button | undefined,
): SVGTemplateResult {
  const [w, h] = size(g);
  return svg`<g class="car" transform="translate(${g.shaft + g.shaftWidth / 2},${y})">
    <path class="cable" d="M0 ${-h}V${Math.min(-h, Math.max(roof, 0) - y)}"/>
    <rect class="cabin" x=${-w} y=${-h} width=${2 * w} height=${2 * h} rx="4"/>
    <path class="doors" d="M${3 - w} ${h * 0.3 - h}H-0.700V${h - 2}H${3 - w}zM${w - 3} ${h * 0.3 - h}H0.700V${h - 2}H${w - 3}z"/>${arrow(button)}</g>`;
}

export function ghost(
  g: Geometry,
  y: number,
  button: Button | undefined,
  isRefused: boolean,
): SVGTemplateResult {
  const [w, h] = size(g);
  return svg`<g class="ghost ${isRefused ? 'refused' : ''}" transform="translate(${g.shaft + g.shaftWidth / 2},${y})">
    <rect x=${-w} y=${-h} width=${2 * w} height=${2 * h} rx="4"/>${arrow(button)}</g>`;
}

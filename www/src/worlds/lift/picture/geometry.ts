// Where things go in the picture of a building.

import { clamp } from '../../../ui/numbers';

const ROOF = 30;
const GROUND = 22;
const LEAST_ROW = 24;
const SCROLLING_ROW = 30;
const GREATEST_ROW = 66;
const DIGIT = 9.5;
/** The room that the overview takes at the side. */
const OVERVIEW = 40;

export interface Geometry {
  width: number;
  height: number;
  floors: number;
  /** How many floors are in view, and how tall each is. */
  shown: number;
  row: number;
  /** The edges of the floors in view. */
  top: number;
  bottom: number;
  left: number;
  right: number;
  shaft: number;
  shaftWidth: number;
  pill: number;
  pillWidth: number;
  /** Whether there is room for words beside the numbers. */
  isRoomy: boolean;
}

export function measure(
  room: number,
  height: number,
  floors: number,
  jumpDigits: number,
): Geometry {
  const space = Math.max(LEAST_ROW, height - ROOF - GROUND);
  const shown =
    floors * LEAST_ROW <= space ? floors : Math.max(1, Math.floor(space / SCROLLING_ROW));
  const row = Math.min(GREATEST_ROW, space / shown);
  const width = shown < floors ? room - OVERVIEW : room;
  const isNarrow = width < 260;
  const numberWidth = Math.max(
    isNarrow ? 24 : 38,
    String(floors).length * DIGIT + (isNarrow ? 6 : 14),
  );
  const shaftWidth = isNarrow ? 24 : clamp(row, 34, 52);
  const pillWidth = (jumpDigits + 1) * DIGIT + (isNarrow ? 10 : 20);
  const gap = isNarrow ? 3 : 9;
  const fixed = numberWidth + shaftWidth + gap + pillWidth;
  const labelWidth = clamp(width * 0.68 - fixed, isNarrow ? 38 : 56, 128);
  const left = (width - fixed - labelWidth) / 2;
  const top = ROOF + (space - shown * row) * 0.6;
  const shaft = left + numberWidth;
  return {
    width,
    height,
    floors,
    shown,
    row,
    top,
    bottom: top + shown * row,
    left,
    right: width - left,
    shaft,
    shaftWidth,
    pill: shaft + shaftWidth + gap,
    pillWidth,
    isRoomy: labelWidth >= 90,
  };
}

/** Turns a floor, whole or not, into the height of its middle. */
export type Level = (floor: number) => number;

/** `camera` is the floor at the bottom of the view. Floors far out of view are held near it. */
export const levelOf =
  ({ bottom, row, height }: Geometry, camera: number): Level =>
  (floor) =>
    clamp(bottom - (floor - camera + 0.5) * row, -height, 2 * height);

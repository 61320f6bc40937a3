// Where the car is and which moves are drawn, for the scene as it stands.

import type { Button } from '../../../core';
import { clock } from '../../../playback/clock';
import { stage } from '../../../playback/stage';
import type { Shown } from './shown';

export interface CarStop {
  floor: number;
  /** The press that is taking it there. */
  press?: { floor: number; button: Button };
}

function stop(floor: number, before: number | undefined): CarStop {
  if (before === undefined || before === floor) return { floor };
  return { floor, press: { floor: before, button: floor > before ? 'up' : 'down' } };
}

export function carStop({ track, ride }: Shown): CarStop {
  const { from } = track.spec.puzzle;
  if (ride) return stop(ride.at(-1) ?? from, ride.at(-2));
  const route = track.frame.ending?.route;
  if (!route) return { floor: from };
  const floorAfter = (presses: number) => track.timeline.routeFloor(presses) ?? from;
  const made = clock.ridePresses;
  // A search that ended first waits for the other, so that both cars ride together.
  if (made === undefined) return { floor: stage.isAtEnd ? floorAfter(route.presses) : from };
  if (made > route.presses) return { floor: floorAfter(route.presses) };
  return stop(floorAfter(made), made > 0 ? floorAfter(made - 1) : undefined);
}

/** Consecutive floors as moves. */
export const legs = (floors: number[]): [number, number][] =>
  floors.slice(1).map((floor, index) => [floors[index] ?? floor, floor]);

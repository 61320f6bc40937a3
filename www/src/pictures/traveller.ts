// Where the traveller is while a route is ridden, in any world.

import { clock } from '../playback/clock';
import { stage } from '../playback/stage';
import type { Track } from '../playback/track';

/** How many moves of the route it has made. */
export function movesMade(track: Track): number {
  const moves = track.frame.ending?.route?.moves ?? 0;
  // A search that ended first waits for the other, so that both travellers go together.
  return Math.min(moves, clock.rideMoves ?? (stage.isAtEnd ? moves : 0));
}

export const travellerAt = (track: Track): number =>
  (track.frame.ending?.route && track.route[movesMade(track)]) || track.problem.from;

// What a world's picture shows, and what it lets the user do.

import type { Lane } from '../playback/scene';
import type { Track } from '../playback/track';

export interface Shown extends Pick<Lane, 'name' | 'ride' | 'spotlight'> {
  track: Track;
  /** It is the user's own puzzle, and they may change it in the picture. */
  isEditable?: boolean;
  /** Choosing a node is an answer. */
  onNode?: (node: number) => void;
}

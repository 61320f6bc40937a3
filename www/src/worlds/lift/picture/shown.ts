// What a picture of a building shows, and what it lets the user do.

import type { TemplateResult } from 'lit-html';
import type { Lane } from '../../../playback/scene';
import type { Track } from '../../../playback/track';

export interface Shown extends Pick<Lane, 'name' | 'ride' | 'spotlight'> {
  track: Track;
  onFloor?: (floor: number) => void;
  popup?: { floor: number; content: TemplateResult };
}

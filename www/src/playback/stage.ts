// The tracks on the screen, kept at the state's step.

import { redraw, state } from '../app/state';
import { Track, type TrackSpec, workSlice } from './track';

const isSame = (a: TrackSpec, b: TrackSpec): boolean =>
  a.puzzle === b.puzzle &&
  a.algorithm === b.algorithm &&
  a.cost === b.cost &&
  a.variant?.key === b.variant?.key;

class Stage {
  tracks: Track[] = [];
  /** When the unfinished work began, while there is some. */
  busySince: number | undefined;
  private timer: number | undefined;

  /** For screens that have asked for at least one track. */
  get first(): Track {
    const [track] = this.tracks;
    if (!track) throw new Error('This screen has no search.');
    return track;
  }

  get length(): number {
    return Math.max(0, ...this.tracks.map((track) => track.length));
  }

  get position(): number {
    return Math.max(0, ...this.tracks.map((track) => track.timeline.position));
  }

  get isRecorded(): boolean {
    return this.tracks.every((track) => track.last);
  }

  get isAtEnd(): boolean {
    return this.busySince === undefined && this.position === this.length;
  }

  /** Works for one slice towards showing these searches, and asks for a redraw if more is left. */
  follow(specs: TrackSpec[]): void {
    const kept = specs.map((spec, index) => {
      const track = this.tracks[index];
      return track && isSame(track.spec, spec) ? track : undefined;
    });
    for (const track of this.tracks) if (!kept.includes(track)) track.free();
    this.tracks = specs.map((spec, index) => kept[index] ?? new Track(spec));

    clearTimeout(this.timer);
    if (workSlice(() => this.tracks.some((track) => track.work(state.step)))) {
      this.busySince ??= performance.now();
      this.timer = window.setTimeout(redraw);
    } else {
      this.busySince = undefined;
      state.step = Math.min(state.step, this.length);
    }
  }

  cancel(): void {
    if (this.isRecorded) state.step = this.position;
    for (const track of this.tracks) track.cancel();
    redraw();
  }
}

export const stage = new Stage();

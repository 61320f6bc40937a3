// Which floors of a tall building are in view.

import { clock } from '../../../playback/clock';
import { focusOf } from '../../../playback/focus';
import { clamp } from '../../../ui/numbers';
import { carStop } from './cast';
import type { Edited } from './editor';
import type { Geometry } from './geometry';

/** At high speed the view moves this seldom, so that it neither blurs nor flashes. */
const RUSHING_GAP_MS = 1000;

export class Camera {
  /** The floor at the bottom of the view. It is whole, except under a finger. */
  floor = 1;
  private followed = '';
  private followedAt = 0;

  get hasFollowed(): boolean {
    return this.followed !== '';
  }

  forget(): void {
    this.followed = '';
  }

  panTo(floor: number, { floors, shown }: Geometry): void {
    this.floor = clamp(floor, 1, floors - shown + 1);
  }

  /** Pans so that both floors show, or else the second. */
  bringIntoView(first: number, second: number, g: Geometry): void {
    const ends = Math.abs(first - second) < g.shown ? [first, second] : [second];
    const [low, high] = [Math.min(...ends), Math.max(...ends)];
    const isInView = low >= this.floor && high < this.floor + g.shown;
    this.panTo(isInView ? this.floor : Math.round((low + high - g.shown + 1) / 2), g);
  }

  /** Keeps the step or the car in view, but lets the user look elsewhere until either moves. */
  follow(scene: Edited, g: Geometry): void {
    const { frame } = scene.track;
    const stop = carStop(scene);
    const { node: floor, other } = scene.spotlight ?? focusOf(frame);
    const first = scene.popup?.floor ?? floor ?? stop.press?.floor ?? stop.floor;
    const second = scene.popup?.floor ?? other ?? floor ?? stop.floor;
    const isBetweenFloors = !floor && frame.step && !frame.ending;
    const isTooSoon = clock.isRushing && performance.now() < this.followedAt + RUSHING_GAP_MS;
    if (
      this.hasFollowed &&
      (isBetweenFloors || isTooSoon || this.followed === `${first} ${second}`)
    )
      return;
    [this.followed, this.followedAt] = [`${first} ${second}`, performance.now()];
    this.bringIntoView(first, second, g);
  }
}

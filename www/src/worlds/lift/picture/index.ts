// The building as an element. It moves its own camera and cars, and holds only the floors in view.

import { html, nothing, type TemplateResult } from 'lit-html';
import { state } from '../../../app/store';
import type { Puzzle } from '../../../core';
import type { Shown } from '../../../pictures/shown';
import { clock } from '../../../playback/clock';
import { focusOf } from '../../../playback/focus';
import { clamp } from '../../../ui/numbers';
import { Sized } from '../../../ui/sized';
import { carStop } from './cast';
import { type Edited, editable } from './editor';
import { type Geometry, levelOf, measure } from './geometry';
import { Glide } from './glide';
import { overview, paintOverview } from './overview';
import { focusIn, picture } from './picture';

const PAN_MS = 350;
/** At high speed the view moves this seldom, so that it neither blurs nor flashes. */
const RUSHING_PAN_GAP_MS = 1000;

class BuildingView extends Sized {
  private current: Edited | undefined;
  private puzzle: Puzzle | undefined;
  private position = 0;
  private jumpDigits = 1;
  private readonly camera = new Glide();
  private readonly car = new Glide();
  private readonly ghost = new Glide();
  private readonly trying = new Glide();
  private followed = '';
  private followedAt = 0;
  private tabStop = 1;
  private frameRequest = 0;

  constructor() {
    super();
    this.addEventListener('click', (event) => this.choose(event));
    this.addEventListener('keydown', (event) => this.onKey(event));
    this.addEventListener('wheel', (event) => this.onWheel(event), { passive: false });
  }

  set scene(scene: Edited) {
    const { problem, frame } = scene.track;
    const isNew = problem.puzzle !== this.puzzle;
    if (isNew) this.adopt(problem.puzzle as Puzzle);
    const duration = isNew || clock.isRushing ? 0 : clock.travelMs;
    const { node: floor, other, gains } = focusIn(scene);
    const stop = carStop(scene);
    if (frame.position !== this.position) {
      this.trying.send(1, frame.position === this.position + 1 ? duration : 0, 0);
    }
    // The real car only ever travels by a press. Otherwise it is simply put in its place.
    if (stop.floor !== this.car.target) this.car.send(stop.floor, stop.press ? duration : 0);
    this.ghost.send((gains ? other : floor) ?? this.ghost.target, duration * 0.6);
    [this.current, this.position] = [scene, frame.position];
    this.draw();
  }

  private adopt(puzzle: Puzzle): void {
    let longest = 0;
    for (let index = 0; index < puzzle.jumps.length; index++)
      longest = Math.max(longest, puzzle.jumps[index] ?? 0);
    [this.puzzle, this.jumpDigits, this.followed] = [puzzle, String(longest).length, ''];
    if (!this.contains(document.activeElement)) this.tabStop = puzzle.from;
    this.ghost.send(puzzle.from, 0);
    this.trying.send(1, 0);
  }

  protected override measure(): void {
    super.measure();

    this.followed = '';
  }

  private get geometry(): Geometry {
    const floors = this.puzzle?.jumps.length ?? 1;
    return measure(this.width / this.zoom, this.height / this.zoom, floors, this.jumpDigits);
  }

  /** Pans so that both floors show, or else the second. A long way is a cut. */
  private bringIntoView(first: number, second: number, duration: number): void {
    const { shown, floors } = this.geometry;
    const [low, high] =
      Math.abs(first - second) < shown
        ? [Math.min(first, second), Math.max(first, second)]
        : [second, second];
    let camera = this.camera.target;
    if (low < camera || high >= camera + shown) camera = Math.round((low + high - shown + 1) / 2);
    camera = clamp(camera, 1, floors - shown + 1);
    this.camera.send(camera, Math.abs(camera - this.camera.value) > 6 * shown ? 0 : duration);
  }

  private follow(scene: Edited): void {
    const stop = carStop(scene);
    const { node: floor, other } = scene.spotlight ?? focusOf(scene.track.frame);
    const isBetweenFloors = !floor && scene.track.frame.step && !scene.track.frame.ending;
    const first = scene.popup?.floor ?? floor ?? stop.press?.floor ?? stop.floor;
    const second = scene.popup?.floor ?? other ?? floor ?? stop.floor;
    const isFirstLook = this.followed === '';
    const isTooSoon = clock.isRushing && performance.now() < this.followedAt + RUSHING_PAN_GAP_MS;
    if (!isFirstLook && (isBetweenFloors || isTooSoon || this.followed === `${first} ${second}`))
      return;
    [this.followed, this.followedAt] = [`${first} ${second}`, performance.now()];
    this.bringIntoView(
      first,
      second,
      isFirstLook ? 0 : Math.max(PAN_MS, Math.min(clock.travelMs, 700)),
    );
  }

  private panTo(camera: number): void {
    const { shown, floors } = this.geometry;
    this.camera.send(clamp(Math.round(camera), 1, floors - shown + 1), 0);
    this.draw();
  }

  private onWheel(event: WheelEvent): void {
    const { shown, floors, row } = this.geometry;
    if (shown === floors || event.ctrlKey) return;
    event.preventDefault();
    this.panTo(
      this.camera.target - Math.sign(event.deltaY) * Math.ceil(Math.abs(event.deltaY) / row),
    );
  }

  private floorOf(event: Event): number {
    return Number((event.target as Element).closest('.floor')?.getAttribute('data-node'));
  }

  private choose(event: Event): void {
    const floor = this.floorOf(event);
    if (!floor) return;
    this.tabStop = floor;
    this.current?.onNode?.(floor);
  }

  private onKey(event: KeyboardEvent): void {
    const floor = this.floorOf(event);
    const move = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    const chooses = this.current?.onNode && (event.key === 'Enter' || event.key === ' ');
    if (!floor || !(move || chooses)) return;
    event.preventDefault();
    if (move) this.focusFloor(clamp(floor + move, 1, this.geometry.floors));
    else this.choose(event);
  }

  focusFloor(floor: number): void {
    this.tabStop = floor;
    this.bringIntoView(floor, floor, 0);
    this.draw();
    // The element may be the one that has the focus already, now standing for another floor.
    (document.activeElement as HTMLElement | null)?.blur();
    this.querySelector<SVGElement>(`.floor[data-node="${floor}"]`)?.focus();
  }

  protected override draw(): void {
    cancelAnimationFrame(this.frameRequest);
    const track = this.current?.track;
    if (!track || track.isFreed) return;
    const glides = [this.camera, this.car, this.ghost, this.trying];
    const wasMoving = glides.some((glide) => glide.isMoving);
    super.draw();
    paintOverview(this, track);
    if (wasMoving || this.camera.isMoving)
      this.frameRequest = requestAnimationFrame(() => this.draw());
  }

  protected content(): TemplateResult | undefined {
    const scene = this.current;
    if (!scene) return undefined;
    this.follow(scene);
    const g = this.geometry;
    const camera = this.camera.value;
    const pose = {
      camera,
      car: this.car.value,
      ghost: this.ghost.value,
      trying: this.trying.value,
      isCarMoving: this.car.isMoving,
      tabStop: this.tabStop,
    };
    const lookAt = (floor: number) => this.panTo(floor - (g.shown >> 1));
    const y = scene.popup && levelOf(g, camera)(scene.popup.floor);
    const edge =
      y &&
      (y < g.height / 2
        ? `top:${(y + g.row / 2) * this.zoom}px`
        : `bottom:${(g.height - y + g.row / 2) * this.zoom}px`);
    return html`${picture(scene, g, pose)}${g.shown < g.floors ? overview(scene.track, g, camera, lookAt) : nothing}
      ${scene.popup ? html`<div class="popup card" style=${edge}>${scene.popup.content}</div>` : nothing}`;
  }
}

customElements.define('lift-building', BuildingView);

export const building = (scene: Shown): TemplateResult =>
  html`<lift-building .scene=${scene.isEditable && state.screen.name === 'watch' ? { ...scene, ...editable() } : scene}></lift-building>`;

export function focusFloor(floor: number): void {
  document.querySelector<BuildingView>('lift-building')?.focusFloor(floor);
}

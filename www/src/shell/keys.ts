// Keyboard shortcuts.

import { SPEEDS, state, update } from '../app/state';
import { saved } from '../app/storage';
import { goTo, skipTo, speed, stepBy, togglePlay } from '../playback/clock';
import { stage } from '../playback/stage';
import { presenterKeys } from '../teaching/presenter';
import { undo } from '../worlds/lift/editing';

function changeSpeed(by: number): void {
  update({ speed: SPEEDS[SPEEDS.indexOf(speed()) + by] ?? speed() });
}

const SHORTCUTS: Record<string, () => void> = {
  ' ': togglePlay,
  ArrowRight: () => stepBy(1),
  ArrowLeft: () => stepBy(-1),
  Home: () => goTo(0),
  End: () => goTo(stage.length),
  f: () => skipTo('nextFloor'),
  l: () => skipTo('nextLayer'),
  '+': () => changeSpeed(1),
  '=': () => changeSpeed(1),
  '-': () => changeSpeed(-1),
};

function actionFor(event: KeyboardEvent, target: Element): (() => void) | undefined {
  const { key } = event;
  if (event.defaultPrevented || event.altKey || target.closest('dialog')) return undefined;
  // A clicker must work whatever has the focus.
  if (state.display === 'presenter' && presenterKeys[key]) return presenterKeys[key];
  if (target.closest('input, textarea, select')) return undefined;
  if (!document.querySelector('.transport')) return undefined;
  if (event.ctrlKey || event.metaKey) return key === 'z' ? undo : undefined;
  if (key === ' ' && target.closest('button, summary, a')) return undefined;
  if (key.length > 1 && target.closest('.scrolls')) return undefined;
  return saved.shortcuts ? SHORTCUTS[key.length === 1 ? key.toLowerCase() : key] : undefined;
}

export function listenToKeys(): void {
  addEventListener('keydown', (event) => {
    const action = event.target instanceof Element && actionFor(event, event.target);
    if (!action) return;
    event.preventDefault();
    action();
  });
}

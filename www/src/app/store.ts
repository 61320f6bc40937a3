// Holds the state. Everything else reads it, and changes it only by an action.

import type { Action, Rule } from './actions';
import { FIRST_STATE, type State } from './state';

export let state: State = FIRST_STATE;

class Store {
  private settle: Rule = (next) => next;
  private show = (): void => {};
  private isQueued = false;

  start(settle: Rule, show: () => void): void {
    [this.settle, this.show] = [settle, show];
  }

  act(action: Action): void {
    this.restore(this.settle(action(state), state));
  }

  /** Puts back a state that was whole before, so no rule applies. */
  restore(earlier: State): void {
    state = earlier;
    this.refresh();
  }

  /** Shows the state once, however many changes the current event makes. */
  refresh(): void {
    if (this.isQueued) return;
    this.isQueued = true;
    queueMicrotask(() => {
      this.isQueued = false;
      this.show();
    });
  }
}

export const store = new Store();

export const act = (action: Action): void => store.act(action);

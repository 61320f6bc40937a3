// Controls that several worlds offer.

import type { TemplateResult } from 'lit-html';
import { act, state } from '../app/store';
import { text } from '../text';
import { checkbox } from '../ui/controls';
import { changePuzzle } from './changing';

export function goalSwitch(): TemplateResult {
  const { world } = state.setup;
  return checkbox(text().ui.noGoal, Boolean(state.setup[world].isAll), (isAll) =>
    act(changePuzzle(world, { isAll })),
  );
}

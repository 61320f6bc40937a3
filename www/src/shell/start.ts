// The page as a function of the state.

import { html, nothing, render } from 'lit-html';
import { followAddress, writeAddress } from '../app/history';
import { messages } from '../app/messages';
import { onRedraw, state } from '../app/state';
import { bestFor, maxFloorsOf } from '../core';
import { compare } from '../modes/compare';
import { lessons } from '../modes/lessons';
import { mistakes } from '../modes/mistakes';
import { practise } from '../modes/practise';
import type { Screen } from '../modes/screen';
import { watch } from '../modes/watch';
import { isPlaying, setBreakpoint } from '../playback/clock';
import { stage } from '../playback/stage';
import styles from '../styles/index.css?inline';
import { embed } from '../teaching/embed';
import { presenter } from '../teaching/presenter';
import { rememberBlankPage } from '../teaching/saving';
import { worksheets } from '../teaching/worksheets';
import { text } from '../text';
import { afterDrawing } from '../ui/controls';
import { markPointedFloors } from '../ui/pointing';
import { inputDialog } from '../worlds/lift/input-dialog';
import { acceptDrops } from '../worlds/lift/loading';
import { dialogs } from './dialogs';
import { header } from './header';
import { listenToKeys } from './keys';
import { busyBar, messageBar } from './status';

const MODE_SCREENS = { watch, compare, practise, mistakes, lessons };
const DISPLAY_SCREENS = { presenter, embed, worksheets, page: undefined };

/** Work that ends sooner than this is not shown, which spares the eye a flicker. */
const QUIET_MS = 150;

/** Replaces an algorithm that refuses the building, and says so. */
function respectHeightLimits(screen: Screen): void {
  const floors = state.puzzle.jumps.length;
  for (const slot of screen.slots ?? []) {
    const [refusing, instead] = [state[slot], bestFor(state.cost)];
    const limit = maxFloorsOf(refusing);
    if (floors <= limit) continue;
    state[slot] = instead;
    messages.alerts.push((t) =>
      t.ui.tooTall(t.algorithms[refusing], limit, floors, t.algorithms[instead]),
    );
  }
}

function draw(root: HTMLElement): void {
  const screen: Screen = DISPLAY_SCREENS[state.display] ?? MODE_SCREENS[state.mode];
  respectHeightLimits(screen);
  stage.follow(screen.tracks());
  const busyFor = performance.now() - (stage.busySince ?? Number.NaN);
  if (busyFor < QUIET_MS) return;

  const t = text();
  setBreakpoint(screen.breakpoint?.());
  if (root.dataset.lang !== state.lang) {
    root.dataset.lang = state.lang;
    document.documentElement.lang = t.tag;
    document.title = t.ui.title;
  }
  root.className = `as-${state.display}`;
  render(
    html`${state.display === 'page' ? header() : nothing}${messageBar()}${screen.view()}
      ${busyBar()}${inputDialog()}${dialogs()}`,
    root,
  );
  afterDrawing.flush();
  writeAddress(isPlaying());
}

rememberBlankPage();
document.head.append(Object.assign(document.createElement('style'), { textContent: styles }));
const root = document.body.appendChild(Object.assign(document.createElement('div'), { id: 'app' }));
onRedraw(() => draw(root));
followAddress();
listenToKeys();
acceptDrops();
markPointedFloors();

// Watch: one search, step by step.

import { html } from 'lit-html';
import { changePanels } from '../../app/actions';
import { act, state } from '../../app/store';
import { legend, openPanels, panelRow, progressOf } from '../../panels';
import { narration, sentence } from '../../panels/narration';
import type { Scene } from '../../playback/scene';
import { stage } from '../../playback/stage';
import { transport } from '../../playback/transport';
import { split } from '../../ui/layout';
import { openView } from '../../worlds/search';
import { pictureOf } from '../../worlds/views';
import type { ScreenView } from '../view';
import { openers } from './openers';
import { specOf, type WatchScreen } from './state';
import { algorithmSelect, misfitNote, toolbar } from './toolbar';

export const watchScene = (): Scene => ({
  lanes: [{ spec: specOf(state.setup) }],
  panels: (track) =>
    openPanels(track, state.panels.code, openView(state), (code) => act(changePanels({ code }))),
  view: openView(state),
});

export const watchView: ScreenView<WatchScreen> = {
  scene: watchScene,
  draw() {
    const track = stage.first;
    const panels = stage.scene?.panels?.(track) ?? [];
    const isLarge = state.panels.large && panels.length > 0;
    return html`${split({
      look: `watching in-${state.setup.world} ${panels.length ? 'with-panels' : ''} ${isLarge ? 'enlarged' : ''}`,
      top: toolbar(algorithmSelect('algorithm')),
      picture: pictureOf({ track, isEditable: true }),
      lead: html`${narration(sentence(track))}${progressOf(track)}`,
      rest: html`${misfitNote(track)}${openers()}${panelRow(panels)}${legend(track)}`,
    })}${transport()}`;
  },
};

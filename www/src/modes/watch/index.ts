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
import { building } from '../../worlds/lift/picture';
import { editable } from '../../worlds/lift/picture/editor';
import {
  buildingButtons,
  caseChooser,
  costSelect,
  misfitNote,
  tripFields,
} from '../../worlds/lift/toolbar';
import type { ScreenView } from '../view';
import { openers } from './openers';
import { openView, specOf, type WatchScreen } from './state';
import { algorithmSelect, examplesSelect } from './toolbar';

export const watchScene = (): Scene => ({
  lanes: [{ spec: specOf(state.setup) }],
  panels: (track) =>
    openPanels(track, state.panels.code, openView(state), (code) => act(changePanels({ code }))),
});

export const watchView: ScreenView<WatchScreen> = {
  scene: watchScene,
  draw() {
    const track = stage.first;
    const panels = stage.scene?.panels?.(track) ?? [];
    const isLarge = state.panels.large && panels.length > 0;
    return html`${split({
      look: `watching ${panels.length ? 'with-panels' : ''} ${isLarge ? 'enlarged' : ''}`,
      top: html`<div class="toolbar row spread">
        <div class="row">${caseChooser()}${examplesSelect()}${buildingButtons()}${tripFields()}</div>
        <div class="row">${algorithmSelect('algorithm')}${costSelect()}</div></div>`,
      picture: building({ track, ...editable() }),
      lead: html`<div class="card spoken">${narration(sentence(track))}</div>${progressOf(track)}`,
      rest: html`${misfitNote(track.spec.algorithm)}${openers()}${panelRow(panels)}${legend(track)}`,
    })}${transport()}`;
  },
};

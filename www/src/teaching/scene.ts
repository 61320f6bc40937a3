// The scene on its own, as the presenter view and the embed view both show it.

import { html, nothing, type TemplateResult } from 'lit-html';
import { lanes } from '../modes/lanes';
import { panelRow, progressOf } from '../panels';
import { narration, sentence } from '../panels/narration';
import { resultLine } from '../panels/result';
import { stage } from '../playback/stage';
import type { Track } from '../playback/track';
import { text } from '../text';
import type { Content } from '../ui/controls';
import { split } from '../ui/layout';
import { pictureOf } from '../worlds/views';

const ending = (track: Track): Content =>
  track.frame.ending && !track.spec.mistake
    ? html`<p class="lane-result">${resultLine(track)}</p>`
    : nothing;

/** `question` stands in for the sentence while the class is being asked. */
export function bareScene(question?: string): TemplateResult {
  const [track, [lane, second]] = [stage.first, stage.lanes];
  const top = html`<h1 class="unseen">${text().ui.title}</h1>`;
  const panels = stage.scene?.panels?.(track) ?? [];
  const look = panels.length > 0 ? 'with-panels' : '';
  const spoken = (words: string) =>
    html`<div class="spoken ${question ? 'asking' : ''}">${narration(words)}</div>`;
  if (second) {
    return split({
      look: `paired bare ${look}`,
      top,
      picture: lanes({ footer: ending }),
      lead: question ? spoken(question) : nothing,
      rest: panelRow(panels),
    });
  }
  return split({
    look,
    top,
    picture: pictureOf({ track, ride: lane?.ride }),
    lead: html`${spoken(question ?? (lane?.say ?? sentence)(track))}${progressOf(track)}`,
    rest: panelRow(panels),
  });
}

// The runners' editor, as an element.

import { html, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import type { Editor, EditorShown, Runners } from '../../../../runners/contract';
import { act } from '../../app/store';
import { setSource } from './state';

class EditorView extends HTMLElement {
  private editor: Editor | undefined;
  private current: [Runners, EditorShown] | undefined;

  set shown(shown: [Runners, EditorShown]) {
    this.current = shown;
    this.editor?.show(shown[1]);
  }

  connectedCallback(): void {
    if (!this.current) return;
    const [runners, shown] = this.current;
    this.editor = runners.openEditor(this, (text) =>
      act(setSource({ language: this.current?.[1].language ?? shown.language, text })),
    );
    this.editor.show(shown);
  }

  disconnectedCallback(): void {
    this.editor?.close();
    this.editor = undefined;
  }

  goTo(line: number): void {
    this.editor?.goTo(line);
  }
}

customElements.define('program-editor', EditorView);

export const editor = (runners: Runners, shown: EditorShown): TemplateResult =>
  // Each language has an editor of its own, so that Undo never brings the other's text.
  html`${keyed(shown.language, html`<program-editor .shown=${[runners, shown]}></program-editor>`)}`;

export const goToLine = (line: number): void =>
  document.querySelector<EditorView>('program-editor')?.goTo(line);

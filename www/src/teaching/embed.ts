// The embed view: the scene, for a frame in someone else's page.

import { html, type TemplateResult } from 'lit-html';
import { transport } from '../playback/transport';
import { languageButton } from '../ui/language';
import { bareScene } from './scene';

export const embed = (): TemplateResult =>
  html`${bareScene()}${transport({ extras: languageButton() })}`;

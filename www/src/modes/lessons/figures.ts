// Sketches of two other puzzles that are shortest-path problems in disguise.

import { html, type TemplateResult } from 'lit-html';
import { flag } from '../../pictures/node';
import { text } from '../../text';

const maze = (
  label: string,
): TemplateResult => html`<svg class="figure" role="img" aria-label=${label} viewBox="-6 -6 162 162">
  <path class="grid" d="M30 0v150M60 0v150M90 0v150M120 0v150M0 30h150M0 60h150M0 90h150M0 120h150"/>
  <path class="hedge" d="M0 0h150v150H0zM30 150V90h30M0 60h30V30M60 0v60h30v30M60 120h60V90M90 30h30v30h30"/>
  <circle class="walker" cx="15" cy="135" r="8"/>${flag(130, 15)}</svg>`;

const jugs = (
  label: string,
): TemplateResult => html`<svg class="figure" role="img" aria-label=${label} viewBox="0 0 162 162">
  <path class="water" d="M16 100h52v40H16zM94 60h52v80H94z"/>
  <path class="grid" d="M16 100h14M16 120h14M94 60h14M94 80h14M94 100h14M94 120h14"/>
  <path class="hedge" d="M10 74l6 6v60h52V80l6-6M88 34l6 6v100h52V40l6-6"/></svg>`;

export const figure = (name: 'maze' | 'jugs'): TemplateResult =>
  ({ maze, jugs })[name](text().lessons.figures[name]);

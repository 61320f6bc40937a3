// Saving the picture, the puzzle, or the whole page.

import { stage } from '../playback/stage';
import { download } from '../ui/files';

const SVG = 'http://www.w3.org/2000/svg';
/** What a slide program needs, since it has neither our style sheet nor its variables. */
const PAINT = [
  'fill',
  'stroke',
  'stroke-width',
  'stroke-dasharray',
  'stroke-linecap',
  'opacity',
  'fill-opacity',
];
const LETTERING = [
  'paint-order',
  'stroke-linejoin',
  'font-size',
  'font-weight',
  'font-style',
  'text-anchor',
  'dominant-baseline',
];

declare const PUBLIC_ADDRESS: string;

/** Where other people can open this page, or '' if it only exists on this disk. */
export const pageAddress = (): string =>
  location.protocol.startsWith('http') ? location.href.replace(/#.*/, '') : PUBLIC_ADDRESS;

/** The page as it arrived: this module loads before anything is drawn into it. */
const blankPage = document.documentElement.cloneNode(true) as HTMLElement;

export function savePage(link: string, name = 'strange-lift.html'): void {
  blankPage.setAttribute('data-link', link);
  download(name, `<!doctype html>\n${blankPage.outerHTML}`, 'text/html');
}

const fileName = (): string => stage.first.problem.words('en').whole.replaceAll(' ', '-');

export function savePuzzle(): void {
  const { problem } = stage.first;
  // The judge's input ends with a 0.
  download(`${fileName()}.txt`, problem.text() + (problem.world === 'lift' ? '0\n' : ''));
}

function standalone(source: Element): Element {
  const copy = source.cloneNode() as Element;
  const style = getComputedStyle(source);
  for (const name of copy.getAttributeNames()) {
    if (/^(class|style|role|tabindex|data-|aria-)/.test(name)) copy.removeAttribute(name);
  }
  for (const name of source.matches('text, tspan') ? [...PAINT, ...LETTERING] : PAINT) {
    copy.setAttribute(name, style.getPropertyValue(name).replace('rgba(0, 0, 0, 0)', 'none'));
  }
  for (const child of source.childNodes) {
    if (child instanceof Text) copy.append(child.data);
    else if (child instanceof Element && !child.matches('.ring')) copy.append(standalone(child));
  }
  return copy;
}

/** Saves the pictures on the screen, side by side. */
export function savePicture(): void {
  const sheet = document.createElementNS(SVG, 'svg');
  const backdrop = sheet.appendChild(document.createElementNS(SVG, 'rect'));
  const set = (element: Element, values: Record<string, string | number>): void => {
    for (const [name, value] of Object.entries(values)) element.setAttribute(name, String(value));
  };
  let [width, height] = [0, 0];
  for (const picture of document.querySelectorAll<SVGSVGElement | HTMLCanvasElement>(
    '.scene .picture',
  )) {
    const isPainted = picture instanceof HTMLCanvasElement;
    const box = isPainted ? picture.getBoundingClientRect() : picture.viewBox.baseVal;
    const copy = sheet.appendChild(
      isPainted ? document.createElementNS(SVG, 'image') : standalone(picture),
    );
    // A sheet that lies over the last picture takes no room of its own.
    if (picture.matches('.over')) width -= box.width;
    set(copy, {
      x: width,
      width: box.width,
      height: box.height,
      ...(isPainted && { href: picture.toDataURL() }),
    });
    [width, height] = [width + box.width, Math.max(height, box.height)];
  }
  const card = getComputedStyle(document.querySelector('.card') ?? document.body);
  set(sheet, { viewBox: `0 0 ${width} ${height}`, width, height, 'font-family': card.fontFamily });
  set(backdrop, { width, height, fill: card.backgroundColor });
  download(`${fileName()}.svg`, new XMLSerializer().serializeToString(sheet), 'image/svg+xml');
}

// Entries slide into a frontier, along it, and out of it.

import { clock } from '../playback/clock';
import { afterDrawing } from '../ui/after-drawing';
import { prefersCuts } from '../ui/media';
import { slideFrom } from '../ui/motion';

const LONGEST_MS = 350;
const WAY_IN = 36;

const entriesIn = (list: Element): Map<string, HTMLElement> =>
  new Map(
    [...list.querySelectorAll<HTMLElement>('li.lit[data-node]')].map((chip) => [
      chip.dataset.node ?? '',
      chip,
    ]),
  );

/** A picture of an entry that has left. Its name is not text, since the list no longer holds it. */
function slideOut(list: Element, chip: HTMLElement, box: DOMRect, duration: number): void {
  const image = list.appendChild(document.createElement('i'));
  const { left, top } = list.getBoundingClientRect();
  image.className = 'chip lit leaving';
  image.dataset.name = chip.querySelector('b')?.textContent ?? '';
  image.ariaHidden = 'true';
  image.style.cssText = `${chip.style.cssText};left:${box.left - left}px;top:${box.top - top}px`;
  const going = { translate: ['0 0', `${-WAY_IN}px 0`], opacity: [1, 0] };
  image.animate(going, duration).onfinish = () => image.remove();
}

/** Call it while the old entries are still on the screen. */
export function slideEntries(): void {
  const list = document.querySelector('.frontier');
  if (!list || clock.skipsMotion || prefersCuts() || list.querySelector('.unlit')) return;
  const before = [...entriesIn(list)].map(([node, chip]) => ({
    node,
    chip,
    box: chip.getBoundingClientRect(),
  }));
  afterDrawing.add(() => {
    const [now, duration] = [entriesIn(list), Math.min(LONGEST_MS, clock.travelMs)];
    for (const { node, chip, box } of before)
      if (!now.has(node)) slideOut(list, chip, box, duration);
    for (const [node, chip] of now) {
      const [was, is] = [
        before.find((old) => old.node === node)?.box,
        chip.getBoundingClientRect(),
      ];
      slideFrom(chip, was ? [was.left - is.left, was.top - is.top] : [WAY_IN, 0], { duration });
    }
  });
}

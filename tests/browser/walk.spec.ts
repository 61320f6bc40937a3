// A seeded random walk through the built page. STRANGE_LIFT_WALK=2000 makes it that many actions.

import { seededNumbers } from '../seeded';
import { address, expect, Lift, test } from './lift';

const ACTIONS = Number(process.env.STRANGE_LIFT_WALK ?? 35);
const TEXTS = [
  '5 1 5\n3 3 1 2 5\n0',
  '3 1 3\n1 1 1\n4 2 1\n2 1 2 1\n2 1 9\n1 1\n0',
  '5 1 5\n3 x',
  '#jumps=1,2,3&step=2',
  '#lesson=3&screen=2',
  'B1-7',
  '2',
  '3',
  '99',
  '',
];
/** These leave the page or the screen, or take minutes. */
const AVOIDED =
  /^(Save|Print|Download|Presenter|Open a file|A million|保存|存为|打印|下载|投影|打开文件|一百万)/;

/** Clicks a control, or fills one in. */
async function useControl(page, below): Promise<string> {
  const within = (await page.locator('dialog[open]').count())
    ? 'dialog'
    : below(7)
      ? '#app > :not(header)'
      : 'header';
  const controls = page.locator(
    `${within} :is(button, select, textarea, input, [role=button]):enabled:visible:not([readonly], [type=file]), ${within} [role=button]:visible`,
  );
  const count = await controls.count();
  if (count === 0) return 'nothing';
  const control = controls.nth(below(count));
  const [tag, type, name] = await control.evaluate((it) => [
    it.tagName,
    it.type,
    (it.ariaLabel ?? it.textContent).trim(),
  ]);
  if (AVOIDED.test(name)) return 'nothing';
  if (tag === 'SELECT') {
    const options = (await control.locator('option').allTextContents()).filter(
      (label) => !AVOIDED.test(label),
    );
    await control.selectOption({ label: options[below(options.length)] });
  } else if (type === 'range') {
    await control.fill(String(below(Number(await control.getAttribute('max')) + 1)));
  } else if (tag === 'TEXTAREA' || type === 'text') {
    await control.fill(TEXTS[below(TEXTS.length)]);
    await control.press(tag === 'TEXTAREA' ? 'Control+Enter' : 'Enter');
  } else {
    await control.click({ clickCount: below(6) ? 1 : 2, force: true });
  }
  return `${tag} ${name.slice(0, 30)}`;
}

/** Each field and label, against the address and the picture. */
function disagreements(): string[] {
  const link = new URLSearchParams(location.hash.slice(1));
  const found = [];
  const agree = (what, shown, meant) =>
    shown && meant && shown !== meant && found.push(`${what}: ${shown}, not ${meant}`);
  const field = (selector) => document.querySelector(`${selector}:not([aria-invalid=true])`)?.value;
  for (const name of ['from', 'to']) agree(name, field(`[name=${name}]`), link.get(name));
  agree(
    'algorithm',
    field('select:is([aria-label=Algorithm], [aria-label=算法])'),
    link.get('algorithm'),
  );
  agree('step', field('[type=range]:enabled'), link.get('step'));
  const jumps = link.get('jumps')?.split(',');
  for (const floor of document.querySelectorAll('.floor title')) {
    const [number, jump] = floor.textContent.match(/\d+/g);
    agree(`jump of ${number}`, jump, jumps?.[number - 1]);
    if (/goal|终点/.test(floor.textContent)) agree('goal', number, link.get('to'));
  }
  if (!/edited|已修改/.test(document.querySelector('main').textContent))
    agree('case', { 1: '1,1,1', 2: '2,1,2,1', 3: 'none' }[field('[name=case]')], jumps?.join());
  if (/undefined|NaN|\[object|\*\*/.test(document.querySelector('#app').textContent))
    found.push('a broken sentence');
  if (document.documentElement.scrollWidth > innerWidth) found.push('the page scrolls sideways');
  return found;
}

for (const [name, viewport, seed] of [
  ['a phone @release', { width: 360, height: 740 }, 1548],
  ['a laptop', { width: 1366, height: 768 }, 1135],
] as const) {
  test.describe(name, () => {
    test.use({ viewport, contextOptions: { reducedMotion: 'reduce' } });

    test('a random walk throws nothing, loses nothing and shows nothing untrue', async ({
      lift,
      page,
      context,
    }) => {
      test.setTimeout(60_000 + ACTIONS * 3000);
      const below = seededNumbers(seed + Number(process.env.STRANGE_LIFT_WALK_SEED ?? 0));
      await page.addInitScript(
        `{ const below = (${seededNumbers})(${seed} + history.length); Math.random = () => below(1e9) / 1e9; }`,
      );
      // A twin tab is reloaded in the walker's place, so that the walker's own page grows old.
      const twin = new Lift(await context.newPage());
      await twin.open();
      await lift.open('speed=100');
      const trail = [];
      const moves = {
        back: () =>
          page.evaluate(() => navigation.canGoBack && navigation.back().finished.then(() => {})),
        forward: () =>
          page.evaluate(
            () => navigation.canGoForward && navigation.forward().finished.then(() => {}),
          ),
        reload: () => lift.reload(),
        undo: () => page.keyboard.press('Control+z'),
        escape: () => page.keyboard.press('Escape'),
      };
      for (let count = 0; count < ACTIONS; count++) {
        const move = Object.keys(moves)[below(22)];
        trail.push(move ? await moves[move]().then(() => move) : await useControl(page, below));
        await expect(async () => {
          await page.evaluate(() =>
            document.querySelector('[data-icon=pause]')?.closest('button').click(),
          );
          const [entry, url] = await page.evaluate(() => [history.state, location.href]);
          expect(url.startsWith(address)).toBe(true);
          expect(await page.evaluate(disagreements)).toEqual([]);
          await twin.page.evaluate(
            ([entry, url]) => history.replaceState(entry, '', url),
            [entry, url],
          );
          await twin.reload();
          expect(await twin.screen()).toEqual(await lift.screen());
        }, trail.slice(-8).join(' → ')).toPass({ timeout: 20_000 });
      }
    });
  });
}

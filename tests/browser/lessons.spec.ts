import { copyFileSync, mkdirSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { pageFile } from '../../tools/page.js';
import { LESSONS } from '../../www/src/modes/lessons/plan';
import { lessons as en } from '../../www/src/text/en/lessons';
import { lessons as zh } from '../../www/src/text/zh/lessons';
import { driveThrough, guessThrough } from './learner';
import { expect, test } from './lift';

test('lessons write no number of their own, and both languages ask for the same facts', () => {
  const shape = ({ each }) =>
    each.map(({ screens }) =>
      screens.map((parts) =>
        Object.values(parts)
          .flat()
          .map((part) => [...new Set(part.match(/\{\w+\}/g))].sort()),
      ),
    );
  expect(shape(zh)).toEqual(shape(en));
  expect(en.each.map(({ screens }) => screens.map((parts) => 'question' in parts))).toEqual(
    LESSONS.map((screens) => screens.map(({ ask }) => ask !== undefined)),
  );
  expect(JSON.stringify([en.each, zh.each]).replace(/\{\w+\}/g, '')).not.toMatch(/\d/);
});

test('on a phone, the picture in question and the way on are always in sight', async ({
  lift,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  for (const [lesson, screens] of LESSONS.entries()) {
    for (const [screen, { link, ask, figure }] of screens.entries()) {
      if (ask === undefined || figure) continue;
      await lift.open(`lesson=${lesson + 1}&screen=${screen + 1}`);
      const picture = /view=|code=|matrix/.test(link)
        ? page.locator('.panel')
        : page.locator('lift-building').first();
      for (const part of [picture, lift.button('Next')])
        await expect(part, link).toBeInViewport({ ratio: 1 });
      await expect(page.locator('.overview'), link).toHaveCount(0);
    }
  }
});

for (const [lang, t] of Object.entries({ en, zh })) {
  test(`the file alone, offline, carries a learner through every lesson in ${lang}`, async ({
    lift,
    page,
    context,
  }, info) => {
    test.setTimeout(180_000);
    mkdirSync(info.outputPath('empty'));
    copyFileSync(pageFile, info.outputPath('empty', 'index.html'));
    await context.setOffline(true);
    await lift.open(
      `mode=lessons&speed=100&lang=${lang}`,
      pathToFileURL(info.outputPath('empty', 'index.html')).href,
    );
    await lift.press(/^1\. /);
    const story = [];
    for (const [index, screens] of LESSONS.entries()) {
      for (const { ask, link } of screens) {
        if (ask !== undefined) {
          const options = await page.locator('.guesses button').allInnerTexts();
          await page.locator('.guesses button').first().click();
          story.push(`[${options.join(' | ')}]`);
        } else if (link.includes('exercise')) {
          await (link.includes('=D') ? driveThrough(lift) : guessThrough(lift));
          await expect(page.locator('.score')).toBeVisible();
        }
        story.push(...(await page.locator('.lesson > p').allInnerTexts()), '');
        if (lang === 'en' && index % 2 === 0) await lift.expectAccessible();
        await page.locator('main .onward button').last().click();
      }
    }
    await expect(page.getByText(`✓ ${t.done}`)).toHaveCount(8);
    expect(story.join('\n')).not.toMatch(/[{}]|undefined|NaN/);
    // The words make claims about the core's numbers, so any change in them needs a fresh read.
    if (lang === 'en') expect(story.join('\n')).toMatchSnapshot('lessons.txt');
  });
}

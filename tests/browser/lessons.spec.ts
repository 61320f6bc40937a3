import { copyFileSync, mkdirSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { pageFile } from '../../tools/page.js';
import { LESSONS } from '../../www/src/modes/lessons/plan';
import { lessons as en } from '../../www/src/text/en/lessons';
import { lessons as zh } from '../../www/src/text/zh/lessons';
import { driveThrough, guessThrough } from './learner';
import { expect, test } from './lift';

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
      for (const part of [picture, page.locator('.guesses'), lift.button('Next')])
        await expect(part, link).toBeInViewport({ ratio: 1 });
      await expect(page.locator('.overview'), link).toHaveCount(0);
    }
  }
});

for (const [lang, t] of Object.entries({ en, zh })) {
  test(`the file alone, offline, carries a learner through every lesson in ${lang}${lang === 'en' ? '' : ' @release'}`, async ({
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
    for (const screens of LESSONS) {
      for (const { ask, link } of screens) {
        if (ask !== undefined) {
          const options = await page.locator('.guesses button').allInnerTexts();
          await page.locator('.guesses button').first().click();
          story.push(`[${options.join(' | ')}]`);
        } else if (link.includes('exercise')) {
          await (link.includes('=D') ? driveThrough(lift) : guessThrough(lift));
          await expect(page.locator('.score')).toBeVisible();
        }
        story.push(
          ...(await page.locator('.lesson > p, .prediction > p').allInnerTexts()).map((words) =>
            words.replace(/\s*Asked at step \d+/, ''),
          ),
          '',
        );

        await page.locator('main .onward button').last().click();
      }
    }
    await expect(page.getByText(`✓ ${t.done}`)).toHaveCount(8);
    expect(story.join('\n')).not.toMatch(/[{}]|undefined|NaN/);
    // The words make claims about the core's numbers, so any change in them needs a fresh read.
    if (lang === 'en') expect(story.join('\n')).toMatchSnapshot('lessons.txt');
  });
}

import { expect, test } from 'vitest';
import { lessonFacts } from '../../www/src/modes/lessons/facts';
import { options } from '../../www/src/modes/lessons/options';
import { LESSONS } from '../../www/src/modes/lessons/plan';
import { specOf } from '../../www/src/modes/watch/state';
import { lessons as en } from '../../www/src/text/en/lessons';
import { lessons as zh } from '../../www/src/text/zh/lessons';
import { searchOf } from '../../www/src/worlds/search';
import { trackAt } from './states';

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

test('no tie makes a second floor right as the next one', () => {
  for (const { link } of LESSONS.flat().filter(({ ask }) => ask === 'next')) {
    const { setup, step } = searchOf(link);
    const waiting = trackAt(specOf(setup), step).frame.frontiers[0].groups.flatMap(
      ({ entries }) => entries,
    );
    const [first, second] = waiting
      .filter(({ stale }) => !stale)
      .map(({ cost, estimate = 0 }) => cost + estimate)
      .sort((a, b) => a - b);
    expect(setup.algorithm === 'bfs' || first < second, link).toBe(true);
  }
});

test('every count that a tie allows is marked right', () => {
  const plan = LESSONS[6][1];
  const { setup } = searchOf(plan.link);
  const { choices, right } = options(
    plan,
    [],
    lessonFacts(trackAt(specOf(setup), 0), trackAt(specOf(setup, 'versus'), 0), 0),
  );
  expect(right.map((place) => choices[place])).toEqual(['5', '6']);
});

// A learner who knows breadth-first search, worked out here without the core.

import type { Lift } from './lift';

export async function puzzleOn({ page }: Lift) {
  const labels = await page
    .locator('.floor')
    .evaluateAll((floors) =>
      floors.map((floor) => floor.querySelector('title').textContent).reverse(),
    );
  const floorNamed = (word: RegExp) => labels.findIndex((label) => word.test(label)) + 1;
  const jumps = labels.map((label) => Number(label.match(/\d+/g)[1]));
  return { jumps, from: floorNamed(/start|起点/), to: floorNamed(/goal|终点/) };
}

/** The right answers to a BFS exercise, and the shortest route if there is one. */
export function solve({ jumps, from, to }) {
  const routes = new Map([[from, [from]]]);
  const answers: ['floor' | 'outside' | 'new' | 'seen' | 'presses', number?][] = [];
  for (const [floor, route] of routes) {
    answers.push(['floor', floor]);
    if (floor === to) break;
    for (const next of [floor + jumps[floor - 1], floor - jumps[floor - 1]]) {
      if (next < 1 || next > jumps.length) answers.push(['outside']);
      else if (routes.has(next)) answers.push(['floor', next], ['seen']);
      else {
        routes.set(next, [...route, next]);
        answers.push(['floor', next], ['new'], ['presses', route.length]);
      }
    }
  }
  return { answers, route: routes.get(to) };
}

/** Finishes any "Be the algorithm" exercise by trying every answer until one is accepted. */
export function guessThrough({ page }: Lift) {
  return page.evaluate(async () => {
    for (let guess = 0; document.querySelector('.question'); ) {
      const answers = document.querySelector('.answers');
      const input = answers.querySelector('input');
      if (input) input.value = String(guess - 12);
      answers.querySelectorAll('button')[input ? 0 : guess].click();
      await Promise.resolve();
      while (document.querySelector('[aria-busy=true]'))
        await new Promise((done) => setTimeout(done));
      guess = answers.isConnected ? guess + 1 : 0;
      if (guess > 99) throw new Error('No answer was accepted.');
    }
  });
}

export async function driveThrough(lift: Lift) {
  const { route } = solve(await puzzleOn(lift));
  if (!route) await lift.press(/^(It can’t be done|到不了)$/);
  for (const [index, floor] of (route ?? []).slice(1).entries()) {
    await lift.press(floor > route[index] ? /^(UP|上) \d/ : /^(DOWN|下) \d/);
  }
}

// The lessons as data. Their words are in the text tables, screen for screen.

export interface Plan {
  /** What the screen shows, as a link: a search, a comparison, an exercise or the checker. */
  link: string;
  /**
   * A prediction. Its answer is a fact of the search (see facts.ts) at the link's step, or for a
   * choice among words, the place of the right one.
   */
  ask?: 'up' | 'next' | 'offered' | 'total' | 'total2' | 'taken2' | 'reached' | number;
  /** The step to play to once the learner has answered. */
  until?: number;
  /** A sketch of another puzzle, in place of the building. */
  figure?: 'maze' | 'jugs';
}

export const END = Number.POSITIVE_INFINITY;

const SAMPLE = 'jumps=3,3,1,2,5&from=1&to=5';
const TRAP = 'jumps=6,2,2,1,5,3,4&from=4&to=7';
const TOWER = 'jumps=8,1,1,4,2,3,1,5,1&from=5&to=9';
const ISLAND = 'jumps=2,2,2,2,2,1,4,3&from=1&to=6';
const FAR_JUMP = 'jumps=1,1,1,1,4&from=4&to=1&cost=floors';
const IMPROVES = 'jumps=1,3,1,1,2,3,2,4&from=6&to=7&cost=floors';
const PAY_BACK = 'jumps=4,1,1,3,2,1,1&from=4&to=2&cost=energy';
const SPREAD = 'jumps=2,2,4,3,1,3,1,4,2&from=5&to=8&cost=floors';

export const LESSONS: Plan[][] = [
  [
    { link: SAMPLE, ask: 'up' },
    { link: SAMPLE, ask: 1 },
    { link: SAMPLE, ask: 'total', until: END },
    { link: TRAP, ask: 1, until: END },
    { link: 'exercise=D1-2' },
  ],
  [
    { link: `${SAMPLE}&view=graph`, ask: 2 },
    { link: `${SAMPLE}&view=graph`, ask: 1 },
    { link: `${SAMPLE}&view=matrix`, ask: 0 },
    { link: `${TOWER}&view=graph`, ask: 'total', until: END },
    { link: 'exercise=D2-1' },
  ],
  [
    { link: `${TOWER}&step=4`, ask: 'next', until: 7 },
    { link: `${TOWER}&step=7&view=tree`, ask: 'next', until: 10 },
    { link: `${TOWER}&step=12&view=tree`, ask: 1, until: 13 },
    { link: `${TOWER}&step=15&view=tree`, ask: 1, until: END },
    { link: `${TOWER}&code=pseudocode`, ask: 0, until: 5 },
    { link: 'exercise=B1-1' },
  ],
  [
    { link: `${TOWER}&step=23&view=table`, ask: 'offered' },
    { link: `${TOWER}&step=23&view=table`, ask: 0, until: END },
    { link: `${ISLAND}&step=1`, ask: 'reached', until: END },
    { link: `${ISLAND}&step=99&view=graph`, ask: 2 },
    { link: 'exercise=D2-3' },
  ],
  [
    { link: `${FAR_JUMP}&mode=compare`, ask: 'total2', until: END },
    { link: `${IMPROVES}&algorithm=dijkstra&step=10`, ask: 'next', until: 11 },
    { link: `${IMPROVES}&algorithm=dijkstra&step=11`, ask: 'offered', until: 12 },
    { link: `${IMPROVES}&algorithm=dijkstra&step=16`, ask: 1, until: END },
    { link: `${IMPROVES}&algorithm=dijkstra-matrix&step=11`, ask: 2, until: 16 },
    { link: 'exercise=H1-1' },
  ],
  [
    { link: `${PAY_BACK}&algorithm=dijkstra&step=3`, ask: 'offered', until: 4 },
    { link: `${PAY_BACK}&algorithm=dijkstra&step=7`, ask: 1, until: END },
    { link: `${PAY_BACK}&algorithm=bellman-ford&step=12`, ask: 'offered', until: 13 },
    {
      link: `${PAY_BACK}&algorithm=dijkstra&versus=bellman-ford&mode=compare`,
      ask: 'total2',
      until: END,
    },
    { link: 'exercise=F1-1' },
  ],
  [
    { link: `${SPREAD}&algorithm=a-star&step=4`, ask: 'next', until: 5 },
    { link: `${SPREAD}&algorithm=dijkstra&versus=a-star&mode=compare`, ask: 'taken2', until: END },
    { link: `${TOWER}&algorithm=bidirectional&step=6`, ask: 1, until: 7 },
    { link: `${TOWER}&versus=bidirectional&mode=compare`, ask: 1, until: END },
    { link: 'exercise=A1-1' },
  ],
  [
    { link: SAMPLE, figure: 'maze', ask: 1 },
    { link: SAMPLE, figure: 'maze', ask: 0 },
    { link: SAMPLE, figure: 'jugs', ask: 2 },
    { link: SAMPLE, figure: 'jugs', ask: 1 },
    { link: `${SAMPLE}&code=python`, ask: 0, until: END },
    { link: 'check=luogu' },
  ],
];

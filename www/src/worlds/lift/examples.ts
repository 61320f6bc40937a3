// Named buildings, each with a point to make.

/** Each is a link, without its `#`. */
export const EXAMPLES = {
  first: 'jumps=8,1,1,4,2,3,1,5,1&from=5&to=9',
  sample: 'jumps=3,3,1,2,5&from=1&to=5',
  noRoute: 'jumps=2,2,2,4,2,1,4,3&from=1&to=6',
  alreadyThere: 'jumps=1,0,1&from=2&to=2',
  zeroJump: 'jumps=3,1,2,0,1,1,3&from=3&to=7',
  overshoot: 'jumps=5,3,1,4,4,1,3&from=1&to=4',
  twoRoutes: 'jumps=2,1,4,1,2,3,2&from=4&to=7',
  oneWay: 'jumps=2,2,2,2,1,2&from=5&to=1',
  judgeLimit: 'floors=200&seed=4',
  million: 'floors=1000000&seed=1',
  bidirectional: 'jumps=3,4,3,4,2,2,4,4,2,4,2,3&from=7&to=12&algorithm=bidirectional',
  matrix: 'jumps=0,3,3,1,1,1,3&from=7&to=6&algorithm=dijkstra-matrix&cost=floors',
  heap: 'jumps=1,3,1,1,2,3,2,4&from=6&to=7&algorithm=dijkstra&cost=floors',
  aStar: 'jumps=2,2,4,3,1,3,1,4,2,5,1,2&from=5&to=8&algorithm=a-star&cost=floors',
  bellmanFord: 'jumps=1,1,3,3,1,1,4&from=4&to=5&algorithm=bellman-ford&cost=energy',
  dfs: 'jumps=3,2,1,2,3,1&from=3&to=5&algorithm=dfs',
  floyd: 'jumps=3,2,2,1,4&from=2&to=1&algorithm=floyd',
  bfsFails: 'jumps=1,1,1,1,4&from=4&to=1&cost=floors',
  dijkstraFails: 'jumps=4,1,1,3,2,1,1&from=4&to=2&algorithm=dijkstra&cost=energy',
};

export type ExampleName = keyof typeof EXAMPLES;

/** Each example's name, and its point. */
export const examples = {
  first: { name: 'Nine floors', point: 'The search spreads one layer of presses at a time.' },
  sample: { name: 'The judge’s sample', point: 'The sample of HDU 1548 and Luogu P1135.' },
  noRoute: {
    name: 'No route',
    point: 'Even jumps never take the lift from an odd floor to an even one.',
  },
  alreadyThere: {
    name: 'Already there',
    point: 'The start is the goal, so no press is needed, whatever the floor shows.',
  },
  zeroJump: {
    name: 'A jump of 0',
    point: 'On a floor that shows 0, both buttons leave the lift where it is.',
  },
  overshoot: {
    name: 'Above the goal first',
    point: 'The only route passes above the goal, and comes back down.',
  },
  twoRoutes: {
    name: 'Two shortest routes',
    point: 'Two routes are equally short. The search keeps the one that it meets first.',
  },
  oneWay: {
    name: 'One way only',
    point: 'Floor 1 leads to floor 5, but there is no way back. Swap them and see.',
  },
  judgeLimit: {
    name: '200 floors',
    point: 'The judge’s limit. The strip at the side shows the whole building.',
  },
  million: {
    name: 'A million floors',
    point: 'Each floor is taken at most once, so even this takes only a few steps a floor.',
  },
  bidirectional: {
    name: 'Bidirectional: two frontiers',
    point: 'Watch the goal’s side follow moves into a floor, and the two sides meet.',
  },
  matrix: {
    name: 'Dijkstra on a matrix',
    point: 'Watch how many empty cells are read, and a jump of 0 leave the diagonal alone.',
  },
  heap: {
    name: 'Dijkstra: a stale entry',
    point: 'Watch a floor improve before it is final, and its old entry be dropped.',
  },
  aStar: {
    name: 'A*: floors left unopened',
    point: 'Watch the estimate keep the search away from the far end.',
  },
  bellmanFord: {
    name: 'Bellman–Ford: back in the queue',
    point: 'Watch floors return to the queue after they improve.',
  },
  dfs: {
    name: 'DFS: the same floor again',
    point: 'Watch one floor be redone each time that a shorter way turns up.',
  },
  floyd: { name: 'Floyd: every pair', point: 'Watch the table fill, one middle floor at a time.' },
  bfsFails: {
    name: 'Where BFS fails',
    point: 'The route with the fewest presses does not ride the fewest floors.',
  },
  dijkstraFails: {
    name: 'Where Dijkstra fails',
    point: 'A dear move up is paid back later, after Dijkstra has made up its mind.',
  },
};

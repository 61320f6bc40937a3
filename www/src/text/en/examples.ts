/** Each example's name, and its point. */
export const examples = {
  first: ['Nine floors', 'The search spreads one layer of presses at a time.'],
  sample: ['The judge’s sample', 'The sample of HDU 1548 and Luogu P1135.'],
  noRoute: ['No route', 'Even jumps never take the lift from an odd floor to an even one.'],
  alreadyThere: [
    'Already there',
    'The start is the goal, so no press is needed, whatever the floor shows.',
  ],
  zeroJump: ['A jump of 0', 'On a floor that shows 0, both buttons leave the lift where it is.'],
  overshoot: ['Above the goal first', 'The only route passes above the goal, and comes back down.'],
  twoRoutes: [
    'Two shortest routes',
    'Two routes are equally short. The search keeps the one that it meets first.',
  ],
  oneWay: [
    'One way only',
    'Floor 1 leads to floor 5, but there is no way back. Swap them and see.',
  ],
  judgeLimit: ['200 floors', 'The judge’s limit. The strip at the side shows the whole building.'],
  million: [
    'A million floors',
    'Each floor is taken at most once, so even this takes only a few steps a floor.',
  ],
  bidirectional: [
    'Bidirectional: two frontiers',
    'Watch the goal’s side follow moves into a floor, and the two sides meet.',
  ],
  matrix: [
    'Dijkstra on a matrix',
    'Watch how many empty cells are read, and a jump of 0 leave the diagonal alone.',
  ],
  heap: [
    'Dijkstra: a stale entry',
    'Watch a floor improve before it is final, and its old entry be dropped.',
  ],
  aStar: ['A*: floors left unopened', 'Watch the estimate keep the search away from the far end.'],
  bellmanFord: [
    'Bellman–Ford: back in the queue',
    'Watch floors return to the queue after they improve.',
  ],
  dfs: [
    'DFS: the same floor again',
    'Watch one floor be redone each time that a shorter way turns up.',
  ],
  floyd: ['Floyd: every pair', 'Watch the table fill, one middle floor at a time.'],
  bfsFails: [
    'Where BFS fails',
    'The route with the fewest presses does not ride the fewest floors.',
  ],
  dijkstraFails: [
    'Where Dijkstra fails',
    'A dear move up is paid back later, after Dijkstra has made up its mind.',
  ],
};

import type { Row } from '../../core';
import { count } from '../numbers';

const stateOf = ({ forward, backward, place }: Row): string => {
  const label = forward ?? backward;
  return place !== undefined
    ? 'on route'
    : !label
      ? 'not reached'
      : label.waiting
        ? 'waiting'
        : 'done';
};

export const views = {
  building: 'Building',
  overview: 'Whole building',
  start: 'start',
  goal: 'goal',
  toGo: 'to go',
  stateOf,
  floorName: (row: Row, isStart: boolean, isGoal: boolean, cost: string | undefined) =>
    [
      `Floor ${row.floor}`,
      `jump ${row.jump}`,
      isStart && 'start',
      isGoal && 'goal',
      cost,
      stateOf(row),
    ]
      .filter(Boolean)
      .join(', '),
  moreFloors: (floors: number) => `${count(floors)} more`,
  more: (hidden: number) => `+${count(hidden)}`,
  empty: 'Empty',
  frontiers: {
    layers: 'Queue, front first',
    'both-ends': 'Queue from the start',
    queue: 'Queue, front first, with costs',
    stack: 'Stack, top first, with costs',
    heap: 'Heap (floor : cost), least on top',
    'guided-heap': 'Heap (floor : cost so far + estimate)',
    matrix: 'Costs, scanned for the least open one',
    table: 'The start’s row of the table',
  },
  backwardQueue: 'Queue from the goal',
  openFloors: (isGuided: boolean): string =>
    isGuided ? 'Open floors: cost so far + estimate' : 'Open floors, with costs',
  heapEntry: (floor: number, priority: string, isStale: boolean) =>
    `floor ${floor} at ${priority}${isStale ? ', stale' : ''}`,
  staleKey: 'Struck out: stale',
  lookInside: 'Look inside',
  enlarge: 'Enlarge',
  reachable: 'Can be reached',
  reachesGoal: 'Can reach the goal',
  code: 'Code',
  listing: 'Program',
  codes: { pseudocode: 'Pseudocode', cpp: 'C++', python: 'Python', rust: 'Rust' },
  views: { tree: 'Tree', table: 'Table', graph: 'Graph', matrix: 'Matrix' },
  captions: {
    tree: 'Each floor under the one that it came from',
    table: 'What the search has written down',
    graph: 'Floors are nodes, presses are edges',
    matrix: 'One move, from a row’s floor to a column’s',
  },
  floydCaption: 'Best known way, from a row’s floor to a column’s',
  columns: {
    floor: 'Floor',
    jump: 'Jump',
    from: 'Came from',
    state: 'State',
    toGoal: 'To the goal',
    next: 'Next',
  },
  treeEmpty: 'The tree grows as the search runs.',
  fromGoal: 'From the goal',
  branchOnly: (taken: number) =>
    `${count(taken)} floors taken. This is the end of the branch in hand.`,
  nearby: (shown: number, floors: number) =>
    `The ${shown} floors around the search, of ${count(floors)}`,
  graphOf: (floors: number) => `A directed graph of ${floors} floors. The Table lists their jumps.`,
  matrixOf: (floors: number) => `A matrix of ${floors} rows and ${floors} columns`,
  matrixTooBig: (floors: number) =>
    `This matrix would have ${count(floors * floors)} cells, with at most two moves in each row. That is why a tall building needs an algorithm without one.`,
  legend: {
    waiting: 'Waiting',
    done: 'Done',
    backward: 'From the goal',
    current: 'In hand',
    route: 'Route',
    bound: 'May still improve',
    edit: 'Choose a floor to change it',
  },
};

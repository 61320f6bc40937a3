import type { Button } from '../../core';

const pressesOf = (count: number): string => `${count} ${count === 1 ? 'press' : 'presses'}`;

export const puzzle = {
  task: (goal: number) => `Get to floor ${goal} in as few presses as you can.`,
  rule: 'Each floor shows a number. The lift goes exactly that many floors, up or down.',
  leadsTo: (floor: number | undefined, way: Button) =>
    floor ? `to floor ${floor}` : way === 'up' ? 'past the roof' : 'below ground',
  riding: (floor: number, presses: number, isStuck: boolean) =>
    `You are on **floor ${floor}**, after ${pressesOf(presses)}.${isStuck ? ' No route leads from here to the goal.' : ''}`,
  done: (isBest: boolean): string =>
    isBest ? 'You found a shortest route.' : 'You made it. Now do better.',
  arrived: (presses: number, least: number) =>
    presses === least
      ? `**${pressesOf(presses)}**, and no route has fewer. How could you be sure of that? A search shows how.`
      : `That took **${pressesOf(presses)}**, but **${least}** will do. Try again, or watch a search find the way.`,
  orPlay: 'Or press Play, and watch a search find the shortest route.',
  watch: 'Watch the search',
  again: 'Try again',
  lessons: 'Take the lessons',
};

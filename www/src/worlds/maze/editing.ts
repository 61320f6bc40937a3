// Painting a maze, and moving its ends.

import { state } from '../../app/store';
import { editingIn } from '../changing';
import { editPuzzle } from '../controls';
import { CLEAR, isEnd, MUD, placeOf, squareAt, WALL } from './maze';

export const TOOLS = ['wall', 'mud', 'clear', 'from', 'to'] as const;
export type Tool = (typeof TOOLS)[number];

const PAINTS = { wall: WALL, mud: MUD, clear: CLEAR };

export const toolInHand = (): Tool =>
  TOOLS.find((tool) => tool === editingIn(state).tool) ?? 'wall';

/** The squares on a line, so that a quick stroke leaves no gap. */
function between(first: number, last: number): number[] {
  const { maze } = state.setup;
  const [[x1, y1], [x2, y2]] = [placeOf(maze, first), placeOf(maze, last)];
  const steps = Math.max(Math.abs(x2 - x1), Math.abs(y2 - y1), 1);
  const along = (step: number) =>
    squareAt(
      maze,
      Math.round(x1 + ((x2 - x1) * step) / steps),
      Math.round(y1 + ((y2 - y1) * step) / steps),
    );
  return Array.from({ length: steps + 1 }, (_, step) => along(step) ?? first);
}

/** One stroke, which begins on a square. Its result is told each square that it then passes. */
export function stroke(first: number): (node: number) => void {
  const { maze: before } = state.setup;
  const held = toolInHand();
  const tool = isEnd(before, first) ? (first === before.from ? 'from' : 'to') : held;
  let [last, isContinued] = [first, false];
  return (node) => {
    const { maze } = state.setup;
    const passed = between(last, node);
    last = node;
    if (tool === 'from' || tool === 'to') {
      if (maze.squares[node - 1] === WALL || (maze[tool] === node && isEnd(maze, node))) return;
      editPuzzle('maze', { [tool]: node, isAll: maze.isAll && tool === 'from' }, isContinued);
    } else {
      // A stroke that begins on its own paint rubs it out.
      const paint = before.squares[first - 1] === PAINTS[tool] ? CLEAR : PAINTS[tool];
      const changed = passed.filter(
        (each) => maze.squares[each - 1] !== paint && each !== maze.from && each !== maze.to,
      );
      if (changed.length === 0) return;
      const squares = maze.squares.slice();
      for (const each of changed) squares[each - 1] = paint;
      editPuzzle('maze', { squares, seeded: undefined }, isContinued);
    }
    isContinued = true;
  };
}

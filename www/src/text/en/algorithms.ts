import type { Algorithm } from '../../core';

export const algorithms: Record<Algorithm, string> = {
  bfs: 'BFS',
  bidirectional: 'Bidirectional BFS',
  'dijkstra-matrix': 'Dijkstra (matrix)',
  dijkstra: 'Dijkstra',
  'a-star': 'A*',
  'bellman-ford': 'Bellman–Ford (queue)',
  dfs: 'DFS',
  'bellman-ford-passes': 'Bellman–Ford (passes)',
  floyd: 'Floyd–Warshall',
};

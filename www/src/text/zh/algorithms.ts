import type { Algorithm } from '../../core';

export const algorithms: Record<Algorithm, string> = {
  bfs: 'BFS',
  bidirectional: '双向 BFS',
  'dijkstra-matrix': '矩阵 Dijkstra',
  dijkstra: 'Dijkstra',
  'a-star': 'A*',
  'bellman-ford': 'Bellman–Ford（队列）',
  dfs: 'DFS',
  'bellman-ford-passes': 'Bellman–Ford（逐轮）',
  floyd: 'Floyd',
};

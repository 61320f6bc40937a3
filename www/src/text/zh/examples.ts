import type { Text } from '..';

export const examples: Text['examples'] = {
  first: { name: '九层楼', point: '搜索依按键次数由少到多，逐批向外扩展。' },
  sample: { name: '题目样例', point: 'HDU 1548 和洛谷 P1135 的样例。' },
  noRoute: { name: '无法到达', point: '每次都走偶数层，就永远不能从奇数楼层到偶数楼层。' },
  alreadyThere: { name: '已在终点', point: '起点就是终点，不管这层写着几，都不用按键。' },
  zeroJump: { name: '数字为 0', point: '在写着 0 的楼层，按哪个键电梯都不动。' },
  overshoot: { name: '先越过终点', point: '唯一的路线要先越过终点，再折回来。' },
  twoRoutes: { name: '两条最短路', point: '两条路线一样短，搜索保留先遇到的那条。' },
  oneWay: { name: '有去无回', point: '1 楼能到 5 楼，反过来却不行。交换起点和终点试试。' },
  judgeLimit: { name: '200 层', point: '题目的数据上限。侧边的窄条是整栋楼的概览。' },
  million: { name: '一百万层', point: '每层最多出队一次，所以再高的楼，平均每层也只要几步。' },
  bidirectional: {
    name: '双向 BFS：两头并进',
    point: '看反向搜索怎样沿着入边走，两边又在哪里相遇。',
  },
  matrix: {
    name: '矩阵上的 Dijkstra',
    point: '看它读了多少空格子，以及数字 0 为何不能覆盖对角线。',
  },
  heap: { name: 'Dijkstra：过期记录', point: '看一个楼层在确定之前被改进，旧记录随后被丢弃。' },
  aStar: { name: 'A*：不必展开的楼层', point: '看估价怎样让搜索避开远离终点的一头。' },
  bellmanFord: { name: 'Bellman–Ford：重新入队', point: '看楼层在代价变小之后重新入队。' },
  dfs: { name: 'DFS：同一层反复搜', point: '每找到一条更短的路，同一个楼层就要重搜一遍。' },
  floyd: { name: 'Floyd：任意两层', point: '看这张表随着中转楼层的增加逐渐填满。' },
  bfsFails: { name: 'BFS 的反例', point: '按键最少的路线，运行的层数不一定最少。' },
  dijkstraFails: {
    name: 'Dijkstra 的反例',
    point: '上行耗的电后来收了回来，可 Dijkstra 早已下了结论。',
  },
};

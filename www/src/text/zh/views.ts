import type { Text } from '..';
import { count } from '../numbers';

const stateOf: Text['views']['stateOf'] = ({ forward, backward, place }) => {
  const label = forward ?? backward;
  return place !== undefined ? '在路线上' : !label ? '未到达' : label.waiting ? '等待中' : '已处理';
};

export const views: Text['views'] = {
  building: '大楼',
  overview: '全楼概览',
  start: '起点',
  goal: '终点',
  toGo: '次到终点',
  stateOf,
  floorName: (row, isStart, isGoal, cost) =>
    [`${row.floor} 楼`, `数字 ${row.jump}`, isStart && '起点', isGoal && '终点', cost, stateOf(row)]
      .filter(Boolean)
      .join('，'),
  moreFloors: (floors) => `还有 ${count(floors)} 层`,
  more: (hidden) => `+${count(hidden)}`,
  empty: '空',
  frontiers: {
    layers: '队列（队首在左）',
    'both-ends': '正向队列',
    queue: '队列（队首在左）及代价',
    stack: '栈（栈顶在左）及代价',
    heap: '小根堆（楼层 : 代价）',
    'guided-heap': '小根堆（楼层 : 当前代价 + 估价）',
    matrix: '代价数组：每轮扫描未确定的最小值',
    table: '表中起点所在的一行',
  },
  backwardQueue: '反向队列',
  openFloors: (isGuided) => (isGuided ? '待选楼层：当前代价 + 估价' : '待选楼层及代价'),
  heapEntry: (floor, priority, isStale) => `${floor} 楼，${priority}${isStale ? '，已过期' : ''}`,
  staleKey: '划掉的已过期',
  lookInside: '查看',
  enlarge: '放大',
  reachable: '能到达的楼层',
  reachesGoal: '能到终点的楼层',
  code: '代码',
  listing: '程序',
  codes: { pseudocode: '伪代码', cpp: 'C++', python: 'Python', rust: 'Rust' },
  views: { tree: '搜索树', table: '表格', graph: '图', matrix: '矩阵' },
  captions: {
    tree: '搜索树（父结点即前驱）',
    table: '距离与前驱',
    graph: '楼层是顶点，按键是有向边',
    matrix: '邻接矩阵：从 i 楼（行）一步到 j 楼（列）的代价',
  },
  floydCaption: '从 i 楼（行）到 j 楼（列）目前最小的代价',
  columns: {
    floor: '楼层',
    jump: '数字',
    from: '前驱',
    state: '状态',
    toGoal: '到终点',
    next: '后继',
  },
  treeEmpty: '搜索开始后，树会逐层长出来。',
  fromGoal: '从终点出发',
  branchOnly: (taken) => `已取出 ${count(taken)} 个楼层。下面是当前分支的末端。`,
  nearby: (shown, floors) => `共 ${count(floors)} 层，这里是搜索附近的 ${shown} 层`,
  graphOf: (floors) => `${floors} 个顶点的有向图，各层数字见表格。`,
  matrixOf: (floors) => `${floors} 行 ${floors} 列的矩阵`,
  matrixTooBig: (floors) =>
    `这个矩阵会有 ${count(floors * floors)} 个格子，而每行最多只有两条边。所以高楼要用不建矩阵的算法。`,
  legend: {
    waiting: '等待中',
    done: '已处理',
    backward: '反向到达',
    current: '当前',
    route: '路线',
    bound: '还可能变小',
    edit: '点击楼层即可修改',
  },
};

import type { Text } from '..';
import { count } from '../numbers';

const stateOf: Text['views']['stateOf'] = ({ forward, backward, place }) => {
  const label = forward ?? backward;
  return place !== undefined ? '在路线上' : !label ? '未到达' : label.waiting ? '等待中' : '已处理';
};

export const views: Text['views'] = {
  start: '起点',
  goal: '终点',
  stateOf,
  comma: '，',
  more: (hidden) => `+${count(hidden)}`,
  empty: '空',
  frontiers: {
    layers: '队列',
    'both-ends': '正向队列',
    queue: '队列',
    stack: '栈（栈顶在左）',
    heap: '小根堆',
    'guided-heap': '小根堆（代价 + 估价）',
    matrix: '代价数组',
    table: '起点所在的一行',
    passes: '代价数组',
  },
  inPass: (pass) => `第 ${pass} 轮的代价`,
  backwardQueue: '反向队列',
  waiting: (isGuided) => (isGuided ? '等待中：代价 + 估价' : '等待中，及其代价'),
  heapEntry: (node, priority, isStale) => `${node}，${priority}${isStale ? '，已过期' : ''}`,
  staleKey: '划掉的已过期',
  lookInside: '查看',
  enlarge: '放大',
  reachable: '能到达的',
  reachesGoal: '能到终点的',
  code: '代码',
  listing: '程序',
  codes: { pseudocode: '伪代码', cpp: 'C++', python: 'Python', rust: 'Rust' },
  views: {
    tree: '搜索树',
    table: '表格',
    rounds: '逐轮表',
    graph: '图',
    lists: '邻接表',
    matrix: '矩阵',
  },
  captions: ({ noun }) => ({
    tree: '搜索树（父结点即前驱）',
    table: '距离与前驱',
    rounds: '每一轮之后的代价与前驱',
    graph: `${noun}是顶点，移动是有向边`,
    lists: `邻接表：每个${noun}的出边`,
    matrix: '邻接矩阵：从行一步走到列的代价',
    allPairs: '从行走到列，目前最小的代价',
  }),
  nodeHeading: ({ noun }) => noun,
  columns: { from: '前驱', state: '状态', toGoal: '到终点', next: '后继' },
  rounds: {
    taken: '取出',
    middle: '中转',
    pass: '轮次',
    first: '初始',
    copy: '复制表格',
    limit: (most, { noun }) => `逐轮表只适用于 ${most} 个${noun}以内。`,
    cut: (most) => `只显示前 ${most} 轮。`,
  },
  treeEmpty: '搜索开始后，树会逐层长出来。',
  fromGoal: '从终点出发',
  branchOnly: (taken, { noun }) => `已取出 ${count(taken)} 个${noun}。下面是当前分支的末端。`,
  nearby: (shown, all, { noun }) => `共 ${count(all)} 个${noun}，这里是搜索附近的 ${shown} 个`,
  matrixOf: (size) => `${size} 行 ${size} 列的矩阵`,
  matrixTooBig: (size, { whole }) =>
    `这个矩阵会有 ${count(size * size)} 格。所以${whole}一大，就要用邻接表和不建矩阵的算法。`,
  zoom: { in: '放大画面', out: '缩小画面', fit: '显示全部' },
  legend: {
    unseen: '未到达',
    scale: '由近到远',
    waiting: '等待中',
    backward: '反向到达',
    current: '当前',
    bound: '还可能变小',
  },
};

import type { Shape } from '../../core';
import type { Text } from '..';
import type { RouteFacts, Sentences, StepFacts } from '../facts';
import { count, signed } from '../numbers';

const RULE = '每层楼都写着一个数字，按“上”或“下”，电梯就走这么多层。';

const startQueue = (f: StepFacts['start']): string =>
  `从 **${f.floor} 楼**出发，记为 ${f.cost.words}。它第一个入队。`;
const startOpen = (f: StepFacts['start']): string =>
  `从 **${f.floor} 楼**出发，代价是 ${f.cost.words}。现在只有它待选。`;
const goalToo = (f: StepFacts['take']): string => (f.isGoal ? '它就是终点！' : '');
const takeCheapest = (f: StepFacts['take']): string =>
  `取出 **${f.floor} 楼**：它的代价 ${f.cost.words}在待选楼层中最小，就此确定。${goalToo(f)}`;
const foundFinal = (f: RouteFacts): string =>
  `终点的代价已经确定：**${f.total}**。沿着前驱一路倒推，就得到路线。`;
const foundAtLast = (f: RouteFacts): string =>
  `再也没有可以改进的了，所有代价到这时才确定。终点是 **${f.total}**。`;

const JOINS: Partial<Record<Shape, string>> = {
  stack: '立即递归进入。',
  heap: '把它放入堆中。',
  matrix: '它成为待选楼层。',
};

const STARTS: Record<Shape, Sentences['start']> = {
  layers: startQueue,
  'both-ends': (f) =>
    f.isBackward ? `另一路搜索从终点 **${f.floor} 楼**出发，逆着箭头往回找。` : startQueue(f),
  queue: startQueue,
  stack: (f) => `从 **${f.floor} 楼**出发，代价是 ${f.cost.words}。把它压入栈中。`,
  heap: startOpen,
  'guided-heap': (f) => `从 **${f.floor} 楼**出发。当前代价加上对剩余路程的估价是 ${f.sum}。`,
  matrix: startOpen,
  table: startOpen,
};

const TAKES: Record<Shape, Sentences['take']> = {
  layers: (f) =>
    `取出队首的 **${f.floor} 楼**（${f.cost.words}）。它等得最久，队列里没有比它更近的楼层。${goalToo(f)}`,
  'both-ends': (f) =>
    `${f.isBackward ? `反向取出 **${f.floor} 楼**，找哪些楼层能一步到它` : `正向取出 **${f.floor} 楼**（${f.cost.words}）`}。哪边队列短，哪边就处理完整的一批。`,
  queue: (f) =>
    f.isAgain
      ? `再次取出 **${f.floor} 楼**，现在是 ${f.cost.words}。它的代价变小了，后继楼层的代价也可能随之变小。`
      : `取出队首的 **${f.floor} 楼**，目前是 ${f.cost.words}。${f.isGoal ? '它是终点，但代价还可能变小。' : ''}`,
  stack: (f) =>
    f.isAgain
      ? `再次进入 **${f.floor} 楼**，现在是 ${f.cost.words}。它后面的搜索都要重做一遍。`
      : `进入 **${f.floor} 楼**，代价 ${f.cost.words}。${f.isGoal ? '它是终点，但也许还有更好的走法。' : f.waiting > 1 ? '来路上的楼层留在栈里。' : ''}`,
  heap: takeCheapest,
  'guided-heap': (f) =>
    `取出 **${f.floor} 楼**：当前代价加估价是 ${f.sum}，在堆中最小。${goalToo(f)}`,
  matrix: takeCheapest,
  table: takeCheapest,
};

const each: Sentences = {
  start: (f) => STARTS[f.shape](f),
  take: (f) => TAKES[f.shape](f),
  outside: (f) => `${f.move}会${f.button === 'up' ? '冲出楼顶' : '钻到地下'}，这个按钮不起作用。`,
  stays: (f) => `${f.move}等于原地不动，没有新发现。`,
  new: (f) => {
    if (f.isBackward)
      return `${f.move}能到 ${f.floor} 楼，所以 **${f.other} 楼**离终点 ${f.cost.words}，加入反向队列。`;
    const first = `${f.move}，第一次到达 **${f.other} 楼**`;
    if (f.shape === 'layers' || f.shape === 'both-ends')
      return `${first}，所以到它要按 ${f.cost.words}。它排到队尾。`;
    if (f.shape === 'guided-heap') return `${first}。按当前代价加估价 ${f.sum} 放入堆中。`;
    return `${first}，累计 ${f.cost.words}。${JOINS[f.shape] ?? '它排到队尾。'}`;
  },
  improved: (f) => {
    const better = `${f.move}到 **${f.other} 楼**更划算：代价由 ${f.known.words}减为 ${f.cost.words}。`;
    if (f.shape === 'queue')
      return better + (f.hasRejoined ? '它重新入队，以便继续松弛后继。' : '它本来就在队列里。');
    if (f.shape === 'stack') return `${better}从那里重新搜索。`;
    return f.shape === 'matrix' ? better : `${better}堆里添一条新记录，旧的那条过期。`;
  },
  'no-better': (f) => {
    if (f.isBackward)
      return `${f.move}能到 ${f.floor} 楼，但反向搜索已经找到过 **${f.other} 楼**了。`;
    return f.shape === 'layers' || f.shape === 'both-ends'
      ? `${f.move}到 **${f.other} 楼**，可那里按 ${f.known.words}就到过了，不用改。`
      : `${f.move}到 **${f.other} 楼**要 ${f.cost.words}，不比已有的 ${f.known.words}更好。`;
  },
  'too-late': (f) =>
    `${f.move}到 **${f.other} 楼**只要 ${f.cost.words}，比 ${f.known.words}更少。可它已经确定，这点好处就丢掉了。`,
  drop: (f) =>
    `堆顶记录是（**${f.floor} 楼**，代价 ${signed(f.cost.value)}），但这一层早已按更小的代价取出。这条记录过期了，直接丢弃。`,
  backtrack: (f) => `**${f.floor} 楼**的两个按钮都试过了。它出栈，搜索回溯。`,
  meet: (f) => `两边都到达了 **${f.floor} 楼**。两段拼起来，一共 ${f.cost.words}。`,
  'fill-row': (f) =>
    f.isStill
      ? `**${f.floor} 楼**的数字是 0，这一行没有边。对角线上的 0 不能被覆盖：原地不动没有代价。`
      : `把 **${f.floor} 楼**的出边填进矩阵的这一行，对角线填 0，其余格子留空。`,
  scan: (f) => `没有堆可用，只能**扫描全部 ${f.floors} 层**，找出代价最小的待选楼层。`,
  middle: (f) => `从现在起，允许在 **${f.floor} 楼**中转。每一对楼层都要试一遍。`,
  'read-row': (f) =>
    f.middle
      ? `第 ${f.floor} 行：从 **${f.floor} 楼**出发，经 **${f.middle} 楼**中转会不会更好？这要读 ${f.floors} 个格子。`
      : `读完 **${f.floor} 楼**这一行的 ${f.floors} 个格子，尽管其中最多只有两条边。`,
  shorten: (f) =>
    `经 ${f.middle} 楼中转，从 **${f.floor} 楼**到 **${f.other} 楼**只要 ${f.cost.words}。此前${f.known ? `要 ${f.known.words}` : '还到不了'}。`,
};

export const steps: Text['steps'] = {
  move: (button, jump, floor) => `从 ${floor} 楼**${button === 'up' ? '上' : '下'} ${jump} 层**`,
  reversedMove: (floor, other) => `从 ${floor} 楼**逆着** ${other} 楼过来的边走`,
  intro: {
    presses: (f) => `${RULE}从 **${f.from} 楼**到 **${f.to} 楼**，最少要按几次？`,
    floors: (f) => `${RULE}从 **${f.from} 楼**到 **${f.to} 楼**，怎样走运行的层数最少？`,
    energy: (f) =>
      `电梯每上一层耗 2 度电，每下一层回收 1 度电。从 **${f.from} 楼**到 **${f.to} 楼**，怎样走最省电？`,
  },
  each,
  found: {
    layers: (f) =>
      `楼层按由近到远的顺序出队，所以 **${f.presses}**就是最少的。沿着前驱一路倒推，就得到路线。`,
    'both-ends': (f) =>
      `此前两边没有任何重合，所以 **${f.presses}**就是最少的。两边一共取出了 ${count(f.taken)} 个楼层。`,
    queue: foundAtLast,
    stack: foundAtLast,
    heap: foundFinal,
    'guided-heap': (f) =>
      `终点的代价已经确定：**${f.total}**。一共取出了 ${count(f.taken)} 个楼层${f.unopened ? `，还有 ${count(f.unopened)} 个“代价加估价”不更小，不必展开` : ''}。`,
    matrix: foundFinal,
    table: (f) =>
      `每层都当过中转，整张表就确定了。第 ${f.from} 行第 ${f.to} 列是 **${f.total}**，沿这一行的前驱就能读出路线。`,
  },
  foundDearer: (f) => `搜索结束，得到一条 **${f.total}**的路线，但它不是最优的。`,
  alreadyThere: (f) => `电梯本来就在 **${f.to} 楼**，一次也不用按。`,
  noRoute: (f) =>
    `能试的都试完了。电梯只能到达 ${count(f.reached)} 个楼层，**${f.to} 楼**不在其中，所以无法到达。`,
  noWayIn: (f) =>
    `反向队列空了。只有 ${count(f.reached)} 个楼层能到终点，**${f.from} 楼**不在其中，所以无法到达。`,
  rushing: ({ taken, tried, cells }) =>
    `搜索中：已取出 **${count(taken)}** 个楼层，${cells ? '读取' : '尝试'} **${count(tried + cells)}** 次。暂停即可看单步讲解。`,
  stepLimit: (limit) =>
    `搜索已达到 **${count(limit)} 步**的上限，仍未结束。请换矮一些的楼，或换一个算法。`,
  cancelled: '搜索在这里被取消了。换一栋楼或一个算法即可重新开始。',
};

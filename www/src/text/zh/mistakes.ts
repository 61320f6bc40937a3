import type { Text } from '..';
import type { Sentences } from '../facts';
import { count } from '../numbers';

const passesOver: Sentences['no-better'] = (f) => `${f.move}：跳过 **${f.other}**。`;

const does: Sentences = {
  start: (f) => `从 **${f.node}**出发，计数为 ${f.cost}。`,
  take: (f) => `取出 **${f.node}**，计数为 ${f.cost}。`,
  blocked: (f) => `${f.move}：判为越界。`,
  stays: (f) => `${f.move}：原地不动。`,
  new: (f) => `${f.move}：把 **${f.other}**记为 ${f.cost}。`,
  improved: (f) => `${f.move}：把 **${f.other}**改为 ${f.cost}。`,
  'no-better': passesOver,
  'too-late': passesOver,
  drop: (f) => `丢弃 **${f.node}**的旧记录。`,
  backtrack: (f) => `从 **${f.node}**回溯。`,
  meet: (f) => `在 **${f.node}**与另一边相遇。`,
  'fill-row': (f) => `填写第 ${f.name} 行，对角线上是 **${f.diagonal}**。`,
  pass: (f) => `开始第 ${f.number} 轮。`,
  scan: () => '扫描最近的等待中的楼层。',
  'read-row': (f) => `读取第 ${f.name} 行。`,
  middle: (f) => `允许在 **${f.node}**中转。`,
  shorten: (f) => `经 ${f.middle}中转，把 ${f.node}到 ${f.other}记为 **${f.cost}**。`,
};

const headline: Text['mistakes']['check']['headline'] = (found) => {
  switch (found.kind) {
    case 'pass':
      return `${found.cases} 个答案全部正确。这不等于证明，但已知的错误都没有出现。`;
    case 'wrong':
      return `答案错误。最小的出错数据是第 ${found.number} 组：`;
    case 'stopped':
      return `第 ${found.number} 组没有输出，程序可能崩溃或超时了：`;
    case 'empty':
      return '还没有答案，请粘贴程序的输出。';
    case 'only-first':
      return '只回答了第一组。HDU 要循环读入，直到 N 为 0；如果是洛谷，请选“每次一组”。';
    case 'closing-zero':
      return '答案都对，但多了一个：结束标志 0 被当成了一组数据。';
    case 'too-many':
      return `${found.cases} 组数据却有 ${found.answers} 个答案。每组应恰好输出一行。`;
    case 'not-a-number':
      return `第 ${found.line} 行不是一个整数。请去掉提示语和调试输出。`;
  }
};

export const mistakes: Text['mistakes'] = {
  heading: '真实的程序错在哪里',
  intro: '下面每个程序都只错了一条规则，而且几乎都能通过样例。选一个，猜猜它会输出什么。',
  groups: {
    rules: '读错了规则',
    order: '搜索顺序不对',
    counting: '标记与计数',
    endless: '太慢，或停不下来',
  },
  unnamed: (number) => `程序 ${number}`,
  choose: '错误类型',
  faulty: '错误程序',
  right: '正确程序',
  steps: '步数',
  program: '有错的程序',
  faultyLine: '出错的一行已标出',
  missing: '这里少了一行',
  theFix: (removed, added) =>
    `改法：${[removed && '删去 − 行', added && '加上 + 行'].filter(Boolean).join('，')}`,
  useOwn: '用我的大楼试试',
  useExample: '用示例大楼',
  tooTall: (floors) => `这里最多支持 ${floors} 层，即题目的上限。已改用示例大楼。`,
  predict: '预测',
  predictQuestion: '看标出的那一行：程序会输出什么？',
  neverEnds: '停不下来',
  watchForIt: '留意两个搜索从哪一步开始不同。',
  watchBoth: '看看两个搜索各自怎么走。',
  parted: (step) => `从第 ${count(step)} 步开始不同。`,
  goToParting: '跳到分歧处',
  goToEnd: '看答案和改法',
  guessedRight: '你猜对了。',
  guessedWrong: '和你猜的不一样。',
  wrongAnswer: (got, expected) => `它输出 **${got}**，而正确答案是 **${expected}**。`,
  runsAway: (steps, right) =>
    `运行了 ${count(steps)} 步**还没结束**，而正确的搜索只要 ${count(right)} 步。`,
  slow: (steps, right) =>
    `答案是对的，却用了 **${count(steps)} 步**，而不是 ${count(right)} 步。楼越高，差距涨得越快。`,
  hidden: '**这栋楼恰好掩盖了错误：**两个程序的输出相同。过了样例却过不了评测，就是这么来的。',
  ready: ({ from, to }) => `从 **${from} 楼**到 **${to} 楼**。`,
  prints: (answer) => `输出 **${answer}**。`,
  stillRunning: (steps) => `**${count(steps)}** 步之后仍在运行。`,
  does,
  each: {
    'ceiling-at-goal': {
      name: '把终点当成楼顶',
      why: '上界写成了终点而不是顶层，可路线也许必须先越过终点。',
    },
    'zero-jump-loop': {
      name: '数字 0 覆盖了对角线',
      why: '数字为 0 时，矩阵对角线上的 0 被写成了 1，原地不动也算按了一次。',
    },
    'already-there': { name: '移动之后才判断终点', why: '起点就是终点时，一步不走，答案就是 0。' },
    'never-revisits': {
      name: 'DFS 不再进入到过的楼层',
      why: '深搜可能先绕远路到达某层，所以发现更短的路时必须再搜一次。',
    },
    'first-found': { name: 'DFS 找到一条路就返回', why: '深搜找到的第一条路不一定最短。' },
    'late-mark': {
      name: '出队时才标记',
      why: '还在队列里的楼层被当成新楼层，次数被更长的走法覆盖了。',
    },
    'counts-takes': {
      name: '每出队一次就加一',
      why: '一层的次数等于前驱的次数加 1，与中间出队了多少楼层无关。',
    },
    'one-button': {
      name: '上不去才试着下',
      why: '一个按钮成功就跳出了循环，所以能上到新楼层时就不会再试“下”。',
    },
    'no-ground-floor': { name: '漏掉了 1 楼', why: '越界判断把 1 楼也排除了，可 1 楼在楼里。' },
    'no-top-floor': { name: '漏掉了顶层', why: '越界判断把顶层也排除了，可顶层在楼里。' },
    'two-way': {
      name: '建成了无向边',
      why: '能不能回来要看对方那层的数字，所以每次移动都是有向边。',
    },
    greedy: { name: '贪心地靠近终点', why: '离终点最近的楼层可能是死路，而这个搜索从不回头。' },
    'floyd-order': {
      name: 'Floyd 的循环顺序写反',
      why: '中转楼层必须放在最外层循环，否则会用到还没算好的格子。',
    },
    'small-infinity': {
      name: '无穷大只有 63',
      why: '0x3f 就是 63，所以 63 次及以上的路线会被当成到不了。',
    },
    'stale-marks': {
      name: '多组数据没有清空',
      why: '这是两组相同数据中的第二组，第一组的标记还留着。',
    },
    'every-path': {
      name: '枚举了所有路径',
      why: '回溯时撤销标记，就会枚举每一条路径，而路径数是指数级的。',
    },
    'no-marks': { name: '没有做标记', why: '不做标记，能互相到达的楼层就会没完没了地入队。' },
  },
  check: {
    title: '检查我的程序',
    pitch: '总是 WA？帮你找出一组很小的出错数据，以及可能的原因。',
    intro: '程序由你自己运行。无需安装，任何内容都不会离开本页。',
    format: '程序的读入方式',
    formats: { hdu: '多组数据（HDU）', luogu: '每次一组（洛谷）' },
    runThis: '1. 用这份输入运行你的程序',
    pasteBack: '2. 把输出粘贴到这里',
    testInput: '测试输入',
    download: '下载',
    output: '程序的输出',
    diagnose: '诊断',
    diagnosis: '诊断结果',
    runCase: (number) => `第 ${number} 组：用这份输入运行你的程序`,
    itPrinted: '它输出了',
    next: '继续',
    noAnswer: '崩溃或卡住了',
    startOver: '重新开始',
    terminal: '在终端里，这条命令能替你对拍上万组数据：',
    headline,
    failingInput: '出错的输入',
    needsTwo: '连着两组时，它在第二组才出错。',
    expected: '正确答案',
    got: '你的答案',
    nothing: '没有输出',
    route: '正确路线',
    likely: (name) => `可能的错误：**${name}**`,
    unknown: '原因未知：这些答案与已知的错误都对不上。请在这栋楼上手动跟踪一遍你的程序。',
    openBuilding: '打开这栋楼',
  },
};

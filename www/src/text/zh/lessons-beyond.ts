import type { LessonWords } from '../lesson';

export const beyondTheLift: LessonWords[] = [
  {
    title: '迷宫里的水波',
    summary: 'BFS 四面扩散，A* 直奔小旗。',
    screens: [
      {
        words: '在迷宫里，BFS 像**水波**一样扩散。每步可以走上下左右，亮起的格子写着离起点几步。',
        question: '离起点两步的格子围成什么形状？',
        answer: '菱形：斜对角的格子要走两步，和直走两格一样远。',
        options: ['方框', '菱形', '十字形'],
      },
      {
        words: '水波不知道小旗在哪里。遇到墙，它就从两头绕过去。',
        question: '到小旗最少走几步？',
        answer: '{total} 步。为了确定这一点，BFS 取出了 {taken} 个格子。',
      },
      {
        words:
          'A* 给剩下的路一个**估价**：假装没有墙，到小旗相差的行数加列数。它总是取“步数 + 估价”最小的格子。',
        question: '它先取起点哪一边的格子？',
        answer: '它们都走了一步，而右边的估价最小。',
        options: ['上边', '右边', '下边'],
      },
      {
        words: '这样 A* 会一头撞到墙上。不过，它没选的格子还在等着。',
        question: '它找到的路线会比水波的长吗？',
        answer:
          '都是 {total2} 步，但 A* 只取出 {taken2} 个格子，BFS 要 {taken} 个。墙只会让路变长，所以估价**从不偏高**。',
        options: ['会', '不会'],
      },
      {
        words: '走进泥地比走平地代价大。为了让 A* 更快，我们把估价放大到**三倍**。',
        question: '它还一定能找到代价最小的路线吗？',
        answer: '它硬闯泥地，花了 {total}，其实 {least} 就够了。估价偏高，绕行的好路就显得不划算。',
        options: ['能', '不能'],
      },
      { words: '你来当 A*，这回估价不放大。' },
    ],
  },
  {
    title: '手算 Dijkstra',
    summary: '课本上的图，考试要填的表。',
    screens: [
      {
        words:
          '现在每条边都有**权值**，也就是代价。表格每**轮**一行：取出一个顶点，再记下各点目前的最小代价和前驱。',
        question: '下一轮取出哪个顶点？',
        answer: '待选顶点中 {next} 的代价最小。没有负权边，所以它的代价可以确定。',
      },
      {
        words: '**松弛**一条边，就是看走它会不会更省。{next} 目前的代价是 {known}。',
        question: '经过 {node} 到 {next}，代价是多少？',
        answer: '是 {offered}，更小了。把它写进新的一行，括号里记下 {node}。',
      },
      {
        words: '{node} 已经确定。它的两条出边，都指向已有代价的顶点。',
        question: '这两个代价有几个会变小？',
        answer: '两个都会：经过 {node} 都更省。第一次得到的代价只是暂定的。',
        options: ['都不会', '一个', '两个'],
      },
      {
        words:
          '表里也藏着路线。看 {to} 这一列最后的括号，再看括号里那个顶点的列，一直退回 {from}。',
        question: '到 {to} 的最短路是哪一条？',
        answer: '是 {route}，代价为 {total}。边数多，代价反而可能小。',
        options: ['A → B → E', 'A → C → B → E', '{route}'],
      },
      { words: '换一张图，你来当 Dijkstra。' },
      { words: '现在像考试一样，自己填表。' },
    ],
  },
  {
    title: '逐轮松弛与负环',
    summary: '课本上的 Bellman–Ford。',
    screens: [
      {
        words:
          'Bellman–Ford 也可以不用队列：每一**轮**按固定顺序，松弛已到达顶点的所有出边。{next} 目前的代价是 {known}。',
        question: '经过 {node} 到 {next}，代价是多少？',
        answer: '是 {offered}。{next} 的出边这一轮已经松弛过，要等下一轮才能往后传。',
      },
      {
        words: '每做一轮，每条最短路至少又算对一条边。这张图有 {nodes} 个顶点，顺序很不凑巧。',
        question: '最多要几轮，代价才能全部算对？',
        answer:
          '顶点数减一：最短路不必重复经过顶点，最多只有这么多条边。这里最后一次改进就在第 {longest} 轮。',
        options: ['两轮', '顶点数减一', '有几条边就几轮'],
      },
      {
        words: '这张图里有一条边绕回了 {next}，它目前的代价是 {known}。',
        question: '绕一圈之后，{next} 的代价是多少？',
        answer: '是 {offered}。这一圈的权值之和是 {lap}，这样的圈叫**负环**。',
      },
      {
        words: '从 {from} 到 {to} 的路会碰到这个负环。',
        question: '到 {to} 的最小代价是多少？',
        answer: '没有最小值：多绕一圈总是更省。看，每一轮代价都在变小。',
        options: ['现在的代价', '零', '没有最小值'],
      },
      {
        words: '做完 {longest} 轮，代价本该全部算对了。程序再多做一轮。',
        question: '什么能证明有负环？',
        answer: '还有代价在变小，没有负环就不会这样。沿着前驱能找到这个环：{cycle}。',
        options: ['有代价小于零', '还有代价在变小'],
      },
      { words: '用队列可以跳过没有变化的边（即 SPFA）。电梯里没有负环，你来做一遍。' },
    ],
  },
  {
    title: 'Floyd 与算法的选择',
    summary: '一次求出任意两点，再为题目选对算法。',
    screens: [
      {
        words: 'Floyd 求**任意两点**之间的最小代价。它从邻接矩阵开始：行是出发点，列是到达点。',
        question: '此时空格子表示什么？',
        answer: '没有直达的边：现在还不许中转。这里的每个空格子，最后都会填上一条路线的代价。',
        options: ['没有路线', '没有直达的边'],
      },
      {
        words: '现在允许经 {middle} **中转**。每个格子都问一句：先到 {middle} 再过去，会不会更省？',
        question: '{node} → {middle} → {next} 的代价是多少？',
        answer: '是 {offered}：{node} 行 {middle} 列，加上 {middle} 行 {next} 列。空格子就填上了。',
      },
      {
        words: '每个顶点轮流作中转点，于是有了三重循环。',
        question: '哪一重循环必须在最外层？',
        answer:
          '中转点：每一轮都要用到上一轮的整张表。工作量是 N³：{nodes} 个顶点要算 {cells} 格，图一大就吃不消。',
        options: ['行', '列', '中转点'],
      },
      {
        words: '选算法，先看代价。一匹马想用最少的步数跳到小旗。',
        question: '哪个算法最简单，又一定正确？',
        answer: '每步代价相同，BFS 就够了：{total} 步。',
        options: ['BFS', 'Dijkstra', 'Floyd'],
      },
      {
        words: '货车从 {from} 开到 {to}。每条路都要花钱，只有一条能顺路送货赚钱。',
        question: '哪个算法最简单，又一定正确？',
        answer:
          '有负权，要用 **Bellman–Ford**。没有负权用 **Dijkstra** 或 A*；代价相同用 **BFS**；小图求任意两点用 **Floyd**。',
        options: ['BFS', 'Dijkstra', 'Bellman–Ford'],
      },
      { words: '最后，补全用 Floyd 解电梯题的程序。' },
    ],
  },
];

import type { Text } from '..';
import { count } from '../numbers';
import { spaced as s } from '../spacing';

export const compare: Text['compare'] = {
  invitation: ({ whole }) => `两个算法，同样的${whole}。点播放，看两边的计数怎样拉开差距。`,
  counters: ({ noun }) => ({
    taken: `取出${noun}`,
    tried: '尝试移动',
    cells: '读取次数',
    largest: '等待峰值',
  }),
  sameWork: (work) => `两者的工作量相同：取出、尝试、读取共 ${count(work)} 次。`,
  lessWork: (name, less, more, isWrong) =>
    s`**${name}的工作量更小**${isWrong ? '，但答案是错的' : ''}：取出、尝试、读取共${count(less)}次，对方是${count(more)}次。`,
  numbersAre: (measure) => `图中的数：${measure}`,
  because: ({ noun }) => ({
    tooHasty: (name) => s`${name}过早确定了一个${noun}，没有再比较别的走法。`,
    matrix: (name, cells) => s`${name}为了找边要读完整行，共读了${count(cells)}格。`,
    allPairs: (name, cells) => s`${name}算出了任意两个${noun}之间的答案，共读了${count(cells)}格。`,
    passes: (name, passes) => s`${name}每一轮都要把所有边过一遍，共${count(passes)}轮。`,
    retaken: (name, times) => s`${name}要重新处理被改进的${noun}，共${count(times)}次。`,
    bothEnds: (name) => s`${name}的每一边只需走一部分路程。`,
    smallSide: (name) => s`只要有一边无路可走，${name}就可以结束。`,
    estimate: (name, saved) => s`估价把${name}引向终点，少取出了${count(saved)}个${noun}。`,
    noEarlyStop: (name) => s`${name}到了终点也不能停，因为结束之前没有哪个代价是确定的。`,
    twoSides: (name) => s`在这里，${name}多出的那一边得不偿失。`,
    order: (name, ours, theirs) =>
      s`两者的顺序不同，这次${name}先结束（分别取出${count(ours)}个和${count(theirs)}个${noun}）。`,
  }),
  showAll: '全部算法',
  survey: ({ whole }) => `各算法在当前${whole}上的表现`,
  surveyLimit: (nodes, { noun }) => `这张表只适用于 ${count(nodes)} 个${noun}以内。`,
  wrong: '✗ 错',
  cycle: '负环',
  tooLarge: '规模超出上限',
  tooLong: '超过步数上限',
  plot: '工作量随楼高的增长',
  plotMethod: (buildings) =>
    `横轴是层数，纵轴是取出、尝试、读取的总次数，取 ${buildings} 次真实运行的平均值。两轴都是对数刻度，线越陡，N 的次数越高。`,
  misfit: {
    counts: (name) => s`${name}在这里不一定正确：它假定每条边的代价相同。`,
    trusts: (name) => s`${name}在这里不一定正确：它假定没有负权边。`,
    overrates: (name) => s`${name}在这里不一定正确：估价可能大于真实代价。`,
  },
  noEstimate: '这里没有估价可用，所以 A* 的每一步都和 Dijkstra 一样。',
  noGoal: (name, instead) => s`${name}需要终点。没有终点时，它的每一步都和${instead}一样。`,
  refuses: (name, limit, nodes, instead, { noun }) =>
    s`${name}最多支持 ${count(limit)} 个${noun}，而这里有 ${count(nodes)} 个。已改用${instead}。`,
  breakIt: '找个反例',
  lucky: (name) => s`这一次，${name}碰巧是对的。`,
  cheaper: (route) => `更优路线 ${route}`,
  flaw: {
    counts: (f) =>
      s`${f.algorithm}只数步数，所以保留了第一次到**${f.node}**的走法，代价是${f.kept}。另一种走法只要${f.possible}。`,
    trusts: (f) =>
      s`${f.algorithm}把**${f.node}**确定为${f.kept}。可另一条看似更贵的路后来遇到了负权边，只要${f.possible}。`,
    overrates: (f) =>
      s`${f.algorithm}把**${f.node}**确定为${f.kept}。过大的估价让它错过了一条只要${f.possible}的路。`,
  },
  showMistake: (step) => `跳到出错处（第 ${count(step)} 步）`,
  thisStep: '错误就在这一步铸成。',
};

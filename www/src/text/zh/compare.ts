import type { Text } from '..';
import { count } from '../numbers';

export const compare: Text['compare'] = {
  invitation: '两个算法，同一栋楼。点播放，看两边的计数怎样拉开差距。',
  counters: { taken: '取出楼层', tried: '尝试移动', cells: '读取格子', largest: '待选峰值' },
  sameWork: (work) => `两者的工作量相同：取出、尝试、读取共 ${count(work)} 次。`,
  lessWork: (name, less, more, isWrong) =>
    `**${name} 的工作量更小**${isWrong ? '，但答案是错的' : ''}：取出、尝试、读取共 ${count(less)} 次，对方是 ${count(more)} 次。`,
  numbersAre: (measure) => `楼层上的数：${measure}`,
  because: {
    tooHasty: (name) => `${name} 过早确定了一个楼层，没有再比较别的走法。`,
    matrix: (name, cells) => `${name} 为了找一两条边要读完整行，共读了 ${count(cells)} 个格子。`,
    allPairs: (name, cells) =>
      `${name} 为了一个答案算出了任意两层的答案，共读了 ${count(cells)} 个格子。`,
    retaken: (name, times) => `${name} 要重新处理被改进的楼层，共 ${count(times)} 次。`,
    bothEnds: (name) => `${name} 的每一边只需走一部分路程。`,
    smallSide: (name) => `只要有一边无路可走，${name} 就可以结束。`,
    estimate: (name, saved) => `估价把 ${name} 引向终点，少取出了 ${count(saved)} 个楼层。`,
    noEarlyStop: (name) => `${name} 到了终点也不能停，因为结束之前没有哪个代价是确定的。`,
    twoSides: (name) => `这次搜索规模太小，${name} 多出的那一边得不偿失。`,
    order: (name, ours, theirs) =>
      `两者取楼层的顺序不同，这次 ${name} 先结束（分别取出 ${count(ours)} 个和 ${count(theirs)} 个）。`,
  },
  survey: '八种算法在这栋楼上的表现',
  surveyLimit: (floors) => `八种算法的总表只适用于 ${count(floors)} 层以内的楼。`,
  wrong: '✗ 错',
  tooTall: '楼太高，建不了矩阵',
  tooLong: '超过步数上限',
  plot: '工作量随楼高的增长',
  plotMethod: (buildings) =>
    `横轴是层数，纵轴是取出、尝试、读取的总次数，取 ${buildings} 次真实运行的平均值。两轴都是对数刻度，线越陡，N 的次数越高。`,
  misfit: (name, weighsMoves) =>
    `${name} 在这种代价下不一定正确：它${weighsMoves ? '假定没有负权边' : '假定每条边的代价相同'}。`,
  breakIt: '找个反例',
  lucky: (name) => `在这栋楼上，${name} 碰巧是对的。`,
  cheaper: (route) => `更优路线 ${route}`,
  countedPresses: (name, floor, kept, possible) =>
    `${name} 只数按键次数，所以保留了第一次到 **${floor} 楼**的走法，花了 ${kept}。另一种走法只要 ${possible}。`,
  tookTooSoon: (name, floor, kept, possible) =>
    `${name} 把 **${floor} 楼**确定为 ${kept}。可另一条看似更贵的路在下行时收回了电，只要 ${possible}。`,
  showMistake: (step) => `跳到出错处（第 ${count(step)} 步）`,
  thisStep: '错误就在这一步铸成。',
};
